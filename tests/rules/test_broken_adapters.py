"""Each deliberately broken adapter breaks exactly its rule, where the reference adapter breaks none."""

from functools import cache

import pytest

from conformance.rules import catalogue
from tests.engine.running import outcomes, run
from tests.rules import broken_messages, broken_requests  # noqa: F401  (they fill FAULTS)
from tests.rules.tampering import FAULTS

pytestmark = pytest.mark.langchain

WAITED_OUT = ("message.timeout", "message.stops-at-done", "buffers_the_stream")


@cache
def reference(provider, scenario, via):
    return run("reference", provider, scenario, [via])[0]


@pytest.mark.parametrize("fault", FAULTS, ids=lambda each: f"{each.rule}-{each.adapter.__name__}-{each.provider}")
def test_one_cause_gives_one_finding(fault, monkeypatch):
    if fault.rule in WAITED_OUT or fault.adapter.__name__ in WAITED_OUT:
        with monkeypatch.context() as patch:
            patch.setattr("conformance.tap.server.CLIENT_WAIT", 0.8)
            patch.setattr("conformance.judging.tap_session.CLIENT_WAIT", 0.8)
            cases = run(fault.adapter, fault.provider, fault.scenario, fault.via)
    else:
        cases = run(fault.adapter, fault.provider, fault.scenario, fault.via)

    verdict = "fail" if catalogue()[fault.rule].level == "must" else "warn"
    assert outcomes(cases) == {case.via: (verdict, fault.rule) for case in cases}
    for finding in (finding for case in cases for finding in case.findings):
        assert finding.blame == "adapter"
        assert finding.summary.endswith(".")
        assert finding.expected != finding.actual or finding.expected is None
    kept = [reference(fault.provider, fault.scenario, case.via) for case in cases]
    assert outcomes(kept) == {case.via: ("pass",) for case in cases}
