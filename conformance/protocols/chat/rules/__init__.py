"""The checks that read Chat Completions' own JSON."""

from pathlib import Path

from conformance.protocols.chat.rules import (  # noqa: F401  (importing registers them)
    calls,
    choices,
    content,
    envelope,
    request,
)
from conformance.protocols.chat.rules.book import CHAT_RULES
from conformance.protocols.request_specification import hold_to_specification

hold_to_specification(
    CHAT_RULES,
    Path(__file__).parents[1],
    unless=("request.content-null", "request.content-list", "request.stream-options"),
)

__all__ = ["CHAT_RULES"]
