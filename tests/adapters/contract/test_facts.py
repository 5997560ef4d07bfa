"""Each adapter obeys its provider's file, and what LangChain's profiles say of a model."""

import pytest
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, ToolMessage

from conformance.adapters import ProviderError, create_chat_model
from conformance.adapters.private_api import model_profiles
from tests.adapters import paths
from tests.adapters.protocols import CHAT, MESSAGES, RESPONSES, TOOL, last_sent

IMAGE = {"type": "image", "url": "https://example.com/a.png"}
ASKS = AIMessage("", tool_calls=[{"id": "functions.look:0", "name": "look", "args": {}}])
OPENAI, ANTHROPIC = model_profiles("langchain_openai"), model_profiles("langchain_anthropic")


@pytest.fixture
def sent(server):
    def sent(protocol, provider, messages="hi", tools=None, **settings):
        server.answer(protocol.says("a", call="look"))
        model = protocol.ours(server, provider, **settings)
        (model.bind_tools([TOOL], **tools) if tools is not None else model).invoke(messages)
        return server.requests[-1]

    return sent


def test_parameters_are_renamed_and_added_and_overrides_follow_the_request(protocol, provider_file, sent, server):
    provider = provider_file(
        parameters={"renamed": {"top_p": "nucleus"}, "always": {"tier": "gold"}},
        headers=[{"name": "x-team", "value": "a"}, {"name": "x-thread"}],
        overrides=[{"when": {"tier": "gold"}, "refuses": {"forced_tool": {}}}],
    )
    request = sent(protocol, provider, tools={"tool_choice": "any"}, top_p=0.5)

    assert (request["nucleus"], request["tier"], "top_p" in request) == (0.5, "gold", False)
    assert request["tool_choice"] in ("auto", {"type": "auto"})
    assert (server.headers[-1]["x-team"], len(server.headers[-1]["x-thread"])) == ("a", 36)


def test_the_history_is_written_as_the_provider_takes_it(protocol, provider_file, sent, server):
    refuses = dict.fromkeys(["cache_marks", "tool_images", "developer_role", "later_system"], {})  # noqa: RUF024
    marked = [{"type": "text", "text": "Look.", "cache_control": {"type": "ephemeral"}}]
    history = [
        SystemMessage("First.", additional_kwargs={"__openai_role__": "developer"}),
        HumanMessage(marked),
        ASKS,
        ToolMessage([IMAGE], tool_call_id="functions.look:0"),
        SystemMessage("Later."),
    ]
    sent(protocol, provider_file(refuses=refuses, tool_ids={"pattern": "[a-zA-Z0-9]{9}"}), history)
    text = last_sent(server).replace('"system": ', "") if protocol is not MESSAGES else last_sent(server)

    assert not any(word in text for word in ("cache_control", "developer", "functions.look"))
    assert text.count('"system"') == 1 and "Later." in text
    assert text.index("The images are in the next message.") < text.index(IMAGE["url"])


def test_thinking_that_needs_a_stream_gets_one(protocol, provider_file, sent):
    assert sent(protocol, provider_file(thinking={"default": True}, refuses={"unstreamed_thinking": {}}))["stream"]


@pytest.mark.parametrize("via", [paths.invoke, paths.stream, paths.astream])
@pytest.mark.parametrize("refuses", [{}, {"forced_tool": {}}], ids=["ignored", "refused"])
@pytest.mark.parametrize(("choice", "called"), [("required", None), ("look", None), ("look", "other")])
def test_a_forced_tool_yields_a_call_or_an_error(server, protocol, provider_file, via, refuses, choice, called):
    model = protocol.ours(server, provider_file(refuses=refuses)).bind_tools([TOOL], tool_choice=choice)
    server.answer(protocol.says("No need.", call=called), protocol.says(call="look"))
    with pytest.raises(ProviderError, match=r"tool_choice asked for a call.*No need") as raised:
        via(model, ["hi"])

    assert (raised.value.is_retryable, raised.value.raw_message.text) == (True, "No need.")
    assert [call["name"] for call in via(model, ["hi"]).tool_calls] == ["look"]


