"""An exchange in somebody else's traffic, read with what came before it."""

from dataclasses import dataclass
from typing import Self

from conformance.core.decoded import DecodedResponse
from conformance.core.error_causes import ErrorReading, read_error
from conformance.core.http import Exchange, Request
from conformance.core.prompt import HistoryMessage, Prompt
from conformance.judging.earlier_replies import EarlierReplies
from conformance.protocols.base import WireProtocol
from conformance.protocols.registry import protocol_of_exchange
from conformance.providers import GENERIC, Provider, load_provider, provider_for_url
from conformance.sources.expected import expected_from_wire


@dataclass(frozen=True)
class SeenExchange:
    exchange: Exchange
    protocol: WireProtocol
    provider: Provider
    decoded: DecodedResponse
    prompt: Prompt
    history: tuple[HistoryMessage, ...] | None
    """What the client should have sent, as far as the earlier replies show. None if its request is unknown."""
    error: ErrorReading | None = None
    """Of a response whose status is an error's."""
    earlier: Prompt | None = None
    """The request that got the last reply in `history`."""
    repeated_after: ErrorReading | None = None
    """The error that the very same request had got before."""

    @classmethod
    def read(cls, exchange: Exchange, provider: Provider | None, earlier: EarlierReplies) -> Self:
        """`earlier` learns the reply. Without a provider, the URL tells it."""
        protocol, request = protocol_of_exchange(exchange), exchange.request
        provider = provider or (request and provider_for_url(request.url)) or load_provider(GENERIC)
        provider = protocol.provider_for(provider.in_protocol(protocol.name), request or Request(b""))
        decoded = protocol.decode(exchange.response, provider)
        error = read_error(exchange.response) if exchange.response.status >= 400 else None
        if not (request and request.json):
            return cls(exchange, protocol, provider, decoded, Prompt(streamed=decoded.streamed), None, error)
        prompt = protocol.parse_request(request, provider, earlier.named_by(request))
        history, continued = earlier.history(prompt, provider), earlier.continued_by(prompt, provider)
        repeated_after = error and earlier.note_error(request, error)
        if decoded.answered and decoded.reply.error is None:
            earlier.remember(exchange, prompt, expected_from_wire(decoded, prompt.streamed).reply, provider)
        return cls(exchange, protocol, provider, decoded, prompt, history, error, continued, repeated_after)

    @property
    def model(self) -> str:
        return self.prompt.model or self.decoded.model or "unknown"
