"""Our own requests, to a server that refuses all that a provider's file says its model refuses."""

import json
from dataclasses import replace

import pytest

from conformance.core.http import Request
from conformance.judging.earlier_replies import as_held
from conformance.judging.unknown_client import broken_rules, request_context
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import load_provider
from tests.live.vendor import Vendor
from tests.live.vendor.chat import require

QUICK = ["openai:gpt-5.6-terra", "anthropic:claude-haiku-4-5 --thinking", "anthropic:claude-opus-5-5"]
OTHERS = """
    openai:gpt-5.5 openai:gpt-6-sol openai:gpt-4.1 openai:o3 anthropic:claude-sonnet-4-6 azure:gpt-5.6 xai:grok-4
    deepseek:deepseek-v4-flash dashscope:qwen3-32b dashscope:qwen3.5-plus gemini:gemini-3-pro-preview zai:glm-5.3
    groq:openai/gpt-oss-120b minimax:MiniMax-M2.5 mistral:magistral-medium-latest moonshot:kimi-k2.7-code
    openrouter:anthropic/claude-opus-4.7 cerebras:gpt-oss-120b fireworks:m together:m xiaomi-mimo:mimo-v2-pro
""".split()  # noqa: SIM905
BASICS = ("check-plain", "plain-answer", "streaming-tool-call-then-continuation", "check-tool-history", "check-usage")
BASICS += ("check-reply-ids", "check-call-ids", "check-stream-text", "check-stream-call", "token-cap")


def refusing_as(provider, protocol):
    def edit(handler, body):
        request = Request(
            json.dumps(body).encode(), handler.path, headers={k.lower(): v for k, v in handler.headers.items()}
        )
        facts = protocol.provider_for(provider, request)
        prompt = protocol.parse_request(request, facts)
        history = [replace(as_held(each, facts), said=None) for each in prompt.messages]
        for broken in broken_rules(protocol, request_context(request, prompt, facts, history), True).values():
            if refusal := broken.breach.refusal:
                require(False, refusal.message or broken.breach.summary, refusal.status)
        return body | {"model": "m" if "no-such" not in str(body.get("model")) else "other"}

    return edit


@pytest.mark.parametrize("model", [*QUICK, *(pytest.param(each, marks=pytest.mark.slow) for each in OTHERS)])
def test_no_refusal_is_our_mistake_and_the_basics_are_tested(command, model):
    model, *options = model.split()
    provider = load_provider(model.partition(":")[0])
    protocol = PROTOCOLS[provider.default_protocol or "chat"]
    edit = refusing_as(provider.in_protocol(protocol.name), protocol)
    with Vendor(protocols=[protocol.name], edit=edit) as vendor:
        run = command("live", model, "--base-url", vendor.url, "--adapter=none", "--max-requests=400", *options)

    assert not run.provider_rules & {"wire.accepts-request", "wire.server-error"}
    assert "error" not in {case["verdict"] for case in run.cases(None)}
    assert {id: run.features()[id]["note"] for id in BASICS if run.support()[id] != "supported"} == {}
