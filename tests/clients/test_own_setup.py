"""The user's own function, through the command and pytest, and what is said of a client that is missing."""

import re
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from conformance.drivers.node import driver as node
from conformance.drivers.registry import driver_for
from conformance.providers import InputError
from conformance.results.store import read_results
from tests.command import conformance_in_process
from tests.engine.running import outcomes, run
from tests.plugin.conftest import project  # noqa: F401

GUIDE = (Path(__file__).parents[2] / "docs/clients.md").read_text(encoding="utf-8")
CONVERSATION = "streaming-tool-call-then-continuation"
BOTH = ("invoke", "stream")
NAMES_ITS_VERSION = """
import openai

def make(base_url, api_key):
    return openai.OpenAI(base_url=base_url, api_key=api_key, default_query={"sdk": openai.__version__})
"""
PYTEST_FILE = """
import conformance, myapp

SCENARIOS = ["eof-taken-as-success", "plain-answer"]

@conformance.cases(adapter=["openai", myapp.make], providers="generic", scenarios=SCENARIOS, via="stream")
def test_clients(case):
    case.check()
"""


def test_the_guides_function_and_a_baseline(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("llm.py").write_text(re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1])
    arguments = ["run", "--adapter=openai:llm.py:make", "--scenario=eof-taken-as-success", f"--scenario={CONVERSATION}"]
    assert conformance_in_process(*arguments) == 1
    verdicts = {case.scenario: case.verdict for case in read_results(Path("reports/latest")).cases if case.adapter}
    assert verdicts == {"eof-taken-as-success": "fail", CONVERSATION: "pass"}
    assert conformance_in_process(*arguments, "--baseline=known.yaml", "--update-baseline") == 0
    assert conformance_in_process(*arguments, "--baseline=known.yaml") == 0


def test_the_users_settings_are_really_used():
    def without_header(base_url, api_key):
        import openai

        return openai.OpenAI(base_url=base_url, api_key=api_key, max_retries=0)

    def with_header(base_url, api_key):
        return without_header(base_url, api_key).with_options(default_headers={"x-opencode-session": "one"})

    assert outcomes(run(without_header, "opencode-go", "plain-answer", ["invoke"])) == {
        "invoke": ("fail", "request.header")
    }
    assert outcomes(run(with_header, "opencode-go", "plain-answer", ["invoke"])) == {"invoke": ("pass",)}


def test_a_plain_function_may_return_an_async_client_and_skips_langchains_paths():
    def make(base_url, api_key):
        import openai

        return openai.AsyncOpenAI(base_url=base_url, api_key=api_key)

    found = outcomes(run(make, "deepseek", "chained-tool-calls", [*BOTH, "agent"]))
    assert found == {"invoke": ("pass",), "stream": ("pass",), "agent": ("skip",)}


def test_a_function_for_another_protocol_says_which_to_give():
    import anthropic  # here, so that it does not count against the case's deadline

    def make(base_url, api_key):
        return anthropic.Anthropic(base_url=base_url, api_key=api_key)

    (case,) = run(make, "generic", "plain-answer", ["invoke"])
    assert case.verdict == "error"
    assert case.reason.endswith("--protocol messages")


def test_a_version_that_our_driver_does_not_fit_is_not_blamed():
    def make(base_url, api_key):
        import openai

        client = openai.OpenAI(base_url=base_url, api_key=api_key)
        client.chat.completions.create = lambda model, prompt: None
        return client

    (case,) = run(make, "generic", "plain-answer", ["invoke"])
    assert (case.verdict, case.findings) == ("error", ())
    assert case.reason.startswith("our driver does not fit this version of the client: TypeError")


def test_pytest_takes_a_client_by_name_and_a_function_and_shares_the_commands_baseline(project):  # noqa: F811
    project.write("myapp.py", re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1])
    project.write("test_app.py", PYTEST_FILE)
    assert sorted(project.pytest().outcomes.values()) == ["failure", "failure", "passed", "passed", "skipped"]
    selection = ["--adapter=openai", "--adapter=myapp:make", "--scenario=eof-taken-as-success", "--via=stream"]
    assert conformance_in_process("run", *selection, "--baseline=known.yaml", "--update-baseline") == 0
    assert project.pytest("--conformance-baseline=known.yaml").status == 0


@pytest.mark.slow
def test_upgrade_runs_a_client_in_both_versions(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("llm.py").write_text(NAMES_ITS_VERSION)
    selection = ["--adapter=openai:llm.py:make", f"--scenario={CONVERSATION}", "--provider=generic", "--via=stream"]
    assert conformance_in_process("upgrade", "--with=openai==2.54.0", *selection, "--jobs=1", "--out=out") == 0
    for side, expected in {"before": version("openai"), "after": "2.54.0"}.items():
        (case,) = read_results(Path("out", side)).cases
        assert (case.verdict, case.turns[0].request.url.partition("?sdk=")[2]) == ("pass", expected)


def test_a_function_that_returns_something_else_is_named(tmp_path):
    (tmp_path / "wrong.py").write_text("def make(base_url): return base_url")
    (case,) = run(f"openai:{tmp_path}/wrong.py:make", "generic", "plain-answer", ["invoke"])
    assert (case.verdict, case.reason) == (
        "error",
        "the adapter's function returned str, not an OpenAI or AsyncOpenAI client",
    )


@pytest.mark.parametrize(
    ("adapter", "package", "command"),
    [
        ("pydantic-ai", "pydantic_ai", "pip install 'pydantic-ai-slim[openai,anthropic]'"),
        ("openai-agents", "agents", "pip install openai-agents"),
        ("litellm", "litellm", "pip install litellm"),
    ],
)
def test_a_missing_python_client_gets_one_line(adapter, package, command, monkeypatch):
    monkeypatch.setitem(sys.modules, package, None)
    with pytest.raises(InputError) as error:
        driver_for(adapter).load(adapter)
    assert str(error.value) == f"{adapter} is not installed. Install it with: {command}"


@pytest.mark.parametrize(
    ("installed", "words"),
    [
        (None, "no `node` on PATH. Install"),
        ("v20.1.0", "this is 20.1.0. Install"),
        ("v24.0.0", "npm install ai @ai-sdk/"),
    ],
)
def test_a_missing_or_old_node_or_client_gets_one_line(installed, words, tmp_path, monkeypatch):
    if installed:
        (tmp_path / "node").write_text(f"#!/bin/sh\necho {installed}")
        (tmp_path / "node").chmod(0o755)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("NODE_PATH", raising=False)
    with pytest.raises(InputError, match=words) as error:
        node.NodeDriver().load("ai-sdk")
    assert "\n" not in str(error.value)
