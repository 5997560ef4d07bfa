"""One HTTP exchange, as bytes."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

Ending = Literal["complete", "cut", "stall", "hold"]
"""How a response ends: as HTTP says it should, with a broken connection, in silence, or whole on an open socket."""


def parse_json(text: str | bytes) -> Any:
    """The value, or `NOT_JSON`."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return NOT_JSON


NOT_JSON: Any = type("NotJson", (), {"__repr__": lambda _: "NOT_JSON"})()


@dataclass(frozen=True)
class Request:
    body: bytes
    url: str = "/v1/chat/completions"
    method: str = "POST"
    headers: Mapping[str, str] = field(default_factory=dict)
    """Names are in lower case."""

    @cached_property
    def json(self) -> dict[str, Any]:
        """The body, or an empty mapping if it is no JSON object."""
        value = parse_json(self.body)
        return value if isinstance(value, dict) else {}

    @property
    def streamed(self) -> bool:
        return self.json.get("stream") is True

    @property
    def is_chat(self) -> bool:
        return self.method == "POST" and self.url.partition("?")[0].rstrip("/").endswith("/chat/completions")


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
