"""One pytest process's part in a run: its settings, its cases, and the report if it is the one to write it."""

import gc
import io
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, chdir, closing
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import pytest
from rich.console import Console

from conformance.core.untested import Untested
from conformance.drivers.registry import DEFAULT_DRIVER, driver_for
from conformance.engine.finish import Ending, Finisher
from conformance.engine.job import Job
from conformance.engine.run import settle
from conformance.engine.settings import read_settings
from conformance.judging.case_builder import build_case
from conformance.plugin import ledger
from conformance.plugin.case import PytestCase
from conformance.plugin.live import LiveModels
from conformance.providers import InputError
from conformance.reporting import describe_case, print_summary
from conformance.reporting.text import clean
from conformance.results import schema
from conformance.rules import catalogue

if TYPE_CHECKING:
    from conformance.engine.case_runner import CaseRunner
    from conformance.modes.app.runner import AppRunner

_UNCHECKED = "the test never called case.check(), so nothing was tested"
_ALLOCATIONS_A_COLLECTION = 20_000
"""At Python's own threshold, an eighth of a run goes on walking LangChain's imports, which are never freed."""


class PytestRun:
    """Settings hold paths relative to the rootdir, so whatever reads them runs there."""

    def __init__(self, config: pytest.Config) -> None:
        self.groups: list[ledger.ItemGroup] = []
        self.adapters: dict[str, object] = {}
        """Those that were given as objects, by name."""
        self.ledger = ledger.Ledger()
        self._config, self._cleanup = config, ExitStack()
        self._outlined = False
        self._ending: Ending | None = None
        try:
            self._read_settings()
        except InputError as error:
            raise pytest.UsageError(clean(str(error))) from None
        self.live = LiveModels(config, self.settings, self._cleanup)
        if 0 < (threshold := gc.get_threshold()[0]) < _ALLOCATIONS_A_COLLECTION:  # 0 turns collection off
            gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
            self._cleanup.callback(gc.set_threshold, threshold)

    def _read_settings(self) -> None:
        option, root = self._config.getoption, self._config.rootpath
        typed = {"out": option("--conformance-report"), "baseline": option("--conformance-baseline")}
        paths = {name: self._config.invocation_params.dir / path for name, path in typed.items() if path}
        self.settings = settings = read_settings(root).overridden(
            strict=option("--conformance-strict") or None, fail_on=option("--conformance-fail-on"), **paths
        )
        out = settings.out if "out" in settings.model_fields_set else None
        with chdir(root):
            self._finisher = Finisher.prepare(settings, out, option("--conformance-update-baseline"))

    def close(self) -> None:
        self._cleanup.close()

    @cached_property
    def _runner(self) -> "CaseRunner":
        from conformance.engine.case_runner import CaseRunner

        return self._cleanup.enter_context(closing(CaseRunner()))

    @cached_property
    def app_runner(self) -> "AppRunner":
        from conformance.modes.app.runner import AppRunner

        return self._cleanup.enter_context(closing(AppRunner()))

    def verdict(self, case: PytestCase) -> None:
        """Runs the case, and ends its test accordingly."""
        __tracebackhide__ = True
        with chdir(self._config.rootpath):
            case.outcome = ran = self._outcome(case)
        for_langchain = case.key.driven and driver_for(str(ran.adapter)) is DEFAULT_DRIVER
        text = describe_case(self._finisher.marked(ran), catalogue(), for_langchain)
        rules = ", ".join(dict.fromkeys(each.rule for each in ran.findings))
        match self._finisher.standing(ran):
            case "error":
                pytest.fail(f"The case could not run.\n{text}", pytrace=False)
            case "failure":
                pytest.fail(text, pytrace=False)
            case "known failure":
                is_listed = any(each.known for each in self._finisher.marked(ran).findings)
                pytest.xfail(f"{'in the baseline' if is_listed else 'no harm that fail_on names'}: {rules}")
            case "not tested":
                pytest.skip(
                    clean(ran.reason or rules if ran.verdict == "skip" else f"{ran.verdict}: {ran.reason or rules}")
                )
            case "passed" if ran.findings:
                print(text)

    def _outcome(self, case: PytestCase) -> schema.Case:
        try:
            return self._run_job(case, case.job) if isinstance(case.job, Job) else case.job()
        except Untested as untested:
            return build_case(case.key, untested=untested)
        except InputError as error:
            return build_case(case.key, untested=Untested("error", str(error)))

    def _run_job(self, case: PytestCase, job: Job) -> schema.Case:
        if case.model:
            job = replace(job, setup=self.live.setup(case.model, job.setup, case.blocked))
            case.key = job.key  # it may now be recorded, or private
        if self.settings.deadline:
            job = replace(job, setup=replace(job.setup, deadline=self.settings.deadline))
        try:
            return settle(job) or self._runner.run(job, case.factory)
        except Exception as error:  # as when a plugin has taken sockets away
            raise Untested("error", f"the case could not be started: {type(error).__name__}: {error}") from None

    def require_check(self, item: pytest.Item) -> None:
        if (case := _case_of(item)) and case.outcome is None:
            pytest.fail(_UNCHECKED.capitalize(), pytrace=False)

    def parcel(self, item: pytest.Item, report: pytest.TestReport) -> dict[str, Any]:
        """What the reporting process needs to hear, now that this phase of an item is over."""
        case, parcel = _case_of(item), {}
        if case is None or report.when == "teardown" or self._config.getoption("setuponly", False):
            return {}
        if not self._outlined:  # with a setup, so that it gets there even if the first case kills this worker
            self._outlined = True
            parcel = ledger.outline(self.groups, set(filter(None, map(_case_of, item.session.items))))
        if report.when == "setup":
            case.outcome = None
            options = (self._config.getoption(name, False) for name in ("--block-network", "--disable-socket"))
            case.blocked = any(options) or any(map(item.get_closest_marker, ("block_network", "disable_socket")))
        if report.when == "call" or not report.passed:
            untested = Untested("skip", "pytest skipped the test") if report.skipped else Untested("error", _UNCHECKED)
            parcel |= ledger.outcome(case.outcome or build_case(case.key, untested=untested), case.key.private)
            case.outcome = None  # a whole matrix of them is large
        return parcel

    def finish(self, session: pytest.Session) -> None:
        broker = self.live.broker
        results = self.ledger.results(broker.targets(self.ledger.cases) if broker else [])
        if results is None:
            return
        results = results.model_copy(update={"problems": tuple(map(str, broker.problems if broker else ()))})
        with chdir(self._config.rootpath):
            self._ending = self._finisher.finish(results, self._run_jobs)
        if session.exitstatus == pytest.ExitCode.OK and self._ending.fails_as_a_whole:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def _run_jobs(self, jobs: Sequence[Job]) -> Iterator[schema.Case]:
        return (self._runner.run(job) for job in jobs)

    def summarise(self, terminal: Any) -> None:
        if self._ending:
            results, report = self._ending.results, self._ending.report
            screen = io.StringIO()
            with chdir(self._config.rootpath):
                verbose = self.settings.verbose or self._config.getoption("verbose") > 0
                print_summary(results, Console(file=screen, force_terminal=terminal.hasmarkup), report, verbose)
            terminal.write_sep("=", "conformance")
            terminal.write(screen.getvalue().lstrip("\n"))
            if results.stale:  # pytest's own last line counts only items, and may be green
                terminal.write_line("The run fails, because the baseline is stale.", red=True, bold=True)
                terminal.write_line("Mend it with --conformance-update-baseline.")
        elif (
            self._finisher.out
            and not hasattr(self._config, "workerinput")
            and not self._config.getoption("collectonly")
        ):
            terminal.write_line("No conformance case ran, so no report was written.")


def _case_of(item: pytest.Item) -> PytestCase | None:
    case = item.callspec.params.get("case") if hasattr(item, "callspec") else None
    return case if isinstance(case, PytestCase) else None
