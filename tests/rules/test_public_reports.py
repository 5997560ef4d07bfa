"""Faults from public trackers, each rebuilt from its report as bytes, or as a change to a sound adapter."""

import json

import pytest
from langchain_core.messages import AIMessage

from conformance.adapters import ChatCompletionsAdapter
from conformance.core.http import Response
from tests.engine.running import rules, run
from tests.rules.exchanges import ENVELOPE, USAGE, call, provider_case, stream
from tests.rules.tampering import by_role, sends, yields

TOOLS = [{"type": "function", "function": {"name": "get_weather"}}]
ANSWER = stream({"content": "It is "}, {"content": "Paris."}).body
USAGE_ALONE = json.dumps({**ENVELOPE, "object": "chat.completion.chunk", "usage": USAGE}).encode()

BY_PROVIDERS = {
    "aws-samples/bedrock-access-gateway#134": (
        "wire.tool-numbering",
        stream({"content": "Let me look."}, {"tool_calls": [call(index=1)]}, finish="tool_calls").body,
    ),
    "microsoft/foundry-local#31": ("wire.identity", ANSWER.replace(b".chunk", b"")),
    "raullenchai/Rapid-MLX#424": ("wire.envelope-stable", ANSWER.replace(b'"created": 1', b'"created": 0', 2)),
    "ROCm/ATOM#1711": ("wire.value", ANSWER.replace(b"[DONE]", USAGE_ALONE + b"\n\ndata: [DONE]")),
    "vllm-project/vllm#931": ("wire.garbled-text", stream({"content": "我可以\ufffd\ufffd助你"}).body),
}


@pytest.mark.parametrize("report", BY_PROVIDERS)
def test_a_providers_fault(report):
    rule, sent = BY_PROVIDERS[report]

    assert rules(provider_case(Response((sent,)), tools=TOOLS)) == {rule}


def changing_history(change):
    """The reference adapter, which calls `change` on each assistant message that it was given and the one it sends."""

    class Adapter(ChatCompletionsAdapter):
        def _get_request_payload(self, messages, **kwargs):
            body = super()._get_request_payload(messages, **kwargs)
            given = (each for each in messages if isinstance(each, AIMessage))
            for message, sent in zip(given, by_role(body, "assistant"), strict=True):
                change(message, sent)
            return body

    Adapter.__name__ = change.__name__
    return Adapter


def blocks_of(message, *kinds):
    return [block for block in message.content if isinstance(block, dict) and block["type"] in kinds]


@changing_history
def passes_on_tool_use_blocks(message, sent):
    if foreign := blocks_of(message, "tool_use"):
        sent["content"] = [{"type": "text", "text": sent["content"]}, *foreign]


@changing_history
def blanks_text_parts(message, sent):
    if blocks_of(message, "text"):
        sent["content"] = ""


@changing_history
def raises_on_an_empty_message(message, sent):
    if not message.content and not message.tool_calls:
        raise ValueError("A message needs at least one part.")


@yields
def takes_the_model_from_a_placeholder(generations):
    for generation in generations:
        for metadata in (generation.message.response_metadata, generation.generation_info or {}):
            metadata.update({key: "" for key in ("model", "model_name") if key in metadata})
        yield generation


@sends
def adds_null_enums(body):
    for tool in body.get("tools", ()):
        properties = tool["function"]["parameters"]["properties"]
        tool["function"]["parameters"] = tool["function"]["parameters"] | {
            "properties": {name: {"enum": None, **schema} for name, schema in properties.items()}
        }


BY_ADAPTERS = {
    "langchain-ai/langchainjs#9972": (
        passes_on_tool_use_blocks,
        "deepseek",
        "echo-as-content-block",
        "request.content-parts",
    ),
    "CommandCodeAI/command-code#820": (blanks_text_parts, "generic", "multi-turn", "request.text"),
    "deepset-ai/haystack#12545": (raises_on_an_empty_message, "generic", "content-null-no-calls", "request.sent"),
    "vercel/ai#20837": (takes_the_model_from_a_placeholder, "generic", "choices-empty-first", "message.model"),
    "elevenlabs/packages#998": (adds_null_enums, "generic", "single-tool-call", "request.tools"),
}


@pytest.mark.langchain
@pytest.mark.parametrize("report", BY_ADAPTERS)
def test_an_adapters_fault(report):
    adapter, provider, scenario, rule = BY_ADAPTERS[report]

    assert rules(run(adapter, provider, scenario, ["stream"])[0]) == {rule}
    assert run("reference", provider, scenario, ["stream"])[0].verdict == "pass"
