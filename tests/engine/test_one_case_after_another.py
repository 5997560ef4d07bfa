"""Cases share a runner, its thread and its decoded replies. No verdict may depend on the cases before it."""

import signal
import sys
import threading
from contextlib import closing

import pytest

from conformance.drivers.langchain.factory import factory_for
from conformance.engine.case_runner import CaseRunner
from conformance.engine.offline import plan_offline
from conformance.engine.plan import Selection
from conformance.engine.run import settle

pytestmark = pytest.mark.langchain


def jobs(adapters, provider, scenario, via):
    plan = plan_offline(Selection(adapters, [provider], [scenario], via))
    return [job for job in plan.jobs if job.adapter and not settle(job)]


def outcome(case):
    return case.id, case.verdict, case.tested, [(each.rule, each.turn, each.expected) for each in case.findings]


@pytest.mark.parametrize("provider", ["deepseek", "dashscope", "ollama"])
@pytest.mark.parametrize("scenario", ["streaming-tool-call-then-continuation", "usage-counts"])
def test_a_case_gets_the_verdict_that_it_gets_alone(provider, scenario):
    def planned():
        return jobs(["langchain-openai", "reference"], provider, scenario, ["invoke", "stream"])

    with closing(CaseRunner()) as runner:
        alone = [outcome(runner.run(planned()[at])) for at in range(len(planned()))]
        in_order = [outcome(runner.run(job)) for job in planned()]
        backwards = [outcome(runner.run(job)) for job in reversed(planned())]

    assert len(alone) > 1
    assert in_order == alone == backwards[::-1]


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_the_end_of_an_interrupted_case_is_not_taken_for_the_next_ones():
    interrupted, test_thread = threading.Event(), threading.get_ident()

    class Interruption(BaseException):
        """As pytest-timeout raises."""

    def interrupt(*_):
        raise Interruption

    def outlasts_the_test(model, api_key, base_url):
        signal.pthread_kill(test_thread, signal.SIGUSR1)
        interrupted.wait(30)
        raise ValueError("from the interrupted case")

    [job] = jobs(["reference"], "generic", "plain-answer", ["invoke"])
    before = signal.signal(signal.SIGUSR1, interrupt)
    try:
        with closing(CaseRunner()) as runner:
            with pytest.raises(Interruption):
                runner.run(job, factory_for(outlasts_the_test, "slow"))
            interrupted.set()
            case = runner.run(job)
    finally:
        signal.signal(signal.SIGUSR1, before)

    assert (case.verdict, case.reason) == ("pass", None)
