"""What the application gets: the same as from ChatAnthropic, but where that loses or changes something."""

import asyncio
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import anthropic
import pytest
from langchain_anthropic import ChatAnthropic
from langchain_core.exceptions import ContextOverflowError, OutputParserException
from langchain_core.output_parsers import StrOutputParser

from conformance.adapters import CutStreamError, ProviderError
from tests.adapters import paths
from tests.adapters.anthropic_messages.events import (
    CALL,
    LOOK,
    START,
    TEXT,
    THINKING,
    delta,
    ending,
    event,
    message,
    opened,
    says,
)
from tests.adapters.server import Response, body
from tests.protocols.messages.samples import digest, real_exchanges

pytestmark = pytest.mark.langchain
OPEN_TEXT, OPEN_CALL = opened(0, {"type": "text", "text": ""}), opened(0, {**CALL, "input": {}})


def without_nulls(value):
    if isinstance(value, dict):
        return {key: without_nulls(each) for key, each in value.items() if each is not None}
    return [without_nulls(each) for each in value] if isinstance(value, list) else value


@pytest.mark.parametrize("version", [None, "v1"])
@pytest.mark.parametrize(("blocks", "tools"), [([TEXT], None), ([THINKING, TEXT, CALL], [LOOK])])
def test_a_sound_reply_is_the_message_that_chatanthropic_makes(model, server, ask, version, blocks, tools):
    server.answer(says(*blocks))
    models = model(output_version=version), model(ChatAnthropic, output_version=version)
    ours, stock = (ask(each.bind_tools(tools) if tools else each) for each in models)

    assert server.requests[0] == server.requests[1]
    assert without_nulls(ours.content) == without_nulls(stock.content)
    assert (ours.tool_calls, ours.usage_metadata) == (stock.tool_calls, stock.usage_metadata)
    assert without_nulls(stock.response_metadata).items() <= without_nulls(ours.response_metadata).items()


def test_a_plain_stream_is_strings(model, server):
    server.answer(says(TEXT))

    assert "".join(chunk.content for chunk in model().stream("Hi")) == "Paris."
    assert "".join((model() | StrOutputParser()).stream("Hi")) == "Paris."


@pytest.mark.parametrize("version", [None, "v0", "v1"])
def test_real_replies_are_read_exactly(model, server, shared, version):
    adapter, count = model(output_version=version), 0
    for name, exchange, expected in real_exchanges(shared):
        server.answer(Response([exchange.response.body], exchange.response.status))
        if expected["error"]:
            with pytest.raises(anthropic.BadRequestError):
                adapter.invoke("Hi")
            continue
        first, *rest = adapter.stream("Hi") if expected["streamed"] else [adapter.invoke("Hi")]
        got, count = first + rest if rest else first, count + 1
        reasoning = "".join(block.get("reasoning", "") for block in got.content_blocks)
        assert {
            "text": digest(got.text),
            "reasoning": digest(reasoning),
            "tool_calls": [
                {key: call[key] for key in ("id", "name", "args")} | {"args_valid": True} for call in got.tool_calls
            ],
            "input_total": got.usage_metadata["input_tokens"],
            "output_tokens": got.usage_metadata["output_tokens"],
            "cache_read_tokens": got.usage_metadata["input_token_details"].get("cache_read"),
            "stop_reason": got.response_metadata["stop_reason"],
        }.items() <= expected.items(), name

        server.answer(says(TEXT))
        adapter.invoke(["Hi", got, "Go on."])
        back = [
            block for each in server.requests[-1]["messages"][1:-1] for block in each["content"] if type(block) is dict
        ]
        opaque = [value for block in back if (value := block.get("signature") or block.get("data"))]
        if got.text or got.tool_calls:
            assert [digest(value)["sha256"] for value in opaque] == [each["sha256"] for each in expected["opaque"]], (
                name
            )
            kinds = [
                [kind for kind in side if kind != "text"] for side in (expected["blocks"], (b["type"] for b in back))
            ]
            assert kinds[0] == kinds[1], name
    assert count == 43


