"""A named provider obeys the request, sends what the real one sends, and marks what the real one is not known to do."""

import json

import pytest
from langchain_openai import ChatOpenAI

from conformance.adapters import ChatCompletionsAdapter
from conformance.core.http import Request
from conformance.core.json_values import encode
from conformance.engine.offline import plan_offline, simulated
from conformance.engine.plan import Selection
from conformance.engine.support import is_robustness, unsupported
from conformance.judging.case_builder import build_case
from conformance.providers import InputError, load_provider
from conformance.sources.base import TurnRequest
from conformance.suite import find_scenarios
from tests.engine.running import outcomes, run

WITH_USAGE = {"stream": True, "stream_options": {"include_usage": True}}


def scenario(id):
    return find_scenarios([id])[0]


def answer(provider, id, **fields):
    """The JSON of each frame, or of the body."""
    setup = simulated(load_provider(provider), scenario(id))
    request = Request(encode({"model": "m", "messages": [{"role": "user", "content": "Hi"}], **fields}))
    prompt = setup.protocol.parse_request(request, setup.provider)
    body = setup.source.answer(TurnRequest(setup.protocol, setup.provider, setup.scenario, 1, request, prompt))
    lines = body.response().body.decode().splitlines()
    return [json.loads(line.removeprefix("data: ")) for line in lines if "{" in line]


@pytest.mark.parametrize(
    ("provider", "fields", "places"),
    [
        ("minimax", {}, {"<think>"}),
        ("minimax", {"reasoning_split": True}, {"reasoning_content", "reasoning_details"}),
        ("minimax-split", {}, {"<think>"}),
        ("groq", {}, {"reasoning"}),
        ("groq", {"reasoning_format": "raw"}, {"<think>"}),
        ("groq", {"include_reasoning": False}, set()),
        ("sglang", {"separate_reasoning": False}, {"<think>"}),
        ("deepseek", {"thinking": {"type": "disabled"}}, set()),
    ],
)
def test_the_request_decides_where_reasoning_goes(provider, fields, places):
    message = answer(provider, "reasoning-then-answer", **fields)[0]["choices"][0]["message"]

    assert {each for each in (*message, message["content"][:7]) if "reason" in each or "think" in each} == places


def test_running_totals_come_when_they_are_asked_for():
    running = {"stream": True, "stream_options": {"include_usage": True, "continuous_usage_stats": True}}

    assert all("usage" in chunk for chunk in answer("vllm", "plain-answer", **running))
    assert sum("usage" in chunk for chunk in answer("vllm", "plain-answer", **WITH_USAGE)) == 1


@pytest.mark.parametrize("id", ["plain-answer", "cumulative-usage-frames", "arguments-cut-inside-a-string"])
def test_groqs_own_client_finds_the_counts_on_the_finish_frame(id):
    [finish] = [each for each in answer("groq", id, stream=True) if each["choices"][0]["finish_reason"]]

    assert finish["x_groq"]["usage"] == finish["usage"]


@pytest.mark.parametrize("provider", ["deepseek", "groq"])
def test_counts_that_a_provider_never_sends_are_not_sent(provider):
    usage = answer(provider, "usage-counts")[0]["usage"]

    assert usage["prompt_tokens_details"] == {"cached_tokens": 128}
    assert usage["completion_tokens_details"] == {"reasoning_tokens": 29}


def test_an_adapter_that_asks_minimax_to_split_is_not_blamed_for_think_tags():
    def splitting(model, base_url, api_key):
        return ChatCompletionsAdapter(
            model=model, base_url=base_url, api_key=api_key, extra_body={"reasoning_split": True}
        )

    cases = run(splitting, "minimax", "streaming-tool-call-then-continuation", ["stream"])

    assert outcomes(cases) == {"stream": ("pass",)}


def test_an_adapter_that_switches_thinking_off_does_not_pass_a_test_of_reasoning():
    def unthinking(model, base_url, api_key):
        return ChatOpenAI(
            model=model, base_url=base_url, api_key=api_key, extra_body={"thinking": {"type": "disabled"}}
        )

    assert outcomes(run(unthinking, "deepseek", "reasoning-then-answer", ["invoke"])) == {"invoke": ("skip",)}


def test_a_call_that_was_cut_short_goes_back_to_vllm_and_gets_its_400():
    [case] = run("langchain-openai", "vllm", "turn-after-broken-call", ["invoke"])

    assert "request.invalid-arguments" in {finding.rule for finding in case.findings}
    assert case.turns[-1].response.status == 400


