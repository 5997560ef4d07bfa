"""What it breaks: only what passes without the provider's fault and fails with it."""

import pytest

from conformance.engine.impacts import impacts_of, plan_impacts
from conformance.engine.offline import simulated, with_exchanges
from conformance.engine.plan import applies
from conformance.judging.provider_case import judge_provider
from conformance.providers import load_provider
from conformance.results.schema import Case, Finding
from conformance.suite import find_scenarios
from tests.engine.running import runner


def broke(rule, summary):
    finding = Finding(rule=rule, level="must", blame="provider", turn=1, summary=summary)
    names = {"id": "x", "provider": "vllm", "model": "m", "scenario": "s", "adapter": None, "via": None}
    return Case(**names, source="recorded", verdict="fail", findings=(finding,))


def as_planted(rule):
    """The summary that the rule gives in a scenario that plants its fault."""
    generic = load_provider("generic")
    scenario = next(each for each in find_scenarios() if each.breaks == (rule,) and applies(each, generic))
    findings = judge_provider(with_exchanges(simulated(generic, scenario))).findings
    return next(each.summary for each in findings if each.rule == rule)


def impacts(rule, summary):
    [(fault, jobs)] = plan_impacts([broke(rule, summary)]).items()
    jobs = [job for job in jobs if job.adapter == "langchain-openai"]
    return impacts_of({fault: jobs}, map(runner().run, jobs))[rule]


def test_too_few_choices_are_not_blamed_for_what_too_many_break():
    too_many = impacts("wire.choice-count", "The reply has more choices than were asked for.")
    too_few = impacts("wire.choice-count", "`n` was ignored.")

    assert "message.tool-calls" in {each.rule for each in too_many}
    assert too_few == ()


def test_a_wrong_total_is_not_blamed_for_a_stream_that_was_never_asked_for_usage():
    assert "request.usage-asked" not in {each.rule for each in impacts("wire.usage-sum", as_planted("wire.usage-sum"))}


def test_running_totals_are_blamed_for_the_sum():
    hurt = {(each.scenario, each.rule) for each in impacts("wire.usage-once", "Usage is on more than one frame.")}

    assert ("cumulative-usage-frames", "message.usage") in hurt


def test_reasoning_that_is_lost_anyway_is_not_put_down_to_the_fault():
    assert "message.reasoning" not in {
        each.rule for each in impacts("wire.reasoning-string", as_planted("wire.reasoning-string"))
    }


@pytest.mark.parametrize(
    "rule", ["wire.json-mode", "wire.tool-choice", "wire.tool-markup", "wire.refuses-invalid", "wire.tool-offered"]
)
def test_nothing_is_claimed_of_a_fault_that_no_scenario_can_take_away(rule):
    assert impacts(rule, as_planted(rule)) == ()
