"""Endpoint checks: requests of our own design that show whether an endpoint does what it was asked.

A conversation is judged by rules that read one reply. A check may also compare replies, and ask again to be sure.
None relies on a clever model: where the evidence is missing, the check is `inconclusive`.
"""

from conformance.modes.live.checks import (
    ids,
    inputs,
    invalid,
    limits,
    parameters,
    routes,
    sampling,
    schemas,
    streaming,
    tool_inputs,
)
from conformance.modes.live.checks.check import Check
from conformance.protocols.registry import PROTOCOLS

__all__ = ["Check", "checks_for"]


def checks_for(protocol: str) -> list[Check]:
    modules = (routes, limits, streaming, inputs, tool_inputs, ids, parameters, sampling, schemas, invalid)
    return [check for module in modules for check in module.checks(PROTOCOLS[protocol])]
