"""What differs between two adapters in one turn: in the request, the message and the exception."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from conformance.core.app_message import AppMessage
from conformance.core.reply import ToolCall
from conformance.judging.records import request_record
from conformance.judging.turn_judge import ObservedTurn
from conformance.results.requests import json_differences

Area = Literal["Requests", "Messages", "Exceptions"]


@dataclass(frozen=True)
class Difference:
    area: Area
    place: str
    """The same for every case that has this difference, such as `messages[].reasoning_content`."""
    first: str | None
    second: str | None
    """Each adapter's value. None if it has none."""
    is_worse: bool = False
    """Code that handles the first adapter's exception would miss the second's."""

    @property
    def kind(self) -> tuple[Area, str, bool, bool]:
        return self.area, self.place, self.first is None, self.second is None


def differences(first: ObservedTurn, second: ObservedTurn, reported: frozenset[str]) -> Iterator[Difference]:
    """`reported` has the optional fields of a message that both clients have a place for."""
    yield from _between("Requests", _request(first), _request(second))
    if first.got.raised or second.got.raised:
        yield from _exceptions(first.got, second.got)
    else:
        both_have_layouts = bool(first.got.layout and second.got.layout)
        yield from _between("Messages", *(_message(each.got, reported, both_have_layouts) for each in (first, second)))


def _between(area: Area, first: dict[str, Any], second: dict[str, Any]) -> Iterator[Difference]:
    for path, one, other in json_differences(first, second):
        yield Difference(area, re.sub(r"\[\d+\]", "[]", path), one, other)


def _request(seen: ObservedTurn) -> dict[str, Any]:
    summary: dict[str, Any] = {"(requests in the turn)": len(seen.requests)}
    if seen.tapped and seen.tapped.asked:
        record = request_record(seen.tapped.request, seen.tapped.asked.provider)
        summary |= {"(refused)": seen.tapped.refused, "(headers)": record.headers}
        summary |= record.body if isinstance(record.body, dict) else {}
    return summary | ({"(path)": seen.requests[-1].request.path} if seen.requests else {})


def _message(got: AppMessage, reported: frozenset[str], with_layout: bool) -> dict[str, Any]:
    optional = {
        "reasoning": got.reasoning or got.side_reasoning,
        "refusal": got.refusal,
        "invalid_calls": list(map(_call, got.invalid_calls)),
        "usage": dict(got.usage or {}),
        "finish_reason": got.finish_reason or got.finish,
        "parsed": got.parsed,
    }
    fields = {"text": got.text, "calls": list(map(_call, got.calls))}
    fields |= {name: value for name, value in optional.items() if name in reported}
    return {name: value for name, value in fields.items() if value} | (dict(got.layout) if with_layout else {})


def _call(call: ToolCall) -> dict[str, Any]:
    return {"id": call.id, "name": call.name, "args": call.raw if call.args is None else json.dumps(call.args)}


def _exceptions(first: AppMessage, second: AppMessage) -> Iterator[Difference]:
    if not (first.raised and second.raised):
        one, other = (each.raised and f"{each.raised}: {each.error}" for each in (first, second))
        yield Difference("Exceptions", f"{first.raised or second.raised} in place of a message", one, other)
        return
    if first.raised != second.raised:
        yield Difference("Exceptions", f"the name {first.raised}", first.raised, second.raised, is_worse=True)
    if first.raised_classes and second.raised_classes and first.raised_classes[0] not in second.raised_classes:
        one, other = first.raised_classes[0], second.raised_classes[0]
        yield Difference("Exceptions", f"the class {one}", one, other, is_worse=True)
    for name, values in {
        "status_code": (first.status, second.status),
        "is_retryable": (first.retryable, second.retryable),
    }.items():
        if values[0] != values[1]:
            one, other = (None if value is None else json.dumps(value) for value in values)
            yield Difference("Exceptions", name, one, other, is_worse=bool(values[0]))
