"""The loopback HTTP server. It sends exactly the bytes that it is given, and ends them as it is told."""

import select
import socket
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

from conformance.core.http import Ending, Request, Response
from conformance.core.json_values import encode
from conformance.core.sse import is_stream
from conformance.tap.listener import Listener
from conformance.tap.reading import BadRequest, read_request

HOST = "127.0.0.1"
PATIENCE = 5.0
"""Seconds that the tap waits for a client to act. Only a faulty adapter uses them up, so they can be generous."""
_OWN_HEADERS = ("connection", "content-encoding", "content-length", "transfer-encoding", "x-should-retry")

_OVER = threading.Event()
"""For every answer that is known beforehand, and so is never waited for."""


@dataclass
class Answer:
    """A response on its way out. `chunks` may still be arriving, and may set `ending` when they run out."""

    status: int
    headers: dict[str, str]
    chunks: Iterable[bytes]
    ending: Ending = "complete"
    whole: Response | None = None
    """The response, if it was known beforehand."""
    kept_waiting: bool = False
    """The tap ran out of patience with the client."""
    failure: Exception | None = None
    """Why `chunks` stopped, if that was on our side."""
    _sent: list[bytes] = field(default_factory=list)
    _over: threading.Event = field(default_factory=threading.Event)

    @classmethod
    def of(cls, response: Response) -> Self:
        kind = "text/event-stream" if is_stream(response.body) else "application/json"
        headers = {"content-type": kind, **response.headers}
        return cls(response.status, headers, response.chunks, response.ending, response, _over=_OVER)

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


class Tap:
    """It answers one request on each connection."""

    def __init__(self, answer: Callable[[Request], Answer], port: int = 0, host: str = HOST) -> None:
        self.answer = answer
        self._listener = Listener(host, port, self._serve)
        self.port = self._listener.port
        self.url = f"http://{HOST}:{self.port}/v1"

    def close(self) -> None:
        self._listener.close()

    def _serve(self, connection: socket.socket) -> None:
        try:
            with connection.makefile("rb") as stream:
                request = read_request(stream)
        except OSError:
            return
        except BadRequest as error:
            answer = Answer.error(400, str(error))
        else:
            is_taken = request.method in ("GET", "POST")
            answer = self.answer(request) if is_taken else Answer.error(501, "Only GET and POST are served here.")
        try:
            _send(answer, connection)
        finally:
            answer._over.set()


def _send(answer: Answer, connection: socket.socket) -> None:
    """Each chunk is an HTTP chunk, so the client meets the same boundaries however TCP packs them."""
    known = isinstance(answer.chunks, tuple)
    pending = [_head(answer)]
    for chunk in answer.chunks:
        if chunk:
            answer._sent.append(chunk)
            pending.append(b"%x\r\n%b\r\n" % (len(chunk), chunk))
        if not known:
            _write(pending, connection)
    if answer.ending in ("stall", "hold"):
        _write(pending, connection)
        answer.kept_waiting = not select.select([connection], [], [], PATIENCE)[0]
    _write([*pending, b"0\r\n\r\n"] if answer.ending in ("complete", "hold") else pending, connection)


def _write(pending: list[bytes], connection: socket.socket) -> None:
    with suppress(OSError):  # the client may leave at any time, and a paid reply is still read to its end
        connection.sendall(b"".join(pending), getattr(socket, "MSG_NOSIGNAL", 0))
    pending.clear()


def _head(answer: Answer) -> bytes:
    headers = [(name, value) for name, value in answer.headers.items() if name.lower() not in _OWN_HEADERS]
    lines = [
        f"HTTP/1.1 {answer.status} {'OK' if answer.status < 300 else 'Error'}",
        *(" ".join(f"{name}: {value}".split()) for name, value in headers),
        "transfer-encoding: chunked",
        "connection: close",
        "x-should-retry: false",  # the openai SDK would otherwise sleep and ask again
    ]
    return "\r\n".join([*lines, "", ""]).encode("ascii", errors="replace")
