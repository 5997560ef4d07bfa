"""For each thing that was tested: how it did, its problems, and what to do. Every output opens with these."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from conformance.reporting import words
from conformance.reporting.model import ReportModel
from conformance.reporting.text import plural
from conformance.results.causes import (
    UNTESTED,
    Cause,
    Gap,
    Occurrence,
    counts_against,
    find_gaps,
    group_causes,
    is_failure,
    verdict_of,
)
from conformance.results.matrix import State, worst
from conformance.results.schema import VERDICTS, Case

_FOLDED = {
    "ordinary": "on ordinary traffic",
    "known fault": "on the provider's known faults",
    "planted fault": "on planted faults",
    "cosmetic": "cosmetic",
}
_HEADINGS = {
    "ordinary": "Harm on ordinary traffic",
    "known fault": "Harm on a fault that the provider is known to have",
    "planted fault": "Harm only on a planted fault",
    "cosmetic": "Cosmetic",
}
LEADING = 3
"""How many of a thing's problems a summary has room for, and the advice speaks of."""


@dataclass(frozen=True)
class SubjectSummary:
    """An adapter, or a real provider's model."""

    name: str
    adapter: str | None
    cases: Sequence[Case]
    story: ReportModel

    @cached_property
    def under_test(self) -> bool:
        return any(case.on_trial for case in self.cases)

    @cached_property
    def problems(self) -> list[Cause]:
        """Worst first. What a weak model did is nobody's problem."""
        found = (Occurrence(case, each) for case in self.cases for each in case.findings)
        return group_causes(each for each in found if each.finding.blame != "model")

    @cached_property
    def situations(self) -> list[Case]:
        """If it is an application, its cases, worst first."""
        order = [*(verdict for verdict in VERDICTS if verdict != "skip"), "skip"]
        return sorted((case for case in self.cases if case.rerun), key=lambda case: order.index(case.verdict))

    @cached_property
    def leading(self) -> list[Cause]:
        """Those that do harm on ordinary traffic. If none of them fails the run, those that do come first."""
        harmful = [cause for cause in self.problems if cause.matters]
        pressing = [cause for cause in self.problems if cause.pressing]
        failing = [cause for cause in pressing if counts_against(cause.example.finding, self.story.results.strict)]
        if any(cause.matters for cause in failing):
            return harmful
        return [*failing, *harmful] or pressing

    @cached_property
    def folded(self) -> list[Cause]:
        leading = set(map(id, self.leading))
        return [cause for cause in self.problems if id(cause) not in leading]

    def rest(self, shown: int) -> str | None:
        """A sentence on all but the first `shown` of the leading problems."""
        rest = (*self.leading[shown:], *self.folded)
        kinds = Counter(map(_weight, rest))
        in_order = [f"{kinds[kind]:,} {phrase}" for kind, phrase in _FOLDED.items() if kinds[kind]]
        opening = "More" if self.leading else "None does harm on ordinary traffic"
        return f"{opening}: {', '.join(in_order)}." if kinds else None

    @cached_property
    def gaps(self) -> list[Gap]:
        return find_gaps(self.cases)

    @cached_property
    def state(self) -> State:
        """A failure that the baseline lists is a `warn` here, as it is in the run's result."""
        strict = self.story.results.strict
        if any(is_failure(case, strict) for case in self.cases):
            return "fail"
        verdicts = {case.verdict for case in self.cases} - {"skip", "inconclusive"}
        if "error" not in verdicts and any(map(self.story.untested_basics, self.cases)):
            return "untested"
        return worst("warn" if verdict == "fail" else verdict for verdict in verdicts)

    @property
    def title(self) -> str:
        return self.story.title(self.adapter) if self.adapter else self.name

    @property
    def scope(self) -> str:
        """Where its replies came from, and whether it counts."""
        sources = " and ".join(source for source in words.SOURCES if any(case.source == source for case in self.cases))
        return sources + ("" if self.under_test else ", for comparison")

    @cached_property
    def outcome(self) -> str:
        """Problems and scenarios, such as `3 problems (1 a warning) in 12 of 180 scenarios.`"""
        tested = {case.scenario for case in self.cases if case.verdict not in UNTESTED}
        if not tested and not self.problems:
            return "Nothing was tested."
        untested = len({case.scenario for case in self.cases} - tested)
        rest = f" {untested:,} more {'was' if untested == 1 else 'were'} not tested." if untested else ""
        if not self.problems:
            return f"No problem in {plural(len(tested), 'scenario')}.{rest}"
        known = [cause for cause in self.problems if cause.example.finding.known]
        warnings = sum(cause.verdict == "warn" and not cause.example.finding.known for cause in self.problems)
        kinds = [warnings and plural(warnings, "warning"), known and f"{len(known):,} in the baseline"]
        aside = f" ({', '.join(each for each in kinds if each)})" if any(kinds) else ""
        touched = set[str]().union(*(cause.scenarios for cause in self.problems))
        problems, scenarios = plural(len(self.problems), "problem"), plural(len(tested | touched), "scenario")
        return f"{problems}{aside} in {len(touched):,} of {scenarios}.{rest}"

    @cached_property
    def advice(self) -> str | None:
        """For someone who uses it, and cannot mend it. Each problem's own remedy is for whoever can."""
        open_problems = [each for each in self.leading or self.problems if not each.example.finding.is_accepted]
        if not open_problems:
            return None
        case, finding = open_problems[0].example
        if finding.blame == "provider":
            return "If you use it: its page shows what each fault breaks, and `conformance repro` prints the request."
        if case.via is None or finding.blame == "gateway":
            return None
        to_its_makers = "If you use it: `conformance repro` writes a script to send its makers."
        return self._switching(open_problems) or to_its_makers

    def _switching(self, problems: Sequence[Cause]) -> str | None:
        """What our class for the protocol that has most of these problems would mend."""
        [(protocol, _)] = Counter(case.protocol for cause in problems for case in cause.cases).most_common(1)
        about = self.story.results.adapters.get(str(self.adapter))
        if not (replacement := about and about.replacements.get(protocol)):
            return None
        in_protocol = ([case for case in cause.cases if case.protocol == protocol] for cause in problems)
        fixed = ["reference" in self.story.passing(cases) for cases in in_protocol if cases]
        if not any(fixed):
            return f"If you use it: {replacement} can take its place. To test that, add --adapter reference."
        share = "it" if len(fixed) == 1 else f"all {len(fixed)}" if all(fixed) else f"{sum(fixed)} of {len(fixed)}"
        where = f" in `{protocol}`" if len(fixed) < len(problems) else ""
        return f"If you use it: switching to {replacement} fixes {share}{where}."


