"""`message.*`: what the application is told of a failure."""

from conformance.core.json_values import mapping
from conformance.protocols.messages.rules.book import MESSAGES_RULES
from conformance.rules.contexts import MessageContext
from conformance.rules.registry import Breach


@MESSAGES_RULES.message.rule("message.retryable")
def retryable(context: MessageContext) -> Breach | None:
    if context.got.retryable is not False:
        return None
    for chunk in context.expected.decoded.chunks:
        if mapping(chunk.data.get("error")).get("type") == "overloaded_error":
            actual = f"{context.got.raised}, which says not to retry"
            return Breach("An overload was called permanent.", "overloaded_error", actual, chunk.frame)
    return None
