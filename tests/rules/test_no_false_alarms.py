"""Adapters that are right in another way than the reference adapter get no finding."""

import pytest

from tests.engine.running import outcomes, run
from tests.rules.unusual import (
    UNUSUAL,
    StringContent,
    StructuresByCall,
    checks_the_temperature,
    configured,
    splits_think_tags,
)

pytestmark = pytest.mark.langchain

VARIED = ["argument-types", "long-history", "echo-on-text-turn", "stop-sequence", "structured-output", "rate-limited"]


def assert_clean(cases):
    assert [(case.id, case.findings, case.reason) for case in cases if case.verdict not in ("pass", "skip")] == []
    assert "pass" in {case.verdict for case in cases}


@pytest.mark.parametrize("adapter", UNUSUAL, ids=lambda each: each.__name__)
def test_another_way_of_being_right(adapter):
    assert_clean(run(adapter, "generic", VARIED, ["invoke", "events"]))


def test_an_adapter_with_string_content_that_shares_no_code_with_ours():
    scenarios = ["chained-tool-calls", "non-ascii-text", "fidelity/*"]

    assert_clean(run(StringContent, "generic", scenarios, ["invoke", "astream", "stream-v1", "events", "agent"]))


@pytest.mark.parametrize(
    ("settings", "scenario", "via"),
    [
        ({"disable_streaming": True}, "eof-taken-as-success", "stream"),
        ({"disable_streaming": True}, "deltas-arrive-as-sent", "events"),
        ({"streaming": True}, "body-not-json", "invoke"),
    ],
)
def test_a_fault_in_a_form_that_the_adapter_never_asks_for_is_skipped(settings, scenario, via):
    (case,) = run(configured("adapter", **settings), "generic", scenario, [via])

    assert (case.verdict, case.findings, case.tested) == ("skip", (), ())
    assert "did not ask for one" in case.reason


def test_an_adapter_may_refuse_an_invalid_request_before_it_is_sent():
    cases = run(checks_the_temperature, "generic", ["invalid-request", "http-400-sse-body"], ["invoke", "agent"])

    assert {(case.verdict, case.findings) for case in cases} == {("skip", ())}
    assert_clean(run(checks_the_temperature, "generic", "long-history", ["invoke"]))


def test_structured_output_that_is_cut_may_be_asked_for_as_a_call():
    assert_clean(run(StructuresByCall, "generic", ["structured-output", "structured-output-cut"], ["invoke", "stream"]))


def test_a_reply_without_reasoning_closes_the_tag_that_the_prompt_opened():
    assert_clean(run("reference", "vllm-no-parser", ["missing-reasoning", "deltas-arrive-as-sent", "thinking-off"]))


def test_an_edited_reply_may_go_back_behind_the_tag_that_closes_its_reasoning():
    assert_clean(run("reference", "vllm-no-parser", "history-edited", ["invoke"]))


def test_think_tags_may_be_split_or_left_when_the_provider_is_unknown(tmp_path):
    scenario = tmp_path / "tags.yaml"
    scenario.write_text(
        """
        title: Tags in the text
        turns:
          - {user: Hi, reply: {text: "<think>\\nGreet.\\n</think>\\n\\nHello."}}
          - {user: Bye, reply: {text: Bye.}}
        """
    )

    for adapter in (splits_think_tags, "reference"):
        cases = run(adapter, "generic", str(scenario), ["invoke", "stream"])

        assert outcomes(cases) == {"invoke": ("pass",), "stream": ("pass",)}


def test_arguments_with_a_bare_newline_may_be_read_or_marked_invalid(tmp_path):
    scenario = tmp_path / "newline.yaml"
    scenario.write_text(
        """
        title: A newline that is not escaped
        tools: [search]
        turns:
          - user: Search.
            reply: {tool_calls: [{name: search, invalid: "{\\"q\\": \\"a\\nb\\"}"}]}
        """
    )

    for adapter in ("langchain-openai", "reference"):
        assert_clean(run(adapter, "generic", str(scenario), ["invoke", "stream"]))
