"""What ships: the cassettes, our own baseline, and a command that starts without LangChain."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from langchain_openai import ChatOpenAI

from conformance.drivers.registry import STOCK
from conformance.engine.replay import fingerprint
from conformance.recordings import cassettes_in, read_cassette
from conformance.results.baseline import read_baseline
from conformance.rules import catalogue
from conformance.suite import find_scenarios, shipped
from tests.command import conformance_in_process

ROOT = Path(__file__).parents[1]
PROTOCOLS = ["--protocol=chat", "--protocol=messages", "--protocol=responses"]
OTHER_PATHS = ("invoke", "ainvoke", "astream", "invoke-v1", "stream-v1", "events", "agent")


def run(out, *arguments):
    command = [sys.executable, "-m", "conformance", "run", "--out", out, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads((out / "results.json").read_text())["cases"]


def test_cassettes_are_fresh_and_say_where_they_came_from():
    scenarios = {scenario.id: scenario for scenario in find_scenarios()}
    cassettes = [read_cassette(path) for path in cassettes_in(shipped("cassettes"))]
    assert {cassette.provider for cassette in cassettes} == {"llamacpp", "ollama", "vllm"}
    for cassette in cassettes:
        assert cassette.fingerprint == fingerprint(scenarios[cassette.scenario]), cassette.scenario
        assert {"server", "version", "date"} <= cassette.about.keys()
        assert "imitation" in cassette.about["note"]
        assert all(take.exchange.response.times for take in cassette.turns)


@pytest.mark.langchain
@pytest.mark.vcr(str(shipped("cassettes") / "llamacpp/smol/plain-answer.yaml"))
def test_vcr_plays_a_cassette_through_stock_chatopenai():
    model = ChatOpenAI(model="smol", base_url="http://127.0.0.1:18080/v1", api_key="none", max_retries=0)
    streamed = "".join(chunk.text for chunk in model.stream("What is the capital of France?"))
    assert "Paris" in streamed
    assert model.invoke("What is the capital of France?").text == streamed


@pytest.mark.slow
@pytest.mark.parametrize(
    "selection",
    [
        ["--provider=all", "--via=stream"],
        ["--provider=generic", *(f"--via={name}" for name in OTHER_PATHS)],
    ],
    ids=["every provider", "every call path"],
)
def test_the_reference_adapter_passes_everything(tmp_path, selection):
    cases = [case for case in run(tmp_path, "--adapter=reference", *PROTOCOLS, *selection) if case["adapter"]]
    assert {case["protocol"] for case in cases} == {"chat", "messages", "responses"}
    assert {case["verdict"] for case in cases if case["source"] == "simulated"} == {"pass", "skip"}
    assert {case["verdict"] for case in cases if case["source"] == "recorded"} <= {"pass", "skip", "inconclusive"}


@pytest.mark.slow
def test_our_baseline_holds(tmp_path):
    adapters = [f"--adapter={name}" for name in (*STOCK, "patched-deepseek")]
    selection = ["--provider=generic", "--provider=deepseek", "--via=invoke", "--via=stream"]
    cases = run(tmp_path, *adapters, *PROTOCOLS, *selection, "--baseline=reports/baseline.yaml")
    assert any(case["verdict"] == "fail" for case in cases if case["adapter"])


def test_each_failure_in_our_baseline_has_its_reason():
    assert all(listed.reason for listed in read_baseline(ROOT / "reports/baseline.yaml").contents.known.values())


@pytest.mark.slow
def test_an_audit_of_other_projects_recordings(shared, tmp_path):
    adapters = ["--adapter=langchain-openai", "--adapter=reference", "--via=invoke", "--via=stream"]
    assert conformance_in_process("audit", shared / "recordings", *adapters, "--out", tmp_path) == 1
    results = json.loads((tmp_path / "results.json").read_text())
    cases = results["cases"]
    assert "Read 167 Chat Completions exchange(s) from 121 file(s)." in results["notes"]
    assert {case["verdict"] for case in cases if case["adapter"] == "reference"} == {"pass"}
    stock = {each["rule"] for case in cases if case["adapter"] == "langchain-openai" for each in case["findings"]}
    assert {"message.reasoning", "message.usage", "message.finish-reason"} <= stock
    openai = [case for case in cases if case["scenario"].startswith("openai/") and not case["adapter"]]
    assert {each["level"] for case in openai for each in case["findings"]} == {"should"}


@pytest.mark.parametrize("arguments", [["--help"], ["run", "--help"], ["list"], ["explain", "wire.done"]])
def test_these_commands_import_no_langchain(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "conformance", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    packages = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert "typer" in packages
    assert not [name for name in packages if name.startswith(("langchain", "langgraph", "openai"))]


def test_list_and_explain(capsys):
    assert conformance_in_process("list", "rules") == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == list(catalogue())
    assert conformance_in_process("explain", "wire.done") == 0
    assert catalogue()["wire.done"].remedy in capsys.readouterr().out
    assert conformance_in_process("explain", "message.reasonng") == 2
    assert "Did you mean 'message.reasoning'?" in capsys.readouterr().err


def test_diff_and_report(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for out, via in (("a", "stream"), ("b", "invoke")):
        conformance_in_process(
            "run", "--adapter=langchain-openai", "--scenario=plain-answer", "--via", via, "--out", out
        )
    assert conformance_in_process("report", "a", "b/results.json", "--out", "both", "--table", "table.md") == 0
    assert [case["via"] for case in json.loads(Path("both/results.json").read_text())["cases"]] == ["invoke", "stream"]
    assert "langchain-openai" in Path("table.md").read_text()
    assert conformance_in_process("diff", "a", "both") == 0
    worse = json.loads(Path("a/results.json").read_text())
    worse["cases"][0] |= {"verdict": "error", "reason": "the adapter could not be built"}
    Path("worse.json").write_text(json.dumps(worse))
    assert conformance_in_process("diff", "a", "worse.json", "--markdown", "diff.md") == 1
    assert "could not be built" in Path("diff.md").read_text()
