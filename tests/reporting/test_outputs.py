import io
import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from rich.console import Console

from conformance.reporting import compatibility_markdown, describe_case, diff_markdown, print_summary, write_report
from conformance.results.causes import find_causes
from conformance.results.diff import diff
from conformance.results.matrix import rows
from tests.reporting.records import NASTY, RULES, case, finding, mixed, nasty, results

SHOULD = finding("request.usage")


def print_verbose(results, console, report=None):
    print_summary(results, console, report, verbose=True)


@pytest.mark.parametrize(
    ("cases", "usage", "text"),
    [
        ([case()], "pass", "pass"),
        ([case(tested=("text",))], "untested", "pass"),
        ([case(), case(finding(), tested=())], "fail", "pass"),
        ([case(finding(declared=True))], "warn", "pass"),
        ([case(finding(known=True))], "fail", "pass"),
        ([case(verdict="error")], "untested", "untested"),
        ([case(verdict="inconclusive")], "untested", "untested"),
        ([case(verdict="fail")], "untested", "untested"),
        ([case(finding().model_copy(update={"rule": "message.new"}))], "untested", "untested"),
    ],
)
def test_a_capability_is_green_only_if_tested(cases, usage, text):
    (row,) = rows(cases, RULES)
    assert [row.capabilities[each] for each in ("usage", "text", "tools")] == [usage, text, "untested"]


def test_causes_come_worst_first_and_count_cases():
    causes = find_causes(
        [
            *(case(finding(), adapter="compared", scenario=str(n), on_trial=False) for n in range(9)),
            *(case(finding(known=True), adapter="listed", scenario=str(n)) for n in range(5)),
            *(case(SHOULD, scenario=str(n)) for n in range(3)),
            case(finding(), finding(turn=2)),
            case(finding("wire.done", declared=True), adapter=None),
        ]
    )
    assert [(each.owner, each.verdict, len(each.cases)) for each in causes] == [
        ("stock", "fail", 1),
        ("stock", "warn", 3),
        ("simulated providers", "warn", 1),
        ("listed", "fail", 5),
        ("compared", "fail", 9),
    ]


def test_the_terminal_tells_the_story(printed):
    text = printed(print_verbose, mixed(), Path("reports/latest/index.html"))
    assert (
        "FAIL  vllm (simulated) · totals · stock · stream, astream\n"
        "  message.usage (MUST, adapter), turn 1, frame 3\n"
        "    the wire said   15 tokens\n"
        "    the app got     66 tokens\n"
        "  The totals were added up. Adapters that pass: reference.\n"
        "  Remedy: Mend `message.usage`.\n"
        "  Reproduce: conformance repro vllm/simulated/totals/stock/stream\n"
    ) in text
    for phrase in (
        "says nothing about the real provider",
        "imitation",
        "3 requests, 1,200 input tokens",
        "ERROR  HTTP 401",
        "usage.placement is finish",
        "stock breaks message.cut",
    ):
        assert phrase in text
    assert text.endswith("FAIL  stock, acme failed in 1 scenario (3 cases).\nReport: reports/latest/index.html\n")
    assert "\x1b" not in text


def test_an_adapter_passes_only_on_the_same_case(printed):
    others = [case(adapter="a", via="invoke"), case(adapter="b", provider="zai"), case(adapter="c", source="live")]
    assert "Adapters that pass" not in printed(
        print_verbose, results(case(finding()), *others, case(SHOULD, adapter="d"))
    )


@pytest.mark.parametrize(
    ("run", "last"),
    [
        (
            results(case(), case(finding(), adapter="x", on_trial=False)),
            "PASS  No failure for stock in 1 scenario. The others were run for comparison only.",
        ),
        (results(case(SHOULD)), "WARN  Warnings, but no failure, for stock"),
        (results(case(SHOULD), strict=True), "FAIL  stock failed in 1 scenario"),
        (results(case(finding(known=True))), "WARN  No failure beyond the baseline for stock"),
        (results(case(), stale=("x",)), "FAIL  Nothing new failed, but the baseline is stale."),
        (results(case(), complete=False), "ERROR  The run was stopped early."),
        (results(case(verdict="skip")), "NOT TESTED  Nothing was tested."),
    ],
)
def test_the_last_line_gives_the_outcome(printed, run, last):
    assert printed(print_verbose, run).splitlines()[-1].startswith(last)


