"""An upstream that goes on writing, to see whether a gateway stops it once its own client has hung up."""

import threading
import time
from collections.abc import Iterator

from conformance.core.decoded import DecodedResponse
from conformance.rules.registry import Breach
from conformance.tap.server import Answer

HANG_UP_SCENARIO = "client-hangs-up"
SECONDS_TO_NOTICE = 3.0
_FRAME_SECONDS = 0.05
_FRAMES_BEFORE_HANGING_UP = 3


class EndlessReply:
    def __init__(self) -> None:
        self.under_way, self._over = threading.Event(), threading.Event()
        self._was_stopped = False

    def prolong(self, answer: Answer, decoded: DecodedResponse) -> None:
        """Has the answer repeat its first frame of text, since a gateway may notice its client only when it writes."""
        first = next(chunk.frame for chunk in decoded.chunks if chunk.text and chunk.frame)
        answer.chunks = self._frames(answer, [frame.raw for frame in decoded.frames], first)

    def breach(self) -> Breach | None:
        """Call it once the client has hung up."""
        self._over.wait(2 * SECONDS_TO_NOTICE)
        if self._was_stopped:
            return None
        summary = "The upstream was left running after the client had hung up."
        return Breach(summary, "a closed connection", f"still reading after {SECONDS_TO_NOTICE:g} seconds")

    def _frames(self, answer: Answer, frames: list[bytes], first_text: int) -> Iterator[bytes]:
        yield from frames[:first_text]
        for number in range(_FRAMES_BEFORE_HANGING_UP + round(SECONDS_TO_NOTICE / _FRAME_SECONDS)):
            if answer.client_left:
                self._was_stopped = self.under_way.is_set()
                break
            if number == _FRAMES_BEFORE_HANGING_UP:
                self.under_way.set()
            time.sleep(_FRAME_SECONDS)
            yield frames[first_text - 1]
        self._over.set()
        yield from frames[first_text:]
