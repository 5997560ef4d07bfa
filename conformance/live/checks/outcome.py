"""Runs a check, and makes its provider case."""

from dataclasses import dataclass

from conformance.core.decoded import DecodedResponse
from conformance.core.untested import Untested
from conformance.live.checks.check import Check
from conformance.live.checks.run import Answer, CheckRun, Concluded, NotSupported, SharedAnswers
from conformance.live.session import LiveSession
from conformance.planning.job import Job, verdict_of
from conformance.results.schema import Case, Finding, TurnRecord
from conformance.rules import catalogue
from conformance.runner import records

NOT_SUPPORTED = "not supported: "
"""Starts the reason of a case whose feature the endpoint clearly refused."""


@dataclass(frozen=True)
class CheckOutcome:
    job: Job
    """With its case."""
    streams: list[DecodedResponse]
    """Those that arrived while no other request was open, and so can be timed."""


def run_check(check: Check, session: LiveSession, shared: SharedAnswers) -> CheckOutcome:
    run, untested = CheckRun(session, shared), None
    try:
        if (breach := check.test(run)) and check.rule:
            run.report(check.rule, breach)
    except NotSupported as refusal:
        untested = Untested("skip", f"{NOT_SUPPORTED}{refusal}")
    except Untested as error:
        untested = error
    except Concluded:
        pass
    setup = session.unasked(check.as_scenario())
    streams = [each.context.decoded for each in run.answers if check.alone and each.context.decoded.streamed]
    return CheckOutcome(Job(setup, outcome=_case(Job(setup), check, run, untested)), streams)


def _case(job: Job, check: Check, run: CheckRun, untested: Untested | None) -> Case:
    private, findings = job.setup.private, list[Finding]()
    declared = {departure.rule for departure in run.provider.departures}
    for rule, (breach, answer) in run.broken.items():
        number = next(number for number, each in enumerate(run.answers, 1) if each is answer)
        finding = breach.finding(rule, number, _is_private(answer, private))
        findings.append(finding.model_copy(update={"declared": rule in declared}))
    if not run.broken.keys().isdisjoint((check.rule, *check.broken_by)):
        untested = None  # the fault is the answer
    verdict = verdict_of(findings, untested.verdict if untested else None)
    whole = bool(findings) or not private
    return job.case(
        verdict,
        is_check=True,
        findings=tuple(findings),
        reason=untested.reason if untested else None,
        tested=(catalogue()[check.rule].capability,) if check.rule and not untested else (),
        turns=tuple(_record(number, answer, private, whole) for number, answer in enumerate(run.answers, 1)),
    )


def _is_private(answer: Answer, private: bool) -> bool:
    """No request of a check holds the model's text, so no error can quote it."""
    has_no_reply = answer.request.method == "GET" or (answer.reply.error is not None and not answer.reply.parts)
    return private and not has_no_reply


def _record(number: int, answer: Answer, private: bool, whole: bool) -> TurnRecord:
    context, private = answer.context, _is_private(answer, private)
    request = records.request_record(answer.request, context.asked, context.provider, private=False)
    if not answer.request.json:
        request = request.model_copy(update={"body": answer.request.body.decode(errors="replace") or None})
    return TurnRecord(
        number=number,
        streamed=context.asked.streamed,
        request=request,
        response=records.response_record(context.decoded, private) if whole else None,
        said=records.said_record(context.reply, private) if whole else None,
    )
