"""The requests, frames and messages behind a page's findings, packed for its script to draw on demand.

Drawn in advance they would be most of the report, and nearly all of it repeats.
"""

import base64
import json
import zlib
from typing import Any

from conformance.reporting.text import clean
from conformance.results.schema import CallRecord, Case, Finding, MessageRecord, Record, TurnRecord
from conformance.results.store import to_json


class Evidence:
    def __init__(self) -> None:
        self._findings: dict[str, list[dict[str, Any]]] = {}
        self._parts: dict[str, int] = {}
        self._seen: dict[int, int] = {}

    def add(self, name: str, case: Case, finding: Finding, command: str) -> None:
        """A check compares the replies to several requests, so each of those gets a view."""
        view = {"via": case.via, "command": clean(command), "frame": finding.frame, "rule": finding.rule}
        view["family"] = finding.rule.partition(".")[0]
        blamed = _turn(case, finding)
        for turn in case.turns if case.is_check and len(case.turns) > 1 else [blamed]:
            own: dict[str, Any] = {"turn": self._parts_of(turn)} if turn else {}
            if turn and case.is_check and len(case.turns) > 1:
                own |= {"via": f"request-{turn.number}", "blamed": turn is blamed}
                own |= {} if turn is blamed else {"frame": None, "family": None}
            self._findings.setdefault(name, []).append(view | own)

    def _parts_of(self, turn: TurnRecord) -> dict[str, int]:
        parts = {"request": turn.request, "response": turn.response, "said": turn.said, "got": turn.got}
        parts |= {"client_request": turn.client_request, "client_response": turn.client_response}
        return {key: self._number(part) for key, part in parts.items() if part}

    def packed(self) -> str:
        """JSON, deflated, as base64: which also leaves nothing in it that HTML could read as markup."""
        text = f'{{"findings":{json.dumps(self._findings)},"parts":[{",".join(self._parts)}]}}'
        return base64.b64encode(zlib.compress(text.encode())).decode()

    def _number(self, part: Record) -> int:
        if id(part) not in self._seen:
            text = to_json(_fields(part) if isinstance(part, MessageRecord) else part)
            self._seen[id(part)] = self._parts.setdefault(text, len(self._parts))
        return self._seen[id(part)]


def _turn(case: Case, finding: Finding) -> TurnRecord | None:
    turns = (turn for turn in case.turns if turn.number == finding.turn)
    if case.adapter is None and finding.streamed is not None:
        turns = (turn for turn in turns if turn.streamed == finding.streamed)
    return next(turns, None)


def _fields(message: MessageRecord) -> dict[str, str]:
    """Each field as text, so that the script compares what Python saw: JavaScript would round large numbers."""
    return {
        "error": message.error or "",
        "reasoning": message.reasoning,
        "text": message.text,
        "tool calls": "\n".join(map(_call, message.tool_calls)),
        "invalid tool calls": "\n".join(map(_call, message.invalid_tool_calls)),
        "usage": "\n".join(f"{name} {number}" for name, number in sorted((message.usage or {}).items())),
        "finish reason": message.finish_reason or "",
    }


def _call(call: CallRecord) -> str:
    arguments = json.dumps(call.args, ensure_ascii=False, skipkeys=True, default=repr)
    return f"{call.name or '(no name)'}({arguments}), id {json.dumps(call.id)}"
