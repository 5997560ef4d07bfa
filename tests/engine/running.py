"""Runs offline cases in the test's own process, over real sockets, with one runner."""

from functools import cache

from conformance.drivers.langchain.factory import factory_for
from conformance.drivers.registry import CALL_PATHS
from conformance.engine.case_runner import CaseRunner
from conformance.engine.offline import plan_offline
from conformance.engine.plan import Selection
from conformance.engine.run import cases_of

ALL = tuple(CALL_PATHS)
STREAMED = tuple(name for name, path in CALL_PATHS.items() if path.streamed)
UNSTREAMED = tuple(name for name in ALL if name not in STREAMED)

runner = cache(CaseRunner)


def run(adapter, provider, scenario, via=ALL):
    """The simulated cases of an adapter, which is a name, a class or a function."""
    spec = adapter if isinstance(adapter, str) else adapter.__name__
    factory = None if isinstance(adapter, str) else factory_for(adapter, spec)
    scenarios = [scenario] if isinstance(scenario, str) else scenario
    plan = plan_offline(Selection([spec], [provider], scenarios, via))
    jobs = [job for job in plan.jobs if job.adapter and job.setup.source.name == "simulated"]
    assert jobs
    return list(cases_of(jobs, lambda jobs: [runner().run(job, factory) for job in jobs]))


def rules(case):
    return {finding.rule for finding in case.findings}


def outcomes(cases):
    """The verdict and the broken rules, by call path."""
    return {case.via: (case.verdict, *sorted(rules(case))) for case in cases}
