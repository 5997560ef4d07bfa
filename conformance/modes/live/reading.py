"""Reads a live endpoint's response, and passes it on as it arrives, with no secret left in it."""

from collections.abc import Callable
from dataclasses import replace

import httpx

from conformance.core.http import Response
from conformance.core.reading import read_response
from conformance.core.redaction import Redactor
from conformance.core.untested import Untested
from conformance.protocols.base import WireProtocol

_HEADERS = ("content-type", "retry-after", "retry-after-ms", "server")

Listener = Callable[[Response], None]
"""Gets a response as it arrives: first with no chunk, then with whole frames, so that no secret is cut in two."""


def read_live_response(
    arriving: httpx.Response,
    start: float,
    deadline: float,
    protocol: WireProtocol,
    redactor: Redactor,
    listener: Listener,
) -> Response:
    """`start` is when the request was sent. Raises `Untested` at a limit."""
    headers = {name: redactor.text(arriving.headers[name]) for name in _HEADERS if name in arriving.headers}
    head, held = Response((), arriving.status_code, headers), bytearray()

    def pass_on() -> None:
        if held:
            listener(replace(head, chunks=(redactor.data(bytes(held)),)))
        held.clear()

    def is_over(chunk: bytes) -> bool:
        """Some gateways keep the connection open after the last frame."""
        held.extend(chunk)
        if not protocol.framing.ends_frame(held):
            return False
        over = bool(protocol.stream_end.search(held))
        pass_on()
        return over

    listener(head)
    try:
        response = redactor.response(read_response(arriving, protocol.framing, start, deadline, is_over))
    except httpx.TimeoutException:
        raise Untested("error", f"a reply did not end in {deadline:g} seconds") from None
    pass_on()
    return replace(response, headers=headers, ending="cut" if response.ending == "cut" else "complete")
