"""The "live" endpoint here is a simulated provider on a loopback port of the test's own."""

from contextlib import closing

import pytest

from conformance.modes.serve.service import Service
from conformance.providers import load_provider
from conformance.suite import find_scenarios
from conformance.tap.server import Tap

pytestmark = pytest.mark.langchain

CASES = 'adapter="reference", providers="deepseek", scenarios="plain-answer", via=["invoke", "ainvoke", "stream"]'
LIVE = "live/deepseek/plain-answer/plain-answer"


@pytest.fixture
def requests(project, monkeypatch):
    seen = []
    service = Service(load_provider("deepseek"), find_scenarios(["plain-answer"]), lambda *told: seen.append(told))
    with closing(Tap(service.answer)) as endpoint:
        project.settings(f'base_url = "{endpoint.url}"')
        project.url = endpoint.url
        project.test(CASES)
        monkeypatch.setenv("CONFORMANCE_MODELS", "deepseek:plain-answer")
        yield seen


def live(ran):
    return {outcome for name, outcome in ran.outcomes.items() if name.startswith("live/")}


@pytest.mark.slow
def test_two_workers_share_replies_and_write_one_report(project, requests):
    alone = project.pytest("--conformance-report=alone")
    paid = len(requests)
    assert live(alone) == {"passed"} and LIVE in alone.items and paid >= 2

    spread = project.pytest("-n", "2", "--conformance-report=out", process=True)
    assert (spread.status, spread.outcomes) == (0, alone.outcomes), spread.output
    assert len(requests) == 2 * paid
    results = project.results()
    assert results.complete and len(results.cases) == 7
    assert [(case.id, case.verdict) for case in results.cases] == [
        (case.id, case.verdict) for case in project.results("alone").cases
    ]
    target = next(target for target in results.targets if target.source == "live")
    assert (target.requests, target.private) == (paid, True)
    assert not (project.root / "cassettes").exists()


def test_nothing_is_sent_at_collection_or_when_deselected_or_blocked(project, requests):
    assert LIVE in project.pytest("--collect-only", "-q").output
    assert project.pytest("-k", "simulated").status == 0
    blocked = project.pytest("--block-network", "--record-mode=all")
    assert (blocked.status, live(blocked)) == (0, {"skipped"})
    assert blocked.outcomes["deepseek/simulated/plain-answer/reference/stream"] == "passed"
    assert requests == []


@pytest.mark.slow
def test_the_record_mode_governs_cassettes_which_also_replay_offline(project, requests, monkeypatch):
    missing = project.pytest("--record-mode=none")
    assert (live(missing), requests) == ({"failure"}, [])
    assert "--record-mode=once" in missing.items[LIVE][1]

    assert live(project.pytest("--record-mode=once")) == {"passed"}
    assert (project.root / "cassettes/deepseek/plain-answer/plain-answer.yaml").is_file()
    requests.clear()
    assert live(project.pytest("--record-mode=once")) == {"passed"}
    assert live(project.pytest("--record-mode=none", "--block-network")) == {"passed"}

    monkeypatch.delenv("CONFORMANCE_MODELS")
    project.settings('cassettes = "cassettes"')
    offline = project.pytest("--block-network", "--conformance-report=out")
    assert offline.outcomes["deepseek/plain-answer/plain-answer/reference/stream"] == "passed"
    assert {case.source for case in project.results().cases} == {"simulated", "recorded"}
    assert requests == []


def test_an_adapter_that_aims_elsewhere_is_stopped(project, requests, monkeypatch):
    monkeypatch.delenv("CONFORMANCE_MODELS")
    stray = f"def stray(model): return ChatOpenAI(model=model, api_key='k', base_url={project.url!r})"
    project.test('adapter=stray, scenarios="plain-answer", via="invoke"', stray)
    ran = project.pytest()
    assert (ran.status, requests) == (1, [])
    assert "tried to reach" in ran.output
