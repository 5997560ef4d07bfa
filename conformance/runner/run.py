"""Runs a plan, and gathers its cases into results."""

import datetime
import os
import platform
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib import metadata
from pathlib import Path

from packaging.utils import canonicalize_name

from conformance.drivers.registry import driver_for
from conformance.planning.audit import ClientJob
from conformance.planning.job import Job
from conformance.planning.plan import Plan, skip_reason
from conformance.results.schema import AdapterInfo, Case, Environment, Results, ScenarioInfo, target_key
from conformance.rules import catalogue
from conformance.runner.impacts import impacts_of, plan_impacts
from conformance.runner.provider_case import judge_provider
from conformance.runner.recorded_client import judge_client
from conformance.suite import Scenario, scenario_files

RunJobs = Callable[[Sequence[Job]], Iterable[Case]]
"""Runs adapter cases: in workers for the command, in its own process for pytest."""

_PACKAGES = (
    "langchain",
    "langgraph",
    "openai",
    "anthropic",
    "httpx",
    "pydantic",
    "litellm",
    "openrouter",
    "provider-conformance",
)


def settle(job: Job) -> Case | None:
    """The case, if its verdict needs no adapter."""
    if job.outcome:
        return job.outcome
    if isinstance(job, ClientJob):
        return judge_client(job)
    if reason := skip_reason(job):
        return job.case("skip", reason=reason)
    return None if job.adapter else judge_provider(job)


def cases_of(jobs: Iterable[Job], run_jobs: RunJobs) -> Iterator[Case]:
    with_adapter = []
    for job in jobs:
        if case := settle(job):
            yield case
        else:
            with_adapter.append(job)
    yield from run_jobs(with_adapter)


def gather(plan: Plan, cases: Iterable[Case], command: str, started: datetime.datetime | None = None) -> Results:
    """The results of those cases, in an order that does not depend on how they were run."""
    ordered = sorted(cases, key=lambda case: (case.id, case.source))
    setups = {id(job.setup): job.setup for job in plan.jobs}.values()
    targets = {target_key(setup.target): setup.target for setup in setups}
    described = {target_key(target): target for target in plan.targets}
    providers = {setup.provider.name: setup.provider.whole for setup in setups}
    planned = len({(job.id, job.setup.source.name) for job in plan.jobs})
    driven = [job for job in plan.jobs if job.has_driver]
    return Results(
        complete=len(ordered) >= planned,
        environment=environment({job.adapter for job in driven if job.adapter}),
        command=command,
        started=started.isoformat(timespec="seconds") if started else None,
        planned=planned,
        cases=tuple(ordered),
        targets=tuple(
            described.get(key) or targets[key] for key in sorted(targets, key=lambda key: (*key[1:], key[0]))
        ),
        rules={id: catalogue()[id] for id in sorted({finding.rule for case in ordered for finding in case.findings})},
        adapters=_adapters(driven),
        scenarios={setup.scenario.id: _about(setup.scenario) for setup in setups} | plan.scenarios,
        providers={name: providers[name].model_dump(mode="json", exclude_defaults=True) for name in sorted(providers)},
        provider_files={
            name: os.path.relpath(each.reference) for name, each in providers.items() if each.reference != name
        },
        problems=tuple(map(str, plan.problems)),
        notes=tuple(plan.notes),
    )


def with_impacts(results: Results, run_jobs: RunJobs) -> Results:
    planned = plan_impacts(results.cases)
    jobs = {job.id: job for jobs in planned.values() for job in jobs}
    return results.model_copy(update={"impacts": impacts_of(planned, run_jobs(list(jobs.values())))})


def environment(adapters: Iterable[str] = ()) -> Environment:
    # Reading every package's metadata is slow, so the names of their folders are sifted first.
    folders = (path for entry in sys.path for path in Path(entry).glob("*-info"))
    names = {canonicalize_name(path.stem.partition("-")[0]) for path in folders}
    packages: dict[str, str] = {name: metadata.version(name) for name in sorted(names) if name.startswith(_PACKAGES)}
    for adapter in sorted(adapters):
        packages |= driver_for(adapter).versions(adapter)
    return Environment(python=platform.python_version(), packages=packages)


def _adapters(jobs: Iterable[Job]) -> dict[str, AdapterInfo]:
    protocols = defaultdict(set)
    for job in jobs:
        if job.adapter:
            protocols[job.adapter].add(job.setup.protocol.name)
    return {adapter: _about_adapter(adapter, sorted(protocols[adapter])) for adapter in sorted(protocols)}


def _about_adapter(adapter: str, protocols: Sequence[str]) -> AdapterInfo:
    driver = driver_for(adapter)
    return AdapterInfo(
        titles=tuple(dict.fromkeys(driver.title(adapter, each) for each in protocols)),
        driver=driver.name,
        replacements={each: name for each in protocols if (name := driver.replacement(adapter, each))},
    )


def _about(scenario: Scenario) -> ScenarioInfo:
    own = scenario.path and scenario.path != scenario_files().get(scenario.id)
    return ScenarioInfo(title=scenario.title, source=scenario.source, file=str(scenario.path) if own else None)
