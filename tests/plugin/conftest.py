import os
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from xml.etree import ElementTree

import pytest

from conformance.results.store import read_results

QUIET = ["-p", "no:cacheprovider", "-p", "no:hypothesispytest", "-p", "no:langsmith_plugin"]
QUIET += ["-p", "no:unraisableexception"]  # at its end, it collects this whole process's garbage five times
OWN_MODULES = ("test_app", "test_conformance", "test_usage", "myapp")


@dataclass
class Ran:
    status: int
    output: str
    items: dict[str, tuple[str, str]]
    """By parameter id: the outcome and its message, as JUnit has them."""

    @property
    def outcomes(self):
        return {name: outcome for name, (outcome, _) in self.items.items()}


class Project:
    """A team's own folder. Importing LangChain takes seconds, so pytest gets a new process only where that matters."""

    def __init__(self, root, capsys):
        self.root, self._capsys = root, capsys
        self.settings("")

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(textwrap.dedent(text), encoding="utf-8")

    def settings(self, text):
        pytest_table = '[tool.pytest.ini_options]\npythonpath = ["."]\nasyncio_default_fixture_loop_scope = "function"'
        self.write("pyproject.toml", f"{pytest_table}\n[tool.conformance]\n{textwrap.dedent(text)}")

    def test(self, arguments, before="", body="case.check()"):
        head = f"import conformance, pytest\nfrom langchain_openai import ChatOpenAI\n{textwrap.dedent(before)}"
        self.write("tests/test_app.py", f"{head}\n@conformance.cases({arguments})\ndef test_it(case):\n    {body}\n")

    def pytest(self, *args, process=False):
        junit = self.root / "junit.xml"
        junit.unlink(missing_ok=True)
        args = [*QUIET, f"--junitxml={junit}", *args]
        status, output = self._in_new_process(args) if process else self._here(args)
        return Ran(
            status, output, dict(map(_item, ElementTree.parse(junit).iter("testcase"))) if junit.exists() else {}
        )

    def results(self, folder="out"):
        return read_results(self.root / folder)

    def _in_new_process(self, args):
        done = subprocess.run([sys.executable, "-m", "pytest", *args], capture_output=True, text=True, timeout=240)
        return done.returncode, done.stdout + done.stderr

    def _here(self, args):
        path = list(sys.path)
        try:
            status = pytest.main(["--capture=sys", "--assert=plain", *args])
        finally:
            sys.path[:] = path
            _forget_own_modules()
        return status, "".join(self._capsys.readouterr())


def _forget_own_modules():
    for name in [name for name in sys.modules if name.partition(".")[0] in OWN_MODULES]:
        del sys.modules[name]


def _item(element):
    name = element.get("name", "").partition("[")[2].removesuffix("]") or element.get("name")
    for child in element:
        if child.tag in ("failure", "error", "skipped"):
            outcome = "xfailed" if child.get("type") == "pytest.xfail" else child.tag
            return name, (outcome, child.text if child.tag != "skipped" else child.get("message"))
    return name, ("passed", "")


@pytest.fixture
def project(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)  # a test file may change twice in one second
    for name in [name for name in os.environ if name.startswith(("CONFORMANCE_", "PYTEST_XDIST"))]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(sys, "path", list(sys.path))
    _forget_own_modules()  # the command may have imported an earlier test's
    return Project(tmp_path, capsys)
