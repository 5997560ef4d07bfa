"""Plans `conformance run`: simulated providers, and cassettes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields, replace

from conformance.core.history import NO_REPLY, Step, run_turns
from conformance.core.http import Exchange
from conformance.core.prompt import HistoryMessage, prompt_for
from conformance.drivers.registry import BUILT_IN, REFERENCE, driver_for, stock_adapters
from conformance.engine.job import Job
from conformance.engine.plan import Plan, Selection, applies, built_in_providers, own_provider
from conformance.engine.replay import add_cassettes
from conformance.engine.support import is_robustness, traffic_of, unsupported
from conformance.judging.case_setup import SIMULATED_MODEL, CaseSetup, real_name
from conformance.protocols.base import WireProtocol
from conformance.protocols.registry import DEFAULT_PROTOCOL, PROTOCOLS
from conformance.providers import GENERIC, InputError, Provider, load_provider, provider_names
from conformance.providers.files import line_of, unknown
from conformance.recordings import RecordedTurn
from conformance.sources.base import TurnRequest
from conformance.sources.simulated import SimulatedSource
from conformance.suite import Scenario, scenario_files, shipped

BARE_PROVIDERS = (GENERIC, "deepseek")
"""When none is named: one from which anything may arrive, and one that requires its reasoning back."""
_SAME_FOR_ANY_PROVIDER = ("inputs", "caching", "fidelity")
"""The folders of scenarios that a quick tour runs under one provider only."""


def with_first_run_defaults(selection: Selection) -> Selection:
    """A bare `conformance run` is a quick tour: our adapters' protocols, two call paths, each planted fault once."""
    if any(getattr(selection, each.name) for each in fields(selection) if each.name not in ("robustness", "model")):
        return selection
    protocols = tuple(driver_for(REFERENCE).protocols(REFERENCE))
    return replace(selection, via=("invoke", "stream"), protocols=protocols, robustness=False, quick_tour=True)


def adapters_for(selection: Selection) -> list[str]:
    """Those under test, and the stock adapters for comparison if the user named none."""
    if selection.named_adapters():
        return selection.under_test()
    return [
        REFERENCE,
        *([] if selection.cassettes else stock_adapters(selection.protocols)),
    ]


def plan_offline(selection: Selection) -> Plan:
    _require_adapter(selection)
    first, *rest = map(_plan, selection.by_pair())
    for plan in rest:
        planned = {(job.id, job.setup.source.name) for job in first.jobs}
        first.jobs += [job for job in plan.jobs if (job.id, job.setup.source.name) not in planned]
        first.targets += [each for each in plan.targets if each not in first.targets]
        first.problems += [each for each in plan.problems if str(each) not in map(str, first.problems)]
    return first


def _require_adapter(selection: Selection) -> None:
    """Where we have no adapter of our own, a run that names none would pass without testing one."""
    if selection.named_adapters() or selection.cassettes:
        return
    for protocol in selection.named_protocols():
        speakers = [each for each in BUILT_IN if protocol.name in driver_for(each).protocols(each)]
        if REFERENCE not in speakers:
            choices = "".join(f"{each}, " for each in speakers) + "or " * bool(speakers)
            raise InputError(f"there is no reference adapter for {protocol.title}. Give --adapter: {choices}your own")


