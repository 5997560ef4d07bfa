"""One scenario against one provider and model: all that its cases share."""

from dataclasses import dataclass, replace
from functools import cached_property

from conformance.core.decoded import DecodedResponse
from conformance.core.http import Response
from conformance.core.untested import Untested
from conformance.judging.case_key import CaseKey
from conformance.protocols.base import WireProtocol
from conformance.protocols.registry import DEFAULT_PROTOCOL, PROTOCOLS
from conformance.providers import Provider, load_provider
from conformance.recordings import RecordedTurn
from conformance.results.schema import ScenarioInfo, When
from conformance.rules.contexts import AnyResponseContext, ResponseContext
from conformance.sources.base import Source
from conformance.sources.simulated import SimulatedSource
from conformance.suite import Scenario, Turn, scenario_files

SIMULATED_MODEL = "simulated"
DEADLINE = 20.0
"""Seconds that an offline conversation may take. It needs milliseconds, and imports on a busy machine a few seconds."""


def real_name(model: str, provider: Provider, protocol: WireProtocol) -> str:
    """`simulated` becomes a real model's name in the protocols whose clients choose their behaviour by it."""
    if model == SIMULATED_MODEL and protocol.simulated_model:
        return provider.model or protocol.simulated_model
    return model


@dataclass(frozen=True)
class CaseSetup:
    provider: Provider
    """With the sections for `protocol`: see `Provider.in_protocol`."""
    model: str
    scenario: Scenario
    source: Source
    recorded_turns: tuple[RecordedTurn, ...] = ()
    """The real exchanges that the provider case judges."""
    thinking: bool | None = None
    """The setting that adapters are given."""
    private: bool = False
    """Results may not hold the model's text."""
    robustness: bool = False
    """It simulates a fault that this provider is not known to have."""
    when: When = "ordinary"
    deadline: float = DEADLINE
    extra_timeout: float = 0
    """Seconds on top of the deadline that a live endpoint may take."""
    untested: Untested | None = None
    """Why its replies, or the later ones, could not be had."""
    protocol: WireProtocol = DEFAULT_PROTOCOL

    @cached_property
    def key(self) -> CaseKey:
        """That of the provider's case."""
        scenario = self.scenario
        file = str(scenario.path) if scenario.path and scenario.path != scenario_files().get(scenario.id) else None
        return CaseKey(
            self.provider,
            self.protocol.name,
            self.model,
            self.source.name,
            scenario.id,
            ScenarioInfo(title=scenario.title, source=scenario.source, file=file),
            private=self.private,
            robustness=self.robustness,
            when=self.when,
        )

    @property
    def requested_model(self) -> str:
        """The name that a client is given. A case's id has `model`."""
        return real_name(self.model, self.provider, self.protocol)

    def for_turn(self, turn: Turn) -> "CaseSetup":
        """With the turn's own provider, if it has one."""
        if turn.provider is None:
            return self
        protocol = PROTOCOLS[turn.protocol or self.protocol.name]
        provider = load_provider(turn.provider).in_protocol(protocol.name)
        provider = provider.for_model(real_name(self.model, provider, protocol))
        source = SimulatedSource(provider, self.scenario, protocol)
        return replace(self, provider=provider, protocol=protocol, source=source)

    def decode(self, response: Response) -> DecodedResponse:
        return self.protocol.decode(response, self.provider)

    def response_context(self, recorded_turn: RecordedTurn) -> AnyResponseContext:
        """What the `wire.*` and `model.*` rules read of a recorded turn."""
        request, response = recorded_turn.exchange.request, recorded_turn.exchange.response
        prompt = self.protocol.parse_request(request, self.provider) if request else None
        return ResponseContext(
            self.decode(response), self.provider, prompt, self.scenario.turns[recorded_turn.turn - 1]
        )
