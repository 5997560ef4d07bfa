"""`wire.*`: whether a response's status is true, and whether its items hold what they should."""

from conformance.core.json_values import compact, mappings
from conformance.protocols.responses.items import CALL_TYPES, type_of
from conformance.protocols.responses.rules.book import RESPONSES_RULES, ResponsesContext
from conformance.rules import wire_framing
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach

_SHORT_CAP = 16
"""Under a cap of fewer tokens, a whole answer may well fill it exactly."""

rule = RESPONSES_RULES.wire.rule


@rule(
    "wire.cap-status",
    excuses_model="this reply",
    suppresses=("wire.empty-answer", "wire.tool-arguments-json"),
    subject="finish",
)
def cap_status(context: ResponsesContext) -> Breach | None:
    cap, used = context.asked.max_tokens, (context.reply.usage or {}).get("output", 0)
    # A tool that the server runs may add to the count, beyond the cap.
    if cap and used == cap and context.finished and not context.reply.other_parts and _looks_cut(context, cap):
        frame = context.decoded.done_at
        return Breach("A reply that hit the token cap is called completed.", "incomplete", "completed", frame)
    return None


def _looks_cut(context: ResponsesContext, cap: int) -> bool:
    reply, text = context.reply, context.reply.text.rstrip()
    if reply.calls:
        return reply.calls[-1].args is None
    bound_to_hit_it = context.turn is not None and context.turn.expect.finish_reason == "length"
    return bound_to_hit_it or not (text or reply.refusal) or (cap >= _SHORT_CAP and text[-1:].isalnum())


@rule("wire.status", suppresses=("wire.tool-arguments-json",), subject="finish")
def status(context: ResponsesContext) -> Breach | None:
    decoded, sent = context.decoded, context.decoded.envelope.get("status")
    if decoded.done_at and sent and f"response.{sent}" != (event := decoded.events[-1].type):
        return Breach("The terminal event and its status disagree.", event, compact(sent), decoded.done_at)
    for item, _ in decoded.output if context.reply.finish_reason == "completed" else ():
        if type_of(item) in ("message", *CALL_TYPES) and item.get("status") == "incomplete":
            return Breach("A completed response has an incomplete item.", "incomplete", "completed", decoded.done_at)
    if context.reply.finish != "length":
        return None
    for item, _ in decoded.output[-1:]:
        is_cut = type_of(item) == "function_call" and context.reply.calls[-1].args is None
        if is_cut and item.get("status") == "completed":
            summary = "A call that the token cap cut is marked completed."
            return Breach(summary, "incomplete", "completed", decoded.done_at)
    return None


@rule("wire.value")
def reasoning_shape(context: ResponsesContext) -> Breach | None:
    """Of the final item, which in a stream is in the terminal event. Typed clients refuse any other shape."""
    frame = context.decoded.done_at
    for item in (each.final for each in context.decoded.output if type_of(each.final) == "reasoning"):
        for kind in (part.get("type") for part in mappings(item.get("content"))):
            if kind != "reasoning_text":
                return Breach("A reasoning item has a part of another type.", "reasoning_text", compact(kind), frame)
        if context.succeeded and not isinstance(item.get("summary"), list):
            return Breach("A reasoning item has no `summary`.", "a list, which may be empty", "none", frame)
    return None


@rule("wire.tool-arguments-string")
def tool_arguments_string(context: ResponsesContext) -> Breach | None:
    if not context.succeeded:
        return None
    for item, streamed in context.decoded.output:
        if type_of(item) == "function_call" and not isinstance(arguments := item.get("arguments"), str):
            frame = streamed.events[-1].frame if streamed else None
            return Breach("A call's arguments are not a string.", "JSON text", Quoted(arguments), frame)
    return None


@rule("wire.reasoning-item")
def reasoning_item(context: ResponsesContext) -> Breach | None:
    if "reasoning" in context.reply.channels:
        actual = "a string in `reasoning`, which is for settings"
        return Breach("Reasoning is outside the output.", "a reasoning item", actual, context.decoded.done_at)
    return None


@rule("wire.usage-missing", unless=("wire.json",), replaces_shared=True)
def usage_missing(context: ResponsesContext) -> Breach | None:
    """A response that runs in the background has no counts yet."""
    return None if context.reply.finish == "paused" else wire_framing.usage_missing(context)
