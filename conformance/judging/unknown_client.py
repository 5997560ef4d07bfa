"""Judges a request of a client that we do not drive, and so cannot know what its application asked for."""

from collections.abc import Sequence

from conformance.core.http import Request
from conformance.core.prompt import HistoryMessage, Prompt
from conformance.protocols.base import WireProtocol
from conformance.providers import Provider
from conformance.results.schema import Capability
from conformance.rules.contexts import RequestContext
from conformance.rules.registry import BrokenRule
from conformance.rules.request_echo import echoes
from conformance.suite import Scenario, Turn
from conformance.suite.tools import Tool

_NO_INTENT = Turn(user="")
_WITHOUT_TOOLS = Scenario(title="Unknown", turns=(_NO_INTENT,))
_WITH_TOOLS = _WITHOUT_TOOLS.model_copy(update={"tools": (Tool(name="any"),)})


def request_context(
    request: Request, prompt: Prompt, provider: Provider, history: Sequence[HistoryMessage]
) -> RequestContext:
    """`history` is what the client should have sent, as far as the earlier replies show."""
    scenario = _WITH_TOOLS if prompt.tools or any(message.calls for message in history) else _WITHOUT_TOOLS
    return RequestContext(request, prompt, provider, scenario, _NO_INTENT, history, prompt.thinking)


def broken_rules(protocol: WireProtocol, context: RequestContext, may_trim: bool) -> dict[str, BrokenRule]:
    """With `may_trim`, which messages to keep is the application's choice."""
    return protocol.rules.request.judge(
        context, lambda rule: not rule.needs_intent and not (may_trim and rule.subject == "history")
    )


def tested_by(context: RequestContext) -> set[Capability]:
    """Only what came back of a reply that was seen has been compared with anything."""
    known = [each for each in echoes(context) if each.given.said]
    has_rule = context.provider.echo.level not in (None, "may")
    came_back: dict[Capability, bool] = {
        "text": any(each.reply.text for each in known),
        "tools": any(each.reply.calls for each in known),
        "caching": context.earlier is not None,
        "echo": any(has_rule and each.due and each.reply.reasoning for each in known),
    }
    return {capability for capability, seen in came_back.items() if seen}
