"""URLs on the tap that always answer with an error."""

import re
from urllib.parse import quote, unquote

from conformance.core.http import Request
from conformance.tap.server import Answer

_FAILING = "/failing/"
_FAILING_PATH = re.compile(rf"{_FAILING}(\d{{3}})/?([^/]*)")


def failing_url(base_url: str, status: int, message: str) -> str:
    """A URL on the tap, under which every request gets this error. It stands in for a service that a tool calls."""
    return f"{base_url.removesuffix('/v1')}{_FAILING}{status}/{quote(message, safe='')}"


def requested_failure(request: Request) -> Answer | None:
    """The answer to a request under a `failing_url`."""
    found = _FAILING_PATH.match(request.path)
    return Answer.error(int(found[1]), unquote(found[2])) if found else None
