"""Refuses every connection but the tap's while a case runs, so that a misconfigured adapter reaches no vendor."""

import _socket
import http.client
import os
import socket
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from typing import Any

import httpx

from conformance.tap.failures import failing_url
from conformance.tap.server import HOST

_exempt = ContextVar("exempt", default=False)


class StrayConnection(BaseException):
    """Not an `Exception`, because HTTP clients would catch that, sleep and try again."""


@contextmanager
def only(port: int | None) -> Iterator[list[str]]:
    """Allows that loopback port alone, or none, and yields the list of other addresses that were tried."""
    strays: list[str] = []
    look_up = socket.getaddrinfo

    def check(host: Any, asked: Any) -> None:
        name = host.decode() if isinstance(host, bytes) else host
        if (name, asked) != (HOST, port):
            strays.append(f"{name}:{asked}")
            raise StrayConnection(strays[-1])

    def guarded(name: str) -> Any:
        current = getattr(socket.socket, name)

        def connect(self: socket.socket, address: Any) -> Any:
            if _exempt.get() or self.family not in (socket.AF_INET, socket.AF_INET6):
                return current(self, address)
            check(*address[:2])
            # The C method, because under `pytest --block-network` the current one refuses the tap too.
            return getattr(_socket.socket, name)(self, address)

        return connect

    def getaddrinfo(host: Any, port: Any, *args: Any, **kwargs: Any) -> Any:
        if not _exempt.get():
            check(host, port)
        return look_up(host, port, *args, **kwargs)

    patches = [(socket.socket, name, guarded(name)) for name in ("connect", "connect_ex")]
    with _replaced([*patches, (socket, "getaddrinfo", getaddrinfo)]), _without_proxy(), _without_cassettes():
        yield strays


@contextmanager
def exempt() -> Iterator[None]:
    """Lets this thread out. Under pytest, the live source runs in the same process as the cases."""
    token = _exempt.set(True)
    try:
        yield
    finally:
        _exempt.reset(token)


@contextmanager
def _replaced(attributes: list[tuple[Any, str, Any]]) -> Iterator[None]:
    before = [(owner, name, getattr(owner, name)) for owner, name, _ in attributes]
    try:
        for each in attributes:
            setattr(*each)
        yield
    finally:
        for each in before:
            setattr(*each)


def _without_cassettes() -> AbstractContextManager[object]:
    """Under `pytest.mark.vcr`, vcrpy would answer in the tap's place."""
    playing = hasattr(http.client.HTTPConnection, "cassette")
    return sys.modules["vcr.patch"].force_reset() if playing else nullcontext()


def interception(url: str) -> str | None:
    """What keeps a plain HTTP request from the tap, such as a mocking library that is switched on."""
    try:
        httpx.get(failing_url(url, 418, ""), trust_env=False)
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    return None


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
