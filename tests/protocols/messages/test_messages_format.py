"""Reading and writing Messages: round trips, and input of any shape."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.core.http import Request, Response
from conformance.core.json_values import encode
from conformance.core.prompt import HistoryMessage, Prompt, ToolChoice
from conformance.core.reply import OtherPart, ReasoningPart, Reply, TextPart, ToolCall
from conformance.protocols.registry import protocol_of_payload
from conformance.rules.contexts import ComparisonContext, RequestContext, ResponseContext
from tests.protocols.messages.samples import GENERIC, MESSAGES, SCENARIOS, decode

WORDS = [
    "message_start",
    "content_block_start",
    "content_block_delta",
    "content_block_stop",
    "message_delta",
    "message_stop",
    "error",
    "text",
    "thinking",
    "redacted_thinking",
    "tool_use",
    "tool_result",
    "server_tool_use",
    "web_search_tool_result",
    "image",
    "text_delta",
    "thinking_delta",
    "signature_delta",
    "input_json_delta",
    "citations_delta",
    "user",
    "assistant",
    "end_turn",
    "max_tokens",
]
KEYS = [
    "type",
    "index",
    "message",
    "content",
    "content_block",
    "delta",
    "usage",
    "text",
    "thinking",
    "signature",
    "data",
    "id",
    "name",
    "input",
    "partial_json",
    "citation",
    "citations",
    "stop_reason",
    "input_tokens",
    "output_tokens",
    "role",
    "tool_use_id",
    "source",
]
VALUES = st.recursive(
    st.sampled_from([*WORDS, None, True, 0, 1, -1, 1.5, "", "{", "\ud83d"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=5),
    max_leaves=12,
)
TYPED = st.builds(
    lambda kind, rest: {**rest, "type": kind},
    st.sampled_from(WORDS),
    st.dictionaries(st.sampled_from(KEYS), VALUES, max_size=3),
)
EVENTS = st.builds(
    lambda kind, index, inner: {
        "type": kind,
        "index": index,
        **dict.fromkeys(("delta", "content_block", "message"), inner),
    },
    st.sampled_from(WORDS[:6]),
    st.sampled_from([0, 0, 1, None, "x", []]),
    TYPED,
)
SAID = Reply(
    (
        ReasoningPart("First.", {"signature": "c2ln"}, signed=True),
        ReasoningPart("", {"data": "ZGF0YQ=="}, signed=True),
        OtherPart("server_tool_use", {"type": "server_tool_use", "id": "s1", "name": "web_search", "input": {}}),
        TextPart("Cited.", {"citations": [{"type": "char_location", "cited_text": "x"}]}),
        ToolCall("t1", "look", {"q": "é"}, '{"q":"é"}'),
        ToolCall("t2", "look", {}, "{}"),
    )
)
HISTORY = (
    HistoryMessage("system", "Be brief."),
    HistoryMessage("user", "Look.", images=("data:image/png;base64,AAAA", "https://example.com/a.png")),
    HistoryMessage.of(SAID),
    HistoryMessage("tool", "One", call_id="t1"),
    HistoryMessage("tool", "Broken", call_id="t2", failed=True),
    HistoryMessage("user", "And?"),
)


def test_a_prompt_survives_being_written_and_read():
    tools = ({"name": "look", "description": "Looks.", "parameters": {"type": "object"}},)
    prompt = Prompt(HISTORY, "m", tools, ToolChoice("required"), 50, ("END",), streamed=True, thinking=True)
    body = MESSAGES.build_body(prompt, GENERIC)
    back = MESSAGES.parse_request(Request(encode(body)), GENERIC)

    def essentials(message):
        return message.role, message.text, message.images, message.call_id, message.failed

    assert [message["role"] for message in body["messages"]] == ["user", "assistant", "user"]
    assert list(map(essentials, back.messages)) == list(map(essentials, HISTORY))
    assert back.messages[2].parts == SAID.parts
    for field in ("model", "tools", "tool_choice", "max_tokens", "stop", "streamed", "thinking"):
        assert getattr(back, field) == getattr(prompt, field)


@given(st.lists(EVENTS | TYPED | VALUES, max_size=8))
def test_any_stream_is_decoded_and_judged(events):
    decoded = decode(*events)
    MESSAGES.rules.wire.judge(ResponseContext(decoded, GENERIC))

    assert sum(fragment.first for fragment in decoded.fragments) == len(decoded.reply.calls)


@given(st.lists(TYPED | VALUES, max_size=4), VALUES)
def test_any_body_is_decoded_and_judged(content, other):
    body = {"type": "message", "content": content, "usage": other, "stop_reason": other}
    decoded = MESSAGES.decode(Response((encode(body),)), GENERIC)
    MESSAGES.rules.wire.judge(ResponseContext(decoded, GENERIC))

    assert len(decoded.reply.parts) == sum(isinstance(block, dict) for block in content)


@given(st.lists(TYPED | VALUES, max_size=4), st.lists(TYPED, max_size=2), VALUES)
def test_any_request_is_parsed_and_judged(returned, results, other):
    body = MESSAGES.build_body(Prompt(HISTORY), GENERIC)
    body["messages"][1]["content"] = returned
    body["messages"][2]["content"] += results
    request = Request(encode(body | dict.fromkeys(("tools", "tool_choice", "thinking", "output_config"), other)))
    prompt, scenario = MESSAGES.parse_request(request, GENERIC), SCENARIOS[0]

    assert MESSAGES.rules.request.judge(RequestContext(request, prompt, GENERIC, scenario, scenario.turns[0], HISTORY))


def test_thinking_of_a_finished_turn_may_be_left_out():
    said = Reply((ReasoningPart("Hm.", {"signature": "c2ln"}, signed=True), TextPart("Paris."), TextPart(" ")))
    history = (HistoryMessage("user", "Capital?"), HistoryMessage.of(said), HistoryMessage("user", "Sure?"))
    body = MESSAGES.build_body(Prompt(history), GENERIC)
    body["messages"][1]["content"] = "Paris."
    request = Request(encode(body))
    scenario = next(each for each in SCENARIOS if each.id == "plain-answer")
    prompt = MESSAGES.parse_request(request, GENERIC)

    broken = MESSAGES.rules.request.judge(
        RequestContext(request, prompt, GENERIC, scenario, scenario.turns[0], history)
    )
    assert list(broken) == ["request.echo-advised"]


@pytest.mark.parametrize(
    ("value", "protocol"),
    [
        ({"type": "message_start", "message": {}}, "messages"),
        ({"type": "message", "content": [], "stop_reason": "end_turn"}, "messages"),
        ({"type": "message", "content": [], "status": "completed"}, None),
    ],
)
def test_a_saved_value_is_told_from_an_item_of_responses(value, protocol):
    assert getattr(protocol_of_payload(value), "name", None) == protocol


def test_every_reported_fault_has_a_scenario(shared):
    reported = set(re.findall(r"^\| (m-[\w-]+)", (shared / "protocols" / "faults.md").read_text("utf-8"), re.M))

    assert len(reported) == 22
    assert {kind for scenario in SCENARIOS for kind in scenario.faults if kind.startswith("m-")} == reported


@pytest.mark.parametrize(("again", "rules"), [(200, {"wire.usage-cached"}), (40, set())])
def test_a_repeated_prompt_shows_cached_tokens_inside_the_input(again, rules):
    def answer(**usage):
        body = {"type": "message", "content": [{"type": "text", "text": "Hi"}], "stop_reason": "end_turn"}
        return ResponseContext(MESSAGES.decode(Response((encode(body | {"usage": usage}),)), GENERIC), GENERIC)

    responses = [answer(input_tokens=200), answer(input_tokens=again, cache_read_input_tokens=160)]

    assert set(MESSAGES.rules.compared.judge(ComparisonContext(GENERIC, responses))) == rules


def test_a_message_that_holds_only_a_compaction_is_not_empty():
    compacted = {"role": "assistant", "content": [{"type": "compaction", "content": "So far."}]}
    user = {"role": "user", "content": "Go on."}
    request = Request(encode({"max_tokens": 1, "messages": [user, compacted, user]}))
    prompt, scenario = MESSAGES.parse_request(request, GENERIC), SCENARIOS[0]
    context = RequestContext(request, prompt, GENERIC, scenario, scenario.turns[0], prompt.messages)

    assert "request.empty-message" not in MESSAGES.rules.request.judge(context)
