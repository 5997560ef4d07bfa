"""The protocols, by name. This is the only module that imports them."""

from typing import Any

from conformance.core.framing import Frame, Framing
from conformance.core.http import Exchange, Request
from conformance.protocols.base import WireProtocol
from conformance.protocols.chat.protocol import ChatProtocol
from conformance.protocols.converse.protocol import ConverseProtocol
from conformance.protocols.gemini.protocol import GeminiProtocol
from conformance.protocols.messages.protocol import MessagesProtocol
from conformance.protocols.responses.protocol import ResponsesProtocol
from conformance.providers import InputError
from conformance.providers.files import unknown

PROTOCOLS: dict[str, WireProtocol] = {
    protocol.name: protocol
    for protocol in (ChatProtocol(), MessagesProtocol(), ResponsesProtocol(), GeminiProtocol(), ConverseProtocol())
}
DEFAULT_PROTOCOL = PROTOCOLS["chat"]


def find_protocol(name: str) -> WireProtocol:
    if name not in PROTOCOLS:
        raise InputError(unknown("protocol", name, PROTOCOLS))
    return PROTOCOLS[name]


def protocol_of_request(request: Request) -> WireProtocol | None:
    return next((protocol for protocol in PROTOCOLS.values() if protocol.matches(request)), None)


def protocol_of_payload(value: Any) -> WireProtocol | None:
    """The protocol of one chunk or body that was saved without its request."""
    return next((protocol for protocol in PROTOCOLS.values() if protocol.payload_kind(value)), None)


def protocol_of_exchange(exchange: Exchange) -> WireProtocol:
    """By the request's URL, or else by what the response holds."""
    if exchange.request and (protocol := protocol_of_request(exchange.request)):
        return protocol
    return next((each for each in PROTOCOLS.values() if each.telltale.search(exchange.response.body)), DEFAULT_PROTOCOL)


def framing_of(body: bytes) -> Framing | None:
    """None if the body is no stream."""
    return next((each.framing for each in PROTOCOLS.values() if each.framing.is_stream(body)), None)


def content_type_of(body: bytes) -> str:
    return framing.content_type if (framing := framing_of(body)) else "application/json"


def frames_of(body: bytes) -> list[Frame]:
    return framing.split(body) if (framing := framing_of(body)) else []
