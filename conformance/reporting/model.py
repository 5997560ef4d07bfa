"""What a run has to say, worked out once for all the outputs."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from conformance.reporting import words
from conformance.reporting.damage import Damage, damage_of
from conformance.reporting.text import plural, slug, some
from conformance.results.causes import UNTESTED, Cause, Gap, find_causes, find_gaps, is_expected, is_failure
from conformance.results.matrix import Row, State, count, rows
from conformance.results.schema import (
    Case,
    Results,
    SourceName,
    Target,
    TargetKey,
    blank_target,
    target_key,
    with_protocol,
)

PAGES = "pages"


@dataclass(frozen=True)
class Subject:
    """A provider and model, with its cases from one source."""

    target: Target
    cases: list[Case]
    rows: dict[str | None, Row]

    @property
    def name(self) -> str:
        return words.target_name(self.target)


@dataclass(frozen=True)
class Section:
    """Everything from one source. Sources are never added together."""

    source: SourceName
    rows: list[Row]
    subjects: list[Subject]

    @property
    def notes(self) -> dict[str, list[str]]:
        """What has to be said wherever these recordings are shown, with the models that it is about."""
        names, notes = defaultdict(list), defaultdict(list)
        for subject in self.subjects:
            for sentence in filter(None, re.split(r"(?<=\.) ", subject.target.about.get("note", ""))):
                names[sentence].append(subject.name)
        for sentence, models in names.items():
            notes[tuple(models)].append(sentence)
        return {" ".join(sentences): list(models) for models, sentences in notes.items()}

    def label(self, row: Row) -> str:
        return row.adapter or ("the provider" if len(self.subjects) == 1 else "the providers")


def page_of(target: Case | Target) -> str:
    parts = (target.source, with_protocol(target.provider, target.protocol), target.model)
    return f"{PAGES}/{slug(*parts)}.html"


class ReportModel:
    def __init__(self, results: Results, folder: Path | None = None) -> None:
        self.results, self.folder = results, folder
        self.cases = sorted(results.cases, key=lambda case: (case.id, case.source))
        self.counts = count(self.cases)
        self.planned = max(results.planned, len(self.cases))
        self.untested = self.planned - sum(n for verdict, n in self.counts.items() if verdict not in UNTESTED)
        self._targets = {target_key(each): each for each in results.targets}

    @cached_property
    def causes(self) -> list[Cause]:
        return find_causes(self.cases)

    @cached_property
    def gaps(self) -> list[Gap]:
        return find_gaps(self.cases)

    @cached_property
    def sections(self) -> list[Section]:
        groups: dict[TargetKey, list[Case]] = {key: [] for key in self._targets}
        for case in self.cases:
            groups.setdefault(target_key(case), []).append(case)
        rules, sections = self.results.rules, []
        for source in words.SOURCES:
            subjects = [
                Subject(self._target(key), cases, {row.adapter: row for row in rows(cases, rules)})
                for key, cases in sorted(groups.items())
                if key[0] == source
            ]
            if subjects:
                cases = (case for case in self.cases if case.source == source and _is_real_subject(case))
                sections.append(Section(source, rows(cases, rules), subjects))
        return sections

    @cached_property
    def headline(self) -> tuple[State, str]:
        """The result, in a sentence or two. It is about what is under test, as the exit status is."""
        results = self.results
        trial = [case for case in self.cases if case.on_trial]
        if failed := [case for case in trial if is_failure(case, results.strict)]:
            new = " beyond the baseline" if any(finding.known for case in trial for finding in case.findings) else ""
            return "fail", f"{self._names(failed)} failed{new} in {_scenarios(failed)} ({plural(len(failed), 'case')})."
        if results.stale:
            return "fail", "Nothing new failed, but the baseline is stale."
        if errors := [case for case in trial if case.verdict == "error"]:
            return "error", f"{plural(len(errors), 'case')} of {self._names(errors)} could not run."
        if not results.complete:
            return "error", "The run was stopped early. Nothing under test had failed by then."
        if results.problems:
            return "error", f"{plural(len(results.problems), 'input')} could not be used. Nothing else failed."
        tested = [case for case in trial if case.verdict not in UNTESTED]
        if not tested:
            return "untested", "Nothing was tested."
        if basics := [title for case in tested for title in self.untested_basics(case)]:
            return "untested", f"No failure, but the run could not test the basics: {'; '.join(dict.fromkeys(basics))}."
        others = any(case.verdict == "fail" and not case.on_trial for case in self.cases)
        scope = f"{self._names(tested)} in {_scenarios(tested)}." + " The others were run for comparison only." * others
        if any(is_expected(case, results.strict) for case in tested):
            which = f"that {' or '.join(results.fail_on)}" if results.fail_on else "beyond the baseline"
            return "warn", f"No failure {which.replace('cosmetic', 'is cosmetic')} for {scope}"
        if any(case.verdict == "warn" for case in tested):
            return "warn", f"Warnings, but no failure, for {scope}"
        return "pass", f"No failure for {scope}"

    def untested_basics(self, case: Case) -> tuple[str, ...]:
        """Of a live model's own case."""
        scorecard = self.target(case).scorecard if case.source == "live" and not case.adapter else None
        return scorecard.untested_basics if scorecard else ()

    def title(self, adapter: str) -> str:
        """The name that the adapter's users know. One that stands for several classes keeps its short name."""
        about = self.results.adapters.get(adapter)
        return about.titles[0] if about and len(about.titles) == 1 else adapter

    def full_title(self, adapter: str) -> str:
        """With its short name, and the version of the package that has that name."""
        about, version = self.results.adapters.get(adapter), self.results.environment.packages.get(adapter)
        short = f"{adapter} {version}" if version else adapter
        if about is None or about.titles == (adapter,):
            return short
        return f"{about.titles[0]}{' and others' * (len(about.titles) > 1)} ({short})"

    def _names(self, cases: Iterable[Case]) -> str:
        names = Counter(self.title(case.adapter) if case.adapter else case.provider for case in cases)
        return some((name for name, _ in names.most_common()), 3)

    @cached_property
    def not_judged(self) -> list[str]:
        return sorted({path for case in self.cases for path in case.not_judged})

    @property
    def totals(self) -> str:
        run = f"{len(self.cases):,} run" + (f" ({words.tally(self.counts)})" if self.counts else "")
        return f"{plural(self.planned, 'case')} planned, {run}, {self.untested:,} not tested."

    @property
    def notices(self) -> list[tuple[str, tuple[str, ...]]]:
        """Headings, each with its lines."""
        results = self.results
        stopped = f"The run was stopped with {len(self.cases):,} of {plural(self.planned, 'planned case')} done."
        notices = {
            "Incomplete": () if results.complete else (stopped,),
            "Stale baseline entries": results.stale,
            "Input that could not be used": results.problems,
            "Notes": results.notes + (("This run is strict: a warning fails.",) if results.strict else ()),
        }
        return [(heading, lines) for heading, lines in notices.items() if lines]

    def note(self, case: Case) -> str | None:
        return self._target(target_key(case)).about.get("note")

    def _target(self, key: TargetKey) -> Target:
        return self._targets.get(key) or blank_target(key)

    def target(self, case: Case) -> Target:
        return self._target(target_key(case))

    def dialect_of(self, target: Target) -> dict[str, Any]:
        """The sections of the provider's file that describe the target's protocol."""
        whole = self.results.providers.get(target.provider, {})
        if target.protocol != "chat":
            return dict(whole.get("protocols", {}).get(target.protocol, {}))
        return {
            name: section
            for name, section in whole.items()
            if name not in ("protocols", "default_protocol", "serves_chat")
        }

    def other_protocols(self, target: Target) -> list[Subject]:
        """The same provider and model in each protocol that was tested, if there are several."""
        subjects = (subject for section in self.sections for subject in section.subjects)
        same = [each for each in subjects if target_key(each.target)[:3] == target_key(target)[:3]]
        return same if len(same) > 1 else []

    def remedy(self, cause: Cause) -> str | None:
        case, finding = cause.example
        about = self.results.adapters.get(str(case.adapter))
        return words.remedy(finding, self.results.rules.get(cause.rule), bool(about and about.driver == "langchain"))

    def repro(self, case: Case, rule: str | None = None) -> str:
        return words.repro_command(case, self.folder, rule)

    def passing(self, cases: Iterable[Case]) -> list[str]:
        """The adapters that pass every one of these cases."""
        sets = [self._passes.get(_slot(case), set()) for case in cases]
        return sorted(set.intersection(*sets)) if sets else []

    def siblings(self, cause: Cause) -> list[Case]:
        """The cause's example, on each call path that has it."""
        example = cause.example.case
        return [case for case in cause.cases if _slot(case)[:-1] == _slot(example)[:-1]]

    def damage(self, cause: Cause) -> list[Damage]:
        return damage_of(cause, self.results.impacts.get(cause.rule, ()), self._adapter_cases)

    @cached_property
    def _adapter_cases(self) -> dict[TargetKey, list[Case]]:
        cases = defaultdict(list)
        for case in self.cases:
            if case.adapter and case.via and case.verdict not in UNTESTED:
                cases[target_key(case)].append(case)
        return cases

    @cached_property
    def _passes(self) -> dict[tuple[str | None, ...], set[str]]:
        passes = defaultdict(set)
        for case in self.cases:
            if case.adapter and case.verdict == "pass":
                passes[_slot(case)].add(case.adapter)
        return passes


def _scenarios(cases: Iterable[Case]) -> str:
    return plural(len({case.scenario for case in cases}), "scenario")


def _slot(case: Case) -> tuple[str | None, ...]:
    return *target_key(case), case.scenario, case.via


def _is_real_subject(case: Case) -> bool:
    """A simulated provider's own case only shows a planted fault, and must not colour the real provider's name."""
    return case.adapter is not None or case.source != "simulated"
