"""Keeps a fault that a gateway has in every exchange from failing every case.

A gateway that leaves out `event:` lines does so whatever the reply says. A fault that occurs on every reply is reported
once, under `ordinary-reply`, and the other cases are judged on the rest. If it spoils a reply's content,
it hides what they were to show, and they are not tested.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from conformance.judging.case_builder import JudgedCase
from conformance.modes.gateway.plan import GatewayJob
from conformance.results.schema import Case, Finding


@dataclass
class RouteWideFaults:
    """Those of one gateway, on each of its routes."""

    shown_by: dict[str, GatewayJob] = field(default_factory=dict)
    """By id, the ordinary jobs whose findings stand for another case's. A run has to include them."""
    _cases: dict[str, Case] = field(default_factory=dict)

    def ordinary_case(self, job: GatewayJob, run: Callable[[GatewayJob], Case]) -> Case:
        """It is run once, so that it shows exactly what was taken from the other cases."""
        if job.key.id not in self._cases:
            self._cases[job.key.id] = run(job)
        return self._cases[job.key.id]

    def explain(self, finding: Finding, ordinary: GatewayJob, run: Callable[[GatewayJob], Case]) -> bool:
        """Whether the gateway does the same to an ordinary reply."""
        if finding.cause not in (each.cause for each in self.ordinary_case(ordinary, run).findings):
            return False
        self.shown_by[ordinary.key.id] = ordinary
        return True

    def missing_from(self, cases: Iterable[Case]) -> list[JudgedCase]:
        ids = {case.id for case in cases}
        return [JudgedCase(job.key, self._cases[id]) for id, job in self.shown_by.items() if id not in ids]
