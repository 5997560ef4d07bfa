"""The tap as any HTTP client meets it, over real sockets."""

import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPResponse

import pytest

from conformance.core.http import Response
from conformance.tap.reading import MAX_REQUEST_BYTES
from conformance.tap.server import HOST, Answer, Tap
from tests.waiting import eventually

POST = b"POST /v1/chat/completions?a=1 HTTP/1.1\r\nHost: here\r\n"
WHOLE = POST + b"Content-Length: 5\r\n\r\nhello"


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
    ],
    ids=["whole", "byte by byte", "bare line feeds", "HTTP/1.0", "odd spacing", "chunked", "with a trailer"],
)
def test_a_request_reads_the_same_however_it_is_sent(tap, pieces):
    status, seen = send(tap, *pieces)

    assert (status, seen["method"], seen["url"], seen["body"]) == (200, "POST", "/v1/chat/completions?a=1", "hello")
    assert seen["headers"]["host"] == "here"


@pytest.mark.parametrize(
    ("sent", "status", "words"),
    [
        (b"hello\r\n", 400, "has to begin with http://"),
        (b"PRI * HTTP/2.0\r\n\r\n", 400, "no HTTP/1 request"),
        (POST, 400, "whole headers"),
        (POST + b"Long: " + b"x" * 2**17, 400, "whole headers"),
        (POST + b"Content-Length: 6\r\n\r\nhello", 400, "whole body"),
        (POST + b"Content-Length: five\r\n\r\n", 400, "whole body"),
        (POST + b"Content-Length: -1\r\n\r\n", 400, "whole body"),
        (POST + b"Content-Length: %d\r\n\r\n" % (MAX_REQUEST_BYTES + 1), 400, f"at most {MAX_REQUEST_BYTES} bytes"),
        (POST + b"Transfer-Encoding: chunked\r\n\r\n5\r\nhello\r\n", 400, "whole body"),
        (POST + b"Transfer-Encoding: chunked\r\n\r\n%x\r\n" % (MAX_REQUEST_BYTES + 1), 400, "whole body"),
        (b"DELETE /v1/files/1 HTTP/1.1\r\n\r\n", 501, "Only GET and POST"),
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

    def tap_threads():
        return [each for each in threading.enumerate() if each.name == "conformance-tap" and each not in before]

    def answer_when_all_are_here(request):
        all_here.wait(30)
        return echo(request)

    with closing(Tap(answer_when_all_are_here)) as tap, ThreadPoolExecutor(20) as pool:
        assert [status for status, _ in pool.map(lambda _: send(tap, WHOLE), range(20))] == [200] * 20
        assert eventually(lambda: len(tap_threads()) < 10)
    assert eventually(lambda: not tap_threads())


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
