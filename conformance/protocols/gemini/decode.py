"""Reads a Gemini response as it was sent. Any bytes can be decoded."""

from dataclasses import replace
from typing import Any

from conformance.core.decoded import CallFragment, Chunk, Finish, SentUsage
from conformance.core.error_bodies import error_in, error_message
from conformance.core.http import Response
from conformance.core.json_values import NOT_JSON, integer, joined, mapping, mappings, parse_json, string
from conformance.core.reply import FinishKind, ReasoningPart, Reply, TextPart
from conformance.core.sse import DONE, split_frames
from conformance.protocols.events import error_outside_data, is_streamed
from conformance.protocols.gemini.parts import CHANNEL, kind_of, parts_of
from conformance.protocols.gemini.response import GeminiResponse
from conformance.protocols.gemini.streamed_arguments import Located, with_whole_calls
from conformance.protocols.gemini.usage import TOOL_PROMPT, counts_of


def decode(response: Response) -> GeminiResponse:
    decoded = GeminiResponse(response, is_streamed(response))
    error = _read_stream(decoded) if decoded.streamed else _read_body(decoded)
    if response.status >= 300 and error is None:
        body = decoded.chunks[0].data if decoded.chunks else decoded.body
        error = error_message(response.body.decode(errors="replace") if body is NOT_JSON else body)
    located = list(with_whole_calls(part for chunk in decoded.chunks for part in _read_chunk(chunk, decoded)))
    frames = (frame for frame, part in located if kind_of(part) == "functionCall")
    decoded.fragments = [CallFragment(frame, at, first=True, free_text=False) for at, frame in enumerate(frames)]
    sent = (SentUsage(chunk.frame, mapping(chunk.data.get("usageMetadata"))) for chunk in decoded.chunks)
    decoded.usages = [each for each in sent if counts_of(each.data)]
    decoded.as_sent = decoded.reply = _reply(decoded, located, error)
    decoded.alternatives = _with_tool_prompt_as_input(decoded)
    return decoded


def _read_body(decoded: GeminiResponse) -> str | None:
    body = decoded.body = parse_json(decoded.response.body.decode("utf-8-sig", errors="replace"))
    objects = [body] if isinstance(body, dict) else mappings(body)
    decoded.chunks = [Chunk(None, each, "", "") for each in objects]
    if isinstance(body, list) and objects:
        if decoded.response.status < 300:
            decoded.streamed = decoded.is_list = True
        else:
            decoded.body = objects[0]
    return next((error for error in map(error_in, objects) if error is not None), None)


def _read_stream(decoded: GeminiResponse) -> str | None:
    decoded.frames, first_error = split_frames(decoded.response.body), None
    decoded.chunks = chunks = list[Chunk]()
    for frame in decoded.frames:
        data, error = (frame.data or "").strip(), error_outside_data(frame)
        if data and isinstance(value := parse_json(data), dict):
            chunks.append(Chunk(frame.number, value, "", ""))
            error = error_in(value) if error is None else error
        elif data and data != DONE and frame.finished and error is None:
            decoded.unreadable.append(frame)
        if error is not None and first_error is None:
            first_error, decoded.error_at = error, frame.number
    return first_error


def _read_chunk(chunk: Chunk, decoded: GeminiResponse) -> list[Located]:
    """Notes what the chunk says of the first candidate, and returns that one's parts."""
    candidates = mappings(chunk.data.get("candidates"))
    first: dict[str, Any] = next((each for each in candidates if not integer(each.get("index"))), {})
    decoded.model = string(chunk.data.get("modelVersion")) or decoded.model
    if not candidates and (blocked := string(mapping(chunk.data.get("promptFeedback")).get("blockReason"))):
        decoded.block_reason = blocked
        decoded.finishes.append(Finish(chunk.frame, blocked))
    if (reason := string(first.get("finishReason"))) not in ("", "FINISH_REASON_UNSPECIFIED"):
        decoded.finishes.append(Finish(chunk.frame, reason))
    decoded.answered = decoded.answered or bool(candidates or decoded.block_reason)
    parts = mappings(mapping(first.get("content")).get("parts"))
    chunk.text = "".join(string(part.get("text")) for part in parts if part.get("thought") is not True)
    chunk.reasoning = "".join(string(part.get("text")) for part in parts if part.get("thought") is True)
    return [(chunk.frame, part) for part in parts]


def _reply(decoded: GeminiResponse, located: list[Located], error: str | None) -> Reply:
    parts = tuple(
        replace(part, text=joined([part.text])) if isinstance(part, TextPart | ReasoningPart) else part
        for part in parts_of(part for _, part in located)
    )
    reason = decoded.finishes[-1].reason if decoded.finishes and not decoded.block_reason else None
    return Reply(
        parts,
        (CHANNEL,) if any(isinstance(part, ReasoningPart) for part in parts) else (),
        usage=counts_of(decoded.usages[-1].data) if decoded.usages else None,
        finish_reason=reason,
        finish="content_filter" if decoded.block_reason else finish_kind(reason, bool(decoded.fragments)),
        error=error,
    )


def finish_kind(reason: str | None, has_calls: bool) -> FinishKind | None:
    """Gemini says `STOP` after calls too."""
    if not reason:
        return None
    return "tool_calls" if reason == "STOP" and has_calls else GeminiResponse.kind_of(reason)


def _with_tool_prompt_as_input(decoded: GeminiResponse) -> tuple[Reply, ...]:
    """What the server's own tools read is billed as input, so a client may count it there."""
    usage = decoded.reply.usage
    if usage and (read_by_tools := integer(decoded.usages[-1].data.get(TOOL_PROMPT))):
        return (replace(decoded.reply, usage={**usage, "input": usage.get("input", 0) + read_by_tools}),)
    return ()
