"""Keeps a fault that a gateway has in every exchange from failing every case.

A gateway that leaves out `event:` lines does so whatever the reply says. Such a habit belongs to the scenario
`ordinary-reply`, and the other cases are judged on the rest. Only what loses no content can be a habit.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from conformance.gateway.plan import GatewayJob
from conformance.results.schema import Case, Finding


@dataclass
class Habits:
    """Those of one gateway, on each of its routes."""

    shown_by: dict[str, GatewayJob] = field(default_factory=dict)
    """By id, the ordinary jobs whose findings stand for another case's. A run has to include them."""
    _cases: dict[str, Case] = field(default_factory=dict)

    def ordinary_case(self, job: GatewayJob, run: Callable[[GatewayJob], Case]) -> Case:
        """It is run once, so that it shows exactly what was taken from the other cases."""
        if job.id not in self._cases:
            self._cases[job.id] = run(job)
        return self._cases[job.id]

    def explain(self, finding: Finding, ordinary: GatewayJob, run: Callable[[GatewayJob], Case]) -> bool:
        """Whether the gateway does the same to an ordinary reply."""
        if not (finding.rule.startswith("wire.") or finding.rule == "gateway.request-added"):
            return False
        if _cause(finding) not in map(_cause, self.ordinary_case(ordinary, run).findings):
            return False
        self.shown_by[ordinary.id] = ordinary
        return True

    def missing_from(self, cases: Iterable[Case]) -> list[tuple[GatewayJob, Case]]:
        ids = {case.id for case in cases}
        return [(job, self._cases[id]) for id, job in self.shown_by.items() if id not in ids]


def _cause(finding: Finding) -> tuple[str, str]:
    return finding.rule, finding.summary
