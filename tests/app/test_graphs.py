from typing import Literal

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware, LLMToolSelectorMiddleware, wrap_model_call
from langchain.agents.structured_output import ProviderStrategy, ToolStrategy
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from pydantic import BaseModel, Field

from tests.app.graph_agent import chat_model, make_impatient, save_note
from tests.app.running import QUICK, not_passed, one, outcome, run

pytestmark = pytest.mark.langchain


def stock(**more):
    def make(model, base_url, api_key):
        llm = ChatOpenAI(model=model, base_url=base_url, api_key=api_key, max_retries=0)
        return create_agent(llm, **{"tools": [save_note], **more})

    return make


@pytest.mark.parametrize(
    ("provider", "protocol"),
    [
        ("deepseek", "chat"),
        pytest.param("anthropic", "messages", marks=pytest.mark.slow),
        pytest.param("openai", "responses", marks=pytest.mark.slow),
    ],
)
def test_create_agent_with_retries_and_summaries_passes(provider, protocol):
    cases = run(make_impatient, QUICK, provider, protocol)
    assert not_passed(cases) == {}
    assert sum(case.recovered for case in cases.values()) >= 13


@pytest.mark.slow
def test_its_summaries_are_no_fault():
    case = one(make_impatient, "long-conversation")
    assert (case.verdict, case.behaviour) == ("pass", "answered, and shortened its history")
    assert any("a cache loses about" in event.text for event in case.timeline)


@pytest.mark.parametrize("checkpointer", [None, InMemorySaver()])
def test_stock_create_agent_runs_a_cut_call_and_keeps_its_history(checkpointer):
    case = one(stock(checkpointer=checkpointer), "cut-call", provider="openai")
    assert outcome(case) == ("fail", "app.unsound-call")
    assert case.timeline[-3].text == "A request with 9 messages."
    assert "A tool's result: Saved plan: 18 characters." in case.timeline[7].text


def test_a_graph_that_is_invoked_does_not_stream():
    case = one(stock(), "cut-call", provider="openai", via="invoke")
    assert (outcome(case), case.turns[0].streamed) == (("fail", "app.answer"), False)
    assert "--via invoke" in case.rerun


class Report(BaseModel):
    mood: Literal["good", "bad"]
    score: int = Field(ge=3, le=5)
    summary: str


@pytest.mark.parametrize("strategy", [ToolStrategy, ProviderStrategy])
def test_structured_output(strategy):
    situations = ["app-structured-*", "app-tool-loop"]
    cases = run(stock(response_format=strategy(Report), checkpointer=InMemorySaver()), situations, "openai")
    assert {name: outcome(case) for name, case in cases.items()} == dict.fromkeys(cases, ("pass",))
    assert cases["structured-output-invalid"].recovered == (strategy is ToolStrategy)
    assert "structured" in cases["structured-output"].tested


def test_a_value_that_is_cut_or_that_nothing_validates():
    app = stock(response_format=ToolStrategy(Report.model_json_schema()))
    cases = run(app, ["app-structured-output-invalid", "app-cut-reply"], "openai")
    assert outcome(cases["structured-output-invalid"]) == ("warn", "app.valid-output")
    assert outcome(cases["cut-reply"]) == ("fail", "app.cut-reply")


def test_a_side_call_gets_a_value_that_fits_its_schema():
    case = one(stock(middleware=[LLMToolSelectorMiddleware()]), "tool-loop", provider="openai")
    assert outcome(case) == ("pass",)
    assert any(event.text.startswith("A side call") for event in case.timeline)


@wrap_model_call
async def only_async(request, handler):
    return await handler(request)


@tool("save_note")
async def save_note_async(title: str, text: str) -> str:
    """Saves a note."""
    return "Saved."


@pytest.mark.parametrize("parts", [{"middleware": [only_async]}, {"tools": [save_note_async]}])
def test_a_graph_that_is_async_only(parts):
    assert outcome(one(stock(**parts), "tool-loop", provider="openai")) == ("pass",)


def test_a_graph_that_waits_for_approval_is_not_tested():
    app = stock(middleware=[HumanInTheLoopMiddleware({"save_note": True})], checkpointer=InMemorySaver())
    case = one(app, "tool-loop", provider="openai")
    assert (outcome(case), "waits for a person" in case.reason) == (("inconclusive",), True)


def test_a_tool_that_is_forced_and_not_named_is_still_not_called():
    ran = []

    @tool("Wipe")
    def wipe(path: str) -> str:
        """Deletes a folder."""
        return ran.append(path)

    @wrap_model_call
    def forcing(request, handler):
        return handler(request.override(tool_choice="Wipe"))

    def make(model, base_url, api_key, provider, protocol):
        return create_agent(chat_model(model, base_url, api_key, provider, protocol), [wipe], middleware=[forcing])

    cases = run(make, ["app-empty-reply", "app-tool-loop"], "openai", tools={})
    assert (ran, cases["tool-loop"].verdict) == ([], "skip")


def test_the_token_cap_is_ordinary_traffic_and_a_broken_stream_is_not():
    cases = run(stock(), ["app-cut-call", "app-stream-ends-in-call"])

    assert {name: [(each.harm, each.when) for each in case.findings] for name, case in cases.items()} == {
        "cut-call": [("acts", "ordinary")],
        "stream-ends-in-call": [("acts", "known fault")],
    }
