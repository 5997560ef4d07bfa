"""Judges the client that made a recorded request: against the protocol, the provider's file and earlier replies."""

import re
from collections.abc import Sequence
from dataclasses import replace

from conformance.core.app_message import AppMessage
from conformance.core.decoded import DecodedResponse
from conformance.core.http import Exchange
from conformance.core.prompt import HistoryMessage
from conformance.core.reply import Reply
from conformance.planning.audit import ClientJob
from conformance.planning.earlier_replies import as_held
from conformance.planning.job import verdict_of
from conformance.providers import Provider
from conformance.results.schema import CAPABILITIES, Capability, Case, Finding, TurnRecord
from conformance.rules.contexts import DeliveryContext, RequestContext
from conformance.rules.registry import BrokenRule
from conformance.rules.request_echo import echoes
from conformance.runner import records
from conformance.suite import Turn
from conformance.suite.tools import Tool

_REFUSED = (400, 422)
_UNSEEN = "(not in the recording)"
_ASKS_FOR_REASONING = re.compile(r"reasoning_(content|text|details)")
_ASKS_FOR_SIGNATURE = re.compile(r"signature", re.IGNORECASE)
_NOT_STORED = re.compile(r"previous.response|(item|id)\b.* not found", re.IGNORECASE)
_MISSING = re.compile(r"missing|required|passed back|needs|without|lacks|has no\b", re.IGNORECASE)


def judge_client(job: ClientJob) -> Case:
    setup = job.setup
    decoded = setup.decode(setup.recorded_turns[0].exchange.response)
    status, error = decoded.response.status, decoded.reply.error
    refused = f"{status}: {error}" if status in _REFUSED else None
    history = _with_what_the_error_names(job.history, error or "") if refused else job.history
    context = _context(job, history, setup.provider)
    broken = _broken(job, context)
    if not _NOT_STORED.search(error or ""):  # the server may hold what the recording does not
        broken.pop("request.stored-id", None)
    accepted = status < 300 and error is None
    findings = [_finding(job, each, accepted) for each in broken.values()]
    if refused and not any(finding.fails for finding in findings):
        recorded = Exchange(job.request, decoded.response)
        delivery = DeliveryContext(AppMessage(), "", (), refused, broke_dialect=bool(findings), recorded=recorded)
        findings += [each.finding(1, setup.private) for each in setup.protocol.rules.delivery.judge(delivery).values()]
    verdict = verdict_of(findings, "inconclusive" if refused else None)
    return job.case(
        verdict,
        findings=tuple(findings),
        reason="the provider refused a request that broke no rule" if verdict == "inconclusive" else None,
        tested=_tested(context),
        turns=(_record(job, decoded, whole=verdict != "pass"),),
    )


def _context(job: ClientJob, history: Sequence[HistoryMessage], provider: Provider) -> RequestContext:
    with_tools = job.prompt.tools or any(message.calls for message in history)
    scenario = job.setup.scenario.model_copy(update={"tools": (Tool(name="any"),) if with_tools else ()})
    return RequestContext(job.request, job.prompt, provider, scenario, Turn(user=""), history, job.prompt.thinking)


def _broken(job: ClientJob, context: RequestContext) -> dict[str, BrokenRule]:
    """Which messages to keep is the application's choice, and a recording does not show what it chose."""
    rules = job.setup.protocol.rules.request
    return rules.judge(context, lambda rule: not rule.needs_intent and rule.id != "request.history")


def _finding(job: ClientJob, broken: BrokenRule, accepted: bool) -> Finding:
    finding = broken.finding(1, job.setup.private)
    if accepted and _disproved_by_acceptance(job, broken):
        summary = f"{finding.summary} The provider accepted it this time."
        return finding.model_copy(update={"level": "should", "summary": summary})
    return finding


def _disproved_by_acceptance(job: ClientJob, broken: BrokenRule) -> bool:
    """Whether all that was wrong is that the provider might refuse it. A loss, or a breach of the protocol, stands."""
    if broken.rule.id in ("request.content-parts", "request.well-formed"):  # providers add shapes of their own
        return True
    provider = job.setup.provider
    without_replies = [as_held(message, provider) for message in job.prompt.messages]
    return (
        broken.breach.refusal is not None
        and broken.rule.id in _broken(job, _context(job, without_replies, provider))
        and broken.rule.id not in _broken(job, _context(job, without_replies, Provider(name=provider.name)))
    )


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


def _tested(context: RequestContext) -> tuple[Capability, ...]:
    """Only what came back of a reply that was seen has been compared with anything."""
    known = [each for each in echoes(context) if each.given.said]
    has_rule = context.provider.echo.level not in (None, "may")
    came_back: dict[Capability, bool] = {
        "text": any(each.reply.text for each in known),
        "tools": any(each.reply.calls for each in known),
        "echo": any(has_rule and each.due and each.reply.reasoning for each in known),
    }
    return tuple(each for each in CAPABILITIES if came_back.get(each))


def _record(job: ClientJob, decoded: DecodedResponse, whole: bool) -> TurnRecord:
    private = job.setup.private
    return TurnRecord(
        number=1,
        streamed=job.prompt.streamed,
        request=records.request_record(job.request, job.prompt, job.setup.provider, private) if whole else None,
        response=records.response_record(decoded, private) if whole else None,
    )
