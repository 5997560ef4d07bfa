"""Writes a gateway's fault as a script that its authors can run: `gateway_script.py`, with the case filled in."""

import json
import re
from pathlib import Path
from pprint import pformat
from typing import Any

from conformance.core.framing import Framing
from conformance.modes.headers import variables_for
from conformance.modes.repro import gateway_script
from conformance.protocols.registry import find_protocol
from conformance.providers import InputError
from conformance.results.schema import Case, ResponseRecord, Results, TurnRecord, target_key

_PLACEHOLDER = "CASE: dict[str, Any] = {}\n"
_WATCHED = {"message.live": "timing", "message.stops-at-done": "timing", "request.once": "retries"}
_ABOUT_HEADERS = ("request.header", "gateway.request-header")
_NOT_CALLED = ResponseRecord(status=400, streamed=False, body='{"error":{"message":"The request is invalid."}}')


def script_for(results: Results, case: Case, rule: str) -> str:
    finding = next(each for each in case.findings if each.rule == rule)
    turn = next((each for each in case.turns if each.number == finding.turn), None)
    about = next((each.about for each in results.targets if target_key(each) == target_key(case)), {})
    if rule == "gateway.hang-up":
        raise InputError("no script is needed: ask the gateway for a long stream with curl, and press Ctrl-C")
    if not (turn and turn.client_request and turn.client_response and "listen" in about):
        raise InputError("the results do not hold this turn's messages. Run the case again")
    protocol, request, watch = find_protocol(case.protocol), turn.client_request, _watched(rule, turn)
    upstream_protocol = find_protocol(case.upstream_protocol or case.protocol)
    upstream = _answer(turn.response or _NOT_CALLED, upstream_protocol.framing, rule)
    given = json.dumps(request.body) + "".join(filter(None, upstream["pieces"]))
    facts = {
        "fault": [f"{rule}: {finding.summary}", f"expected: {finding.expected}", f"actual: {finding.actual}"],
        "id": case.id,
        **({"route": about["route"]} if "route" in about else {}),
        "url": request.url,
        "listen": about["listen"].partition(";")[0],  # merged results list those of all their runs
        "headers": request.headers,
        "key_headers": {name: form for name, form in protocol.auth("KEY").items() if "KEY" in form},
        "headers_from": variables_for(about),
        "request": request.body,
        "watched_headers": sorted({*request.headers, *upstream_protocol.auth("")} - {"content-type"}),
        "was_forwarded": turn.request is not None,
        "upstream": upstream,
        "due_in_pause": protocol.stream_end.pattern.decode() if rule == "message.stops-at-done" else _first_word(turn),
        "watch": watch,
        "symptom": "true"
        if rule in _WATCHED
        else gateway_script.symptom(watch, _seen(turn, turn.client_response, protocol.framing), given),
    }
    source = Path(gateway_script.__file__).read_text("utf-8").replace("  # noqa: RUF012", "")
    return source.replace(_PLACEHOLDER, f"CASE = {pformat(facts, width=110, sort_dicts=False)}\n")


def _watched(rule: str, turn: TurnRecord) -> str:
    if rule in _ABOUT_HEADERS:
        return "headers"
    in_request = turn.request and rule.removeprefix("gateway.").startswith("request")
    return _WATCHED.get(rule, "request" if in_request else "response")


def _first_word(turn: TurnRecord) -> str:
    words = re.findall(r"[A-Za-z]+", turn.said.text if turn.said else "")
    return f'"{words[0]}' if words else ""


def _headers(response: ResponseRecord) -> dict[str, str]:
    return {"content-type": response.content_type, **response.retry_headers}


def _pieces(response: ResponseRecord, framing: Framing) -> list[str]:
    frames = [framing.from_text(frame.text).decode(errors="surrogateescape") for frame in response.frames]
    return frames if response.streamed else [response.body]


def _answer(response: ResponseRecord, framing: Framing, rule: str) -> dict[str, Any]:
    """What the script's upstream sends. None among the pieces is a pause."""
    pieces: list[str | None] = [*_pieces(response, framing)]
    if rule == "message.live":
        pieces.insert(max(at for at, frame in enumerate(response.frames) if "text" in frame.kinds) + 1, None)
    if rule == "message.stops-at-done":
        pieces.append(None)
    usual = framing.content_type if response.streamed else "application/json"
    return {
        "status": response.status,
        "headers": _headers(response) | {"content-type": response.content_type or usual},
        "pieces": pieces,
        "connection_breaks": response.ending == "cut",
    }


def _seen(turn: TurnRecord, returned: ResponseRecord, framing: Framing) -> dict[str, Any]:
    """The turn, as the script would have seen it."""
    return {
        "forwarded": [json.dumps(turn.request.body)] if turn.request else [],
        "forwarded_headers": turn.request.headers if turn.request else {},
        "status": returned.status,
        "headers": _headers(returned) if returned.status else {},
        "streamed": returned.streamed,
        "body": "".join(_pieces(returned, framing)),
    }
