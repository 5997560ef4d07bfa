"""ResponsesAdapter through LangChain's own surface, against canned and real replies."""

import copy
import json
from contextlib import suppress
from functools import partial

import pytest
from hypothesis import given, settings
from langchain_core.exceptions import ContextOverflowError, OutputParserException
from langchain_core.load import dumps, loads
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from pydantic import BaseModel

from conformance.adapters import CutStreamError, ProviderError, ResponsesAdapter
from tests.adapters.paths import events, invoke, invoke_v1, stream, stream_v1
from tests.adapters.server import Response, body
from tests.protocols.responses.odd_events import (
    CALL,
    MESSAGE,
    RAW,
    REASONING,
    events_of,
    mutated,
    response_of,
    stream_of,
)
from tests.protocols.responses.real_traffic import real_exchanges, sha256

ASK, RESULT = HumanMessage("hi"), ToolMessage("done", tool_call_id="call_1")
SEARCH = {"type": "web_search_call", "id": "ws_1", "status": "completed", "action": {"type": "search", "query": "q"}}
SHELL = {"type": "shell_call", "id": "sh_1", "call_id": "call_s", "action": {"commands": ["ls"]}}
CUSTOM = {"type": "custom_tool_call", "id": "ctc_1", "call_id": "call_1", "name": "f", "input": 'say "hi"\n'}
BY_ID = {key: value for key, value in REASONING.items() if key != "encrypted_content"}
every_path = pytest.mark.parametrize("path", [invoke, stream, invoke_v1, stream_v1, events])


@pytest.fixture
def model(build):
    return partial(build, cls=ResponsesAdapter)


def says(*items, **fields):
    streamed = Response([stream_of(events_of(*items, **fields))])
    return lambda request: streamed if request.get("stream") else body(response_of(*items, **fields))


def message_item(text, **fields):
    return MESSAGE | {"content": [{"type": "output_text", "text": text, "annotations": []}]} | fields


def reasoning_of(message):
    return "".join(block.get("reasoning", "") for block in message.content_blocks if block["type"] == "reasoning")


def sent_back(server, model, *messages):
    """The items after the first user message."""
    before = copy.deepcopy(messages)
    model.invoke([ASK, *messages])
    assert messages == before
    items = server.requests[-1]["input"][1:]
    return [
        item | {"arguments": json.dumps(json.loads(item["arguments"]))}
        if item.get("arguments", "").endswith("}")
        else item
        for item in items
    ]


def kinds_and_ids(items):
    return [(item["type"], item.get("id")) for item in items]


@pytest.mark.parametrize("path", [stream, stream_v1, events])
def test_real_replies_are_read_exactly(shared, server, model, path):
    adapter = model()
    for name, expected, exchange, _ in real_exchanges(shared):
        server.answer(Response([exchange.response.body], exchange.response.status))
        call = path if expected["streamed"] else invoke if path is stream else invoke_v1
        if expected["error"]:
            with pytest.raises(Exception, match=expected["error"]["message"][:30]):
                call(adapter, [ASK])
            continue
        got = call(adapter, [ASK])
        usage, held = got.usage_metadata or {}, json.dumps(got.content)

        assert sha256(got.text) == expected["text"]["sha256"], name
        either = "reasoning_differs_from_deltas" in expected["quirks"]
        assert sha256(reasoning_of(got)) == expected["reasoning"]["sha256"] or (either and reasoning_of(got)), name
        assert [(each["id"], each["name"], each["args"].get("__arg1", each["args"])) for each in got.tool_calls] == [
            (each["id"], each["name"], each["args"]) for each in expected["tool_calls"] if each["args_valid"]
        ], name
        assert len(got.invalid_tool_calls) == sum(not each["args_valid"] for each in expected["tool_calls"]), name
        assert [usage.get("input_tokens"), usage.get("output_tokens")] == [
            expected["input_total"],
            expected["output_tokens"],
        ], name
        assert got.response_metadata["status"] == expected["stop_reason"], name
        wanted = {each.get("sha256_at_item_done") or each["sha256"] for each in expected["opaque"]}
        assert wanted <= set(map(sha256, held.split('"'))), name


