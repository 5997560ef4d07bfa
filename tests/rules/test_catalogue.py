"""Every rule has a check, and an example that breaks it beside one that keeps it."""

import re
from pathlib import Path

import pytest

from conformance import rules
from conformance.live.checks import checks_for
from conformance.protocols.registry import PROTOCOLS
from conformance.rules.registry import RuleSet
from conformance.suite import find_scenarios
from tests.rules import broken_messages, broken_requests  # noqa: F401  (they fill FAULTS)
from tests.rules.providers import EXAMPLES
from tests.rules.tampering import FAULTS

ROOT = Path(__file__).parents[2]
RULES = rules.catalogue()


def named_in(*patterns):
    """The rule ids that those files hold as strings."""
    files = (file for pattern in patterns for file in ROOT.glob(pattern) if file != Path(__file__))
    return {id for file in files for id in re.findall(r'"(\w+\.[\w-]+)"', file.read_text("utf-8"))} & set(RULES)


def test_every_rule_has_a_check_and_every_check_a_rule():
    families = [
        family
        for protocol in PROTOCOLS.values()
        for family in vars(protocol.rules).values()
        if isinstance(family, RuleSet)
    ]

    with_own_requests = named_in("conformance/live/**/*.py", "conformance/gateway/**/*.py")
    with_own_requests |= {each.rule for name in PROTOCOLS for each in checks_for(name) if each.rule}

    assert {rule.id for family in families for rule in family.rules} | with_own_requests == set(RULES)


def test_every_rule_has_examples():
    """The tests beside this one run them, each with a twin that keeps the rule."""
    by_adapters = {fault.rule for fault in FAULTS}
    by_scenarios = {rule for scenario in find_scenarios() for rule in scenario.breaks}
    by_replies = {rule for rule, *_ in EXAMPLES}
    elsewhere = named_in(
        "tests/rules/test_*.py", *(f"tests/{each}/**/*.py" for each in ("protocols", "live", "gateway"))
    )

    assert set(RULES) - by_adapters - by_scenarios - by_replies - elsewhere == set()


def test_no_must_rests_on_a_report_alone():
    reports = re.compile(r"/(issues|pull|discussions)/|//discuss\.")

    assert [id for id, rule in RULES.items() if rule.level == "must" and reports.search(rule.source)] == []


@pytest.mark.parametrize("family", ["message", "model"])
def test_levels(family):
    """Losing what the wire said is a MUST, and a model is never held to one."""
    shoulds = {id for id, rule in rules.catalogue().items() if id.startswith(family) and rule.level == "should"}

    assert (
        shoulds
        == {
            "message": {
                "message.error-detail",
                "message.filtered-call",
                "message.model",
                "message.vendor-field",
                "message.reasoning-blocks",
                "message.retryable",
                "message.tool-id-usable",
                "message.usage-output",
            },
            "model": {id for id in rules.catalogue() if id.startswith("model.")},
        }[family]
    )
