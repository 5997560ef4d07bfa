"""Reads what `curl -v` printed, where curl's own lines stand among the server's bytes, and may cut a frame in two."""

import re
from dataclasses import dataclass

from conformance.core.http import Request

_STATUS = re.compile(rb"^< HTTP/\d", re.M)
_METER = re.compile(
    rb" *% Total +% Received.*\n.*Dload +Upload.*\n"
    rb"|\r? *\d+(?: +[\d.]+[kMG]?){7}(?: +(?:[\d-]+:[\d-]+:[\d-]+)){3} +[\d.]+[kMG]?"
)
_REMARK = re.compile(
    rb"[{}] \[\d+ bytes data\]\r?\n|^(?:\* |curl: \(\d+\)).*\n?"
    rb"|\* (?:Connection #\d+ to host|Closing connection|Trying |  Trying |TLSv1|Host \S+ was resolved).*\n?",
    re.M,
)
_REQUEST_LINE = re.compile(rb"^> ([A-Z]+) (\S+) HTTP/\d", re.M)
_HEADER_LINE = re.compile(rb"^([<>]) ?(.*?)\r*\n", re.M)


@dataclass(frozen=True)
class CurlExchange:
    request: Request | None
    """Without its body, which curl does not print."""
    response: bytes
    """As `curl -i` would have saved it."""


def is_verbose(data: bytes) -> bool:
    return _STATUS.search(data) is not None


def without_meter(data: bytes) -> bytes:
    return _METER.sub(b"", data) if b"% Received" in data else data


def verbose_exchanges(data: bytes) -> list[CurlExchange]:
    text = _REMARK.sub(b"", without_meter(data))
    starts = [found.start() for found in _REQUEST_LINE.finditer(text)] or [0]
    parts = (text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True))
    return [_exchange(part) for part in parts if is_verbose(part) and not part.startswith(b"> CONNECT")]


def _exchange(text: bytes) -> CurlExchange:
    last_status = list(_STATUS.finditer(text))[-1].start()
    blank = re.compile(rb"^< ?\r*\n", re.M).search(text, last_status)
    lines = list(_HEADER_LINE.finditer(text, 0, blank.end() if blank else len(text)))
    head = b"\n".join(line[2] for line in lines if line[1] == b"<" and line.start() >= last_status and line[2])
    body = text[lines[-1].end() :].lstrip(b"\r\n") if lines else b""
    request = _request(text, [line[2].decode("latin-1") for line in lines if line[1] == b">"])
    return CurlExchange(request, head + b"\n\n" + body)


def _request(text: bytes, lines: list[str]) -> Request | None:
    if not (first := _REQUEST_LINE.match(text)):
        return None
    fields = (line.partition(":") for line in lines[1:])
    headers = {name.strip().lower(): value.strip() for name, colon, value in fields if colon}
    host = f"https://{headers['host']}" if "host" in headers else ""
    return Request(b"", host + first[2].decode("latin-1"), first[1].decode(), headers)
