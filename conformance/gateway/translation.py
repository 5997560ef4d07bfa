"""What has to survive between two protocols, and what is a limit of that translation."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import Field

from conformance.core.json_values import compact
from conformance.protocols.base import WireProtocol
from conformance.providers.files import FileModel, read_model
from conformance.providers.schema import ProtocolName
from conformance.rules.registry import Rule
from conformance.suite.tools import Tool

HEADERS_SCENARIO = "request-headers"


class Feature(FileModel):
    title: str
    protocols: tuple[ProtocolName, ...]


class Parameter(FileModel):
    """A request's parameter, which each protocol may keep in another place."""

    example: Any
    paths: dict[str, str]
    defaults: dict[str, Any] = Field(default_factory=dict)
    equivalents: tuple[str, ...] = ()
    translates: bool = False
    """A protocol that has no path for it has one of the `equivalents`."""
    steers: bool = False
    tools: tuple[Tool, ...] = ()
    turn: dict[str, Any] = Field(default_factory=dict)

    def place(self, protocol: WireProtocol) -> str:
        return self.paths[protocol.name].removeprefix("not ")

    def name(self, protocol: WireProtocol) -> str:
        return self.place(protocol).rpartition(".")[2]

    def as_written(self, protocol: WireProtocol, value: Any) -> Any:
        """The value as that protocol has it, and the reverse."""
        return not value if self.paths[protocol.name].startswith("not ") and isinstance(value, bool) else value

    def read(self, protocol: WireProtocol, body: dict[str, Any]) -> Any:
        """None if the body lacks it."""
        if protocol.name not in self.paths:
            return None
        return self.as_written(protocol, value_at(body, self.place(protocol)))

    def has_equivalent_in(self, body: dict[str, Any]) -> bool:
        return any(value_at(body, path) is not None for path in self.equivalents)

    def shown(self, protocol: WireProtocol, value: Any) -> str:
        return "nothing" if value is None else f"{self.place(protocol)}: {compact(self.as_written(protocol, value))}"

    def write_example(self, protocol: WireProtocol, body: dict[str, Any]) -> None:
        *parents, last = self.place(protocol).split(".")
        holder: Any = body
        for key in parents:
            holder = holder[int(key)] if key.isdecimal() else holder.setdefault(key, {})
        holder[last] = self.as_written(protocol, self.example)


class Vocabulary(FileModel):
    features: dict[str, Feature]
    headers: dict[str, dict[str, str]]
    least_token_cap: dict[str, int]
    words_for_stop: tuple[str, ...]
    parameters: dict[str, Parameter]


@cache
def vocabulary() -> Vocabulary:
    return read_model(Path(__file__).with_name("translation.yaml"), Vocabulary)


def parameters() -> dict[str, Parameter]:
    return vocabulary().parameters


def value_at(body: Any, path: str) -> Any:
    """The value at a dotted path, or None."""
    for key in path.split("."):
        if isinstance(body, list) and key.isdecimal() and int(key) < len(body):
            body = body[int(key)]
        else:
            body = body.get(key) if isinstance(body, dict) else None
    return body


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
        known = vocabulary().features.get(feature)
        return (
            self.translates and known is not None and not {self.client.name, self.upstream.name} <= {*known.protocols}
        )

    def upstream_has(self, feature: str) -> bool:
        return self.upstream.name in vocabulary().features[feature].protocols

    def carries(self, parameter: Parameter) -> bool:
        """Whether the client can send it, and the upstream has a place for it."""
        return self.client.name in parameter.paths and (self.upstream.name in parameter.paths or parameter.translates)

    def limits_note(self) -> str:
        limits = "; ".join(dict.fromkeys(self._limits()))
        return f"Limits of {self.client.name} to {self.upstream.name}, which are no fault: {limits}."

    def _limits(self) -> Iterator[str]:
        for name, feature in vocabulary().features.items():
            if self.loses(name) and {self.client.name, self.upstream.name} & {*feature.protocols}:
                yield feature.title
        for parameter in parameters().values():
            if self.client.name in parameter.paths and not self.carries(parameter):
                yield parameter.name(self.client)
        yield "either protocol's own fields and parts, such as citations"
