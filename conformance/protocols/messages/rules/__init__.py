"""The checks that read Messages' own JSON."""

from conformance.protocols.messages.rules import (  # noqa: F401  (importing registers them)
    message,
    request_echo,
    request_shape,
    wire_events,
    wire_reply,
)
from conformance.protocols.messages.rules.book import MESSAGES_RULES

__all__ = ["MESSAGES_RULES"]
