"""Refuses every connection but the tap's while a case runs, so that a misconfigured adapter reaches no vendor."""

import _socket
import os
import socket
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from conformance.tap.server import HOST


class StrayConnection(BaseException):
    """Not an `Exception`, because HTTP clients would catch that, sleep and try again."""


@contextmanager
def only(ports: Collection[int]) -> Iterator[list[str]]:
    """Allows those loopback ports alone, and yields the list of other addresses that were tried."""
    strays: list[str] = []
    look_up = socket.getaddrinfo

    def check(host: Any, port: Any) -> None:
        name = host.decode() if isinstance(host, bytes) else host
        if name != HOST or port not in ports:
            strays.append(f"{name}:{port}")
            raise StrayConnection(strays[-1])

    def guarded(method: Any) -> Any:
        def connect(self: socket.socket, address: Any) -> Any:
            if self.family in (socket.AF_INET, socket.AF_INET6):
                check(*address[:2])
            return method(self, address)

        return connect

    def getaddrinfo(host: Any, port: Any, *args: Any, **kwargs: Any) -> Any:
        check(host, port)
        return look_up(host, port, *args, **kwargs)

    # The C methods, not the current ones: pytest-recording's `--block-network` would refuse the tap too.
    with (
        _replaced(socket.socket, "connect", guarded(_socket.socket.connect)),
        _replaced(socket.socket, "connect_ex", guarded(_socket.socket.connect_ex)),
        _replaced(socket, "getaddrinfo", getaddrinfo),
        _without_proxy(),
    ):
        yield strays


@contextmanager
def _replaced(owner: Any, name: str, value: Any) -> Iterator[None]:
    before = getattr(owner, name)
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, before)


@contextmanager
def _without_proxy() -> Iterator[None]:
    before = os.environ.get("no_proxy")
    os.environ["no_proxy"] = "*"
    try:
        yield
    finally:
        if before is None:
            del os.environ["no_proxy"]
        else:
            os.environ["no_proxy"] = before
