"""What a finding does to a user, and when: in results, baselines, diffs and the exit status."""

from pathlib import Path

import pytest
import yaml

from conformance.results.store import read_results
from conformance.rules import catalogue
from tests.command import conformance_in_process

SCENARIO = """
title: Two questions
turns:
  - user: "  One, with blanks around it.  "
    reply: {text: Yes.}
  - user: Two, with more words.
    reply: {text: No.}
"""
ADAPTER = """
import os
from langchain_openai import ChatOpenAI

class Editing(ChatOpenAI):
    def _get_request_payload(self, *args, **kwargs):
        payload = super()._get_request_payload(*args, **kwargs)
        for message in payload["messages"]:
            message["content"] = message["content"].strip().replace(os.environ["CUT"], "")
            message["role"] = os.environ.get("ROLE", message["role"])
        return payload
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("two.yaml").write_text(SCENARIO)
    Path("editing.py").write_text(ADAPTER)

    def run(*options, cut="nothing", out="out"):
        monkeypatch.setenv("CUT", cut)
        selection = ("--adapter=editing.py:Editing", "--scenario=two.yaml", "--provider=generic", "--via=invoke")
        status = conformance_in_process("run", *selection, "--out", out, *options)
        return status, " ".join("".join(capsys.readouterr()).split())

    return run


def findings(out="out"):
    return [each for case in read_results(Path(out)).cases for each in case.findings]


def test_every_rule_has_a_harm():
    assert [id for id, about in catalogue().items() if about.harm is None] == []


def test_trimmed_whitespace_is_cosmetic_and_hides_no_lost_words(run):
    run(cut=", with more words")
    assert [(each.harm, each.turn) for each in findings() if each.rule == "request.text"] == [
        ("cosmetic", 1),
        ("loses", 2),
    ]


def test_a_baselines_entry_says_what_goes_wrong_and_does_not_cover_a_greater_harm(run):
    run("--update-baseline")
    [entry] = yaml.safe_load(Path("conformance-baseline.yaml").read_text())["known"]
    assert (entry["harm"], entry["problem"].endswith("Only whitespace differs.")) == ("cosmetic", True)
    assert '"  One, with blanks around it.  "' in entry["example"]
    assert run()[0] == 0
    assert run(cut=", with more words")[0] == 1


def test_a_greater_harm_under_the_same_rule_is_a_regression(run):
    run(out="old"), run(cut=", with more words", out="new")
    assert (conformance_in_process("diff", "old", "new"), conformance_in_process("diff", "new", "old")) == (1, 0)


def test_a_team_can_gate_on_some_harms(run):
    assert run()[0] == 1
    status, output = run("--fail-on", "breaks,acts,loses")
    assert status == 0
    assert "No failure that breaks or acts or loses" in output
    assert [case.verdict for case in read_results(Path("out")).cases if case.adapter] == ["fail"]
    Path("pyproject.toml").write_text('[tool.conformance]\nfail-on = ["loses"]')
    assert (run()[0], run(cut=", with more words")[0]) == (0, 1)
    assert run("--fail-on=lose")[0] == 2


@pytest.mark.parametrize(
    ("provider", "scenario", "harm", "when"),
    [
        ("deepseek", "streaming-tool-call-then-continuation", "breaks", "ordinary"),
        ("generic", "turn-after-broken-call", "acts", "ordinary"),
        ("vllm", "cumulative-usage-frames", "costs", "known fault"),
        ("openai", "cumulative-usage-frames", "costs", "planted fault"),
        ("generic", "cumulative-usage-frames", "costs", "planted fault"),
    ],
)
def test_stock_chat_openai(tmp_path, monkeypatch, provider, scenario, harm, when):
    monkeypatch.chdir(tmp_path)
    selection = (f"--provider={provider}", f"--scenario={scenario}", "--via=stream", "--protocol=chat")
    conformance_in_process("run", "--adapter=langchain-openai", *selection, "--out=out")
    assert (harm, when) in {(each.harm, each.when) for each in findings() if each.blame == "adapter"}


def test_a_finding_that_stands_for_a_refusal_breaks(run, monkeypatch):
    monkeypatch.setenv("ROLE", "useruser")

    run()

    assert [(each.rule, each.harm) for each in findings()] == [("request.history", "breaks")]
    assert findings()[0].summary.endswith("The provider refuses such a request.")