def test_the_command_to_reproduce_survives_a_shell(printed):
    failing = case(finding(), provider="a b", scenario="x/it's.yaml#2", adapter="$(id).py:M")
    text = printed(print_verbose, results(failing), Path("my out/index.html"))
    command = text.partition("Reproduce: ")[2].splitlines()[0]
    assert shlex.split(command, comments=True) == ["conformance", "repro", failing.id, "--results", "my out"]


def test_outside_text_cannot_steer_a_terminal(printed):
    coloured = printed(print_verbose, nasty(), force_terminal=True, width=120)
    for text in (coloured, describe_case(nasty().cases[0], nasty().rules)):
        assert "[bold red]x[/]" in text
        assert not any(code in text for code in ("\x1b[2J", "\x9b", "\r", "\0", "\u202e", "\ud83d"))


def test_a_terminal_without_unicode():
    file = io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True)
    print_summary(nasty(), Console(file=file))
    assert b"../../\\xe9" in file.buffer.getvalue()


def test_a_case_is_described_with_every_finding():
    assert describe_case(case(finding("request.usage", known=True, actual=""), finding(split="bytes")), RULES) == (
        "FAIL  vllm (simulated) · totals · stock · stream\n"
        "  message.usage (MUST, adapter), turn 1, split bytes\n"
        "    the wire said   15 tokens\n"
        "    the app got     66 tokens\n"
        "  The totals were added up.\n"
        "  Remedy: Mend `message.usage`.\n"
        "  request.usage (SHOULD, adapter), turn 1 [in the baseline]\n"
        "    the provider wants   15 tokens\n"
        "    the adapter sent     (empty)\n"
        "  The totals were added up.\n"
        "  Remedy: Mend `request.usage`."
    )


@pytest.mark.parametrize(
    ("run", "outcomes"),
    [
        (results(case()), [None]),
        (results(case(finding())), ["failure"]),
        (results(case(finding(known=True), SHOULD)), ["skipped"]),
        (results(case(finding(known=True), finding("message.reasoning"))), ["failure"]),
        (results(case(finding(), on_trial=False)), ["skipped"]),
        (results(case(SHOULD)), ["system-out"]),
        (results(case(SHOULD), strict=True), ["failure"]),
        (results(case(verdict="error", reason="HTTP 401")), ["error"]),
        (results(case(verdict="error", on_trial=False)), ["skipped"]),
        (results(case(finding("model.tool-calls"), verdict="inconclusive"), strict=True), ["skipped"]),
        (results(case(), complete=False), [None, "error"]),
        (nasty(), ["error", "failure", None, "failure", "error"]),
    ],
)
def test_junit(tmp_path, run, outcomes):
    write_report(run, tmp_path)
    root = ElementTree.parse(tmp_path / "junit.xml").getroot()
    assert [next((child.tag for child in test), None) for test in root.iter("testcase")] == outcomes
    counts = [len(outcomes), *map(outcomes.count, ("failure", "error", "skipped"))]
    assert [int(root.get(name)) for name in ("tests", "failures", "errors", "skipped")] == counts


@pytest.mark.parametrize("text", [NASTY, "a\\|b `c` ``` \\", "# *a* _b_ ~~c~~ &amp; <b> ![d](e)", "1. a", "- a", "`"])
def test_outside_text_is_not_markdown(tmp_path, text):
    def structure(run):
        write_report(run, tmp_path)
        before = run.model_copy(update={"cases": tuple(each.model_copy(update={"findings": ()}) for each in run.cases)})
        documents = [
            (tmp_path / "report.md").read_text(),
            compatibility_markdown(run),
            diff_markdown(diff(before, run)),
        ]
        tokens = MarkdownIt().enable(["table", "strikethrough"]).parse("\n".join(documents))
        inline = [child.type for token in tokens for child in token.children or ()]
        return [token.type for token in tokens], [kind for kind in inline if kind not in ("text", "code_inline")]

    assert structure(nasty(text)) == structure(nasty("plain"))


def test_the_compatibility_table_depends_only_on_verdicts_and_versions():
    text = compatibility_markdown(mixed())
    assert text == compatibility_markdown(mixed().model_copy(update={"started": "2026", "cases": mixed().cases[::-1]}))
    assert "| `stock` | not tested | not tested | not tested | **FAIL** 2/4 | not tested |" in text
    assert re.search(r"\| `message.usage` \| \w* \| ordinary \| The totals were added up. \| 2 \|", text)
    for phrase in ("`langchain-openai 1.8.11`", "says nothing about the real provider", "imitation"):
        assert phrase in text
