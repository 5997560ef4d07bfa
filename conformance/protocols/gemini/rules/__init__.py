"""The checks that read Gemini's own JSON."""

from pathlib import Path

from conformance.protocols.gemini.rules import (  # noqa: F401  (importing registers them)
    message,
    request_echo,
    request_shape,
    request_values,
    wire,
)
from conformance.protocols.gemini.rules.book import GEMINI_RULES
from conformance.protocols.gemini.spelling import respelled
from conformance.protocols.request_specification import hold_to_specification

hold_to_specification(GEMINI_RULES, Path(__file__).parents[1], unless=("request.schema-limits",), respell=respelled)

__all__ = ["GEMINI_RULES"]
