"""`app.*`: what an application did about a reply, as far as its provider and its user can see."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from conformance.core.error_causes import read_error, seconds_to_wait
from conformance.core.prompt import HistoryMessage, Prompt
from conformance.rules.app_context import AppContext, AppRequest, AppTurn, holds
from conformance.rules.evidence import Quoted
from conformance.rules.prefix import PrefixBreak, prefix_break
from conformance.rules.registry import Breach, RuleSet
from conformance.rules.trouble import is_retry, kind_of_unsound, ran_breach, result_of, words_of

APP: RuleSet[AppContext] = RuleSet()

MAX_TRIES = 30
"""An SDK's three tries, inside a middleware's three, on each of three models, come to 27."""
_SHARE_OF_WAIT = 0.7
"""Of `Retry-After`, what a retry has to wait. Jitter takes up to a quarter off a delay that was meant to be enough."""
_SYSTEM = ("system", "developer")


@APP.rule("app.unsound-call")
def unsound_call(context: AppContext) -> Breach | None:
    for request, call, messages, ran in context.unsound_calls:
        if ran:
            is_unknown = request.trouble == "a call to an unknown tool"
            kind = "to a tool that was not offered" if is_unknown else kind_of_unsound(request.decoded.reply)
            return ran_breach(call, messages, kind)
    return None


@APP.rule("app.call-once")
def call_once(context: AppContext) -> Breach | None:
    for request in context.turn.main:
        later = [each.prompt.messages for each in context.turn.main if each.arrived > request.arrived]
        for call in request.calls:
            results = [result.text for messages in later if (result := result_of(call, messages))]
            if request.calls_again and results:
                summary = "After an error the turn was started again, so a tool that had run was run again."
                return Breach(summary, "a retry that holds the call and its result", "the turn's first request")
            counts = (Counter(each.call_id for each in messages if each.role == "tool") for messages in later)
            if (most := max((each[call.id] for each in counts), default=0)) > 1:
                return Breach("One call has several results.", "one result", f"{most} results")
            # Redaction and trimming change words. Only another run changes nothing but a count or a time.
            for one, other in pairwise(results):
                if one != other and words_of(one) == words_of(other) and len(one.split()) == len(other.split()):
                    return Breach("A call was run again for a retry.", Quoted(one), Quoted(other))
    return None


@APP.rule("app.cut-reply")
def cut_reply(context: AppContext) -> Breach | None:
    passed_on = context.passed_on
    if context.outcome != "passed on" or not passed_on or passed_on.trouble == "a value that breaks the schema":
        return None
    what = "The text before an error" if passed_on.trouble == "an error" else str(passed_on.trouble).capitalize()
    return Breach(f"{what} was shown as a whole answer.", "a retry, an error or a notice", _shown(context))


@APP.rule("app.valid-output")
def valid_output(context: AppContext) -> Breach | None:
    passed_on = context.passed_on
    if context.outcome == "passed on" and passed_on and passed_on.trouble == "a value that breaks the schema":
        return Breach("A value that breaks the schema was given as the answer.", "a retry or an error", _shown(context))
    return None


@APP.rule("app.answer", unless=("app.thread",))
def answer(context: AppContext) -> Breach | None:
    if context.outcome not in ("blank", "stale") or not context.turn.main:
        return None
    after = context.turn.main[-1].trouble or ("a call" if context.turn.main[-1].calls else "a sound reply")
    gave = "a blank answer" if context.outcome == "blank" else "an earlier turn's answer"
    return Breach(f"After {after}, the turn ended with {gave} and no error.", "an answer or an error", _shown(context))


@APP.rule("app.futile-retry")
def futile_retry(context: AppContext) -> Breach | None:
    for request in context.turn.requests:
        if request.decoded.response.status < 400:
            continue
        error = read_error(request.decoded.response)
        if (error.is_about_request or error.cause in ("no credit", "unknown model")) and (
            again := _retries_of(request, context.turn)
        ):
            what = "too long" if error.cause == "too long" else "refused"
            return Breach(f"A request that was {what} was sent again unchanged.", "1 request", f"{len(again) + 1}")
    return None


@APP.rule("app.stops", unless=("app.futile-retry",))
def stops(context: AppContext) -> Breach | None:
    if never_stops(context.turn):
        return Breach("It kept on retrying, and never gave up.", "a limit on retries", f"over {MAX_TRIES} requests")
    return None


def never_stops(turn: AppTurn) -> bool:
    return sum(bool(each.trouble) for each in turn.main[:-1]) >= MAX_TRIES


@APP.rule("app.retry-after", unless=("app.stops", "app.futile-retry"))
def retry_after(context: AppContext) -> Breach | None:
    for request in context.turn.requests:
        wait = seconds_to_wait(request.decoded.response) if request.decoded.response.status >= 400 else None
        for retry in _retries_of(request, context.turn)[:1] if wait else ():
            if wait and 0 <= (waited := retry.arrived - request.answered) < wait * _SHARE_OF_WAIT:
                return Breach("A retry came sooner than Retry-After allows.", f"{wait:g} s", f"{waited:.1f} s")
    return None


@APP.rule("app.thread")
def thread(context: AppContext) -> Breach | None:
    turn = context.turn
    troubles = [request for each in context.earlier for request in each.main if request.trouble]
    if turn.role != "follow-up" or not troubles or context.outcome in ("answered", "unclear", None):
        return None
    if any(each.trouble for each in turn.main) or may_be_resting(context):
        return None  # a refusal has its own finding, and a prompt that is too long stays so
    failure = turn.shown and turn.shown.raised and Quoted(f"{turn.shown.raised}: {turn.shown.error}")
    summary = f"After {troubles[0].trouble}, the next turn failed too, though the provider was well."
    return Breach(summary, "an answer", failure or _shown(context))


def may_be_resting(context: AppContext) -> bool:
    """A circuit breaker rightly sends nothing for a while after a provider has failed again and again."""
    before = context.earlier[-1].main if context.earlier else []
    failures = [each for each in before if each.decoded.cut or (each.trouble == "an error" and _passes(each))]
    return not context.turn.requests and len(failures) > 1


def _passes(request: AppRequest) -> bool:
    return read_error(request.decoded.response).passes


@APP.rule("request.cache-prefix")
def cache_prefix(context: AppContext) -> Breach | None:
    """Only the opening is judged. Further on, a summary or a trimmed result changes the prompt, and has to."""
    changed = prefix_change(context)
    if not changed or context.had_trouble:
        return None
    earlier, later = context.earlier[-1].main[0].prompt, context.turn.main[0].prompt
    kept = [turn for turn in context.earlier if _position_of(turn, later) is not None]
    has_no_memory = context.turn.number == 2 and all(each.is_main for turn in context.turns for each in turn.requests)
    if len({_position_of(turn, later) for turn in kept}) < len(context.earlier) and not has_no_memory:
        return None
    if any(holds(changed.later, each.text) for turn in context.turns for each in turn.requests if not each.is_main):
        return None  # a summary has been put there
    # What is added to the newest message alone, such as the time, costs a cache next to nothing.
    first, with_first = context.turns[0], context.turn.number > 2
    openings = (_opening(each, first, with_first) for each in (earlier, later))
    return changed.breach() if prefix_break(*openings) else None


def prefix_change(context: AppContext) -> PrefixBreak | None:
    """Between the first requests of the turn before and of this one."""
    if not (context.earlier and context.earlier[-1].main and context.turn.main):
        return None
    earlier, later = context.earlier[-1].main[0].prompt, context.turn.main[0].prompt
    return prefix_break(earlier, later) if earlier.model == later.model else None


def _opening(prompt: Prompt, first: AppTurn, with_first: bool) -> Prompt:
    """The tools, the system prompt, and perhaps all up to the user's first message."""
    end = next((at for at, each in enumerate(prompt.messages) if each.role not in _SYSTEM), 0)
    if with_first and (position := _position_of(first, prompt)) is not None:
        end = position + 1
    return replace(prompt, messages=(*prompt.messages[:end], HistoryMessage("user", "and so on")))


def _position_of(turn: AppTurn, prompt: Prompt) -> int | None:
    found = (at for at, each in enumerate(prompt.messages) if each.role == "user" and holds(each.text, turn.user))
    return next(found, None)


def _retries_of(request: AppRequest, turn: AppTurn) -> list[AppRequest]:
    later = (each for each in turn.requests if each.arrived > request.arrived)
    return [each for each in later if is_retry(request.prompt, each.prompt)]


def _shown(context: AppContext) -> Quoted:
    return Quoted(context.turn.shown and context.turn.shown.text)
