"""The scenarios of Messages, on our adapter and on the stock one."""

import pytest

from conformance.engine.offline import plan_offline
from conformance.engine.plan import Selection
from conformance.engine.run import cases_of
from tests.engine.running import rules, runner

pytestmark = pytest.mark.slow


def broken(adapter, via):
    plan = plan_offline(Selection([adapter], ["generic"], ["messages/*"], [via], protocols=["messages"]))
    jobs = [job for job in plan.jobs if job.adapter]
    cases = list(cases_of(jobs, lambda jobs: [runner().run(job) for job in jobs]))
    assert len(cases) > 35
    return {case.scenario.removeprefix("messages-"): rules(case) for case in cases if case.verdict != "pass"}


def test_our_adapter_passes_them_all():
    assert broken("reference", "stream") == {}


def test_chatanthropic_fails_only_where_it_loses_or_changes_something():
    assert broken("langchain-anthropic", "stream") == {
        "content-in-message-start": {"message.tool-calls", "message.usage", "message.finish-reason"},
        "cumulative-usage-frames": {"message.usage"},
        "done-after-stop": {"message.raised"},
        "early-end": {"message.cut-stream"},
        "error-in-200": {"message.error-detail"},
        "limit-before-input": {"message.broken-call-runs"},
        "limit-mid-call": {"message.broken-call-runs"},
        "refusal-mid-call": {"message.filtered-call"},
        "schema-failed": {"message.broken-call-runs"},
        "stop-reason-repeated": {"message.usage", "message.finish-reason"},
        "unasked-thinking": {"request.block-fields"},
        "usage-only-at-start": {"message.usage"},
    }
