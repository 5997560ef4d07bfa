"""What the adapters rely on in LangChain, and what they promise to those who import them."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest
from langchain_anthropic import ChatAnthropic
from langchain_core.caches import InMemoryCache
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.load import dumps
from langchain_core.messages import AIMessageChunk
from langchain_core.outputs import ChatGenerationChunk
from langchain_openai import ChatOpenAI
from langchain_openai.chat_models import base

import conformance.adapters
from conformance.adapters import PatchedChatDeepSeek, private_api
from tests.adapters import paths
from tests.adapters.protocols import CHAT, MESSAGES, PROTOCOLS, RESPONSES
from tests.adapters.server import call, delta, frame, says, sse

PACKAGE = Path(conformance.adapters.__file__).parent
HOOKS = [
    ("_generate", paths.invoke),
    ("_agenerate", paths.ainvoke),
    ("_stream", paths.stream),
    ("_stream", paths.events),
    ("_stream", paths.agent),
    ("_astream", paths.astream),
    ("_get_request_payload", paths.invoke),
    ("_get_ls_params", paths.invoke),
]


@pytest.mark.parametrize("protocol", PROTOCOLS, ids=str)
@pytest.mark.parametrize(("hook", "via"), HOOKS)
def test_langchain_still_calls_the_hook(server, monkeypatch, protocol, hook, via):
    assert hasattr(protocol.stock_class, hook), f"LangChain no longer has {hook}"
    ours, called = getattr(private_api.CallHooks, hook), []
    monkeypatch.setattr(private_api.CallHooks, hook, lambda *a, **kw: called.append(hook) or ours(*a, **kw))
    server.answer(protocol.says("a"))
    via(protocol.ours(server), ["hi"])
    assert called, f"LangChain no longer calls {hook}"


@pytest.mark.parametrize("via", paths.ALL)
def test_langchain_still_has_the_patch_write_its_requests(server, via):
    server.answer(says({"content": "a", "reasoning_content": "r"}))
    model = PatchedChatDeepSeek(model="m", api_base=server.url, api_key="made-up")
    via(model, ["hi", model.invoke("hi"), "more"])
    assert server.requests[-1]["messages"][1]["reasoning_content"] == "r"


def private_names(file):
    """The names with a leading underscore that a file uses as attributes, methods or imports."""
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"import {part}" for part in [*node.module.split("."), *(each.name for each in node.names)])
        elif isinstance(node, ast.Attribute | ast.FunctionDef | ast.AsyncFunctionDef):
            yield getattr(node, "attr", None) or node.name


def test_no_other_file_uses_a_private_name():
    theirs = {name for owner in (ChatOpenAI, ChatAnthropic) for name in dir(owner) if re.match("_[a-z]", name)}
    theirs.add("_custom_headers")
    used = {
        (file.name, name)
        for file in PACKAGE.rglob("*.py")
        for name in private_names(file)
        if file.name != "private_api.py" and (name in theirs or name.startswith("import _"))
    }
    assert used == set()


@pytest.mark.parametrize(
    ("owner", "name", "needs_it"),
    [
        (base, "_construct_lc_result_from_responses_api", RESPONSES),
        (base.BaseChatOpenAI, "_create_chat_result", CHAT),
        (ChatAnthropic, "_format_output", MESSAGES),
    ],
)
def test_a_missing_name_costs_only_the_adapter_that_needs_it(server, monkeypatch, owner, name, needs_it):
    monkeypatch.delattr(owner, name)
    with pytest.raises(ImportError, match=rf"{needs_it.adapter.__name__} needs .*{name}, which langchain-\w+ \d"):
        needs_it.ours(server)
    for protocol in (each for each in PROTOCOLS if each is not needs_it):
        server.answer(protocol.says("a"))
        assert protocol.ours(server).invoke("hi").text == "a"


def test_a_missing_error_handler_leaves_the_sdks_error(server, monkeypatch):
    monkeypatch.delattr(base, "_handle_openai_api_error")
    server.answer(CHAT.refuses(429, "Slow down."))
    with pytest.raises(Exception, match="Slow down") as raised:
        CHAT.ours(server).invoke("hi")
    assert type(raised.value).__name__ == "RateLimitError"


@pytest.mark.parametrize("via", [paths.invoke, paths.stream, paths.events])
def test_nothing_that_chat_openai_sets_is_lost(server, build, via):
    usage = {
        "prompt_tokens": 5,
        "completion_tokens": 3,
        "completion_tokens_details": {"reasoning_tokens": 2},
        "prompt_tokens_details": {"cached_tokens": 1, "audio_tokens": 2},
    }
    top = {"system_fingerprint": "fp", "service_tier": "flex", "usage": {**usage, "total_tokens": 8}}
    server.answer(says({"content": "a", **call(0, "c", "f", "{}")}, **top))
    settings = {"model": "m", "base_url": server.url, "api_key": "made-up", "include_response_headers": True}
    stock, ours = via(ChatOpenAI(**settings), ["hi"]), via(build(**settings), ["hi"])
    assert (ours.text, ours.tool_calls, ours.usage_metadata) == (stock.text, stock.tool_calls, stock.usage_metadata)
    assert ours.response_metadata["headers"]["connection"] == "close"
    for key, value in stock.response_metadata.items():
        if key == "token_usage":
            assert ours.response_metadata[key]["total_tokens"] == value["total_tokens"]
        elif key != "headers":
            assert ours.response_metadata[key] == value, key


def test_chunks_that_skip_validation_equal_validated_ones_and_share_nothing(server, build):
    class Collect(BaseCallbackHandler):
        def on_llm_new_token(self, token, *, chunk, **kwargs):
            chunks.append(chunk)

    chunks = []
    scored = frame({"choices": [{"delta": {"content": "b"}, "logprobs": {"content": [{"token": "b"}]}}]})
    server.answer(sse({"reasoning": "r"}, {"content": "a"}, scored, delta(call(0, "c", "f", '{"a":1}'))))
    reply = paths.stream(build(callbacks=[Collect()]), ["hi"])
    assert reply.response_metadata["logprobs"] == {"content": [{"token": "b"}]}
    assert len(chunks) == 5
    for chunk in chunks:
        message = AIMessageChunk(**chunk.message.model_dump())
        assert chunk == ChatGenerationChunk(message=message, generation_info=chunk.generation_info)
    mutable = [id(value) for chunk in chunks for _, value in chunk.message if isinstance(value, list | dict)]
    assert len(set(mutable)) == len(mutable)


def test_a_cache_tells_settings_apart_and_no_key_is_serialised(server, build):
    server.answer(says({"content": "a"}))
    cache = InMemoryCache()
    for thinking in (True, True, False):
        build("deepseek", cache=cache, thinking=thinking).invoke("hi")
    assert len(server.requests) == 2
    assert "made-up" not in dumps(build()) + repr(build())


def test_the_exports_are_these():
    assert sorted(conformance.adapters.__all__) == [
        "ChatCompletionsAdapter",
        "CutStreamError",
        "JinaClient",
        "MessagesAdapter",
        "PatchedChatDeepSeek",
        "ProviderError",
        "ResponsesAdapter",
        "VllmChatModel",
        "create_chat_model",
        "parse_assistant_message_body",
    ]


def test_importing_the_adapters_loads_nothing_of_the_harness():
    code = "import sys, conformance.adapters; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {name.split(".")[1] for name in modules if name.startswith("conformance.")} == {"adapters", "providers"}
    assert not {"pytest", "vcr", "typer"}.intersection(modules)
