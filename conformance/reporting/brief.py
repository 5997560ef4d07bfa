"""A run on one screen: how each thing did, its worst problems, what to do, and the result."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console

from conformance.reporting import words
from conformance.reporting.answers import LEADING, SubjectSummary, answers, problem_line
from conformance.reporting.gateway import pair_grid, pair_lines
from conformance.reporting.model import ReportModel
from conformance.reporting.scorecard import EndpointReport
from conformance.reporting.screen import Screen, StyledText
from conformance.reporting.terminal import print_details
from conformance.reporting.text import clean, plural, shorten, some
from conformance.results.causes import Cause
from conformance.results.schema import Results, target_key

WIDTH, HEIGHT = 100, 35

Line = list[StyledText]


@dataclass(frozen=True)
class _Room:
    """How much is shown. The first of `_ROOMS` that fits the screen is used."""

    problems: int
    """Of each thing that is under test."""
    comparisons: int
    """Of each adapter that was run for comparison."""
    in_full: int
    """How many of each thing's problems get their evidence and remedy."""
    notices: int
    things: int = 99
    spaced: bool = True


_ROOMS = (
    _Room(12, 6, 3, 6),
    _Room(8, 4, 2, 5),
    _Room(6, 3, 1, 4),
    _Room(4, 3, 1, 3),
    _Room(4, 3, 0, 3),
    _Room(3, 2, 0, 2),
    _Room(2, 2, 0, 2, spaced=False),
    _Room(1, 1, 0, 1, spaced=False),
    *(_Room(1, 0, 0, 1, things, spaced=False) for things in (12, 6, 3, 1)),
)


def print_summary(results: Results, console: Console, report: Path | None = None, verbose: bool = False) -> None:
    """`report` is the index that `write_report` returned."""
    story, screen = ReportModel(results, report and report.parent), Screen(console)
    if verbose:
        print_details(screen, story)
        lines: list[Line] = [[], [story.totals], *_result(story, report, verbose)]
    else:
        things, ending = answers(story), _result(story, report, verbose)
        layouts = ([*_body(story, things, room), *ending] for room in _ROOMS)
        lines = next((each for each in layouts if len(each) <= HEIGHT), ending)
    for line in lines:
        screen.line(*line)


def _body(story: ReportModel, things: Sequence[SubjectSummary], room: _Room) -> Iterator[Line]:
    gap: list[Line] = [[]] if room.spaced else []
    # In a run that has adapters to speak of, the recorded servers that only supplied replies get one line.
    servers = [each for each in things if each.adapter is None and not each.under_test]
    things = [each for each in things if each.adapter or each.under_test] or things
    for answer in things[: room.things]:
        yield from _answer(answer, room)
        yield from gap
    if rest := things[room.things :]:
        yield from _prose(f"... and {some((each.name for each in rest), 3)}.", 0, "dim")
    if faulty := [each.name for each in servers if each.problems and all(each is not other for other in things)]:
        yield from _prose(f"The report also has the faults of the recorded servers: {some(faulty, 3)}.", 0, "dim")
    if room.notices > 1 and sum(map(len, (grid := pair_grid(story)).rows.values())) > 1:
        yield from pair_lines(grid)
    for note, names in [each for section in story.sections for each in section.notes.items()][:1]:
        yield from _prose(f"{some(names, 2)}: {note}", 0, "dim")
    for heading, notices in story.notices:
        yield [(heading, "bold")]
        for notice in notices[: room.notices]:
            yield from _prose(notice, 2, limit=3)
        yield from _more(len(notices) - room.notices, 2)
    yield from gap if story.notices else ()


def _answer(answer: SubjectSummary, room: _Room) -> Iterator[Line]:
    # A verdict on what is only compared would read as the run's own.
    badge: Line = [(words.state_name(answer.state).upper(), answer.state), "  "] if answer.under_test else []
    name = shorten(clean(answer.name), WIDTH - len(answer.scope) - 15)
    yield [*badge, (name, "bold"), (f" · {answer.scope}", "dim")]
    if answer.under_test or not answer.problems:
        yield from _prose(answer.outcome, 2)
    shown = room.problems if answer.under_test else min(room.comparisons, LEADING)
    for number, cause in enumerate(answer.leading[:shown]):
        yield from _prose(f"- {problem_line(cause)}", 2, hang=2)
        if number < room.in_full and cause.pressing:
            yield from _evidence(answer.story, cause)
    if recoveries := sum(case.recovered for case in answer.situations):
        yield from _prose(f"It recovered in {plural(recoveries, 'situation')}. The report has a timeline for each.", 2)
    shows_all = answer.state == "untested" or answer.situations
    if rest := answer.rest(shown):
        yield from _prose(rest, 2, "dim")
    errors = [gap for gap in answer.gaps if gap.verdict == "error" or shows_all]
    for gap in errors[: max(1, room.notices - 1)]:
        label = "Could not run" if gap.verdict == "error" else "Not tested"
        yield from _prose(f"{label} ({plural(len(gap.cases), 'case')}): {gap.reason}", 2, gap.verdict, hang=2, limit=4)
    if answer.advice and shown:
        yield from _prose(answer.advice, 2)
    if answer.adapter is None and answer.under_test:
        yield from _measurements(answer, room)


def _evidence(story: ReportModel, cause: Cause) -> Iterator[Line]:
    case, finding = cause.example
    for line in words.side_lines(finding, 70):
        yield [shorten(clean(line), WIDTH)]
    if remedy := story.remedy(cause):
        yield from _prose(f"To mend it: {remedy}", 4, limit=3)
    # A command has to stay on one line to be copied, so one that does not fit is left to the report.
    if len(command := f"    {story.repro(case, cause.rule)}") <= WIDTH:
        yield [(command, "dim")]


def _measurements(answer: SubjectSummary, room: _Room) -> Iterator[Line]:
    """What a live run spent and learnt."""
    for target in {target_key(case): answer.story.target(case) for case in answer.cases}.values():
        endpoint = EndpointReport.of(answer.story.results, target)
        for line in endpoint.headlines if endpoint else ():
            yield from _prose(line, 2, hang=2)
        facts = [words.spending(target), *(f"Outdated in the provider's file: {each}" for each in target.outdated)]
        for fact in list(filter(None, [*facts, *target.observations]))[: room.problems]:
            yield from _prose(fact, 2, "dim", hang=2)


def _result(story: ReportModel, report: Path | None, verbose: bool) -> list[Line]:
    state, sentence = story.headline
    badge = words.state_name(state).upper()
    first, *rest = textwrap.wrap(clean(sentence), 999 if verbose else WIDTH - len(badge) - 2, max_lines=3)
    lines: list[Line] = [[(badge, state), "  ", (first, "bold")]]
    for line in rest:
        lines.append([(f"  {line}", "bold")])
    if not verbose and any(case.source == "simulated" for case in story.cases):
        lines.insert(
            0, [("Simulated replies say nothing about the real provider. --verbose shows every problem.", "dim")]
        )
    return [*lines, [f"Report: {report}"]] if report else lines


def _prose(text: str, indent: int, style: str = "", hang: int = 0, limit: int = 2) -> Iterator[Line]:
    wrapper = textwrap.TextWrapper(
        WIDTH, " " * indent, " " * (indent + hang), break_on_hyphens=False, max_lines=limit, placeholder=" ..."
    )
    return ([(line, style)] for line in wrapper.wrap(clean(text)))


def _more(number: int, indent: int) -> Iterator[Line]:
    return _prose(f"... and {number:,} more." if number > 0 else "", indent, "dim")
