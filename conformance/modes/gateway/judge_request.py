"""Judges the request that a gateway forwarded, against the one that its client sent."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from conformance.core.prompt import HistoryMessage, Prompt
from conformance.core.reply import OtherPart
from conformance.modes.gateway.gateway_turn import GatewayTurn
from conformance.modes.gateway.request_rules import REQUEST_RULES
from conformance.modes.gateway.translation import parameters
from conformance.rules import catalogue
from conformance.rules.contexts import RequestContext
from conformance.rules.registry import BrokenRule
from conformance.sources.base import TurnRequest
from conformance.suite.schema import RequestCheck, Scenario, Turn

_READ_AS_PROMPT = {"max_completion_tokens", "instructions"}
"""Parameters that have another spelling. The rules on the token cap and the history take either."""
_COVERS = {"request.cache-marks": ("`cache_control`",), "request.tools": ("`strict`", "a tool's schema")}
"""By shared rule, the words of the gateway's own findings that it reports too."""


def judge_request(seen: GatewayTurn) -> list[BrokenRule]:
    """A rule that the faithful request breaks in the same way is no fault of the gateway."""
    if seen.step.turn.invalid:
        return []  # a gateway may refuse it, repair it or pass it on
    inevitable = {
        (id, each.breach.summary)
        for id, each in _shared(seen, seen.expected_request).items()
        if not (seen.renamed_reasoning and _about_echo(each))
    }
    shared = [each for id, each in _shared(seen, seen.forwarded).items() if (id, each.breach.summary) not in inevitable]
    return _one_for_each_cause(shared, list(REQUEST_RULES.judge(seen).values()))


def _one_for_each_cause(shared: list[BrokenRule], own: list[BrokenRule]) -> list[BrokenRule]:
    """Both families see a lost echo. The shared rule's finding is kept if it fails too, since it names the field."""
    failed = [each for each in shared if catalogue()[each.rule.id].level == "must"]
    if any(each.rule.subject == "echo text" for each in failed):  # changed text says nothing of its signature
        own = [each for each in own if each.rule.subject != "echo text"]
    covered = [words for each in failed for words in _COVERS.get(each.rule.id, ())]
    own = [each for each in own if not any(words in each.breach.summary for words in covered)]
    others = [each for each in failed if each.rule.subject != "echo text"]
    if any(each.rule.subject == "history" or _about_echo(each) for each in others):
        own = [each for each in own if not _about_echo(each)]
    if any(map(_about_echo, own)):
        shared = [each for each in shared if catalogue()[each.rule.id].level == "must" or not _about_echo(each)]
    return [*shared, *own]


def _about_echo(broken: BrokenRule) -> bool:
    return catalogue()[broken.rule.id].capability == "echo"


def _shared(seen: GatewayTurn, forwarded: TurnRequest) -> dict[str, BrokenRule]:
    context = RequestContext(
        forwarded.request,
        forwarded.prompt,
        forwarded.provider,
        _scenario_as_allowed(seen, forwarded),
        _turn_as_sent(seen),
        _history_as_allowed(seen, forwarded.prompt),
        thinking=None if seen.pair.translates else seen.asked.thinking,
        earlier=_forwarded_before(seen) if forwarded is seen.forwarded else None,
    )
    return seen.pair.upstream.rules.request.judge(context, seen.pair.is_held_to)


def _forwarded_before(seen: GatewayTurn) -> Prompt | None:
    earlier = seen.earlier_exchanges
    if not earlier or earlier[-1].request is None or seen.step.turn.system:
        return None
    return seen.pair.upstream.parse_request(earlier[-1].request, seen.forwarded.provider, earlier[:-1])


def _scenario_as_allowed(seen: GatewayTurn, forwarded: TurnRequest) -> Scenario:
    scenario = forwarded.scenario
    if not (scenario.cache_marks and _leaves_marks_behind(seen, forwarded.prompt)):
        return scenario
    return scenario.model_copy(update={"tools": [tool.model_copy(update={"cache": None}) for tool in scenario.tools]})


def _leaves_marks_behind(seen: GatewayTurn, forwarded: Prompt) -> bool:
    """A translation need not carry cache marks. One that does has to carry them whole."""
    return seen.pair.translates and not (forwarded.cache_marks and seen.pair.upstream.cache_marks)


def _turn_as_sent(seen: GatewayTurn) -> Turn:
    """The turn with the options that the client's request really holds."""
    asked, turn, client = seen.asked, seen.step.turn, seen.pair.client
    cap, least = asked.max_tokens, seen.pair.upstream.lowest_cap
    if cap and 0 < cap < least == seen.forwarded.prompt.max_tokens:
        cap = least
    options = {"stop": asked.stop, "max_tokens": cap, "response_format": asked.response_format}
    if seen.pair.translates:
        return turn.model_copy(update={**options, "params": {}, "request": RequestCheck()})
    judged_apart = {each.path(client) for each in parameters().values()} | _READ_AS_PROMPT
    params = {name: value for name, value in turn.params.items() if name not in judged_apart}
    return turn.model_copy(update={**options, "params": params})


def _history_as_allowed(seen: GatewayTurn, forwarded: Prompt) -> list[HistoryMessage]:
    """The client's history, with the changes that the gateway made and is free to make."""
    new_ids = renamed_ids(
        *([call.id for each in side for call in each.calls] for side in (seen.history, forwarded.messages))
    )
    history = [_with_ids(message, new_ids) for message in seen.history]
    if _leaves_marks_behind(seen, forwarded):
        history = [replace(message, cache_marks=()) for message in history]
    if len(history) > len(forwarded.messages):  # many providers refuse an empty reply, so dropping one is a repair
        history = [each for each in history if each.role != "assistant" or each.text or each.calls or each.reasoning]
    if len(history) != len(forwarded.messages):
        return history
    return [
        replace(given, text=sent.text) if given.text in sent.text and _may_gain_words(given, seen) else given
        for given, sent in zip(history, forwarded.messages, strict=True)
    ]


def _may_gain_words(message: HistoryMessage, seen: GatewayTurn) -> bool:
    """With no place for an error mark or a server's own tool, a gateway does well to put it in words."""
    has_own_parts = any(isinstance(part, OtherPart) for part in message.parts)
    return (message.failed and seen.pair.loses("tool-error")) or (has_own_parts and seen.pair.translates)


def renamed_ids(old: Iterable[str | None], new: Iterable[str | None]) -> dict[str | None, str | None]:
    """Each call's new id by its old one, if the calls are still told apart and none took another's id."""
    old, new = list(old), list(new)
    if (
        len(old) != len(new)
        or not all(new)
        or not len(set(old)) == len(set(new)) == len(set(zip(old, new, strict=True)))
    ):
        return {}
    changed = {was: now for was, now in zip(old, new, strict=True) if was != now}
    return {} if changed.keys() & changed.values() else changed


def _with_ids(message: HistoryMessage, ids: Mapping[str | None, str | None]) -> HistoryMessage:
    calls = tuple(replace(call, id=ids.get(call.id, call.id)) for call in message.calls)
    said = message.said
    if said and len(said.calls) == len(calls):
        said = said.with_calls(replace(call, id=sent.id) for call, sent in zip(said.calls, calls, strict=True))
    return replace(
        message, calls=calls, said=said, call_id=message.call_id and ids.get(message.call_id, message.call_id)
    )