def test_a_combinator_that_is_refused_at_the_top_of_a_schema_moves_to_its_description(server, protocol):
    branches = [{"properties": {"id": {"type": "integer"}}}, {"properties": {"name": {"type": "string"}}}]
    server.answer(protocol.says("a"))
    provider = "anthropic" if protocol is MESSAGES else "openai"
    protocol.ours(server, provider).bind_tools([TOOL | {"parameters": {"oneOf": branches}}]).invoke("hi")
    [tool] = server.requests[0]["tools"]
    schema = tool.get("input_schema") or tool.get("function", tool)["parameters"]

    assert (list(schema["properties"]), "oneOf" in schema, "oneOf" in schema["description"]) == (
        ["id", "name"],
        False,
        True,
    )


@pytest.mark.parametrize(
    ("protocol", "provider", "model", "thinking", "fields"),
    [
        (CHAT, "minimax", "MiniMax-M3", False, {"thinking": {"type": "disabled"}}),
        (CHAT, "zai", "glm-5.3", False, {"thinking": {"type": "enabled"}, "reasoning_effort": "low"}),
        (CHAT, "moonshot", "kimi-k3", False, {"thinking": None, "reasoning_effort": "low"}),
        (CHAT, "xai", "grok-4.5", False, {"reasoning_effort": "low"}),
        (CHAT, "groq", "qwen/qwen3.6-27b", True, {"reasoning_effort": "default"}),
        (CHAT, "stepfun", "step-3.7-flash", False, {"reasoning_effort": "low"}),
        (CHAT, "openai", "gpt-5-mini", False, {"reasoning_effort": "minimal"}),
        (CHAT, "azure", "o3", False, {"reasoning_effort": "low"}),
        (RESPONSES, "openai", "gpt-6-astra", False, {"reasoning": {"effort": "low"}}),
        (RESPONSES, "azure", "gpt-6.1-sol", False, {"reasoning": {"effort": "low"}}),
        (MESSAGES, "anthropic", "claude-opus-5-5", False, {"thinking": None, "output_config": {"effort": "low"}}),
        (MESSAGES, "anthropic", "claude-fable-5-1", False, {"thinking": None, "output_config": {"effort": "low"}}),
        (MESSAGES, "anthropic", "claude-sonnet-5-5", False, {"thinking": {"type": "between_tools"}}),
        (MESSAGES, "anthropic", "claude-opus-5", False, {"thinking": {"type": "disabled"}}),
    ],
    ids=str,
)
def test_the_switch_is_one_that_the_model_takes(sent, protocol, provider, model, thinking, fields):
    request = sent(protocol, provider, model=model, thinking=thinking)
    assert {key: request.get(key) for key in fields} == fields


@pytest.mark.parametrize(("provider", "model"), [("moonshot", "kimi-k2.7-code"), ("minimax", "MiniMax-M4")])
def test_a_model_that_cannot_stop_thinking_says_so_unless_off_is_only_the_factorys_default(server, provider, model):
    with pytest.raises(ValueError, match="always thinks"):
        CHAT.ours(server, provider, model=model, thinking=False)
    entry = {"name": "m", "use": "conformance_adapter:ChatCompletionsAdapter", "supports_thinking": True}
    entry |= CHAT.settings(server) | {"provider": provider, "model": model}
    assert create_chat_model(app_config={"models": [entry]}).thinking is None


@pytest.mark.filterwarnings("ignore:Unrecognized keys in model profile")
@pytest.mark.parametrize("protocol", [CHAT, RESPONSES], ids=str)
def test_next_months_model_needs_only_its_profile(sent, protocol):
    profile = {"reasoning_effort_levels": ["high", "max"], "tool_choice": False}
    request = sent(protocol, "openai", tools={"tool_choice": "any"}, model="next", profile=profile, thinking=False)
    effort = request.get("reasoning_effort") or request["reasoning"]["effort"]
    assert (effort, request["tool_choice"]) == ("high", "auto")


@pytest.mark.parametrize("protocol", [CHAT, RESPONSES], ids=str)
def test_a_model_that_is_told_not_to_reason_keeps_its_temperature(sent, protocol):
    assert sent(protocol, "openai", model="gpt-5.4", thinking=False, temperature=0)["temperature"] == 0


