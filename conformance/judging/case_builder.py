"""The one way from findings to a case and its verdict."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from conformance.core.redaction import Redactor
from conformance.core.untested import Untested
from conformance.judging.case_key import CaseKey
from conformance.judging.privacy import private_case
from conformance.results.evidence import map_evidence
from conformance.results.schema import CAPABILITIES, Capability, Case, Event, Finding, TurnRecord, Verdict


@dataclass
class Evidence:
    """What a judge saw and found in one conversation."""

    findings: list[Finding] = field(default_factory=list)
    tested: set[Capability] = field(default_factory=set)
    turns: list[TurnRecord] = field(default_factory=list)
    not_judged: set[str] = field(default_factory=set)
    redactor: Redactor = field(default_factory=Redactor)
    """Knows the credentials of requests that had to be judged, or passed on, as they were sent."""
    remark: str | None = None
    behaviour: str | None = None
    recovered: bool = False
    timeline: list[Event] = field(default_factory=list)

    @classmethod
    def of_all(cls, conversations: Sequence[Self]) -> Self:
        """Of a case with several conversations. It shows the turns of the first that has a finding."""
        return cls(
            [finding for each in conversations for finding in each.findings],
            {capability for each in conversations for capability in each.tested},
            next((each for each in conversations if each.findings), conversations[-1]).turns,
            {path for each in conversations for path in each.not_judged},
            behaviour=conversations[-1].behaviour,
        )


class JudgedCase(NamedTuple):
    key: CaseKey
    case: Case


def build_case(key: CaseKey, evidence: Evidence | None = None, untested: Untested | None = None) -> Case:
    """`untested` says why the case did not run to its end."""
    evidence = evidence or Evidence()
    findings = first_of_each(evidence.findings)
    if key.when != "ordinary":
        findings = tuple(each.model_copy(update={"when": key.when}) for each in findings)
    verdict = _verdict(findings, untested)
    unmet = next((each.summary for each in findings if each.blame == "model" and verdict == "inconclusive"), None)
    case = Case(
        id=key.id,
        provider=key.provider.name,
        protocol=key.protocol,
        upstream_protocol=key.upstream_protocol,
        model=key.model,
        scenario=key.scenario,
        adapter=key.adapter,
        via=key.via,
        source=key.source,
        verdict=verdict,
        findings=findings,
        reason=unmet or (untested.reason if untested else None),
        reason_code=untested.code if untested else None,
        remark=evidence.remark,
        tested=tuple(each for each in CAPABILITIES if each in evidence.tested and verdict != "skip"),
        not_judged=tuple(sorted(evidence.not_judged)),
        on_trial=key.under_test,
        robustness=key.robustness,
        is_check=key.is_check,
        behaviour=evidence.behaviour,
        recovered=evidence.recovered,
        rerun=key.rerun,
        timeline=tuple(evidence.timeline),
        turns=tuple(evidence.turns),
    )
    case = map_evidence(case, evidence.redactor.text) if evidence.redactor.secrets else case
    return private_case(case, key) if key.private else case


def first_of_each(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """The same fault in a later turn is the same cause."""
    first: dict[tuple[str, str], Finding] = {}
    for finding in findings:
        first.setdefault(finding.cause, finding)
    return tuple(first.values())


def _verdict(findings: Sequence[Finding], untested: Untested | None) -> Verdict:
    """A broken MUST stands whatever came after it. Short of that, what was not tested says so."""
    if any(finding.fails for finding in findings):
        return "fail"
    if untested:
        return untested.verdict
    if any(finding.blame == "model" for finding in findings):
        return "inconclusive"
    return "warn" if findings else "pass"
