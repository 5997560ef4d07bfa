"""The five core scenarios tell the stock adapters from ours, each for the right rule."""

import pytest

from tests.engine.running import outcomes, rules, run

pytestmark = pytest.mark.langchain

LOOP = "streaming-tool-call-then-continuation"
FIVE = [LOOP, "multi-chunk-merge", "empty-tool-fragment", "missing-reasoning", "cumulative-usage-frames"]
PATHS = ("stream", "astream", "stream-v1", "events", "agent")


def second_request(case):
    return case.turns[1].request.body


@pytest.mark.parametrize(
    ("scenario", "rule"),
    [(LOOP, "message.reasoning"), ("multi-chunk-merge", "message.reasoning"), (FIVE[4], "message.usage")],
)
def test_stock_chat_openai_fails(scenario, rule):
    assert outcomes(run("langchain-openai", "generic", scenario)) == dict.fromkeys(PATHS, ("fail", rule))


def test_stock_chat_openai_blanks_a_call_only_on_events():
    cases = run("langchain-openai", "generic", "empty-tool-fragment")

    assert outcomes(cases) == dict.fromkeys(PATHS, ("pass",)) | {"events": ("fail", "message.tool-identity")}


def test_absent_reasoning_is_no_failure():
    cases = run("langchain-openai", "generic", "missing-reasoning")

    assert set(outcomes(cases).values()) == {("pass",)}
    assert all(len(case.turns) == 2 and "reasoning" not in case.tested for case in cases)


def test_stock_chat_deepseek_reads_reasoning_and_does_not_send_it_back():
    cases = run("langchain-deepseek", "deepseek", LOOP)

    assert all(case.verdict == "fail" and "request.echo" in rules(case) for case in cases)
    (case,) = [each for each in cases if each.via == "stream"]
    assert [(finding.rule, finding.turn) for finding in case.findings] == [("request.echo", 2)]
    assert case.turns[1].response.status == 400


@pytest.mark.parametrize("provider", ["generic", "deepseek", "openai", "vllm"])
def test_the_reference_adapter_passes_on_every_call_path(provider):
    cases = run("reference", provider, FIVE)

    assert {case.scenario for case in cases} == set(FIVE)
    assert {case.id: case.findings for case in cases if case.verdict != "pass"} == {}


@pytest.mark.parametrize(
    ("provider", "echo"),
    [
        ("deepseek", {"reasoning_content": "I need the tool.\n"}),
        ("vllm", {"reasoning": "I need the tool.\n"}),
        ("openai", {}),
    ],
)
def test_the_continuation_carries_the_reasoning_once_in_the_providers_field(provider, echo):
    (case,) = run("reference", provider, LOOP, ["stream"])

    assert [turn.streamed for turn in case.turns] == [True, False]
    assert {key: value for key, value in second_request(case)["messages"][1].items() if "reason" in key} == echo
