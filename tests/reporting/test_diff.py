import pytest

from conformance.providers.files import InputError
from conformance.reporting import diff_markdown, print_diff
from conformance.results.diff import diff
from tests.reporting.records import case, finding, results, turn

PASS, FAIL, WARN = case(), case(finding()), case(finding("request.usage"))
ERROR, SKIP, UNSURE = (case(verdict=each, reason="Why.") for each in ("error", "skip", "inconclusive"))


@pytest.mark.parametrize(
    ("old", "new", "lists"),
    [
        (PASS, PASS, ""),
        (FAIL, case(finding(actual="other words")), ""),
        (PASS, FAIL, "broke"),
        (PASS, WARN, "broke"),
        (SKIP, FAIL, "broke"),
        (PASS, case(finding(known=True), on_trial=False), "broke"),
        (PASS, case(verdict="fail"), "worse"),
        (case(finding(declared=True)), FAIL, "broke"),
        (FAIL, case(finding("message.reasoning")), "broke fixed"),
        (FAIL, case(finding(), finding("request.usage")), "warned"),
        (FAIL, WARN, "warned fixed"),
        (FAIL, PASS, "fixed"),
        (ERROR, PASS, "better"),
        (SKIP, ERROR, "worse"),
        *((old, new, "worse") for old in (PASS, WARN, FAIL) for new in (ERROR, SKIP, UNSURE)),
        (PASS, case(finding(), source="live"), "added gone"),
    ],
)
def test_what_counts_as_a_regression(old, new, lists):
    found = diff(results(old), results(new))
    names = ("broke", "worse", "warned", "fixed", "better", "added", "gone")
    assert [name for name in names if getattr(found, name)] == lists.split()
    assert found.regressed == ("broke" in lists or "worse" in lists)


def test_incomplete_results_are_refused():
    with pytest.raises(InputError, match="old results are incomplete"):
        diff(results(complete=False), results())
    with pytest.raises(InputError, match="new results are incomplete"):
        diff(results(), results(complete=False))


def edits(old, new, number=1, **fields):
    runs = [results(case(turns=(turn(body, number=number),), **fields)) for body in (old, new)]
    return [change.edit[1:] for change in diff(*runs).requests]


def test_requests_that_changed():
    assert edits({"a": 1, "b": 2}, {"b": 2, "a": 1}) == []
    assert edits({"a": 1}, {"a": True}) == [("$.a", "1", "true")]
    assert edits({"a": None}, {"b c": 5}) == [("$.a", "null", None), ('$["b c"]', None, "5")]
    assert edits({"m": [{"c": ""}]}, {"m": [{"c": None}, 1]}) == [("$.m[0].c", '""', "null"), ("$.m[1]", None, "1")]


def test_what_differs_in_every_run_is_no_change():
    assert edits({"id": "call_" + "a" * 32}, {"id": "call_" + "b" * 32}) == []
    assert edits({"messages": ["a"], "n": 1}, {"messages": ["b"], "n": 2}, 2, source="live") == [("$.n", "1", "2")]


def test_the_diff_as_text(printed):
    def run(version, limit, *findings):
        capped = [case(scenario=f"s{n}", turns=(turn({limit: 5}),)) for n in range(3)]
        return results(case(*findings), case(*findings, via="astream"), *capped, packages={"openai": version})

    found = diff(run("2.32", "max_tokens"), run("3.76", "max_completion_tokens", finding()))
    for text in (printed(print_diff, found), diff_markdown(found)):
        assert text.count("The totals were added up.") == 1
        for phrase in (
            "Regression in 2 of 5 cases compared.",
            "openai 2.32 -> 3.76",
            "stock · $.max_tokens",
            "was  5",
            "now  (absent)",
            "in 3 cases",
            "says nothing about the real provider",
        ):
            assert phrase in text


def test_runs_with_nothing_in_common_are_not_called_safe(printed):
    assert "Nothing was compared" in printed(print_diff, diff(results(PASS), results(case(adapter="other"))))


def test_a_lost_recovery_is_a_regression_though_both_cases_pass():
    recovers, raises = case(behaviour="recovered after 2 requests", recovered=True), case(behaviour="raised APIError")
    lost, gained = diff(results(recovers), results(raises)), diff(results(raises), results(recovers))
    assert (lost.regressed, gained.regressed) == (True, False)
    assert all(words in diff_markdown(lost) for words in ("Regression in 1", "No longer recovers", "raised APIError"))
    assert "Behaviour that changed" in diff_markdown(gained)


def test_another_exception_is_shown_and_results_without_behaviour_are_not_compared():
    old, new = (case(behaviour=f"raised {package}.RemoteProtocolError") for package in ("httpx", "httpx2"))
    assert "behaviour changed in 1" in diff_markdown(diff(results(old), results(new)))
    assert diff(results(PASS), results(new)).behaviours == []
