import threading

import pytest

from tests.adapters import paths
from tests.adapters.paths import calls, reasoning
from tests.adapters.server import call, says, sse

TAGS = {"reasoning": {"field": "think_tags"}}
OPENED = {"reasoning": {"field": "think_tags", "opened_by_prompt": True}}


def details(text):
    return {"reasoning_details": [{"type": "reasoning.text", "index": 0, "text": text}]}


@pytest.mark.parametrize("via", paths.ALL)
def test_reasoning_text_call_and_usage_arrive_and_the_reasoning_goes_back(server, build, via):
    message = {"reasoning_content": " r\n", "content": "a ", **call(0, "c", "f", '{"x": 1}')}
    usage = {"prompt_tokens": 5, "completion_tokens": 3, "total_tokens": 8}
    server.answer(says(message, "tool_calls", usage=usage))
    reply = via(build(), ["hi"])
    assert [block["type"] for block in reply.content_blocks] == ["reasoning", "text", "tool_call"]
    assert (reasoning(reply), reply.text, calls(reply)) == (" r\n", "a ", [("c", "f", {"x": 1})])
    assert (reply.response_metadata["finish_reason"], reply.usage_metadata["total_tokens"]) == ("tool_calls", 8)

    build().invoke(["hi", reply])
    sent_call = {"type": "function", "id": "c", "function": {"name": "f", "arguments": '{"x": 1}'}}
    assert server.requests[1]["messages"][1] == {"role": "assistant", **message, "tool_calls": [sent_call]}


@pytest.mark.parametrize("via", [paths.invoke, paths.stream, paths.events])
@pytest.mark.parametrize(
    "message",
    [
        {"reasoning": "r"},
        {"reasoning": ["r"]},
        {"reasoning": {"text": "r"}},
        {"reasoning": "r", "reasoning_content": "r"},
        {"reasoning": "r", "reasoning_content": ""},
        {"reasoning": "r", **details("r")},
        details("r"),
        {"reasoning_details": [{"type": "reasoning.summary", "summary": "r"}, {"type": "x", "data": "opaque"}]},
        {
            "content": [
                {"type": "thinking", "thinking": [{"type": "text", "text": "r"}]},
                {"type": "reference", "reference_ids": [1]},
                {"type": "text", "text": "a"},
            ]
        },
    ],
    ids=str,
)
def test_each_shape_is_read_once(server, build, via, message):
    server.answer(says({"content": "a", **message}))
    reply = via(build(), ["hi"])
    assert (reasoning(reply), reply.text) == ("r", "a")


@pytest.mark.parametrize(
    ("provider", "deltas", "expected"),
    [
        ("generic", [{"reasoning": "a"}, {"reasoning": "a"}, {"reasoning": "ab"}], "aaab"),
        ("generic", [{"reasoning": "a"}, {"reasoning": "b"}, details("ab")], "ab"),
        ("generic", [{"reasoning": "a"}, details("a"), {"reasoning": "b"}, details("b")], "ab"),
        ("generic", [{"reasoning": "a"}, {"reasoning_content": "b"}], "ab"),
        ("generic", [{"reasoning": "a\ud83d"}, {"reasoning": "\ude00"}], "a😀"),
        ({"reasoning": {"snapshots": True}}, [{"reasoning": "a"}, {"reasoning": "ab"}, {"reasoning": "ab"}], "ab"),
        ({"reasoning": {"snapshots": True}}, [details("a"), details("ab")], "ab"),
        (TAGS, [{"content": "<think>r", "reasoning_content": "r"}, {"content": "</think>"}], "r"),
        (OPENED, [{"reasoning_content": "r"}], "r"),
    ],
)
def test_copies_across_frames_count_once_and_real_repeats_stay(server, build, provider, deltas, expected):
    server.answer(sse(*deltas, {"content": "done"}))
    reply = paths.stream(build(provider), ["hi"])
    assert (reasoning(reply), reply.text) == (expected, "done")


@pytest.mark.parametrize(
    ("provider", "content", "thought", "text"),
    [
        (TAGS, "\n<think>\na < b</think>\ntype </think> or <think>", "\na < b", "\ntype </think> or <think>"),
        (TAGS, "<think>r</thi", "r</thi", ""),
        (TAGS, " <thin", "", " <thin"),
        (TAGS, "a <think>b</think>", "", "a <think>b</think>"),
        (TAGS, "<think></think>a", "", "a"),
        (OPENED, "r</think>a", "r", "a"),
        (OPENED, "a <", "", "a <"),
        (OPENED | {"thinking": {"default": True}}, "r <", "r <", ""),
        (OPENED, "<think>r</think>a", "r", "a"),
        ("generic", "<think>r</think>a", "", "<think>r</think>a"),
    ],
)
def test_think_tags_read_alike_at_every_split_and_go_back_as_they_came(server, build, provider, content, thought, text):
    model = build(provider)
    for pieces in [list(content), *([content[:at], content[at:]] for at in range(len(content)))]:
        server.answer(sse(*({"content": piece} for piece in pieces)))
        reply = paths.stream(model, ["hi"])
        assert (reasoning(reply), reply.text) == (thought, text), pieces
    paths.stream(model, ["hi", reply])
    assert server.requests[-1]["messages"][1] == {"role": "assistant", "content": content}


def test_the_prompt_opens_no_tag_when_thinking_is_off(server, build):
    server.answer(says({"content": "a"}))
    assert build(OPENED, thinking=False).invoke("hi").text == "a"


@pytest.mark.parametrize("via", paths.STREAMED)
def test_interleaved_blocks_keep_their_order(server, build, via):
    server.answer(sse({"content": ""}, {"reasoning": "1"}, {"content": "2"}, {"reasoning": "3"}, {"content": "4"}))
    blocks = via(build(), ["hi"]).content_blocks
    assert [block[block["type"]] for block in blocks] == ["1", "2", "3", "4"]


@pytest.mark.parametrize("settings", [{}, {"response_format": {"type": "json_object"}}])
def test_reasoning_arrives_before_the_stream_goes_on(server, build, settings):
    seen = threading.Event()
    server.answer(sse({"reasoning": "r"}, seen, {"content": "{}"}))
    for chunk in build().stream("hi", **settings):
        if reasoning(chunk):
            seen.set()
    assert not server.waited_in_vain


@pytest.mark.filterwarnings("ignore:.*(beta|experimental|v3)")
def test_reasoning_arrives_live_in_v3_events(server, build):
    seen = threading.Event()
    server.answer(sse({"reasoning": "r"}, seen, {"content": "a"}))
    for message in paths.one_node_graph(build()).stream_events({"messages": ["hi"]}, version="v3").messages:
        for _ in message.reasoning:
            seen.set()
    assert seen.is_set()
    assert not server.waited_in_vain


def test_a_very_long_reply_loses_nothing(server, build):
    pieces = [f"{number:1000}" for number in range(150)]
    server.answer(sse(*({"reasoning": piece} for piece in pieces), *({"content": piece} for piece in pieces)))
    reply = paths.stream(build(), ["hi"])
    assert reasoning(reply) == reply.text == "".join(pieces)
