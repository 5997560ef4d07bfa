"""Turns what was seen of a turn into the records that results keep. `judging/privacy.py` masks them."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate
from typing import Any

from conformance.core.app_message import AppMessage
from conformance.core.credentials import public_url
from conformance.core.decoded import DecodedResponse
from conformance.core.framing import Frame
from conformance.core.http import Request
from conformance.core.redaction import without_credential_fields
from conformance.core.reply import Reply, ToolCall
from conformance.core.sse import DONE
from conformance.judging.case_key import CaseKey
from conformance.protocols.registry import DEFAULT_PROTOCOL, protocol_of_request
from conformance.providers import Provider
from conformance.results.schema import (
    CallRecord,
    Capability,
    FrameKind,
    FrameRecord,
    MessageRecord,
    RequestRecord,
    ResponseRecord,
)
from conformance.rules.contexts import AnyResponseContext

MAX_FRAMES = 2000
MAX_TEXT = 200_000
"""Frames and characters that results keep of one response. Rules always see all of it."""


def request_record(request: Request, provider: Provider) -> RequestRecord:
    headers = {
        header.name: header.value or "<conversation id>"
        for header in provider.headers
        if header.name.lower() in request.headers
    }
    body, protocol = without_credential_fields(request.json), protocol_of_request(request) or DEFAULT_PROTOCOL
    return RequestRecord(url=public_url(request.url), body=body, headers=headers, history_key=protocol.history_key)


def is_private(context: AnyResponseContext, key: CaseKey) -> bool:
    """Whether findings on this response have to hide what they quote. An error about our own prompt may be shown."""
    only_error = context.reply.error is not None and not context.reply.parts and not context.decoded.streamed
    all_ours = key.own_prompts and all(message.role != "assistant" for message in context.asked.messages)
    return key.private and not (only_error and all_ours)


def response_record(decoded: DecodedResponse) -> ResponseRecord:
    response = decoded.response
    kinds, ends = _kinds(decoded), list(accumulate(map(len, response.chunks)))
    frames = tuple(
        FrameRecord(
            kinds=tuple(kinds.get(frame.number) or [_plain_kind(frame, decoded)]),
            text=decoded.FRAMING.as_text(frame)[:MAX_TEXT],
            seconds=response.times[bisect_left(ends, frame.end)] if len(response.times) == len(ends) else None,
        )
        for frame in decoded.frames[:MAX_FRAMES]
    )
    return ResponseRecord(
        status=response.status,
        streamed=decoded.streamed,
        frames=frames,
        frames_left_out=len(decoded.frames) - len(frames),
        body="" if decoded.streamed else response.body.decode(errors="replace")[:MAX_TEXT],
        content_type=response.headers.get("content-type", ""),
        ending=response.ending,
    )


def _kinds(decoded: DecodedResponse) -> dict[int | None, list[FrameKind]]:
    having: dict[FrameKind, Iterable[int | None]] = {
        "reasoning": (chunk.frame for chunk in decoded.chunks if chunk.reasoning),
        "text": (chunk.frame for chunk in decoded.chunks if chunk.text),
        "tool": {fragment.frame for fragment in decoded.fragments},
        "finish": (frame for frame, _ in decoded.finishes),
        "usage": (usage.frame for usage in decoded.usages),
        "error": [decoded.error_at],
    }
    kinds: dict[int | None, list[FrameKind]] = {}
    for kind, frames in having.items():
        for frame in frames:
            kinds.setdefault(frame, []).append(kind)
    return kinds


def _plain_kind(frame: Frame, decoded: DecodedResponse) -> FrameKind:
    if frame.data is None and not frame.junk:
        return "comment"
    return "done" if frame.number == decoded.done_at or (frame.data or "").strip() == DONE else "other"


def said_record(reply: Reply) -> MessageRecord:
    return _message(reply, reply.reasoning, reply.calls, reply.error)


def got_record(got: AppMessage) -> MessageRecord:
    error = got.raised and f"{got.raised}: {got.error}"
    return _message(got, got.reasoning or got.side_reasoning, got.calls + got.invalid_calls, error)


def _message(seen: Reply | AppMessage, reasoning: str, calls: Iterable[ToolCall], error: str | None) -> MessageRecord:
    def record(call: ToolCall) -> CallRecord:
        return CallRecord(id=call.id, name=call.name, args=call.raw if call.args is None else call.args)

    return MessageRecord(
        text=(seen.text or seen.refusal)[:MAX_TEXT],
        reasoning=reasoning[:MAX_TEXT],
        tool_calls=tuple(record(call) for call in calls if call.args is not None),
        invalid_tool_calls=tuple(record(call) for call in calls if call.args is None),
        usage=dict(seen.usage) if seen.usage else None,
        finish_reason=seen.finish_reason,
        error=error and error[:MAX_TEXT],
    )


def exercised(decoded: DecodedResponse, reply: Reply) -> set[Capability]:
    """The capabilities that this response puts to the test."""
    if reply.error is not None or decoded.cut or not decoded.answered:
        return {"errors"}
    having: dict[Capability, Any] = {
        "text": reply.text,
        "reasoning": reply.reasoning,
        "tools": reply.calls,
        "usage": reply.usage,
        "caching": reply.usage and (reply.usage.get("cached") or reply.usage.get("cache_write")),
        "streaming": decoded.streamed,
    }
    return {capability for capability, present in having.items() if present}
