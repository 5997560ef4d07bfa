"""What changed between two runs: verdicts, causes, behaviour, packages and outgoing requests."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from conformance.providers.files import InputError
from conformance.results.causes import UNTESTED, Cause, Occurrence, group_causes
from conformance.results.requests import Edit, request_edits
from conformance.results.schema import ORDINARY_REPLY, VERDICTS, Case, Results, Verdict, is_worse, target_key

Pair = tuple[Case, Case]


@dataclass(frozen=True)
class Shift:
    """Cases of one adapter or provider whose verdict changed in a way that no finding accounts for."""

    owner: str
    old: Verdict
    new: Verdict
    reason: str
    cases: tuple[Case, ...]


@dataclass(frozen=True)
class BehaviourChange:
    """Cases in which one adapter or application now does another thing, whatever their verdicts."""

    owner: str
    old: str
    new: str
    cases: tuple[Case, ...]


@dataclass(frozen=True)
class RequestChange:
    """One place in an adapter's requests that changed. `edit` is from the first of `cases`."""

    owner: str
    edit: Edit
    cases: tuple[Case, ...]


@dataclass(frozen=True)
class Diff:
    old: Results
    new: Results
    compared: int
    """How many cases are in both runs."""
    broke: list[Cause]
    """Rules that newly fail, and new warnings that made a verdict worse."""
    worse: list[Shift]
    """Mostly cases that were tested, and no longer are."""
    warned: list[Cause]
    """New warnings that made no verdict worse."""
    fixed: list[Cause]
    better: list[Shift]
    added: list[Case]
    gone: list[Case]
    packages: list[tuple[str, str | None, str | None]]
    """Name, old version and new version, with Python among them."""
    requests: list[RequestChange]
    """Only of cases whose verdict stayed the same."""
    lost_recoveries: list[BehaviourChange]
    behaviours: list[BehaviourChange]
    """The other changes of behaviour."""

    @property
    def regressed(self) -> bool:
        return bool(self.broke or self.worse or self.lost_recoveries)


def diff(old: Results, new: Results) -> Diff:
    """Compares cases of the same id and source, whether or not they are under test or in a baseline."""
    for name, results in (("old", old), ("new", new)):
        if not results.complete:
            raise InputError(f"the {name} results are incomplete, since that run was stopped early; run it again")
    before, after = ({(case.id, case.source): case for case in each.cases} for each in (old, new))
    pairs = [(before[key], after[key]) for key in sorted(before.keys() & after.keys())]
    appeared = [(each, _regresses(pair, each, new.strict)) for pair in pairs for each in _only_in(pair[1], pair[0])]
    added = [after[key] for key in sorted(after.keys() - before.keys())]
    appeared += [(each, each.finding.fails or new.strict) for each in _newly_route_wide(added, pairs)]
    broke = [each for each, regresses in appeared if regresses]
    # A rule is not mended by a case that no longer gets far enough to break it.
    fixed = [each for was, now in pairs if now.verdict not in UNTESTED for each in _only_in(was, now)]
    explained = {(case.id, case.source) for (case, finding), regresses in appeared if regresses or finding.waived}
    mended = {(case.id, case.source) for case, _ in fixed}
    shifted = [(was, now) for was, now in pairs if was.verdict != now.verdict and (now.id, now.source) not in explained]
    return Diff(
        old=old,
        new=new,
        compared=len(pairs),
        broke=group_causes(broke),
        worse=_shifts([pair for pair in shifted if _is_worse(pair)]),
        warned=group_causes(each for each, regresses in appeared if not regresses),
        fixed=group_causes(fixed),
        better=_shifts([p for p in shifted if not _is_worse(p) and (p[1].id, p[1].source) not in mended]),
        added=added,
        gone=[before[key] for key in sorted(before.keys() - after.keys())],
        packages=_packages(old, new),
        requests=_request_changes(pairs),
        lost_recoveries=_behaviour_changes([pair for pair in pairs if _lost_its_recovery(pair)]),
        behaviours=_behaviour_changes([pair for pair in pairs if not _lost_its_recovery(pair)]),
    )


