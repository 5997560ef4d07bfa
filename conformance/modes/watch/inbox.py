"""Hands exchanges from the relay to the judge. The relay never waits, and a slow judge costs only bounded memory."""

import queue
import threading

from conformance.modes.watch.capture import Capture

MAX_WAITING_BYTES = 128 * 2**20
_CAPTURE_OVERHEAD = 2**14
"""So that the limit also holds for a flood of exchanges with no body."""


class Inbox:
    def __init__(self) -> None:
        self.dropped = 0
        """Exchanges that found no room. They were passed on, but not judged."""
        self._captures: queue.SimpleQueue[Capture] = queue.SimpleQueue()
        self._bytes, self._lock = 0, threading.Lock()

    def put(self, capture: Capture) -> None:
        with self._lock:
            if self._bytes + capture.size > MAX_WAITING_BYTES:
                self.dropped += 1
                return
            self._bytes += capture.size + _CAPTURE_OVERHEAD
        self._captures.put(capture)

    def take(self, seconds: float) -> Capture | None:
        """None if nothing came in that time."""
        try:
            capture = self._captures.get(timeout=seconds)
        except queue.Empty:
            return None
        with self._lock:
            self._bytes -= capture.size + _CAPTURE_OVERHEAD
        return capture
