"""Reads a response from a real server as it arrives, within limits of size and time."""

import time
from collections.abc import Callable

import httpx

from conformance.core.framing import Framing
from conformance.core.http import Ending, Response
from conformance.core.untested import Untested

MAX_RESPONSE_BYTES = 32 * 2**20


def read_response(
    arriving: httpx.Response, framing: Framing, start: float, seconds: float, stop: Callable[[bytes], bool]
) -> Response:
    """`start` is when the request was sent. `stop` gets each chunk, and says whether to hang up.

    Raises `Untested` at a limit of size, and `httpx.TimeoutException` after `seconds`.
    """
    chunks: list[bytes] = []
    times: list[float] = []
    meter, size = framing.meter(), 0
    ending: Ending = "complete"
    try:
        for chunk in arriving.iter_bytes():
            chunks.append(chunk)
            times.append(time.monotonic() - start)
            if (size := size + len(chunk)) > MAX_RESPONSE_BYTES:
                raise Untested("error", f"a response is over the stream limit of {MAX_RESPONSE_BYTES // 2**20} MiB")
            if limit := meter(chunk):
                raise Untested("error", f"a response is over {limit}")
            if times[-1] > seconds:  # keep-alive comments defeat the read time-out
                raise httpx.ReadTimeout("")
            if stop(chunk):
                ending = "hold"
                break
    except (httpx.NetworkError, httpx.ProtocolError, httpx.DecodingError):
        ending = "cut"
    return Response(tuple(chunks), arriving.status_code, dict(arriving.headers), ending, tuple(times))