def _plan(selection: Selection) -> Plan:
    plan, paths = Plan(), selection.call_paths()
    scenarios = selection.find_scenarios(plan.problems)
    trial, adapters = selection.under_test(), adapters_for(selection)
    setups = [] if selection.cassettes else list(_simulated_setups(selection, scenarios, plan.problems))
    for setup, own in setups:
        if setup.scenario.judges == "provider":
            plan.jobs.append(Job(with_exchanges(setup), under_test=False))
        else:
            plan.add(setup, own, paths)
    wants_built_in = selection.providers or not (selection.named_adapters() and trial)
    if selection.cassettes or (wants_built_in and not selection.model):  # those were recorded from other models
        add_cassettes(plan, selection.cassettes or [shipped("cassettes")], selection, scenarios, adapters)
    plan.jobs = [job for job in plan.jobs if selection.robustness or not job.setup.robustness]
    subjects: Sequence[str | None] = [*trial] or [None]  # with `--adapter none`, the recorded providers are under test
    plan.jobs = [replace(job, under_test=job.adapter in subjects) for job in plan.jobs]
    plan.jobs = _quick_subset(plan.jobs) if selection.quick_tour else plan.jobs
    if not plan.jobs and not plan.problems:
        raise InputError(f"there is nothing to run{_hint(selection, scenarios)}")
    return plan


def _quick_subset(jobs: Sequence[Job]) -> list[Job]:
    """What is under test gets both call paths on `generic`. All else gets `stream`, where it can.

    Other providers, simulated or recorded, keep only the scenarios that `generic` does not run and those with several
    turns, which show both what is read and what is sent back.
    """
    streamed = {(id(job.setup), job.adapter) for job in jobs if job.via == "stream"}

    def is_kept(job: Job) -> bool:
        scenario, is_generic = job.setup.scenario, job.setup.provider.name == GENERIC
        if job.adapter is None or (is_generic and job.under_test):
            return True
        is_first_path = job.via == "stream" or (id(job.setup), job.adapter) not in streamed
        is_its_own = scenario.providers is not None and GENERIC not in scenario.providers
        is_about_values = scenario.path is not None and scenario.path.parent.name in _SAME_FOR_ANY_PROVIDER
        return is_first_path and (is_generic or is_its_own or (len(scenario.turns) > 1 and not is_about_values))

    return list(filter(is_kept, jobs))


def simulated(
    provider: Provider, scenario: Scenario, protocol: WireProtocol = DEFAULT_PROTOCOL, model: str = SIMULATED_MODEL
) -> CaseSetup:
    provider = provider.in_protocol(protocol.name).for_model(real_name(model, provider, protocol))
    source = SimulatedSource(provider, scenario, protocol)
    robustness = is_robustness(scenario, provider)
    return CaseSetup(
        provider,
        model,
        scenario,
        source,
        thinking=scenario.thinking,
        robustness=robustness,
        when=traffic_of(scenario, provider),
        protocol=protocol,
    )


def with_exchanges(setup: CaseSetup) -> CaseSetup:
    """The setup, with the exchanges that a faultless client would have with its simulated provider."""
    provider, scenario, protocol = setup.provider, setup.scenario, setup.protocol
    recorded_turns = []

    def take_turn(step: Step) -> HistoryMessage:
        for streamed in (False, True) if step.turn.pinned is None else (step.turn.pinned,):
            prompt = replace(
                prompt_for(scenario, step.turn, step.history, streamed, scenario.thinking), model=setup.requested_model
            )
            request = protocol.build_request(prompt, provider).under(protocol.path.version)
            asked = TurnRequest(
                protocol, provider, scenario, step.number, request, protocol.parse_request(request, provider)
            )
            response = setup.source.answer(asked).response()
            recorded_turns.append(RecordedTurn(step.number, streamed, Exchange(request, response)))
        return NO_REPLY if step.turn.raises == "must" else HistoryMessage.of(setup.decode(response).reply)

    run_turns(scenario, take_turn)
    return replace(setup, recorded_turns=tuple(recorded_turns))


