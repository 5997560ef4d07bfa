"""The check behind "each rule has a test that breaks it": `pytest --every-rule-fires`, which `make test` runs.

A rule counts once the harness, in the test's own process, has found it broken during a test that passed. Property tests
do not count, since they break rules by chance.
"""

import pytest

from conformance.rules import catalogue
from conformance.rules.registry import Breach, RuleSet


class EveryRuleFires:
    def __init__(self):
        self.in_this_test, self.in_passed_tests = set(), set()

    def pytest_sessionstart(self):
        judge, finding = RuleSet.judge, Breach.finding

        def noting_judge(*args, **kwargs):
            broken = judge(*args, **kwargs)
            self.in_this_test.update(broken)
            return broken

        def noting_finding(*args, **kwargs):  # the checks of `live` and `gateway` that are in no `RuleSet`
            found = finding(*args, **kwargs)
            self.in_this_test.add(found.rule)
            return found

        RuleSet.judge, Breach.finding = noting_judge, noting_finding

    def pytest_runtest_logstart(self):
        self.in_this_test.clear()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item):
        report = yield
        # Under xdist, the report is what travels from a worker to the process that sees all the tests.
        report.rules_fired = [] if item.get_closest_marker("hypothesis") else sorted(self.in_this_test)
        return report

    def pytest_runtest_logreport(self, report):
        if report.when == "call" and report.passed:
            self.in_passed_tests.update(report.rules_fired)

    @property
    def silent(self):
        return sorted(set(catalogue()) - self.in_passed_tests)

    def pytest_sessionfinish(self, session):
        is_xdist_worker = hasattr(session.config, "workerinput")
        if self.silent and not is_xdist_worker and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter):
        if self.silent:
            terminalreporter.line(f"FAILED: no passing test broke these rules: {', '.join(self.silent)}", red=True)
        else:
            terminalreporter.line(f"Each of the {len(catalogue())} rules was broken in a test.")