def test_what_is_not_understood_is_kept(model, server, ask):
    strange = {"type": "hologram", "frames": ["a"]}
    server.answer(says(strange, TEXT))
    got = ask(model())
    model().invoke(["Hi", got, "Go on."])

    assert server.requests[-1]["messages"][1]["content"] == [strange, TEXT]


def test_a_character_that_is_cut_between_two_deltas_is_whole(model, server):
    server.answer(
        Response([START, OPEN_TEXT, *(delta(0, "text_delta", text=half) for half in "\ud83d\ude00"), *ending()])
    )

    assert "".join(chunk.text for chunk in model().stream("Hi")) == "😀"


def test_a_server_that_ignores_stream_is_read(model, server):
    server.answer(body(message([THINKING, CALL], "tool_use")))
    first, *rest = model().stream("Hi")

    assert [call["args"] for call in (first + rest).tool_calls] == [{"q": "x"}]


def test_a_reply_without_usage_has_none(model, server):
    server.answer(body(message([TEXT], usage=None)))

    assert model().invoke("Hi").usage_metadata is None


@pytest.mark.parametrize("drop", [False, True])
def test_a_cut_stream_raises_and_leaves_no_call_to_run(model, server, drop):
    server.answer(Response([START, OPEN_CALL, delta(0, "input_json_delta", partial_json='{"q": 1')], drop=drop))
    chunks = []
    with pytest.raises(CutStreamError) as raised:
        for chunk in model().stream("Hi"):
            chunks.append(chunk)

    assert isinstance(raised.value, anthropic.APIConnectionError if drop else anthropic.APIError)
    assert raised.value.is_retryable
    assert (chunks[0] + chunks[1:]).tool_calls == []


@pytest.mark.parametrize(
    ("kind", "retryable"), [("overloaded_error", True), ("api_error", True), ("invalid_request_error", False)]
)
def test_an_error_in_a_stream_says_whether_to_retry(model, server, kind, retryable):
    server.answer(Response([START, event("error", error={"type": kind, "message": "It broke."})]))
    with pytest.raises(anthropic.APIStatusError, match="It broke") as raised:
        list(model().stream("Hi"))

    assert isinstance(raised.value, ProviderError)
    assert (raised.value.is_retryable, raised.value.type) == (retryable, kind)


def test_another_providers_words_for_a_long_prompt_are_understood(model, server, ask):
    server.answer(body({"error": {"message": "This model's maximum context length is 8192 tokens."}}, 400))
    with pytest.raises(ContextOverflowError, match="8192"):
        ask(model())


@pytest.mark.skipif("stream_chunk_timeout" not in ChatAnthropic.model_fields, reason="this release has no such setting")
def test_a_silent_async_stream_times_out(model, server):
    server.answer(Response([START, release := threading.Event()]))

    async def read():
        return [chunk async for chunk in model(stream_chunk_timeout=0.5).astream("Hi")]

    with pytest.raises(TimeoutError):
        asyncio.run(read())
    release.set()


@pytest.mark.parametrize("method", ["function_calling", "json_schema"])
@pytest.mark.parametrize("streamed", [False, True])
def test_structured_output_raises_if_it_was_cut(model, server, method, streamed):
    schema = {"title": "look", "description": "Looks.", "type": "object", "properties": {"q": {"type": "string"}}}
    chain = model().with_structured_output(schema, method=method)
    block = CALL if method == "function_calling" else {"type": "text", "text": '{"q": "x"}'}
    read = (lambda: list(chain.stream("Hi"))[-1]) if streamed else (lambda: chain.invoke("Hi"))

    server.answer(says(block))
    assert read() == {"q": "x"}
    server.answer(says(block, reason="max_tokens"))
    with pytest.raises(OutputParserException, match="max_tokens"):
        read()


