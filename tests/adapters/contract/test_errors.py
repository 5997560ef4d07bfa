"""Whatever caught or retried the LangChain class's error, by class, name or status, catches or retries ours."""

import threading

import pytest
from langchain_core.exceptions import ContextOverflowError
from langgraph.types import RetryPolicy
from pydantic import BaseModel

from conformance.adapters import CutStreamError, ProviderError
from tests.adapters import paths
from tests.adapters import server as chat
from tests.adapters.anthropic_messages import events
from tests.adapters.protocols import CHAT, MESSAGES, RESPONSES
from tests.adapters.server import Response, body, frame

STREAMS = [paths.stream, paths.astream]


def raised_by(call):
    try:
        call()
    except Exception as error:
        return error
    return None


def assert_stands_in(ours, stock):
    assert stock is not None
    assert isinstance(ours, type(stock))
    assert type(ours).__name__ == type(stock).__name__
    assert getattr(ours, "status_code", None) == getattr(stock, "status_code", getattr(ours, "status_code", None))
    assert RetryPolicy().retry_on(ours) or not RetryPolicy().retry_on(stock)
    assert getattr(ours, "is_retryable", False) or not getattr(stock, "is_retryable", False)


@pytest.fixture
def both(server, protocol):
    """Our error, once it is seen to stand in for the LangChain class's."""

    def both(via, **settings):
        ours, stock = (
            raised_by(lambda make=make: via(make(server, **settings), ["hi"]))
            for make in (protocol.ours, protocol.stock)
        )
        assert_stands_in(ours, stock)
        return ours

    return both


@pytest.mark.parametrize("via", [paths.invoke, paths.astream])
@pytest.mark.parametrize("status", [400, 401, 403, 404, 408, 413, 422, 429, 500, 503, 529])
def test_an_error_status(server, protocol, both, via, status):
    server.answer(protocol.refuses(status, "It broke."))
    assert "It broke." in str(both(via))


@pytest.mark.parametrize("status", [400, 413, 422])
def test_a_long_prompt_in_another_providers_words(server, protocol, both, status):
    server.answer(protocol.refuses(status, "Range of input length should be [1, 8192]"))
    assert isinstance(both(paths.invoke), ContextOverflowError)


@pytest.mark.parametrize("via", STREAMS)
def test_a_dropped_stream(server, protocol, both, via):
    server.answer(Response(protocol.opening(), drop=True))
    error = both(via)
    assert isinstance(error, CutStreamError) and error.is_retryable


def test_a_dropped_body(server, both):
    server.answer(Response([b'{"id": '], headers={"Content-Type": "application/json"}, drop=True))
    both(paths.invoke)


@pytest.mark.parametrize("via", STREAMS)
def test_a_stream_that_falls_silent(server, protocol, both, via):
    server.answer(Response([*protocol.opening(), release := threading.Event()]))
    both(via, timeout=0.2)
    release.set()


def test_the_time_out_between_chunks(server, protocol, both):
    if "stream_chunk_timeout" not in protocol.stock_class.model_fields:
        pytest.skip("this release has no such setting")
    server.answer(Response([*protocol.opening(), release := threading.Event()]))
    both(paths.astream, stream_chunk_timeout=0.2)
    release.set()


@pytest.mark.parametrize("via", STREAMS)
@pytest.mark.parametrize("code", ["server_error", "overloaded_error", "invalid_request_error"])
def test_an_error_in_a_stream(server, protocol, both, via, code):
    error = events.event("error", error={"type": code, "code": code, "message": "It broke."})
    server.answer(Response([*protocol.opening(), error]))
    assert isinstance(both(via), ProviderError)


@pytest.mark.parametrize("protocol", [RESPONSES], ids=str)
@pytest.mark.parametrize("code", ["server_error", "invalid_prompt"])
def test_a_response_that_failed(server, both, code):
    error = {"code": code, "message": "It broke."}
    failed = {"id": "r", "object": "response", "status": "failed", "output": [], "error": error}
    server.answer(body(failed))
    both(paths.invoke)
    for event in ({"type": "response.failed", "response": failed}, {"type": "error", **error}):
        server.answer(Response([frame(event)]))
        if stock_reads_it := raised_by(lambda: paths.stream(RESPONSES.stock(server), ["hi"])):
            assert_stands_in(raised_by(lambda: paths.stream(RESPONSES.ours(server), ["hi"])), stock_reads_it)


@pytest.mark.parametrize("protocol", [CHAT], ids=str)
@pytest.mark.parametrize("reply", [{"error": {"message": "Busy."}}, {"choices": []}, {"choices": None}, {"msg": "No"}])
def test_a_200_that_is_no_reply_is_also_retried_by_langgraph(server, both, reply):
    server.answer(body(reply))
    assert RetryPolicy().retry_on(both(paths.invoke))


def test_a_body_or_a_frame_that_is_not_json(server, protocol, both):
    server.answer(body(b"{oops"))
    both(paths.invoke)
    server.answer(Response([b"event: message_start\ndata: {oops\n\n"]))
    both(paths.stream)


def test_an_empty_stream_keeps_the_words_that_applications_look_for(server, both):
    server.answer(Response([]))
    assert "No generations found in stream." in str(both(paths.agent))


class Payment(BaseModel):
    amount: int


@pytest.mark.parametrize("protocol", [CHAT], ids=str)
@pytest.mark.parametrize(
    ("text", "finish"), [('{"amo', "length"), ("", "content_filter"), ('{"amount": "x"}', "stop"), ("Hm", "stop")]
)
def test_structured_output_that_fails(server, both, text, finish):
    server.answer(chat.says({"content": text}, finish))
    both(lambda model, messages: model.with_structured_output(Payment).invoke(messages))


@pytest.mark.parametrize("protocol", [MESSAGES], ids=str)
def test_a_structured_call_that_does_not_fit(server, both):
    server.answer(events.says({**events.CALL, "name": "Payment", "input": {"amount": "x"}}, reason="tool_use"))
    both(lambda model, messages: model.with_structured_output(Payment).invoke(messages))
