"""AWS's binary event stream. botocore reads each frame; this finds where frames lie, and keeps those that it refuses.

A frame has its length, its headers' length and a CRC32 of both; then the headers, a payload, and a CRC32 of it all.
"""

import re
import struct
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal
from zlib import crc32

from conformance.core.framing import Frame, Framing, Meter
from conformance.core.limits import MAX_FRAME_BYTES, MAX_FRAMES, OVER_FRAME_COUNT, OVER_FRAME_SIZE

_PRELUDE = struct.Struct(">III")
_CHECKSUM = 4
_STRING = 7
_MAY_BE_PRELUDE = re.compile(rb"(?s)(?=\0...\0\0)")
_FIRST_HEADER = re.compile(rb"(?s)\0.{10,40}?:(?:event|message|exception|content)-type\x07")
_AS_TEXT = re.compile(r"(?s)(event|exception): (\w*)\ndata: (.*)")


@dataclass(slots=True)
class BinaryFrame(Frame):
    is_exception: bool = False
    """`event` is then the exception's type."""
    damage: Literal["checksum", "length", "headers"] | None = None
    """Why clients refuse it. Its `data` is read all the same, where it can be."""


def write_frame(name: str, payload: bytes, is_exception: bool = False) -> bytes:
    kind = "exception" if is_exception else "event"
    headers = {f":{kind}-type": name, ":content-type": "application/json", ":message-type": kind}
    return _sealed(_packed(headers), payload)


def _packed(headers: Mapping[str, str]) -> bytes:
    pairs = ((name.encode(), value.encode(errors="replace")[:0xFFFF]) for name, value in headers.items())
    return b"".join(bytes([len(name)]) + name + struct.pack(">BH", _STRING, len(text)) + text for name, text in pairs)


def _sealed(headers: bytes, payload: bytes) -> bytes:
    sizes = struct.pack(">II", _PRELUDE.size + len(headers) + len(payload) + _CHECKSUM, len(headers))
    return _with_checksum(_with_checksum(sizes) + headers + payload)


def _with_checksum(data: bytes) -> bytes:
    return data + crc32(data).to_bytes(_CHECKSUM)


def resealed(original: bytes, changed: bytes) -> bytes:
    """A body whose bytes were changed in place, with a right checksum on each frame that had one."""
    if not EVENT_STREAM.is_stream(original):
        return changed
    frames = ((original[start:end], changed[start:end]) for start, end in pairwise([0, *_ends(original)]))
    return b"".join(_with_checksum(now[:-_CHECKSUM]) if was != now and _is_sound(was) else now for was, now in frames)


def _length_at(body: bytes | bytearray, start: int) -> int | None:
    """Of the frame that starts there, if one does."""
    if len(body) - start < _PRELUDE.size:
        return None
    length, headers, checksum = _PRELUDE.unpack_from(body, start)
    is_sound = checksum == crc32(body[start : start + 8]) and length >= _PRELUDE.size + headers + _CHECKSUM
    return length if is_sound else None


def _is_sound(raw: bytes) -> bool:
    return _length_at(raw, 0) == len(raw) and _with_checksum(raw[:-_CHECKSUM]) == raw


def _ends(body: bytes) -> Iterator[int]:
    """After a frame whose length or checksum is wrong, reading goes on at the next that starts soundly."""
    start = 0
    while start < len(body):
        end = start + (_length_at(body, start) or 0)
        if not _is_sound(body[start:end]):
            later = (found.start() for found in _MAY_BE_PRELUDE.finditer(body, start + 1))
            end = next((at for at in later if _length_at(body, at)), len(body))
        yield (start := end)


def _frame(number: int, raw: bytes, end: int, is_last: bool) -> BinaryFrame:
    from botocore.eventstream import EventStreamBuffer, ParserError  # here, since only this protocol needs it

    frame, length = BinaryFrame(number, raw, end), _length_at(raw, 0)
    if is_last and len(raw) < (length or _PRELUDE.size):
        frame.finished = False
        return frame
    if not _is_sound(raw):
        frame.damage = "checksum" if length == len(raw) else "length"
        if length is None:
            return frame
        headers_end = _PRELUDE.size + _PRELUDE.unpack_from(raw)[1]
        raw = _sealed(raw[_PRELUDE.size : headers_end], raw[headers_end:-_CHECKSUM])
    buffer = EventStreamBuffer()
    buffer.add_data(raw)
    try:
        message = next(buffer)
    except (ParserError, struct.error, KeyError, ValueError):
        frame.damage = frame.damage or "headers"
        return frame
    headers, payload = message.headers, message.payload
    frame.is_exception = headers.get(":message-type") in ("exception", "error")
    name = headers.get(":exception-type") or headers.get(":error-code") or headers.get(":event-type")
    frame.event = name if isinstance(name, str) else None
    frame.data = payload.decode(errors="replace") or str(headers.get(":error-message", "")) or None
    frame.utf8 = not payload or payload == (frame.data or "").encode()
    return frame


class _Meter:
    def __init__(self) -> None:
        self._frames, self._open = 0, bytearray()

    def excess(self, piece: bytes) -> str | None:
        self._open += piece
        while length := _length_at(self._open, 0):
            if length > MAX_FRAME_BYTES:
                return OVER_FRAME_SIZE
            if length > len(self._open):
                break
            del self._open[:length]
            self._frames += 1
        return OVER_FRAME_COUNT if self._frames > MAX_FRAMES else None


class _EventStream(Framing):
    content_type = "application/vnd.amazon.eventstream"

    def is_stream(self, body: bytes) -> bool:
        return bool(_length_at(body, 0) or _FIRST_HEADER.match(body))

    def split(self, body: bytes) -> list[Frame]:
        spans = enumerate(pairwise([0, *_ends(body)]), 1)
        return [_frame(number, body[start:end], end, end == len(body)) for number, (start, end) in spans]

    def ends_frame(self, frames: bytes | bytearray) -> bool:
        start = 0
        while length := _length_at(frames, start):
            start += length
        return start == len(frames)

    def meter(self) -> Meter:
        return _Meter().excess

    def as_text(self, frame: Frame) -> str:
        assert isinstance(frame, BinaryFrame)
        text = f"{'exception' if frame.is_exception else 'event'}: {frame.event or ''}\ndata: {frame.data or ''}"
        is_plain = frame.finished and frame.utf8 and not frame.damage and _AS_TEXT.fullmatch(text)
        # Escapes, and not hex, so that a secret in it is still found and blanked.
        return text if is_plain else "bytes: " + frame.raw.decode("latin-1").encode("unicode_escape").decode()

    def from_text(self, text: str) -> bytes:
        if found := _AS_TEXT.fullmatch(text):
            return write_frame(found[2], found[3].encode(errors="replace"), found[1] == "exception")
        escaped = text.removeprefix("bytes: ").encode(errors="replace")
        return escaped.decode("unicode_escape", errors="ignore").encode("latin-1", errors="replace")


EVENT_STREAM = _EventStream()