@pytest.mark.parametrize(
    ("protocol", "provider", "settings", "forced"),
    [
        (CHAT, "deepseek", {"model": "deepseek-v4-pro"}, False),
        (CHAT, "deepseek", {"model": "deepseek-chat"}, True),
        (CHAT, "zai-coding-plan", {"model": "glm-4.7-flash"}, True),
        (CHAT, "dashscope", {"model": "qwen3.5-plus"}, False),
        (CHAT, "dashscope", {"model": "qwen3.5-plus", "thinking": False}, True),
        (MESSAGES, "anthropic", {"model": "claude-opus-5-5"}, False),
        (MESSAGES, "anthropic", {"model": "claude-fable-5-1"}, False),
        (MESSAGES, "anthropic", {"model": "claude-opus-4-8", "thinking": True}, True),
        (MESSAGES, "generic", {"thinking": True}, False),
    ],
    ids=str,
)
def test_a_tool_is_forced_wherever_the_model_takes_that(sent, protocol, provider, settings, forced):
    choice = sent(protocol, provider, tools={"tool_choice": "any"}, **settings)["tool_choice"]
    assert (choice in ("required", {"type": "any"})) is forced


def test_thinking_for_one_call_counts_too(server):
    server.answer(MESSAGES.says(call="look"))
    model = MESSAGES.ours(server, "anthropic", model="claude-haiku-4-5")
    model.bind_tools([TOOL], tool_choice="any").invoke("hi", thinking=True)
    assert server.requests[0]["tool_choice"] == {"type": "auto"}
    with pytest.raises(ValueError, match="1000, and has to be above the thinking budget of 1024"):
        model.invoke("hi", thinking=True, max_tokens=1000)


@pytest.mark.parametrize("settings", [{"model": "kimi-k2.7-code"}, {"extra_body": {"thinking": {"keep": "all"}}}])
def test_kimi_gets_back_a_text_turns_reasoning_where_it_keeps_it(sent, settings):
    history = ["hi", AIMessage("a", additional_kwargs={"reasoning_content": "r"}), "more"]
    assert sent(CHAT, "moonshot", history, **settings)["messages"][1]["reasoning_content"] == "r"
    assert "reasoning_content" not in sent(CHAT, "moonshot", history)["messages"][1]


def answer_by_path(server):
    server.answer(lambda request: (RESPONSES if "input" in request else CHAT).says("a")(request))


@pytest.mark.parametrize("via", [paths.invoke, paths.astream])
@pytest.mark.parametrize("model", ["gpt-6-astra", "gpt-5.6-terra", "gpt-5.3-codex"])
def test_a_model_that_takes_tools_only_on_responses_gets_there(server, via, model):
    answer_by_path(server)
    assert via(CHAT.ours(server, "openai", model=model, output_version="v0").bind_tools([TOOL]), ["hi"]).content == "a"
    assert server.paths == ["/v1/responses"]


@pytest.mark.parametrize("settings", [{"provider": "generic"}, {"provider": "openai", "use_responses_api": False}])
def test_where_it_has_to_stay_on_chat_the_error_names_the_class(server, settings):
    server.answer(CHAT.refuses(400, "Function tools are not supported here. Please use /v1/responses instead."))
    with pytest.raises(Exception, match="use ResponsesAdapter"):
        CHAT.ours(server, model="gpt-6-astra", **settings).bind_tools([TOOL]).invoke("hi")
    assert server.paths == ["/v1/chat/completions"]


@pytest.mark.filterwarnings("ignore:The model .* is deprecated")
@pytest.mark.parametrize("tools", [None, {}, {"tool_choice": "any"}], ids=["no tools", "tools", "forced"])
def test_for_every_profiled_model_the_request_is_langchains_unless_a_fact_says_otherwise(server, protocol, tools):
    provider, profiles = ("anthropic", ANTHROPIC) if protocol is MESSAGES else ("openai", OPENAI)
    server.answer(lambda request: (RESPONSES if "input" in request else protocol).says(call="look")(request))
    assert len(profiles) > 10
    for name in profiles:
        ours, settings = protocol.ours(server, provider, model=name, max_tokens=2000), {"max_tokens": 2000}
        for model in (protocol.stock(server, model=name, **settings), ours):
            (model if tools is None else model.bind_tools([TOOL], **tools)).invoke([("system", "Be brief."), "hi"])
        (stocks_path, our_path), (stock, sent) = server.paths[-2:], server.requests[-2:]
        refuses = ours.facts_for(name).refuses
        if our_path != stocks_path:
            assert (our_path, tools is None, "tools_while_thinking" in refuses) == ("/v1/responses", False, True), name
            continue
        if "forced_tool" in refuses and tools:
            stock["tool_choice"] = {"type": "auto"}
        if "system_role" in refuses:
            (stock.get("messages") or stock["input"])[0]["role"] = "user"
        assert sent == stock, name
