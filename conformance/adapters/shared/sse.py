"""Turns a stream's bytes into frames.

The SDK's reader will not do: it hides `[DONE]`, drops `error:` lines and unterminated last events, and fails on an
empty `data:`.
"""

import codecs
import json
from collections.abc import Iterator
from typing import Any

from .errors import BadReply, not_json, reported

MAX_FRAME_BYTES = 64 * 2**20

_FIELDS_WITHOUT_MEANING = (b"", b"id", b"retry")
_KEEP_ALIVE_EVENTS = (b"ping", b"keepalive", b"keep-alive", b"heartbeat")


def is_event_stream(body: str) -> bool:
    """Some servers stream whatever they are asked."""
    return body.lstrip().startswith(("data:", "event:", ":"))


class EventStream:
    def __init__(self) -> None:
        self.done = False
        """`[DONE]` has arrived. Nothing after it is read."""
        self.count = 0
        """The events so far, keep-alive events among them."""
        self._unfinished: list[bytes] = []
        self._after_cr = False
        self._since_blank_line = 0
        self._event = b""
        self._data: list[bytes] = []
        self._stray: list[bytes] = []

    @property
    def stray_text(self) -> str:
        """The lines that were not SSE: the whole body, if the server ignored `stream`."""
        return b"\n".join(self._stray).decode(errors="replace")

    def feed(self, data: bytes) -> Iterator[Any]:
        if self._after_cr:
            data = data.removeprefix(b"\n")
        self._after_cr = data.endswith(b"\r")
        self._since_blank_line += len(data)
        if self._since_blank_line > MAX_FRAME_BYTES:
            raise BadReply(f"The provider sent a frame over the frame size limit of {MAX_FRAME_BYTES // 2**20} MiB.")
        lines = data.splitlines()
        rest = lines.pop() if lines and not data.endswith((b"\n", b"\r")) else b""
        if lines and self._unfinished:
            lines[0] = b"".join([*self._unfinished, lines[0]])
            self._unfinished.clear()
        if rest:
            self._unfinished.append(rest)
        for line in lines:
            if line:
                self._read_line(line)
            if not line or self.done:
                yield from self._dispatch()
            if self.done:
                return

    def close(self) -> Iterator[Any]:
        """The last event, if the body ended before its blank line."""
        self._read_line(b"".join(self._unfinished))
        yield from self._dispatch(last=True)

    def _read_line(self, line: bytes) -> None:
        line = line.removeprefix(codecs.BOM_UTF8)
        field, _, value = line.partition(b":")
        value = value.strip()
        if field == b"data":
            if value == b"[DONE]":
                self.done = True
            elif value:
                self._data.append(value)
        elif field == b"event":
            self._event = value
        elif field == b"error":
            self._event, self._data = field, [value]
        elif field not in _FIELDS_WITHOUT_MEANING:
            self._stray.append(line)

    def _dispatch(self, *, last: bool = False) -> list[Any]:
        event, lines = self._event, self._data
        self._event, self._data, self._since_blank_line = b"", [], 0
        self.count += bool(lines or event)
        if not lines or event in _KEEP_ALIVE_EVENTS:
            return []
        text = b"\n".join(lines).decode(errors="replace")
        frames = _frames(text)
        if event == b"error":
            raise reported(frames[0] if frames else text, None)
        if frames:
            return frames
        if last:  # half a frame: whether the reply is whole is for the finish reason to say
            return []
        raise not_json("A frame of the provider's", text)


def _frames(text: str) -> list[Any]:
    try:
        return [json.loads(text)]
    except (ValueError, RecursionError):
        pass
    try:  # some servers leave out the blank line between frames
        return [json.loads(line) for line in text.split("\n")]
    except (ValueError, RecursionError):
        return []
