"""Faults from public trackers, each rebuilt from its report as a cassette and audited."""

import json

import pytest

from conformance.engine.plan import Selection
from conformance.modes.audit import plan_audit
from tests.recordings.samples import cassette, interaction
from tests.rules.exchanges import ENVELOPE, USAGE, body, call, choice, stream

HELLO = [{"role": "user", "content": "Hello"}]
CALLED = [*HELLO, {"role": "assistant", "content": None, "tool_calls": [call()]}]
CHAT, MESSAGES, RESPONSES = (f"https://llm.example/v1/{path}" for path in ("chat/completions", "messages", "responses"))


def events(*each, with_type=True):
    frames = ((kind, {"type": kind, **data} if with_type else data) for kind, data in each)
    return "".join(f"event: {kind}\ndata: {json.dumps(data)}\n\n" for kind, data in frames)


def chat_stream_with_usage(choices):
    last = json.dumps({**ENVELOPE, "object": "chat.completion.chunk", "choices": choices, "usage": USAGE})
    return stream({"content": "Paris."}).body.decode().replace("[DONE]", f"{last}\n\ndata: [DONE]")


def chat_with_logprobs(logprobs):
    return body(choice("Hi", beside={"logprobs": logprobs})).body.decode()


def messages_stream(*deltas):
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": "m", "content": []}
    return events(
        ("message_start", {"message": message | {"usage": {"input_tokens": 9, "output_tokens": 1}}}),
        ("content_block_start", {"index": 0, "content_block": {"type": "text", "text": ""}}),
        *(("content_block_delta", {"index": 0, "delta": delta}) for delta in deltas),
        ("content_block_stop", {"index": 0}),
        ("message_delta", {"delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 3}}),
        ("message_stop", {}),
    )


def responses_stream(with_type=True, without=()):
    def kept(fields):
        return {key: value for key, value in fields.items() if key not in without}

    part = kept({"type": "output_text", "text": "Hi", "annotations": []})
    item = kept({"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": [part]})
    started = {"id": "resp_1", "object": "response", "created_at": 1, "model": "m", "status": "in_progress"}
    started |= kept({"output": [], "tools": [], "tool_choice": "auto", "parallel_tool_calls": True})
    usage = {"input_tokens": 9, "output_tokens": 3, "total_tokens": 12}
    usage |= {"input_tokens_details": {"cached_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0}}
    place = {"item_id": "msg_1", "output_index": 0, "content_index": 0}
    sent = [
        ("created", {"response": started}),
        ("output_item.added", {"output_index": 0, "item": item | {"status": "in_progress", "content": []}}),
        ("content_part.added", place | {"part": part | {"text": ""}}),
        ("output_text.delta", kept(place | {"delta": "Hi", "logprobs": []})),
        ("output_text.done", kept(place | {"text": "Hi", "logprobs": []})),
        ("content_part.done", place | {"part": part}),
        ("output_item.done", {"output_index": 0, "item": item}),
        ("completed", {"response": started | {"status": "completed", "output": [item], "usage": usage}}),
    ]
    numbered = ((f"response.{kind}", data | {"sequence_number": at}) for at, (kind, data) in enumerate(sent))
    return events(*numbered, with_type=with_type)


def findings(tmp_path, url, asked, answer, status=200):
    recorded = interaction(answer, url=url, status=status)
    recorded["request"]["body"] = json.dumps({"model": "m", **asked})
    kind = "application/json" if answer.startswith("{") else "text/event-stream"
    recorded["response"]["headers"] = {"content-type": [kind]}
    (tmp_path / "reported.yaml").write_bytes(cassette(recorded))
    cases = plan_audit([tmp_path / "reported.yaml"], Selection(["none"])).cases
    return {finding.rule for case in cases for finding in case.findings}


TEXT = {"type": "text_delta", "text": "Hi"}
TOKEN = {"token": "Hi", "logprob": -0.3}

# The rule, the request, the reported reply and the nearest sound one.
REPLIES = {
    "BerriAI/litellm#28735": (
        "wire.usage-place",
        (CHAT, {"messages": HELLO, "stream": True, "stream_options": {"include_usage": True}}),
        chat_stream_with_usage([{"index": 0, "delta": {}}]),
        chat_stream_with_usage([]),
    ),
    "vllm-project/vllm#3179": (
        "wire.logprobs",
        (CHAT, {"messages": HELLO, "logprobs": True}),
        chat_with_logprobs({"tokens": ["Hi"], "token_logprobs": [-0.3], "text_offset": [0], "top_logprobs": None}),
        chat_with_logprobs({"content": [TOKEN | {"top_logprobs": []}]}),
    ),
    "BerriAI/litellm#32357": (
        "wire.block-index",
        (MESSAGES, {"messages": HELLO, "max_tokens": 99, "stream": True}),
        messages_stream({"type": "thinking_delta", "thinking": "Greet."}, TEXT),
        messages_stream(TEXT),
    ),
    "7836246/cursor2api#116": (
        "wire.event-name",
        (RESPONSES, {"input": HELLO, "stream": True}),
        responses_stream(with_type=False),
        responses_stream(),
    ),
    "lidge-jun/opencodex#893": (
        "wire.value",
        (RESPONSES, {"input": HELLO, "stream": True}),
        responses_stream(without=("output", "tools", "tool_choice", "parallel_tool_calls", "role", "annotations")),
        responses_stream(),
    ),
}


@pytest.mark.parametrize("report", REPLIES)
def test_a_reported_reply(report, tmp_path):
    rule, request, reported, sound = REPLIES[report]

    # No client can tell that a stream has ended if its last event has no type.
    assert findings(tmp_path, *request, reported) - {"wire.cut"} == {rule}
    assert findings(tmp_path, *request, sound) == set()


def with_blocks(*blocks):
    used = {"type": "tool_use", "id": "toolu_1", "name": "get_weather", "input": {}}
    result = {"type": "tool_result", "tool_use_id": "toolu_1", "content": "18"}
    later = [{"role": "assistant", "content": [used, *blocks]}, {"role": "user", "content": [result]}]
    return {"messages": [*HELLO, *later], "max_tokens": 99}


def answered(**more):
    return {"messages": [*HELLO, {"role": "assistant", "content": "Hi", **more}, *HELLO]}


OPENAI, MISTRAL = (f"https://api.{host}/v1/chat/completions" for host in ("openai.com", "mistral.ai"))

# The rule, the URL, the request that was refused and the nearest sound one.
REQUESTS = {
    "RageAgainstThePixel/OpenAI-DotNet#479": (
        "request.refused-field",
        OPENAI,
        {"messages": HELLO, "tool_choice": "none"},
        {"messages": HELLO},
    ),
    "vercel/ai#2178": (
        "request.tool-pairing",
        CHAT,
        {"messages": [*CALLED, {"role": "tool", "content": "18"}]},
        {"messages": [*CALLED, {"role": "tool", "content": "18", "tool_call_id": "call_a"}]},
    ),
    "Gitlawb/openclaude#739": (
        "request.refused-field",
        MISTRAL,
        {"messages": HELLO, "store": False},
        {"messages": HELLO},
    ),
    "charmbracelet/crush#1590": ("request.echo-forbidden", MISTRAL, answered(reasoning_content="\n"), answered()),
    "langchain-ai/langchainjs#9798": (
        "request.content-parts",
        MESSAGES,
        with_blocks({"type": "input_json_delta", "index": 1, "input": "{}"}),
        with_blocks(),
    ),
}
REFUSAL = json.dumps({"type": "error", "error": {"type": "invalid_request_error", "message": "No."}})


@pytest.mark.parametrize("report", REQUESTS)
def test_a_reported_400_is_explained(report, tmp_path):
    rule, url, reported, sound = REQUESTS[report]

    assert findings(tmp_path, url, reported, REFUSAL, 400) == {rule}
    assert findings(tmp_path, url, sound, REFUSAL, 400) == set()
