"""Framing, usage, finish reasons and failures."""

import asyncio
import json
import operator
import threading
from functools import reduce
from itertools import chain, repeat, zip_longest

import openai
import pytest
from langchain_core.exceptions import ContextOverflowError

from conformance.adapters import CutStreamError, ProviderError
from tests.adapters import paths
from tests.adapters.server import DONE, Response, body, delta, frame, says, sse, whole

A = delta({"content": "a"})
STOP = delta(finish="stop")
WORDS = 'it\'s "busy"\n忙'


def counts(output, **more):
    return {"prompt_tokens": 5, "completion_tokens": output, "total_tokens": 5 + output, **more}


def totals(message):
    return [message.usage_metadata[f"{name}_tokens"] for name in ("input", "output", "total")]


@pytest.mark.parametrize("newline", [b"\n", b"\r\n", b"\r"])
def test_bytes_read_alike_at_every_split(server, build, newline):
    text = '\ufeffdata:{"choices":\ndata: [{"delta":{"content":"中\u2028"}}]}\n\n: ping\n\ndata:\n\ndata: [DONE]'
    data, model = text.encode().replace(b"\n", newline), build()
    for at in range(len(data)):
        server.answer(Response([data[:at], data[at:]]))
        assert paths.stream(model, ["hi"]).text == "中\u2028", at


@pytest.mark.parametrize("via", [paths.stream, paths.astream, paths.events])
@pytest.mark.parametrize(
    "response",
    [
        Response([A, DONE]),
        Response([A, STOP]),
        Response([A, STOP.rstrip()]),
        Response([A, STOP], drop=True),
        Response([A[:-1], STOP[:-1], DONE]),
        Response([A, DONE + delta({"content": "late"})]),
        sse(frame({"id": "", "choices": []}), frame({"choices": None}), frame({"choices": [{"index": 0}]}), A),
        sse(frame({"choices": [{"index": 1, "delta": {"content": "b"}}]}), A),
        sse(delta({"content": "a"}, error=None, base_resp={"status_code": 0})),
        whole({"content": "a"}),
    ],
)
def test_odd_but_whole_streams_are_read(server, build, via, response):
    server.answer(response)
    assert via(build(), ["hi"]).text == "a"


@pytest.mark.parametrize("via", [paths.stream, paths.astream])
def test_reading_stops_at_done_though_the_socket_stays_open(server, build, via):
    release = threading.Event()
    server.answer(Response([A, DONE, release]))
    assert via(build(), ["hi"]).text == "a"
    assert not server.waited_in_vain
    release.set()


@pytest.mark.parametrize("via", paths.STREAMED)
@pytest.mark.parametrize("response", [Response([A]), Response([A], drop=True), Response([A, A[:30]]), Response([])])
def test_a_cut_stream_raises(server, build, via, response):
    server.answer(response)
    with pytest.raises(CutStreamError):
        via(build(), ["hi"])


@pytest.mark.parametrize("via", [paths.stream, paths.astream, paths.events])
@pytest.mark.parametrize(
    "failure",
    [
        frame({"error": {"message": WORDS}}),
        frame({"error": WORDS}),
        frame([{"error": {"message": WORDS}}]),
        frame({"object": "error", "message": WORDS}),
        frame({"choices": [{"delta": {}, "finish_reason": "error", "error": {"message": WORDS}}]}),
        frame({"base_resp": {"status_code": 1, "status_msg": WORDS}}),
        delta(finish="error") + frame({"error": {"message": WORDS}}),
        b"event: error\n" + frame({"message": WORDS}),
        frame({"message": WORDS}).replace(b"data:", b"error:"),
    ],
)
def test_an_error_in_a_stream_raises_with_the_providers_words(server, build, via, failure):
    server.answer(Response([A + failure, DONE]))
    with pytest.raises(ProviderError, match=WORDS):
        via(build(), ["hi"])


@pytest.mark.parametrize("via", [paths.invoke, paths.ainvoke, paths.stream, paths.astream])
@pytest.mark.parametrize(
    ("response", "error", "words"),
    [
        (body({"error": {"message": WORDS}}), ProviderError, WORDS),
        (body({"choices": None, "base_resp": {"status_code": 1, "status_msg": WORDS}}), ProviderError, WORDS),
        (body({"choices": None}), ProviderError, "no choice"),
        (body(b"<html>Sign in</html>"), ProviderError, "Sign in"),
        (says({"content": "a"}, "network_error"), ProviderError, "network_error"),
        (body({"message": WORDS}, 400), openai.BadRequestError, WORDS),
        (body([{"error": {"message": WORDS}}], 400), openai.BadRequestError, WORDS),
        (body({"error": {"message": "Param Incorrect", "param": WORDS}}, 400), openai.BadRequestError, WORDS),
        (body(frame({"error": {"message": WORDS}}), 429), openai.RateLimitError, WORDS),
        (body(b"Bad gateway", 502), openai.InternalServerError, "Bad gateway"),
        (body({"error": {"message": "context_length_exceeded"}}, 400), ContextOverflowError, "exceeded"),
    ],
)
def test_a_failed_response_raises_with_the_providers_words(server, build, via, response, error, words):
    server.answer(response)
    with pytest.raises(error, match=words):
        via(build(), ["hi"])


def test_a_frame_that_is_not_json_is_not_skipped(server, build):
    server.answer(sse(A[:40] + b"\n\n", A))
    with pytest.raises(ProviderError, match="not JSON"):
        paths.stream(build(), ["hi"])


