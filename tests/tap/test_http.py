"""The tap as any HTTP client meets it, over real sockets."""

import gzip
import json
import socket
import threading
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPResponse, IncompleteRead

import brotli
import httpx
import pytest
import zstandard

from conformance.core.http import Response
from conformance.tap.reading import MAX_REQUEST_BYTES
from conformance.tap.server import HOST, Answer, Tap
from tests.waiting import eventually

POST = b"POST /v1/chat/completions?a=1 HTTP/1.1\r\nHost: here\r\n"
WHOLE = POST + b"Content-Length: 5\r\n\r\nhello"


def encoded(coding, body):
    return POST + b"Content-Encoding: %b\r\nContent-Length: %d\r\n\r\n%b" % (coding.encode(), len(body), body)


def echo(request):
    seen = {"method": request.method, "url": request.url, "headers": request.headers, "body": request.body.decode()}
    return Answer.of(Response((json.dumps(seen).encode(),)))


@pytest.fixture
def tap():
    with closing(Tap(echo)) as tap:
        yield tap


def send(tap, *pieces):
    with socket.create_connection((HOST, tap.port), timeout=30) as connection:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        for piece in pieces:
            connection.sendall(piece)
        connection.shutdown(socket.SHUT_WR)
        with HTTPResponse(connection) as response:
            response.begin()
            return response.status, json.loads(response.read())


@pytest.mark.parametrize(
    "pieces",
    [
        [WHOLE],
        [WHOLE[at : at + 1] for at in range(len(WHOLE))],
        [WHOLE.replace(b"\r\n", b"\n")],
        [WHOLE.replace(b"HTTP/1.1", b"HTTP/1.0")],
        [POST, b"CONTENT-LENGTH:\t5 \r\n\r\n", b"hello"],
        [POST, b"Transfer-Encoding: Chunked\r\n\r\n2\r\nhe\r\n3;note=1\r\nllo\r\n0\r\n\r\n"],
        [POST, b"Transfer-Encoding: chunked\r\n\r\n5\r\nhello\r\n0\r\nChecksum: 1\r\n\r\n"],
        [b"\r\n", b"\r\n" + WHOLE],
        [WHOLE.replace(b"/v1", b"http://here:80/v1")],
        [encoded("gzip", gzip.compress(b"hello"))],
        [encoded("Deflate", zlib.compress(b"hello"))],
        [encoded("zstd", zstandard.compress(b"hello"))],
        [encoded("gzip, br", brotli.compress(gzip.compress(b"hello")))],
        [encoded("identity", b"hello")],
    ],
)
def test_a_request_reads_the_same_however_it_is_sent(tap, pieces):
    status, seen = send(tap, *pieces)

    assert (status, seen["method"], seen["url"], seen["body"]) == (200, "POST", "/v1/chat/completions?a=1", "hello")
    assert seen["headers"]["host"] == "here"
    assert "content-encoding" not in seen["headers"]


def raw_answer(tap, request):
    with socket.create_connection((HOST, tap.port), timeout=30) as connection, connection.makefile("rb") as stream:
        connection.sendall(request)
        return stream.read().split(b"\r\n\r\n", 1)


def test_repeated_headers_are_joined(tap):
    _, seen = send(tap, POST + b"Anthropic-Beta: a\r\nCookie: c=1\r\nanthropic-beta: b\r\nCookie: d=2\r\n\r\n")

    assert (seen["headers"]["anthropic-beta"], seen["headers"]["cookie"]) == ("a, b", "c=1; d=2")


def test_a_client_that_waits_for_leave_to_send_its_body_gets_it(tap):
    with socket.create_connection((HOST, tap.port), timeout=30) as connection, connection.makefile("rb") as stream:
        connection.sendall(POST + b"Content-Length: 5\r\nExpect: 100-continue\r\n\r\n")
        assert stream.readline() + stream.readline() == b"HTTP/1.1 100 Continue\r\n\r\n"
        connection.sendall(b"hello")
        assert b'"body": "hello"' in stream.read()


def test_head_gets_the_headers_of_get_and_no_body(tap):
    request = b" /v1/models HTTP/1.1\r\nHost: here\r\n\r\n"

    assert raw_answer(tap, b"HEAD" + request) == [raw_answer(tap, b"GET" + request)[0], b""]


