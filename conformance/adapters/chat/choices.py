"""Tells the candidates of a reply from one candidate that a gateway has spread over several choices."""

from typing import Any

from ..shared.values import listed
from .unknown_fields import UnknownFields


class Choices:
    """Some gateways give the frames of one reply several indexes. Only the end shows it."""

    def __init__(self, *, several_asked: bool) -> None:
        self._several_asked = several_asked
        self.others: list[dict[str, Any]] = []

    def first(self, frame: dict[str, Any]) -> dict[str, Any]:
        choices, first = frame.get("choices"), None
        if not isinstance(choices, list):
            return {}
        for choice in choices:
            if isinstance(choice, dict) and choice.get("index") in (0, None, "0"):
                first = first or choice
            elif isinstance(choice, dict):
                self.others.append(choice)
        return first or {}

    def take_misnumbered(self, *, finished: bool) -> list[dict[str, Any]]:
        """As frames, the other choices if they were the first candidate's too. `finished`: index 0 had a reason."""
        endings = {str(choice["index"]) for choice in self.others if choice.get("finish_reason")}
        deltas = [delta for choice in self.others if isinstance(delta := choice.get("delta"), dict)]
        own_text = any(delta.get("content") for delta in deltas)
        only_calls = not self._several_asked and not own_text and any(delta.get("tool_calls") for delta in deltas)
        if not only_calls and (len(endings) + finished != 1 or (finished and own_text)):
            return []
        taken, self.others = self.others, []
        return [{"choices": [{**choice, "index": 0}]} for choice in taken]

    def unasked(self) -> list[dict[str, Any]]:
        """The other candidates of a stream, if the request asked for one."""
        if self._several_asked:
            return []
        others = UnknownFields(in_pieces=True)
        for choice in self.others:
            others.read({"choices": [choice]}, frozenset())
        return listed(others.whole().get("choices"))


def candidates(choices: list[dict[str, Any]], *, several_asked: bool) -> list[list[dict[str, Any]]]:
    """The choices of an unstreamed reply, by candidate. Unasked, a choice is a new one only if it has a second text."""
    groups: list[list[dict[str, Any]]] = []
    for choice in choices:
        if several_asked or not groups or (_has_text([choice]) and _has_text(groups[-1])):
            groups.append([])
        groups[-1].append(choice)
    return groups


def _has_text(choices: list[dict[str, Any]]) -> bool:
    return any(choice["message"].get("content") for choice in choices)
