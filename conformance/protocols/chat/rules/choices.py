"""`wire.*`: whether a reply has the choices and log probabilities that were asked for."""

from typing import Any

from conformance.core.json_values import compact, integer, mapping, mappings
from conformance.protocols.chat.rules.book import CHAT_RULES, ChatContext
from conformance.rules.registry import Breach


@CHAT_RULES.wire.rule("wire.choice-count", unless=("wire.choices",))
def choice_count(context: ChatContext) -> Breach | None:
    wanted, decoded = context.asked.candidates, context.decoded
    if not context.succeeded or context.prompt is None or wanted < 1:
        return None
    choices = [choice for chunk in decoded.chunks for choice in mappings(chunk.data.get("choices"))]
    sent = len({integer(choice.get("index")) or 0 for choice in choices}) if decoded.streamed else len(choices)
    if sent != wanted:
        summary = "`n` was ignored." if sent < wanted else "The reply has more choices than were asked for."
        return Breach(summary, f"{wanted} choice(s)", str(sent))
    indexes = sorted({integer(choice.get("index")) or 0 for choice in choices})
    if wanted > 1 and indexes != list(range(wanted)):
        return Breach("The choices are not numbered from 0.", f"the indexes 0 to {wanted - 1}", compact(indexes))
    return None


@CHAT_RULES.wire.rule("wire.logprobs", unless=("wire.type",))
def logprobs(context: ChatContext) -> Breach | None:
    params = context.asked.params
    if params.get("logprobs") is not True or not context.succeeded or not context.reply.text:
        return None
    tokens = [
        (chunk.frame, token)
        for chunk in context.decoded.chunks
        for token in mappings(mapping(mapping(chunk.choice).get("logprobs")).get("content"))
    ]
    if not tokens:
        return Breach("Log probabilities were asked for, and none came.", "logprobs.content", "none")
    # A token that holds a part of a character may have only `bytes`. Half is a wide margin for other spellings.
    covered, length = sum(_size(token) for _, token in tokens), len(context.reply.text)
    if 2 * covered < length:
        return Breach("Log probabilities cover only a part of the text.", f"{length} characters", str(covered))
    wanted = integer(params.get("top_logprobs")) or 0
    # The specification allows fewer alternatives than were asked for "in rare cases", so only none at all count.
    if wanted and not any(token.get("top_logprobs") for _, token in tokens):
        summary = "`top_logprobs` was ignored."
        return Breach(summary, f"{wanted} for each token", compact(tokens[0][1].get("top_logprobs")), tokens[0][0])
    return None


def _size(token: dict[str, Any]) -> int:
    return max(len(value) if isinstance(value := token.get(key), str | list) else 1 for key in ("token", "bytes"))
