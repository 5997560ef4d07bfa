"""Reads a real endpoint's response as it arrives: within limits, with times, and with no secret left in it."""

import time
from collections.abc import Callable, Sequence

import httpx

from conformance.core.http import Ending, Response
from conformance.core.untested import Untested
from conformance.protocols.base import WireProtocol
from conformance.recordings import Scrubber
from conformance.recordings.scrubbing import scrub_text
from conformance.recordings.split_secrets import scrub_across_frames

MAX_RESPONSE_BYTES = 32 * 2**20
_HEADERS = ("content-type", "retry-after", "retry-after-ms", "server")

Listener = Callable[[Response], None]
"""Gets a response as it arrives: first with no chunk, then with one at a time."""


def read_response(
    arriving: httpx.Response,
    start: float,
    deadline: float,
    protocol: WireProtocol,
    secrets: Sequence[str],
    listener: Listener,
) -> Response:
    """`start` is when the request was sent. Raises `Untested` at a limit."""
    status = arriving.status_code
    headers = {name: scrub_text(arriving.headers[name], secrets) for name in _HEADERS if name in arriving.headers}
    chunks: list[bytes] = []
    times: list[float] = []

    def take(chunk: bytes) -> None:
        if chunk:
            chunks.append(chunk)
            times.append(time.monotonic() - start)
            listener(Response((chunk,), status, headers))

    listener(Response((), status, headers))
    scrubber, meter, size, frames = Scrubber(secrets), protocol.framing.meter(), 0, bytearray()
    ending: Ending = "complete"
    try:
        for chunk in arriving.iter_bytes():
            if (size := size + len(chunk)) > MAX_RESPONSE_BYTES:
                raise Untested("error", f"a response is over the stream limit of {MAX_RESPONSE_BYTES // 2**20} MiB")
            if limit := meter(chunk):
                raise Untested("error", f"a response is over {limit}")
            if time.monotonic() - start > deadline:  # keep-alive comments defeat the read time-out
                raise httpx.ReadTimeout("")
            take(scrubber.feed(chunk))
            frames += chunk
            if protocol.framing.ends_frame(frames):
                if protocol.stream_end.search(frames):
                    break  # some gateways keep the connection open
                frames.clear()
    except httpx.TimeoutException:
        raise Untested("error", f"a reply did not end in {deadline:g} seconds") from None
    except (httpx.TransportError, httpx.DecodingError):
        ending = "cut"
    take(scrubber.flush())
    return scrub_across_frames(Response(tuple(chunks), status, headers, ending, tuple(times)), secrets)