@pytest.mark.parametrize("path", [invoke, stream])
def test_a_reply_that_stock_reads_rightly_gives_the_same_message(server, model, stock, path):
    server.answer(says(REASONING, SEARCH, message_item("One two", phase="commentary"), CALL))
    ours, theirs = path(model(), [ASK]), path(stock(use_responses_api=True), [ASK])

    def plain(message):
        left_out = ("index", "encrypted_content")  # older releases lose the second from a stream
        return [{key: value for key, value in each.items() if key not in left_out} for each in message.content_blocks]

    assert plain(ours) == plain(theirs)
    assert (ours.id, ours.tool_calls, ours.usage_metadata) == (theirs.id, theirs.tool_calls, theirs.usage_metadata)
    assert theirs.response_metadata.items() <= ours.response_metadata.items()


@every_path
@pytest.mark.parametrize("output_version", [None, "v0"])
def test_every_item_goes_back_as_it_came(server, model, path, output_version):
    two_parts = REASONING | {"summary": [{"type": "summary_text", "text": each} for each in ("One.", "Two.")]}
    items = [
        two_parts,
        SEARCH,
        RAW | {"signature": "s"},
        message_item("So", phase="commentary"),
        SHELL,
        CALL | {"acme": "x"},
    ]
    server.answer(says(*items))
    adapter = model(output_version=output_version)
    reply = path(adapter, [ASK])

    assert (reply.text, reasoning_of(reply)) == ("So", "One.Two.Hm. So.")
    assert sent_back(server, adapter, reply, RESULT)[:-1] == items


@pytest.mark.parametrize("path", [invoke, stream])
def test_v0_gives_string_content(server, model, path):
    server.answer(says(RAW, MESSAGE))
    reply = path(model(output_version="v0"), [ASK])

    assert (reply.content, reply.additional_kwargs["reasoning_content"]) == ("One two", "Hm. So.")


@every_path
def test_a_custom_tools_call_and_result_keep_their_types(server, model, path):
    server.answer(says(CUSTOM))
    reply = path(model(), [ASK])

    assert [call["args"] for call in reply.tool_calls] == [{"__arg1": CUSTOM["input"]}]
    assert sent_back(server, model(), reply, RESULT) == [
        CUSTOM,
        {"type": "custom_tool_call_output", "call_id": "call_1", "output": "done"},
    ]


def test_another_endpoint_gets_no_id_ciphertext_or_server_item(server, model):
    server.answer(says(REASONING, SEARCH, MESSAGE, CALL))
    reply = model("openai").invoke([ASK])
    elsewhere = server.url.replace("/v1", "/other/v1")
    plain = [("message", None), ("function_call", None), ("function_call_output", None)]

    assert kinds_and_ids(sent_back(server, model("xai", base_url=elsewhere), reply, RESULT)) == plain
    assert sent_back(server, model("deepseek", base_url=elsewhere), reply, RESULT)[0] == {
        "type": "reasoning",
        "summary": [],
        "content": [{"type": "reasoning_text", "text": "Think."}],
    }


def test_an_edited_reply_goes_back_in_a_form_that_the_server_accepts(server, model):
    server.answer(says(BY_ID, CALL, CALL | {"id": "fc_2", "call_id": "call_2"}))
    reply = model().invoke([ASK])
    without_first_call = reply.model_copy(update={"tool_calls": reply.tool_calls[1:]})
    without_its_block = without_first_call.model_copy(update={"content": reply.content[::2]})
    without_reasoning = reply.model_copy(update={"content": reply.content[1:]})

    assert kinds_and_ids(sent_back(server, model(), without_first_call)) == [
        ("function_call", None),
        ("function_call_output", None),
    ]
    for edited in (without_its_block, without_reasoning):
        assert not any("id" in item for item in sent_back(server, model(), edited, RESULT))


@every_path
def test_a_cut_call_does_not_run_and_does_not_break_the_thread(server, model, path):
    cut = CALL | {"arguments": '{"a": 10', "status": "incomplete"}
    server.answer(says(cut, status="incomplete", incomplete_details={"reason": "max_output_tokens"}))
    reply = path(model(), [ASK])
    call, result, _ = sent_back(server, model(), reply, ASK)

    assert reply.tool_calls == []
    assert (call["arguments"], result["call_id"]) == ('{"a": 10', "call_1")


