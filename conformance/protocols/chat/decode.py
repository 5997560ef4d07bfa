"""Reads a response as it was sent, with no knowledge of the provider. Any bytes can be decoded."""

from typing import Any

from conformance.core.decoded import Finish
from conformance.core.error_bodies import error_in, error_message
from conformance.core.http import Response
from conformance.core.json_values import (
    NOT_JSON,
    compact,
    integer,
    joined,
    mapping,
    mappings,
    one_or_more,
    parse_json,
    string,
)
from conformance.core.reasoning_fields import first_reasoning, reasoning_of
from conformance.core.reply import OtherPart, RefusalPart, Reply, TextPart, TokenCounts
from conformance.core.sse import DONE, split_frames
from conformance.protocols.chat import fields
from conformance.protocols.chat.calls import CallAssembler
from conformance.protocols.chat.response import ChatChunk, ChatResponse, ChatUsage
from conformance.protocols.events import error_outside_data, is_streamed

_OTHER_OUTPUT = ("audio", "images", "function_call")
_CUT_SHORT = {"length", "model_length", "max_tokens", "model_context_window_exceeded"}


def decode(response: Response) -> ChatResponse:
    body, streamed = response.body, is_streamed(response)
    decoded = ChatResponse(response, streamed)
    error = _read_stream(decoded) if streamed else _read_body(decoded)
    if response.status >= 300 and error is None:
        first = decoded.chunks[0].data if decoded.chunks else decoded.body
        error = error_message(body.decode(errors="replace") if first is NOT_JSON else first)
    decoded.as_sent = decoded.reply = _reply(decoded, error)
    decoded.answered = any(chunk.choice is not None for chunk in decoded.chunks)
    decoded.damaged = decoded.wrapped or any(
        "choices" not in chunk.data and error_message(chunk.data) for chunk in decoded.chunks
    )
    decoded.model, decoded.server_version = _first(decoded, "model"), _first(decoded, "system_fingerprint")
    return decoded


def _first(decoded: ChatResponse, key: str) -> str:
    return next(filter(None, (string(chunk.data.get(key)) for chunk in decoded.chunks)), "")


def _read_body(decoded: ChatResponse) -> str | None:
    decoded.body = parse_json(decoded.response.body.decode("utf-8-sig", errors="replace"))
    if not isinstance(decoded.body, dict):
        return None
    return _add_chunk(decoded, decoded.body, None)


def _read_stream(decoded: ChatResponse) -> str | None:
    decoded.frames = split_frames(decoded.response.body)
    first_error = None
    for frame in decoded.frames:
        error = None
        data = (frame.data or "").strip()
        if data == DONE:
            decoded.done_at = frame.number
            break
        if data and isinstance(value := parse_json(data), dict):
            error = _add_chunk(decoded, value, frame.number)
        elif data and frame.finished and frame.event != "error":
            decoded.unreadable.append(frame)
        if error is None and (frame.event or frame.junk):
            error = error_outside_data(frame)
        if error is not None and first_error is None:
            first_error, decoded.error_at = error, frame.number
    if decoded.done_at:
        _adopt_misnumbered_choices(decoded)
    if not any(map(_has_content, decoded.chunks)):  # otherwise a `message` only repeats the deltas
        _read_whole_message(decoded)
    return first_error


def _read_whole_message(decoded: ChatResponse) -> None:
    for at, chunk in enumerate(decoded.chunks):
        if chunk.choice and chunk.choice.get("finish_reason") and (whole := mapping(chunk.choice.get("message"))):
            decoded.chunks[at] = _chunk(chunk.frame, chunk.data, chunk.choice, whole)
            return


def _has_content(chunk: ChatChunk) -> bool:
    return bool(chunk.text or chunk.reasoning or chunk.delta.get("tool_calls"))


def _adopt_misnumbered_choices(decoded: ChatResponse) -> None:
    """Each candidate finishes. So if only one index does, the other indexes are that same reply."""
    others = {
        at: choices[0]
        for at, chunk in enumerate(decoded.chunks)
        if chunk.choice is None and (choices := mappings(chunk.data.get("choices")))
    }
    endings = {compact(each["index"]) for each in others.values() if each.get("finish_reason")}
    rival = any(mapping(each.get("delta")).get("content") for each in others.values())
    if (endings or rival) if decoded.finishes else len(endings) != 1:
        return
    for at, choice in others.items():
        old = decoded.chunks[at]
        decoded.chunks[at] = _chunk(old.frame, old.data, choice, mapping(choice.get("delta")))
        if reason := string(choice.get("finish_reason")):
            decoded.finishes.append(Finish(old.frame, reason))


