"""Judges the client that made a recorded request: against the protocol, the provider's file and earlier replies."""

import re
from collections.abc import Sequence
from dataclasses import replace

from conformance.core.app_message import AppMessage
from conformance.core.error_causes import ErrorReading
from conformance.core.http import Request
from conformance.core.prompt import HistoryMessage
from conformance.core.reply import Reply
from conformance.core.untested import Untested
from conformance.judging import records
from conformance.judging.case_builder import Evidence, build_case
from conformance.judging.case_key import CaseKey
from conformance.judging.earlier_replies import as_held
from conformance.judging.seen_exchange import SeenExchange
from conformance.judging.unknown_client import broken_rules, request_context, tested_by
from conformance.providers import Provider
from conformance.results.schema import Case, Finding, TurnRecord
from conformance.rules import catalogue
from conformance.rules.contexts import DeliveryContext, RefusedRequest, RequestContext
from conformance.rules.registry import BrokenRule
from conformance.rules.trouble import trouble_in, unseen, unsound_call_run

_UNSEEN = "(not in the recording)"
_ASKS_FOR_REASONING = re.compile(r"reasoning_(content|text|details)")
_ASKS_FOR_SIGNATURE = re.compile(r"signature", re.IGNORECASE)
_NOT_STORED = re.compile(r"previous.response|(item|id)\b.* not found", re.IGNORECASE)
_MISSING = re.compile(r"missing|required|passed back|needs|without|lacks|has no\b", re.IGNORECASE)


def judge_client(key: CaseKey, seen: SeenExchange, is_watched: bool = False) -> Case:
    """`is_watched`: the program is running, so its user will take a pass to mean that it coped with the reply too."""
    error = seen.error
    refusal = error if error and _is_about_shape(error) else None
    history = _with_what_the_error_names(seen.history or (), refusal.words) if refusal else seen.history or ()
    context = replace(_context(seen, history, seen.provider), earlier=seen.earlier)
    broken = broken_rules(seen.protocol, context, may_trim=True)
    if not (refusal and _NOT_STORED.search(refusal.words)):  # the server may hold what the recording does not
        broken.pop("request.stored-id", None)
    accepted = seen.decoded.response.status < 300 and seen.decoded.reply.error is None
    if accepted:  # then the value is one of the provider's own
        broken.pop("request.defined-values", None)
    findings = [_finding(seen, each, accepted, key.private) for each in broken.values()]
    if ran := unsound_call_run(history, seen.prompt.messages):
        findings.insert(0, ran.finding("app.unsound-call", 1, key.private))
    if refusal:
        findings = _with_what_the_provider_says(findings, seen, refusal, context.request, key.private)
    unexplained = error and not any(finding.fails for finding in findings)
    untested = Untested("inconclusive", _why_unexplained(error)) if error and unexplained else None
    turn = _record(seen, context.request, whole=bool(findings or untested))
    if is_watched and not untested and (trouble := trouble_in(seen.decoded)):
        untested = Untested("inconclusive", unseen(trouble))
    return build_case(key, Evidence(findings, tested_by(context), [turn]), untested)


def _is_about_shape(error: ErrorReading) -> bool:
    """Only the provider can count tokens, and no client can know what a model will write."""
    return error.is_about_request and error.cause != "too long" and not error.blames_model


def _why_unexplained(error: ErrorReading) -> str:
    if _is_about_shape(error):
        return "the provider refused a request that broke no rule"
    return f"the provider answered with {error}, which says nothing of the request's shape"


def _with_what_the_provider_says(
    findings: list[Finding], seen: SeenExchange, error: ErrorReading, request: Request, private: bool
) -> list[Finding]:
    """Where no rule explains a refusal, the provider's own words may."""
    protocol, doubts = seen.protocol, [each for each in findings if each.rule != "request.cache-prefix"]
    # A mismatch with the types need not be the one that this provider minded.
    is_open = not any(each.fails and each.rule != "request.well-formed" for each in findings)
    context = DeliveryContext(
        AppMessage(),
        protocol.path,
        (),
        f"{error.status}: {error.words}",
        broke_dialect=bool(doubts) and not any(each.fails for each in doubts),
        recorded=RefusedRequest(request.json, protocol.history_key, seen.provider, error) if is_open else None,
        repeated_after=seen.repeated_after,
    )
    said = [each.finding(1, private) for each in protocol.rules.delivery.judge(context).values()]
    confirmed = {each.summary for each in said}
    return [each for each in findings if each.summary not in confirmed] + said


def _context(seen: SeenExchange, history: Sequence[HistoryMessage], provider: Provider) -> RequestContext:
    assert seen.exchange.request  # there is no client's case without one
    return request_context(seen.exchange.request, seen.prompt, provider, history)


def _finding(seen: SeenExchange, broken: BrokenRule, accepted: bool, private: bool) -> Finding:
    finding = broken.finding(1, private)
    if accepted and _disproved_by_acceptance(seen, broken):
        summary = f"{finding.summary} The provider accepted it this time."
        harm = catalogue()[finding.rule].harm
        update = {"level": "should", "summary": summary, "harm": "cosmetic" if harm == "breaks" else harm}
        return finding.model_copy(update=update)
    return finding


def _disproved_by_acceptance(seen: SeenExchange, broken: BrokenRule) -> bool:
    """Whether all that was wrong is that the provider might refuse it. A loss, or a breach of the protocol, stands."""
    if broken.rule.id in ("request.content-parts", "request.well-formed"):  # providers add shapes of their own
        return True
    if broken.rule.checked_by_provider and broken.breach.refusal:
        return True
    without_replies = [as_held(message, seen.provider) for message in seen.prompt.messages]

    def is_broken_at(provider: Provider) -> bool:
        return broken.rule.id in broken_rules(seen.protocol, _context(seen, without_replies, provider), may_trim=True)

    unknown = Provider(name=seen.provider.name)
    return broken.breach.refusal is not None and is_broken_at(seen.provider) and not is_broken_at(unknown)


def _with_what_the_error_names(history: Sequence[HistoryMessage], error: str) -> Sequence[HistoryMessage]:
    """A recording may start at the request that failed. Then only the error shows what an earlier reply had."""
    if not _MISSING.search(error):
        return history
    return [
        _restored(message, error) if message.role == "assistant" and message.said is None else message
        for message in history
    ]


def _restored(message: HistoryMessage, error: str) -> HistoryMessage:
    if _ASKS_FOR_REASONING.search(error) and message.calls and not message.reasoning:
        return replace(message, reasoning=_UNSEEN)
    if _ASKS_FOR_SIGNATURE.search(error) and message.calls and not message.calls[0].opaque:
        calls = (replace(message.calls[0], opaque=_UNSEEN), *message.calls[1:])
        return replace(message, said=Reply.of(message.text, message.reasoning, calls=calls))
    return message


def _record(seen: SeenExchange, request: Request, whole: bool) -> TurnRecord:
    return TurnRecord(
        number=1,
        streamed=seen.prompt.streamed,
        request=records.request_record(request, seen.provider) if whole else None,
        response=records.response_record(seen.decoded) if whole else None,
    )
