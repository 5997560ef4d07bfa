"""`wire.*`: candidates, finish reasons, ids and usage."""

from dataclasses import replace
from itertools import pairwise

from conformance.core.json_values import compact, integer, mapping
from conformance.protocols.gemini.response import FAILURES
from conformance.protocols.gemini.rules.book import GEMINI_RULES, GeminiContext
from conformance.protocols.gemini.usage import TOOL_PROMPT
from conformance.rules import wire_framing, wire_request
from conformance.rules.registry import Breach

rule = GEMINI_RULES.wire.rule


@rule("wire.candidates", unless=("wire.json", "wire.cut"))
def candidates(context: GeminiContext) -> Breach | None:
    decoded = context.decoded
    if context.reply.error is None and not decoded.answered:
        keys = compact(list(decoded.chunks[0].data if decoded.chunks else ()))
        return Breach("The response holds no candidate.", "a candidate, or a blockReason", f"the keys {keys}")
    return None


@rule("wire.failed-finish", subject="finish")
def failed_finish(context: GeminiContext) -> Breach | None:
    if context.reply.finish_reason in FAILURES:
        frame, reason = context.decoded.finishes[-1]
        return Breach(
            "The reply failed, and only its finish reason says so.", "STOP, or an error status", reason, frame
        )
    return None


@rule("wire.finish-value", subject="finish")
def finish_value(context: GeminiContext) -> Breach | None:
    if context.reply.finish_reason and context.reply.finish_reason not in context.decoded.FINISH_KINDS:
        frame, reason = context.decoded.finishes[-1]
        return Breach("The finish reason is not one of the format's.", "STOP, MAX_TOKENS and the like", reason, frame)
    return None


@rule("wire.finish-once", subject="finish")
def finish_once(context: GeminiContext) -> Breach | None:
    for before, after in pairwise(context.decoded.finishes):
        return Breach("The finish reason comes more than once.", before.reason, after.reason, after.frame)
    return None


@rule("wire.tool-id", replaces_shared=True)
def tool_id(context: GeminiContext) -> Breach | None:
    """A call need not have one."""
    ids = [call.id for call in context.reply.calls]
    for at, id in enumerate(ids):
        if id and id in ids[:at]:
            return Breach(
                "Two calls share an id.", "an id of its own", compact(id), context.decoded.fragments[at].frame
            )
    return None


@rule("wire.usage-sum", replaces_shared=True, unless=("wire.type",), subject="usage total")
def usage_sum(context: GeminiContext) -> Breach | None:
    usage = context.decoded.as_sent.usage
    if not usage or not context.succeeded or not {"input", "total"} <= usage.keys():
        return None
    last = context.decoded.usages[-1]
    summed = usage["input"] + usage.get("output", 0) + (integer(last.data.get(TOOL_PROMPT)) or 0)
    excuse = "Google's own counts do that in about one reply of a hundred."
    if usage["total"] != summed:
        summary = "The total is not the prompt, the candidates, the thoughts and the tools' prompts together."
        return Breach(summary, str(summed), str(usage["total"]), last.frame, excuse=excuse)
    if usage.get("cached", 0) > summed - usage.get("output", 0):
        summary = "A part exceeds the count that includes it."
        return Breach(summary, f"at most {usage['input']}", f"cached {usage['cached']}", last.frame)
    return None


@rule("wire.json-schema", replaces_shared=True, unless=("wire.json-mode",), excuses_model="this reply")
def json_schema(context: GeminiContext) -> Breach | None:
    """The service ignores the keywords that it cannot enforce, so this is a MUST only in a scenario."""
    if not (asked := mapping(mapping(context.asked.response_format).get("json_schema"))):
        return None
    strict = replace(context.asked, response_format={"json_schema": asked | {"strict": True}})
    breach = wire_request.json_schema(replace(context, prompt=strict))
    return replace(breach, excuse="Gemini enforces only some keywords.") if breach and not context.turn else breach


@rule("wire.content-type", replaces_shared=True, unless=("wire.json", "wire.stream-form"))
def content_type(context: GeminiContext) -> Breach | None:
    return None if context.decoded.is_list else wire_framing.content_type(context)


@rule("wire.sse-field", replaces_shared=True)
def sse_field(context: GeminiContext) -> Breach | None:
    """Bare JSON is how Gemini sends an error in a stream, and its SDKs read that."""
    decoded = context.decoded
    frames = [frame for frame in decoded.frames if frame.number != decoded.error_at]
    return wire_framing.sse_field(replace(context, decoded=replace(decoded, frames=frames)))
