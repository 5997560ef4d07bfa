"""What `--verbose` shows of a run: the grids, every problem, and what was not tested."""

from collections.abc import Sequence

from conformance.reporting import words
from conformance.reporting.gateway import pair_grid, print_pair_grid
from conformance.reporting.model import ReportModel, Section, Subject
from conformance.reporting.scorecard import endpoint_reports, print_scorecard
from conformance.reporting.screen import Screen
from conformance.reporting.text import plural, shorten, some
from conformance.results.causes import Cause
from conformance.results.matrix import Row, State, score
from conformance.results.schema import CAPABILITIES

CAUSES_IN_FULL = 5
MAX_TARGETS = 12
MAX_LINES = 6
_NAME_WIDTH = 18  # with the capabilities, this makes 80 columns
_CELLS: dict[State, str] = {"fail": "FAIL", "inconclusive": "?", "untested": "-"}


def print_details(screen: Screen, story: ReportModel) -> None:
    for endpoint in endpoint_reports(story.results):
        print_scorecard(screen, endpoint)
    for section in story.sections:
        _matrix(screen, section)
        for subject in section.subjects:
            _learnt(screen, subject)
    print_pair_grid(screen, pair_grid(story))
    _situations(screen, story)
    _causes(screen, story)
    _gaps(screen, story)
    for heading, lines in story.notices:
        screen.heading(heading)
        for line in lines[: 3 * MAX_LINES]:
            screen.prose(shorten(line, 600), hang=2)
        _more(screen, len(lines) - 3 * MAX_LINES, "more line")
    _not_judged(screen, story)


def _matrix(screen: Screen, section: Section) -> None:
    screen.heading(section.source.capitalize(), some(subject.name for subject in section.subjects))
    screen.prose(words.SOURCES[section.source], style="dim")
    for note, names in section.notes.items():
        screen.prose(f"Note on {some(names)}: {note}", hang=2)
    if not section.rows:
        return
    screen.line((f"  {'':{_NAME_WIDTH}} {' '.join(CAPABILITIES)}", "dim"))
    for row in section.rows:
        name = section.label(row)
        if len(name) > _NAME_WIDTH:
            screen.line((f"  {name}", "bold"))
            name = ""
        cells = [(f" {_CELLS.get(state, state):{len(each)}}", state) for each, state in row.capabilities.items()]
        screen.line((f"  {name:{_NAME_WIDTH}}", "bold"), *cells)
        aside = "" if row.on_trial else "; comparison only"
        screen.line((f"  {'':{_NAME_WIDTH}} {words.tally(row.counts)}{aside}", "dim"))
    shown = {state for row in section.rows for state in row.capabilities.values()}
    if key := [
        text for state, text in (("untested", "- not tested"), ("inconclusive", "? inconclusive")) if state in shown
    ]:
        screen.line((f"  {'':{_NAME_WIDTH}} ({', '.join(key)})", "dim"))
    if len(section.subjects) > 1 and not all(
        case.upstream_protocol for each in section.subjects for case in each.cases
    ):
        _targets(screen, section)


def _targets(screen: Screen, section: Section) -> None:
    """Providers against adapters. When they are many, those that fail under test come first."""
    subjects = section.subjects
    if len(subjects) > MAX_TARGETS:
        subjects = sorted((each for each in subjects if _failures(each)), key=_failures, reverse=True)[:MAX_TARGETS]
    if not subjects:
        return
    width = min(36, max(len(subject.name) for subject in subjects))
    names = ["", *(shorten(subject.name, width) for subject in subjects)]
    table: list[Sequence[tuple[str, str]]] = [
        [(shorten(row.adapter or "provider", _NAME_WIDTH), "dim") for row in section.rows],
        *([_target_cell(subject.rows.get(row.adapter)) for row in section.rows] for subject in subjects),
    ]
    widths = [max(len(text) for text, _ in column) for column in zip(*table, strict=True)]
    screen.line()
    for name, cells in zip(names, table, strict=True):
        padded = [(f"  {text:{room}}", style) for (text, style), room in zip(cells, widths, strict=True)]
        screen.line(f"  {name:{width}}", *padded)
    _more(screen, len(section.subjects) - len(subjects), "more model")
    screen.prose("Each fraction is cases with no failure, out of those tested.", style="dim")


def _failures(subject: Subject) -> int:
    return sum(row.counts.get("fail", 0) + row.counts.get("error", 0) for row in subject.rows.values() if row.on_trial)


def _target_cell(row: Row | None) -> tuple[str, State]:
    if row is None or row.verdict == "untested":
        return "-", "untested"
    return f"{'FAIL' if row.verdict == 'fail' else row.verdict} {score(row.counts)}", row.verdict


def _learnt(screen: Screen, subject: Subject) -> None:
    target, spent = subject.target, words.spending(subject.target)
    if spent or target.observations or target.outdated:
        screen.heading(subject.name, spent or "")
        for line in target.observations:
            screen.prose(line, hang=2)
        for line in target.outdated:
            screen.prose(f"Outdated in the provider's file: {line}", hang=2, style="warn")


