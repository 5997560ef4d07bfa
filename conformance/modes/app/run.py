"""One run of `conformance app`."""

from conformance.core.untested import Untested
from conformance.engine.finish import Ending, Finisher
from conformance.engine.gather import gather, now
from conformance.engine.plan import Selection
from conformance.engine.run import Progress
from conformance.engine.settings import Settings
from conformance.engine.workers import Workers, core_count
from conformance.judging.case_builder import build_case
from conformance.modes.app.job import Tools, plan_app
from conformance.modes.app.runner import start_runner

_WORKERS_A_CORE = 2
"""Most of a case is spent waiting for the application's next retry."""


def run_app(
    spec: str,
    model: str | None,
    tools: Tools,
    selection: Selection,
    settings: Settings,
    update_baseline: bool,
    progress: Progress,
) -> Ending:
    started, finisher = now(), Finisher.prepare(settings, settings.out, update_baseline)
    jobs = plan_app(spec, selection, model, tools, settings.deadline)
    cases = [build_case(job.key, untested=Untested("skip", why)) for job in jobs if (why := job.skip_reason)]
    runnable, interrupted = [job for job in jobs if not job.skip_reason], False
    count = settings.jobs or min(_WORKERS_A_CORE * core_count(), max(len(runnable), 1))
    with Workers([spec], count, start_runner, "application") as workers:
        workers.check()
        try:
            for case in workers.run(runnable):
                cases.append(case)
                progress("Running situations", len(cases), len(jobs))
        except KeyboardInterrupt:
            interrupted = True
    return finisher.finish(gather("app", started, [job.key for job in jobs], cases), interrupted=interrupted)
