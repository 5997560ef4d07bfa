"""Ends a case that its adapter cannot run in the case's protocol."""

from collections.abc import Sequence

from conformance.core.untested import Untested
from conformance.protocols.registry import PROTOCOLS
from conformance.suite import Scenario


def require_protocol(spoken: Sequence[str], protocol: str) -> None:
    """Chat is what runs when no protocol is named. Skipping it would leave a green run that tested nothing."""
    if protocol not in spoken:
        reason = f"the adapter does not speak {protocol}; test it with --protocol {spoken[0]}"
        raise Untested("error" if protocol == "chat" else "skip", reason)


def require_json_mode(scenario: Scenario, protocol: str) -> None:
    if scenario.uses_json_mode and not PROTOCOLS[protocol].supports("json-mode"):
        raise Untested("skip", f"{PROTOCOLS[protocol].title} has no JSON mode")
