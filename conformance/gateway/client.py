"""Sends a request to the gateway, and keeps the bytes that come back."""

import time
from collections.abc import Callable, Mapping
from dataclasses import replace

import httpx

from conformance.core.http import Ending, Request, Response
from conformance.core.limits import StreamMeter
from conformance.core.untested import Untested
from conformance.gateway.address import Gateway
from conformance.protocols.base import WireProtocol
from conformance.recordings.scrubbing import cut, keys_sent, scrub

MAX_RESPONSE_BYTES = 64 * 2**20
_LONGEST_WORD = 12
NO_STATUS = 0
"""The status of a response whose connection was closed before its first line."""

Watcher = Callable[[bytes], bool]
"""Is given the body so far, each time that it grows. Returns whether to stop reading."""


class NoAnswer(Untested):
    def __init__(self, seconds: float) -> None:
        super().__init__("error", f"the gateway did not finish its answer in {seconds:g} seconds")


class GatewayClient:
    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway
        # A key that is one word, such as `password`, is a placeholder. Blanking it would corrupt what we judge.
        self._keys = set() if gateway.key.isalpha() and len(gateway.key) <= _LONGEST_WORD else {gateway.key}
        # With a transport of its own, httpx ignores the environment's proxies, which may buffer or change a reply.
        # No connection is used twice, so one that the gateway has just closed is never taken for a cut reply.
        transport = httpx.HTTPTransport(limits=httpx.Limits(max_keepalive_connections=0))
        self._http = httpx.Client(transport=transport)

    def close(self) -> None:
        self._http.close()

    def without_keys(self, forwarded: Request) -> Request:
        """A request of the gateway's, with keys blanked. Its upstream's key is blanked in all responses from now on."""
        self._keys = self._keys | {*keys_sent(forwarded.url, forwarded.headers)}  # a new set: other threads read it
        return replace(forwarded, body=scrub(forwarded.body, self._keys))

    def request(self, protocol: WireProtocol, body: bytes, headers: Mapping[str, str] | None = None) -> Request:
        """The request as it is judged and stored, which is without the key."""
        headers = {"content-type": "application/json", **protocol.auth(""), **(headers or {})}
        return Request(body, self._gateway.base_url + protocol.path, headers=headers)

    def send(self, protocol: WireProtocol, request: Request, seconds: float, watch: Watcher | None = None) -> Response:
        """Raises `Untested` if the gateway cannot be reached, or takes longer than `seconds`."""
        headers, due = {**request.headers, **protocol.auth(self._gateway.key)}, time.monotonic() + seconds
        try:
            with self._http.stream("POST", request.url, content=request.body, headers=headers, timeout=seconds) as got:
                chunks, ending = _read(got, due, watch)
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            raise Untested("error", f"the gateway at {self._gateway.base_url} cannot be reached ({error})") from None
        except httpx.TimeoutException:
            raise NoAnswer(seconds) from None
        except httpx.TransportError:
            return Response((), NO_STATUS, ending="cut")
        chunks = cut(scrub(b"".join(chunks), self._keys), map(len, chunks))
        return Response(chunks, got.status_code, dict(got.headers), ending)


def _read(arriving: httpx.Response, due: float, watch: Watcher | None) -> tuple[tuple[bytes, ...], Ending]:
    chunks: list[bytes] = []
    meter, size = StreamMeter(), 0
    try:
        for chunk in arriving.iter_bytes():
            chunks.append(chunk)
            size += len(chunk)
            too_large = size > MAX_RESPONSE_BYTES and f"the limit of {MAX_RESPONSE_BYTES // 2**20} MiB"
            if limit := too_large or meter.excess(chunk):
                raise Untested("error", f"the gateway's response is over {limit}")
            if time.monotonic() > due:  # keep-alive comments defeat the read time-out
                raise httpx.ReadTimeout("")
            if watch and watch(b"".join(chunks)):
                return tuple(chunks), "hold"
    except (httpx.NetworkError, httpx.ProtocolError, httpx.DecodingError):
        return tuple(chunks), "cut"
    return tuple(chunks), "complete"
