"""Ends a case whose adapter turns out, once it is built, to speak another protocol."""

from collections.abc import Sequence

from conformance.core.untested import Untested


def require_protocol(spoken: Sequence[str], protocol: str) -> None:
    """Chat is what runs when no protocol is named. Skipping it would leave a green run that tested nothing."""
    if protocol not in spoken:
        reason = f"the adapter does not speak {protocol}; test it with --protocol {spoken[0]}"
        raise Untested("error" if protocol == "chat" else "skip", reason)
