import json
import os
import shutil
import subprocess
from contextlib import closing

import pytest
from typer.testing import CliRunner

from conformance.cli import app
from conformance.core.http import Response
from conformance.engine.case_runner import CaseRunner
from conformance.engine.gather import gather, now
from conformance.engine.offline import plan_offline
from conformance.engine.plan import Selection
from conformance.engine.run import cases_of
from conformance.modes.audit import plan_audit
from conformance.providers import InputError
from conformance.reporting import write_report
from conformance.tap.server import Answer, Tap
from tests.repro.test_scripts import failure_of

pytestmark = pytest.mark.langchain

CASE = "vllm/simulated/cumulative-usage-frames/langchain-openai/stream"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return tmp_path


@pytest.fixture
def in_this_process(monkeypatch):
    """A new interpreter takes seconds to import LangChain, so only one test pays for it."""
    monkeypatch.setattr(
        "conformance.modes.repro.file.run_and_get_error", lambda source: f"AssertionError: {failure_of(source)}"
    )


def repro(*args):
    return CliRunner().invoke(app, ["repro", *args], catch_exceptions=False)


def report(plan, folder, change=lambda results: results):
    with closing(CaseRunner()) as runner:
        results = gather(
            "run",
            now(),
            plan.keys,
            [*plan.cases, *cases_of(plan.jobs, lambda jobs: map(runner.run, jobs))],
            plan.targets,
        )
    write_report(change(results), folder / "reports/latest")
    return results


@pytest.mark.slow
def test_a_built_in_case_needs_no_results(folder):
    done = repro(CASE)
    assert done.exit_code == 0
    assert "AssertionError: message.usage:" in done.output
    assert len((folder / "repro_cumulative_usage_frames.py").read_text().splitlines()) < 80


def test_only_our_own_unedited_file_is_replaced(folder, in_this_process):
    out = folder / "bug.py"
    assert [repro(CASE, "--out", "bug.py").exit_code for _ in range(2)] == [0, 0]
    for theirs in (out.read_text().replace("France", "Spain"), "print(1)\n", ""):
        out.write_text(theirs)
        with pytest.raises(InputError, match="give another --out"):
            repro(CASE, "--out", "bug.py")
        assert out.read_text() == theirs


def test_a_script_that_does_not_fail_is_not_written(folder, monkeypatch):
    monkeypatch.setattr("conformance.modes.repro.file.run_and_get_error", lambda source: "")
    assert repro(CASE).exit_code == 3
    assert not list(folder.iterdir())


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ([CASE.replace("usage", "usge")], f"Did you mean '{CASE}'"),
        ([CASE.replace("stream", "strem")], f"Did you mean '{CASE}'"),
        ([CASE.replace("langchain-openai", "reference")], "breaks no rule"),
        ([CASE, "--rule", "message.usag"], "Did you mean 'message.usage'"),
        (["nonsense"], "Copy an id from a report"),
        ([CASE, "--results", "absent"], "absent"),
    ],
)
def test_what_cannot_be_reproduced_says_why(args, message):
    with pytest.raises(InputError, match=message):
        repro(*args)


def test_a_long_recording_shrinks_though_its_id_is_full_of_slashes(folder, in_this_process):
    deltas = [{"role": "assistant"}, *[{"reasoning_content": "hm "}] * 150, *[{"content": "so "}] * 150, {}]
    choices = [{"index": 0, "delta": delta, "finish_reason": None if delta else "stop"} for delta in deltas]
    chunks = [
        {"id": "1", "object": "chat.completion.chunk", "created": 1, "model": "org/m", "choices": [c]} for c in choices
    ]
    (folder / "saved/day").mkdir(parents=True)
    (folder / "saved/day/a.sse").write_text("".join(f"data: {json.dumps(c)}\n\n" for c in chunks) + "data: [DONE]\n\n")
    (folder / "saved/mine.py").write_text("from langchain_openai import ChatOpenAI\nclass Mine(ChatOpenAI): pass")
    report(plan_audit([folder / "saved"], Selection(["saved/mine.py:Mine"], via=["astream"])), folder)
    done = repro("generic/org/m/day/a.sse#1/saved/mine.py:Mine/astream")
    assert "message.reasoning on the call path stream, with 5 of 303 frames" in done.output
    with pytest.raises(InputError, match="only the response"):
        (folder / "cut.sse").write_text(f"data: {json.dumps(chunks[1])}\n\n")
        report(plan_audit([folder / "cut.sse"], Selection(via=["stream"])), folder)
        repro("generic/org/m/cut.sse#1")


@pytest.mark.parametrize("private", [False, True])
def test_a_live_case_is_replayed_from_its_results_unless_they_are_private(folder, in_this_process, private):
    def as_live(results):
        cases = tuple(case.model_copy(update={"source": "live"}) for case in results.cases)
        targets = tuple(each.model_copy(update={"source": "live", "private": private}) for each in results.targets)
        return results.model_copy(update={"cases": cases, "targets": targets})

    selection = Selection(["langchain-openai"], ["deepseek"], ["chained-tool-calls"], ["stream"])
    id = report(plan_offline(selection), folder, as_live).cases[0].id
    if private:
        with pytest.raises(InputError, match="Record it first"):
            repro(id)
    else:
        assert "AssertionError: request.echo:" in repro(id, "--rule", "request.echo").output


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_a_provider_case_prints_a_command_that_sends_the_same_request(folder):
    prompt = "it's $(touch hacked) `touch hacked` \\ é\n"
    turn = {"user": prompt, "end": "eof", "reply": {"text": "Hi."}}
    scenario = {"title": "t", "judges": "provider", "breaks": ["wire.done"], "turns": [turn]}
    (folder / "odd.yaml").write_text(json.dumps(scenario))
    got = []
    with closing(Tap(lambda request: got.append(request) or Answer.of(Response((b"{}",))))) as server:
        (folder / "house.yaml").write_text(f"endpoint: {{url: '{server.url}', key_variable: HOUSE_KEY}}")
        report(plan_offline(Selection(providers=["house.yaml"], scenarios=["odd.yaml"])), folder)
        command = repro("house/simulated/odd").output
        subprocess.run(["sh", "-c", command], env=os.environ | {"HOUSE_KEY": "made-up"}, check=True, timeout=60)
    assert "$HOUSE_KEY" in command and not (folder / "hacked").exists()
    assert got[0].headers["authorization"] == "Bearer made-up"
    assert (got[0].url, got[0].json["messages"][0]["content"]) == ("/v1/chat/completions", prompt)
