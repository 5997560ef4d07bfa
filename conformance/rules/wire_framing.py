"""`wire.*`: status, framing and usage."""

from conformance.core.json_values import NOT_JSON, compact, mapping
from conformance.rules.contexts import AnyResponseContext
from conformance.rules.evidence import Quoted
from conformance.rules.registry import WIRE, Breach


@WIRE.rule("wire.error-status")
def error_status(context: AnyResponseContext) -> Breach | None:
    if context.decoded.response.status < 300 and not context.decoded.streamed and context.reply.error is not None:
        return Breach("An error came with status 200.", "a 4xx or 5xx status", Quoted(context.reply.error))
    return None


@WIRE.rule("wire.error-frame", unless=("wire.sse-field",))
def error_frame(context: AnyResponseContext) -> Breach | None:
    if context.decoded.response.status < 300 and context.decoded.error_at:
        return Breach("The stream ended in an error.", "a reply", Quoted(context.reply.error), context.decoded.error_at)
    return None


@WIRE.rule("wire.error-shape", subject="error response")
def error_shape(context: AnyResponseContext) -> Breach | None:
    response = context.decoded.response
    if response.status >= 400 and not isinstance(
        mapping(mapping(context.decoded.body).get("error")).get("message"), str
    ):
        body = Quoted(response.body.decode(errors="replace"))
        return Breach("An error is not in the usual envelope.", '{"error":{"message":...}}', body)
    return None


@WIRE.rule("wire.stream-form", unless=("wire.json",))
def stream_form(context: AnyResponseContext) -> Breach | None:
    if context.succeeded and context.prompt and context.prompt.streamed != context.decoded.streamed:
        forms = ["one JSON body", "a stream"]
        return Breach("The response ignores `stream`.", forms[context.prompt.streamed], forms[context.decoded.streamed])
    return None


@WIRE.rule("wire.content-type", unless=("wire.json", "wire.stream-form"))
def content_type(context: AnyResponseContext) -> Breach | None:
    sent = context.decoded.response.headers.get("content-type")
    right = context.decoded.FRAMING.content_type if context.decoded.streamed else "application/json"
    if context.succeeded and sent and not sent.lower().startswith(right):
        return Breach("The content type does not fit the body.", right, sent)
    return None


@WIRE.rule("wire.utf8", unless=("wire.cut",))
def utf8(context: AnyResponseContext) -> Breach | None:
    frame = next((frame.number for frame in context.decoded.frames if not frame.utf8), None)
    if context.decoded.frames and frame is None:
        return None  # what is around the frames' data may be binary
    try:
        context.decoded.response.body.decode()
    except UnicodeDecodeError as error:
        return Breach("The body is not UTF-8.", "UTF-8", f"{error.reason} at byte {error.start}", frame)
    return None


@WIRE.rule("wire.json")
def json(context: AnyResponseContext) -> Breach | None:
    decoded = context.decoded
    if decoded.response.status >= 300:
        return None
    for frame in decoded.unreadable[:1]:
        return Breach("A frame is no JSON object.", "a JSON object", Quoted(frame.data), frame.number)
    if not decoded.streamed and not decoded.cut and not isinstance(decoded.body, dict):
        body = decoded.response.body.decode(errors="replace") if decoded.body is NOT_JSON else decoded.body
        return Breach("The body is no JSON object.", "a JSON object", Quoted(body))
    return None


@WIRE.rule("wire.sse-field")
def sse_field(context: AnyResponseContext) -> Breach | None:
    for frame in context.decoded.frames:
        if frame.junk and (frame.finished or frame.number == context.decoded.error_at):
            return Breach(
                "A line is no SSE field, so clients drop it.", "data: ...", Quoted(frame.junk[0]), frame.number
            )
    return None


@WIRE.rule("wire.sse-empty")
def sse_empty(context: AnyResponseContext) -> Breach | None:
    for frame in context.decoded.frames[: context.decoded.done_at]:
        if frame.finished and frame.data is not None and not frame.data.strip():
            return Breach("A frame has empty data.", "a comment, to keep the stream open", "data:", frame.number)
    return None


@WIRE.rule("wire.cut")
def cut(context: AnyResponseContext) -> Breach | None:
    if context.decoded.cut and context.decoded.response.status < 300:
        actual = {"cut": "a broken connection", "stall": "silence"}.get(context.decoded.response.ending, "neither")
        frame = len(context.decoded.frames) or None
        expected = " and ".join(filter(None, ("a finish reason", context.decoded.END_MARK)))
        return Breach("The response stopped before its end.", expected, actual, frame)
    return None


@WIRE.rule("wire.usage-missing", unless=("wire.json",))
def usage_missing(context: AnyResponseContext) -> Breach | None:
    asked = context.asked.wants_usage or not context.decoded.streamed
    if context.succeeded and asked and not context.decoded.as_sent.usage:
        return Breach("The reply has no usage.", "token counts", "none")
    return None


@WIRE.rule("wire.usage-zero", unless=("wire.value",))
def usage_zero(context: AnyResponseContext) -> Breach | None:
    usage, reply = context.decoded.as_sent.usage, context.reply
    # A filter that stops the prompt may answer in the model's place.
    if usage and context.succeeded and (reply.text or reply.calls) and reply.finish != "content_filter":
        for name in ("input", "output"):
            if (reply.usage or usage).get(name) == 0:
                summary = "A token count is 0, though there was a prompt and an answer."
                return Breach(summary, f"some {name} tokens", compact(usage), context.decoded.usages[-1].frame)
    return None


@WIRE.rule("wire.usage-sum", unless=("wire.type",), subject="usage total")
def usage_sum(context: AnyResponseContext) -> Breach | None:
    usage = context.decoded.as_sent.usage
    if not usage or not context.succeeded:
        return None
    frame, prompt, completion = context.decoded.usages[-1].frame, usage.get("input", 0), usage.get("output", 0)
    if min(usage.values()) < 0:
        return Breach("A count is negative.", "0 or more", compact(usage), frame)
    if usage.get("total") != prompt + completion:
        expected = f"{prompt} + {completion} = {prompt + completion}"
        return Breach("The total is not prompt plus completion.", expected, compact(usage.get("total")), frame)
    for part, whole in (("reasoning", completion), ("cached", prompt)):
        if usage.get(part, 0) > whole:
            return Breach(
                "A part exceeds the count that includes it.", f"at most {whole}", f"{part} {usage[part]}", frame
            )
    return None
