"""A copy of one exchange, made as its bytes go by. Whatever goes wrong here costs only the copy."""

import time
from pathlib import Path
from typing import Self

import h11

from conformance.core.http import Exchange, Request, Response
from conformance.recordings.unpacking import check_frames, unpack

MAX_HEAD_BYTES = 2**20
MAX_EXCHANGE_BYTES = 32 * 2**20
_CHUNK_OVERHEAD = 100
"""Roughly what Python needs to hold a chunk and its time, beside the chunk's own bytes."""


class Capture:
    def __init__(self, origin: str, request: h11.Request) -> None:
        self.method, self.url = request.method.decode(), origin + request.target.decode()
        self.request_headers = _headers(request)
        self.status = self.size = 0
        self.problem: str | None = None
        """Why there is no copy."""
        self.complete = self.client_left = False
        self._started = time.monotonic()
        self._request_body: list[bytes] = []
        self._response_headers: dict[str, str] = {}
        self._chunks: list[bytes] = []
        self._times: list[float] = []
        self._parser = h11.Connection(h11.CLIENT, MAX_HEAD_BYTES)
        self._parser.send(request)  # a response's framing depends on its request

    @classmethod
    def failed(cls, why: str) -> Self:
        """For a connection on which no request could be passed on."""
        capture = cls("", h11.Request(method="POST", target="/", headers=[("Host", "")]))
        capture.url, capture.problem = "", why
        return capture

    def __getstate__(self) -> dict[str, object]:
        """It is sent to the judge when it is over, which needs no parser."""
        return {name: value for name, value in vars(self).items() if name != "_parser"}

    def add_request(self, data: bytes) -> None:
        if self._has_room(data):
            self._request_body.append(bytes(data))

    def add_response(self, data: bytes) -> bytes | None:
        """None until the response is over, and then the bytes that came after it."""
        if not data:
            return None
        try:
            self._parser.receive_data(data)
            self._read_events()
        except Exception:
            self.problem = "the response is not valid HTTP"
            return b""
        return self._parser.trailing_data[0] if self.complete else None

    def closed(self, client_left: bool) -> Self:
        """The connection has ended. That completes a response which has neither a length nor chunks."""
        self.client_left = client_left
        try:
            self._parser.receive_data(b"")
            self._read_events()
        except h11.ProtocolError:
            self.complete = False
        return self

    def exchange(self) -> Exchange:
        """With both bodies unpacked. Raises `InputError` if one is damaged or over a limit."""
        body = _unpacked(b"".join(self._request_body), self.request_headers)
        chunks, times = tuple(self._chunks), tuple(self._times)
        if "content-encoding" in self._response_headers:
            chunks, times = (_unpacked(b"".join(chunks), self._response_headers),), ()
        response = Response(chunks, self.status, self._response_headers, "complete" if self.complete else "cut", times)
        check_frames(response.body, Path())
        return Exchange(Request(body, self.url, self.method, self.request_headers), response)

    def _read_events(self) -> None:
        while not self.complete and isinstance(event := self._parser.next_event(), h11.Event):
            if isinstance(event, h11.Response | h11.InformationalResponse):
                self.status, self._response_headers = event.status_code, _headers(event)
                self.complete = event.status_code == 101
            elif not isinstance(event, h11.Data):
                self.complete = True
            elif self._has_room(event.data):
                self._chunks.append(bytes(event.data))
                self._times.append(time.monotonic() - self._started)

    def _has_room(self, data: bytes) -> bool:
        self.size += 0 if self.problem else len(data) + _CHUNK_OVERHEAD
        if self.size > MAX_EXCHANGE_BYTES:
            self.problem, self.size = f"it is over the limit of {MAX_EXCHANGE_BYTES // 2**20} MiB", 0
            self._request_body, self._chunks, self._times = [], [], []
        return not self.problem


def _headers(message: h11.Request | h11.Response | h11.InformationalResponse) -> dict[str, str]:
    return {name.decode(): value.decode("latin-1") for name, value in message.headers}


def _unpacked(body: bytes, headers: dict[str, str]) -> bytes:
    return unpack(body, headers.get("content-encoding", ""), Path())
