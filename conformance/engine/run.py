"""Runs a plan: each case that needs an adapter in a worker, and the rest on the spot."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from conformance.core.untested import Untested
from conformance.engine.finish import Ending, Finisher
from conformance.engine.gather import gather, now
from conformance.engine.impacts import RunJobs
from conformance.engine.job import Job
from conformance.engine.offline import adapters_for, plan_offline, with_first_run_defaults
from conformance.engine.plan import Plan, Selection, skip_reason
from conformance.engine.settings import Settings
from conformance.engine.workers import Workers, core_count
from conformance.judging.case_builder import build_case
from conformance.judging.provider_case import judge_provider
from conformance.results.schema import Case, Results

Progress = Callable[[str, int, int], None]
"""Is told what is being done, and how many of how many steps are over."""


def settle(job: Job) -> Case | None:
    """The case, if its verdict needs no adapter."""
    setup = job.setup
    if setup.untested and not setup.recorded_turns:
        return build_case(job.key, untested=setup.untested)
    if reason := skip_reason(job):
        return build_case(job.key, untested=Untested("skip", reason))
    return None if job.adapter else judge_provider(setup, job.key)


def cases_of(jobs: Iterable[Job], run_jobs: RunJobs) -> Iterator[Case]:
    with_adapter = []
    for job in jobs:
        if case := settle(job):
            yield case
        else:
            with_adapter.append(job)
    yield from run_jobs(with_adapter)


class Run:
    """One run of the command. Making it checks the baseline and the output folder, before any time is spent."""

    def __init__(self, command: str, settings: Settings, update_baseline: bool, progress: Progress) -> None:
        self.command, self.settings, self.progress = command, settings, progress
        self.started = now()
        self.selection = Selection.of(settings)
        self.finisher = Finisher.prepare(settings, settings.out, update_baseline)

    def workers(self, adapters: Iterable[str]) -> Workers:
        return Workers(adapters, self.settings.jobs or core_count())

    def execute(self, plan: Plan, workers: Workers) -> Ending:
        workers.check()
        cases: list[Case] = []
        try:
            for case in cases_of(self._with_deadline(plan.jobs), workers.run):
                cases.append(case)
                self.progress("Running cases", len(cases), len(plan.jobs))
        except KeyboardInterrupt:
            return self.finisher.finish(self.results(plan, cases), interrupted=True)
        results = self.results(plan, cases).model_copy(update={"complete": not workers.killed})
        # With `--adapter none` no adapter is imported, so none can show what a provider's fault breaks.
        return self.finisher.finish(results, workers.run if self.selection.under_test() else None)

    def results(self, plan: Plan, cases: list[Case]) -> Results:
        """Given the cases of the jobs that ran."""
        cases = [*plan.cases, *cases]
        return gather(self.command, self.started, plan.keys, cases, plan.targets, plan.notes, plan.problems)

    def _with_deadline(self, jobs: Sequence[Job]) -> Sequence[Job]:
        if not (deadline := self.settings.deadline):
            return jobs
        setups = {id(job.setup): replace(job.setup, deadline=deadline) for job in jobs}
        return [replace(job, setup=setups[id(job.setup)]) for job in jobs]


def run_offline(settings: Settings, update_baseline: bool, progress: Progress, model: str | None = None) -> Ending:
    run = Run("run", settings, update_baseline, progress)
    selection = with_first_run_defaults(replace(run.selection, model=model))
    with run.workers(adapters_for(selection)) as workers:
        return run.execute(plan_offline(selection), workers)
