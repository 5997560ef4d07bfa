"""`wire.*`: the fields that text, reasoning and the finish reason arrive in."""

from conformance.protocols.chat.dialect import reasoning_channels
from conformance.protocols.chat.rules.book import CHAT_RULES, ChatContext
from conformance.protocols.chat.specification import FINISH_REASONS
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach


@CHAT_RULES.wire.rule("wire.content-string")
def content_string(context: ChatContext) -> Breach | None:
    for chunk in context.decoded.chunks:
        if not isinstance(content := chunk.delta.get("content"), str | None):
            return Breach("The content is not a string.", "a string or null", Quoted(content), chunk.frame)
    return None


@CHAT_RULES.wire.rule("wire.reasoning-string")
def reasoning_string(context: ChatContext) -> Breach | None:
    for chunk in context.decoded.chunks:
        for field in ("reasoning_content", "reasoning"):
            if not isinstance(value := chunk.delta.get(field), str | None):
                return Breach("The reasoning is not a string.", "a string or null", Quoted(value), chunk.frame)
    return None


@CHAT_RULES.wire.rule("wire.reasoning-field")
def reasoning_field(context: ChatContext) -> Breach | None:
    known, sent = reasoning_channels(context.provider), context.decoded.as_sent
    if context.provider.reasoning.field and known and sent.reasoning and not set(known) & set(context.reply.channels):
        summary = "Reasoning arrived in another field than the provider's file says."
        frame = next((chunk.frame for chunk in context.decoded.chunks if chunk.reasoning), None)
        return Breach(summary, known[0], sent.channels[0], frame)
    return None


@CHAT_RULES.wire.rule("wire.finish-once", subject="finish")
def finish_once(context: ChatContext) -> Breach | None:
    finishes = context.decoded.finishes
    if len(finishes) > 1 and context.succeeded:
        actual = ", ".join(reason for _, reason in finishes[:4]) + (", ..." if len(finishes) > 4 else "")
        return Breach("The finish reason is sent more than once.", "one finish reason", actual, finishes[1].frame)
    if not finishes:
        return None
    for chunk in context.decoded.chunks:
        more = chunk.text or chunk.delta.get("tool_calls") or chunk.reasoning
        if more and (chunk.frame or 0) > (finishes[0].frame or 0):
            return Breach("The reply goes on after its finish reason.", "nothing more", "more content", chunk.frame)
    return None


@CHAT_RULES.wire.rule("wire.finish-value", subject="finish")
def finish_value(context: ChatContext) -> Breach | None:
    if context.reply.error is not None:
        return None
    for frame, reason in context.decoded.finishes:
        if reason not in FINISH_REASONS:
            return Breach("The finish reason is not one of the format's.", ", ".join(FINISH_REASONS), reason, frame)
    return None
