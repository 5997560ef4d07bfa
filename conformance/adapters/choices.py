"""Picks the first candidate out of a stream's frames."""

from typing import Any


class Choices:
    """Some gateways give the frames of one reply several indexes. Only the end shows it: just one of them finishes."""

    def __init__(self) -> None:
        self._others: list[dict[str, Any]] = []

    def first(self, frame: dict[str, Any]) -> dict[str, Any]:
        choices, first = frame.get("choices"), None
        for choice in choices if isinstance(choices, list) else ():
            if isinstance(choice, dict) and choice.get("index") in (0, None, "0"):
                first = first or choice
            elif isinstance(choice, dict):
                self._others.append(choice)
        return first or {}

    def misnumbered(self, *, finished: bool) -> list[dict[str, Any]]:
        """As frames, the other choices if they were the first candidate's too. `finished`: index 0 had a reason."""
        endings = {str(choice["index"]) for choice in self._others if choice.get("finish_reason")}
        deltas = [delta for choice in self._others if isinstance(delta := choice.get("delta"), dict)]
        if len(endings) + finished != 1 or (finished and any(delta.get("content") for delta in deltas)):
            return []
        return [{"choices": [{**choice, "index": 0}]} for choice in self._others]
