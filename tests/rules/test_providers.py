"""`wire.*` and `model.*`: a real provider's faults are found, each by its own rule alone."""

import pytest

from conformance.core.http import Response
from conformance.engine.offline import plan_offline
from conformance.engine.plan import Selection
from conformance.modes.audit import plan_audit
from tests.engine.running import rules
from tests.rules.providers import EXAMPLES, both, judged, says


@pytest.mark.parametrize(("rule", "breaks", "keeps"), EXAMPLES, ids=[rule for rule, *_ in EXAMPLES])
def test_a_real_providers_replies(rule, breaks, keeps):
    broken, kept = breaks(), keeps()

    assert rules(broken) == {rule}
    assert broken.verdict == "inconclusive" if rule.startswith("model.") else broken.verdict in ("fail", "warn")
    assert (kept.verdict, kept.findings) == ("pass", ())


def test_openais_own_traffic_breaks_no_must(shared):
    cases = [case for case in plan_audit([shared / "recordings/openai"], Selection()).cases if case.adapter is None]

    assert len(cases) >= 5
    assert [(case.id, each.rule) for case in cases for each in case.findings if each.level == "must"] == []


def test_a_departure_that_the_file_declares_is_only_a_warning():
    declared = both("single-tool-call", says("", ("get_weather", "{}")), provider="siliconflow")

    assert declared.verdict == "warn"
    assert all(finding.declared for finding in declared.findings)


@pytest.mark.parametrize("status", [401, 402, 429, 503])
def test_a_bad_key_or_an_outage_is_an_error_and_not_absent_reasoning(status):
    refused = Response((b'{"error":{"message":"Not now."}}',), status)

    case = judged("reasoning-then-answer", refused, refused)

    assert (case.verdict, case.findings) == ("error", ())
    assert str(status) in case.reason


def test_a_scenario_may_name_the_broader_rule_that_a_narrower_one_was_split_from(tmp_path):
    (scenario := tmp_path / "bad-json.yaml").write_text(
        """
        title: Bad JSON
        breaks: [wire.tool-arguments-json]
        tools: [get_weather]
        turns: [{user: Weather, reply: {tool_calls: [{name: get_weather, invalid: '{"city": Paris}'}]}}]
        """
    )

    assert plan_offline(Selection(["reference"], ["generic"], [str(scenario)])).jobs
