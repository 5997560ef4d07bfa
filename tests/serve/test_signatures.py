"""A simulated provider refuses signatures that are not its own, or that are bound to another conversation."""

import pytest
from langchain_anthropic import ChatAnthropic
from langchain_core.messages import ToolMessage
from langchain_core.runnables import RunnableLambda
from langchain_openai import ChatOpenAI

import conformance
from conformance.adapters import ChatCompletionsAdapter, MessagesAdapter

THINKS = {"reply": {"reasoning": "Hm.", "text": "Paris."}}
CALLS = {"reply": {"tool_calls": [{"name": "look"}]}}


def messages_client(cls, simulated, model="claude-opus-5-5", **settings):
    url = simulated.base_url.removesuffix("/v1")
    return cls(model=model, base_url=url, api_key="made-up", max_tokens=2000, max_retries=0, **settings)


def rules(provider):
    return [finding.rule for finding in provider.findings if finding.rule != "request.cache-prefix"]


def test_anthropic_refuses_what_another_provider_signed_and_our_adapter_gets_round_it():
    with conformance.simulate("minimax", replies=[THINKS], protocol="messages") as first:
        history = ["Hi", messages_client(ChatAnthropic, first).invoke("Hi"), "And?"]
    with conformance.simulate("anthropic", replies=[THINKS]) as second:
        with pytest.raises(Exception, match="another provider issued it"):
            messages_client(ChatAnthropic, second).invoke(history)
        assert rules(second) == ["request.foreign-signature"]
        assert messages_client(MessagesAdapter, second, provider="anthropic").invoke(history).text == "Paris."


@pytest.mark.parametrize(("model", "refused"), [("claude-opus-5-5", True), ("claude-haiku-4-5", False)])
def test_newer_claude_models_refuse_thinking_after_a_summary(model, refused):
    with conformance.simulate("anthropic", replies=[THINKS] * 2) as provider:
        stock = messages_client(ChatAnthropic, provider, model).with_fallbacks([RunnableLambda(lambda _: "refused")])
        assert (stock.invoke(["A summary.", stock.invoke("Hi"), "And?"]) == "refused") is refused
        assert rules(provider) == ["request.thinking-prefix"] * refused


def test_our_adapter_is_not_blamed_for_leaving_that_thinking_out():
    with conformance.simulate("anthropic", replies=[THINKS] * 2) as provider:
        ours = messages_client(MessagesAdapter, provider, provider="anthropic")
        ours.invoke(["A summary.", ours.invoke("Hi"), "And?"])
        assert (len(provider.requests), rules(provider)) == (2, [])


def test_gemini_refuses_a_call_that_it_did_not_sign():
    settings = {"model": "gemini-3-pro", "api_key": "made-up", "max_retries": 0}
    with conformance.simulate("generic", replies=[CALLS]) as first:
        reply = ChatOpenAI(base_url=first.base_url, **settings).invoke("Hi")
    history = ["Hi", reply, ToolMessage("Found.", tool_call_id=reply.tool_calls[0]["id"])]
    with conformance.simulate("gemini", replies=[THINKS]) as gemini:
        with pytest.raises(Exception, match="400"):
            ChatOpenAI(base_url=gemini.base_url, **settings).invoke(history)
        assert ChatCompletionsAdapter(provider="gemini", base_url=gemini.base_url, **settings).invoke(history).text
        assert rules(gemini) == ["request.unsigned-call"]
