"""Reads a Converse response as it was sent. Any bytes can be decoded."""

import re
from dataclasses import replace
from typing import Any

from conformance.core.decoded import CallFragment, Chunk, Finish, SentUsage
from conformance.core.error_bodies import error_in, error_message
from conformance.core.event_stream import EVENT_STREAM, BinaryFrame
from conformance.core.http import Response
from conformance.core.json_values import NOT_JSON, joined, mapping, mappings, parse_json, string
from conformance.core.reply import Part, ReasoningPart, Reply, TextPart, ToolCall
from conformance.protocols.converse.assemble import BlockAssembler, StreamedBlock
from conformance.protocols.converse.blocks import CHANNEL, part_of
from conformance.protocols.converse.response import MALFORMED, ConverseResponse
from conformance.protocols.converse.usage import counts_of

THINKING_TAGS = re.compile(r"(?s)<thinking>(.*?)</thinking>")
"""Nova writes these in its text. Bedrock passes them on as text, and a client may do so too, or take them out."""


def decode(response: Response) -> ConverseResponse:
    declared = EVENT_STREAM.content_type in response.headers.get("content-type", "").lower()
    is_json = response.body.lstrip().startswith((b"{", b"["))
    decoded = ConverseResponse(response, EVENT_STREAM.is_stream(response.body) or (declared and not is_json))
    reader = _Reader(decoded)
    parts, error = reader.read_stream() if decoded.streamed else reader.read_body()
    if response.status >= 300 and error is None:
        error = _words(response.body.decode(errors="replace") if decoded.body is NOT_JSON else decoded.body)
    reason = decoded.finishes[-1].reason if decoded.finishes else None
    decoded.as_sent = decoded.reply = Reply(
        _without_runnable_leftovers(parts, reason, decoded.streamed),
        (CHANNEL,) if any(isinstance(part, ReasoningPart) for part in parts) else (),
        usage=counts_of(decoded.usages[-1].data) if decoded.usages else None,
        finish_reason=reason,
        finish=decoded.kind_of(reason) if reason else None,
        error=error,
    )
    decoded.alternatives = _with_tags_as_reasoning(decoded.reply)
    is_whole = decoded.usages and decoded.finishes and not (decoded.misplaced or decoded.broken_frames)
    decoded.damaged = not is_whole or bool(decoded.streamed and decoded.frames and not decoded.frames[-1].finished)
    return decoded


def _words(error: Any) -> str:
    return error_message(error) or string(mapping(error).get("Message"))


def _without_runnable_leftovers(parts: list[Part], reason: str | None, streamed: bool) -> tuple[Part, ...]:
    """Only the stop reason may show a call to be unusable: unstreamed, input that was cut is still an object."""
    is_cut = ConverseResponse.kind_of(reason or "") == "length"

    def checked(part: Part) -> Part:
        if not isinstance(part, ToolCall):
            return part
        if reason in MALFORMED or (is_cut and part is parts[-1] and not (streamed and part.raw)):
            return replace(part, args=None, repair=None)
        return part if part.raw else replace(part, raw="{}")

    return tuple(map(checked, parts))


def _with_tags_as_reasoning(reply: Reply) -> tuple[Reply, ...]:
    if not (thoughts := THINKING_TAGS.findall(reply.text)):
        return ()
    others = [part for part in reply.parts if not isinstance(part, TextPart)]
    text, reasoning = THINKING_TAGS.sub("", reply.text), ReasoningPart("".join(map(str.strip, thoughts)))
    return tuple(replace(reply, parts=(reasoning, TextPart(each), *others)) for each in {text: 0, text.strip(): 0})


class _Reader:
    def __init__(self, decoded: ConverseResponse) -> None:
        self.decoded = decoded
        self.assembler = BlockAssembler()
        self.chunks: list[Chunk] = []
        self.usages: list[SentUsage] = []
        self.fragments: list[CallFragment] = []
        self._calls: dict[int, int] = {}
        """The position of each call among the calls, by the frame that opened it."""
        decoded.chunks, decoded.usages, decoded.fragments = self.chunks, self.usages, self.fragments

    def read_body(self) -> tuple[list[Part], str | None]:
        decoded = self.decoded
        body = decoded.body = parse_json(decoded.response.body.decode("utf-8-sig", errors="replace"))
        if not isinstance(body, dict):
            return [], None
        message = mapping(body.get("output")).get("message")
        decoded.answered, decoded.blocks = isinstance(message, dict), mappings(mapping(message).get("content"))
        reply = Reply(tuple(map(part_of, decoded.blocks)))
        self.chunks.append(Chunk(None, body, reply.text, reply.reasoning))
        self.fragments += [CallFragment(None, at, True, False) for at, _ in enumerate(reply.calls)]
        self._ending(body, None)
        return list(reply.parts), None if decoded.answered else error_in(body) or _words(body) or None

    def read_stream(self) -> tuple[list[Part], str | None]:
        decoded, error = self.decoded, None
        decoded.frames = EVENT_STREAM.split(decoded.response.body)
        for frame in decoded.frames:
            assert isinstance(frame, BinaryFrame)
            payload = parse_json(frame.data or "{}")
            if frame.is_exception or (frame.event or "").endswith("Exception"):
                error, decoded.error_at = _words(frame.data if payload is NOT_JSON else payload), frame.number
                break
            if not isinstance(payload, dict):
                decoded.unreadable.append(frame)
            elif frame.event:
                self._event(frame.event, payload, frame.number)
        blocks = self.assembler.blocks
        decoded.blocks, decoded.misplaced = [each.whole() for each in blocks], self.assembler.misplaced
        decoded.left_open = [each.frame for each in blocks if each.is_call and not each.closed]
        parts = zip(map(part_of, decoded.blocks), blocks, strict=True)
        return [_as_written(part, block) for part, block in parts], error

    def _event(self, name: str, event: dict[str, Any], frame: int) -> None:
        self.chunks.append(chunk := Chunk(frame, {name: event}, "", ""))
        match name:
            case "contentBlockStart":
                self._added(self.assembler.start(event, frame), {}, chunk)
            case "contentBlockDelta":
                self._added(self.assembler.delta(event, frame), mapping(event.get("delta")), chunk)
            case "contentBlockStop":
                self.assembler.stop(event)
            case "messageStop" | "metadata":
                self._ending(event, frame)
                if self.decoded.finishes and name == "metadata":
                    self.decoded.done_at = frame
        self.decoded.answered |= name.startswith(("message", "contentBlock"))

    def _added(self, block: StreamedBlock | None, delta: dict[str, Any], chunk: Chunk) -> None:
        chunk.text, chunk.reasoning = string(delta.get("text")), string(mapping(delta.get(CHANNEL)).get("text"))
        if block and block.is_call:
            first = block.frame not in self._calls
            position = self._calls.setdefault(block.frame, len(self._calls))
            self.fragments.append(CallFragment(chunk.frame, position, first, free_text=False))

    def _ending(self, fields: dict[str, Any], frame: int | None) -> None:
        if reason := string(fields.get("stopReason")):
            self.decoded.finishes.append(Finish(frame, reason))
        if usage := mapping(fields.get("usage")):
            self.usages.append(SentUsage(frame, usage))


def _as_written(part: Part, block: StreamedBlock) -> Part:
    if not isinstance(part, ToolCall):
        return part
    written = joined(block.values("input"))
    return replace(part, raw=written if written.strip() else "")
