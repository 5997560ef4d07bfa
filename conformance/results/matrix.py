"""Sums cases up by capability. What no case tested is never a pass."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from conformance.results.causes import UNTESTED, verdict_of
from conformance.results.schema import CAPABILITIES, VERDICTS, Capability, Case, RuleInfo, Verdict

State = Verdict | Literal["untested"]

# One skip does not describe a hundred passes, so here it ranks last.
ORDER: tuple[State, ...] = ("fail", "error", "warn", "inconclusive", "pass", "skip", "untested")


def worst(states: Iterable[State]) -> State:
    return min(states, key=ORDER.index, default="untested")


@dataclass(frozen=True)
class Row:
    """What some cases say of one adapter, or of the provider."""

    adapter: str | None
    on_trial: bool
    counts: dict[Verdict, int]
    evidence: dict[Capability, Counter[State]]
    """By capability: how many cases came to each state."""

    @cached_property
    def capabilities(self) -> dict[Capability, State]:
        return {capability: worst(states) for capability, states in self.evidence.items()}

    @property
    def verdict(self) -> State:
        return worst(self.counts)

    @property
    def total(self) -> int:
        return sum(self.counts.values())


def score(counts: Mapping[Any, int]) -> str:
    """The one fraction that reports show: cases with no failure, out of those that were tested."""
    passed = counts.get("pass", 0) + counts.get("warn", 0)
    return f"{passed}/{passed + counts.get('fail', 0)}"


def count(cases: Iterable[Case]) -> dict[Verdict, int]:
    counts = Counter(case.verdict for case in cases)
    return {verdict: counts[verdict] for verdict in VERDICTS if counts[verdict]}


def rows(cases: Iterable[Case], rules: Mapping[str, RuleInfo]) -> list[Row]:
    """The provider's row, then the adapters under test, then the others."""
    groups: dict[str | None, list[Case]] = defaultdict(list)
    for case in cases:
        groups[case.adapter].append(case)
    found = [
        Row(adapter, any(case.on_trial for case in group), count(group), _evidence(group, rules))
        for adapter, group in groups.items()
    ]
    return sorted(found, key=lambda row: (row.adapter is not None, not row.on_trial, row.adapter or ""))


def _evidence(cases: list[Case], rules: Mapping[str, RuleInfo]) -> dict[Capability, Counter[State]]:
    seen: dict[Capability, Counter[State]] = {capability: Counter() for capability in CAPABILITIES}
    for case in cases:
        placed = [finding for finding in case.findings if finding.rule in rules]
        # A failure that cannot be put under a capability could be under any of them.
        explained = case.verdict == "pass" or (placed and len(placed) == len(case.findings))
        states: dict[Capability, State] = {}
        if explained and case.verdict not in UNTESTED:
            states = dict.fromkeys(case.tested, "pass")
        for finding in placed:
            capability = finding.capability or rules[finding.rule].capability
            states[capability] = worst([states.get(capability, "untested"), verdict_of(finding)])
        for capability, state in states.items():
            seen[capability][state] += 1
    return seen
