"""Turns what was seen of a turn into the records that results keep, with or without the model's text."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate
from typing import Any

from conformance.core.app_message import AppMessage
from conformance.core.credentials import public_url
from conformance.core.decoded import DecodedResponse
from conformance.core.framing import Frame
from conformance.core.http import Request
from conformance.core.json_values import NOT_JSON, compact, parse_json
from conformance.core.prompt import Prompt
from conformance.core.redaction import without_credential_fields
from conformance.core.reply import Reply, ToolCall
from conformance.core.sse import DONE
from conformance.core.structure import digest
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

_STRUCTURE = frozenset(
    {"id", "object", "model", "role", "type", "name", "finish_reason", "tool_call_id", "system_fingerprint", "code"}
)


def shape(value: Any, key: str = "", depth: int = 32) -> Any:
    """The value with every string that the model may have written replaced by its length."""
    if isinstance(value, dict) and key != "arguments" and depth:
        return {name: shape(item, name, depth - 1) for name, item in value.items()}
    if isinstance(value, list) and key not in ("bytes", "token_ids") and depth:
        return [shape(item, key, depth - 1) for item in value]
    if isinstance(value, str | dict | list) and value and not (key in _STRUCTURE and isinstance(value, str)):
        return f"<{len(value if isinstance(value, str) else compact(value))} characters>"
    return value


def request_record(request: Request, prompt: Prompt, provider: Provider, private: bool) -> RequestRecord:
    body = request.json
    if private:
        from_model = {id(raw) for message in prompt.messages if message.role == "assistant" for raw in message.raw}
        body = {
            key: [shape(item) if id(item) in from_model else item for item in value]
            if isinstance(value, list)
            else value
            for key, value in body.items()
        }
    headers = {
        header.name: header.value or "<conversation id>"
        for header in provider.headers
        if header.name.lower() in request.headers
    }
    return RequestRecord(url=public_url(request.url), body=without_credential_fields(body), headers=headers)


def is_private(context: AnyResponseContext, private: bool) -> bool:
    """An error holds none of the model's text, unless it quotes a request that does."""
    only_error = context.reply.error is not None and not context.reply.parts and not context.decoded.streamed
    return private and not (only_error and all(message.role != "assistant" for message in context.asked.messages))


def response_record(decoded: DecodedResponse, private: bool) -> ResponseRecord:
    response, body = decoded.response, ""
    if not decoded.streamed:
        text = response.body.decode(errors="replace")
        body = (digest(text) if decoded.body is NOT_JSON else compact(shape(decoded.body))) if private else text
    kinds, ends = _kinds(decoded), list(accumulate(map(len, response.chunks)))
    frames = tuple(
        FrameRecord(
            kinds=tuple(kinds.get(frame.number) or [_plain_kind(frame, decoded)]),
            text=_private_frame(frame) if private else decoded.FRAMING.as_text(frame)[:MAX_TEXT],
            seconds=response.times[bisect_left(ends, frame.end)] if len(response.times) == len(ends) else None,
        )
        for frame in decoded.frames[:MAX_FRAMES]
    )
    return ResponseRecord(
        status=response.status,
        streamed=decoded.streamed,
        frames=frames,
        frames_left_out=len(decoded.frames) - len(frames),
        body=body[:MAX_TEXT],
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


def _private_frame(frame: Frame) -> str:
    if (frame.data or "").strip() == DONE:
        return f"data: {DONE}"
    value = parse_json(frame.data or "")
    return f"data: {compact(shape(value))}" if isinstance(value, dict) else f"<{len(frame.raw)} bytes>"


def said_record(reply: Reply, private: bool) -> MessageRecord:
    return _message(reply, reply.reasoning, reply.calls, reply.error, private)


def got_record(got: AppMessage, private: bool) -> MessageRecord:
    error = got.raised and f"{got.raised}: {_kept(got.error, private)}"
    return _message(got, got.reasoning or got.side_reasoning, got.calls + got.invalid_calls, error, private, True)


def _message(
    seen: Reply | AppMessage,
    reasoning: str,
    calls: Iterable[ToolCall],
    error: str | None,
    private: bool,
    worded: bool = False,
) -> MessageRecord:
    def record(call: ToolCall) -> CallRecord:
        args = call.raw if call.args is None else call.args
        return CallRecord(id=call.id, name=call.name, args=digest(compact(args)) if private else args)

    return MessageRecord(
        text=_kept(seen.text or seen.refusal, private),
        reasoning=_kept(reasoning, private),
        tool_calls=tuple(record(call) for call in calls if call.args is not None),
        invalid_tool_calls=tuple(record(call) for call in calls if call.args is None),
        usage=dict(seen.usage) if seen.usage else None,
        finish_reason=seen.finish_reason,
        error=error if worded or error is None else _kept(error, private),
    )


def _kept(text: str, private: bool) -> str:
    return digest(text) if private and text else text[:MAX_TEXT]


def exercised(decoded: DecodedResponse, reply: Reply) -> set[Capability]:
    """The capabilities that this response puts to the test."""
    if reply.error is not None or decoded.cut or not decoded.answered:
        return {"errors"}
    having: dict[Capability, Any] = {
        "text": reply.text,
        "reasoning": reply.reasoning,
        "tools": reply.calls,
        "usage": reply.usage,
        "streaming": decoded.streamed,
    }
    return {capability for capability, present in having.items() if present}
