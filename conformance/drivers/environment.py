"""Keeps a client under test away from the user's credentials."""

import os
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager

from conformance.protocols.base import WireProtocol
from conformance.protocols.registry import PROTOCOLS


def client_environment(protocol: WireProtocol, api_key: str) -> AbstractContextManager[None]:
    """For a client in this process."""
    return with_variables(protocol.client_environment(api_key))


@contextmanager
def with_variables(variables: Mapping[str, str | None]) -> Iterator[None]:
    """None removes a variable."""
    before = {name: os.environ.get(name) for name in variables}
    _apply(variables)
    try:
        yield
    finally:
        _apply(before)


def program_variables() -> dict[str, str]:
    """For a program, which may speak any protocol, and could still find credentials in the user's home."""
    variables = (each for protocol in PROTOCOLS.values() for each in protocol.client_environment("made-up").items())
    return {name: value for name, value in variables if value is not None}


def _apply(variables: Mapping[str, str | None]) -> None:
    for name, value in variables.items():
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value
