"""The bytes of each scenario break the wire rules that it names, and a simulated provider only those it declares."""

import pytest

from conformance.engine.offline import simulated, with_exchanges
from conformance.engine.support import unsupported
from conformance.judging.provider_case import judge_provider
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import load_provider, provider_names
from conformance.rules import catalogue
from conformance.suite import find_scenarios

SCENARIOS = find_scenarios()
PROVIDERS = [load_provider(name) for name in provider_names()]


def providers_for(scenario):
    """Of the scenarios that are for all providers, each takes `generic` and another third of the rest."""
    return scenario.providers or {"generic", *provider_names()[SCENARIOS.index(scenario) % 3 :: 3]}


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.id)
def test_a_scenario_breaks_what_it_says_and_nothing_else(scenario):
    setups = [
        simulated(provider, scenario, PROTOCOLS[protocol])
        for provider in map(load_provider, providers_for(scenario))
        for protocol in provider.protocol_names
        if PROTOCOLS[protocol].runs(scenario)
    ]
    setups = [setup for setup in setups if not unsupported(scenario, setup.provider)]
    # A reply that has to raise is simulated without counts.
    fails = any(turn.raises == "must" for turn in scenario.turns)
    excused = {"wire.usage-missing", "wire.usage-zero"} if fails else set()
    missed, undeclared = {}, {}
    for setup in setups:
        case = judge_provider(with_exchanges(setup))
        if rules := set(scenario.breaks) - {finding.rule for finding in case.findings}:
            missed[case.id] = rules
        if rules := {finding.rule for finding in case.findings if not finding.declared} - excused:
            undeclared[case.id] = rules

    assert setups
    assert (missed, undeclared) == ({}, {})


def test_departures_name_wire_rules():
    dialects = [provider.in_protocol(name) for provider in PROVIDERS for name in provider.protocol_names]
    named = {departure.rule for dialect in dialects for departure in dialect.departures}

    assert named <= {id for id, rule in catalogue().items() if rule.blame == "provider"}
