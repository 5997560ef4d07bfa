"""Decides which cases a gateway is tested on."""

import base64
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cache, cached_property
from pathlib import Path

from conformance.core.history import media_in
from conformance.drivers.base import PLAIN_PATHS, CallPath
from conformance.engine.offline import simulated
from conformance.engine.plan import Selection, applies
from conformance.engine.support import unsupported, unsupported_input
from conformance.judging.case_key import CaseKey
from conformance.judging.case_setup import CaseSetup
from conformance.modes.gateway.address import Gateway
from conformance.modes.gateway.translation import ForwardedParameter, ProtocolPair, parameters, vocabulary
from conformance.providers import GENERIC, InputError, Provider, load_provider
from conformance.providers.files import unknown
from conformance.results.schema import ORDINARY_REPLY, Target, target_key
from conformance.suite import Scenario, Turn, find_scenarios, scenario_files

_OWN_SCENARIOS = Path(__file__).with_name("scenarios")
_PARAMETER = "parameter-"
LARGE_REQUEST = "large-request"
_LARGE_IMAGE_BYTES = 1_200_000


@dataclass(frozen=True)
class Route:
    """One way through the gateway."""

    model: str
    """The name that the gateway knows it by."""
    pair: ProtocolPair


@dataclass(frozen=True)
class GatewayJob:
    upstream: CaseSetup
    """What answers the gateway."""
    route: Route
    via: str

    @classmethod
    def of(cls, scenario: Scenario, provider: Provider, route: Route, via: str) -> "GatewayJob":
        return cls(simulated(provider, scenario, route.pair.upstream), route, via)

    @property
    def scenario(self) -> Scenario:
        return self.upstream.scenario

    @cached_property
    def key(self) -> CaseKey:
        key, pair = self.upstream.key, self.route.pair
        is_built_in = own_scenarios().get(self.scenario.id) is self.scenario
        return replace(
            key,
            protocol=pair.client.name,
            upstream_protocol=pair.upstream.name,
            model=self.route.model,
            about=key.about.model_copy(update={"file": None}) if is_built_in else key.about,
            adapter=f"gateway-to-{pair.upstream.name}",
            via=self.via,
        )

    def ordinary(self, streamed: bool) -> "GatewayJob":
        """The job that shows what the gateway does to any reply on this route."""
        via = "stream" if streamed else "invoke"
        return self.of(own_scenarios()[ORDINARY_REPLY], self.upstream.provider.whole, self.route, via)

    @property
    def is_ordinary(self) -> bool:
        return self.scenario is own_scenarios()[ORDINARY_REPLY]

    @property
    def call_path(self) -> CallPath:
        return PLAIN_PATHS[self.via]

    @property
    def parameter(self) -> ForwardedParameter | None:
        return _parameter_of(self.scenario)

    @property
    def client_dialect(self) -> Provider:
        """What the client speaks. Behind a translation, it cannot know the provider."""
        pair = self.route.pair
        return load_provider(GENERIC).in_protocol(pair.client.name) if pair.translates else self.upstream.provider

    @property
    def thinking(self) -> bool | None:
        """A translation may refuse the switch, so it is asked for one only where the scenario is about it."""
        return self.upstream.thinking if self.scenario.needs_thinking or not self.route.pair.translates else None

    def skip_reason(self) -> str | None:
        scenario = self.scenario
        if scenario.needs_thinking and not self.client_dialect.thinking.switch(scenario.thinking):
            return "no thinking switch is known for this provider"
        provider = self.upstream.provider
        return unsupported(scenario, provider) or unsupported_input(scenario, provider, self.upstream.protocol)


@dataclass(frozen=True)
class GatewaySuite:
    """What the user selected, read before the gateway is called so that a mistake costs no time."""

    scenarios: Sequence[Scenario]
    providers: Sequence[Provider]
    call_paths: Sequence[CallPath]
    problems: Sequence[InputError]

    @classmethod
    def of(cls, selection: Selection, via: Sequence[str]) -> "GatewaySuite":
        for name in via:
            if name not in PLAIN_PATHS:
                raise InputError(unknown("call path of a gateway", name, PLAIN_PATHS))
        problems: list[InputError] = []
        scenarios = _select(selection.scenarios, problems)
        paths = [path for name, path in PLAIN_PATHS.items() if not via or name in via]
        return cls(scenarios, selection.named_providers() or [load_provider(GENERIC)], paths, problems)

    def jobs(self, routes: Sequence[Route]) -> list[GatewayJob]:
        jobs = {job.key.id: job for route in routes for job in self._jobs(route)}
        if not jobs and not self.problems:
            raise InputError("there is nothing to run: none of those scenarios applies to that provider and protocol")
        return list(jobs.values())

    def _jobs(self, route: Route) -> Iterator[GatewayJob]:
        pair = route.pair
        # Errors come last, since a gateway may put an upstream that has failed in cooldown.
        for scenario in sorted(self.scenarios, key=lambda each: any(turn.raises for turn in each.turns)):
            for provider in self.providers:
                if pair.upstream.name in provider.protocol_names and _runs(scenario, provider, pair):
                    for via in dict.fromkeys(path.name_in(scenario) for path in self.call_paths):
                        yield GatewayJob.of(scenario, provider, route, via)


