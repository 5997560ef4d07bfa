"""Judges the client that made a recorded request: against the protocol, the provider's file and earlier replies."""

import re
from collections.abc import Sequence
from dataclasses import replace

from conformance.core.app_message import AppMessage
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
from conformance.rules.contexts import DeliveryContext, RequestContext
from conformance.rules.registry import BrokenRule

_REFUSED = (400, 422)
_UNSEEN = "(not in the recording)"
_ASKS_FOR_REASONING = re.compile(r"reasoning_(content|text|details)")
_ASKS_FOR_SIGNATURE = re.compile(r"signature", re.IGNORECASE)
_NOT_STORED = re.compile(r"previous.response|(item|id)\b.* not found", re.IGNORECASE)
_MISSING = re.compile(r"missing|required|passed back|needs|without|lacks|has no\b", re.IGNORECASE)


def judge_client(key: CaseKey, seen: SeenExchange) -> Case:
    status, error = seen.decoded.response.status, seen.decoded.reply.error
    refused = f"{status}: {error}" if status in _REFUSED else None
    history = _with_what_the_error_names(seen.history or (), error or "") if refused else seen.history or ()
    context = _context(seen, history, seen.provider)
    broken = broken_rules(seen.protocol, context, may_trim=True)
    if not _NOT_STORED.search(error or ""):  # the server may hold what the recording does not
        broken.pop("request.stored-id", None)
    accepted = status < 300 and error is None
    findings = [_finding(seen, each, accepted, key.private) for each in broken.values()]
    if refused and not any(finding.fails for finding in findings):
        protocol = seen.protocol
        delivery = DeliveryContext(
            AppMessage(), protocol.path, (), refused, bool(findings), seen.exchange, history_key=protocol.history_key
        )
        findings += [each.finding(1, key.private) for each in protocol.rules.delivery.judge(delivery).values()]
    unexplained = refused and not any(finding.fails for finding in findings)
    untested = Untested("inconclusive", "the provider refused a request that broke no rule") if unexplained else None
    turn = _record(seen, context.request, whole=bool(findings or untested))
    return build_case(key, Evidence(findings, tested_by(context), [turn]), untested)


def _context(seen: SeenExchange, history: Sequence[HistoryMessage], provider: Provider) -> RequestContext:
    assert seen.exchange.request  # there is no client's case without one
    return request_context(seen.exchange.request, seen.prompt, provider, history)


def _finding(seen: SeenExchange, broken: BrokenRule, accepted: bool, private: bool) -> Finding:
    finding = broken.finding(1, private)
    if accepted and _disproved_by_acceptance(seen, broken):
        summary = f"{finding.summary} The provider accepted it this time."
        return finding.model_copy(update={"level": "should", "summary": summary})
    return finding


def _disproved_by_acceptance(seen: SeenExchange, broken: BrokenRule) -> bool:
    """Whether all that was wrong is that the provider might refuse it. A loss, or a breach of the protocol, stands."""
    if broken.rule.id in ("request.content-parts", "request.well-formed"):  # providers add shapes of their own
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
