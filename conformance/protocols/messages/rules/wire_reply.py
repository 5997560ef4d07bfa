"""`wire.*`: stop reasons, usage and the tools that the server runs."""

from itertools import pairwise

from conformance.core.json_values import compact, integer, mapping, string
from conformance.core.reply import TokenCounts
from conformance.protocols.messages.blocks import is_server_call, is_server_result
from conformance.protocols.messages.rules.book import MESSAGES_RULES, MessagesContext
from conformance.rules.contexts import ComparisonContext
from conformance.rules.registry import Breach


@MESSAGES_RULES.wire.rule("wire.message", unless=("wire.json", "wire.cut"))
def message(context: MessagesContext) -> Breach | None:
    decoded = context.decoded
    if context.reply.error is None and not decoded.answered:
        keys = list(decoded.chunks[0].data if decoded.chunks else ())
        return Breach("The response holds no message.", "a message with content", f"the keys {compact(keys)}")
    return None


@MESSAGES_RULES.wire.rule("wire.finish-value", subject="finish")
def finish_value(context: MessagesContext) -> Breach | None:
    known = context.decoded.FINISH_KINDS
    if context.reply.error is not None:
        return None
    for frame, reason in context.decoded.finishes:
        if reason not in known:
            return Breach("The finish reason is not one of the format's.", ", ".join(known), reason, frame)
    return None


@MESSAGES_RULES.wire.rule("wire.finish-once", subject="finish")
def finish_once(context: MessagesContext) -> Breach | None:
    """There may be several `message_delta` events, so a reason may be repeated."""
    for before, after in pairwise(context.decoded.finishes):
        if before.reason != after.reason:
            return Breach("The stop reason changes.", before.reason, after.reason, after.frame)
    return None


@MESSAGES_RULES.wire.rule("wire.finish-calls", unless=("wire.json", "wire.finish-once"), subject="finish")
def finish_calls(context: MessagesContext) -> Breach | None:
    """Unlike Chat Completions, Messages says `tool_use` for a forced call too."""
    if context.reply.calls and context.reply.finish_reason == "end_turn":
        frame = context.decoded.finishes[-1].frame
        return Breach("A reply with tool calls finishes with `end_turn`.", "tool_use", "end_turn", frame)
    return None


@MESSAGES_RULES.wire.rule("wire.usage-cumulative")
def usage_cumulative(context: MessagesContext) -> Breach | None:
    """Only the output is held to this, since a server may correct its first estimate of the input."""
    counts = [(each.frame, integer(each.data.get("output_tokens"))) for each in context.decoded.usages[1:]]
    for (_, before), (frame, after) in pairwise(counts):
        if before is not None and after is not None and after < before:
            return Breach("The output count falls within a stream.", f"at least {before}", str(after), frame)
    return None


@MESSAGES_RULES.wire.rule("wire.usage-cached")
def usage_cached(context: MessagesContext) -> Breach | None:
    """One reply shows the overlap only if it also has the counts of the Chat Completions server behind it."""
    sent, counts = mapping(context.decoded.message.get("usage")), context.reply.usage or {}
    prompt, uncached = integer(sent.get("prompt_tokens")), integer(sent.get("input_tokens"))
    cached = counts.get("cached") or integer(mapping(sent.get("prompt_tokens_details")).get("cached_tokens"))
    if cached and prompt and uncached == prompt:
        expected = f"input_tokens {prompt - cached} and cache_read_input_tokens {cached}"
        frame = context.decoded.usages[-1].frame
        return Breach("input_tokens includes the cached tokens.", expected, f"input_tokens {uncached}", frame)
    return None


@MESSAGES_RULES.compared.rule("wire.usage-cached", suppresses=("wire.forms-agree",))
def usage_cached_when_repeated(context: ComparisonContext) -> Breach | None:
    """A prompt that is sent again comes from the cache, so its `input_tokens` has to fall by as much."""
    counts = (each.reply.usage for each in context.responses if each.succeeded and not each.reply.other_parts)
    sent = sorted((_from_cache(each), each["input"] - _from_cache(each)) for each in counts if each)
    for (less, first), (more, again) in pairwise(sent):
        if less < more <= again == first:
            expected = f"input_tokens {again - more} beside {more} cached"
            return Breach("input_tokens includes the cached tokens.", expected, f"input_tokens {again}")
    return None


def _from_cache(counts: TokenCounts) -> int:
    return counts.get("cached", 0) + counts.get("cache_write", 0)


@MESSAGES_RULES.wire.rule("wire.server-tool", unless=("wire.json",))
def server_tool(context: MessagesContext) -> Breach | None:
    blocks = list(zip(context.decoded.message["content"], context.decoded.block_frames, strict=True))
    answered = {string(block.get("tool_use_id")) for block, _ in blocks if is_server_result(block)}
    # A turn that pauses, or that waits for the client's own tools, gives the result in the next reply.
    if context.reply.finish_reason != "end_turn" or context.reply.calls:
        return None
    for block, frame in blocks:
        if is_server_call(block) and string(block.get("id")) not in answered:
            return Breach("A tool that the server runs has no result.", "a result, or pause_turn", "end_turn", frame)
    return None
