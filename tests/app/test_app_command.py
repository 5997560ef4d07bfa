"""`conformance app` and `app_cases`, as the guide shows them."""

import json
import re
import shlex
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from conformance.results.store import read_results
from tests.app.running import one, outcome
from tests.app.sdk_agent import Agent
from tests.command import conformance_in_process
from tests.plugin.conftest import project  # noqa: F401  (a fixture)

GUIDE = (Path(__file__).parents[2] / "docs/applications.md").read_text(encoding="utf-8")
AGENT, APP_CASES, SIMULATE = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)
MYAPP = '''
def save_note(text: str) -> str:
    """Saves a note."""
    return f"Saved {len(text)} characters."
'''
PLAIN = """
import json, os, urllib.request

def make(base_url):
    def ask(text):
        if os.path.exists("crash") and "next" in text:
            os._exit(7)
        body = json.dumps({"messages": [{"role": "user", "content": text}]}).encode()
        for tries_left in range(int(open("retries").read()), -1, -1):
            try:
                with urllib.request.urlopen(base_url + "/chat/completions", body) as response:
                    return json.load(response)["choices"][0]["message"]["content"]
            except urllib.error.HTTPError:
                if not tries_left:
                    raise
    return ask
"""


@pytest.fixture
def app(tmp_path, monkeypatch):
    """Runs the real command, with its worker processes."""
    monkeypatch.chdir(tmp_path)
    Path("plain.py").write_text(PLAIN)
    Path("retries").write_text("1")
    return lambda *options: conformance_in_process("app", "plain.py:make", "--jobs=1", *options)


def test_a_lost_recovery_is_a_regression_and_the_report_has_its_timeline(app, capsys):
    assert app("--scenario=app-overload-once", "--out=before") == 0
    Path("retries").write_text("0")
    assert app("--scenario=app-overload-once", "--out=after") == 0
    assert conformance_in_process("diff", "before", "after") == 1
    assert "now  raised urllib.HTTPError after 1 request" in capsys.readouterr().out
    (page,) = Path("before/pages").glob("adapter-*.html")
    assert all(words in page.read_text() for words in ("recovered after 2 requests", "The server is overloaded."))


@pytest.mark.slow
def test_a_finding_can_be_run_again_and_put_in_the_baseline(app, capsys):
    assert app("--scenario=app-empty-reply") == 1
    (case,) = read_results(Path("reports/latest")).cases
    assert json.loads(Path("reports/latest/results.json").read_text())["cases"][0]["findings"][0]["blame"] == "app"
    assert conformance_in_process("repro", case.id) == 0
    assert case.rerun in capsys.readouterr().out
    assert conformance_in_process(*shlex.split(case.rerun)[1:], "--update-baseline") == 0
    assert app("--scenario=app-overload-once") == 0  # and the entry for the other situation is not stale


@pytest.mark.slow
def test_a_process_that_dies_costs_one_case(app):
    Path("crash").touch()
    assert app("--scenario=app-refusal", "--scenario=app-prompt-too-long") == 1
    cases = {case.scenario: case for case in read_results(Path("reports/latest")).cases}
    assert (cases["app-refusal"].verdict, "with status 7" in cases["app-refusal"].reason) == ("error", True)
    assert outcome(cases["app-prompt-too-long"]) == ("fail", "app.futile-retry")


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("--tool=save_note", "a JSON object of arguments"),
        ("--scenario=app-cut-cal", "Did you mean 'app-cut-call'?"),
        ("--scenario=own.yaml", "own.yaml:3: turns.1: a situation names no tool"),
        ("--via=events", "via `stream` or via `invoke`"),
    ],
)
def test_bad_input(app, capsys, option, words):
    Path("own.yaml").write_text("title: Own\nturns:\n  - {user: Hi, reply: {tool_calls: [{name: wipe}]}}")
    assert app(option) == 2
    assert words in capsys.readouterr().err


def test_the_guides_situation(tmp_path):
    (tmp_path / "own.yaml").write_text(re.search(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)[1])
    case = one(Agent, str(tmp_path / "own.yaml"))
    assert (case.verdict, case.behaviour) == ("pass", "recovered after 3 requests; the thread still works")


def test_frames_cannot_call_a_tool_that_is_not_named(tmp_path):
    call = {"index": 0, "id": "1", "type": "function", "function": {"name": "delete_everything", "arguments": "{}"}}
    (tmp_path / "own.yaml").write_text(
        json.dumps({"title": "Own", "turns": [{"user": "Hi", "frames": [{"tool_calls": [call]}]}]})
    )
    assert "calls delete_everything, which --tool does not name" in one(Agent, str(tmp_path / "own.yaml")).reason


@pytest.mark.langchain
def test_the_guides_agent_under_pytest(project):  # noqa: F811
    for name, text in {"agent.py": AGENT, "myapp.py": MYAPP, "tests/test_app.py": APP_CASES + SIMULATE}.items():
        project.write(name, text)
    try:
        ran = project.pytest("--disable-socket", "--conformance-report=out", "-k", "cut-call or tool-loop or retries")
    finally:
        sys.modules.pop("agent", None)
    assert sorted(ran.outcomes.values()) == ["failure", "passed", "passed"], ran.output
    assert "A call that was cut short was run." in ran.output
    assert [case.verdict for case in project.results().cases] == ["fail", "pass"]


@pytest.mark.slow
def test_upgrade_compares_an_application(app, monkeypatch, capsys):
    """`tests/upgrade` covers the copy of the environment, which takes a minute to make."""
    same = SimpleNamespace(python=Path(sys.executable), moved={}, held_back=())
    monkeypatch.setattr("conformance.modes.upgrade.compare.changed_copy", lambda *_: same)
    options = ["--app=plain.py:make", "--model=m", "--scenario=app-overload-once", "--jobs=1", "--latest"]
    assert conformance_in_process("upgrade", *options) == 0
    assert "those of `conformance app`" in capsys.readouterr().out
    assert [case.recovered for case in read_results(Path("reports/latest/after")).cases] == [True]
