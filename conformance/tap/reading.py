"""Reads one HTTP/1 request. `http.server` hands the headers to an email parser, which is several times slower."""

from typing import BinaryIO

from conformance.core.http import Request

MAX_REQUEST_BYTES = 64 * 2**20
_MAX_LINE_BYTES = 2**16
_MAX_HEADERS = 100


class BadRequest(Exception):
    """The message is for the client."""


def read_request(stream: BinaryIO) -> Request:
    """Raises `BadRequest`, or `OSError` if the connection breaks."""
    match _line(stream).split():
        case [method, url, "HTTP/1.0" | "HTTP/1.1"]:
            headers = _headers(stream)
        case _:
            raise BadRequest("That is no HTTP/1 request. The base URL has to begin with http://")
    try:
        return Request(_body(stream, headers), url, method, headers)
    except ValueError:
        raise BadRequest(f"Send a whole body of at most {MAX_REQUEST_BYTES} bytes.") from None


def _line(stream: BinaryIO) -> str:
    line = stream.readline(_MAX_LINE_BYTES)
    if not line.endswith(b"\n"):
        raise BadRequest(f"Send whole lines of at most {_MAX_LINE_BYTES} bytes.")
    return line.decode("latin-1").rstrip("\r\n")


def _headers(stream: BinaryIO) -> dict[str, str]:
    headers: dict[str, str] = {}
    for _ in range(_MAX_HEADERS + 1):
        if not (line := _line(stream)):
            return headers
        name, _colon, value = line.partition(":")
        headers[name.lower()] = value.strip(" \t")
    raise BadRequest(f"Send at most {_MAX_HEADERS} headers.")


def _body(stream: BinaryIO, headers: dict[str, str]) -> bytes:
    if headers.get("transfer-encoding", "").lower() != "chunked":
        return _read(stream, int(headers.get("content-length", 0)), 0)
    body = bytearray()
    while size := int(_line(stream).partition(";")[0], 16):
        body += _read(stream, size, len(body))
        _line(stream)
    _headers(stream)  # the trailer
    return bytes(body)


def _read(stream: BinaryIO, size: int, so_far: int) -> bytes:
    if not 0 <= size <= MAX_REQUEST_BYTES - so_far or len(data := stream.read(size)) < size:
        raise ValueError(size)
    return data
