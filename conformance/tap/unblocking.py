"""Lets a client reach a tap in a test whose network is blocked, as by pytest-socket. All else stays blocked."""

import _socket
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from conformance.tap.server import HOST

_lock = threading.Lock()
_users: list[set[int]] = []
"""The ports of each block that is open. Blocks may overlap in any order, so the last to end restores the module."""
_replaced: list[tuple[Any, str, Any, Any]] = []


@contextmanager
def reachable() -> Iterator[set[int]]:
    """Yields a set, to which the caller adds the loopback ports that are to be let through."""
    ports: set[int] = set()
    with _lock:
        if not _users:
            _unblock()
        _users.append(ports)
    try:
        yield ports
    finally:
        with _lock:
            _users[:] = [each for each in _users if each is not ports]
            if not _users:
                _restore()


def _unblock() -> None:
    blocking = socket.socket
    real = next(each for each in blocking.__mro__ if each.__module__ == "socket")
    connect_before, look_up_before = vars(real).get("connect"), socket.getaddrinfo
    if blocking is real and connect_before in (None, _socket.socket.connect):
        return

    def connect(self: socket.socket, address: Any) -> None:
        if _is_ours(*address[:2]):
            _socket.socket.connect(self, address)
            return
        try:
            blocking(self.family).close()  # raises the blocker's own error, if it forbids such sockets
        except BaseException:
            self.close()
            raise
        (connect_before or _socket.socket.connect)(self, address)

    def getaddrinfo(host: Any, port: Any, *args: Any, **kwargs: Any) -> Any:
        if _is_ours(host, port):
            return [(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP, "", (HOST, port))]
        return look_up_before(host, port, *args, **kwargs)

    for owner, name, ours in (
        (socket, "socket", real),
        (real, "connect", connect),
        (socket, "getaddrinfo", getaddrinfo),
    ):
        _replaced.append((owner, name, getattr(owner, name), ours))
        setattr(owner, name, ours)


def _restore() -> None:
    still_ours = [(owner, name, before) for owner, name, before, ours in _replaced if getattr(owner, name) is ours]
    for each in still_ours:
        setattr(*each)
    # pytest-socket lifts its block before a fixture ends, and a part of it has just been put back.
    if len(still_ours) < len(_replaced) and "pytest_socket" in sys.modules:
        sys.modules["pytest_socket"].enable_socket()
    _replaced.clear()


def _is_ours(host: Any = None, port: Any = None) -> bool:
    return host in (HOST, HOST.encode()) and any(port in ports for ports in _users)
