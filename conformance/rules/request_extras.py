"""`request.*`: whether a vendor's opaque values go back, and what the scenario itself asks of a request."""

from collections.abc import Collection, Iterator
from typing import Any

from conformance.core.json_values import compact, includes
from conformance.core.prompt import HistoryMessage
from conformance.rules.contexts import RequestContext, once_per_context
from conformance.rules.evidence import Quoted
from conformance.rules.registry import REQUEST, Breach
from conformance.rules.tracing import Holder, Trace, traces_in

_JUDGED_ELSEWHERE = frozenset({"model", "stream", "stream_options", "tool_choice"})


def added_fields(context: RequestContext, expected: Collection[str]) -> list[str]:
    """The top-level fields beyond the `expected` ones, to be listed as not judged.

    An adapter's own settings add such fields too, and a request does not show whether its user chose them.
    """
    given = (key for key, value in context.request.json.items() if value not in (None, []))
    added = (key for key in given if key not in expected and key not in _JUDGED_ELSEWHERE)
    return [f"request.{key[:100]}" for key in added]


def _echo_level(trace: Trace, context: RequestContext) -> str:
    provider = context.provider
    if (facts := trace.facts(provider)) and facts.echo:
        return facts.echo
    if trace.extra.origin != "vendor content" or not trace.looks_opaque or provider.echo.level == "never":
        return "may"
    return "must" if provider.signatures.on_tool_call and ".tool_calls." in trace.path else "should"


@once_per_context
def _traces(context: RequestContext) -> list[tuple[Trace, HistoryMessage]]:
    """Each value of an earlier reply that no other rule compares, with the message that was sent for that reply."""
    replies = [(given.said, sent) for given, sent in context.pairs if given.said]
    return [(each, sent) for said, sent in replies if len(sent.calls) == len(said.calls) for each in traces_in(said)]


def _not_sent_back(context: RequestContext, level: str) -> Breach | None:
    for trace, sent in _traces(context):
        if _echo_level(trace, context) == level and not Holder(sent.raw).has(trace):
            if any(turn.edit for turn in context.scenario.turns):
                return None  # the value may have gone with what middleware took out
            refusal = facts.missing if (facts := trace.facts(context.provider)) else None
            summary = f"The value of `{trace.name}` was not sent back."
            return Breach(summary, Quoted({trace.path: trace.text}), "nothing", refusal=refusal)
    return None


@REQUEST.rule("request.signature", unless=("request.tool-calls",))
def required_value(context: RequestContext) -> Breach | None:
    return _not_sent_back(context, "must")


@REQUEST.rule("request.opaque-value")
def opaque_value(context: RequestContext) -> Breach | None:
    return _not_sent_back(context, "should")


@REQUEST.rule("request.holds")
def holds(context: RequestContext) -> Breach | None:
    for wanted in context.turn.request.holds:
        if not is_in(wanted, context.request.json):
            return Breach(
                "Something that the provider has to be sent is missing from the request.", compact(wanted), "nothing"
            )
    return None


@REQUEST.rule("request.lacks")
def lacks(context: RequestContext) -> Breach | None:
    for unwanted in context.turn.request.lacks:
        if is_in(unwanted, context.request.json):
            return Breach(
                "Text that had been removed, or must stay out, was sent to the provider.",
                "nothing",
                compact(unwanted),
            )
    return None


def is_in(wanted: str | dict[str, Any], body: Any) -> bool:
    """Whether some key or string of the body has that text, or some object those keys and values."""
    if isinstance(wanted, str):
        return any(isinstance(each, str) and wanted in each for each in _everything_in(body))
    return any(includes(each, wanted) for each in _everything_in(body))


def _everything_in(value: Any) -> Iterator[Any]:
    yield value
    for child in [*value, *value.values()] if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _everything_in(child)
