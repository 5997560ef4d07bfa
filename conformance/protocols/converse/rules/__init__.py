"""The checks that read Converse's own JSON."""

from pathlib import Path

from conformance.protocols.converse.rules import request_echo, request_shape, wire  # noqa: F401  (registers them)
from conformance.protocols.converse.rules.book import CONVERSE_RULES
from conformance.protocols.request_specification import hold_to_specification

hold_to_specification(
    CONVERSE_RULES,
    Path(__file__).parents[1],
    unless=("request.blank-content", "request.thinking-blocks", "request.document-name", "request.tool-id-format"),
)

__all__ = ["CONVERSE_RULES"]
