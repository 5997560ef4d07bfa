"""The rules' descriptions. That each has a check which can fail is shown by `firing.py`, over all the quick tests."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from conformance import rules
from conformance.modes.live.checks import checks_for
from conformance.protocols.registry import PROTOCOLS
from conformance.rules.registry import RuleSet

RULES = rules.catalogue()


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_every_check_has_a_description(protocol):
    families = [family for family in vars(PROTOCOLS[protocol].rules).values() if isinstance(family, RuleSet)]
    checked = {rule.id for family in families for rule in family.rules}
    checked |= {each.rule for each in checks_for(protocol) if each.rule}

    assert checked
    assert checked <= set(RULES)


@pytest.mark.slow
def test_a_run_in_which_some_rules_never_fire_fails_and_names_only_those():
    command = [sys.executable, "-m", "pytest", "-n1", "--every-rule-fires", "tests/rules/test_providers.py"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False)
    (silent,) = re.findall(r"no passing test broke these rules: (.*)", done.stdout)

    assert done.returncode == 1
    assert " failed" not in done.stdout.splitlines()[-1]
    assert "message.text" in silent.split(", ")
    assert "wire.forms-agree" not in silent.split(", ")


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
