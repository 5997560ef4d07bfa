"""The steps of `conformance live`: ask the models, try the adapters on their replies, write down the dialect."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from conformance.engine.finish import Ending
from conformance.engine.gather import gather
from conformance.engine.plan import Plan
from conformance.engine.run import Progress, Run, settle
from conformance.engine.settings import Settings
from conformance.modes.live import Broker, LiveOptions, Model
from conformance.modes.live.learn import HEADER, provider_file
from conformance.modes.live.model_run import ModelRun
from conformance.modes.live.models import AUTO, in_protocols
from conformance.modes.live.plan import describe, fold_repeats, plan_tasks, select
from conformance.modes.live.schedule import carry_out
from conformance.providers import InputError
from conformance.providers.files import replacing
from conformance.results.schema import Case, Results

_FOR_ADAPTERS = 0.06
"""The share of the request cap that is kept for the forms of a request that only an adapter sends."""


class LiveRun(Run):
    def __init__(
        self,
        models: Sequence[Model],
        about: dict[str, str],
        settings: Settings,
        update_baseline: bool,
        progress: Progress,
    ) -> None:
        super().__init__("live", settings, update_baseline, progress)
        self.plan, self.paths = Plan(), self.selection.call_paths()
        options = LiveOptions.of(
            settings, record=settings.record, repeats=settings.repeats, via=settings.via, about=about
        )
        self.adapters = self.selection.under_test()
        self.kept_back = min(int(options.request_cap * _FOR_ADAPTERS), 10) if self.adapters else 0
        self.broker = Broker(models, options)
        scenarios, self.runs = select(settings.scenario, self.plan.problems), dict[str, ModelRun]()
        for model in models:
            sessions = [self.broker.session(each) for each in in_protocols(model, settings.protocol, options)]
            tasks = plan_tasks(sessions, scenarios, settings.scenario, discover=not settings.protocol)
            self.runs[str(model)] = ModelRun(tasks, drops_unserved=AUTO in settings.protocol)

    def describe(self) -> Iterator[str]:
        """What `probe` would send."""
        for run in self.runs.values():
            yield from (*describe(run.tasks, self.kept_back), "")

    def probe(self) -> Ending:
        with self.workers(self.adapters) as workers, self.broker:
            workers.check()  # nothing is paid for until the run is known to be possible
            self._check_record_folder()
            try:
                self._ask_models()
            except KeyboardInterrupt:
                return self._interrupted()
            self._plan_cases()
            return self.execute(self.plan, workers)

    def results(self, plan: Plan, cases: list[Case]) -> Results:
        cases, runs = fold_repeats([*plan.cases, *cases]), self.runs.values()
        targets = [target for run in runs for target in run.targets(cases)]
        notes = [note for run in runs for note in run.notes(cases)]
        for number, run in enumerate(runs, 1):
            if answered := [session for session in run.sessions if session.upstream.replied]:
                notes.append(self._write_dialect(provider_file(answered), number))
        problems = [*plan.problems, *self.broker.problems]
        return gather(self.command, self.started, plan.keys, cases, targets, notes, problems)

    def _interrupted(self) -> Ending:
        self._plan_cases()
        results = self.results(self.plan, [case for job in self.plan.jobs if (case := settle(job))])
        unasked = sum(len(run.tasks) - len(run.done) for run in self.runs.values())
        return self.finisher.finish(results.model_copy(update={"planned": results.planned + unasked}), interrupted=True)

    def _ask_models(self) -> None:
        queues = [run.tasks for run in self.runs.values()]
        self.progress("Asking the models", 0, total := sum(map(len, queues)))
        for number, (task, outcome) in enumerate(carry_out(queues, self.kept_back), 1):
            self.runs[str(task.session.model)].done.append((task, outcome))
            self.progress("Asking the models", number, total)

    def _plan_cases(self) -> None:
        for run in self.runs.values():
            run.add_jobs(self.plan, self.adapters, self.paths)

    def _check_record_folder(self) -> None:
        try:
            if self.settings.record:
                self.settings.record.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot hold cassettes: {error.strerror}", self.settings.record) from None

    def _write_dialect(self, text: str, number: int) -> str:
        path: Path = self.settings.out / f"provider{'' if number == 1 else f'-{number}'}.yaml"
        try:
            if path.exists() and not path.read_bytes().startswith(HEADER.encode()):
                return f"The dialect was not written, because {path} is not ours to overwrite."
            with replacing(path) as draft:
                draft.write_text(text, encoding="utf-8")
        except OSError as error:
            return f"The dialect was not written to {path}: {error.strerror}."
        return f"The dialect that was seen is in {path}. --provider and ChatCompletionsAdapter(provider=...) load it."
