"""How many requests one model may be sent, and how quickly. Its protocols share one budget."""

import threading
import time

from conformance.core.untested import Untested

CONCURRENCY = 3


class Budget:
    def __init__(self, cap: int, requests_per_minute: float | None = None) -> None:
        self.cap, self.used = cap, 0
        self.slots = threading.Semaphore(CONCURRENCY)
        self.rate_limited = False
        """The endpoint has answered 429. Some limit how many requests are open, so from then on one is."""
        self._interval = 60 / requests_per_minute if requests_per_minute else 0.0
        self._next_start = 0.0
        self._lock = threading.Lock()

    @property
    def left(self) -> int:
        return self.cap - self.used

    def take(self) -> None:
        """Counts one request against the cap."""
        with self._lock:
            if not self.left:
                reason = f"the cap of {self.cap} request(s) was reached; raise it with --max-requests"
                raise Untested("skip", reason, "cap-reached")
            self.used += 1

    def next_turn(self) -> float:
        """Books the next free moment for a request, and returns the seconds until then."""
        with self._lock:
            now = time.monotonic()
            start = max(now, self._next_start)
            self._next_start = start + self._interval
            return start - now
