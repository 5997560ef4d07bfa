"""Where watched traffic goes."""

from dataclasses import dataclass
from typing import Self

import httpx

from conformance.core.credentials import public_url
from conformance.protocols.base_url import BaseUrl
from conformance.providers import InputError


@dataclass(frozen=True)
class UpstreamUrl:
    url: httpx.URL

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (base := BaseUrl.parse(text)):
            raise InputError(f"--upstream {public_url(text)!r} is not a base URL such as http://localhost:8000/v1")
        if base.url.userinfo or base.url.query:
            raise InputError("--upstream takes no password and no query. Your program's own are passed on")
        return cls(base.url)

    @property
    def origin(self) -> str:
        return f"{self.url.scheme}://{self.url.netloc.decode()}"

    @property
    def port(self) -> int:
        return self.url.port or (443 if self.url.scheme == "https" else 80)

    @property
    def base_path(self) -> bytes:
        return self.url.raw_path.rstrip(b"/")

    def is_on_loopback(self, port: int) -> bool:
        return self.port == port and self.url.host in ("localhost", "127.0.0.1")

    def target_for(self, asked: bytes) -> bytes:
        """A path that is under the base path stays as it is. Any other is put under it, with no second `/v1`."""
        base = self.base_path
        if not asked.startswith(b"/") or _is_under(asked, base):
            return asked
        return base + (asked.removeprefix(b"/v1") if _is_under(asked, b"/v1") and _has_version(base) else asked)


def _is_under(target: bytes, base: bytes) -> bool:
    return (target.partition(b"?")[0] + b"/").startswith(base + b"/")


def _has_version(base: bytes) -> bool:
    """As `/api/v1`, `/api/paas/v4` and `/v1beta/openai` have."""
    return any(part[:1] == b"v" and part[1:2].isdigit() for part in base.split(b"/"))
