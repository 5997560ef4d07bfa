"""Traffic passes unchanged and unbuffered, whatever becomes of our copy."""

import gzip
import queue
import socket
import ssl
import subprocess
import threading
from contextlib import closing, contextmanager

import pytest

from conformance.modes.watch import capture
from conformance.modes.watch.relay import Relay
from conformance.modes.watch.upstream import UpstreamUrl
from conformance.providers import InputError
from tests.watch.upstream import LAST_CHUNK, SSE_HEAD, Upstream, connect, frame, receive, request, stream

ZIPPED = gzip.compress(b'{"a": 1}')


@contextmanager
def relayed(*answers):
    captures = queue.SimpleQueue()
    with (
        Upstream(*answers) as upstream,
        closing(Relay(UpstreamUrl.parse(f"{upstream.origin}/v1"), 0, captures.put)) as relay,
        connect(relay.port) as client,
    ):
        yield client, upstream, lambda: captures.get(timeout=20)


@pytest.mark.parametrize(
    "answer",
    [
        stream({"content": "é"}) + LAST_CHUNK,
        b"HTTP/1.1 429 Slow\r\nSet-Cookie: a=1\r\nSet-Cookie: b=2\r\nRetry-After: 3\r\nContent-Length: 2\r\n\r\n{}",
        b"HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\nContent-Length: %d\r\n\r\n%b" % (len(ZIPPED), ZIPPED),
        b"HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 204 No Content\r\n\r\n",
        b"HTTP/1.1 307 Elsewhere\r\nLocation: /other\r\nContent-Length: 0\r\n\r\n",
        b"this is not HTTP\r\n\r\n",
    ],
    ids=["stream", "headers", "gzip", "continue", "redirect", "junk"],
)
def test_a_response_arrives_byte_for_byte_and_the_connection_stays_usable(answer):
    with relayed(answer, answer) as (client, _, _):
        for _ in range(2):
            client.sendall(request())
            assert receive(client, len(answer)) == answer


def test_a_request_changes_only_in_its_host():
    with relayed(b"HTTP/1.1 204 OK\r\n\r\n") as (client, upstream, captured):
        client.sendall(
            b"DELETE /v1/files/a%2Fb?x=1&x=2 HTTP/1.0\r\nX-Odd: 1\r\nx-odd: 2\r\nContent-Length: 2\r\n\r\n\xff\x00"
        )
        captured()
    headers = [("Host", upstream.origin[7:]), ("X-Odd", "1"), ("x-odd", "2"), ("Content-Length", "2")]
    assert upstream.requests == [(b"DELETE /v1/files/a%2Fb?x=1&x=2 HTTP/1.0\r\n", headers, b"\xff\x00")]


def test_half_a_frame_arrives_before_the_rest_is_sent():
    first, seen = SSE_HEAD + frame({"content": "a"})[:20], threading.Event()

    def answer(connection):
        connection.sendall(first)
        seen.wait(30)

    with relayed(answer) as (client, _, captured):
        client.sendall(request())
        assert receive(client, len(first)) == first
        seen.set()
        assert receive(client) == b""  # a cut stream stays cut
        cut = captured()
    assert (cut.exchange().response.ending, cut.client_left) == ("cut", False)


def test_the_provider_learns_at_once_that_the_program_has_left():
    ended = queue.SimpleQueue()

    def answer(connection):
        connection.sendall(SSE_HEAD)
        ended.put(connection.recv(1))

    with relayed(answer) as (client, _, captured):
        client.sendall(request())
        receive(client, len(SSE_HEAD))
        client.close()
        assert ended.get(timeout=20) == b""
        assert captured().client_left


def test_a_program_that_closes_its_sending_half_still_gets_the_reply():
    answer = stream() + LAST_CHUNK
    with relayed(answer) as (client, _, captured):
        client.sendall(request())
        client.shutdown(socket.SHUT_WR)
        assert receive(client) == answer
        assert captured().complete


def test_a_websocket_passes_in_both_directions():
    switched = b"HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n\r\n"

    def answer(connection):
        connection.sendall(switched)
        connection.sendall(connection.recv(3)[::-1])

    with relayed(answer) as (client, _, _):
        client.sendall(b"GET /v1/responses HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n\r\n")
        assert receive(client, len(switched)) == switched
        client.sendall(b"\x81\x00\xff")
        assert receive(client) == b"\xff\x00\x81"


def test_an_exchange_over_the_limit_passes_but_is_not_kept(monkeypatch):
    monkeypatch.setattr(capture, "MAX_EXCHANGE_BYTES", 1000)
    answer = stream(*[{"content": "word"}] * 50) + LAST_CHUNK
    with relayed(answer) as (client, _, captured):
        client.sendall(request())
        assert receive(client, len(answer)) == answer
        over = captured()
    assert "over the limit" in over.problem
    assert over.size == 0


@pytest.mark.parametrize("trusted", [True, False])
def test_an_https_upstream_is_reached_only_if_its_certificate_is_trusted(trusted, tmp_path, monkeypatch):
    make = "req -x509 -newkey ed25519 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout key -out cert"
    subprocess.run(["openssl", *make.split()], cwd=tmp_path, check=True, capture_output=True)
    tls, answer = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), stream() + LAST_CHUNK
    tls.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    if trusted:
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert"))
    with Upstream(answer, tls=tls) as upstream:
        url = UpstreamUrl.parse(upstream.origin.replace("http", "https"))
        with closing(Relay(url, 0, lambda _: None)) as relay, connect(relay.port) as client:
            client.sendall(request())
            got = receive(client, len(answer)) if trusted else client.recv(2**16)
    assert got == answer if trusted else b"CERTIFICATE_VERIFY_FAILED" in got
    assert len(upstream.requests) == trusted


def test_an_upstream_that_is_down_gives_a_502_that_names_it():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        origin = f"http://127.0.0.1:{unused.getsockname()[1]}"
        with closing(Relay(UpstreamUrl.parse(origin), 0, lambda _: None)) as relay, connect(relay.port) as client:
            client.sendall(request())
            answer = client.recv(2**16)
    assert answer.startswith(b"HTTP/1.1 502")
    assert f"{origin} did not answer".encode() in answer


@pytest.mark.parametrize(
    ("base", "asked", "sent"),
    [
        ("", "/v1/messages?beta=true", "/v1/messages?beta=true"),
        ("/v1/", "/v1/chat/completions", "/v1/chat/completions"),
        ("/v1", "/chat/completions", "/v1/chat/completions"),
        ("/api/paas/v4", "/v1/chat/completions", "/api/paas/v4/chat/completions"),
        ("/anthropic", "/v1/messages", "/anthropic/v1/messages"),
        ("/anthropic", "/anthropic/v1/messages", "/anthropic/v1/messages"),
    ],
)
def test_the_base_path_is_there_once(base, asked, sent):
    assert UpstreamUrl.parse(f"http://localhost{base}").target_for(asked.encode()) == sent.encode()


@pytest.mark.parametrize(
    "url", ["localhost:8000", "ftp://x", "http://x:99999", "http://me:hunter2@x", "http://x?key=hunter2"]
)
def test_a_bad_upstream_is_refused_without_its_secret(url):
    with pytest.raises(InputError, match="--upstream") as error:
        UpstreamUrl.parse(url)
    assert "hunter2" not in str(error.value)
