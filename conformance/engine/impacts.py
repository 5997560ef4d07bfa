"""Shows what a provider's faults break: the stock adapters run a scenario with the fault, and again without it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from conformance.drivers.registry import STOCK
from conformance.engine.job import Job
from conformance.engine.offline import simulated, with_exchanges
from conformance.engine.plan import Plan, applies, skip_reason
from conformance.judging.case_setup import CaseSetup
from conformance.judging.provider_case import judge_provider
from conformance.protocols.base import WireProtocol
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import GENERIC, load_provider
from conformance.results.schema import Case, Impact, Results
from conformance.suite import Scenario, Turn, find_scenarios

RunJobs = Callable[[Sequence[Job]], Iterable[Case]]
"""Runs adapter cases: in workers for the command, in its own process for pytest."""

_CONTROL = " (without the fault)"
_SCENARIOS_A_FAULT = 2
_PATHS = ("invoke", "stream", "events")
_JUDGED = ("pass", "warn", "fail")


class ProviderFault(NamedTuple):
    """Keyed by rule and summary, because one rule can fail in ways that have different effects."""

    rule: str
    summary: str


def with_impacts(results: Results, run_jobs: RunJobs) -> Results:
    planned = plan_impacts(results.cases)
    jobs = {job.id: job for jobs in planned.values() for job in jobs}
    return results.model_copy(update={"impacts": impacts_of(planned, run_jobs(list(jobs.values())))})


def plan_impacts(cases: Iterable[Case]) -> dict[ProviderFault, list[Job]]:
    """For each fault of a real provider, the jobs with that fault and their controls."""
    protocols: dict[ProviderFault, set[str]] = {}
    for case in cases:
        for finding in case.findings if case.source != "simulated" else ():
            if finding.blame == "provider":
                protocols.setdefault(ProviderFault(finding.rule, finding.summary), set()).add(case.protocol)
    if not protocols:
        return {}
    planted = [each for each in find_scenarios() if each.judges == "adapter" and each.breaks]
    return {
        fault: [job for name in sorted(protocols[fault]) for job in _jobs(fault, planted, PROTOCOLS[name])]
        for fault in sorted(protocols)
    }


def _jobs(fault: ProviderFault, planted: Iterable[Scenario], protocol: WireProtocol) -> list[Job]:
    generic, plan = load_provider(GENERIC), Plan()
    fitting = [each for each in planted if fault.rule in each.breaks and protocol.runs(each)]
    fitting.sort(key=lambda scenario: (len(scenario.breaks), not applies(scenario, generic, protocol)))
    pairs = (_with_and_without_fault(each, protocol) for each in fitting)
    # A fault in what the reply says, such as a call to an unknown tool, is still there in the control.
    telling = (
        (faulty, control)
        for faulty, control in pairs
        if fault in _faults_of(faulty) and all(each.rule != fault.rule for each in _faults_of(control))
    )
    for pair in islice(telling, _SCENARIOS_A_FAULT):
        for setup in pair:
            plan.add(setup, STOCK, _PATHS, under_test=False)
    return [job for job in plan.jobs if not skip_reason(job)]


def _with_and_without_fault(scenario: Scenario, protocol: WireProtocol) -> tuple[CaseSetup, CaseSetup]:
    generic = load_provider(GENERIC)
    provider = generic if applies(scenario, generic, protocol) else load_provider((scenario.providers or [])[0])
    return simulated(provider, scenario, protocol), simulated(generic, _without_fault(scenario), protocol)


def _faults_of(setup: CaseSetup) -> set[ProviderFault]:
    return {ProviderFault(each.rule, each.summary) for each in judge_provider(with_exchanges(setup)).findings}


def _without_fault(scenario: Scenario) -> Scenario:
    """The same conversation, with each reply sent as the protocol defines it."""
    control = scenario.model_copy(update={"turns": tuple(map(_sound_turn, scenario.turns)), "breaks": ()})
    return control.named(scenario.id + _CONTROL)


def _sound_turn(turn: Turn) -> Turn:
    reply = turn.reply.model_dump(exclude_unset=True, exclude={"finish_reason": True, "usage": {"total"}})
    reply = {key: value for key, value in reply.items() if value is not None}
    reply["tool_calls"] = [call | {"invalid": None} for call in reply.get("tool_calls", ())]
    status = max(turn.status, 400) if turn.reply.error is not None else turn.status
    kept = turn.model_dump(exclude_unset=True, exclude={"frames", "body", "end", "headers", "raises"})
    return Turn.model_validate(kept | {"reply": reply, "status": status, "stream": turn.pinned})


def impacts_of(jobs: Mapping[ProviderFault, Sequence[Job]], cases: Iterable[Case]) -> dict[str, tuple[Impact, ...]]:
    """By rule."""
    by_id, impacts = {case.id: case for case in cases}, dict[str, tuple[Impact, ...]]()
    for fault, own in jobs.items():
        found = _measured([by_id[job.id] for job in own if job.id in by_id])
        named = (each.model_copy(update={"fault": fault.summary}) for each in found)
        impacts[fault.rule] = (*impacts.get(fault.rule, ()), *named)
    return impacts


def _measured(cases: Sequence[Case]) -> tuple[Impact, ...]:
    paths: dict[tuple[str, str, str | None, str], list[str]] = {}
    for case, control in _with_controls(cases):
        anyway = {finding.rule for finding in control.findings}
        caused = [finding for finding in case.findings if finding.rule not in anyway]
        if case.findings and not caused:  # it fails either way, which shows neither harm nor that it copes
            continue
        worst = next((each for each in caused if each.fails), next(iter(caused), None))
        rule, summary = (worst.rule, worst.summary) if worst else (None, "")
        paths.setdefault((case.scenario, str(case.adapter), rule, summary), []).append(str(case.via))
    return tuple(
        Impact(scenario=scenario, adapter=adapter, via=tuple(via), rule=rule, summary=summary)
        for (scenario, adapter, rule, summary), via in paths.items()
    )


def _with_controls(cases: Sequence[Case]) -> Iterator[tuple[Case, Case]]:
    judged = {(case.scenario, case.protocol, case.adapter, case.via): case for case in cases if case.verdict in _JUDGED}
    for case in judged.values():
        if control := judged.get((case.scenario + _CONTROL, case.protocol, case.adapter, case.via)):
            yield case, control
