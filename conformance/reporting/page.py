"""What the page of one provider and model shows."""

from collections import defaultdict
from dataclasses import dataclass

from conformance.reporting import words
from conformance.reporting.answers import by_weight
from conformance.reporting.evidence import Evidence
from conformance.reporting.links import anchor, fragment
from conformance.reporting.model import ReportModel, Subject
from conformance.reporting.scorecard import EndpointReport
from conformance.results.causes import Cause, Occurrence, find_causes, owner_of, verdict_of
from conformance.results.matrix import ORDER, worst
from conformance.results.schema import VERDICTS, Capability, Case, Finding, Verdict


@dataclass(frozen=True)
class PageEntry:
    """A finding, with every call path that has it."""

    id: str
    case: Case
    finding: Finding
    verdict: Verdict
    vias: list[str]
    passing: list[str]


@dataclass(frozen=True)
class PageLine:
    """One scenario with one adapter, or with none."""

    adapter: str | None
    cells: dict[str | None, tuple[Verdict, str | None]]
    """By call path: the verdict, and the id of the worst finding."""
    rules: dict[str, str]
    remarks: list[str]
    tested: list[Capability]
    """The capabilities that any of its cases tested."""


class Page:
    def __init__(self, story: ReportModel, subject: Subject) -> None:
        self.subject, self.target = subject, subject.target
        self.vias = words.call_paths(subject.cases)
        self.evidence = Evidence()
        self._story = story
        self.causes = self._causes()
        self.scenarios = self._scenarios()
        self.endpoint = EndpointReport.of(story.results, self.target)

    @property
    def feature_links(self) -> dict[str, str]:
        """By scenario or check, the id of the provider's worst finding."""
        own = (case for case in self.subject.cases if case.adapter is None)
        return {case.scenario: link for case in own if (link := _line([case]).cells[None][1])}

    @property
    def kind(self) -> str:
        """What the things that were tested against this provider are called."""
        kinds = {words.kind_of(case) for case in self.subject.cases if case.adapter}
        return kinds.pop() if len(kinds) == 1 else "client"

    @property
    def groups(self) -> dict[str, list[tuple[Cause, list[PageEntry]]]]:
        """The causes under their headings. A real provider's own come first."""
        entries = {id(cause): own for cause, own in self.causes}
        causes = [cause for cause, _ in self.causes]
        weighed = by_weight(each for each in causes if each.example.case.adapter and not _is_the_models(each))
        groups = {f"The {self.kind}s' faults: {heading.lower()}": each for heading, each in weighed.items()}
        own = [each for each in causes if not each.example.case.adapter and not _is_the_models(each)]
        if self.target.source == "simulated":
            groups |= {"Faults that the scenarios plant": own}
        else:
            groups = {"The provider's own faults": own} | groups
        groups["Where the model did not do what a scenario needs"] = list(filter(_is_the_models, causes))
        return {heading: [(each, entries[id(each)]) for each in group] for heading, group in groups.items() if group}

    @property
    def own_faults(self) -> list[Cause]:
        if self.target.source == "simulated":
            return []
        return [cause for cause, _ in self.causes if cause.example.finding.blame == "provider"]

    @property
    def not_judged(self) -> list[str]:
        return sorted({path for case in self.subject.cases for path in case.not_judged})

    def _causes(self) -> list[tuple[Cause, list[PageEntry]]]:
        groups: dict[tuple[str, str, str], dict[str, list[Occurrence]]] = defaultdict(lambda: defaultdict(list))
        for case in self.subject.cases:
            for finding in case.findings:
                key = (owner_of(case, finding), finding.rule, finding.summary)
                group = groups[key][anchor(case, finding)]
                if not group or group[-1].case is not case:  # the same finding at a later frame adds nothing
                    group.append(Occurrence(case, finding))
        return [
            (cause, [self._entry(*each) for each in groups[cause.owner, cause.rule, cause.summary].items()])
            for cause in find_causes(self.subject.cases)
        ]

    def _entry(self, name: str, group: list[Occurrence]) -> PageEntry:
        group.sort(key=lambda each: self.vias.index(each.case.via) if each.case.via else -1)
        for each in group:
            self.evidence.add(name, *each, self._story.repro(each.case, each.finding.rule))
        cases = [case for case, _ in group]
        case, finding = min(group, key=lambda each: each.finding.known)
        if case.adapter:  # these differ by call path, so the evidence shows them
            finding = finding.model_copy(update={"frame": None, "streamed": None})
        passing = self._story.passing(cases) if finding.blame == "adapter" else []
        return PageEntry(name, case, finding, verdict_of(finding), words.call_paths(cases), passing)

    def _scenarios(self) -> list[tuple[str, list[PageLine]]]:
        """Worst first, by what is under test."""
        groups: dict[str, list[Case]] = defaultdict(list)
        for case in self.subject.cases:
            groups[case.scenario].append(case)
        return [
            (name, [_line(own) for each in self.subject.rows if (own := [c for c in cases if c.adapter == each])])
            for name, cases in sorted(groups.items(), key=lambda each: (_rank(each[1]), each[0]))
        ]


def _is_the_models(cause: Cause) -> bool:
    return cause.example.finding.blame == "model"


def _rank(cases: list[Case]) -> tuple[int, ...]:
    trial = [case for case in cases if case.on_trial]
    return tuple(ORDER.index(worst(case.verdict for case in each)) for each in (trial, cases))


def _line(cases: list[Case]) -> PageLine:
    cells, rules, remarks = {}, dict[str, str](), []
    for case in cases:
        findings = sorted(case.findings, key=lambda each: VERDICTS.index(verdict_of(each)))
        links = [(finding.rule, fragment(case, finding)) for finding in findings]
        cells[case.via] = (case.verdict, links[0][1] if links else None)
        for rule, link in links:
            rules.setdefault(rule, link)
        if case.reason:
            remarks.append(case.reason)
        if case.repeats:
            remarks.append(f"{case.via or 'provider'}: {case.repeats.passed} of {case.repeats.of} repeats passed.")
    tested = sorted({capability for case in cases for capability in case.tested})
    return PageLine(cases[0].adapter, cells, rules, list(dict.fromkeys(remarks)), tested)