def answers(story: ReportModel) -> list[SubjectSummary]:
    """What fails under test comes first, then other adapters with problems, then the rest."""
    groups: dict[tuple[str, str | None, str | None], list[Case]] = defaultdict(list)
    for case in story.cases:
        if case.adapter:
            groups[story.full_title(case.adapter), case.adapter, None].append(case)
        elif case.source != "simulated":  # each of these has a page of its own
            groups[words.target_name(case), None, case.source].append(case)
    found = [SubjectSummary(name, adapter, cases, story) for (name, adapter, _), cases in groups.items()]

    def rank(answer: SubjectSummary) -> tuple[object, ...]:
        pressing = answer.under_test and answer.state in ("fail", "error")
        reach = sum(len(cause.scenarios) for cause in answer.problems)
        return not pressing, not (answer.under_test and answer.problems), answer.adapter is None, -reach, answer.name

    return sorted(found, key=rank)


def problem_line(cause: Cause) -> str:
    """Its harm, what goes wrong, under which rule, and how widely."""
    return f"{f'{cause.harm}: ' if cause.harm else ''}{cause.summary} ({problem_facts(cause)})"


def problem_facts(cause: Cause) -> str:
    finding = cause.example.finding
    facts = [cause.rule, plural(len(cause.scenarios), "scenario")]
    facts += ["warning"] if verdict_of(finding) == "warn" else []
    facts += [] if cause.when == "ordinary" else [cause.when]
    facts += ["in the baseline"] if finding.known else ["not in fail_on"] if finding.waived else []
    return ", ".join(facts)


def by_weight(causes: Iterable[Cause]) -> dict[str, list[Cause]]:
    """Under headings, with harm on ordinary traffic first."""
    groups: dict[str, list[Cause]] = {kind: [] for kind in _HEADINGS}
    for cause in causes:
        groups[_weight(cause)].append(cause)
    return {_HEADINGS[kind]: group for kind, group in groups.items() if group}


def _weight(cause: Cause) -> str:
    return "cosmetic" if cause.harm == "cosmetic" else cause.when
