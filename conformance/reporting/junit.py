"""JUnit XML: a suite for each provider and model, and a test for each case. It is red when the exit status is."""

from collections import Counter
from collections.abc import Iterator
from html import escape
from typing import Literal, NamedTuple

from conformance.reporting import words
from conformance.reporting.model import ReportModel
from conformance.reporting.text import clean, shorten
from conformance.results.causes import counts_against, is_expected, is_failure
from conformance.results.schema import Case

Outcome = Literal["failure", "error", "skipped", "passed"]


class _Test(NamedTuple):
    name: str
    outcome: Outcome
    message: str = ""
    detail: str = ""


def junit_xml(story: ReportModel, mark: str) -> str:
    lines: list[str] = []
    totals: Counter[Outcome] = Counter()
    for name, properties, tests in _suites(story):
        counts = Counter(test.outcome for test in tests)
        totals += counts
        lines.append(f"<testsuite name={_quote(name)} {_counts(counts)}>\n<properties>")
        lines += [f"<property name={_quote(key)} value={_quote(value)}/>" for key, value in properties.items()]
        lines += ["</properties>", *(_testcase(_quote(name), test) for test in tests), "</testsuite>"]
    head = ['<?xml version="1.0" encoding="utf-8"?>', mark, f'<testsuites name="conformance" {_counts(totals)}>']
    return "\n".join([*head, *lines, "</testsuites>\n"])


def _suites(story: ReportModel) -> Iterator[tuple[str, dict[str, str], list[_Test]]]:
    for section in story.sections:
        for subject in section.subjects:
            properties = {**subject.target.about, "source": f"{section.source}: {words.SOURCES[section.source]}"}
            yield f"{section.source}.{subject.name}", properties, [_test(story, case) for case in subject.cases]
    results = story.results
    tests = [_Test(f"stale baseline entry: {line}", "failure", line) for line in results.stale]
    tests += [_Test(f"input: {line}", "error", line) for line in results.problems]
    if not results.complete:
        tests.append(_Test("the run is complete", "error", story.totals))
    if tests:
        yield "run", {"command": results.command}, tests


def _test(story: ReportModel, case: Case) -> _Test:
    if case.verdict == "pass":
        return _Test(case.id, "passed")
    strict = story.results.strict
    failures = [each for each in case.findings if counts_against(each, strict)]
    shown = [each for each in failures if not each.is_accepted] or failures or case.findings
    found = " ".join(dict.fromkeys(f"{each.rule}: {each.summary}" for each in shown))
    message = (found if case.verdict == "fail" else case.reason or found) or case.verdict
    failed = is_failure(case, strict)
    if (failed or case.verdict == "error") and not case.on_trial:
        return _Test(case.id, "skipped", f"comparison only, {case.verdict}: {message}")
    if failed:
        detail = f"{words.describe_case(case, story.results.rules)}\n  Reproduce: {clean(story.repro(case))}"
        return _Test(case.id, "failure", message, detail)
    if case.verdict == "error":
        return _Test(case.id, "error", message, words.describe_case(case, story.results.rules))
    if is_expected(case, strict):
        return _Test(case.id, "skipped", f"expected failure, in the baseline: {message}")
    if case.verdict == "warn":
        return _Test(case.id, "passed", detail=clean(f"warn: {message}"))
    return _Test(case.id, "skipped", f"{case.verdict}: {message}")


def _testcase(suite: str, test: _Test) -> str:
    detail = escape(test.detail, quote=False)
    if test.outcome == "passed":
        inner = detail and f"<system-out>{detail}</system-out>"
    else:
        inner = f"<{test.outcome} message={_quote(shorten(test.message, 1000))}>{detail}</{test.outcome}>"
    return f"<testcase classname={suite} name={_quote(test.name)}" + (f">{inner}</testcase>" if inner else "/>")


def _counts(counts: Counter[Outcome]) -> str:
    return (
        f'tests="{counts.total()}" failures="{counts["failure"]}" errors="{counts["error"]}" '
        f'skipped="{counts["skipped"]}"'
    )


def _quote(text: str) -> str:
    return f'"{escape(clean(text))}"'
