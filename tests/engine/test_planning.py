"""Which cases a selection comes to."""

import pytest

from conformance.engine.offline import plan_offline, with_first_run_defaults
from conformance.engine.plan import Selection
from tests.engine.running import ALL

LOOP = "streaming-tool-call-then-continuation"


def jobs(adapters=("reference",), providers=(), scenarios=(LOOP,), via=()):
    plan = plan_offline(Selection(adapters, providers, scenarios, via))
    return [job for job in plan.jobs if job.setup.source.name == "simulated"]


def test_call_paths_that_pinned_turns_make_the_same_are_planned_once():
    assert [job.via for job in jobs()] == ["stream", "astream", "stream-v1", "events", "agent"]
    assert [job.via for job in jobs(via=["invoke", "stream"])] == ["stream"]
    assert [job.via for job in jobs(scenarios=["plain-answer"])] == list(ALL)


@pytest.mark.parametrize("via", ALL)
def test_a_cases_id_does_not_depend_on_the_selection(via):
    scenarios = [LOOP, "plain-answer", "bad-args-become-empty"]
    everything = {job.id for job in jobs(["reference", "vllm"], ["generic", "deepseek"], scenarios)}

    chosen = {job.id for job in jobs(scenarios=scenarios, via=[via])}

    assert len(chosen) == 3
    assert chosen <= everything


def test_a_named_adapter_meets_the_generic_provider():
    assert [job.id for job in jobs(["vllm"], via=["invoke"])] == [f"generic/simulated/{LOOP}/vllm/stream"]


def test_stock_adapters_are_added_for_comparison_and_are_not_on_trial():
    assert {job.adapter: job.under_test for job in jobs(adapters=())} == {
        "reference": True,
        "langchain-openai": False,
        "langchain-deepseek": False,
    }


def test_naming_a_thing_twice_plans_it_once():
    assert len(jobs(["vllm", "vllm"], ["openai", "openai"], [LOOP, "streaming-tool-*"], ["agent", "agent"])) == 1


def test_a_bare_run_has_every_protocol_and_spends_its_cases_on_what_is_under_test():
    planned = plan_offline(with_first_run_defaults(Selection())).jobs

    def paths(source, adapter, scenario):
        own = (job for job in planned if (job.setup.source.name, job.adapter) == (source, adapter))
        return {job.via for job in own if job.setup.scenario.id == scenario}

    assert {job.setup.protocol.name for job in planned if job.under_test} == {"chat", "messages", "responses"}
    assert paths("simulated", "reference", "plain-answer") == {"invoke", "stream"}
    assert paths("simulated", "langchain-openai", "plain-answer") == {"stream"}
    assert paths("recorded", "langchain-openai", LOOP) == {"stream"}
    assert paths("recorded", "reference", "plain-answer") == set()
    assert paths("recorded", None, "plain-answer") == {None}
