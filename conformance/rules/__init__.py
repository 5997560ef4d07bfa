"""Rules: pure functions from what was seen of a turn to findings.

What each rule is for is written in `about/`, one file a family. The modules hold only the checks.
"""

from conformance.rules import (  # noqa: F401  (importing a module registers its checks)
    message_content,
    message_outcome,
    model,
    request_dialect,
    request_echo,
    request_history,
    request_outcome,
    wire_calls,
    wire_compared,
    wire_content,
    wire_framing,
)
from conformance.rules.registry import COMPARED, DELIVERY, MESSAGE, MODEL, REQUEST, WIRE, catalogue

__all__ = ["COMPARED", "DELIVERY", "MESSAGE", "MODEL", "REQUEST", "WIRE", "catalogue"]
