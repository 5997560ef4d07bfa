"""Cuts a body into SSE frames, keeping the comments, junk and unfinished frames that a parser would hide."""

import codecs
import re

from conformance.core.framing import Frame, Framing, Meter
from conformance.core.limits import StreamMeter

DONE = "[DONE]"
_STREAM_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:(?:data|event|id|retry|error):|:)")


def is_stream(body: bytes) -> bool:
    return _STREAM_START.match(body) is not None


def split_frames(body: bytes) -> list[Frame]:
    frames: list[Frame] = []
    lines: list[bytes] = []
    start = end = len(codecs.BOM_UTF8) if body.startswith(codecs.BOM_UTF8) else 0
    for line in body[start:].splitlines(keepends=True):  # on bytes, only at CR, LF and CRLF, as SSE wants
        end += len(line)
        if content := line.rstrip(b"\r\n"):
            lines.append(content)
            continue
        if lines:
            frames.append(_frame(len(frames) + 1, lines, body[start:end], end))
            lines = []
        start = end
    if lines:
        frames.append(_frame(len(frames) + 1, lines, body[start:], end))
        frames[-1].finished = False
    return frames


def _frame(number: int, lines: list[bytes], raw: bytes, end: int) -> Frame:
    frame = Frame(number, raw, end)
    data, junk = [], []
    for line in lines:
        try:
            text = line.decode()
        except UnicodeDecodeError:
            text, frame.utf8 = line.decode(errors="replace"), False
        name, _, value = text.partition(":")
        if name == "data":
            data.append(value.removeprefix(" "))
        elif name == "event":
            frame.event = value.strip()
        elif name not in ("", "id", "retry"):
            junk.append(text)
    frame.data = "\n".join(data) if data else None
    frame.junk = tuple(junk)
    return frame


class _ServerSentEvents(Framing):
    content_type = "text/event-stream"
    is_stream = staticmethod(is_stream)
    split = staticmethod(split_frames)

    def ends_frame(self, frames: bytes | bytearray) -> bool:
        return frames.endswith((b"\n\n", b"\r\n\r\n", b"\r\r"))

    def meter(self) -> Meter:
        return StreamMeter().excess

    def as_text(self, frame: Frame) -> str:
        return frame.raw.decode(errors="replace").strip()

    def from_text(self, text: str) -> bytes:
        return f"{text}\n\n".encode()


SSE = _ServerSentEvents()
