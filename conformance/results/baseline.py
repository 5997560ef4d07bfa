"""Failures that a team has written down, so that a run goes red only when something changes.

What is known is one rule in one case. There are no wildcards, so the same rule on another call path or model is new.
So is a greater harm under the same rule.
"""

import os
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from conformance.providers.files import InputError, unknown
from conformance.results.baseline_file import Contents, Key, Listed, OwnFiles, grouped, read_contents, write_contents
from conformance.results.releases import added_since
from conformance.results.schema import HARMS, Case, Finding, is_worse


@dataclass(frozen=True)
class Catalogue:
    """The built-in names. Those in a run's cases exist too."""

    providers: frozenset[str]
    scenarios: frozenset[str]
    rules: frozenset[str]
    call_paths: frozenset[str] = frozenset()
    """If empty, an entry's call paths are not checked."""
    provider_files: Mapping[str, str] = field(default_factory=dict)
    scenario_files: Mapping[str, str] = field(default_factory=dict)
    """By name, the files of the user's own in this run. The baseline notes them, to tell deleted from not selected."""


@dataclass(frozen=True)
class Baseline:
    path: Path
    contents: Contents

    def mark(self, case: Case) -> Case:
        """The case, with `known` set on each finding that is listed."""
        known = [self._lists(case, finding) for finding in case.findings]
        if known == [finding.known for finding in case.findings]:
            return case
        findings = (each.model_copy(update={"known": flag}) for each, flag in zip(case.findings, known, strict=True))
        return case.model_copy(update={"findings": tuple(findings)})

    def stale(self, cases: Iterable[Case], catalogue: Catalogue, strict: bool) -> list[str]:
        """A line for each entry, or part of one, that now passes or names nothing."""
        passing, missing = self._stale(list(cases), catalogue, strict)
        by_line = defaultdict(list)
        for key in passing:
            by_line[self.contents.known[key].line].append(key)
        lines = {(line, _now_passes(*lists)) for line, keys in by_line.items() for lists in grouped(keys)}
        lines |= {(self.contents.known[key].line, cause) for key, cause in missing.items()}
        return [f"{self.path}:{line}: {cause}" for line, cause in sorted(lines)]

    def new_checks(self, cases: Iterable[Case], catalogue: Catalogue, strict: bool) -> str | None:
        """A sentence on the failures of these marked cases that come from checks newer than the file, if any do."""
        rules = added_since(self.contents.checks, "rules", catalogue.rules)
        scenarios = added_since(self.contents.checks, "scenarios", catalogue.scenarios)
        failed = [case for case in cases if is_failure(case, strict)]
        names: set[str] = set()
        explained = 0
        for case in failed:
            broken = {each.rule for each in case.findings if _counts(each, strict) and not each.is_accepted}
            if case.scenario in scenarios or broken <= rules:
                explained += 1
                names |= {case.scenario} if case.scenario in scenarios else broken
        if not explained:
            return None
        return (
            f"{explained:,} of the {len(failed):,} failing cases fail only in checks that are newer than the baseline, "
            f"so they need not be regressions. Update the baseline to accept them: {', '.join(sorted(names))}"
        )

    def _lists(self, case: Case, finding: Finding) -> bool:
        listed = self.contents.known.get(_key(case, finding.rule))
        if listed is None or finding.blame == "model" or is_worse(finding.harm, than=listed.harm):
            return False
        return listed.verdict == "fail" or not finding.fails

    def _stale(self, cases: Sequence[Case], catalogue: Catalogue, strict: bool) -> tuple[list[Key], dict[Key, str]]:
        """The keys that now pass, and those that name nothing, with the cause."""
        adapters = {case.adapter or "" for case in cases}
        selected = {key: listed for key, listed in self.contents.known.items() if key.adapter in adapters}
        failing, warning = _broken(cases, strict), _broken(cases, strict=True)
        tested = {_key(case, "") for case in cases if _ran_to_its_end(case)}
        passing = [
            key
            for key, listed in selected.items()
            if key._replace(rule="") in tested and key not in (failing if listed.verdict == "fail" else warning)
        ]
        missing: dict[Key, str] = {}
        for at, (kind, names) in self._names(cases, catalogue).items():
            causes = {name: unknown(kind, name, names) for name in {key[at] for key in selected} - names - {""}}
            missing |= {key: causes[key[at]] for key in selected if key[at] in causes}
        return [key for key in passing if key not in missing], missing

    def _names(self, cases: Sequence[Case], catalogue: Catalogue) -> dict[int, tuple[str, set[str]]]:
        """By position in a key: the kind of name there, and those that exist."""
        own = {
            kind: {name for name, file in files.items() if file is None or os.path.lexists(self.path.parent / file)}
            for kind, files in self.contents.own.items()
        }
        names = {
            "rule": {*catalogue.rules, *(finding.rule for case in cases for finding in case.findings)},
            "scenario": {*catalogue.scenarios, *own.get("scenario", ()), *(case.scenario for case in cases)},
            "provider": {*catalogue.providers, *own.get("provider", ()), *(case.provider for case in cases)},
        }
        if catalogue.call_paths:
            names["via"] = set(catalogue.call_paths)
        return {Key._fields.index(kind): (kind.replace("via", "call path"), each) for kind, each in names.items()}


