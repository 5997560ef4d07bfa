"""OpenAI's and Anthropic's SDKs leave much to the application, and are not blamed for what our driver chose."""

import pytest

from conformance.engine.job import Job
from conformance.engine.offline import simulated
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import load_provider
from conformance.suite import find_scenarios
from tests.engine.running import rules, runner

CLIENTS = {"chat": "openai", "responses": "openai", "messages": "anthropic"}
TRIMMED = """
title: The system message and the first exchange are trimmed away
system: Be brief.
turns:
  - {user: First question, reply: {text: First answer}}
  - {user: Second question, reply: {text: Second answer}}
  - edit: {drop_first: 3}
    user: Third question
    request: {holds: [Second question, Second answer], lacks: [Be brief., First]}
    reply: {text: Third answer}
"""


def case(protocol, scenario, via="invoke"):
    setup = simulated(load_provider("generic"), find_scenarios([scenario])[0], PROTOCOLS[protocol])
    return runner().run(Job(setup, CLIENTS[protocol], via))


@pytest.mark.parametrize(
    ("protocol", "scenario", "via", "verdict"),
    [
        ("chat", "filtered-call-executed", "invoke", "pass"),
        ("messages", "messages-refusal-mid-call", "stream", "pass"),
        ("messages", "messages-schema-failed", "invoke", "skip"),
        ("responses", "responses-failed-alone", "invoke", "pass"),
        ("responses", "responses-failed-alone", "stream", "pass"),
        ("responses", "responses-deltas-disagree", "stream", "pass"),
        ("responses", "responses-terminal-output-only", "stream", "pass"),
        ("responses", "responses-reasoning-outside-output", "invoke", "pass"),
        ("responses", "responses-unstored-reasoning", "invoke", "skip"),
        ("responses", "responses-reasoning-only", "invoke", "skip"),
    ],
)
def test_an_sdk_that_hands_over_all_that_the_wire_said_has_no_finding(protocol, scenario, via, verdict):
    ran = case(protocol, scenario, via)
    assert (ran.verdict, rules(ran)) == (verdict, set())


def test_text_that_the_sdk_itself_leaves_out_of_its_deltas_is_a_finding():
    assert rules(case("messages", "messages-text-in-start", "stream")) == {"message.deltas"}


@pytest.mark.parametrize("protocol", CLIENTS)
def test_the_history_is_edited_and_trimmed_in_the_sdks_own_form(protocol, tmp_path):
    (tmp_path / "trimmed.yaml").write_text(TRIMMED)
    assert case(protocol, "reply-edited", "stream").verdict == "pass"
    assert case(protocol, str(tmp_path / "trimmed.yaml")).verdict == "pass"
