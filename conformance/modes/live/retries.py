"""Decides whether a failed request is sent again, and when."""

from dataclasses import dataclass

from conformance.core.error_causes import read_error, seconds_to_wait
from conformance.core.http import Response

ATTEMPTS = 3
MAX_WAIT = 60.0
"""A longer `Retry-After` means a spent quota, not a busy moment."""
MAX_TOTAL_WAIT = 120.0
"""Seconds that one request may spend waiting. Most rate limits are counted by the minute."""


@dataclass
class Retries:
    """Those of one request."""

    failures: int = 0
    waited: float = 0.0
    rate_limited: bool = False

    def wait_after(self, response: Response | None) -> float | None:
        """Seconds until the next attempt, or None to give up. Without a response, the connection failed."""
        error = read_error(response) if response else None
        if error and not error.passes:
            return None
        self.failures += 1
        asked = seconds_to_wait(response) if response else None
        is_limit = error is not None and (error.cause == "rate limit" or error.status == 429)
        self.rate_limited |= is_limit
        if is_limit and asked != 0:
            # Doubling rides out a limit in few requests, even if the server keeps asking for one more second.
            wait = max(asked or 0, 0 if asked and self.failures == 1 else 2.0 ** (self.failures - 1))
        elif self.failures < ATTEMPTS:
            wait = 0.25 * 2**self.failures if asked is None else asked
        else:
            return None
        self.waited += wait
        return wait if wait <= MAX_WAIT and self.waited <= MAX_TOTAL_WAIT else None
