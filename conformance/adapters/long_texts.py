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
    text_id: object
    """Equal for the deltas of one text."""


class DeltaJoiner:
    """Joins neighbouring deltas of a text that has grown long. Any other event releases what is held."""

    def __init__(self, delta_in: Callable[[Any], TextDelta | None]) -> None:
        self._delta_in = delta_in
        self._text_id: object = None
        self._count = 0
        self._held: list[tuple[Any, TextDelta]] = []

    def add(self, event: Any) -> list[Any]:
        """The events to read now."""
        if (delta := self._delta_in(event)) is None:
            return [*self.release(), event]
        if delta.text_id != self._text_id:
            self._text_id, self._count = delta.text_id, 1
            return [*self.release(), event]
        self._count += 1
        self._held.append((event, delta))
        return self.release() if len(self._held) >= self._count // _GROWTH else []

    def release(self) -> list[Any]:
        held, self._held = self._held, []
        if len(held) > 1:
            holder, key, _ = held[0][1]
            holder[key] = paired("".join(delta.holder[key] for _, delta in held))
        return [event for event, _ in held[:1]]
