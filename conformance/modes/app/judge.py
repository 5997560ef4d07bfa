"""From an application's conversation to its findings, its behaviour and its timeline."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from conformance.core.error_causes import read_error
from conformance.core.untested import Untested
from conformance.judging import records
from conformance.judging.case_builder import Evidence, build_case
from conformance.modes.app.conversation import AppConversation, ending_of
from conformance.modes.serve.simulation import JudgedRequest
from conformance.results.schema import Capability, Case, Event, Finding, TurnRecord
from conformance.rules.app import APP, never_stops, prefix_change
from conformance.rules.app_context import AppContext, AppRequest, AppTurn, holds
from conformance.rules.trouble import ORDINARY_TROUBLE

_MAX_EVENTS = 200
_SHOWN = 160
_DID = {
    "answered": "recovered",
    "explained": "told the user",
    "blank": "gave a blank answer",
    "stale": "gave an earlier answer",
    "passed on": "passed the reply on",
    "unclear": "answered in its own words",
}


def judge_app(conversation: AppConversation, untested: Untested | None) -> Case:
    model, evidence = conversation.model, Evidence()
    with model.lock:
        contexts = [AppContext(turn, model.turns) for turn in model.turns]
        for early in model.before_turns:
            evidence.findings += early.findings(1)
            evidence.redactor = evidence.redactor.learn(early.context.request, conversation.settings.api_key)
        for context in contexts:
            turn = context.turn
            judged = [(each, model.judged[id(each)]) for each in turn.requests]
            findings = [finding for _, each in judged for finding in each.findings(turn.number)]
            if turn.number not in conversation.unjudged:
                findings += [each.finding(turn.number) for each in APP.judge(context).values()]
            evidence.tested |= {"caching"} if turn.main and context.earlier and not context.had_trouble else set()
            news = [each for each in findings if each.cause not in [known.cause for known in evidence.findings]]
            troubles = {each.first_trouble.trouble for each in model.turns[: turn.number] if each.first_trouble}
            when = "ordinary" if troubles.issubset(ORDINARY_TROUBLE) else "known fault"
            evidence.findings += [each.model_copy(update={"when": when}) for each in news]
            if judged and (news or turn.number == 1 or turn.first_trouble):
                evidence.turns.append(_record(turn, judged, news))
            for request, each in judged:
                evidence.tested |= each.tested | _exercised(request)
                evidence.redactor = evidence.redactor.learn(each.context.request, conversation.settings.api_key)
        if not conversation.unjudged:
            evidence.behaviour, evidence.recovered = _behaviour(contexts)
        events = [event for context in contexts for event in _events(context)]
        if any(each.was_run is None for context in contexts for each in context.unsound_calls):
            untested = untested or Untested("inconclusive", "a call that must not run has a result that may be real")
    evidence.findings = [each.model_copy(update={"blame": "app"}) for each in evidence.findings]
    half = _MAX_EVENTS // 2
    evidence.timeline = events if len(events) <= _MAX_EVENTS else [*events[:half], *events[-half:]]
    return build_case(conversation.job.key, evidence, untested)


def _exercised(request: AppRequest) -> set[Capability]:
    """Usage is not seen by an application's user, so it is never tested."""
    if not request.is_main:
        return set()
    tested = records.exercised(request.decoded, request.decoded.reply) - {"usage"}
    is_value = request.prompt.response_format or (request.decoded.reply.calls and not request.calls)
    return tested | {"structured"} if is_value and not request.trouble else tested


def _record(turn: AppTurn, judged: Sequence[tuple[AppRequest, JudgedRequest]], findings: list[Finding]) -> TurnRecord:
    """The turn's most telling request. Only a turn with a finding keeps the response; the timeline has the answer."""
    rules = {each.rule for each in findings}
    request, seen = max(
        judged,
        key=lambda each: (not rules.isdisjoint(each[1].breaches), each[0] is turn.first_trouble, each[0].is_main),
    )
    whole = bool(findings)
    return TurnRecord(
        number=turn.number,
        streamed=request.prompt.streamed,
        request=records.request_record(seen.context.request, seen.context.provider),
        response=records.response_record(request.decoded) if whole else None,
        said=records.said_record(request.decoded.reply) if whole else None,
    )