def _chunk(frame: int | None, data: dict[str, Any], choice: dict[str, Any] | None, delta: dict[str, Any]) -> ChatChunk:
    by_channel, text = reasoning_of(delta), fields.text_of(delta.get("content"))
    return ChatChunk(frame, data, text, first_reasoning(by_channel), choice, delta, by_channel)


def _add_chunk(decoded: ChatResponse, data: dict[str, Any], frame: int | None) -> str | None:
    """Notes one chunk, and returns the error in it."""
    if "choices" not in data and "choices" in mapping(data.get("data")):
        data, decoded.wrapped = data["data"], True
    choices = mappings(data.get("choices"))
    choice = _first_choice(choices, frame)
    delta = mapping(choice.get("delta" if frame else "message")) if choice else {}
    if choice and not frame and choice.get("finish_reason") == "tool_calls" and not delta.get("tool_calls"):
        # Some gateways give each block of one reply a choice of its own, so the promised calls are in the others.
        calls = [call for each in choices for call in mappings(mapping(each.get("message")).get("tool_calls"))]
        delta = {**delta, "tool_calls": calls} if calls else delta
    decoded.chunks.append(_chunk(frame, data, choice, delta))
    if choice and (reason := string(choice.get("finish_reason"))):
        decoded.finishes.append(Finish(frame, reason))
    if usage := mapping(data.get("usage")):
        decoded.usages.append(ChatUsage(frame, usage, "top"))
    elif choice and (usage := mapping(choice.get("usage"))):
        decoded.usages.append(ChatUsage(frame, usage, "choice"))
    elif usage := _vendor_usage(data):
        decoded.usages.append(ChatUsage(frame, usage, "vendor"))
    error = error_in(data)
    return error_in(choice) if error is None and choice else error


def _first_choice(choices: list[dict[str, Any]], frame: int | None) -> dict[str, Any] | None:
    for choice in choices:
        if not choice.get("index") or integer(choice["index"]) == 0:
            return choice
    return None if frame or not choices else choices[0]


def _vendor_usage(data: dict[str, Any]) -> dict[str, Any]:
    """The usage inside a vendor's own object, such as `x_groq`."""
    for value in data.values():
        if type(value) is dict and (usage := mapping(value.get("usage"))):
            return usage
    return {}


def _reply(decoded: ChatResponse, error: str | None) -> Reply:
    chunks, assembler = decoded.chunks, CallAssembler()
    for chunk in chunks:
        for fragment in one_or_more(chunk.delta["tool_calls"]) if "tool_calls" in chunk.delta else ():
            assembler.add(fragment, chunk.frame)
    decoded.fragments, decoded.blank_fragments = assembler.fragments, assembler.blanks
    reasons = [reason for _, reason in decoded.finishes]
    sent = {key for chunk in chunks for key in chunk.delta}

    def values_of(key: str) -> list[Any]:
        return [chunk.delta.get(key) for chunk in chunks] if key in sent else []

    details = [piece for value in values_of("reasoning_details") for piece in mappings(value)]
    reasoning, channels = _reasoning(chunks)
    text = joined(chunk.text for chunk in chunks)
    refusal = joined(map(string, values_of("refusal")))
    others = [key for key in _OTHER_OUTPUT if key in sent]
    parts = (
        *fields.reasoning_parts(reasoning, fields.reassemble(details) if decoded.streamed else details),
        *(part for part in (TextPart(text), RefusalPart(refusal)) if part.text),
        *assembler.calls(cut_short=not _CUT_SHORT.isdisjoint(reasons)),
        *(OtherPart(key, chunk.delta[key]) for chunk in chunks for key in others if chunk.delta.get(key)),
    )
    return Reply(
        parts,
        channels,
        usage=_usage(decoded.usages),
        finish_reason=reasons[-1] if reasons else None,
        finish=decoded.kind_of(reasons[-1]) if reasons else None,
        error=error,
    )


def _usage(sent: list[ChatUsage]) -> TokenCounts | None:
    """The last counts. After real ones, zeros or none at all are a placeholder."""
    last = None
    for counts in filter(None, (fields.counts_of(each.data) for each in reversed(sent))):
        if any(counts.values()):
            return counts
        last = last or counts
    return last


def _reasoning(chunks: list[ChatChunk]) -> tuple[str, tuple[str, ...]]:
    pieces: dict[str, list[str]] = {}
    in_order: list[str] = []
    for chunk in chunks:
        for channel, piece in chunk.by_channel.items():
            pieces.setdefault(channel, []).append(piece)
        in_order.append(chunk.reasoning)
    texts = {channel: text for channel, each in pieces.items() if (text := joined(each))}
    # Mirrored channels count once, even when one of them lags by a frame.
    reasoning = next(iter(texts.values())) if len(set(texts.values())) == 1 else joined(in_order)
    return reasoning, tuple(texts or pieces)
