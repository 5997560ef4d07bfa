"""What every wire protocol provides. The rest of the harness knows a protocol only through this."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from conformance.core.decoded import DecodedResponse
from conformance.core.http import Exchange, Request, Response
from conformance.core.prompt import Prompt
from conformance.core.reply import Reply
from conformance.providers import Provider
from conformance.rules.registry import RuleBook
from conformance.suite import Turn
from conformance.suite.schema import Split

PayloadKind = Literal["chunk", "reply", "unclear"]


@dataclass(frozen=True)
class ResponseOptions:
    """All that a simulated reply depends on in a request."""

    streamed: bool
    with_usage: bool = True
    as_call: bool = False
    """Structured output was asked for as a tool call."""
    split: Split | None = None
    thinking: bool | None = None


@dataclass(frozen=True)
class WireProtocol(ABC):
    """An instance has no state, so it can be pickled to workers."""

    name: ClassVar[str]
    title: ClassVar[str]
    path: ClassVar[str]
    """What is added to a base URL that ends in `/v1`."""
    rules: ClassVar[RuleBook[Any]]
    """The shared rules, and those that read this protocol's own JSON."""
    stream_end: ClassVar[re.Pattern[bytes]]
    """Matches the last bytes of a stream that has said that it is over."""
    telltale: ClassVar[re.Pattern[bytes]]
    """Found in this protocol's responses, even in one whose JSON is broken."""
    echo_channels: ClassVar[tuple[str, ...]] = ()
    """The fields in which a live run tries sending reasoning back, where providers differ on that."""

    def matches(self, request: Request) -> bool:
        return request.method == "POST" and request.path.endswith(self.path)

    def auth(self, key: str) -> dict[str, str]:
        """The headers that every request needs. `key` may be empty."""
        return {"authorization": f"Bearer {key}"} if key else {}

    @abstractmethod
    def token_limit_field(self, provider: Provider) -> str: ...

    @abstractmethod
    def build_request(self, prompt: Prompt, provider: Provider) -> dict[str, Any]:
        """The body that a client which knows the provider's dialect sends."""

    @abstractmethod
    def parse_request(self, request: Request, provider: Provider, earlier: Sequence[Exchange] = ()) -> Prompt:
        """Never raises, whatever the body holds.

        `earlier` has the exchanges so far, for a request that refers to a conversation kept by the server.
        """

    @abstractmethod
    def malformed(self, request: Request) -> str | None:
        """Why no server could answer this request, if none could."""

    @abstractmethod
    def adapt(self, reply: Reply, turn: Turn, provider: Provider, options: ResponseOptions) -> Reply:
        """A scenario's reply as this provider says it: with its signatures and its word for the finish reason."""

    @abstractmethod
    def render(self, reply: Reply, turn: Turn, provider: Provider, options: ResponseOptions) -> tuple[bytes, ...]:
        """The body of the response, in the pieces in which it is sent. `reply` comes from `adapt`."""

    @abstractmethod
    def render_error(self, status: int, message: str, provider: Provider) -> bytes: ...

    @abstractmethod
    def decode(self, response: Response, provider: Provider) -> DecodedResponse:
        """Never raises, whatever the bytes are."""

    @abstractmethod
    def payload_kind(self, value: Any) -> PayloadKind | None:
        """What a JSON value saved without its request is. None if it is not this protocol's."""

    @abstractmethod
    def frame_chunks(self, chunks: Sequence[bytes]) -> bytes:
        """The stream that would carry these chunks, each JSON on one line."""

    def observe(self, responses: Sequence[Any]) -> dict[str, dict[str, Any]]:
        """By section of a provider file, the facts of framing that these decoded responses show."""
        return {}
