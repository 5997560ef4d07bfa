"""The one end to a run, for every command and for pytest: redact, apply the baseline, report, and give the status."""

import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Self

from conformance.drivers.registry import CALL_PATHS
from conformance.engine.config_secrets import secrets_in, without_secrets
from conformance.engine.impacts import RunJobs, with_impacts
from conformance.engine.settings import Settings
from conformance.providers import InputError, provider_names
from conformance.reporting import check_out, write_report
from conformance.results.baseline import Baseline, Catalogue, is_failure, read_baseline, update_baseline
from conformance.results.schema import Case, Harm, Results
from conformance.rules import catalogue
from conformance.suite import scenario_files
from conformance.suite.situation import situation_files

DEFAULT_BASELINE = Path("conformance-baseline.yaml")
PASSED, FAILED, BAD_INPUT, COULD_NOT_RUN, INTERRUPTED = 0, 1, 2, 3, 130

Standing = Literal["error", "failure", "known failure", "not tested", "passed"]
"""What a case means for the run, given the baseline and `strict`."""


@dataclass(frozen=True)
class Ending:
    results: Results
    report: Path | None
    status: int
    fails_as_a_whole: bool
    """The run fails for a reason that no single case showed as it ended, such as a stale baseline."""


@dataclass(frozen=True)
class Finisher:
    out: Path | None
    """None: no report is wanted."""
    strict: bool
    fail_on: tuple[Harm, ...]
    baseline_path: Path | None = None
    baseline: Baseline | None = None
    update: bool = False
    secrets: list[str] = field(default_factory=list, repr=False)

    @classmethod
    def prepare(cls, settings: Settings, out: Path | None, update: bool) -> Self:
        """Call it before any case runs, so that a mistake in the baseline or the folder costs no time."""
        path = settings.baseline or (DEFAULT_BASELINE if update or DEFAULT_BASELINE.is_file() else None)
        baseline = read_baseline(path) if path and (path.exists() or not update) else None
        if out:
            check_out(out)
        return cls(out, settings.strict, settings.fail_on, path, baseline, update, secrets_in(settings.config))

    @classmethod
    def without_baseline(cls, settings: Settings) -> Self:
        """For traffic that is different in every run, so that no baseline could list its cases."""
        check_out(settings.out)
        return cls(settings.out, settings.strict, settings.fail_on)

    def marked(self, case: Case) -> Case:
        return self._waived(self.baseline.mark(case) if self.baseline else case)

    def _waived(self, case: Case) -> Case:
        if not (self.fail_on and case.findings):
            return case
        findings = (each.model_copy(update={"waived": each.harm not in self.fail_on}) for each in case.findings)
        return case.model_copy(update={"findings": tuple(findings)})

    def standing(self, case: Case) -> Standing:
        if case.verdict == "error":
            return "error"
        if is_failure(self.marked(case), self.strict) and not self.update:
            return "failure"
        if is_failure(case, self.strict):
            return "known failure"
        return "not tested" if case.verdict in ("skip", "inconclusive") else "passed"

    def finish(self, results: Results, run_jobs: RunJobs | None = None, interrupted: bool = False) -> Ending:
        """With `run_jobs`, the report also shows what a provider's faults break."""
        try:
            if run_jobs and self.out and results.complete and not interrupted:
                results = with_impacts(results, run_jobs)
        except KeyboardInterrupt:
            interrupted = True
        starved = _starved_by_the_cap(results)
        cases = tuple(_as_error(case) if case in starved else self._waived(case) for case in results.cases)
        complete = results.complete and not interrupted
        update = {"cases": cases, "strict": self.strict, "fail_on": self.fail_on, "complete": complete}
        results = without_secrets(results.model_copy(update=update), self.secrets)
        try:
            results = self._with_baseline(results)
            report, status = self.out and write_report(results, self.out), _exit_status(results)
        except (InputError, OSError) as error:
            results, report = _rescue(results, error)
            status = BAD_INPUT if isinstance(error, InputError) else COULD_NOT_RUN
        as_a_whole = bool(results.stale or results.problems or starved or (self.update and not results.complete))
        return Ending(results, report, INTERRUPTED if interrupted else status, as_a_whole)

    def _with_baseline(self, results: Results) -> Results:
        """Marks the known findings and lists the stale entries, after updating the file if that was asked for."""
        baseline, notes = self.baseline, results.notes
        tried = [case for case in results.cases if case.on_trial]
        names = Catalogue(
            frozenset(provider_names()),
            frozenset([*scenario_files(), *situation_files()]),
            frozenset(catalogue()),
            frozenset(CALL_PATHS),
            results.provider_files,
            {id: about.file for id, about in results.scenarios.items() if about.file},
        )
        if self.update and self.baseline_path and results.complete:
            update_baseline(self.baseline_path, tried, names, self.strict)
            baseline, notes = read_baseline(self.baseline_path), (*notes, f"Updated the baseline {self.baseline_path}.")
        elif self.update:
            notes = (*notes, "The baseline was left as it was, because the run is incomplete.")
        marked = {"cases": tuple(map(baseline.mark, results.cases))} if baseline else {}
        if baseline and (new := baseline.new_checks(map(baseline.mark, tried), names, self.strict)):
            notes = (new, *notes)
        stale = baseline.stale(tried, names, self.strict) if baseline and results.complete else []
        return results.model_copy(update={**marked, "stale": tuple(stale), "notes": notes})


def _exit_status(results: Results) -> int:
    tried = [case for case in results.cases if case.on_trial]
    if results.problems:
        return BAD_INPUT
    if results.stale or any(is_failure(case, results.strict) for case in tried):
        return FAILED
    return COULD_NOT_RUN if not results.complete or any(case.verdict == "error" for case in tried) else PASSED


def _starved_by_the_cap(results: Results) -> list[Case]:
    """A case that the request cap cut short is skipped. But if the cap let nothing be tested, the run cannot pass."""
    live = [case for case in results.cases if case.source == "live"]
    tested = {(case.provider, case.model) for case in live if case.verdict in ("pass", "warn", "fail")}
    return [case for case in live if case.reason_code == "cap-reached" and (case.provider, case.model) not in tested]


def _as_error(case: Case) -> Case:
    return case.model_copy(update={"verdict": "error"})


def _rescue(results: Results, error: InputError | OSError) -> tuple[Results, Path | None]:
    """Writes what has finished to a temporary folder, when `--out` or the baseline will not take it."""
    problem = str(error)
    if isinstance(error, OSError):
        problem = f"{error.filename or 'The report'} could not be written: {error.strerror}"
    results = results.model_copy(update={"complete": False, "problems": (*results.problems, problem)})
    try:
        return results, write_report(results, Path(tempfile.mkdtemp(prefix="conformance-")))
    except OSError:
        return results, None
