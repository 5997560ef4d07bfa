"""A case before it has a verdict."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar

from conformance.core.decoded import DecodedResponse
from conformance.core.http import Response
from conformance.drivers.base import CallPath
from conformance.drivers.registry import driver_for
from conformance.planning.support import is_robustness
from conformance.protocols.base import WireProtocol
from conformance.protocols.registry import DEFAULT_PROTOCOL
from conformance.providers import Provider
from conformance.recordings import RecordedTurn
from conformance.results.schema import Case, Finding, Target, Verdict, with_protocol
from conformance.rules.contexts import AnyResponseContext, ResponseContext
from conformance.sources.base import Source
from conformance.suite import Scenario

SIMULATED_MODEL = "simulated"
DEADLINE = 20.0
"""Seconds that an offline conversation may take. It needs milliseconds, and imports on a busy machine a few seconds."""


@dataclass(frozen=True)
class CaseSetup:
    """One scenario against one provider and model: all that its cases share."""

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
    deadline: float = DEADLINE
    patience: float = 0
    """Seconds on top of the deadline that a live endpoint may take."""
    setup_error: str | None = None
    """Why none of its cases can run. They all end in `error`."""
    protocol: WireProtocol = DEFAULT_PROTOCOL

    @property
    def target(self) -> Target:
        return Target(
            provider=self.provider.name,
            protocol=self.protocol.name,
            model=self.model,
            source=self.source.name,
            private=self.private,
        )

    @property
    def robustness(self) -> bool:
        return self.source.name == "simulated" and is_robustness(self.scenario, self.provider)

    def decode(self, response: Response) -> DecodedResponse:
        return self.protocol.decode(response, self.provider)

    def response_context(self, recorded_turn: RecordedTurn) -> AnyResponseContext:
        """What the `wire.*` and `model.*` rules read of a recorded turn."""
        request, response = recorded_turn.exchange.request, recorded_turn.exchange.response
        prompt = self.protocol.parse_request(request, self.provider) if request else None
        turn = self.scenario.turns[recorded_turn.turn - 1] if self.source.own_requests else None
        return ResponseContext(self.decode(response), self.provider, prompt, turn)


@dataclass(frozen=True)
class Job:
    has_driver: ClassVar[bool] = True
    """Whether `adapter` names something that a driver runs. In a gateway's job it does not."""

    setup: CaseSetup
    adapter: str | None = None
    """None for the provider case."""
    via: str | None = None
    on_trial: bool = True
    outcome: Case | None = None
    """Its case, if that is known already: a live check has run, or the request cap left no room for it."""

    @property
    def id(self) -> str:
        provider = with_protocol(self.setup.provider.name, self.setup.protocol.name)
        parts = (provider, self.setup.model, self.setup.scenario.id, self.adapter, self.via)
        return "/".join(filter(None, parts))

    @property
    def call_path(self) -> CallPath:
        """Only an adapter's case has one."""
        return driver_for(str(self.adapter)).call_paths[str(self.via)]

    def case(self, verdict: Verdict, **outcome: Any) -> Case:
        setup = self.setup
        return Case(
            id=self.id,
            provider=setup.provider.name,
            protocol=setup.protocol.name,
            model=setup.model,
            scenario=setup.scenario.id,
            adapter=self.adapter,
            via=self.via,
            source=setup.source.name,
            verdict=verdict,
            on_trial=self.on_trial,
            robustness=setup.robustness,
            **outcome,
        )


def verdict_of(findings: Iterable[Finding], untested: Verdict | None = None) -> Verdict:
    """A broken MUST stands whatever came after it. Short of that, what was not tested says so."""
    findings = list(findings)
    if any(finding.fails for finding in findings):
        return "fail"
    if untested:
        return untested
    if any(finding.blame == "model" for finding in findings):
        return "inconclusive"
    return "warn" if findings else "pass"


def first_of_each(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """The same fault in a later turn is the same cause."""
    first: dict[tuple[str, str], Finding] = {}
    for finding in findings:
        first.setdefault((finding.rule, finding.summary), finding)
    return tuple(first.values())
