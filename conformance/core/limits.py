"""How much of a stream is judged. Decoding costs memory by the frame, so the limits are checked before it."""

MAX_FRAME_BYTES = 16 * 2**20  # a few generated images in base64
MAX_FRAMES = 1_000_000
OVER_FRAME_SIZE = f"the frame size limit of {MAX_FRAME_BYTES // 2**20} MiB"
OVER_FRAME_COUNT = f"the limit of {MAX_FRAMES:,} frames"


class StreamMeter:
    """Measures an SSE stream that arrives in any pieces."""

    def __init__(self) -> None:
        self._frames = self._open_bytes = 0
        self._last = b""

    def excess(self, piece: bytes) -> str | None:
        """The limit that the stream is over with this piece, if any."""
        text = (self._last + piece).replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        self._last = piece[-1:]
        self._frames += text.count(b"\n\n")
        if self._frames > MAX_FRAMES:
            return OVER_FRAME_COUNT
        sizes = [len(frame) for frame in text.split(b"\n\n")]
        sizes[0] += self._open_bytes
        self._open_bytes = sizes[-1] - len(self._last)
        return OVER_FRAME_SIZE if max(sizes) > MAX_FRAME_BYTES else None