def _situations(screen: Screen, story: ReportModel) -> None:
    """What an application did, since a recovery and a clear error both pass."""
    for subject in (subject for section in story.sections for subject in section.subjects):
        for adapter in subject.rows:
            if cases := [case for case in subject.cases if case.adapter == adapter and case.rerun]:
                screen.heading("Situations", f"{adapter} on {subject.name}")
            for case in cases:
                name, did = f"{case.scenario:{max(len(each.scenario) for each in cases)}}", case.behaviour or ""
                screen.line((f"  {_CELLS.get(case.verdict, case.verdict):5}", case.verdict), f" {name}  {did}")


def _causes(screen: Screen, story: ReportModel) -> None:
    pressing = [cause for cause in story.causes if cause.pressing]
    if pressing:
        screen.heading(plural(len(pressing), "problem"), "worst first")
        for cause in pressing[:CAUSES_IN_FULL]:
            print_cause(screen, story, cause)
        if pressing[CAUSES_IN_FULL:]:
            screen.line()
            _briefly(screen, pressing[CAUSES_IN_FULL:])
    if known := [cause for cause in story.causes if cause.on_trial and not cause.pressing]:
        screen.heading(
            f"{plural(len(known), 'problem')} {'accepted' if story.results.fail_on else 'in the baseline'}", "expected"
        )
        _briefly(screen, known)
    if others := [cause for cause in story.causes if not cause.on_trial]:
        screen.heading(f"{plural(len(others), 'problem')} for comparison only", "the exit status ignores them")
        if not pressing:
            print_cause(screen, story, others.pop(0))
            screen.line()
        _briefly(screen, others)


def print_cause(screen: Screen, story: ReportModel, cause: Cause) -> None:
    case, finding = cause.example
    siblings, flags = story.siblings(cause), words.standing(case, finding)
    screen.line()
    screen.line(
        (cause.verdict.upper(), cause.verdict), "  ", (words.case_line(case, words.call_paths(siblings)), "bold")
    )
    screen.line(f"  {words.rule_line(finding)}", (f" [{some(flags)}]" if flags else "", "dim"))
    for line in words.side_lines(finding, 200):
        screen.line(line)
    passing = story.passing(siblings) if finding.blame == "adapter" else []
    screen.prose(cause.summary + (f" Adapters that pass: {', '.join(passing)}." if passing else ""))
    if harm := words.effect(case, finding):
        screen.prose(f"Harm: {harm}.")
    if len(cause.cases) > len(siblings):
        screen.prose(
            f"In {words.reach(cause.cases)}." + (f" The baseline lists {cause.known:,}." if cause.known else "")
        )
    if damage := story.damage(cause):
        screen.prose(
            "What it breaks, in simulated runs:" if all(each.is_simulated for each in damage) else "What it breaks:"
        )
        for each in damage[:3]:
            screen.prose(str(each), indent=4, hang=2)
        _more(screen, len(damage) - 3, "more effect", indent=4)
    if remedy := story.remedy(cause):
        screen.prose(f"Remedy: {remedy}", hang=2)
    screen.line(("  Reproduce: ", "dim"), story.repro(case, cause.rule))


def _briefly(screen: Screen, causes: Sequence[Cause]) -> None:
    for cause in causes:
        badge = (cause.verdict.upper(), cause.verdict)
        facts = (plural(len(cause.scenarios), "scenario"), cause.harm, None if cause.when == "ordinary" else cause.when)
        count = (f" ({', '.join(filter(None, facts))})", "dim")
        screen.line(badge, f"  {cause.owner} · {cause.rule}: {cause.summary}", count)


def _gaps(screen: Screen, story: ReportModel) -> None:
    if not story.gaps:
        return
    screen.heading("Not tested")
    for verdict in dict.fromkeys(gap.verdict for gap in story.gaps):
        gaps = [gap for gap in story.gaps if gap.verdict == verdict]
        limit = MAX_LINES if verdict == "error" else MAX_LINES // 2
        for gap in gaps[:limit]:
            owners = some(case.adapter or case.provider for case in gap.cases)
            where = gap.cases[0].id if len(gap.cases) == 1 else f"{plural(len(gap.cases), 'case')}: {owners}"
            screen.line((verdict.upper(), verdict), f"  {shorten(gap.reason, 600)}", (f" ({where})", "dim"))
        _more(screen, len(gaps) - limit, f"more {verdict} reason", indent=0)


def _not_judged(screen: Screen, story: ReportModel) -> None:
    if story.not_judged:
        screen.heading("Not judged", "fields on the wire that no rule could check")
        screen.prose(some(story.not_judged, 30))


def _more(screen: Screen, number: int, noun: str, indent: int = 2) -> None:
    if number > 0:
        screen.prose(f"... and {plural(number, noun)}.", indent=indent, style="dim")