@pytest.mark.parametrize(
    ("provider", "fields", "by_id"),
    [("openai", {}, True), ("openai", {"store": False}, False), ("llamacpp", {}, False)],
)
def test_previous_response_id_is_used_only_for_a_response_that_the_server_has(server, model, provider, fields, by_id):
    server.answer(says(CALL))
    adapter = model(provider, use_previous_response_id=True, **fields)
    adapter.invoke([ASK, stream(adapter, [ASK]), RESULT])
    request = server.requests[-1]

    assert (request.get("previous_response_id"), len(request["input"])) == (("resp_1", 1) if by_id else (None, 3))


def test_a_message_that_stock_saved_goes_back_whole(server, model, stock):
    server.answer(says(REASONING, message_item("So"), CALL))
    reply = invoke(stock(use_responses_api=True), [ASK])

    assert sent_back(server, model(), reply, RESULT)[:-1] == [REASONING, message_item("So"), CALL]
    assert sent_back(server, model(), AIMessage("Hello."), ASK)[0]["content"][0]["text"] == "Hello."


class City(BaseModel):
    name: str


def test_structured_output_is_parsed_and_a_cut_one_raises(server, model):
    chain = model().with_structured_output(City)
    server.answer(says(message_item('{"name": "Paris"}')))
    assert chain.invoke("hi") == list(chain.stream("hi"))[-1] == City(name="Paris")
    assert server.requests[-1]["text"]["format"]["strict"] is True

    server.answer(
        says(message_item('{"name": "Pa'), status="incomplete", incomplete_details={"reason": "max_output_tokens"})
    )
    with pytest.raises(OutputParserException, match="stopped early"):
        list(chain.stream("hi"))


@pytest.mark.parametrize(
    ("ending", "kind", "retryable"),
    [
        ([], CutStreamError, True),
        ([{"type": "error", "code": "server_error", "message": "Try again."}], ProviderError, True),
        (
            [{"type": "response.failed", "response": {"error": {"code": "context_length_exceeded"}}}],
            ContextOverflowError,
            False,
        ),
    ],
)
def test_a_failure_inside_a_stream_raises_by_its_cause(server, model, ending, kind, retryable):
    server.answer(Response([stream_of([*events_of(MESSAGE)[:-1], *ending])]))

    with pytest.raises(kind) as raised:
        stream(model(), [ASK])
    assert raised.value.is_retryable is retryable


def test_half_a_character_waits_for_its_other_half(server, model):
    sent = events_of(message_item("a b"))
    first, second = (each for each in sent if each["type"].endswith(".delta"))
    first["delta"], second["delta"] = "\ud83d", "\ude00"
    server.answer(Response([stream_of(sent)]))

    assert stream(model(), [ASK]).text == "😀"


@pytest.mark.parametrize("provider", ["deepseek", "generic"])
def test_openais_key_and_account_never_reach_another_vendor(server, monkeypatch, provider):
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "openai-secret")
    monkeypatch.setenv(f"{provider.upper()}_API_KEY", "own-key")
    server.answer(says(MESSAGE))
    adapter = ResponsesAdapter(provider=provider, model="m", base_url=server.url)
    copied = loads(
        dumps(adapter), allowed_objects=[ResponsesAdapter], secrets_from_env=True, valid_namespaces=["conformance"]
    )
    for each in (adapter, copied):
        each.invoke("hi")

    assert type(copied) is ResponsesAdapter
    assert server.paths == ["/v1/responses"] * 2
    assert server.headers[-1]["authorization"] == "Bearer own-key"
    assert not any("openai-secret" in str(headers) for headers in server.headers)


@settings(max_examples=max(60, settings().max_examples // 2))
@given(sent=mutated())
def test_any_events_give_a_message_that_can_go_back_or_a_provider_error(adapters_server, sent):
    adapter = ResponsesAdapter(model="m", base_url=adapters_server.url, max_retries=0)
    for path, data in ((stream, stream_of(sent)), (invoke, json.dumps(sent[-1].get("response")).encode())):
        adapters_server.answer(Response([data]), says(MESSAGE))
        with suppress(ProviderError):
            reply = path(adapter, [ASK])
            assert reply.content_blocks is not None
            assert adapter.invoke([ASK, reply, ASK]).text == "One two"
