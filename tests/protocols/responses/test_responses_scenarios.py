"""The harness tells ResponsesAdapter from adapters that lose something, and raises no false alarm on stock."""

import pytest
from langchain_openai import ChatOpenAI

from conformance.adapters import ResponsesAdapter
from conformance.drivers.langchain.factory import factory_for
from conformance.engine.offline import plan_offline
from conformance.engine.plan import Selection
from conformance.engine.run import cases_of
from tests.engine.running import runner


def broken(adapter, scenarios, via, provider="generic"):
    """By scenario, the rules that the adapter breaks."""
    spec = adapter if isinstance(adapter, str) else adapter.__name__
    factory = None if isinstance(adapter, str) else factory_for(adapter, spec)
    plan = plan_offline(Selection([spec], [provider], scenarios, via, protocols=["responses"]))
    jobs = [job for job in plan.jobs if job.adapter and job.setup.source.name == "simulated"]
    cases, found = list(cases_of(jobs, lambda jobs: [runner().run(job, factory) for job in jobs])), {}
    assert cases
    for case in cases:
        assert case.verdict not in ("error", "inconclusive"), case
        if case.findings:
            found.setdefault(case.scenario, set()).update(each.rule for each in case.findings)
    return found


@pytest.mark.slow
def test_the_reference_passes_every_scenario_of_the_protocol():
    assert broken("reference", ["responses/*"], ["invoke", "stream", "events"]) == {}


def test_stock_passes_sound_conversations_and_loses_raw_reasoning():
    sound = ["streaming-tool-call-then-continuation", "responses-phases", "responses-encrypted-reasoning"]
    found = broken("langchain-openai", [*sound, "responses-raw-reasoning"], ["stream"])

    assert found.keys() == {"responses-raw-reasoning"}
    assert "message.reasoning" in found["responses-raw-reasoning"]


def test_a_stored_conversation_passes():
    def by_id(model, base_url, api_key):
        return ResponsesAdapter(model=model, base_url=base_url, api_key=api_key, use_previous_response_id=True)

    assert broken(by_id, ["chained-tool-calls", "responses-server-tool"], ["stream"]) == {}


@pytest.mark.parametrize(
    ("key", "scenario", "rules"),
    [
        ("encrypted_content", "responses-encrypted-reasoning", {"message.encrypted-reasoning", "request.echo-advised"}),
        ("phase", "responses-phases", {"message.phase", "request.phase"}),
    ],
)
def test_an_adapter_that_drops_a_field_is_caught(key, scenario, rules):
    class Dropping(ResponsesAdapter):
        def _generate(self, *args, **kwargs):
            result = super()._generate(*args, **kwargs)
            for block in result.generations[0].message.content:
                block.pop(key, None)
            return result

    assert broken(Dropping, [scenario], ["invoke"]) == {scenario: rules}


def test_a_client_may_keep_either_copy_of_a_compaction_item():
    assert broken("openai", ["responses-compaction"], ["stream"]) == {}


@pytest.mark.parametrize(("kept_from", "rules"), [(1, set()), (2, {"request.history"})])
def test_a_compaction_item_stands_for_what_came_before_it(kept_from, rules):
    class Trims(ChatOpenAI):
        def _get_request_payload(self, *arguments, **options):
            payload = super()._get_request_payload(*arguments, **options)
            return payload | {"input": payload["input"][kept_from:] or payload["input"]}

    found = broken(Trims, ["responses-compaction"], ["invoke"]).get("responses-compaction", set())

    assert found & {"request.history"} == rules
    assert bool(found) == bool(rules)
