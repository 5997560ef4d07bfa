"""`request.*`: whether the turns of the body have the shape and the order that Gemini requires."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from conformance.core.json_values import compact, mapping, mappings, string
from conformance.protocols.gemini.parse_request import parts_in, role_of
from conformance.protocols.gemini.parts import KINDS, SIGNATURE, WirePart, kind_of
from conformance.protocols.gemini.rules.book import GEMINI_RULES, body_of
from conformance.rules.contexts import RequestContext, once_per_context
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach
from conformance.rules.request_dialect import always_refused, if_refused

rule = GEMINI_RULES.request.rule
_DAMAGED_HISTORY = ("request.history", "request.tool-calls", "request.tool-results", "request.role")


class _Turn(NamedTuple):
    """Neighbouring turns of one role."""

    role: str
    calls: list[str]
    results: list[list[str]]
    """The tools' names, for each of those turns that has results."""


def _contents(context: RequestContext) -> list[dict[str, Any]]:
    return mappings(body_of(context).get("contents"))


def _parts(context: RequestContext) -> Iterator[tuple[str, WirePart]]:
    """Each with its place, as Gemini's errors name it."""
    for number, turn in enumerate(_contents(context)):
        yield from ((f"contents[{number}].parts[{at}]", part) for at, part in enumerate(parts_in(turn)))


@once_per_context
def _turns(context: RequestContext) -> list[_Turn]:
    def names(turn: dict[str, Any], kind: str) -> list[str]:
        return [string(mapping(part[kind]).get("name")) for part in parts_in(turn) if kind in part]

    runs = ((role, list(run)) for role, run in groupby(_contents(context), role_of))
    return [
        _Turn(
            role,
            [name for turn in run for name in names(turn, "functionCall")],
            [found for turn in run if (found := names(turn, "functionResponse"))],
        )
        for role, run in runs
    ]


@rule("request.role", replaces_shared=True, suppresses=("request.history",))
def role(context: RequestContext) -> Breach | None:
    for turn in _contents(context):
        if role_of(turn) not in ("user", "model") and not context.turn.invalid:
            summary = "A turn has a role that the format lacks."
            return if_refused(context, "invalid_blocks", summary, "user or model", compact(turn.get("role")))
    return None


@rule("request.content-parts")
def content_parts(context: RequestContext) -> Breach | None:
    if not _contents(context) and not context.turn.invalid:
        return always_refused("The request has no turns.", "at least one", "none", "contents")
    issued = [part.kind for given in context.history if given.said for part in given.said.other_parts]
    for place, part in _parts(context):
        if kind_of(part) not in (*KINDS, *issued) or not part.keys() & {*KINDS, *issued, SIGNATURE} or "type" in part:
            summary = "A turn has a part that the format lacks."
            return if_refused(
                context, "invalid_blocks", summary, "a part of Gemini's", f"{compact(list(part))} at {place}"
            )
    return None


@rule(
    "request.empty-message", replaces_shared=True, unless=("request.text", "request.tool-calls"), passes_on_refusal=True
)
def empty_message(context: RequestContext) -> Breach | None:
    for number, turn in enumerate(_contents(context)):
        if not turn.get("parts"):
            summary = "A turn went with no parts, which the provider refuses."
            return if_refused(context, "empty_assistant", summary, "a part, or no turn", f"none in contents[{number}]")
    return None


@rule("request.tool-arguments")
def tool_arguments(context: RequestContext) -> Breach | None:
    for place, part in _parts(context):
        for kind, key, what in (
            ("functionCall", "args", "A call's arguments"),
            ("functionResponse", "response", "A result"),
        ):
            if not isinstance(value := mapping(part.get(kind)).get(key, {}), dict):
                summary = f"{what} went as something other than an object."
                return always_refused(summary, "an object", Quoted(compact(value)), f"{place}.{kind}.{key}")
    return None


@rule("request.tool-pairing", unless=_DAMAGED_HISTORY, passes_on_refusal=True)
def tool_pairing(context: RequestContext) -> Breach | None:
    calls: list[str] = []
    for turn in _turns(context):
        results = [name for names in turn.results for name in names]
        if Counter(results) - Counter(calls) and (len(results) > len(calls) or "" in results):
            summary = "A tool result does not follow the call that it answers."
            return if_refused(context, "unpaired_calls", summary, f"{len(calls)} results, by name", compact(results))
        if len(results) < len(calls):
            summary = "A tool call is not followed by its result."
            return if_refused(context, "unpaired_calls", summary, f"results of {compact(calls)}", compact(results))
        calls = turn.calls
    return None


@rule("request.results-together", unless=("request.tool-pairing",))
def results_together(context: RequestContext) -> Breach | None:
    for turn in _turns(context):
        if len(turn.results) > 1:
            summary = "The results of a reply's calls went in several turns."
            return if_refused(context, "separated_results", summary, "one turn", f"{len(turn.results)} turns")
    return None


@rule("request.turn-order", unless=("request.history", "request.role"), passes_on_refusal=True)
def turn_order(context: RequestContext) -> Breach | None:
    turns = _turns(context)
    if turns and turns[0].calls and "cachedContent" not in body_of(context):
        return if_refused(context, "leading_call", "The history opens with a call.", "a user's turn first", "a call")
    if turns and turns[-1].role == "model":
        summary = "The history ends with the model's turn, which this model refuses."
        return if_refused(context, "prefill", summary, "a user's turn last", "the model's")
    return None
