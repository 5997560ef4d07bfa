"""Decides what an application should get from a response, and when an exception is right."""

from dataclasses import replace
from typing import Literal

from conformance.core.decoded import DecodedResponse
from conformance.core.reply import Part, ReasoningPart, Reply
from conformance.rules.contexts import Expected
from conformance.suite import Turn


def expected_from_wire(decoded: DecodedResponse, asked_for_stream: bool) -> Expected:
    extras = tuple(decoded.inventory.extras)
    reply = replace(decoded.reply, extras=extras) if extras else decoded.reply
    reasons = {reason for _, reason in decoded.finishes}
    raises = _raises(decoded, reply, asked_for_stream)
    if decoded.frames and not (last := decoded.frames[-1]).finished and (last.data or "").strip():
        # The SSE standard drops a frame that lacks its blank line, and some clients read it. Both are right.
        if decoded.usages and decoded.usages[-1].frame == last.number:
            reply = replace(reply, usage=None)
        if all(frame == last.number for frame, _ in decoded.finishes):
            reasons, raises = set(), raises or "may"
    return Expected(reply, decoded, raises, frozenset(reasons))


def expected_from_scenario(from_wire: Expected, scripted: Reply, turn: Turn) -> Expected:
    """The scenario's reply. Our decoder adds only what a scenario cannot say, so its mistakes pass no adapter."""
    read, given = from_wire.reply, turn.reply.model_fields_set
    if from_wire.decoded.response.status >= 400 or (turn.written and turn.raises == "must"):
        return replace(from_wire, reply=replace(read, error=scripted.error or read.error), raises="must")
    calls, usage, reasons = scripted.calls, scripted.usage, from_wire.finish_reasons
    sent = read.calls if len(read.calls) == len(calls) else [replace(call, id=None) for call in calls]
    calls = tuple(
        call if each.repair is None else replace(call, repair=each.repair)
        for call, each in zip(calls, sent, strict=True)
    )
    if turn.written:
        calls = tuple(
            each if each.free_text else replace(call, id=written.id or each.id, opaque=each.opaque)
            for call, written, each in zip(calls, turn.reply.tool_calls, sent, strict=True)
        )
        usage = _given_usage(turn) if turn.reply.usage and read.usage else read.usage
    if "finish_reason" in given or not turn.written:
        reasons = frozenset([scripted.finish_reason] if scripted.finish_reason else [])
    if turn.written and _say_the_same(scripted, read):  # then the wire's order and other parts are kept
        parts = read.parts_with_calls(calls)
    else:
        parts = _with_opaque_reasoning(scripted.parts_with_calls(calls), read)
    reply = replace(scripted, parts=parts, usage=usage, channels=read.channels, tagged=read.tagged, extras=read.extras)
    implied: Literal["must", "may"] | None = None
    if scripted.error is not None or from_wire.decoded.cut:
        implied = "must"
    elif any(call.args is None for call in calls) or from_wire.decoded.reports_failure:
        implied = "may"
    return Expected(reply, from_wire.decoded, turn.raises or implied, reasons)


def _say_the_same(*replies: Reply) -> bool:
    return len({(reply.text, reply.reasoning, reply.refusal, len(reply.calls)) for reply in replies}) == 1


def _with_opaque_reasoning(scripted: tuple[Part, ...], read: Reply) -> tuple[Part, ...]:
    """The scripted parts. Where their reasoning has no opaque values, it gets those that the wire carried."""
    on_wire = [part for part in read.reasoning_parts if part.opaque]
    own = [part for part in scripted if isinstance(part, ReasoningPart)]
    if not on_wire or any(part.opaque for part in own):
        return scripted
    text = "".join(part.text for part in own)
    reasoning = [replace(part, text="" if at else text) for at, part in enumerate(on_wire)]
    return (*reasoning, *(part for part in scripted if not isinstance(part, ReasoningPart)))


def _given_usage(turn: Turn) -> dict[str, int]:
    counts: dict[str, int] = turn.reply.usage.model_dump(exclude_none=True) if turn.reply.usage else {}
    return {"total": counts["input"] + counts["output"], **counts}


def _raises(decoded: DecodedResponse, reply: Reply, asked_for_stream: bool) -> Literal["must", "may"] | None:
    if reply.error is not None or decoded.cut:
        return "must"
    if not decoded.answered:
        return "may" if decoded.streamed else "must"
    damaged = (
        decoded.streamed != asked_for_stream
        or decoded.unreadable
        or decoded.response.ending in ("cut", "stall")
        or not all(frame.utf8 for frame in decoded.frames)
        or decoded.damaged
    )
    unusable = (
        any(call.args is None or not call.name for call in reply.calls)
        or reply.finish in ("content_filter", "other")
        or not (reply.text or reply.calls or reply.refusal)
    )
    return "may" if damaged or unusable else None
