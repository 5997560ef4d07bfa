"""Carries cases from the processes that run them to the one that reports, as JSON on pytest's own reports."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from conformance.engine.gather import gather, now, rules_in
from conformance.engine.job import Job
from conformance.engine.run import settle
from conformance.plugin.case import PytestCase
from conformance.results import schema
from conformance.results.schema import VERDICTS, Results, Target, TargetKey, blank_target, target_key
from conformance.results.store import to_json


@dataclass(frozen=True)
class ItemGroup:
    """The items of one test function, and what results say beside their cases."""

    cases: Sequence[PytestCase]
    targets: Sequence[Target]
    notes: Sequence[str]
    provider_jobs: Sequence[Job] = ()
    """The provider cases that go with the items, and need none of their own."""


def outline(groups: Sequence[ItemGroup], selected: set[PytestCase]) -> dict[str, Any]:
    """What the selected items plan to run, with the provider cases that go with them."""
    conversations = {(target_key(case.key.target), case.key.scenario) for case in selected}
    providers: list[Job] = []
    for group in groups:
        whole = selected.issuperset(group.cases)
        providers += [
            job
            for job in group.provider_jobs
            if whole or (target_key(job.key.target), job.key.scenario) in conversations
        ]
    results = gather(
        "pytest",
        now(),
        [case.key for case in selected] + [job.key for job in providers],
        filter(None, map(settle, providers)),
        targets=[target for group in groups for target in group.targets],
        notes=dict.fromkeys(note for group in groups for note in group.notes),
    )
    return {"outline": to_json(results), "items": len(selected)}


def outcome(case: schema.Case, private: bool) -> dict[str, Any]:
    return {"case": to_json(case), "private": private}


class Ledger:
    def __init__(self) -> None:
        self._started = now().isoformat(timespec="seconds")
        self._outline: Results | None = None
        self._items = 0
        self._cases: dict[str, schema.Case] = {}
        self._private: set[TargetKey] = set()

    def add(self, item: str, parcel: dict[str, Any]) -> None:
        if "outline" in parcel and self._outline is None:  # every xdist worker collects the same items
            self._outline, self._items = Results.model_validate(json.loads(parcel["outline"])), parcel["items"]
        if "case" in parcel:
            case = self._cases[item] = schema.Case.model_validate(json.loads(parcel["case"]))
            self._private |= {target_key(case)} if parcel["private"] else set()

    @property
    def cases(self) -> list[schema.Case]:
        """Two tests may run the same case. The worse verdict stands, but a skip hides nothing."""
        order = [*(verdict for verdict in VERDICTS if verdict != "skip"), "skip"]
        ran = [*self._cases.values(), *(self._outline.cases if self._outline else ())]
        best_first = sorted(ran, key=lambda case: -order.index(case.verdict))
        return [case for _, case in sorted({(case.id, case.source): case for case in best_first}.items())]

    def results(self, live: Sequence[Target]) -> Results | None:
        """None if no item started."""
        if self._outline is None:
            return None
        cases, missing = self.cases, self._items - len(self._cases)
        described = {target_key(each): each for each in (*self._outline.targets, *live)}
        targets = [
            described.get(key) or blank_target(key)
            for key in sorted({*map(target_key, cases), *(described if missing else ())})
        ]
        update = {
            "complete": not missing,
            "started": self._started,
            "planned": len(cases) + missing,
            "cases": tuple(cases),
            "targets": tuple(
                each.model_copy(update={"private": target_key(each) in self._private}) for each in targets
            ),
            "rules": rules_in(cases),
        }
        return self._outline.model_copy(update=update)
