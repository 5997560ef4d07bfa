"""What a provider's fault breaks: by simulated runs with and without it, as far as the run's own cases agree."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from conformance.reporting import words
from conformance.results.causes import Cause
from conformance.results.schema import Case, Impact, TargetKey, target_key


@dataclass(frozen=True)
class Damage:
    """What one stock adapter does with a provider's fault."""

    adapter: str
    rule: str | None
    """The rule that it breaks. None if it copes."""
    summary: str
    vias: list[str]
    scenarios: list[str]
    is_simulated: bool = True
    """If not, it was seen on the very replies that have the fault, and may have another cause."""

    def __str__(self) -> str:
        if self.rule is None:
            return f"{self.adapter} copes."
        where = ", ".join(self.vias) + ("" if self.is_simulated else ", on these replies")
        return f"{self.adapter} breaks {self.rule} ({where}): {self.summary}"


def damage_of(
    cause: Cause, impacts: Iterable[Impact], adapter_cases: Mapping[TargetKey, Sequence[Case]]
) -> list[Damage]:
    faulty = {(target_key(case), case.scenario) for case in cause.cases}
    with_fault, without = defaultdict[str | None, list[Case]](list), defaultdict[str | None, list[Case]](list)
    for target in {target for target, _ in faulty}:
        for case in adapter_cases.get(target, ()):
            (with_fault if (target, case.scenario) in faulty else without)[case.adapter].append(case)
    found = []
    for adapter, simulated in _simulated(cause, impacts).items():
        own = with_fault[adapter]
        borne_out = [each for each in simulated if each.rule and _is_borne_out(each, own)]
        copes = [each for each in simulated if each.rule is None and len(simulated) == 1]
        found += borne_out or _seen(adapter, own, without[adapter]) or copes
    return sorted(found, key=lambda each: (each.rule is None, -len(each.scenarios), each.adapter))


def _simulated(cause: Cause, impacts: Iterable[Impact]) -> dict[str, list[Damage]]:
    """By adapter. Stored results may have entries with no call path, which rest on no run."""
    groups = defaultdict(list)
    for impact in impacts:
        if impact.via and impact.fault in (None, cause.summary):
            groups[impact.adapter, impact.rule, impact.summary if impact.rule else ""].append(impact)
    by_adapter = defaultdict(list)
    for key, group in groups.items():
        vias = list(dict.fromkeys(via for impact in group for via in impact.via))
        by_adapter[key[0]].append(Damage(*key, vias, sorted({impact.scenario for impact in group})))
    return by_adapter


def _is_borne_out(damage: Damage, cases: Sequence[Case]) -> bool:
    """False if the adapter met the real fault on those call paths, and kept the rule."""
    alike = [case for case in cases if case.via in damage.vias]
    return not alike or any(finding.rule == damage.rule for case in alike for finding in case.findings)


def _seen(adapter: str, with_fault: Sequence[Case], without: Sequence[Case]) -> list[Damage]:
    """How it misreads the replies that have the fault, and no others."""
    anyway = {finding.cause for case in without for finding in case.findings}
    groups = defaultdict(list)
    for case in with_fault:
        for finding in case.findings:
            if finding.fails and finding.rule.startswith("message.") and finding.cause not in anyway:
                groups[finding.cause].append(case)
    return [
        Damage(adapter, *cause, words.call_paths(cases), sorted({case.scenario for case in cases}), is_simulated=False)
        for cause, cases in groups.items()
    ]
