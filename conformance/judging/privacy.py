"""Makes a case private: it keeps the structure of its traffic, and no text or number of the user's or the model's."""

import os.path
import re
from collections.abc import Iterator
from functools import cache

from conformance.core.http import Request
from conformance.core.json_values import NOT_JSON, compact, encode, parse_json
from conformance.core.sse import DONE
from conformance.core.structure import Masker, Structure, digest, keys_and_values
from conformance.judging.case_key import CaseKey
from conformance.protocols.base import WireProtocol
from conformance.protocols.registry import find_protocol
from conformance.results.schema import (
    CallRecord,
    Case,
    Finding,
    MessageRecord,
    RequestRecord,
    ResponseRecord,
    TurnRecord,
)

_QUOTATION = re.compile(r'"((?:[^"\\]|\\.)*+)(?:"|$)')
_CODE = re.compile(r"(?<=`)[^`]+(?=`)")
_WORD = re.compile(r"[\w-]+")
_OUR_WORDS = ("null", "true", "false", "system", "user", "assistant", "tool", "stop", "length")
_SHORTEST_SOUGHT, _PREFIX_SOUGHT = 3, 24


def private_case(case: Case, key: CaseKey) -> Case:
    """Rules have marked the prose in their findings as `Quoted`. Any other value that they name is masked here."""
    privacy = _CasePrivacy(key, case)
    turns = tuple(map(privacy.turn, case.turns))
    findings = tuple(map(privacy.finding, case.findings))
    not_judged = tuple(sorted({privacy.path(path) for path in case.not_judged}))
    return case.model_copy(update={"turns": turns, "findings": findings, "not_judged": not_judged})


@cache
def _structure_of(protocol: WireProtocol) -> tuple[Structure, frozenset[str]]:
    """With the words that the protocol itself uses."""
    structure = protocol.read_data("structure.yaml", Structure)
    return structure, frozenset({*_OUR_WORDS, *keys_and_values(structure.model_dump())})


