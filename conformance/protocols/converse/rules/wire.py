"""`wire.*`: a stream's frames and events, stop reasons, errors and usage."""

from itertools import pairwise

from conformance.core.json_values import compact, integer, mapping
from conformance.protocols.converse.rules.book import CONVERSE_RULES, ConverseContext
from conformance.rules import wire_content
from conformance.rules.contexts import MessageContext
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach

_STAGES = {
    "messageStart": 0,
    "contentBlockStart": 1,
    "contentBlockDelta": 1,
    "contentBlockStop": 1,
    "messageStop": 2,
    "metadata": 3,
}
_UNREAD = ("wire.json", "wire.binary-frame")
_DAMAGE = {
    "checksum": ("A frame's checksum is wrong.", "the CRC32 of its bytes"),
    "length": ("A frame is not as long as it says.", "a prelude with the frame's length"),
    "headers": ("A frame's headers cannot be read.", "headers of the event stream"),
}
_MAY_BE_THE_RECORDER = "A recorder that replaces a secret, or saves the bytes as text, does this too."


@CONVERSE_RULES.wire.rule(
    "wire.binary-frame",
    suppresses=("wire.cut", "wire.json", "wire.utf8", "wire.usage-missing", "wire.empty-answer", "wire.finish-calls"),
    excuses_model="this reply",
)
def binary_frame(context: ConverseContext) -> Breach | None:
    for frame in context.decoded.broken_frames:
        summary, expected = _DAMAGE[str(frame.damage)]
        seen_by_us = context.turn or context.decoded.response.times
        excuse = _MAY_BE_THE_RECORDER if frame.damage == "length" and not seen_by_us else ""
        return Breach(summary, expected, f"{len(frame.raw)} other bytes", frame.number, excuse=excuse)
    return None


@CONVERSE_RULES.wire.rule("wire.event-name")
def event_name(context: ConverseContext) -> Breach | None:
    for frame in context.decoded.frames:
        if frame.data and not frame.event and frame.number != context.decoded.error_at:
            return Breach("An event has no name.", "an :event-type header", "none", frame.number)
    return None


@CONVERSE_RULES.wire.rule("wire.event-order", unless=(*_UNREAD, "wire.event-name"))
def event_order(context: ConverseContext) -> Breach | None:
    events = [(name, chunk.frame) for chunk in context.decoded.chunks for name in chunk.data if name in _STAGES]
    if not context.decoded.streamed:
        return None
    if events and events[0][0] != "messageStart":
        return Breach("The stream does not open with messageStart.", "messageStart", *events[0])
    for (before, _), (name, frame) in pairwise(events):
        if _STAGES[name] < _STAGES[before] or name == "messageStart":
            expected = "messageStart, the blocks, messageStop, metadata"
            return Breach("An event is out of order.", expected, f"{name} after {before}", frame)
    return None


@CONVERSE_RULES.wire.rule(
    "wire.block-index", unless=(*_UNREAD, "wire.event-order"), suppresses=("wire.tool-id", "wire.tool-name")
)
def block_index(context: ConverseContext) -> Breach | None:
    for frame, summary in context.decoded.misplaced:
        return Breach(summary, "an index of its own for each block", None, frame)
    return None


@CONVERSE_RULES.wire.rule("wire.block-closed", unless=(*_UNREAD, "wire.event-order", "wire.block-index"))
def block_closed(context: ConverseContext) -> Breach | None:
    for frame in context.decoded.left_open if context.finished else ():
        return Breach("A block is never closed.", "contentBlockStop", "nothing", frame)
    return None


@CONVERSE_RULES.wire.rule("wire.message", unless=(*_UNREAD, "wire.cut"))
def message(context: ConverseContext) -> Breach | None:
    decoded = context.decoded
    if context.reply.error is None and not decoded.answered:
        keys = list(decoded.chunks[0].data if decoded.chunks else ())
        return Breach("The response holds no message.", "output.message", f"the keys {compact(keys)}")
    return None


@CONVERSE_RULES.wire.rule("wire.error-shape", replaces_shared=True, subject="error response")
def error_shape(context: ConverseContext) -> Breach | None:
    response, body = context.decoded.response, mapping(context.decoded.body)
    if response.status >= 400 and not isinstance(body.get("message", body.get("Message")), str):
        sent = Quoted(response.body.decode(errors="replace"))
        return Breach("An error is not in the usual envelope.", '{"message":...}', sent)
    return None


@CONVERSE_RULES.wire.rule("wire.finish-value", subject="finish")
def finish_value(context: ConverseContext) -> Breach | None:
    known = context.decoded.FINISH_KINDS
    unknown = next((each for each in context.decoded.finishes if each.reason not in known), None)
    summary = "The finish reason is not one of the format's."
    return unknown and Breach(summary, ", ".join(known), unknown.reason, unknown.frame)


@CONVERSE_RULES.wire.rule("wire.finish-once", subject="finish")
def finish_once(context: ConverseContext) -> Breach | None:
    for first, second in pairwise(context.decoded.finishes):
        return Breach("The stream has a second messageStop.", first.reason, second.reason, second.frame)
    return None


@CONVERSE_RULES.wire.rule("wire.stop-sequence", replaces_shared=True)
def stop_sequence(context: ConverseContext) -> Breach | None:
    """The format does not say that the sequence itself is left out, and Nova sends it."""
    runs_on = any(context.reply.text.partition(stop)[2].strip() for stop in context.asked.stop if stop)
    return wire_content.stop_sequence(context) if runs_on else None


@CONVERSE_RULES.wire.rule("wire.usage-cached", suppresses=("wire.usage-sum",))
def usage_cached(context: ConverseContext) -> Breach | None:
    counts = context.reply.usage or {}
    cached = counts.get("cached", 0) + counts.get("cache_write", 0)
    sent = integer(context.decoded.usages[-1].data.get("inputTokens")) if cached else None
    if sent is not None and sent >= cached and counts["total"] == sent + counts["output"]:
        expected, frame = f"inputTokens {sent - cached} beside {cached} cached", context.decoded.usages[-1].frame
        return Breach("inputTokens includes the cached tokens.", expected, f"inputTokens {sent}", frame)
    return None


@CONVERSE_RULES.wire.rule("wire.failed-finish", subject="finish")
def failed_finish(context: ConverseContext) -> Breach | None:
    if not context.decoded.reports_failure:
        return None
    frame, reason = context.decoded.finishes[-1]
    return Breach(
        "The reply failed, and only its finish reason says so.", "end_turn, or an error status", reason, frame
    )


@CONVERSE_RULES.message.rule(
    "message.failed-finish", reads="invalid_calls", subject="hidden failure", applies_to_gateway=False
)
def failure_hidden(context: MessageContext) -> Breach | None:
    got, decoded = context.got, context.expected.decoded
    if not decoded.reports_failure or got.raised or got.invalid_calls or got.calls:  # a call has a rule of its own
        return None
    frame, reason = decoded.finishes[-1]
    return Breach("A reply that failed came back as an answer.", reason, "a message with no error", frame)