def targets_of(jobs: Iterable[GatewayJob], gateway: Gateway) -> list[Target]:
    targets = {target_key(job.key.target): job.key.target for job in jobs}
    return [each.model_copy(update={"about": gateway.about(each.model)}) for each in targets.values()]


def limits_of(routes: Iterable[Route]) -> list[str]:
    """A note on what each translation cannot carry."""
    return list(dict.fromkeys(route.pair.limits_note() for route in routes if route.pair.translates))


def _runs(scenario: Scenario, provider: Provider, pair: ProtocolPair) -> bool:
    turns = scenario.turns
    if any(turn.structured or turn.jina_status or turn.edit or turn.provider or turn.end == "stall" for turn in turns):
        return False  # these test what a client does by itself, such as parsing or timing out
    if turns[-1].resume and pair.loses("paused"):
        return False
    if any(turn.raises == "must" for turn in turns[:-1]) or not _can_be_sent(scenario, pair):
        return False
    if parameter := _parameter_of(scenario):
        return pair.carries(parameter)
    # A scenario's `params` are in the client's protocol, and its `frames` and `body` in the upstream's.
    if any(turn.params for turn in turns):
        is_written = scenario.breaks or any(turn.written for turn in turns)
        return applies(scenario, provider, pair.client) and not (is_written and pair.translates)
    return applies(scenario, provider, pair.upstream)


def _can_be_sent(scenario: Scenario, pair: ProtocolPair) -> bool:
    """Whether both protocols have a place for what the application gives."""
    for media in (each for given in (*scenario.history, *scenario.turns) for each in media_in(given)):
        if not media.is_inline and pair.translates:
            return False  # a translation may have to fetch it, and no test may leave this machine
        feature = media.kind if media.is_inline else f"{media.kind}-link"
        if feature in vocabulary().features and feature not in pair.client.features & pair.upstream.features:
            return False
    return not scenario.cache_marks or scenario.runs_in(pair.client.name)


def _select(selectors: Sequence[str], problems: list[InputError]) -> list[Scenario]:
    """The scenarios that `run` would find, and those that are only for gateways."""
    own: dict[str, Scenario] = {}
    shared = []
    for selector in selectors or ["*"]:
        matches = {id: each for id, each in own_scenarios().items() if _matches(selector, id, "gateway")}
        own |= matches
        if not matches or any(_matches(selector, id, file.parent.name) for id, file in scenario_files().items()):
            shared.append(selector)
    found = own | {each.id: each for each in (find_scenarios(shared, problems) if shared else ())}
    return [found[id] for id in sorted(found)]


def _matches(selector: str, id: str, folder: str) -> bool:
    return fnmatchcase(id, selector) or fnmatchcase(f"{folder}/{id}", selector)


@cache
def own_scenarios() -> dict[str, Scenario]:
    """By id, the scenarios that are only for gateways. `parameter.yaml` stands for one for each parameter."""
    found = {each.id: each for each in find_scenarios([str(_OWN_SCENARIOS)])}
    found[LARGE_REQUEST] = _with_large_image(found[LARGE_REQUEST])
    template = found.pop("parameter")
    for name, parameter in parameters().items():
        turn = Turn.model_validate(template.turns[0].model_dump(exclude_unset=True) | parameter.turn)
        title, tools = template.title.format(name=name), parameter.tools or template.tools
        update = {"title": title, "tools": tools, "turns": (turn,)}
        found[_PARAMETER + name] = template.model_copy(update=update).named(_PARAMETER + name)
    return found


def _with_large_image(scenario: Scenario) -> Scenario:
    [turn] = scenario.turns
    head, _, data = turn.images[0].partition(",")
    padded = base64.b64encode(base64.b64decode(data).ljust(_LARGE_IMAGE_BYTES, b"\0")).decode()
    return scenario.model_copy(update={"turns": (turn.model_copy(update={"images": (f"{head},{padded}",)}),)})


def _parameter_of(scenario: Scenario) -> ForwardedParameter | None:
    is_own = own_scenarios().get(scenario.id) is scenario
    return parameters().get(scenario.id.removeprefix(_PARAMETER)) if is_own else None
