"""Groups findings into causes, so that thousands of cases read as a handful of things to mend."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from conformance.results.schema import VERDICTS, WHENS, Case, Finding, Harm, Verdict, When, target_key

UNTESTED: tuple[Verdict, ...] = ("error", "inconclusive", "skip")
SIMULATED_PROVIDERS = "simulated providers"


class Occurrence(NamedTuple):
    case: Case
    finding: Finding


def verdict_of(finding: Finding) -> Verdict:
    """The verdict that this finding alone would give."""
    return "fail" if finding.fails else "inconclusive" if finding.blame == "model" else "warn"


def when_of(each: Occurrence) -> When:
    return "planted fault" if each.case.robustness else each.finding.when


def counts_against(finding: Finding, strict: bool) -> bool:
    """Whether the finding is a failure, the baseline aside."""
    return finding.fails or (strict and verdict_of(finding) == "warn")


def is_expected(case: Case, strict: bool) -> bool:
    """Whether the case has failures, and each is in the baseline or has a harm that the run lets pass."""
    failures = [finding for finding in case.findings if counts_against(finding, strict)]
    return bool(failures) and all(finding.is_accepted for finding in failures)


def is_failure(case: Case, strict: bool) -> bool:
    """Whether the case fails beyond the baseline, whether or not it is under test."""
    return (case.verdict == "fail" or (strict and case.verdict == "warn")) and not is_expected(case, strict)


def owner_of(case: Case, finding: Finding) -> str:
    """Whose finding it is. A simulated provider's is never put down to the real one."""
    if finding.blame in ("adapter", "gateway", "app") and case.adapter is not None:
        return case.adapter
    return SIMULATED_PROVIDERS if case.source == "simulated" else case.provider


@dataclass(frozen=True)
class Cause:
    """One way in which one adapter or provider breaks one rule."""

    owner: str
    rule: str
    summary: str
    occurrences: tuple[Occurrence, ...]
    """One for each case. The first is the one to show: the most pressing, then the simplest."""

    @property
    def example(self) -> Occurrence:
        return self.occurrences[0]

    @property
    def verdict(self) -> Verdict:
        return verdict_of(self.example.finding)

    @property
    def harm(self) -> Harm | None:
        return self.example.finding.harm

    @property
    def when(self) -> When:
        """The most common traffic that brings it out."""
        return min(map(when_of, self.occurrences), key=WHENS.index)

    @property
    def matters(self) -> bool:
        """It does harm on ordinary traffic. Outputs lead with these, and fold the rest."""
        return self.when == "ordinary" and self.harm != "cosmetic"

    @property
    def on_trial(self) -> bool:
        return self.example.case.on_trial

    @cached_property
    def cases(self) -> tuple[Case, ...]:
        return tuple(case for case, _ in self.occurrences)

    @cached_property
    def scenarios(self) -> frozenset[str]:
        return frozenset(case.scenario for case in self.cases)

    @property
    def robustness(self) -> bool:
        """It shows only where a simulated provider does what the real one is not known to do."""
        return all(case.robustness for case in self.cases)

    @cached_property
    def known(self) -> int:
        """In how many cases the baseline lists it."""
        return sum(finding.known for _, finding in self.occurrences)

    @property
    def pressing(self) -> bool:
        return self.on_trial and not self.example.finding.is_accepted


def find_causes(cases: Iterable[Case]) -> list[Cause]:
    return group_causes(Occurrence(case, finding) for case in cases for finding in case.findings)


def group_causes(occurrences: Iterable[Occurrence]) -> list[Cause]:
    """Worst first: under test, beyond the baseline, by harm, traffic and verdict, and then by how far it reaches."""
    groups: dict[tuple[str, str, str], dict[tuple[str, str], Occurrence]] = defaultdict(dict)
    for each in sorted(occurrences, key=lambda each: (_urgency(each), _complexity(each))):
        case, finding = each
        groups[owner_of(case, finding), finding.rule, finding.summary].setdefault((case.id, case.source), each)
    causes = [Cause(*key, tuple(group.values())) for key, group in sorted(groups.items())]
    return sorted(causes, key=lambda cause: (_urgency(cause.example), -len(cause.scenarios), -len(cause.occurrences)))


def by_target(cause: Cause) -> list[tuple[Occurrence, int]]:
    """For each provider and model that has the cause: its best example, and the number of cases."""
    groups = defaultdict(list)
    for each in cause.occurrences:
        groups[target_key(each.case)].append(each)
    return [(group[0], len(group)) for _, group in sorted(groups.items())]


def _urgency(each: Occurrence) -> tuple[int, ...]:
    case, finding = each
    weight = (WHENS.index(when_of(each)), VERDICTS.index(verdict_of(finding)), finding.harm == "costs")
    is_minor = finding.harm == "cosmetic" or finding.blame == "model"
    return not case.on_trial, finding.is_accepted, is_minor, *weight


def _complexity(each: Occurrence) -> tuple[object, ...]:
    case, finding = each
    # Real bytes convince more than simulated ones, and a case with one finding on a plain call path shows it best.
    plainness = (len(case.findings), finding.turn, case.via != "stream", case.via != "invoke")
    return case.source == "simulated", plainness, case.id, case.source


@dataclass(frozen=True)
class Gap:
    """Cases that tested nothing, for one reason."""

    verdict: Verdict
    reason: str
    cases: tuple[Case, ...]


def find_gaps(cases: Iterable[Case]) -> list[Gap]:
    groups: dict[tuple[Verdict, str], list[Case]] = defaultdict(list)
    for case in cases:
        if case.verdict in UNTESTED:
            reason = case.reason or next((finding.summary for finding in case.findings), "No reason was given.")
            groups[case.verdict, reason].append(case)
    gaps = [Gap(*key, tuple(group)) for key, group in groups.items()]
    return sorted(gaps, key=lambda gap: (VERDICTS.index(gap.verdict), -len(gap.cases), gap.reason))
