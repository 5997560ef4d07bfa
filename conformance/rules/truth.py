"""Decides what an application should get from a response, and when an exception is right."""

from dataclasses import replace
from typing import Literal

from conformance.providers import Provider
from conformance.rules.seen import Truth
from conformance.suite import Turn
from conformance.wire.decode import Reading
from conformance.wire.dialect import interpret
from conformance.wire.fields import error_message
from conformance.wire.reply import Reply

OPENAI_FINISH_REASONS = ("stop", "length", "tool_calls", "content_filter", "function_call")


def truth_of(reading: Reading, provider: Provider, asked_for_stream: bool) -> Truth:
    reply = interpret(reading, provider)
    reasons = {reason for _, reason in reading.finishes}
    raises = _raises(reading, reply, asked_for_stream)
    if reading.frames and not (last := reading.frames[-1]).finished and (last.data or "").strip():
        # The SSE standard drops a frame that lacks its blank line, and some clients read it. Both are right.
        if reading.usages and reading.usages[-1].frame == last.number:
            reply = replace(reply, usage=None)
        if all(frame == last.number for frame, _ in reading.finishes):
            reasons, raises = set(), raises or "may"
    return Truth(reply, reading, raises, frozenset(reasons))


def scripted_truth(decoded: Truth, scripted: Reply, turn: Turn) -> Truth:
    """The scenario's reading. Our decoder adds only what a scenario cannot say, so its mistakes pass no adapter."""
    read, given = decoded.reply, turn.reply.model_fields_set
    if decoded.reading.response.status >= 400 or (turn.written and turn.raises == "must"):
        return replace(decoded, reply=replace(read, error=scripted.error or read.error), raises="must")
    calls, usage, reasons = scripted.calls, scripted.usage, decoded.finish_reasons
    sent = read.calls if len(read.calls) == len(calls) else [replace(call, id=None) for call in calls]
    calls = tuple(replace(call, repair=each.repair) for call, each in zip(calls, sent, strict=True))
    if turn.written:
        calls = tuple(
            replace(call, id=written.id or each.id, extra_content=each.extra_content)
            for call, written, each in zip(calls, turn.reply.tool_calls, sent, strict=True)
        )
        usage = _given_usage(turn) if turn.reply.usage and read.usage else read.usage
    if "finish_reason" in given or not turn.written:
        reasons = frozenset([scripted.finish_reason] if scripted.finish_reason else [])
    reply = replace(
        scripted, calls=calls, usage=usage, channels=read.channels, details=read.details, tagged=read.tagged
    )
    implied: Literal["must", "may"] | None = None
    if scripted.error is not None or decoded.reading.cut:
        implied = "must"
    elif any(call.args is None for call in calls):
        implied = "may"
    return Truth(reply, decoded.reading, turn.raises or implied, reasons)


def _given_usage(turn: Turn) -> dict[str, int]:
    counts: dict[str, int] = turn.reply.usage.model_dump(exclude_none=True) if turn.reply.usage else {}
    return {"total": counts["input"] + counts["output"], **counts}


def _raises(reading: Reading, reply: Reply, asked_for_stream: bool) -> Literal["must", "may"] | None:
    if reply.error is not None or reading.cut:
        return "must"
    if not reading.answered:
        return "may" if reading.streamed else "must"
    damaged = (
        reading.streamed != asked_for_stream
        or reading.unreadable
        or reading.response.ending in ("cut", "stall")
        or not all(frame.utf8 for frame in reading.frames)
        or reading.wrapped
        or any("choices" not in chunk.data and error_message(chunk.data) for chunk in reading.chunks)
    )
    unusable = (
        any(call.args is None or not call.name for call in reply.calls)
        or reply.finish_reason not in (None, "stop", "length", "tool_calls", "function_call")
        or not (reply.text or reply.calls or reply.refusal)
    )
    return "may" if damaged or unusable else None
