"""What a run prints without --verbose."""

from pathlib import Path

import pytest

from conformance.reporting import print_summary
from conformance.results.schema import AdapterInfo
from tests.reporting.records import case, finding, mixed, nasty, results

REPORT = Path("reports/latest/index.html")


def crowd(adapters):
    long = "A sentence that goes on. " * 20
    cases = [
        case(finding(summary=f"Way {n % 50}. {long}"), adapter=f"{'a' * 120}{n % adapters}", scenario=str(n))
        for n in range(400)
    ]
    return results(*cases, notes=(long,) * 30, stale=(long,) * 30, problems=(long,) * 30)


@pytest.mark.parametrize("run", [mixed(), nasty(), results(), *map(crowd, (1, 3, 8, 60))])
def test_any_run_fits_one_screen_and_ends_with_its_result(printed, run):
    lines = printed(print_summary, run, REPORT).splitlines()

    assert len(lines) <= 35 and max(map(len, lines)) <= 100
    assert lines[-1] == f"Report: {REPORT}"
    assert not run.cases or lines[0].startswith("FAIL")


def test_it_opens_with_what_is_wrong_with_which_class_and_what_to_do(printed):
    stock = [case(finding(), scenario=name, on_trial=False) for name in ("totals", "more")]
    ours = [case(adapter="reference", scenario=name) for name in ("totals", "more")]
    about = AdapterInfo(titles=("ChatStock",), driver="langchain", replacements={"chat": "our.Adapter"})
    run = results(*stock, *ours, adapters={"stock": about})

    name, problem, advice, *_ = printed(print_summary, run).splitlines()

    assert name == "ChatStock (stock) · simulated, for comparison"
    assert problem == "  - The totals were added up. (message.usage, 2 scenarios)"
    assert advice == "  If you use it: switching to our.Adapter fixes it."


def test_what_the_real_provider_does_leads_and_planted_faults_are_folded_unless_they_alone_fail(printed):
    planted = [case(finding(summary="Planted."), scenario=str(n), robustness=True) for n in range(3)]
    text = printed(print_summary, results(*planted, case(finding(summary="Real."))))

    assert "Real." in text and "Planted." not in text
    assert "More: 1 on planted faults." in text
    assert "Planted. (message.usage, 3 scenarios, planted fault)" in printed(print_summary, results(*planted))


def test_what_was_only_skipped_is_not_green_and_says_why(printed):
    text = printed(print_summary, results(case(verdict="skip", reason="it has no tools")))

    assert text.startswith("NOT TESTED") and "it has no tools" in text and "PASS" not in text
