"""The checks that read Messages' own JSON."""

from pathlib import Path

from conformance.protocols.messages.rules import (  # noqa: F401  (importing registers them)
    message,
    request_echo,
    request_shape,
    wire_events,
    wire_reply,
)
from conformance.protocols.messages.rules.book import MESSAGES_RULES
from conformance.protocols.request_specification import hold_to_specification

hold_to_specification(
    MESSAGES_RULES,
    Path(__file__).parents[1],
    unless=("request.block-fields", "request.thinking-blocks", "request.server-blocks", "request.citations"),
)

__all__ = ["MESSAGES_RULES"]