def test_litellm_refuses_a_tool_turn_without_its_thinking_blocks():
    [case] = run("langchain-openai", "litellm", "thinking-blocks-dropped", ["invoke"])

    assert case.turns[-1].response.status == 400
    assert {case.verdict for case in run("reference", "litellm", "thinking-blocks-dropped", ["invoke"])} == {"pass"}


def test_groqs_early_stop_is_an_error():
    assert outcomes(run("reference", "groq", "error-under-vendor-key", ["stream"])) == {"stream": ("pass",)}
    assert run("langchain-openai", "groq", "error-under-vendor-key", ["stream"])[0].verdict == "fail"


@pytest.mark.parametrize(
    ("model", "id", "why"),
    [
        ("gpt-4o", "stop-sequence", None),
        ("o3", "stop-sequence", "this provider refuses stop sequences"),
        ("gpt-5.1", "single-tool-call", None),
        ("gpt-5.6", "single-tool-call", "this provider refuses tools while it thinks"),
    ],
)
def test_a_model_is_not_asked_for_what_it_refuses(model, id, why):
    assert unsupported(scenario(id), load_provider("openai").for_model(model)) == why


@pytest.mark.parametrize(
    ("provider", "id", "robustness"),
    [
        ("deepseek", "cumulative-usage-frames", True),
        ("groq", "cumulative-usage-frames", True),  # it repeats its counts, but sends no running totals
        ("groq", "arguments-cut-inside-a-string", True),  # its calls come whole
        ("deepseek", "arguments-cut-inside-a-string", False),
        ("deepseek", "connection-cut", False),
        ("gemini", "cumulative-usage-frames", False),
        ("vllm", "cumulative-usage-frames", False),
        ("generic", "cumulative-usage-frames", False),
    ],
)
def test_a_fault_that_the_provider_is_not_known_to_have_is_marked_and_can_be_left_out(provider, id, robustness):
    def cases(**setting):
        plan = plan_offline(Selection(["reference"], [provider], [id, "plain-answer"], ["stream"], **setting))
        return [build_case(job.key) for job in plan.jobs if job.setup.scenario.id == id]

    [case] = cases()

    assert (case.id, case.robustness) == (f"{provider}/simulated/{id}/reference/stream", robustness)
    assert cases(robustness=False) == ([] if robustness else [case])


def test_a_scenario_can_say_whose_habit_it_shows():
    habit = scenario("plain-answer").model_copy(update={"known_of": ("minimax",)})

    assert [is_robustness(habit, load_provider(name)) for name in ("minimax-cn", "deepseek")] == [False, True]


@pytest.mark.parametrize("name", ["gemini", "groq", "cerebras", "azure"])
def test_thinking_is_switched_by_effort(name):
    assert load_provider(name).thinking.switch(True) == {"reasoning_effort": "medium"}


def test_zais_earlier_key_variable_still_works(monkeypatch):
    endpoint = load_provider("zai").endpoint
    monkeypatch.delenv("ZAI_API_KEY", raising=False)
    monkeypatch.setenv("ZHIPU_API_KEY", "made-up")
    assert endpoint.key_variable_in_use == "ZHIPU_API_KEY"

    monkeypatch.setenv("ZAI_API_KEY", "made-up")
    assert endpoint.key_variable_in_use == "ZAI_API_KEY"


def test_a_variant_somewhere_else_does_not_inherit_its_parents_urls(tmp_path):
    (path := tmp_path / "proxy.yaml").write_text("extends: deepseek\nendpoint: {url: https://proxy.example/v1}\n")
    proxy = load_provider(path)

    assert proxy.in_protocol("messages").endpoint.url is None
    assert proxy.in_protocol("responses").endpoint.url == "https://proxy.example/v1"
    assert load_provider("minimax-split").protocol_names == ("chat",)


def test_a_file_can_pin_the_model_behind_a_deployment(tmp_path):
    (path := tmp_path / "ours.yaml").write_text("extends: azure\nmodel: gpt-5.4\n")

    assert "stop" in load_provider(path).for_model("production").refuses
    assert "stop" not in load_provider("azure").for_model("o3").for_model("production").refuses


def test_an_override_needs_a_condition(tmp_path):
    (path := tmp_path / "ours.yaml").write_text("overrides:\n  - refuses: {stop: {}}\n")

    with pytest.raises(InputError, match=r":2: .*needs `models` or `when`"):
        load_provider(path)
