"""The steps of `conformance live`: ask the models, try the adapters on their replies, write down the dialect."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from conformance.cli.command_run import INTERRUPTED, CommandRun, progress
from conformance.live import Broker, LiveOptions, Model
from conformance.live.learn import HEADER, provider_file
from conformance.live.model_run import ModelRun
from conformance.live.models import AUTO, in_protocols
from conformance.live.plan import describe, fold_repeats, plan_tasks, select
from conformance.live.schedule import carry_out
from conformance.live.scorecard import with_refusal_as_skip
from conformance.planning.plan import Plan
from conformance.providers import InputError
from conformance.providers.files import replacing
from conformance.results.schema import Case, Results
from conformance.runner.run import gather, settle

_FOR_ADAPTERS = 0.06
"""The share of the request cap that is kept for the forms of a request that only an adapter sends."""


class LiveRun(CommandRun):
    def __init__(self, models: Sequence[Model], about: dict[str, str], **given: Any) -> None:
        super().__init__("live", **given)
        settings, self.plan, self.paths = self.settings, Plan(), self.selection.call_paths()
        options = LiveOptions.of(
            settings, record=settings.record, repeats=settings.repeats, via=settings.via, about=about
        )
        self.adapters = self.selection.on_trial()
        self.kept_back = min(int(options.request_cap * _FOR_ADAPTERS), 10) if self.adapters else 0
        self.broker = Broker(models, options)
        scenarios, self.runs = select(settings.scenario, self.plan.problems), dict[str, ModelRun]()
        for model in models:
            sessions = [self.broker.session(each) for each in in_protocols(model, settings.protocol, options)]
            tasks = plan_tasks(sessions, scenarios, settings.scenario, discover=not settings.protocol)
            self.runs[str(model)] = ModelRun(tasks, drops_unserved=AUTO in settings.protocol)

    def describe(self) -> None:
        for run in self.runs.values():
            print(*describe(run.tasks, self.kept_back), "", sep="\n")
        print("Nothing was sent.")

    def probe(self) -> NoReturn:
        with self.workers(self.adapters) as workers, self.broker:
            workers.check()  # nothing is paid for until the run is known to be possible
            self._check_record_folder()
            try:
                self._ask_models()
            except KeyboardInterrupt:
                self._plan_cases()
                cases = [case for job in self.plan.jobs if (case := settle(job))]
                results = gather(self.plan, self.finished(cases), self.command, self.started)
                unasked = sum(len(run.tasks) - len(run.done) for run in self.runs.values())
                update = {"complete": False, "planned": results.planned + unasked}
                self.conclude(results.model_copy(update=update), INTERRUPTED)
            self._plan_cases()
            self.execute(self.plan)

    def finished(self, cases: list[Case]) -> list[Case]:
        for run in self.runs.values():
            cases = run.with_cap_as_skip(cases)
        cases = fold_repeats(list(map(with_refusal_as_skip, cases)))
        self.plan.targets = [target for run in self.runs.values() for target in run.targets(cases)]
        return cases

    def conclude(self, results: Results, status: int | None = None) -> NoReturn:
        notes = [note for run in self.runs.values() for note in run.notes(results.cases)]
        for number, run in enumerate(self.runs.values(), 1):
            if answered := [session for session in run.sessions if session.upstream.replied]:
                notes.append(self._write_dialect(provider_file(answered), number))
        unwritten = (str(problem) for session in self.broker.sessions.values() for problem in session.problems)
        update = {"notes": (*results.notes, *notes), "problems": (*results.problems, *unwritten)}
        super().conclude(results.model_copy(update=update), status)

    def _ask_models(self) -> None:
        queues = [run.tasks for run in self.runs.values()]
        for task, outcome in progress(carry_out(queues, self.kept_back), "Asking the models", sum(map(len, queues))):
            self.runs[str(task.session.model)].done.append((task, outcome))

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