def _only_in(case: Case, other: Case) -> Iterator[Occurrence]:
    """Findings of rules that `other` does not break, or breaks only as a warning or with less harm."""
    for finding in case.findings:
        alike = (each for each in other.findings if each.rule == finding.rule and each.fails >= finding.fails)
        as_bad = any(not is_worse(finding.harm, than=each.harm) for each in alike)
        if finding.blame != "model" and not as_bad:
            yield Occurrence(case, finding)


def _newly_route_wide(added: list[Case], pairs: list[Pair]) -> Iterator[Occurrence]:
    """A gateway's ordinary reply joins a run to show a fault that the selected cases have, so it stands for them."""
    for case in (each for each in added if each.scenario == ORDINARY_REPLY):
        earlier = [was for was, _ in pairs if (target_key(was), was.adapter) == (target_key(case), case.adapter)]
        known = {finding.rule for was in earlier for finding in was.findings}
        yield from (Occurrence(case, each) for each in case.findings if earlier and each.rule not in known)


def _regresses(pair: Pair, each: Occurrence, strict: bool) -> bool:
    counts = each.finding.fails or strict or (pair[1].verdict == "warn" and _is_worse(pair))
    return counts and not each.finding.waived


def _is_worse(pair: Pair) -> bool:
    old, new = (case.verdict for case in pair)
    return VERDICTS.index(new) < VERDICTS.index(old) or (new in UNTESTED and old not in UNTESTED)


def _shifts(pairs: list[Pair]) -> list[Shift]:
    groups = defaultdict(list)
    for was, now in pairs:
        reason = now.reason or next((each.summary for each in now.findings), "")
        groups[now.adapter or now.provider, was.verdict, now.verdict, reason].append(now)
    return sorted((Shift(*key, tuple(cases)) for key, cases in groups.items()), key=lambda each: -len(each.cases))


def _lost_its_recovery(pair: Pair) -> bool:
    return pair[0].recovered and not pair[1].recovered


def _behaviour_changes(pairs: list[Pair]) -> list[BehaviourChange]:
    """Results from before behaviour was kept have none, and neither has a case that did not get to its trouble."""
    groups = defaultdict(list)
    for was, now in pairs:
        if was.behaviour and now.behaviour and was.behaviour != now.behaviour:
            groups[now.adapter or now.provider, was.behaviour, now.behaviour].append(now)
    changes = (BehaviourChange(*key, tuple(cases)) for key, cases in groups.items())
    return sorted(changes, key=lambda each: -len(each.cases))


def _packages(old: Results, new: Results) -> list[tuple[str, str | None, str | None]]:
    before, after = ({"Python": each.environment.python, **each.environment.packages} for each in (old, new))
    versions = [(name, before.get(name), after.get(name)) for name in sorted(before.keys() | after.keys())]
    return [each for each in versions if each[1] != each[2]]


def _request_changes(pairs: list[Pair]) -> list[RequestChange]:
    groups: dict[tuple[str, str, bool, bool], dict[tuple[str, str], tuple[Edit, Case]]] = defaultdict(dict)
    for was, now in pairs:
        if was.verdict == now.verdict and now.verdict != "error" and was.turns and now.turns:
            for edit in request_edits(was, now):
                place = re.sub(r"\[\d+\]", "[*]", edit.path)
                key = (now.adapter or now.provider, place, edit.old is None, edit.new is None)
                groups[key].setdefault((now.id, now.source), (edit, now))
    changes = [
        RequestChange(key[0], next(iter(group.values()))[0], tuple(case for _, case in group.values()))
        for key, group in groups.items()
    ]
    return sorted(changes, key=lambda each: -len(each.cases))
