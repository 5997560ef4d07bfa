"""What has to survive between two protocols, and what is a limit of that translation."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import Field

from conformance.core.dotted_paths import value_at, with_value
from conformance.core.json_values import compact
from conformance.protocols.base import ProtocolFeature, WireProtocol
from conformance.providers.files import FileModel, read_model
from conformance.rules.registry import Rule
from conformance.suite.tools import Tool

HEADERS_SCENARIO = "request-headers"


class Translation(FileModel):
    """A protocol's `translation.yaml`. Its mappings are by the names of the shared file's `parameters`."""

    headers: dict[str, str] = Field(default_factory=dict)
    """What a client sends in the scenario `request-headers`."""
    paths: dict[str, str] = Field(default_factory=dict)
    """Where a request's body has each parameter. `not` before a path marks the opposite of a boolean."""
    defaults: dict[str, Any] = Field(default_factory=dict)
    """These values need not be sent, and may be added."""
    equivalents: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """In a translation to this protocol, any value at one of these paths will do too."""


@cache
def translation_of(protocol: WireProtocol) -> Translation:
    return protocol.read_data("translation.yaml", Translation)


class ForwardedParameter(FileModel):
    """A request's parameter, which each protocol may keep in another place."""

    id: str
    example: Any
    translates: bool = False
    """It has to reach a protocol that has only `equivalents` of it."""
    steers: bool = False
    tools: tuple[Tool, ...] = ()
    turn: dict[str, Any] = Field(default_factory=dict)

    def path(self, protocol: WireProtocol) -> str:
        """Empty if the protocol has no place for it."""
        return translation_of(protocol).paths.get(self.id, "").removeprefix("not ")

    def name(self, protocol: WireProtocol) -> str:
        return self.path(protocol).rpartition(".")[2]

    def default(self, protocol: WireProtocol) -> Any:
        return translation_of(protocol).defaults.get(self.id)

    def equivalents(self, protocol: WireProtocol) -> tuple[str, ...]:
        return translation_of(protocol).equivalents.get(self.id, ())

    def as_written(self, protocol: WireProtocol, value: Any) -> Any:
        """The value as that protocol has it, and the reverse."""
        negated = translation_of(protocol).paths[self.id].startswith("not ")
        return not value if negated and isinstance(value, bool) else value

    def read(self, protocol: WireProtocol, body: dict[str, Any]) -> Any:
        """None if the body lacks it."""
        path = self.path(protocol)
        return self.as_written(protocol, value_at(protocol.respelled(body), path)) if path else None

    def has_equivalent_in(self, protocol: WireProtocol, body: dict[str, Any]) -> bool:
        return any(value_at(protocol.respelled(body), path) is not None for path in self.equivalents(protocol))

    def shown(self, protocol: WireProtocol, value: Any) -> str:
        return "nothing" if value is None else f"{self.path(protocol)}: {compact(self.as_written(protocol, value))}"

    def with_example(self, protocol: WireProtocol, body: dict[str, Any]) -> Any:
        return with_value(body, self.path(protocol), self.as_written(protocol, self.example))


class Vocabulary(FileModel):
    features: dict[ProtocolFeature, str]
    words_for_stop: tuple[str, ...]
    parameters: tuple[ForwardedParameter, ...]


@cache
def vocabulary() -> Vocabulary:
    return read_model(Path(__file__).with_name("translation.yaml"), Vocabulary)


def parameters() -> dict[str, ForwardedParameter]:
    return {each.id: each for each in vocabulary().parameters}


@dataclass(frozen=True)
class ProtocolPair:
    client: WireProtocol
    upstream: WireProtocol

    @property
    def translates(self) -> bool:
        return self.client.name != self.upstream.name

    def is_held_to(self, rule: Rule) -> bool:
        return rule.applies_to_gateway and (rule.survives_translation or not self.translates)

    def loses(self, feature: str) -> bool:
        """Whether it is a limit of this pair. What the vocabulary does not name, every protocol has."""
        both = self.client.features & self.upstream.features
        return self.translates and feature in vocabulary().features and feature not in both

    def carries(self, parameter: ForwardedParameter) -> bool:
        """Whether the client can send it, and the upstream has a place for it."""
        has_place = parameter.path(self.upstream) or (parameter.translates and parameter.equivalents(self.upstream))
        return bool(parameter.path(self.client) and has_place)

    def limits_note(self) -> str:
        limits = "; ".join(dict.fromkeys(self._limits()))
        return f"Limits of {self.client.name} to {self.upstream.name}, which are no fault: {limits}."

    def _limits(self) -> Iterator[str]:
        for feature, title in vocabulary().features.items():
            if self.client.supports(feature) != self.upstream.supports(feature):
                yield title
        for parameter in parameters().values():
            if parameter.path(self.client) and not self.carries(parameter):
                yield parameter.name(self.client)
        yield "either protocol's own fields and parts, such as citations"
