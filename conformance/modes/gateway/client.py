"""Sends a request to the gateway, and keeps the bytes that come back."""

import http.client
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace

import httpx

from conformance.core.http import Request, Response
from conformance.core.reading import read_response
from conformance.core.redaction import Redactor
from conformance.core.untested import Untested
from conformance.modes.gateway.address import Gateway
from conformance.protocols.base import WireProtocol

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
        self._redactor = Redactor().including([gateway.key, *gateway.headers.secrets])
        self._sent = ""
        # With a transport of its own, httpx ignores the environment's proxies, which may buffer or change a reply.
        # No connection is used twice, so one that the gateway has just closed is never taken for a cut reply.
        transport = httpx.HTTPTransport(limits=httpx.Limits(max_keepalive_connections=0))
        self._http = httpx.Client(transport=transport)

    def close(self) -> None:
        self._http.close()

    def without_keys(self, forwarded: Request) -> Request:
        """A request of the gateway's, with the credentials that it added blanked, as they are in all later responses.

        What we sent ourselves is left, since it is compared with what arrives.
        """
        self._redactor = self._redactor.learn(forwarded, but_not_in=self._sent)
        return replace(forwarded, body=self._redactor.data(forwarded.body))

    def request(self, protocol: WireProtocol, built: Request) -> Request:
        """The request as it is judged and stored, which is without the key."""
        return built.under(self._gateway.base_url(protocol)).with_headers(protocol.auth(""))

    def send(self, protocol: WireProtocol, request: Request, seconds: float, watch: Watcher | None = None) -> Response:
        """Raises `Untested` if the gateway cannot be reached, or takes longer than `seconds`."""
        sent, start = self._as_sent(protocol, request), time.monotonic()
        self._sent, body = request.body.decode(errors="replace"), bytearray()

        def stop(chunk: bytes) -> bool:
            body.extend(chunk)
            return bool(watch and watch(bytes(body)))

        try:
            with self._http.stream("POST", sent.url, content=sent.body, headers=sent.headers, timeout=seconds) as got:
                response = read_response(got, protocol.framing, start, seconds, stop)
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            raise Untested("error", f"the gateway at {self._gateway.base_url()} cannot be reached ({error})") from None
        except httpx.TimeoutException:
            raise NoAnswer(seconds) from None
        except httpx.TransportError:
            return Response((), NO_STATUS, ending="cut")
        return self._redactor.response(replace(response, times=()))

    def hang_up(self, protocol: WireProtocol, request: Request, when: Callable[[], object]) -> None:
        """Sends the request, waits for `when` to return, and closes the connection with the answer unread."""
        sent = self._as_sent(protocol, request)
        url = httpx.URL(sent.url)
        connect = http.client.HTTPSConnection if url.scheme == "https" else http.client.HTTPConnection
        try:
            with closing(connect(url.host, url.port, timeout=30)) as connection:
                connection.request("POST", url.raw_path.decode(), sent.body, dict(sent.headers))
                when()
        except OSError as error:
            raise Untested("error", f"the gateway at {self._gateway.base_url()} cannot be reached ({error})") from None

    def _as_sent(self, protocol: WireProtocol, request: Request) -> Request:
        return protocol.authorize(request, self._gateway.key).with_headers(self._gateway.headers.values)
