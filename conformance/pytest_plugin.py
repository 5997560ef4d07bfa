"""The hooks that pytest loads into every project that has us installed. They import nothing until there is a case."""

from __future__ import annotations

import os
from collections.abc import Generator
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from conformance.plugin.run import PytestRun

MARK = "conformance_cases"
_OPTIONS = {
    "--conformance-report": {"metavar": "DIR", "help": "Write the results and the HTML report there."},
    "--conformance-baseline": {"metavar": "FILE", "help": "The failures that are expected."},
    "--conformance-update-baseline": {"action": "store_true", "help": "Write this run's failures to the baseline."},
    "--conformance-strict": {"action": "store_true", "help": "Fail on `warn` too."},
    "--conformance-fail-on": {"metavar": "HARMS", "action": "append", "help": "Fail only on these, as in breaks,acts."},
}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("conformance", "provider conformance")
    for name, settings in _OPTIONS.items():
        group.addoption(name, **settings)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", f"{MARK}: one item for each conformance case; set by conformance.cases().")
    config.pluginmanager.register(_Hooks(config), "conformance-hooks")


class _Hooks:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._run: PytestRun | None = None

    def _started(self) -> PytestRun:
        from conformance.plugin.run import PytestRun

        self._run = self._run or PytestRun(self._config)
        return self._run

    def pytest_sessionstart(self) -> None:
        if any(map(self._config.getoption, _OPTIONS)):
            self._started()  # so that a bad option costs no time

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if mark := metafunc.definition.get_closest_marker(MARK):
            from conformance.plugin.items import parametrize

            parametrize(metafunc, mark.kwargs, self._started)

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        """The xdist controller owns the live models, so that its workers share replies and the request cap."""
        if os.environ.get("CONFORMANCE_MODELS"):
            node.workerinput["conformance"] = self._started().live.for_workers()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, None, None]:
        yield
        if self._run:
            self._run.require_check(item)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if self._run and (parcel := self._run.parcel(item, report)):
            vars(report)["conformance"] = parcel  # xdist brings a report's attributes to the controller
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if (parcel := getattr(report, "conformance", None)) and not hasattr(self._config, "workerinput"):
            self._started().ledger.add(report.nodeid, parcel)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._run and not hasattr(self._config, "workerinput"):
            self._run.finish(session)

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._run:
            self._run.summarise(terminalreporter)

    def pytest_unconfigure(self) -> None:
        if self._run:
            self._run.close()
