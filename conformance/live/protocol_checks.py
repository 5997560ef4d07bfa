"""What the endpoint checks need to know of each protocol's requests. The facts are in `protocols/`."""

from functools import cache
from pathlib import Path
from typing import Any

from pydantic import Field

from conformance.providers.files import FileModel, read_model
from conformance.providers.schema import Thinking

Fields = dict[str, Any]
"""Set in the body of a plain request. `null` takes a field out."""


class Parameter(FileModel):
    """A parameter whose effect one reply shows."""

    title: str
    send: Fields
    user: str | None = None
    """The question, if the plain one will not do."""
    streamed: bool = False
    shows: dict[str, Any] = Field(default_factory=dict)
    """A JSON schema that the body has to match, or one of the chunks."""
    expected: str = ""
    """That schema in words."""
    never_shows: dict[str, Any] | None = None
    """A JSON schema that no chunk may match."""
    unexpected: str = ""
    """What such a chunk holds, in words."""
    rule: str = "wire.parameter-ignored"
    up_to_model: bool = False
    """The model may decide against it, so a reply without it shows nothing."""
    required: bool = False
    """Refusing it is a fault."""


class InputKind(FileModel):
    """A place for input. In `send`, `$QUESTION` stands for the question, and `$NOTE`, `$IMAGE`, `$AUDIO` and `$PDF`
    for what has to arrive."""

    title: str
    send: Fields
    required_unless: str | None = None
    """Refusing it is a fault, unless the provider's file lists this under `refuses`."""


class Malformed(FileModel):
    title: str
    send: Fields


class ProtocolChecks(FileModel):
    sdk_adds: str = ""
    """What the protocol's SDK adds to a base URL that names no version."""
    lowest_cap: int = 1
    """The lowest token cap that the protocol's own vendor accepts."""
    token_limits: tuple[str, ...]
    sampling: tuple[str, ...]
    stop: Fields | None = None
    """Stops at the letter `e`."""
    stop_list: Fields | None = None
    """The same, as the second of two stop sequences."""
    one_call: Fields
    """Forbids parallel tool calls."""
    thinking_switches: tuple[Thinking, ...]
    """Those that providers are known to use, to try on an unknown endpoint."""
    no_reasoning: Fields
    previous_response: str | None = None
    """The field that continues a conversation which the server keeps."""
    parameters: dict[str, Parameter] = Field(default_factory=dict)
    hints: Fields = Field(default_factory=dict)
    """Parameters that no reply has to show, with a valid value each. They have to be accepted or clearly refused."""
    inputs: dict[str, InputKind] = Field(default_factory=dict)
    malformed: dict[str, Malformed] = Field(default_factory=dict)
    never_sent: dict[str, str] = Field(default_factory=dict)
    """The rest of the specification's parameters, each with the reason."""

    @property
    def smallest_cap(self) -> int:
        """A cap that nearly any reply reaches."""
        return max(self.lowest_cap, 5)


@cache
def protocol_checks(protocol: str) -> ProtocolChecks:
    return read_model(Path(__file__).with_name("protocols") / f"{protocol}.yaml", ProtocolChecks)