def _simulated_setups(
    selection: Selection, scenarios: list[Scenario], problems: list[InputError]
) -> Iterator[tuple[CaseSetup, list[str]]]:
    """Each setup, with the adapters to run on it."""
    adapters, providers = adapters_for(selection), _providers(selection)
    named = selection.named_adapters()
    all_providers = "all" in selection.providers or (selection.scenarios and not named and not selection.providers)
    variants = (
        [each for each in built_in_providers(variants=True) if each.name not in providers] if all_providers else []
    )
    for scenario in scenarios:
        candidates = [
            *providers.values(),
            *((each, adapters) for each in variants if each.name in (scenario.providers or ())),
        ]
        chosen = [
            (simulated(provider, scenario, protocol, selection.model or SIMULATED_MODEL), speakers)
            for provider, own in candidates
            for protocol, speakers in _by_protocol(selection, provider, own).items()
            if applies(scenario, provider, protocol)
        ]
        if scenario.path != scenario_files().get(scenario.id):  # the tests do this for the built-in ones
            try:
                check_scenario(scenario, [setup for setup, _ in chosen], providers)
            except InputError as error:
                if len(scenarios) == 1:
                    raise
                problems.append(error)
                continue
        yield from chosen


def _providers(selection: Selection) -> dict[str, tuple[Provider, list[str]]]:
    """By name, each provider to simulate and the adapters to run against it."""
    adapters = adapters_for(selection)
    if selection.providers:
        return {provider.name: (provider, adapters) for provider in selection.named_providers()}
    if not selection.named_adapters():
        chosen = built_in_providers(variants=False) if selection.scenarios else map(load_provider, BARE_PROVIDERS)
        return {provider.name: (provider, adapters) for provider in chosen}
    by_name: dict[str, tuple[Provider, list[str]]] = {}
    for adapter in adapters:
        provider = own_provider(adapter)
        by_name.setdefault(provider.name, (provider, []))[1].append(adapter)
    return by_name


def _by_protocol(selection: Selection, provider: Provider, adapters: list[str]) -> dict[WireProtocol, list[str]]:
    grouped: dict[WireProtocol, list[str]] = {}
    for adapter in adapters:
        for protocol in selection.protocols_for(provider, adapter):
            grouped.setdefault(protocol, []).append(adapter)
    return grouped


def check_scenario(scenario: Scenario, setups: list[CaseSetup], own_names: Iterable[str] = ()) -> None:
    """Refuses a scenario that names what does not exist, or whose frames do not break what it says they do."""
    path = scenario.path
    assert path  # it was loaded from a file
    names = {*provider_names(), *own_names}
    for name in scenario.providers or ():
        if name not in names and not setups:
            raise InputError(f"providers: {unknown('provider', name, names)}", path, line_of(path, "providers"))
    wire_rules = {rule.id for protocol in PROTOCOLS.values() for rule in protocol.rules.wire.rules}
    for rule in scenario.breaks:
        if rule not in wire_rules:
            raise InputError(f"breaks: {unknown('wire rule', rule, wire_rules)}", path, line_of(path, "breaks"))
    tried = [setup for setup in setups if not unsupported(scenario, setup.provider)] if scenario.breaks else []
    broken = {rule for setup in tried for rule in _broken_wire_rules(with_exchanges(setup))}
    for rule in set(scenario.breaks) - broken if tried else ():
        raise InputError(f"breaks: these replies do not break {rule}", path, line_of(path, "breaks"))


def _hint(selection: Selection, scenarios: list[Scenario]) -> str:
    if selection.cassettes:
        return ": no cassette fits that selection"
    if protocols := selection.named_protocols():
        titles = " or ".join(protocol.title for protocol in protocols)
        return f": {titles} is not among the protocols of those providers, adapters and scenarios"
    names = sorted({name for scenario in scenarios for name in scenario.providers or ()})
    return f": those scenarios apply only to {', '.join(names)}. Name one with --provider" if names else ""


def _broken_wire_rules(setup: CaseSetup) -> Iterator[str]:
    for recorded_turn in setup.recorded_turns:
        context, rules = setup.response_context(recorded_turn), setup.protocol.rules
        for broken in (*rules.wire.judge(context).values(), *rules.model.judge(context).values()):
            yield from filter(None, (broken.rule.id, broken.rule.split_from))
