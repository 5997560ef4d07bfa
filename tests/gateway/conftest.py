from dataclasses import dataclass
from functools import cache

import pytest

from conformance.engine.gather import environment
from conformance.results.schema import Results
from conformance.results.store import read_results
from tests.command import conformance_in_process

_environment = cache(environment)  # listing the installed packages takes longer than a run


@dataclass
class Outcome:
    status: int
    output: str
    results: Results | None

    @property
    def rules(self):
        return {finding.rule for case in self.results.cases for finding in case.findings}

    @property
    def verdicts(self):
        return {case.verdict for case in self.results.cases}


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs `conformance` in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("conformance.engine.gather.environment", lambda *adapters: _environment())

    def run(*arguments):
        status, out = conformance_in_process(*arguments), tmp_path / "reports/latest"
        return Outcome(status, "".join(capsys.readouterr()), read_results(out) if out.exists() else None)

    return run


@pytest.fixture
def through(command):
    """Runs `conformance gateway` on a proxy. `scenarios` are separated by spaces."""

    def run(proxy_class, scenarios, *options):
        with proxy_class() as proxy:
            selected = [f"--scenario={each}" for each in scenarios.split()]
            return command("gateway", proxy.url, "--listen", proxy.upstream_port, "--model=m", *selected, *options)

    return run
