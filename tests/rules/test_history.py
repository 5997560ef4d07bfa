"""Histories with images, broken calls and edits: each sound way of sending them passes, and each loss is found."""

import pytest
from langchain_core.messages import AIMessage
from langchain_openai import ChatOpenAI

from conformance.adapters import ChatCompletionsAdapter
from conformance.providers import InputError
from conformance.suite import load_scenario
from tests.engine.running import rules, run
from tests.rules.tampering import by_role, sends

pytestmark = pytest.mark.langchain


def found(adapter, scenario):
    (case,) = run(adapter, "generic", scenario, ["invoke"])
    assert case.verdict in ("pass", "warn", "fail")
    return rules(case)


def stock(change):
    """Stock ChatOpenAI, which repairs nothing by itself, with `change` called on its list of messages."""

    class Adapter(ChatOpenAI):
        def _get_request_payload(self, *args, **kwargs):
            body = super()._get_request_payload(*args, **kwargs)
            change(body["messages"])
            return body

    Adapter.__name__ = change.__name__
    return Adapter


def moves_tool_images(messages):
    if messages[-1]["role"] == "tool":
        text, *images = messages[-1]["content"]
        messages[-1]["content"] = f"{text['text']} See the next message."
        messages.append({"role": "user", "content": [{"type": "text", "text": "From the tool:"}, *images]})


def drops_tool_images(messages):
    if messages[-1]["role"] == "tool":
        messages[-1]["content"] = messages[-1]["content"][0]["text"]


def writes_tool_images_as_text(messages):
    if messages[-1]["role"] == "tool":
        messages[-1]["content"] = str(messages[-1]["content"])


def swaps_user_images(messages):
    text, *images = messages[0]["content"]
    messages[0]["content"] = [text, *reversed(images)]


def drops_earlier_images(messages):
    if len(messages) > 1:
        messages[0]["content"] = messages[0]["content"][:1]


def test_a_tools_images_may_move_to_a_user_message():
    assert found(stock(moves_tool_images), "images-in-history") == set()


@pytest.mark.parametrize(
    "change", [drops_tool_images, writes_tool_images_as_text, swaps_user_images, drops_earlier_images]
)
def test_a_lost_image_is_found(change):
    assert found(stock(change), "images-in-history") == {"request.images"}


def _unanswered(messages):
    return messages[-2] if len(messages) > 1 and messages[-1]["role"] == "user" else None


def drops_the_broken_call(messages):
    if message := _unanswered(messages):
        del message["tool_calls"]


def answers_the_broken_call(messages):
    if message := _unanswered(messages):
        message["tool_calls"][0]["function"]["arguments"] = "{}"
        messages.insert(-1, {"role": "tool", "tool_call_id": message["tool_calls"][0]["id"], "content": "Not run."})


def drops_the_whole_message(messages):
    if message := _unanswered(messages):
        messages.remove(message)


def drops_the_answered_call_too(messages):
    messages[:] = [{"role": each["role"], "content": each["content"]} for each in messages if each["role"] != "tool"]


@pytest.mark.parametrize("change", [drops_the_broken_call, answers_the_broken_call])
def test_a_broken_call_without_a_result_may_be_dropped_or_answered(change):
    assert found(stock(change), "turn-after-broken-call") == set()


@pytest.mark.parametrize("change", [drops_the_whole_message, drops_the_answered_call_too])
def test_no_more_than_that_call_may_be_dropped(change):
    assert found(stock(change), "turn-after-broken-call") == {"request.history"}


def test_an_adapter_that_sends_its_own_copy_of_a_reply_undoes_an_edit():
    replies = {}

    class Remembers(ChatOpenAI):
        def _create_chat_result(self, *args, **kwargs):
            result = super()._create_chat_result(*args, **kwargs)
            message = result.generations[0].message
            message.additional_kwargs["number"] = len(replies)
            replies[len(replies)] = message.model_copy(deep=True)
            return result

        def _get_request_payload(self, messages, **kwargs):
            stale = [
                replies.get(each.additional_kwargs.get("number"), each) if isinstance(each, AIMessage) else each
                for each in messages
            ]
            return super()._get_request_payload(stale, **kwargs)

    assert {"request.text", "request.holds", "request.lacks"} <= found(Remembers, "history-edited")


def test_reasoning_that_is_matched_by_position_is_found_once_the_history_is_trimmed():
    seen = {}

    @sends
    def matches_by_position(body):
        for position, message in enumerate(by_role(body, "assistant")):
            message["reasoning_content"] = seen.setdefault(position, message.get("reasoning_content"))

    assert "request.echo-exact" in found(matches_by_position, "history-edited")


@pytest.mark.parametrize(
    ("turn", "problem"),
    [
        ("{user: Hi, edit: {text: x}}", "the first turn cannot have it"),
        ("{tool_results: {a: b}, images: [x]}", "they need `user`"),
        ("{user: Hi, tool_images: {a: [x]}}", "no entry in `tool_results`"),
        (f"{{user: {'x' * 2000}, repeat: 10000}}", "longer than 10,000,000 characters"),
    ],
)
def test_a_key_that_cannot_work_is_refused(turn, problem, tmp_path):
    (path := tmp_path / "bad.yaml").write_text(f"title: Bad\nturns:\n  - {turn}\n")

    with pytest.raises(InputError, match=problem):
        load_scenario(path)


@pytest.mark.parametrize("role", ["user", "tool"])
@pytest.mark.parametrize(("between", "broken"), [("", {"request.text"}), ("\n\n", set())])
def test_text_parts_may_be_joined_only_with_whitespace(role, between, broken):
    class Joins(ChatCompletionsAdapter):
        def _get_request_payload(self, messages, **kwargs):
            body = super()._get_request_payload(messages, **kwargs)
            for given, sent in zip(messages, body["messages"], strict=True):
                if sent["role"] == role:
                    sent["content"] = between.join(part["text"] for part in given.content)
            return body

    assert rules(run(Joins, "generic", "several-text-parts", ["invoke"])[0]) == broken
    assert run("reference", "deepseek", "several-text-parts", ["invoke"])[0].verdict == "pass"
