"""Keeps the fields of a reply that the protocol lacks, and puts streamed ones together."""

import json
import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

_OPAQUE = re.compile(r'(signature|encrypted|opaque|redacted|thinking_blocks)\w*": |"[\w+/-]{40,}={0,2}"', re.IGNORECASE)


class UnknownFields:
    """`in_pieces`: a string continues the last one, as in a delta. Otherwise it replaces it."""

    def __init__(self, *, in_pieces: bool) -> None:
        self._in_pieces = in_pieces
        self._values: dict[str, list[Any]] = {}

    def read(self, fields: Mapping[str, Any], known: frozenset[str]) -> None:
        if known.issuperset(fields):
            return
        for key, value in fields.items():
            if key not in known and value not in (None, "", [], {}):
                self._values.setdefault(key, []).append(value)

    def whole(self) -> dict[str, Any]:
        return {key: self._combined(values) for key, values in self._values.items()}

    def _combined(self, values: list[Any]) -> Any:
        values = [value for value in values if value not in (None, "")] or values
        last = values[-1]
        if all(value == last for value in values) or any(type(value) is not type(last) for value in values):
            return last
        if isinstance(last, dict):
            keys = dict.fromkeys(key for value in values for key in value)
            return {key: self._combined([value[key] for value in values if key in value]) for key in keys}
        if isinstance(last, list) and not all(later[: len(earlier)] == earlier for earlier, later in pairwise(values)):
            return self._entries([item for value in values for item in value])
        return "".join(values) if isinstance(last, str) and self._in_pieces else last

    def _entries(self, items: list[Any]) -> list[Any]:
        """Items that share an `index` are pieces of one entry, as with tool calls."""
        entries: dict[object, list[Any]] = {}
        for item in items:
            index = item.get("index") if isinstance(item, dict) else None
            entries.setdefault(index if isinstance(index, int) else object(), []).append(item)
        return [self._combined(pieces) for pieces in entries.values()]


def is_opaque(key: str, value: object) -> bool:
    """Whether a field holds a signature or sealed state, which is of use only if it goes back."""
    return bool(_OPAQUE.search(json.dumps({key: value})))
