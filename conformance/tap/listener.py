"""Serves each connection in a thread of its own, and uses the threads again.

`socketserver` starts a thread for each connection, which costs more than judging the request that it carries.
"""

import socket
import socketserver
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress

_MAX_IDLE_THREADS = 4


class Listener(socketserver.TCPServer):
    allow_reuse_address = True
    request_queue_size = 64

    def __init__(self, host: str, port: int, serve: Callable[[socket.socket], None]) -> None:
        """Listens at once. Raises `OSError` if the address cannot be used."""
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), socketserver.BaseRequestHandler)
        self.port: int = self.socket.getsockname()[1]
        self.socket.setblocking(True)  # whatever default time-out the user's process has set
        # Each connection inherits this. A case takes ten times as long without it.
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self._serve, self._closed = serve, False
        self._idle_threads, self._lock = 0, threading.Lock()
        self._add_thread()

    def close(self) -> None:
        """Takes no more connections. Those that are being served go on."""
        self._closed = True
        with suppress(OSError):  # on Linux, only this ends the threads' wait
            self.socket.shutdown(socket.SHUT_RDWR)
        self.server_close()

    def _add_thread(self) -> None:
        self._idle_threads += 1
        threading.Thread(target=self._accept_and_serve, name="conformance-tap", daemon=True).start()

    def _accept_and_serve(self) -> None:
        while not self._closed:
            try:
                connection, _ = self.get_request()
            except OSError:
                continue
            with self._lock:
                self._idle_threads -= 1
                if not self._idle_threads:
                    self._add_thread()
            try:
                self._serve(connection)
            except Exception:
                traceback.print_exc()
            finally:
                self.shutdown_request(connection)
            with self._lock:
                if self._idle_threads >= _MAX_IDLE_THREADS:
                    return
                self._idle_threads += 1
