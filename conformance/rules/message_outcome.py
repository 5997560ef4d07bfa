"""`message.*`: whether the application got a message or an exception, and when."""

from conformance.rules.evidence import Quoted
from conformance.rules.registry import MESSAGE, Breach
from conformance.rules.seen import Received


@MESSAGE.rule("message.raised")
def raised(seen: Received) -> Breach | None:
    if seen.got.raised and not seen.truth.raises:
        exception = Quoted(f"{seen.got.raised}: {seen.got.error}")
        return Breach(f"The adapter raised {seen.got.raised} on a readable reply.", "a readable reply", exception)
    return None


@MESSAGE.rule("message.error-swallowed", unless=("message.cut-stream",))
def error_swallowed(seen: Received) -> Breach | None:
    if seen.truth.raises != "must" or seen.got.raised:
        return None
    said = Quoted(seen.truth.reply.error) if seen.truth.reply.error else "no usable reply"
    return Breach("A failed request came back as a message.", said, "no exception", seen.truth.reading.error_at)


@MESSAGE.rule("message.cut-stream")
def cut_stream(seen: Received) -> Breach | None:
    reading = seen.truth.reading
    if seen.truth.raises == "must" and reading.cut and not seen.got.raised:
        said = "a stream that ends with no finish reason and no [DONE]"
        return Breach("A cut stream was taken for a whole reply.", said, "no exception", len(reading.frames) or None)
    return None


@MESSAGE.rule("message.error-detail")
def error_detail(seen: Received) -> Breach | None:
    message = seen.truth.reply.error
    if seen.got.raised and message and _letters(message)[:80] not in _letters(seen.got.error):
        exception = Quoted(f"{seen.got.raised}: {seen.got.error}")
        return Breach("The exception lacks the provider's message.", Quoted(message), exception)
    return None


@MESSAGE.rule("message.timeout")
def timeout(seen: Received) -> Breach | None:
    if seen.kept_waiting and seen.truth.reading.response.ending == "stall":
        return Breach("The adapter ignored its time-out on a silent stream.", "silence", "no exception in time")
    return None


@MESSAGE.rule("message.stops-at-done")
def stops_at_done(seen: Received) -> Breach | None:
    if seen.kept_waiting and seen.truth.reading.response.ending == "hold":
        got = "nothing until the connection closed"
        return Breach("The adapter went on waiting after [DONE].", "[DONE]", got, seen.truth.reading.done_at)
    return None


@MESSAGE.rule("message.live", unless=("message.text", "message.delta-order"))
def live(seen: Received) -> Breach | None:
    if seen.got.deltas is None or seen.got.raised or not seen.turn.lockstep:
        return None
    if seen.kept_waiting:
        return Breach("The reply was held back until the stream ended.", "text, then a pause", "no text in the pause")
    frames = sum(any(chunk.reasoning.values()) for chunk in seen.truth.reading.chunks)
    if frames > 2 and sum(kind == "reasoning" for kind, _ in seen.got.deltas) == 1:
        return Breach("Streamed reasoning was handed over in one piece.", f"reasoning on {frames} frames", "one delta")
    return None


@MESSAGE.rule("message.history-changed")
def history_changed(seen: Received) -> Breach | None:
    return Breach("The adapter changed the caller's messages.") if seen.got.changed_history else None


def _letters(text: str) -> str:
    """Only letters and digits, because an exception may hold the message escaped, inside a `repr`."""
    for escape in ("\\n", "\\t", "\\r"):
        text = text.replace(escape, "")
    return "".join(filter(str.isalnum, text))
