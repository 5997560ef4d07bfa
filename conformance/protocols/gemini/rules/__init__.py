"""The checks that read Gemini's own JSON."""

from conformance.protocols.gemini.rules import (  # noqa: F401  (importing registers them)
    message,
    request_echo,
    request_shape,
    request_values,
    wire,
)
from conformance.protocols.gemini.rules.book import GEMINI_RULES

__all__ = ["GEMINI_RULES"]