def test_an_answer_to_http_1_0_has_no_chunks():
    with closing(Tap(lambda _: Answer.of(Response((b"one", b"two"))))) as tap:
        head, body = raw_answer(tap, b"GET / HTTP/1.0\r\n\r\n")

    assert body == b"onetwo"
    assert b"transfer-encoding" not in head


@pytest.mark.parametrize("version", [b"HTTP/1.0", b"HTTP/1.1"])
def test_a_cut_answer_can_be_told_from_a_whole_one(version):
    with closing(Tap(lambda _: Answer.of(Response((b"{}",), ending="cut")))) as tap, pytest.raises(IncompleteRead):
        send(tap, WHOLE.replace(b"HTTP/1.1", version))


def test_a_body_over_the_limit_is_refused_however_it_comes(tap, monkeypatch):
    monkeypatch.setattr("conformance.tap.reading.MAX_REQUEST_BYTES", 1000)
    monkeypatch.setattr("conformance.recordings.unpacking.MAX_UNPACKED_BYTES", 1000)
    large = b" " * 2**23

    with httpx.Client(trust_env=False) as client:
        assert client.post(tap.url, content=large).status_code == 413
        assert client.post(tap.url, content=iter([large])).status_code == 413
    status, body = send(tap, encoded("gzip", gzip.compress(large[:5000])))
    assert status == 400
    assert "size limit" in body["error"]["message"]


@pytest.mark.parametrize(
    ("sent", "status", "words"),
    [
        (b"hello\r\n", 400, "has to begin with http://"),
        (b"\x16\x03\x01\x02\x00", 400, "has to begin with http://"),
        (b"PRI * HTTP/2.0\r\n\r\n", 400, "it is HTTP/2.0"),
        (POST, 400, "closed connection"),
        (POST + b"Authorization Bearer secret\r\n\r\n", 400, "(illegal header line)"),
        (POST + b"Long: " + b"x" * 2**18, 431, "headers of at most"),
        (POST + b"Content-Length: 6\r\n\r\nhello", 400, "whole body"),
        (POST + b"Content-Length: five\r\n\r\n", 400, "Content-Length"),
        (POST + b"Content-Length: -1\r\n\r\n", 400, "Content-Length"),
        (POST + b"Content-Length: %d\r\n\r\n" % (MAX_REQUEST_BYTES + 1), 413, f"at most {MAX_REQUEST_BYTES} bytes"),
        (POST + b"Transfer-Encoding: chunked\r\n\r\n5\r\nhello\r\n", 400, "whole body"),
        (encoded("gzip", b"hello"), 400, "damaged gzip"),
        (encoded("compress", b"hello"), 415, "Use one of: gzip"),
        (b"DELETE /v1/files/1 HTTP/1.1\r\nHost: here\r\n\r\n", 405, "Only GET, HEAD and POST"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_request_is_told_why_and_the_next_is_served(tap, sent, status, words):
    got, body = send(tap, sent)

    assert got == status
    assert words in body["error"]["message"]
    assert send(tap, WHOLE)[0] == 200


def test_clients_are_served_at_once_and_their_threads_end():
    before, all_here = set(threading.enumerate()), threading.Barrier(20)

    def answer_when_all_are_here(request):
        all_here.wait(30)
        return echo(request)

    with closing(Tap(answer_when_all_are_here)) as tap, ThreadPoolExecutor(20) as pool:
        assert [status for status, _ in pool.map(lambda _: send(tap, WHOLE), range(20))] == [200] * 20
    assert eventually(lambda: set(threading.enumerate()) <= before)


def test_connections_that_say_nothing_hold_up_no_other(tap):
    silent = [socket.create_connection((HOST, tap.port)) for _ in range(10)]
    try:
        assert send(tap, WHOLE)[0] == 200
    finally:
        for connection in silent:
            connection.close()


def test_a_closed_tap_gives_its_port_back(tap):
    assert send(tap, WHOLE)[0] == 200
    tap.close()

    with closing(Tap(lambda _: Answer.error(418, "Another."), tap.port)) as other:
        assert [send(other, WHOLE)[0] for _ in range(5)] == [418] * 5
