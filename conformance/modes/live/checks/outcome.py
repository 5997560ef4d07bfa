"""Runs a check, and makes its provider case."""

from dataclasses import dataclass

from conformance.core.decoded import DecodedResponse
from conformance.core.untested import Untested
from conformance.judging import records
from conformance.judging.case_builder import Evidence, JudgedCase, build_case
from conformance.judging.case_key import CaseKey
from conformance.judging.provider_case import as_declared
from conformance.modes.live.checks.check import Check
from conformance.modes.live.checks.run import CheckResponse, CheckRun, Concluded, NotSupported, SharedAnswers
from conformance.modes.live.session import LiveSession
from conformance.results.schema import Case, Finding, ScenarioInfo, TurnRecord
from conformance.rules import catalogue


@dataclass(frozen=True)
class CheckOutcome:
    judged: JudgedCase
    streams: list[DecodedResponse]
    """Those that arrived while no other request was open, and so can be timed."""
    rules_out: Untested | None
    """Why the checks that refine this one need not be sent."""


def check_key(check: Check, session: LiveSession) -> CaseKey:
    about, private = ScenarioInfo(title=check.title), session.options.record is None
    protocol, model = session.protocol.name, session.model.name
    return CaseKey(session.provider, protocol, model, "live", check.id, about, private=private, is_check=True)


def run_check(check: Check, session: LiveSession, shared: SharedAnswers) -> CheckOutcome:
    run, untested = CheckRun(session, shared), None
    try:
        if (breach := check.test(run)) and check.rule:
            run.report(check.rule, breach)
    except NotSupported as refusal:
        untested = Untested.not_supported(str(refusal))
    except Untested as error:
        untested = error
    except Concluded:
        pass
    key = check_key(check, session)
    streams = [each.context.decoded for each in run.answers if check.alone and each.context.decoded.streamed]
    rules_out = untested if untested and untested.code == "not-supported" else None
    if not run.broken.keys().isdisjoint((check.rule, *check.broken_by)):
        untested = None  # the fault is the answer
        rules_out = Untested("skip", f"not sent, because {check.id} shows that the feature is broken")
    return CheckOutcome(JudgedCase(key, _case(key, check, run, untested)), streams, rules_out)


def _case(key: CaseKey, check: Check, run: CheckRun, untested: Untested | None) -> Case:
    private, findings = key.private, list[Finding]()
    for rule, (breach, answer) in run.broken.items():
        number = next(number for number, each in enumerate(run.answers, 1) if each is answer)
        finding = breach.finding(rule, number, _is_private(answer, private))
        findings.append(as_declared(finding, key))
    tested = {catalogue()[check.rule].capability} if check.rule and not untested else set()
    whole = bool(findings) or not private
    turns = [_record(number, answer, whole) for number, answer in enumerate(run.answers, 1)]
    return build_case(key, Evidence(findings, tested, turns, remark=run.remark), untested)


def _is_private(answer: CheckResponse, private: bool) -> bool:
    """No request of a check holds the model's text, so no error can quote it."""
    has_no_reply = answer.request.method == "GET" or (answer.reply.error is not None and not answer.reply.parts)
    return private and not has_no_reply


def _record(number: int, answer: CheckResponse, whole: bool) -> TurnRecord:
    context = answer.context
    request = records.request_record(answer.request, context.provider)
    if not answer.request.json:
        request = request.model_copy(update={"body": answer.request.body.decode(errors="replace") or None})
    return TurnRecord(
        number=number,
        streamed=context.asked.streamed,
        request=request,
        response=records.response_record(context.decoded) if whole else None,
        said=records.said_record(context.reply) if whole else None,
    )
