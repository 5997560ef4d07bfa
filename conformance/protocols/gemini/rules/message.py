"""`message.*`: what the application is told of a failure that came with status 200."""

from conformance.protocols.gemini.response import GeminiResponse
from conformance.protocols.gemini.rules.book import GEMINI_RULES
from conformance.rules import message_content
from conformance.rules.contexts import MessageContext
from conformance.rules.registry import Breach
from conformance.rules.tracing import Holder


def _block_reason(context: MessageContext) -> str:
    decoded = context.expected.decoded
    return decoded.block_reason if isinstance(decoded, GeminiResponse) else ""


@GEMINI_RULES.message.rule(
    "message.failed-finish", reads="invalid_calls", subject="hidden failure", applies_to_gateway=False
)
def failed_finish(context: MessageContext) -> Breach | None:
    """Only for a client that makes a message of its own. One that hands over the response hides nothing."""
    got, decoded = context.got, context.expected.decoded
    if not decoded.reports_failure or context.expected.raises == "must" or got.raised or got.invalid_calls:
        return None
    frame, reason = decoded.finishes[-1]
    if not _block_reason(context):
        actual = "a runnable call" if got.calls else "a message with no error and no invalid call"
        return Breach("A reply that failed came back as an answer.", reason, actual, frame)
    if not (got.refusal or got.finish_reason or got.finish == "content_filter"):
        return Breach("A blocked prompt came back as an empty answer.", reason, "no exception or finish reason", frame)
    return None


@GEMINI_RULES.message.rule(
    "message.finish-reason",
    reads="finish_reason",
    subject="finish",
    replaces_shared=True,
    unless=("message.failed-finish",),
)
def finish_reason(context: MessageContext) -> Breach | None:
    """A blocked prompt has no finish reason, so its own reason may be anywhere."""
    got = context.got
    if not (blocked := _block_reason(context)):
        return message_content.finish_reason(context)
    if got.raised or got.finish or got.finish_reason or got.refusal or Holder(got.everything).has_name(blocked):
        return None
    return Breach("The reason why the prompt was blocked was lost.", blocked, "nothing")
