"""Keeps a long stream's cost linear. LangChain copies all of a text for each chunk that it adds to it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from .surrogates import paired

_GROWTH = 4096
"""A chunk holds one delta for every this many that its text has had, so the first 8,192 pass one by one."""


class TextDelta(NamedTuple):
    """Where an event has its piece of a text."""

    holder: dict[str, Any]
    key: str
    text_id: str
    """Equal for the deltas of one text."""


class DeltaJoiner:
    """Joins the deltas of each text that has grown long, even if texts take turns. Any other event releases them."""

    def __init__(self, delta_in: Callable[[Any], TextDelta | None]) -> None:
        self._delta_in = delta_in
        self._counts: dict[str, int] = {}
        self._held: dict[str, list[tuple[Any, TextDelta]]] = {}

    def add(self, event: Any) -> list[Any]:
        """The events to read now."""
        if (delta := self._delta_in(event)) is None:
            return [*self.release(), event]
        count = self._counts[delta.text_id] = self._counts.get(delta.text_id, 0) + 1
        if count < 2 * _GROWTH:
            return [*self.release(), event] if count == 1 else [event]
        held = self._held.setdefault(delta.text_id, [])
        held.append((event, delta))
        return [_joined(self._held.pop(delta.text_id))] if len(held) >= count // _GROWTH else []

    def release(self) -> list[Any]:
        held, self._held = self._held, {}
        return list(map(_joined, held.values()))


def _joined(held: list[tuple[Any, TextDelta]]) -> Any:
    event, (holder, key, _) = held[0]
    holder[key] = paired("".join(delta.holder[key] for _, delta in held))
    return event
