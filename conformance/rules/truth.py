"""Decides what an application should get from a real response, and when an exception is right."""

from typing import Literal

from conformance.providers import Provider
from conformance.rules.seen import Truth
from conformance.wire.decode import Reading
from conformance.wire.dialect import interpret
from conformance.wire.fields import mapping
from conformance.wire.reply import Reply

OPENAI_FINISH_REASONS = ("stop", "length", "tool_calls", "content_filter", "function_call")


def truth_of(reading: Reading, provider: Provider, asked_for_stream: bool) -> Truth:
    reply = interpret(reading, provider)
    reasons = {reason for _, reason in reading.finishes}
    return Truth(reply, reading, _raises(reading, reply, asked_for_stream), frozenset(reasons))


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
        or (not reading.streamed and "choices" not in mapping(reading.body))
    )
    unusable = (
        any(call.args is None or not call.name for call in reply.calls)
        or reply.finish_reason not in (None, "stop", "length", "tool_calls", "function_call")
        or not (reply.text or reply.calls or reply.refusal)
    )
    return "may" if damaged or unusable else None