def read_baseline(path: Path) -> Baseline:
    if not path.exists():
        raise InputError("there is no such baseline. Write it by running once with --update-baseline", path)
    return Baseline(path, read_contents(path))


def update_baseline(path: Path, cases: Iterable[Case], catalogue: Catalogue, strict: bool) -> None:
    """Adds this run's failures and drops what is stale. What the run did not test stays as it was."""
    cases = list(cases)
    old = read_baseline(path) if path.exists() and path.stat().st_size else Baseline(path, Contents())
    passing, missing = old._stale(cases, catalogue, strict)
    stale = {*passing, *missing}
    known = {key: listed for key, listed in old.contents.known.items() if key not in stale}
    for key, (case, finding) in _worst_findings(cases, strict).items():
        if key in known or not finding.waived:
            verdict: Literal["fail", "warn"] = "fail" if _fails_under(case, finding.rule) else "warn"
            reason = known[key].reason if key in known else ""
            known[key] = Listed(verdict, reason, finding.summary, finding.harm, _example(case, finding))
    write_contents(Contents(known, _own_files(known, old, cases, catalogue)), path)


def _worst_findings(cases: Sequence[Case], strict: bool) -> dict[Key, tuple[Case, Finding]]:
    found = [(case, each) for case in cases for each in case.findings if _counts(each, strict)]
    found.sort(key=lambda each: HARMS.index(each[1].harm or "loses"))
    return {_key(case, finding.rule): (case, finding) for case, finding in reversed(found)}


def _fails_under(case: Case, rule: str) -> bool:
    return any(each.fails for each in case.findings if each.rule == rule)


def _example(case: Case, finding: Finding) -> str:
    sides = {"expected": finding.expected, "got": finding.actual}
    shown = (f"{label} {side}" for label, side in sides.items() if side)
    return f"{case.scenario}, turn {finding.turn}: {'; '.join(shown)}".removesuffix(": ")


def is_failure(case: Case, strict: bool) -> bool:
    """Whether a case that has been marked fails beyond the baseline."""
    return any(_counts(finding, strict) and not finding.is_accepted for finding in case.findings)


def _counts(finding: Finding, strict: bool) -> bool:
    return finding.fails or (strict and finding.blame != "model")


def _key(case: Case, rule: str) -> Key:
    return Key(case.adapter or "", rule, case.scenario, case.provider, case.model, case.via or "", case.protocol)


def _broken(cases: Sequence[Case], strict: bool) -> set[Key]:
    return {_key(case, finding.rule) for case in cases for finding in case.findings if _counts(finding, strict)}


def _ran_to_its_end(case: Case) -> bool:
    """Only then does a missing finding show that a rule holds. A case can fail a turn and not get to the next."""
    stopped = case.reason or any(finding.blame == "model" for finding in case.findings)
    return case.verdict in ("pass", "warn", "fail") and not stopped


def _now_passes(*lists: tuple[str, ...]) -> str:
    adapter, rules, scenarios, providers, models, via, protocols = (", ".join(names) for names in lists)
    where = [
        providers,
        "" if protocols == "chat" else protocols,
        "" if models == "simulated" else models,
        scenarios,
        adapter,
        via,
    ]
    return f"now passes {rules}: {' · '.join(filter(None, where))}"


def _own_files(known: Mapping[Key, Listed], old: Baseline, cases: Sequence[Case], catalogue: Catalogue) -> OwnFiles:
    own: OwnFiles = {}
    for kind, built_in, files in (
        ("provider", catalogue.providers, catalogue.provider_files),
        ("scenario", catalogue.scenarios, catalogue.scenario_files),
    ):
        now = dict.fromkeys(getattr(case, kind) for case in cases) | old.contents.own.get(kind, {})
        now |= {name: Path(os.path.relpath(file, old.path.parent)).as_posix() for name, file in files.items()}
        named = {getattr(key, kind) for key in known} - built_in
        if kept := {name: file for name, file in now.items() if name in named}:
            own[kind] = kept
    return own