def test_a_wrapped_body_is_unwrapped(server, build):
    server.answer(body({"success": True, "data": json.loads(whole({"content": "a"}).pieces[0])}))
    assert build().invoke("hi").text == "a"


@pytest.mark.parametrize(
    ("via", "settings", "error"),
    [
        (paths.stream, {"timeout": 0.2}, openai.APITimeoutError),
        (paths.astream, {"stream_chunk_timeout": 0.2}, asyncio.TimeoutError),
    ],
)
def test_a_stall_times_out(server, build, via, settings, error):
    release = threading.Event()
    server.answer(Response([A, release]))
    with pytest.raises(error):
        via(build(**settings), ["hi"])
    release.set()


def test_the_sdks_retries_are_kept(server, build):
    server.answer(Response([b"{}"], 429, {"retry-after-ms": "1"}), says({"content": "a"}))
    assert paths.stream(build(max_retries=1), ["hi"]).text == "a"


@pytest.mark.parametrize("via", [paths.stream, paths.events])
@pytest.mark.parametrize(
    ("reasons", "kept"),
    [(["stop", "stop"], "stop"), (["tool_calls", "stop"], "tool_calls"), (["stop", "length", "stop", ""], "length")],
)
def test_there_is_one_finish_reason(server, build, via, reasons, kept):
    server.answer(sse(*(delta({"content": "a"}, reason) for reason in reasons), finish=None))
    reply = via(build(), ["hi"])
    assert reply.text == "a" * len(reasons)
    assert (reply.response_metadata["finish_reason"], reply.response_metadata["model_name"]) == (kept, "m")


@pytest.mark.parametrize("via", paths.STREAMED)
@pytest.mark.parametrize(
    "frames",
    [
        [delta(usage=counts(1)), delta(usage=counts(2)), delta(usage=counts(3))],
        [delta(finish="stop", usage=counts(3)), frame({"choices": [], "usage": counts(3)})],
        [frame({"choices": [{"delta": {}, "usage": counts(3)}]})],
        [delta(x_vendor={"usage": counts(3)})],
        [delta(usage=counts(3)), delta(usage=dict.fromkeys(counts(0), 0))],
    ],
)
def test_usage_is_counted_once_wherever_it_is(server, build, via, frames):
    server.answer(sse(A, *frames))
    assert totals(via(build(), ["hi"])) == [5, 3, 8]
    assert server.requests[0]["stream_options"] == {"include_usage": True}


@pytest.mark.parametrize("via", [paths.invoke, paths.events])
@pytest.mark.parametrize(
    "more",
    [
        {"prompt_tokens_details": {"cached_tokens": 4}, "completion_tokens_details": {"reasoning_tokens": 2}},
        {"prompt_cache_hit_tokens": 4, "reasoning_tokens": 2, "prompt_tokens_details": None},
        {"num_cached_tokens": 4, "reasoning_tokens": 2},
    ],
)
def test_cached_and_reasoning_counts_are_kept(server, build, via, more):
    server.answer(says({"content": "a"}, usage=counts(3, **more)))
    usage = via(build(), ["hi"]).usage_metadata
    assert (usage["input_token_details"], usage["output_token_details"]) == ({"cache_read": 4}, {"reasoning": 2})


@pytest.mark.parametrize(("provider", "output"), [("generic", 2), ({"usage": {"reasoning_apart": True}}, 11)])
def test_reasoning_tokens_are_added_only_where_they_are_counted_apart(server, build, provider, output):
    server.answer(says({"content": "a"}, usage=counts(2, total_tokens=16, reasoning_tokens=9)))
    assert totals(build(provider).invoke("hi")) == [5, output, 16]
    server.answer(says({"content": "a"}, usage=counts(11, reasoning_tokens=9)))
    assert totals(build(provider).invoke("hi")) == [5, 11, 16]


def test_streams_on_one_model_do_not_mix(server, build):
    def numbered(request):
        number = int(request["messages"][0]["content"])
        return sse(*(delta({"content": str(number)}, usage=counts(number * step)) for step in (1, 2, 3)))

    server.answer(numbered)
    model = build()
    abandoned = model.stream("9")
    next(abandoned)
    one, two = zip(*zip_longest(model.stream("1"), model.stream("2")), strict=True)
    replies = [reduce(operator.add, chunks) for chunks in (one, two)]
    assert [(reply.text, totals(reply)) for reply in replies] == [("111", [5, 3, 8]), ("222", [5, 6, 11])]
    abandoned.close()


@pytest.mark.parametrize("via", paths.ALL)
def test_a_refusal_is_kept(server, build, via):
    server.answer(says({"content": None, "refusal": "No."}))
    reply = via(build(), ["hi"])
    assert (reply.text, reply.additional_kwargs["refusal"]) == ("", "No.")


def test_a_priced_tier_needs_no_detail_counts(server, build):
    server.answer(says({"content": "a"}, usage=counts(3), service_tier="flex"))
    assert totals(build().invoke("hi")) == [5, 3, 8]


@pytest.mark.parametrize("via", [paths.stream, paths.astream])
def test_a_frame_that_never_ends_is_refused(server, build, via):
    server.answer(Response(chain([A, b"data: "], repeat(b"x" * 2**20))))
    with pytest.raises(ProviderError, match="frame size limit of 64 MiB"):
        via(build(), ["hi"])
