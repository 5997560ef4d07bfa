"""The loopback HTTP server. It sends exactly the bytes that it is given, and ends them as it is told."""

import select
import socket
import socketserver
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Self

from conformance.core.http import Ending, Request, Response
from conformance.core.json_values import encode
from conformance.protocols.registry import content_type_of
from conformance.tap.reading import BadRequest, RequestReader

HOST = "127.0.0.1"
CLIENT_WAIT = 5.0
"""Seconds that the tap waits for a client to act. Only a faulty adapter uses them up, so they can be generous."""
_OWN_HEADERS = ("connection", "content-encoding", "content-length", "transfer-encoding")


@dataclass
class Answer:
    """A response on its way out. `chunks` may still be arriving, and may set `ending` when they run out."""

    status: int
    headers: dict[str, str]
    chunks: Iterable[bytes]
    ending: Ending = "complete"
    whole: Response | None = None
    """The response, if it was known beforehand."""
    forbids_retry: bool = True
    """The client is told not to ask again, or the openai SDK would sleep and do so."""
    kept_waiting: bool = False
    """The tap ran out of patience with the client."""
    client_left: bool = False
    """A write has failed, so the client has closed the connection."""
    failure: Exception | None = None
    """Why `chunks` stopped, if that was on our side."""
    _sent: list[bytes] = field(default_factory=list)
    _over: threading.Event = field(default_factory=threading.Event)

    @classmethod
    def of(cls, response: Response) -> Self:
        headers = {"content-type": content_type_of(response.body), **response.headers}
        return cls(response.status, headers, response.chunks, response.ending, response)

    @classmethod
    def error(cls, status: int, message: str) -> Self:
        """An error of the tap's own, with the message in both places where clients look for it."""
        return cls.of(Response((encode({"error": {"message": message}, "message": message}),), status))

    @property
    def arriving(self) -> bool:
        return self.whole is None and not self._over.is_set()

    def response(self) -> Response:
        """All of it, even if the client left early."""
        if self.whole is None:
            self._over.wait()
            if self.failure:
                raise self.failure
            self.whole = Response(tuple(self._sent), self.status, self.headers, self.ending)
        return self.whole


class Tap(socketserver.ThreadingTCPServer):
    """It answers one request on each connection."""

    allow_reuse_address = True
    daemon_threads = True
    request_queue_size = 64

    def __init__(
        self,
        answer: Callable[[Request], Answer],
        port: int = 0,
        host: str = HOST,
        on_stray: Callable[[str], None] | None = None,
    ) -> None:
        """Listens at once. Raises `OSError` if the address cannot be used.

        With `on_stray`, a client that takes the tap for its proxy is refused any other address, which that is told.
        """
        self._on_stray = on_stray
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), socketserver.BaseRequestHandler)
        self.answer = answer
        self.port: int = self.socket.getsockname()[1]
        self.url = f"http://{HOST}:{self.port}/v1"
        threading.Thread(target=self.serve_forever, args=(0.05,), name="conformance-tap", daemon=True).start()

    def close(self) -> None:
        """Takes no more connections. Those that are being served go on."""
        with suppress(OSError):  # wakes the listener, where the system allows it
            self.socket.shutdown(socket.SHUT_RDWR)
        self.shutdown()
        self.server_close()

    def finish_request(self, connection: Any, client_address: Any) -> None:
        connection.settimeout(None)  # whatever default the user's process has set
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)  # or a case takes ten times as long
        reader = RequestReader(connection)
        try:
            request = reader.read()
        except OSError:
            return
        except BadRequest as error:
            _send(Answer.error(error.status, str(error)), connection, reader)
            _discard_input(connection)
            return
        if self._on_stray and reader.proxied_to not in ("", f"{HOST}:{self.port}"):
            self._on_stray(reader.proxied_to)
            _send(Answer.error(403, "No other address may be reached while a case runs."), connection, reader)
            return
        answer = self._answer_to(request)
        try:
            _send(answer, connection, reader)
        finally:
            answer._over.set()

    def _answer_to(self, request: Request) -> Answer:
        if request.method in ("GET", "HEAD", "POST"):
            return self.answer(replace(request, method="GET") if request.method == "HEAD" else request)
        refusal = Answer.error(405, "Only GET, HEAD and POST are served here.")
        refusal.headers["allow"] = "GET, HEAD, POST"
        return refusal


def _send(answer: Answer, connection: socket.socket, asked: RequestReader) -> None:
    """Each chunk is an HTTP chunk, so the client meets the same boundaries however TCP packs them.

    HTTP/1.0 has no chunks. There, the body ends when the connection does.
    """
    chunked = not asked.is_http_1_0
    pending = [_head(answer, chunked)]
    if asked.method == "HEAD":
        return _write(pending, connection, answer)
    for chunk in answer.chunks:
        if chunk:
            answer._sent.append(chunk)
            pending.append(b"%x\r\n%b\r\n" % (len(chunk), chunk) if chunked else chunk)
        if not isinstance(answer.chunks, tuple):  # the next chunk may be a while
            _write(pending, connection, answer)
    if answer.ending in ("stall", "hold"):
        _write(pending, connection, answer)
        answer.kept_waiting = not select.select([connection], [], [], CLIENT_WAIT)[0]
    if chunked and answer.ending in ("complete", "hold"):
        pending.append(b"0\r\n\r\n")
    return _write(pending, connection, answer)


def _discard_input(connection: socket.socket) -> None:
    """Closing with input unread resets the connection, and a client that is still sending would lose the answer."""
    due = time.monotonic() + CLIENT_WAIT
    with suppress(OSError):
        connection.shutdown(socket.SHUT_WR)
        connection.settimeout(CLIENT_WAIT)
        while connection.recv(2**16) and time.monotonic() < due:
            pass


def _write(pending: list[bytes], connection: socket.socket, answer: Answer) -> None:
    try:
        connection.sendall(b"".join(pending), getattr(socket, "MSG_NOSIGNAL", 0))
    except OSError:  # the client may leave at any time, and a paid reply is still read to its end
        answer.client_left = True
    pending.clear()


def _head(answer: Answer, chunked: bool) -> bytes:
    given = {name.lower(): value for name, value in answer.headers.items()}
    given |= {"x-should-retry": "false"} if answer.forbids_retry else {}
    headers = [(name, value) for name, value in given.items() if name not in _OWN_HEADERS]
    if chunked:
        headers.append(("transfer-encoding", "chunked"))
    elif answer.whole and answer.ending in ("cut", "stall"):
        # Without chunks, only a length that is never reached tells a broken connection from the body's end.
        headers.append(("content-length", str(len(answer.whole.body) + 1)))
    lines = [
        f"HTTP/1.1 {answer.status} {'OK' if answer.status < 300 else 'Error'}",
        *(" ".join(f"{name}: {value}".split()) for name, value in headers),
        "connection: close",
    ]
    return "\r\n".join([*lines, "", ""]).encode("ascii", errors="replace")
