"""Where the checks on Gemini's own JSON register."""

from typing import Any

from conformance.protocols.gemini.parse_request import GeminiPrompt
from conformance.protocols.gemini.response import GeminiResponse
from conformance.protocols.gemini.spelling import respelled
from conformance.rules import SHARED_RULES
from conformance.rules.contexts import RequestContext, ResponseContext
from conformance.rules.registry import RuleBook

GEMINI_RULES = RuleBook[GeminiResponse](SHARED_RULES)
GeminiContext = ResponseContext[GeminiResponse]


def body_of(context: RequestContext) -> dict[str, Any]:
    """The request's body, in one spelling."""
    return context.prompt.body if isinstance(context.prompt, GeminiPrompt) else dict(respelled(context.request.json))