class _CasePrivacy:
    def __init__(self, key: CaseKey, case: Case) -> None:
        self._key, self._protocol = key, find_protocol(key.protocol)
        self._structure, words = _structure_of(self._protocol)
        self._masker = Masker({*words, *keys_and_values(key.provider.model_dump(mode="json", exclude_defaults=True))})
        self._open_turns: set[tuple[int, bool | None]] = set()
        """Those that are kept whole, because they hold nothing but our own prompt and an error about it."""

    def turn(self, turn: TurnRecord) -> TurnRecord:
        request = turn.request and self._request(turn.request)
        if self._key.own_prompts and request == turn.request and _holds_no_reply(turn):
            self._open_turns.add((turn.number, None if self._key.is_check else turn.streamed))
            return turn
        masked = {
            "request": request,
            "response": turn.response and self._response(turn.response),
            "said": turn.said and self._message(turn.said),
            "got": turn.got and self._message(turn.got, raised=True),
        }
        return turn.model_copy(update=masked)

    def finding(self, finding: Finding) -> Finding:
        """After `turn` has had every turn."""
        if (finding.turn, finding.streamed) in self._open_turns:
            return finding
        masked = {
            "summary": _CODE.sub(lambda code: self._without_hidden(code[0]), finding.summary),
            "expected": finding.expected and self._side(finding.expected),
            "actual": finding.actual and self._side(finding.actual),
        }
        return finding.model_copy(update=masked)

    def path(self, path: str) -> str:
        return re.sub(r"[^.\[\]]+", lambda step: step[0] if step[0] == "1:" else self._masker.label(step[0]), path)

    def _request(self, record: RequestRecord) -> RequestRecord:
        if not self._key.own_prompts:
            url, _, query = record.url.partition("?")
            body = self._masker.mask(record.body, self._structure.request)
            return record.model_copy(update={"url": f"{url}?{digest(query)}" if query else url, "body": body})
        request = Request(encode(record.body), record.url)
        messages = () if self._key.is_check else self._protocol.parse_request(request, self._key.provider).messages
        from_model = {id(raw) for message in messages if message.role == "assistant" for raw in message.raw}
        lists = {name: items for name, items in request.json.items() if isinstance(items, list)}
        own = request.json | {name: [each for each in lists[name] if id(each) not in from_model] for name in lists}
        self._masker.public.update(keys_and_values(own))
        if not from_model:
            return record
        masked = {
            name: [
                self._masker.mask(each, self._structure.request.get(name, "text")) if id(each) in from_model else each
                for each in items
            ]
            for name, items in lists.items()
        }
        return record.model_copy(update={"body": request.json | masked})

    def _response(self, record: ResponseRecord) -> ResponseRecord:
        frames = tuple(frame.model_copy(update={"text": self._frame(frame.text)}) for frame in record.frames)
        body = parse_json(record.body)
        shown = digest(record.body) if body is NOT_JSON else compact(self._masker.mask(body, self._structure.reply))
        return record.model_copy(update={"frames": frames, "body": record.body and shown})

    def _frame(self, text: str) -> str:
        raw = self._protocol.framing.from_text(text)
        for frame in self._protocol.framing.split(raw)[:1]:
            self._masker.hidden.update(filter(None, [frame.event]))
            if (frame.data or "").strip() == DONE:
                return f"data: {DONE}"
            if isinstance(value := parse_json(frame.data or ""), dict):
                return f"data: {compact(self._masker.mask(value, self._structure.reply))}"
        return f"<{len(raw)} bytes>"

    def _message(self, record: MessageRecord, raised: bool = False) -> MessageRecord:
        """If the application's call `raised`, the error starts with the exception's class."""
        exception, colon, words = (record.error or "").partition(": ") if raised else ("", "", record.error or "")
        masked = {
            "text": record.text and digest(record.text),
            "reasoning": record.reasoning and digest(record.reasoning),
            "tool_calls": tuple(map(self._call, record.tool_calls)),
            "invalid_tool_calls": tuple(map(self._call, record.invalid_tool_calls)),
            "finish_reason": self._masker.mask(record.finish_reason, "word"),
            "error": record.error and exception + colon + (words and digest(words)),
        }
        return record.model_copy(update=masked)

    def _call(self, call: CallRecord) -> CallRecord:
        self._masker.hidden.update(keys_and_values(call.args) if isinstance(call.args, dict) else ())
        id, name = self._masker.mask([call.id, call.name], "label")
        return CallRecord(id=id, name=name, args=digest(compact(call.args)))

    def _side(self, side: str) -> str:
        """What it quotes has to be public, since it may come from an exchange that this case does not hold."""

        def masked(quotation: re.Match[str]) -> str:
            is_public = quotation[1] in self._masker.public or not _WORD.search(quotation[1])
            return quotation[0] if is_public else digest(quotation[1])

        return self._without_hidden(_QUOTATION.sub(masked, side))

    def _without_hidden(self, text: str) -> str:
        """Our own words, with each value masked that the traffic held, even if it has been cut short."""
        pieces = re.split(r"(<\d+ characters, sha256 \w+>)", text)
        pieces[::2] = ("".join(self._masked_pieces(piece)) for piece in pieces[::2])
        return "".join(pieces)

    def _masked_pieces(self, text: str) -> Iterator[str]:
        sought = (each for each in self._masker.hidden if len(each) >= _SHORTEST_SOUGHT and not each[0].isspace())
        spans = sorted(
            (found.start(), found.start() + len(os.path.commonprefix([value, text[found.start() :]])))  # noqa: RUF071
            for value in sought
            if value[:_PREFIX_SOUGHT] in text and value not in self._masker.public
            for found in re.finditer(_as_whole_word(value), text)
        )
        at = 0
        for start, end in spans:
            if end > at:
                yield text[at:start] + digest(text[max(at, start) : end])
                at = end
        yield text[at:]


def _as_whole_word(value: str) -> str:
    return rf"(?<!\w){re.escape(value[:_PREFIX_SOUGHT])}" + (r"(?!\w)" if len(value) <= _PREFIX_SOUGHT else "")


def _holds_no_reply(turn: TurnRecord) -> bool:
    """It is an error and nothing else, or the answer to a request with no body, such as for the list of models."""
    said = turn.said
    if not (said and turn.response and turn.request) or turn.response.streamed:
        return False
    has_reply = said.text or said.reasoning or said.tool_calls or said.invalid_tool_calls
    return not has_reply and (said.error is not None or turn.request.body is None)
