"""Where a gateway is, where it finds us, and its key: what the user typed, checked."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from conformance.modes.headers import UserHeaders
from conformance.protocols.base import WireProtocol
from conformance.protocols.base_url import BaseUrl
from conformance.protocols.registry import DEFAULT_PROTOCOL
from conformance.providers import InputError
from conformance.tap.server import HOST

_LISTEN = re.compile(r"(?:(?P<host>\[[0-9a-fA-F:.]+\]|[\w.-]*):)?(?P<port>[0-9]{1,5})")


@dataclass(frozen=True)
class Gateway:
    url: str
    listen_host: str
    listen_port: int
    key: str = field(default="", repr=False)
    routes: Mapping[str, str] = field(default_factory=dict)
    """By model, how it is configured, if we did that."""
    is_root: bool = False
    """`url` has no path, so each protocol is at its usual version."""
    headers: UserHeaders = field(default_factory=UserHeaders)

    @classmethod
    def of(cls, url: str, listen: str | int, api_key_env: str | None = None, headers: Sequence[str] = ()) -> Self:
        """Takes the gateway's root, its base URL, or the whole URL of one of its endpoints."""
        base = _base_url(url)
        text, is_root = str(base.url).rstrip("/"), not (base.path or base.protocol)
        return cls(
            text,
            *_listen_address(str(listen).strip()),
            _key(api_key_env),
            is_root=is_root,
            headers=UserHeaders.parse(headers),
        )

    def base_url(self, protocol: WireProtocol = DEFAULT_PROTOCOL) -> str:
        return self.url + protocol.path.version if self.is_root else self.url

    def about(self, model: str) -> dict[str, str]:
        """What results say of it, which is what a reproduction needs."""
        host = f"[{self.listen_host}]" if ":" in self.listen_host else self.listen_host
        route = {"route": self.routes[model]} if model in self.routes else {}
        return {"gateway": self.base_url(), "listen": f"{host}:{self.listen_port}", **route, **self.headers.about}

    @property
    def upstream_url(self) -> str:
        """Where the gateway has to send its requests."""
        host = "THIS_MACHINE" if self.listen_host in ("0.0.0.0", "::") else self.listen_host
        return f"http://{f'[{host}]' if ':' in host else host}:{self.listen_port}/v1"


def _base_url(text: str) -> BaseUrl:
    if not (base := BaseUrl.parse(text)):
        raise InputError("the gateway's URL has to look like http://127.0.0.1:4000")
    if base.url.userinfo or base.url.query or base.url.fragment:
        raise InputError("the gateway's URL cannot have a user, a password or a query. Give its key with --api-key-env")
    return base


def _listen_address(text: str) -> tuple[str, int]:
    found = _LISTEN.fullmatch(text)
    if not found or not 0 < int(found["port"]) < 2**16:
        raise InputError(f"--listen takes a port from 1 to 65535, or an address such as 172.17.0.1:9000, not {text!r}")
    return (found["host"] or HOST).strip("[]"), int(found["port"])


def _key(variable: str | None) -> str:
    if variable is None:
        return ""
    # The name is not repeated, since it is the key itself when someone types `--api-key-env $KEY`.
    if not (key := os.environ.get(variable, "").strip()):
        raise InputError("the variable that --api-key-env names is not set. Give the variable's name, without `$`")
    if not (key.isascii() and key.isprintable()):
        raise InputError("the key in the variable that --api-key-env names has characters that no header can hold")
    return key
