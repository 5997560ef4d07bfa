"""Against real inference servers, only when CONFORMANCE_ENGINES names them: `llamacpp:smol=http://127.0.0.1:8080/v1,...`

Each server is called as `generic`, so what is found was not told to the run.
"""

import json
import os

import pytest
from langchain_core.messages import HumanMessage, ToolMessage

from conformance.adapters import ChatCompletionsAdapter
from conformance.providers import load_provider
from conformance.suite import find_scenarios
from tests.command import conformance_in_process

ENGINES = [item.strip() for item in os.environ.get("CONFORMANCE_ENGINES", "").split(",") if item.strip()]
NONE = pytest.param("", marks=pytest.mark.skip(reason="CONFORMANCE_ENGINES names no server"))
SCENARIOS = ["echo-after-user-turn", "thinking-off", "tool-choice-*"]


@pytest.fixture(scope="module", params=ENGINES or [NONE])
def probed(request, tmp_path_factory):
    """The provider's file as we ship it, the model's name, and the folder that the run wrote."""
    names, _, url = request.param.partition("=")
    provider, _, model = names.partition(":")
    out = tmp_path_factory.mktemp("out")
    selection = [f"--scenario={scenario}" for scenario in SCENARIOS]
    conformance_in_process("live", f"generic:{model}", "--base-url", url, "--max-tokens=128", *selection, "--out", out)
    return load_provider(provider), model, out


def test_the_reference_adapter_reads_the_server(probed):
    cases = json.loads((probed[2] / "results.json").read_text())["cases"]
    verdicts = {case["verdict"] for case in cases if case["adapter"]}
    assert "pass" in verdicts
    assert not verdicts & {"fail", "warn", "error"}


def test_the_run_learns_what_our_file_says(probed):
    known, learnt = probed[0], load_provider(probed[2] / "provider.yaml")
    assert learnt.reasoning.field == known.reasoning.field
    assert (learnt.echo.field, learnt.echo.also) == (known.echo.field, known.echo.also)
    assert learnt.thinking.disable == known.thinking.disable


def test_with_the_learnt_file_the_echo_reaches_the_prompt(probed):
    scenario = find_scenarios(["single-tool-call"])[0]
    model = ChatCompletionsAdapter(
        provider=str(probed[2] / "provider.yaml"), model=probed[1], temperature=0, max_tokens=96
    )
    bound = model.bind_tools([tool.definition() for tool in scenario.tools])
    question = HumanMessage(scenario.turns[0].user)
    reply = bound.invoke([question])
    result = ToolMessage('{"temp_c": 18}', tool_call_id=reply.tool_calls[0]["id"])
    without_reasoning = reply.model_copy(update={"content": reply.text, "additional_kwargs": {}})
    echoed, bare = (
        bound.invoke([question, each, result]).usage_metadata["input_tokens"] for each in (reply, without_reasoning)
    )
    assert echoed > bare
