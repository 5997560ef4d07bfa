"""What the provider gets: a history that it accepts, whatever happened to it on the way."""

import copy

import pytest
from langchain_core.messages import AIMessage, ToolMessage

from tests.adapters.anthropic_messages.events import CALL, LOOK, TEXT, THINKING, says

pytestmark = pytest.mark.langchain
UNSIGNED = {**THINKING, "signature": ""}
RESULT = ToolMessage("Found.", tool_call_id="toolu_1")


@pytest.fixture
def sent(model, server):
    def sent(history, **settings):
        before = copy.deepcopy(history)
        model(**settings).invoke(history)
        assert history == before
        return [message["content"] for message in server.requests[-1]["messages"]]

    server.answer(says(TEXT))
    return sent


@pytest.mark.parametrize("version", [None, "v0", "v1"])
def test_edits_to_the_calls_go_out(model, server, ask, sent, version):
    server.answer(says(THINKING, CALL, {**CALL, "id": "toolu_2"}), says(TEXT))
    got = ask(model(output_version=version))
    got.tool_calls = [{**got.tool_calls[0], "args": {"q": "edited"}}]

    assert sent(["Hi", got, RESULT])[1] == [THINKING, {**CALL, "input": {"q": "edited"}}]


def test_a_call_without_a_result_gets_one_and_a_result_without_a_call_is_text(model, server, sent):
    server.answer(says(CALL), says(TEXT))
    (result, text) = sent(["Hi", model().invoke("Hi"), "Never mind."])[2]

    assert (result["tool_use_id"], result["is_error"], text["text"]) == ("toolu_1", True, "Never mind.")
    assert sent([RESULT]) == ["The result of an earlier tool call:\nFound."]


def test_a_paused_turn_goes_back_whole_until_the_user_speaks(model, server, ask, sent):
    search = {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {"query": "x"}}
    server.answer(says(TEXT, search, reason="pause_turn"), says(TEXT))
    got = ask(model().bind_tools([LOOK]))

    assert sent(["Hi", got])[1] == [TEXT, search]
    assert sent(["Hi", got, "Never mind."])[1] == [TEXT]


@pytest.mark.parametrize(
    ("origin", "thinking", "target", "goes_back"),
    [
        ("ollama", UNSIGNED, "ollama", True),
        ("generic", UNSIGNED, "generic", True),
        ("ollama", UNSIGNED, "anthropic", False),
        ("minimax", THINKING, "anthropic", False),
        ("generic", THINKING, "anthropic", True),
        ("anthropic", UNSIGNED, "deepseek", True),
    ],
)
def test_thinking_goes_only_where_it_is_accepted(model, server, ask, sent, origin, thinking, target, goes_back):
    server.answer(says(thinking, TEXT), says(TEXT))
    got = ask(model(provider=origin))

    assert sent(["Hi", got, "And?"], provider=target)[1] == [*[thinking] * goes_back, TEXT]


def test_reasoning_from_another_api_goes_where_no_signature_is_checked(sent):
    history = ["Hi", AIMessage("Paris.", additional_kwargs={"reasoning_content": "Hm."}), "And?"]

    assert sent(history, provider="deepseek")[1] == [UNSIGNED, TEXT]
    assert sent(history, provider="anthropic")[1] == "Paris."


@pytest.mark.parametrize(
    ("settings", "call", "switch"),
    [
        ({"model": "claude-opus-4-8", "thinking": True}, {}, {"type": "adaptive", "display": "summarized"}),
        ({"model": "claude-haiku-4-5", "thinking": True}, {}, {"type": "enabled", "budget_tokens": 1024}),
        ({"thinking": True}, {"thinking": False}, {"type": "disabled"}),
        ({"thinking": {"type": "adaptive"}}, {}, {"type": "adaptive"}),
        ({}, {}, None),
        ({"provider": "minimax", "thinking": False}, {}, {"type": "disabled"}),
    ],
)
def test_the_thinking_switch(model, server, settings, call, switch):
    server.answer(says(TEXT))
    model(**{"provider": "anthropic"} | settings).invoke("Hi", **call)

    assert server.requests[0].get("thinking") == switch


@pytest.mark.parametrize(("word", "choice"), [("required", "any"), (True, "any"), ("none", "none"), ("look", "tool")])
def test_the_tool_choices_of_other_chat_models(model, server, word, choice):
    server.answer(says(CALL))
    model().bind_tools([LOOK], tool_choice=word).invoke("Hi")

    assert server.requests[0]["tool_choice"]["type"] == choice
