"""Records that never change, for the code that runs on every turn.

`dataclass(frozen=True)` makes a record several times as slow to build, and a turn builds about fifty. So here it is
mypy that refuses an assignment.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar, dataclass_transform

__all__ = ["cached_property", "immutable"]

Record = TypeVar("Record")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def immutable(cls: type[Record]) -> type[Record]:
    """In place of `dataclass(frozen=True)`."""
    return dataclass(unsafe_hash=True)(cls)


if TYPE_CHECKING:
    from functools import cached_property
else:

    class cached_property:
        """In Python 3.11, that of `functools` takes a lock, which all the instances of a class share."""

        def __init__(self, work_out: Callable[[Any], Any]) -> None:
            self._work_out, self.__doc__ = work_out, work_out.__doc__

        def __get__(self, record: Any, owner: type | None = None) -> Any:
            if record is None:
                return self
            setattr(record, self._work_out.__name__, value := self._work_out(record))
            return value
