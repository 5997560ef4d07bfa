"""Edits a reply that a client holds as a list of parts. Ids and signatures stay, as when an application edits it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from conformance.core.untested import Untested
from conformance.suite.schema import HistoryEdit


@dataclass(frozen=True)
class PartEditor:
    is_text: Callable[[Any], bool]
    tool_called: Callable[[Any], str | None]
    """None for a part that is no call."""
    with_text: Callable[[Any, str], Any]
    with_arguments: Callable[[Any, dict[str, Any]], Any]

    def edited(self, parts: Sequence[Any], edit: HistoryEdit) -> Iterator[Any]:
        """The new text takes the place of the first text part, and the other text parts go."""
        first_text = next(filter(self.is_text, parts), None)
        if edit.text is not None and first_text is None:
            raise Untested("skip", "the scenario replaces the text of a reply that has none")
        for part in parts:
            if edit.text is not None and self.is_text(part):
                yield from [self.with_text(part, edit.text)] if part is first_text else []
            elif (tool := self.tool_called(part)) not in edit.drop_calls:
                yield self.with_arguments(part, edit.args[tool]) if tool in edit.args else part


def field_of(part: BaseModel | dict[str, Any], name: str) -> Any:
    return part.get(name) if isinstance(part, dict) else getattr(part, name, None)


def with_fields(part: BaseModel | dict[str, Any], **fields: Any) -> Any:
    return part | fields if isinstance(part, dict) else part.model_copy(update=fields)
