"""Simulators refuse what another provider signed, and our adapters get through a change between any two."""

import itertools
import os

import pytest

from conformance.drivers.registry import REFERENCE
from conformance.engine.job import Job
from conformance.engine.offline import simulated
from conformance.engine.plan import applies, built_in_providers
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import load_provider
from conformance.suite import find_scenarios
from tests.engine.running import rules, run, runner

pytestmark = pytest.mark.langchain
[SCENARIO] = find_scenarios(["provider-change-after-reasoning"])
OURS = ("chat", "messages", "responses")
DIALECTS = [
    (each.name, name) for each in built_in_providers(variants=False) for name in each.protocol_names if name in OURS
]
MAIN = [
    ("anthropic", "messages"),
    ("minimax", "messages"),
    ("deepseek", "chat"),
    ("gemini", "chat"),
    ("openai", "responses"),
]


def converse(adapter, first, second, via="stream"):
    """The conversation in which `second` takes over from `first` in the middle of a tool loop. None if it cannot."""
    opening = SCENARIO.turns[0].model_copy(update={"provider": first[0], "protocol": first[1]})
    scenario = SCENARIO.model_copy(update={"turns": (opening, *SCENARIO.turns[1:])})
    provider, protocol = load_provider(second[0]), PROTOCOLS[second[1]]
    if not applies(scenario, provider, protocol):
        return None
    [conversation], untested = runner().converse(Job(simulated(provider, scenario, protocol), adapter, via))
    assert untested is None
    return conversation


def assert_ours_gets_through(pairs):
    for (first, second), via in zip(pairs, itertools.cycle(["stream", "invoke", "invoke-v1"])):
        if conversation := converse(REFERENCE, first, second, via):
            assert (conversation.judge.findings, len(conversation.requests)) == ([], 3), (first, second, via)


def test_our_adapters_go_on_between_the_strictest_providers():
    assert_ours_gets_through(itertools.permutations(MAIN, 2))


@pytest.mark.slow
@pytest.mark.parametrize("first", DIALECTS, ids="@".join)
def test_our_adapters_go_on_between_every_pair(first):
    """`EVERY_PAIR=1` takes minutes. Without it, one of each pair is among the strictest."""
    every = os.environ.get("EVERY_PAIR") or first in MAIN
    assert_ours_gets_through((first, second) for second in (DIALECTS if every else MAIN))


@pytest.mark.parametrize(
    ("adapter", "first", "second", "rule"),
    [
        ("langchain-anthropic", ("minimax", "messages"), ("anthropic", "messages"), "request.foreign-signature"),
        ("anthropic", ("minimax", "messages"), ("generic", "messages"), "request.foreign-signature"),
        ("langchain-openai", ("xai", "responses"), ("openai", "responses"), "request.foreign-signature"),
        ("langchain-openai", ("deepseek", "chat"), ("gemini", "chat"), "request.unsigned-call"),
    ],
)
def test_a_client_that_does_not_mind_the_issuer_is_refused(adapter, first, second, rule):
    judge = converse(adapter, first, second).judge
    assert (rule, 2) in [(finding.rule, finding.turn) for finding in judge.findings]
    assert (len(judge.turns), judge.turns[-1].tapped.answer.status) == (2, 400)


def test_how_the_first_providers_reply_was_read_is_not_held_against_the_second():
    assert converse("langchain-openai", ("deepseek", "chat"), ("openai", "chat")).judge.findings == []


def test_the_simulated_anthropic_refuses_thinking_whose_prefix_has_changed():
    [stock] = run("langchain-anthropic", "anthropic", "history-edited", ["invoke"])
    [ours] = run(REFERENCE, "anthropic", "history-edited", ["invoke"])
    assert ("request.thinking-prefix" in rules(stock), ours.verdict) == (True, "pass")
