"""The suite in Gemini: that it covers the reported faults, can be passed, and runs on the stock clients."""

import shlex
import sys
from pathlib import Path

import pytest

from conformance.results.store import read_results
from conformance.suite import find_scenarios
from tests.clients.test_built_in import conformance
from tests.command import conformance_in_process

SOUND_CLIENT = f"cmd:{shlex.join([sys.executable, str(Path(__file__).with_name('sound_client.py'))])}"
IN_GEMINI = ("--provider=gemini", "--protocol=gemini")

WITH_SCENARIO = {
    "langchain-ai/langchain-google/issues/1364": "signed-steps",
    "BerriAI/litellm/issues/16893": "signed-call-in-stream",
    "TanStack/ai/issues/459": "signature-beside-call",
    "lbjlaq/Antigravity-Manager/issues/970": "after-claude",
    "langchain-ai/langchainjs/issues/9987": "blank-reply",
    "agentscope-ai/agentscope/issues/2628": "parallel-calls-without-ids",
    "google-gemini/gemini-cli/issues/26691": "call-beside-empty-text",
    "langchain-ai/langchain-google/issues/1587": "array-of-anything",
    "openswarm-ai/openswarm/issues/24": "json-schema-keywords",
    "langchain-ai/langchain-google/issues/1531": "union-with-null",
    "langchain-ai/langgraph/issues/6574": "malformed-call",
    "langchain-ai/langchain-google/issues/975": "cumulative-usage-frames",
    "langchain-ai/langchainjs/issues/11423": "thoughts-outside-output",
    "langchain-ai/langchain-google/issues/1435": "thinking-settings",
    "langchain-ai/langchain-google/issues/1683": "image-by-url",
}
WITHOUT_SCENARIO = {
    "langchain-ai/langchain-google/issues/1351": "A client could mend a lone system message only by making up a "
    "user's. The simulator refuses the request.",
    "diegosouzapw/OmniRoute/issues/13573": "The application chooses where to trim. `request.turn-order` finds it in "
    "`app`, `simulate`, `watch` and `audit`.",
    "langchain-ai/langchainjs/issues/9272": "The application does the summarising. The same rule finds it.",
    "langchain-ai/langchain-google/issues/1897": "A client could mend a prefill only by changing what was asked. The "
    "simulator refuses it for those models.",
    "langchain-ai/langchain-google/issues/1452": "A scenario cannot set a client's number of retries. `app` counts "
    "an application's.",
}


def test_each_reported_fault_has_a_scenario_or_a_reason():
    sources = {scenario.id: scenario.source for scenario in find_scenarios(["gemini/*"])}

    assert len(WITH_SCENARIO | WITHOUT_SCENARIO) == 20
    assert [sources[f"gemini-{id}"] for id in WITH_SCENARIO.values()] == [
        f"https://github.com/{each}" for each in WITH_SCENARIO
    ]


@pytest.mark.slow
def test_a_sound_client_passes_every_scenario_that_a_program_can_be_given(tmp_path):
    assert conformance_in_process("run", *IN_GEMINI, "--adapter", SOUND_CLIENT, "--out", tmp_path) == 0

    cases = [case for case in read_results(tmp_path).cases if case.adapter]
    assert sum(case.verdict == "pass" for case in cases) >= 150
    assert {(case.scenario, case.verdict) for case in cases if case.verdict != "pass"} == {
        (scenario, "skip")
        for scenario in (
            "gemini-after-claude", "gemini-thinking-settings", "thinking-on", "thinking-off", "turn-after-broken-call",
            "provider-change-after-thinking", "provider-change-after-encrypted-reasoning",
        )
    }  # fmt: skip


def test_a_run_that_names_no_adapter_says_which_there_are(tmp_path, capsys):
    assert conformance_in_process("run", "--protocol=gemini", "--out", tmp_path) == 2
    assert "langchain-google-genai, google-genai" in " ".join(capsys.readouterr().err.split())


@pytest.mark.slow
@pytest.mark.xdist_group("clients")
def test_the_stock_clients_fail_only_where_they_lose_something(tmp_path):
    clients = ("--adapter=google-genai", "--adapter=langchain-google-genai", "--via=stream")
    results = conformance(tmp_path, "run", *IN_GEMINI, *clients, "--scenario=gemini/*")

    assert [case.reason for case in results.cases if case.verdict == "error"] == []
    failed = {(case.adapter, case.scenario.removeprefix("gemini-")) for case in results.cases if case.verdict == "fail"}
    assert {scenario for adapter, scenario in failed if adapter == "google-genai"} == {"early-end"}
    assert {scenario for adapter, scenario in failed if adapter == "langchain-google-genai"} == {
        "after-claude", "array-of-anything", "blocked-prompt", "early-end", "json-schema-keywords", "malformed-call",
        "prompt-count-falls", "schema-bounds", "unexpected-call", "union-with-null",
    }  # fmt: skip
