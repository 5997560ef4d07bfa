"""The proxy. Each connection from the program gets one to the upstream, and responses are copied byte for byte.

Bytes are sent on before anything reads them, so no mistake in reading a response can change or delay it.
"""

import asyncio
import json
import socket
import ssl
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import h11
import httpx

from conformance.modes.watch.capture import MAX_HEAD_BYTES, Capture
from conformance.modes.watch.upstream import UpstreamUrl
from conformance.tap.server import HOST

CONNECT_SECONDS = 30.0
_READ_BYTES = 2**16

OnCapture = Callable[[Capture], None]
"""Gets each exchange when it is over. It runs in the relay's thread, so it must not wait."""


class Relay:
    def __init__(self, upstream: UpstreamUrl, port: int, on_capture: OnCapture) -> None:
        """Listens at once. Raises `OSError` if the port cannot be used."""
        self._upstream, self._on_capture = upstream, on_capture
        self._tls = httpx.create_ssl_context() if upstream.url.scheme == "https" else None
        self._listener = socket.create_server((HOST, port), backlog=256)
        self.port: int = self._listener.getsockname()[1]
        self.url = f"http://{HOST}:{self.port}{upstream.base_path.decode()}"
        self._loop, self._closing = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="conformance-relay", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Ends every connection. Each exchange in progress is handed over before this returns."""
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        server = await asyncio.start_server(self._connected, sock=self._listener, backlog=256)
        await self._closing.wait()
        server.close()

    async def _connected(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        # asyncio sets this only on sockets whose protocol number says TCP, which `create_server` leaves out.
        writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with suppress(asyncio.CancelledError):
            await _Link(self._upstream, self._tls, self._on_capture, reader, writer).run()


class _Link:
    """One connection from the program, and its connection to the upstream."""

    def __init__(
        self,
        upstream: UpstreamUrl,
        tls: ssl.SSLContext | None,
        on_capture: OnCapture,
        from_client: asyncio.StreamReader,
        to_client: asyncio.StreamWriter,
    ) -> None:
        self._upstream, self._tls, self._on_capture = upstream, tls, on_capture
        self._from_client, self._to_client = from_client, to_client
        self._open: deque[Capture] = deque()
        """The exchanges that await the rest of their response, oldest first."""
        self._switched = False
        """The connection no longer carries HTTP, as after a WebSocket handshake."""
        self._client_left = False

    async def run(self) -> None:
        try:
            if first := await self._from_client.read(_READ_BYTES):
                await self._relay(first)
        except OSError:
            pass  # the program hung up before there was anything to relay
        finally:
            self._to_client.close()

    async def _relay(self, first: bytes) -> None:
        try:
            connecting = asyncio.open_connection(self._upstream.url.host, self._upstream.port, ssl=self._tls)
            from_upstream, to_upstream = await asyncio.wait_for(connecting, CONNECT_SECONDS)
        except OSError as error:
            return await self._refuse(502, f"{self._upstream.origin} did not answer: {error or 'time-out'}")
        requests = asyncio.create_task(self._copy_requests(first, to_upstream))
        try:
            await self._copy_responses(from_upstream)
        except asyncio.CancelledError:
            self._client_left = True  # we are stopping, which is no fault of the provider's either
            raise
        finally:
            requests.cancel()
            to_upstream.transport.abort()
            for capture in self._open:
                self._on_capture(capture.closed(self._client_left))

    async def _copy_responses(self, from_upstream: asyncio.StreamReader) -> None:
        with suppress(OSError):
            while data := await from_upstream.read(_READ_BYTES):
                self._to_client.write(data)
                self._observe(data)
                try:
                    await self._to_client.drain()
                except OSError:
                    self._client_left = True
                    return

    def _observe(self, data: bytes) -> None:
        while self._open and (rest := self._open[0].add_response(data)) is not None:
            self._switched |= self._open[0].status == 101
            self._on_capture(self._open.popleft())
            data = rest

    async def _copy_requests(self, data: bytes, to_upstream: asyncio.StreamWriter) -> None:
        """Runs until the program stops sending, and then lets the upstream know as the program itself would have."""
        try:
            while data or (data := await self._from_client.read(_READ_BYTES)):
                data = await (_copy_bytes if self._switched else self._copy_request)(data, to_upstream)
            if self._open and to_upstream.can_write_eof():  # it may have closed only its sending half
                self._client_left = True
                to_upstream.write_eof()
                return
        except h11.RemoteProtocolError:
            if not self._from_client.at_eof():
                await self._refuse(400, "that is no HTTP/1 request. The base URL has to begin with http://")
        except OSError:
            if to_upstream.is_closing():
                return  # it is the upstream that stopped reading, and its answer may still be on the way
        self._client_left = True
        to_upstream.transport.abort()

    async def _copy_request(self, data: bytes, to_upstream: asyncio.StreamWriter) -> bytes:
        """Copies the request that begins with `data`, and returns what came after it."""
        parser, writer = h11.Connection(h11.SERVER, MAX_HEAD_BYTES), h11.Connection(h11.CLIENT)
        parser.receive_data(data)
        while True:
            event = parser.next_event()
            if not isinstance(event, h11.Event):
                parser.receive_data(await self._from_client.read(_READ_BYTES))
            elif isinstance(event, h11.Request):
                request = self._readdressed(event)
                head = writer.send(request)
                to_upstream.write(head.replace(b"HTTP/1.1\r\n", b"HTTP/%b\r\n" % event.http_version, 1))
                self._open.append(capture := Capture(self._upstream.origin, request))
            else:
                to_upstream.write(writer.send(event) or b"")
                if not isinstance(event, h11.Data):
                    return parser.trailing_data[0]
                capture.add_request(event.data)
                await to_upstream.drain()

    def _readdressed(self, request: h11.Request) -> h11.Request:
        """Only `Host` changes, and the path if the program left the upstream's base path out."""
        headers = [(name, value) for name, value in request.headers.raw_items() if name.lower() != b"host"]
        target = self._upstream.target_for(request.target)
        return h11.Request(
            method=request.method, target=target, headers=[(b"Host", self._upstream.url.netloc), *headers]
        )

    async def _refuse(self, status: int, why: str) -> None:
        self._on_capture(Capture.failed(why))
        body = json.dumps({"error": {"type": "proxy_error", "message": f"conformance watch: {why}"}}).encode()
        head = b"HTTP/1.1 %d Error\r\ncontent-type: application/json\r\ncontent-length: %d\r\nconnection: close\r\n\r\n"
        self._to_client.write(head % (status, len(body)) + body)
        with suppress(OSError):  # closing with the request unread would reset the connection, and lose the answer
            async with asyncio.timeout(1):
                while await self._from_client.read(_READ_BYTES):
                    pass


async def _copy_bytes(data: bytes, to_upstream: asyncio.StreamWriter) -> bytes:
    to_upstream.write(data)
    await to_upstream.drain()
    return b""
