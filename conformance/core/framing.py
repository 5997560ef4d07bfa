"""How a stream is cut into frames. A protocol names its framing, and `core/sse.py` has the usual one."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

Meter = Callable[[bytes], str | None]
"""Is given a stream in any pieces, and returns the limit of `core/limits.py` that it is over, if any."""


@dataclass(slots=True)
class Frame:
    number: int
    raw: bytes
    """As sent, with all that sets it apart from the next."""
    end: int
    """The offset in the body at which it ends."""
    data: str | None = None
    """None if it has none, as in a comment."""
    event: str | None = None
    junk: tuple[str, ...] = ()
    """Lines that are neither a comment nor a field of the SSE standard."""
    utf8: bool = True
    finished: bool = True
    """All of it arrived. Clients drop a frame that did not."""


class Framing(ABC):
    content_type: ClassVar[str]

    @abstractmethod
    def is_stream(self, body: bytes) -> bool:
        """Whether the body starts as a stream in this framing."""

    @abstractmethod
    def split(self, body: bytes) -> list[Frame]:
        """Never raises, and keeps a last frame that is unfinished."""

    @abstractmethod
    def ends_frame(self, frames: bytes | bytearray) -> bool:
        """Whether these bytes, which start at a frame, stop at the end of one."""

    @abstractmethod
    def meter(self) -> Meter: ...

    @abstractmethod
    def as_text(self, frame: Frame) -> str:
        """The frame as results store it."""

    @abstractmethod
    def from_text(self, text: str) -> bytes:
        """The reverse of `as_text`."""