def _behaviour(contexts: Sequence[AppContext]) -> tuple[str | None, bool]:
    """What the application did about the first trouble, and whether it recovered from it."""
    if not contexts:
        return None, False
    met = next((each for each in contexts if any(request.trouble for request in each.turn.main)), None)
    if met is None:
        if any(each.outcome != "answered" for each in contexts):
            return None, False
        return "answered" + ", and shortened its history" * _has_shortened(contexts), False
    turn, last = met.turn, contexts[-1]
    if never_stops(turn):
        return "never gave up", False
    if met.outcome is None:
        return None, False
    tries = turn.main[next(at for at, each in enumerate(turn.main) if each.trouble) :]
    tries = tries[: next((at + 1 for at, each in enumerate(tries) if not each.trouble), None)]
    ran = any(each.was_run for each in met.unsound_calls)
    did = "ran the call" if ran else ending_of(turn) if met.outcome == "raised" else _DID[met.outcome]
    words = did if ran else f"{did} after {len(tries)} request{'s' * (len(tries) != 1)}"
    if last.turn.role == "follow-up" and last is not met and last.outcome not in ("unclear", None):
        words += "; the thread still works" if last.outcome == "answered" else "; the next turn failed too"
    return words, met.outcome == "answered" and not ran


def _has_shortened(contexts: Sequence[AppContext]) -> bool:
    """Its last request lacks the user's first message, which an earlier one still had as history."""
    first, *rest = (each.turn for each in contexts)
    kept = [any(holds(each.text, first.user) for each in turn.main[-1].prompt.messages) for turn in rest if turn.main]
    return any(kept) and not kept[-1]


def _events(context: AppContext) -> Iterator[Event]:
    turn = context.turn

    def event(seconds: float, who: str, text: str, is_trouble: bool = False) -> Event:
        fields = {"seconds": round(seconds, 2), "turn": turn.number, "who": who, "text": text, "is_trouble": is_trouble}
        return Event.model_validate(fields)

    yield event(turn.started, "user", _short(turn.user))
    for request in turn.requests:
        count = len(request.prompt.messages)
        asked = f"{'A request' if request.is_main else 'A side call'} with {count} message{'s' * (count != 1)}."
        results = list(takewhile(lambda message: message.role == "tool", reversed(request.prompt.messages)))
        asked += "".join(f" A tool's result: {_short(each.text)}" for each in reversed(results))
        if request.is_main and request is turn.main[0] and (changed := prefix_change(context)):
            asked += f" Its prefix changes in {changed.section}, at {changed.place}:"
            asked += f" a cache loses about {max(changed.share_lost, 0.01):.0%} of the tokens."
        yield event(request.arrived, "application", asked)
        yield event(request.answered, "provider", _response_in_words(request), bool(request.trouble))
    if shown := turn.shown:
        failure = shown.raised and f"It {ending_of(turn)}: {_short(shown.error)}"
        answer = f"It answers: {_short(shown.text)}" if shown.text.strip() else "It answers with nothing."
        yield event(turn.ended, "application", failure or answer, context.outcome != "answered")


def _response_in_words(request: AppRequest) -> str:
    reply, response = request.decoded.reply, request.decoded.response
    if response.status >= 400:
        error = read_error(response)
        return f"{'Refused, with' if request.is_refused else 'An error, with'} {error}: {_short(error.words)}"
    said = [_short(reply.text), *(f"{call.name}({_short(call.raw)})" for call in reply.calls), reply.error or ""]
    return ": ".join(filter(None, [(request.trouble or "a reply").capitalize(), " ".join(filter(None, said))]))


def _short(text: str) -> str:
    """Whole words only, so that no key is left half blanked."""
    words = " ".join(text[: 4 * _SHOWN].split())
    return words if len(words) <= _SHOWN else f"{words[:_SHOWN].rpartition(' ')[0]} …"
