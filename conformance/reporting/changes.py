"""A diff of two runs, for the terminal and as Markdown."""

from collections.abc import Iterator, Sequence

from rich.console import Console

from conformance.reporting import markdown, words
from conformance.reporting.model import ReportModel
from conformance.reporting.screen import Screen
from conformance.reporting.terminal import CAUSES_IN_FULL, print_cause
from conformance.reporting.text import around_difference, md_code, md_prose, plural, shorten, some
from conformance.results.causes import Cause, find_causes
from conformance.results.diff import BehaviourChange, Diff, RequestChange, Shift
from conformance.results.matrix import State, count
from conformance.results.schema import Case

MAX_ITEMS = 12

Item = list[str]
"""A line, then lines of detail."""


def print_diff(diff: Diff, console: Console, notes: Sequence[str] = ()) -> None:
    story, screen = ReportModel(diff.new), Screen(console)
    if diff.broke:
        screen.heading("Broke", plural(len(diff.broke), "cause"))
        for cause in diff.broke[:CAUSES_IN_FULL]:
            print_cause(screen, story, cause)
    for heading, items, limit in _lists(diff):
        screen.heading(heading)
        for line, *details in items[:limit]:
            screen.line(f"  {line}")
            for detail in details:
                screen.line(f"    {detail}")
        if items[limit:]:
            screen.line((f"  ... and {len(items) - limit:,} more.", "dim"))
    screen.line()
    for line in (*_caveats(story), *_scope(diff), *notes):
        screen.prose(line, indent=0, style="dim")
    state, sentence = _headline(diff)
    screen.line((sentence, state))


def diff_markdown(diff: Diff, notes: Sequence[str] = ()) -> str:
    story = ReportModel(diff.new)
    blocks = ["# Conformance diff", f"**{_headline(diff)[1]}**"]
    if diff.broke:
        blocks.append("## Broke")
        for cause in diff.broke[:CAUSES_IN_FULL]:
            blocks += markdown.cause_blocks(story, cause)
    for heading, items, _ in _lists(diff):
        blocks += [f"## {heading}", markdown.bullets(["\n  - ".join(map(md_code, item)) for item in items])]
    return markdown.document([*blocks, *map(md_prose, (*_scope(diff), *notes, *_caveats(story)))])


def _scope(diff: Diff) -> Iterator[str]:
    """What the verdict is about, so that nobody takes it for a verdict on something else."""
    earlier = {(case.id, case.source) for case in diff.old.cases}
    compared = [case for case in diff.new.cases if (case.id, case.source) in earlier]
    adapters = sorted({case.adapter for case in compared if case.adapter})
    if compared:
        providers = some(sorted({words.target_name(case) for case in compared}))
        yield f"Compared: {some(adapters, 8) or 'no adapter'}, on {providers}."


def _headline(diff: Diff) -> tuple[State, str]:
    if not diff.compared:
        return "warn", "Nothing was compared: the two runs have no case in common."
    compared = f"{plural(diff.compared, 'case')} compared"
    if diff.regressed:
        groups = [each.cases for kind in (diff.broke, diff.worse, diff.lost_recoveries) for each in kind]
        total = len({(case.id, case.source) for cases in groups for case in cases})
        return "fail", f"Regression in {total:,} of {compared}."
    changed = sum(len(each.cases) for each in diff.behaviours)
    asides = [
        changed and f"But behaviour changed in {changed:,}: check whatever retries or catches these errors.",
        diff.requests and "Outgoing requests changed.",
        diff.gone and f"Gone, and so not compared: {plural(len(diff.gone), 'case')}.",
        any(case.verdict == "fail" for case in diff.added) and "Some new cases fail.",
    ]
    return "warn" if any(asides) else "pass", " ".join([f"No regression in {compared}.", *(a for a in asides if a)])


def _lists(diff: Diff) -> Iterator[tuple[str, list[Item], int]]:
    lists = {
        "Also broke": [_cause(cause) for cause in diff.broke[CAUSES_IN_FULL:]],
        "Worse, or no longer tested": [_shift(shift) for shift in diff.worse],
        "No longer recovers": [_behaviour(change) for change in diff.lost_recoveries],
        "Behaviour that changed": [_behaviour(change) for change in diff.behaviours],
        "New warnings": [_cause(cause) for cause in diff.warned],
        "Fixed": [_cause(cause) for cause in diff.fixed] + [_shift(shift) for shift in diff.better],
        "Requests that changed, though no verdict did": [_request(change) for change in diff.requests],
        "New cases": _cases(diff.added) + [_cause(cause) for cause in find_causes(diff.added)],
        "Cases that are gone": _cases(diff.gone),
    }
    yield from ((heading, items, MAX_ITEMS) for heading, items in lists.items() if items)
    if packages := [[f"{name} {old or 'absent'} -> {new or 'absent'}"] for name, old, new in diff.packages]:
        yield "Packages that changed", packages, len(packages)


def _cause(cause: Cause) -> Item:
    return [f"{cause.owner} · {cause.rule}: {cause.summary}", f"in {words.reach(cause.cases)}"]


def _shift(shift: Shift) -> Item:
    reason = f": {shorten(shift.reason, 600)}" if shift.reason else ""
    return [
        f"{shift.owner} · {shift.old} -> {shift.new}{reason}",
        f"in {words.reach(shift.cases)}, such as {shift.cases[0].id}",
    ]


def _behaviour(change: BehaviourChange) -> Item:
    where = f"in {words.reach(change.cases)}, such as {change.cases[0].id}"
    return [change.owner, f"was  {change.old}", f"now  {change.new}", where]


def _request(change: RequestChange) -> Item:
    edit = change.edit
    old, new = ("".join(parts) for parts in around_difference(edit.old or "(absent)", edit.new or "(absent)", 160))
    where = f"in {plural(len(change.cases), 'case')}, such as {change.cases[0].id}, turn {edit.turn}"
    return [f"{change.owner} · {edit.path}", f"was  {old}", f"now  {new}", where]


def _cases(cases: list[Case]) -> list[Item]:
    if not cases:
        return []
    return [[f"{words.reach(cases)}: {words.tally(count(cases))}", some((case.id for case in cases), 3)]]


def _caveats(story: ReportModel) -> Iterator[str]:
    for section in story.sections:
        if section.source == "simulated":
            yield f"Simulated: {words.SOURCES[section.source]}"
        yield from (f"Note on {some(names)}: {note}" for note, names in section.notes.items())
