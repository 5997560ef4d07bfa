"""Decides whether a failed request is sent again, and when."""

import email.utils
import re
import time
from contextlib import suppress
from dataclasses import dataclass

from conformance.core.http import Response

ATTEMPTS = 3
MAX_WAIT = 60.0
"""A longer `Retry-After` means a spent quota, not a busy moment."""
MAX_TOTAL_WAIT = 120.0
"""Seconds that one request may spend waiting. Most rate limits are counted by the minute."""

_NO_CREDIT = re.compile(
    r"credit balance|insufficient (account )?(quota|balance|funds|credit)|billing (hard limit|details)|arrearage"
    r"|out of credits?|no (credits?|balance) (left|remaining)|余额不足"
)


@dataclass
class Retries:
    """Those of one request."""

    failures: int = 0
    waited: float = 0.0

    def wait_after(self, response: Response | None) -> float | None:
        """Seconds until the next attempt, or None to give up. Without a response, the connection failed."""
        if response and response.status not in (408, 429) and response.status < 500:
            return None
        self.failures += 1
        asked = _retry_after(response) if response else None
        if response and response.status == 429 and asked != 0:
            # Doubling rides out a limit in few requests, even if the server keeps asking for one more second.
            wait = max(asked or 0, 0 if asked and self.failures == 1 else 2.0 ** (self.failures - 1))
        elif self.failures < ATTEMPTS:
            wait = 0.25 * 2**self.failures if asked is None else asked
        else:
            return None
        self.waited += wait
        return wait if wait <= MAX_WAIT and self.waited <= MAX_TOTAL_WAIT else None


def is_out_of_credit(message: str) -> bool:
    """Providers say so with 400, 403 or 429 as well as 402, and waiting does not help."""
    return bool(_NO_CREDIT.search(_plain(message)))


def is_about_key(message: str) -> bool:
    """Some providers answer a wrong key with 400."""
    return "api key" in _plain(message)


def _plain(message: str) -> str:
    return message.lower().replace("_", " ").replace("-", " ")


def _retry_after(response: Response) -> float | None:
    value = response.headers.get("retry-after", "")
    with suppress(ValueError):
        return max(0.0, float(response.headers.get("retry-after-ms", "")) / 1000)
    with suppress(ValueError):
        return max(0.0, float(value))
    with suppress(ValueError):
        return max(0.0, email.utils.parsedate_to_datetime(value).timestamp() - time.time())
    return None
