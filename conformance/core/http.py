"""One HTTP exchange, as bytes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, Literal

from conformance.core.json_values import parse_json

Ending = Literal["complete", "cut", "stall", "hold"]
"""How a response ends: as HTTP says it should, with a broken connection, in silence, or whole on an open socket."""


@dataclass(frozen=True)
class Request:
    body: bytes
    url: str = ""
    method: str = "POST"
    headers: Mapping[str, str] = field(default_factory=dict)
    """Names are in lower case."""

    @cached_property
    def json(self) -> dict[str, Any]:
        """The body, or an empty mapping if it is no JSON object."""
        value = parse_json(self.body)
        return value if isinstance(value, dict) else {}

    @property
    def path(self) -> str:
        """The URL without its query or a trailing slash."""
        return self.url.partition("?")[0].rstrip("/")

    def under(self, base_url: str) -> "Request":
        """This request, whose URL is relative, at that base URL. Either may have a query."""
        (base, _, query), (path, _, own) = base_url.partition("?"), self.url.partition("?")
        query = "&".join(filter(None, (query, own)))
        return replace(self, url=base.rstrip("/") + path + (f"?{query}" if query else ""))

    def with_headers(self, headers: Mapping[str, str]) -> "Request":
        return replace(self, headers={**self.headers, **headers})


@dataclass(frozen=True)
class Response:
    chunks: tuple[bytes, ...]
    """The body with no content encoding, in the pieces that it arrived in."""
    status: int = 200
    headers: Mapping[str, str] = field(default_factory=dict)
    """Names are in lower case. Empty when a recording holds only the body."""
    ending: Ending = "complete"
    times: tuple[float, ...] = ()
    """Seconds from the request to each chunk, where that was measured."""
    framed: bool = True
    """False when a recording held only the chunks' JSON, so the SSE framing and `[DONE]` are ours."""

    @cached_property
    def body(self) -> bytes:
        return b"".join(self.chunks)


@dataclass(frozen=True)
class Exchange:
    request: Request | None
    """None when a recording holds only the response."""
    response: Response


def cut(body: bytes, sizes: Iterable[int]) -> tuple[bytes, ...]:
    """A body as chunks of those sizes."""
    return tuple(body[start:end] for start, end in pairwise(accumulate(sizes, initial=0)))
