"""Reads the URL that a user gives for an endpoint, a gateway or an upstream."""

import re
from dataclasses import dataclass
from typing import Self

import httpx

from conformance.core.http import Request
from conformance.protocols.base import WireProtocol
from conformance.protocols.registry import protocol_of_request

_VERSIONED = re.compile(r"/v\d\w*$")


@dataclass(frozen=True)
class BaseUrl:
    url: httpx.URL
    protocol: WireProtocol | None
    """People paste the whole URL of a request as often as its base. This is the protocol whose path was taken off."""

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """None if it is no HTTP URL."""
        try:
            url = httpx.URL(text.strip())
        except httpx.InvalidURL:
            return None
        if url.scheme not in ("http", "https") or not url.host or not 0 < (url.port or 1) < 2**16:
            return None
        path = _path_of(url)
        if (protocol := protocol_of_request(Request(b"", path))) and (parts := protocol.path.parse(path)):
            path = parts.base
            for name in httpx.URL(protocol.path.filled("", parts.streamed)).params:
                url = url.copy_remove_param(name)
        return cls(url.copy_with(path=path), protocol)

    @property
    def path(self) -> str:
        return _path_of(self.url)

    def as_sdk_reads_it(self, protocol: WireProtocol) -> httpx.URL:
        """With the version that the protocol's SDK would add, unless it has one or was a whole URL."""
        if self.protocol or _VERSIONED.search(self.path) or not protocol.path.sdk_adds_version:
            return self.url
        return self.url.copy_with(path=self.path + protocol.path.version)


def _path_of(url: httpx.URL) -> str:
    """With its escapes, and no trailing slash."""
    return url.raw_path.decode().partition("?")[0].rstrip("/")
