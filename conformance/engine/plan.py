"""Decides which cases there are."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from conformance.drivers.registry import CALL_PATHS, DEFAULT_DRIVER, NONE, REFERENCE, driver_for
from conformance.engine.job import Job
from conformance.engine.settings import Settings
from conformance.engine.support import unsupported, unsupported_input
from conformance.judging.case_builder import JudgedCase
from conformance.judging.case_key import CaseKey
from conformance.judging.case_setup import CaseSetup
from conformance.protocols.base import WireProtocol
from conformance.protocols.registry import DEFAULT_PROTOCOL, PROTOCOLS, find_protocol
from conformance.providers import GENERIC, InputError, Provider, load_provider, provider_names
from conformance.providers.files import unknown
from conformance.results.schema import Case, Target
from conformance.suite import Scenario, find_scenarios, scenario_files


@dataclass(frozen=True)
class Selection:
    """What the user asked for. Empty means the default."""

    adapters: Sequence[str] = ()
    providers: Sequence[str] = ()
    scenarios: Sequence[str] = ()
    via: Sequence[str] = ()
    config: Path | None = None
    cassettes: Sequence[Path] = ()
    protocols: Sequence[str] = ()
    pairs: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """From the settings: each adapter's own providers."""
    quick_tour: bool = False
    """Leave out the cases that show least, as a bare `conformance run` does."""
    robustness: bool = True
    """Whether to keep the cases in which a named provider does what it is not known to do."""
    model: str | None = None
    """The name that adapters are given for the simulated model. Clients and providers both act on it."""

    @classmethod
    def of(cls, settings: Settings) -> Self:
        return cls(
            settings.adapter,
            settings.provider,
            settings.scenario,
            settings.via,
            settings.config,
            settings.cassettes,
            settings.protocol,
            settings.pairs,
            robustness=settings.robustness,
        )

    def by_pair(self) -> list["Selection"]:
        """One selection for each pair that the named adapters or providers leave, or else this one."""
        if not self.pairs or (self.providers and self._typed_adapters()):
            return [self]
        pairs = {each: self.pairs.get(each, ()) for each in self._typed_adapters()} or self.pairs
        if self.providers and "all" not in self.providers:
            pairs = {adapter: [each for each in own if each in self.providers] for adapter, own in pairs.items()}
            pairs = {adapter: own for adapter, own in pairs.items() if own}
        if not pairs or "all" in self.providers:
            return [self]
        return [
            replace(self, adapters=[adapter], providers=own, config=None, pairs={}) for adapter, own in pairs.items()
        ]

    def named_adapters(self) -> list[str]:
        return self._typed_adapters() or list(self.pairs)

    def _typed_adapters(self) -> list[str]:
        """Those that were named, and one for each entry of the models config."""
        entries = DEFAULT_DRIVER.adapters_in(self.config) if self.config else []
        return list(dict.fromkeys([*self.adapters, *entries]))

    def under_test(self) -> list[str]:
        return [each for each in self.named_adapters() or [REFERENCE] if each != NONE]

    def call_paths(self) -> list[str]:
        for name in self.via:
            if name not in CALL_PATHS:
                raise InputError(unknown("call path", name, CALL_PATHS))
        return [name for name in CALL_PATHS if not self.via or name in self.via]

    def find_scenarios(self, problems: list[InputError] | None = None) -> list[Scenario]:
        """A built-in scenario about Chat's bytes brings its twin for each named protocol: `messages-ID`, say."""
        found = {each.id: each for each in find_scenarios(self.scenarios, problems)}
        twins = {f"{name}-{id}" for name in self.protocols for id, each in found.items() if not each.runs_in(name)}
        missing = sorted(twins.intersection(scenario_files()).difference(found))
        return [*found.values(), *(find_scenarios(missing) if missing else ())]

    def named_protocols(self) -> list[WireProtocol]:
        return [find_protocol(name) for name in dict.fromkeys(self.protocols)]

    def protocols_for(self, provider: Provider, adapter: str | None = None) -> list[WireProtocol]:
        """The named protocols that the provider serves. If none is named, its first that the adapter speaks."""
        served = [PROTOCOLS[name] for name in provider.protocol_names if name in PROTOCOLS]
        if self.protocols:
            return [protocol for protocol in self.named_protocols() if protocol in served]
        return [each for each in served if adapter is None or each.name in driver_for(adapter).protocols(adapter)][:1]

    def named_providers(self) -> list[Provider]:
        """Those named, with `all` as every built-in provider that is no variant."""
        found: dict[str, Provider] = {}
        for name in self.providers:
            for provider in built_in_providers(variants=False) if name == "all" else [load_provider(name)]:
                if found.setdefault(provider.name, provider).reference != provider.reference:
                    raise InputError(f"two providers are called {provider.name!r}; give one another `name`", name)
        return list(found.values())


@dataclass
class Plan:
    jobs: list[Job] = field(default_factory=list)
    targets: list[Target] = field(default_factory=list)
    """Only those with facts of their own, such as a cassette's origin. The rest follow from the jobs."""
    judged: list[JudgedCase] = field(default_factory=list)
    """The cases that needed no running, or were run to make this plan, as an endpoint's checks are."""
    problems: list[InputError] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def keys(self) -> list[CaseKey]:
        return [each.key for each in self.judged] + [job.key for job in self.jobs]

    @property
    def cases(self) -> list[Case]:
        return [each.case for each in self.judged]

    def add(self, setup: CaseSetup, adapters: Iterable[str], paths: Collection[str], under_test: bool = True) -> None:
        """Adds a case for each adapter that speaks the protocol, on each of its call paths that makes a difference."""
        for adapter in adapters:
            driver = driver_for(adapter)
            if setup.protocol.name in driver.protocols(adapter):
                names = (path.name_in(setup.scenario) for path in driver.call_paths.values() if path.name in paths)
                self.jobs += [Job(setup, adapter, via, under_test) for via in dict.fromkeys(names)]


def built_in_providers(variants: bool) -> list[Provider]:
    return [provider for provider in map(load_provider, provider_names()) if bool(provider.extends) == variants]


def own_provider(adapter: str) -> Provider:
    """The provider that an adapter is tested against when none is named: a config entry's own, else `generic`."""
    return driver_for(adapter).own_provider(adapter) or load_provider(GENERIC)


def applies(scenario: Scenario, provider: Provider, protocol: WireProtocol = DEFAULT_PROTOCOL) -> bool:
    named = scenario.providers is None or not set(scenario.providers).isdisjoint(provider.lineage)
    others = [
        (load_provider(turn.provider), turn.protocol or protocol.name) for turn in scenario.turns if turn.provider
    ]
    # A vendor may well take its own signatures at another URL, so a change to itself would show nothing.
    can_change = all(name in other.protocol_names and not _is_one_vendor(other, provider) for other, name in others)
    return named and can_change and protocol.runs(scenario)


def _is_one_vendor(one: Provider, other: Provider) -> bool:
    return not (set(one.lineage) - {GENERIC}).isdisjoint(other.lineage)


def skip_reason(job: Job) -> str | None:
    """Why a case does not apply, as far as that is known before it runs."""
    setup = job.setup
    if job.via and (reason := job.call_path.cannot_run(setup.scenario)):
        return reason
    if setup.recorded_turns:
        return None
    scenario, provider = setup.scenario, setup.provider
    return unsupported(scenario, provider) or unsupported_input(scenario, provider, setup.protocol)
