"""The checks that read the Responses format's own JSON."""

from pathlib import Path

from conformance.protocols.request_specification import hold_to_specification
from conformance.protocols.responses.rules import (  # noqa: F401  (importing a module registers its checks)
    ending,
    events,
    message,
    request_items,
    request_shape,
)
from conformance.protocols.responses.rules.book import RESPONSES_RULES

hold_to_specification(
    RESPONSES_RULES,
    Path(__file__).parents[1],
    unless=("request.item-shape", "request.server-blocks", "request.citations"),
)

__all__ = ["RESPONSES_RULES"]
