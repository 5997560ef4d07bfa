"""Reads one HTTP/1 request from a socket, with h11."""

import re
import socket

import h11

from conformance.core.http import Request
from conformance.providers import InputError
from conformance.recordings.unpacking import CODINGS, decompress

MAX_REQUEST_BYTES = 64 * 2**20
_MAX_HEAD_BYTES = 2**17
_NOT_HTTP = "That is no valid HTTP/1 request ({}). The base URL has to begin with http://"
_ORIGIN = re.compile(r"^https?://[^/?]*", re.IGNORECASE)


class BadRequest(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class RequestReader:
    def __init__(self, connection: socket.socket) -> None:
        self.method = ""
        self.is_http_1_0 = False
        self.proxied_to = ""
        """The host and port that the request names, if the client takes us for its proxy."""
        self._connection = connection
        self._parser = h11.Connection(h11.SERVER, _MAX_HEAD_BYTES)
        self._has_begun = False

    def read(self) -> Request:
        """The request, with its body decompressed. Raises `BadRequest`, or `OSError` if the connection breaks."""
        head = self._read_head()
        headers: dict[str, str] = {}
        for name, value in ((name.decode(), value.decode("latin-1")) for name, value in head.headers):
            separator = "; " if name == "cookie" else ", "
            headers[name] = headers[name] + separator + value if name in headers else value
        body = self._read_body(int(headers.get("content-length", 0)))
        if encoding := headers.pop("content-encoding", ""):
            body = _decompressed(body, encoding)
            headers.pop("content-length", None)
        target = head.target.decode()
        if origin := _ORIGIN.match(f"http://{target}" if self.method == "CONNECT" else target):
            self.proxied_to = origin[0].partition("//")[2].rpartition("@")[2]
        return Request(body, _ORIGIN.sub("", target), self.method, headers)

    def _read_head(self) -> h11.Request:
        try:
            head = self._next_event()
        except h11.RemoteProtocolError as error:
            if error.error_status_hint == 431:
                raise BadRequest(431, f"Send headers of at most {_MAX_HEAD_BYTES} bytes.") from None
            raise BadRequest(400, _NOT_HTTP.format(_cause(error))) from None
        if not isinstance(head, h11.Request):
            raise ConnectionAbortedError("the client left without a request")
        if not head.http_version.startswith(b"1."):
            raise BadRequest(400, _NOT_HTTP.format(f"it is HTTP/{head.http_version.decode()}"))
        self.method, self.is_http_1_0 = head.method.decode(), head.http_version == b"1.0"
        return head

    def _read_body(self, declared_size: int) -> bytes:
        _check_size(declared_size)
        if self._parser.they_are_waiting_for_100_continue:
            self._connection.sendall(b"HTTP/1.1 100 Continue\r\n\r\n")
        body = bytearray()
        try:
            while isinstance(event := self._next_event(), h11.Data):
                body += event.data
                _check_size(len(body))
        except h11.RemoteProtocolError as error:
            raise BadRequest(400, f"Send a whole body ({_cause(error)}).") from None
        return bytes(body)

    def _next_event(self) -> object:
        while (event := self._parser.next_event()) is h11.NEED_DATA:
            data = self._connection.recv(2**16)
            # RFC 9112 has a server skip empty lines before the request, which h11 does not do.
            if data and not self._has_begun and not (data := data.lstrip(b"\r\n")):
                continue
            self._has_begun = True
            self._parser.receive_data(data)
        return event


def _cause(error: h11.RemoteProtocolError) -> str:
    """Without the line that h11 quotes, which may hold a key."""
    return re.split(r":? (?:bytearray\(|b['\"])", str(error))[0]


def _check_size(size: int) -> None:
    if size > MAX_REQUEST_BYTES:
        raise BadRequest(413, f"Send a body of at most {MAX_REQUEST_BYTES} bytes.")


def _decompressed(body: bytes, content_encoding: str) -> bytes:
    for coding in reversed(re.findall(r"[^\s,]+", content_encoding.lower())):
        if coding == "identity" or not body:
            continue
        if coding not in CODINGS:
            raise BadRequest(415, f"The content encoding {coding!r} is unknown. Use one of: {', '.join(CODINGS)}.")
        try:
            body = decompress(body, coding)
        except InputError as error:
            raise BadRequest(400, f"The body {error.cause}.") from None
    return body
