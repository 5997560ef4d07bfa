"""What the endpoint checks need to know of each protocol's requests. The facts are in its folder's `live.yaml`."""

from functools import cache
from typing import Any

from pydantic import Field

from conformance.protocols.base import WireProtocol
from conformance.providers.files import FileModel
from conformance.providers.schema import Thinking

Fields = dict[str, Any]
"""Set in a plain request, as `WireProtocol.flatten` gives it. `null` takes a field out."""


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
    group: str | None = None
    """Those of one group are first sent in one request, since its reply can show each of them."""
    refines: str | None = None
    """Another parameter, without which this one cannot work."""


class InputKind(FileModel):
    """A place for input. In `send`, `$QUESTION` stands for the question, and `$NOTE`, `$IMAGE`, `$AUDIO` and `$PDF`
    for what has to arrive."""

    title: str
    send: Fields
    required_unless: str | None = None
    """Refusing it is a fault, unless the provider's file lists this under `refuses`."""
    up_to_template: bool = False
    """A chat template may leave it out, so a prompt that does not grow shows no fault."""


class InputsTogether(FileModel):
    """One request with a `$NOTE` in the places of several inputs."""

    covers: tuple[str, ...]
    send: Fields


class Malformed(FileModel):
    title: str
    send: Fields


class ProtocolChecks(FileModel):
    """A check that needs a key which is left out is not run."""

    lists_models: bool = False
    """`GET /models` is served, in OpenAI's envelope."""
    reply_id: str = "id"
    """The dotted path of an unstreamed reply's id. Empty if it has none."""
    sampling: tuple[str, ...] = ()
    stop: Fields | None = None
    """Stops at the letter `e`."""
    stop_list: Fields | None = None
    """The same, as the second of two stop sequences."""
    may_send_stop: bool = False
    """The text may end in the stop sequence itself."""
    one_call: Fields | None = None
    """Forbids parallel tool calls."""
    thinking_switches: tuple[Thinking, ...] = ()
    """Those that providers are known to use, to try on an unknown endpoint."""
    thinking_budget: str | None = None
    """The dotted path of a budget for thinking, which the token cap has to exceed."""
    no_reasoning: Fields | None = None
    previous_response: str | None = None
    """The field that continues a conversation which the server keeps."""
    parameters: dict[str, Parameter] = Field(default_factory=dict)
    hints: Fields = Field(default_factory=dict)
    """Parameters that no reply has to show, with a valid value each. They have to be accepted or clearly refused."""
    hints_need: dict[str, Fields] = Field(default_factory=dict)
    """By hint, what has to be sent with it."""
    inputs: dict[str, InputKind] = Field(default_factory=dict)
    inputs_together: InputsTogether | None = None
    malformed: dict[str, Malformed] = Field(default_factory=dict)
    never_sent: dict[str, str] = Field(default_factory=dict)
    """The rest of the specification's parameters, each with the reason."""


@cache
def protocol_checks(protocol: WireProtocol) -> ProtocolChecks:
    return protocol.read_data("live.yaml", ProtocolChecks)
