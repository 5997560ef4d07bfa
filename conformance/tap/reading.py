"""Reads one HTTP/1 request. `http.server` hands the headers to an email parser, which is several times slower."""

from typing import BinaryIO

from conformance.core.http import Request

MAX_REQUEST_BYTES = 64 * 2**20
_MAX_HEAD_BYTES = 2**17


class BadRequest(Exception):
    """The message is for the client."""


def read_request(stream: BinaryIO) -> Request:
    """Raises `BadRequest`, or `OSError` if the connection breaks."""
    match stream.readline(_MAX_HEAD_BYTES).decode("latin-1").split():
        case [method, url, "HTTP/1.0" | "HTTP/1.1"]:
            headers = _headers(stream)
        case _:
            raise BadRequest("That is no HTTP/1 request. The base URL has to begin with http://")
    try:
        return Request(_body(stream, headers), url, method, headers)
    except ValueError:
        raise BadRequest(f"Send a whole body of at most {MAX_REQUEST_BYTES} bytes.") from None


def _headers(stream: BinaryIO) -> dict[str, str]:
    headers: dict[str, str] = {}
    left = _MAX_HEAD_BYTES
    while (line := stream.readline(left)) not in (b"\r\n", b"\n"):
        if not line:
            raise BadRequest(f"Send whole headers, of at most {_MAX_HEAD_BYTES} bytes.")
        name, _, value = line.decode("latin-1").partition(":")
        headers[name.lower()] = value.strip(" \t\r\n")
        left -= len(line)
    return headers


def _body(stream: BinaryIO, headers: dict[str, str]) -> bytes:
    if headers.get("transfer-encoding", "").lower() != "chunked":
        return _read(stream, int(headers.get("content-length", 0)), 0)
    body = bytearray()
    while size := int(stream.readline(64).partition(b";")[0], 16):
        body += _read(stream, size, len(body))
        stream.readline(2)
    _headers(stream)  # the trailer
    return bytes(body)


def _read(stream: BinaryIO, size: int, so_far: int) -> bytes:
    if not 0 <= size <= MAX_REQUEST_BYTES - so_far or len(data := stream.read(size)) < size:
        raise ValueError(size)
    return data
