"""Markdown: a run's summary for a CI job or a pull request, and the compatibility table to commit."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from conformance.reporting import words
from conformance.reporting.answers import LEADING, SubjectSummary, answers, problem_line
from conformance.reporting.gateway import pair_grid, pair_table
from conformance.reporting.model import ReportModel, Section
from conformance.reporting.scorecard import EndpointReport, endpoint_reports
from conformance.reporting.text import md_code, md_prose, plural, shorten, some
from conformance.results.causes import Cause
from conformance.results.matrix import Row, State, score
from conformance.results.schema import CAPABILITIES, HARMS, Environment, Results

# GitHub refuses a comment over 65,536 characters.
CAUSES_IN_FULL = 10
ANSWERS = 12
MAX_ROWS = 40
MAX_FEATURES = 150
CAUSES_AN_OWNER = 8
_CELLS: dict[State, str] = {"fail": "**FAIL**", "error": "**error**", "untested": "not tested"}


def report_markdown(story: ReportModel) -> str:
    state, sentence = story.headline
    blocks = ["# Conformance report"]
    if reports := list(endpoint_reports(story.results)):
        blocks += [block for report in reports for block in _endpoint(report, every_feature=len(reports) <= 3)]
        blocks.append("## The whole run")
    blocks += [f"**{words.state_name(state).upper()}**: {md_prose(sentence)}", story.totals]
    things = answers(story)
    blocks += [block for answer in things[:ANSWERS] for block in _answer(answer)]
    for heading, lines in story.notices:
        blocks += [f"## {heading}", bullets([md_code(shorten(line, 400)) for line in lines])]
    for section in story.sections:
        blocks += [*_matrix(section), *_targets(section)]
    if story.causes:
        blocks.append(f"## {plural(len(story.causes), 'problem')}, worst first")
        leading = {id(cause.example.finding) for answer in things for cause in answer.leading}
        in_full = [cause for cause in story.causes if id(cause.example.finding) in leading][:CAUSES_IN_FULL]
        for cause in in_full:
            blocks += cause_blocks(story, cause)
        if rest := [cause for cause in story.causes if all(cause is not each for each in in_full)]:
            blocks += [
                f"<details><summary>{plural(len(rest), 'more problem')}</summary>",
                cause_table(rest),
                "</details>",
            ]
    if story.gaps:
        rows = [(gap.verdict, f"{len(gap.cases):,}", cell(shorten(gap.reason, 300))) for gap in story.gaps]
        blocks += ["## Not tested", table(("Verdict", "Cases", "Reason"), rows)]
    return document([*blocks, "## Environment", _environment(story.results.environment)])


def compatibility_markdown(results: Results) -> str:
    """Adapters against capabilities, with their main causes. The same verdicts and versions give the same text."""
    story = ReportModel(results)
    blocks = ["# Compatibility", _environment(results.environment)]
    if not results.complete:
        blocks.append("**Incomplete**: the run was stopped early.")
    for section in story.sections:
        blocks += [*_matrix(section, trial=False), *_targets(section)]
    if (grid := pair_grid(story)).columns:
        head, *pairs = pair_table(grid)
        blocks += ["## A gateway's protocol pairs", table([each and cell(each) for each in head], pairs)]
    causes = [cause for cause in story.causes if cause.example.finding.blame in ("adapter", "gateway")]
    for owner in sorted({cause.owner for cause in causes}):
        own = [cause for cause in causes if cause.owner == owner]
        own.sort(key=lambda c: (not c.matters, HARMS.index(c.harm or "loses"), -len(c.cases), c.rule, c.summary))
        rows = [(cell(c.rule), c.harm or "", c.when, md_prose(c.summary, True), f"{len(c.cases):,}") for c in own]
        blocks += [
            f"## Main problems in {md_code(owner)}",
            table(("Rule", "Harm", "When", "What happens", "Cases"), rows, CAUSES_AN_OWNER),
        ]
    return document(blocks)


def _answer(answer: SubjectSummary) -> Iterator[str]:
    state, name = words.state_name(answer.state).upper(), md_code(shorten(answer.name, 200))
    yield f"{f'**{state}** ' * answer.under_test}{name} ({answer.scope}). {answer.outcome}"
    if answer.leading:
        yield bullets([md_prose(shorten(problem_line(cause), 300)) for cause in answer.leading[:LEADING]])
    if rest := answer.rest(LEADING):
        yield rest
    if answer.advice:
        yield answer.advice


def cause_blocks(story: ReportModel, cause: Cause) -> list[str]:
    case, finding = cause.example
    siblings, flags = story.siblings(cause), words.standing(case, finding)
    lines = [f"Example: {md_code(words.case_line(case, words.call_paths(siblings)))}, {md_prose(words.place(finding))}"]
    lines += [f"{label.capitalize()}: {md_code(shorten(value, 300))}" for label, value in words.sides(finding)]
    lines += [f"Harm: {harm}"] if (harm := words.effect(case, finding)) else []
    if finding.blame == "adapter" and (passing := story.passing(siblings)):
        lines.append(f"Adapters that pass: {', '.join(map(md_code, passing))}")
    lines += [
        f"What it breaks{', in simulated runs' * each.is_simulated}: {md_prose(str(each))}"
        for each in story.damage(cause)[:4]
    ]
    if remedy := story.remedy(cause):
        lines.append(f"Remedy: {md_prose(remedy)}")
    weight = ", ".join([finding.level.upper(), finding.blame, *flags])
    return [
        f"### {cause.verdict.upper()} {md_code(cause.owner)} · {md_code(cause.rule)} ({weight})",
        f"{md_prose(cause.summary)} In {md_prose(words.reach(cause.cases))}.",
        bullets([*lines, f"Reproduce: {md_code(story.repro(case, cause.rule))}"]),
    ]


def cause_table(causes: Sequence[Cause]) -> str:
    rows = [
        (
            ", ".join([cause.verdict, *words.standing(*cause.example)]),
            ", ".join(filter(None, (cause.harm, cause.when))),
            cell(cause.owner),
            cell(cause.rule),
            md_prose(cause.summary, in_table=True),
            f"{len(cause.cases):,}",
        )
        for cause in causes
    ]
    return table(("Verdict", "Harm", "Whose", "Rule", "What happens", "Cases"), rows)


def _endpoint(report: EndpointReport, every_feature: bool) -> Iterator[str]:
    card, about = report.scorecard, report.target.about
    yield f"## {md_code(report.name)}"
    yield f"**{report.musts}.** Features: {report.tally}. {report.MUSTS_EXPLAINED}"
    facts = [f"{md_prose(name.capitalize())}: {md_code(value)}" for name, value in about.items() if value != "unknown"]
    yield bullets([*facts, *map(md_prose, filter(None, [report.speed]))])
    if report.history:
        yield md_prose(report.history)
    if card.changes:
        changes = [
            (cell(each.id), f"{each.before}, until {cell(each.last_seen)}", f"{each.after}, on {cell(each.date)}")
            for each in reversed(card.changes)
        ]
        yield table(("Check", "Was", "Became"), changes, MAX_FEATURES)
    rows = [
        (
            md_prose(group, in_table=True),
            md_prose(feature.title, in_table=True),
            "**broken**" if feature.support == "broken" else feature.support,
            md_prose(shorten(feature.note, 120), in_table=True),
        )
        for group, features in report.groups.items()
        for feature in features
        if every_feature or feature.support == "broken"
    ]
    if rows:
        yield table(("", "Feature", "Support", "Note"), rows, MAX_FEATURES)
    if report.left_out:
        names = ", ".join(md_code(feature.id) for feature in card.not_sent) if every_feature else ""
        yield md_prose(report.left_out) + (f" Not tested: {names}." if names else "")


def _matrix(section: Section, trial: bool = True) -> Iterator[str]:
    yield f"## {section.source.capitalize()}"
    yield f"{words.SOURCES[section.source]} Against {some((md_code(each.name) for each in section.subjects), 30)}."
    for note, names in section.notes.items():
        yield f"Note on {some(map(md_code, names))}: {md_prose(note)}"
    rows = [
        (
            _label(section, row) + (" (comparison only)" if trial and not row.on_trial else ""),
            *(_share(state, row.evidence[capability]) for capability, state in row.capabilities.items()),
            words.tally(row.counts),
        )
        for row in section.rows
    ]
    yield table(("", *CAPABILITIES, "cases"), rows)
    yield "A cell gives the worst verdict, then the cases with no failure out of those tested."


def _targets(section: Section) -> Iterator[str]:
    if len(section.subjects) > 1:
        rows = [
            (cell(subject.name), *(_verdict(subject.rows.get(row.adapter)) for row in section.rows))
            for subject in section.subjects
        ]
        yield table(("", *(_label(section, row) for row in section.rows)), rows)
    for subject in section.subjects:
        target, spent = subject.target, words.spending(subject.target)
        lines = [*([spent] if spent else []), *map(md_code, target.observations)]
        if lines := lines + [f"Outdated in the provider's file: {md_code(line)}" for line in target.outdated]:
            yield from (f"### {md_code(subject.name)}", bullets(lines))


def _label(section: Section, row: Row) -> str:
    return cell(row.adapter) if row.adapter else section.label(row)


def _verdict(row: Row | None) -> str:
    return _share(row.verdict, row.counts) if row else _CELLS["untested"]


def _share(state: State, counts: Mapping[Any, int]) -> str:
    name = _CELLS.get(state, state)
    return name if state == "untested" else f"{name} {score(counts)}"


def _environment(environment: Environment) -> str:
    versions = [("Python", environment.python), *sorted(environment.packages.items())]
    return ", ".join(md_code(f"{name} {version}") for name, version in versions)


def cell(text: str) -> str:
    return md_code(text, in_table=True)


def table(head: Sequence[str], rows: Sequence[Sequence[str]], limit: int = MAX_ROWS) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows[:limit])]
    return "\n".join(lines) + _more(len(rows) - limit)


def bullets(lines: Sequence[str]) -> str:
    return "\n".join(f"- {line}" for line in lines[:MAX_ROWS]) + _more(len(lines) - MAX_ROWS)


def _more(number: int) -> str:
    return f"\n\nAnd {number:,} more." if number > 0 else ""


def document(blocks: Iterable[str]) -> str:
    return "\n\n".join(blocks) + "\n"