def test_string_content_keeps_the_blocks_for_the_next_turn(model, server, ask):
    server.answer(says(THINKING, TEXT, CALL))
    adapter = model(output_version="v0")
    got = ask(adapter)
    adapter.invoke(["Hi", got.model_copy(update={"content": "Edited."})])

    assert (got.content, got.additional_kwargs) == ("Paris.", {"reasoning_content": "Hm."})
    assert server.requests[-1]["messages"][1]["content"] == [THINKING, {**TEXT, "text": "Edited."}, CALL]


def test_a_stream_ends_at_message_stop_though_the_connection_stays_open(model, server):
    server.answer(Response([*says(TEXT)({"stream": True}).pieces, release := threading.Event()]))

    assert "".join(chunk.text for chunk in model().stream("Hi")) == "Paris."
    assert not server.waited_in_vain
    release.set()


def test_streams_share_a_connection(model):
    (data,), ports = says(TEXT)({"stream": True}).pieces, []

    class KeepAlive(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            ports.append(self.client_address[1])
            self.wfile.write(
                b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n%x\r\n%b\r\n0\r\n\r\n" % (len(data), data)
            )

    async def streams(adapter):
        for _ in range(5):
            assert list(adapter.stream("Hi"))
            assert [chunk async for chunk in adapter.astream("Hi")]

    with ThreadingHTTPServer(("127.0.0.1", 0), KeepAlive) as server:
        server.block_on_close = False
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        asyncio.run(streams(model(base_url=f"http://127.0.0.1:{server.server_port}")))
        server.shutdown()

    assert len(set(ports[::2])) < 5
    assert len(set(ports[1::2])) < 5


@pytest.mark.parametrize(
    "broken", [opened(0, {"text": "Hi"}), event("content_block_delta", index=0, delta=[]), *ending({"a": 1})[:1]]
)
def test_an_event_that_cannot_be_read_is_a_provider_error(model, server, broken):
    server.answer(Response([START, broken, *ending()]))
    with pytest.raises(ProviderError, match=r"no (type|string)"):
        list(model().stream("Hi"))


def test_a_delta_of_an_unknown_type_is_kept_in_the_metadata(model, server):
    server.answer(Response([START, OPEN_TEXT, delta(0, "mood_delta", mood="calm"), *ending()]))
    (last,) = model().stream("Hi")

    assert last.response_metadata["unknown_events"] == [{"type": "mood_delta", "mood": "calm"}]


@pytest.mark.parametrize("path", [paths.stream, paths.stream_v1, paths.events])
def test_every_citation_of_a_text_arrives_and_goes_back(server, model, path):
    place = {"type": "web_search_result_location", "url": "https://example.com", "title": "A page"}
    citations = [place | {"cited_text": text, "encrypted_index": f"at {text}"} for text in ("One.", "", "Three.")]
    cited = [delta(0, "citations_delta", citation=each) for each in citations]
    text = [opened(0, {"type": "text", "text": ""}), *cited, delta(0, "text_delta", text="Paris.")]
    server.answer(Response([START, *text, event("content_block_stop", index=0), *ending()]), says(TEXT))

    model().invoke(["Hi", path(model(), ["Hi"]), "Go on."])

    assert server.requests[-1]["messages"][1]["content"] == [TEXT | {"citations": citations}]


@pytest.mark.parametrize("path", [paths.invoke, paths.ainvoke])
@pytest.mark.parametrize("output_version", [None, "v0"])
def test_a_stream_that_was_not_asked_for_is_read(server, model, path, output_version):
    server.answer(says(THINKING, TEXT, CALL, reason="tool_use")({"stream": True}))

    reply = path(model(output_version=output_version), ["Hi"])

    assert (paths.reasoning(reply), reply.text, paths.calls(reply)) == (
        "Hm.",
        "Paris.",
        [("toolu_1", "look", {"q": "x"})],
    )
    assert (reply.response_metadata["stop_reason"], reply.usage_metadata["total_tokens"]) == ("tool_use", 15)
