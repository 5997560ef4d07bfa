"""Rules: pure functions from what was seen of a turn to findings.

What each rule is for is written in `about/`, one file a family. The modules hold the checks that every
protocol shares, which read `Prompt`, `Reply` and `DecodedResponse`. Checks on a protocol's own JSON are in its folder.
"""

from conformance.rules import (  # noqa: F401  (importing a module registers its checks)
    message_content,
    message_extras,
    message_outcome,
    model,
    refused_request,
    request_dialect,
    request_echo,
    request_extras,
    request_history,
    request_issuer,
    request_limits,
    request_outcome,
    request_values,
    wire_calls,
    wire_compared,
    wire_content,
    wire_framing,
    wire_integrity,
    wire_request,
    wire_types,
)
from conformance.rules.descriptions import catalogue
from conformance.rules.registry import SHARED_RULES

__all__ = ["SHARED_RULES", "catalogue"]
