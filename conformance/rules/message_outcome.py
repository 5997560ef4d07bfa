"""`message.*`: whether the application got a message or an exception, and when."""

from conformance.rules.contexts import MessageContext
from conformance.rules.evidence import Quoted
from conformance.rules.registry import MESSAGE, Breach


@MESSAGE.rule("message.raised", subject="exception")
def raised(context: MessageContext) -> Breach | None:
    if context.got.raised and not context.expected.raises:
        exception = Quoted(f"{context.got.raised}: {context.got.error}")
        did = "The gateway sent" if context.under_test == "gateway" else "The adapter raised"
        return Breach(f"{did} {context.got.raised} on a readable reply.", "a readable reply", exception)
    return None


@MESSAGE.rule("message.error-swallowed", unless=("message.cut-stream",), subject="hidden failure")
def error_swallowed(context: MessageContext) -> Breach | None:
    if context.expected.raises != "must" or context.got.raised:
        return None
    said = Quoted(context.expected.reply.error) if context.expected.reply.error else "no usable reply"
    return Breach("A failed request came back as a message.", said, "no exception", context.expected.decoded.error_at)


@MESSAGE.rule("message.cut-stream", subject="hidden failure")
def cut_stream(context: MessageContext) -> Breach | None:
    decoded = context.expected.decoded
    if context.expected.raises == "must" and decoded.cut and not context.got.raised:
        said = " and no ".join(filter(None, ("a stream that ends with no finish reason", decoded.END_MARK)))
        return Breach("A cut stream was taken for a whole reply.", said, "no exception", len(decoded.frames) or None)
    return None


@MESSAGE.rule("message.error-detail", applies_to_gateway=False)
def error_detail(context: MessageContext) -> Breach | None:
    message = context.expected.reply.error
    if context.got.raised and message and _letters(message)[:80] not in _letters(context.got.error):
        exception = Quoted(f"{context.got.raised}: {context.got.error}")
        return Breach("The exception lacks the provider's message.", Quoted(message), exception)
    return None


@MESSAGE.rule("message.timeout")
def timeout(context: MessageContext) -> Breach | None:
    if context.kept_waiting and context.expected.decoded.response.ending == "stall":
        return Breach("The adapter ignored its time-out on a silent stream.", "silence", "no exception in time")
    return None


@MESSAGE.rule("message.stops-at-done")
def stops_at_done(context: MessageContext) -> Breach | None:
    got, end = "nothing until the connection closed", context.expected.decoded.END_MARK
    if end and context.kept_waiting and context.expected.decoded.response.ending == "hold":
        return Breach(
            f"The {context.under_test} went on waiting after {end}.", end, got, context.expected.decoded.done_at
        )
    return None


@MESSAGE.rule("message.live", unless=("message.text", "message.delta-order"))
def live(context: MessageContext) -> Breach | None:
    if context.got.deltas is None or context.got.raised or not context.turn.lockstep:
        return None
    if context.kept_waiting:
        return Breach("The reply was held back until the stream ended.", "text, then a pause", "no text in the pause")
    frames = sum(bool(chunk.reasoning) for chunk in context.expected.decoded.chunks)
    if frames > 2 and sum(kind == "reasoning" for kind, _ in context.got.deltas) == 1:
        return Breach("Streamed reasoning was handed over in one piece.", f"reasoning on {frames} frames", "one delta")
    return None


@MESSAGE.rule("message.history-changed")
def history_changed(context: MessageContext) -> Breach | None:
    return Breach("The adapter changed the caller's messages.") if context.got.changed_history else None


def _letters(text: str) -> str:
    """Only letters and digits, because an exception may hold the message escaped, inside a `repr`."""
    for escape in ("\\n", "\\t", "\\r"):
        text = text.replace(escape, "")
    return "".join(filter(str.isalnum, text))
