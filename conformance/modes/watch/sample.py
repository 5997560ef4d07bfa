"""Chooses the exchanges that the report keeps, so that hours of traffic need bounded memory."""

from collections import Counter
from collections.abc import Sequence

from conformance.judging.case_builder import JudgedCase
from conformance.judging.case_key import CaseKey
from conformance.results.schema import Case, Verdict

FIRST_EXCHANGES = 200
EXAMPLES_OF_A_FAULT = 3
MAX_EVIDENCE_BYTES = 16 * 2**20
"""As JSON. Half of it is saved for the first example of each fault."""


class Sample:
    """Keeps the first exchanges, and after those only the first few examples of each fault. It counts them all."""

    def __init__(self) -> None:
        self.keys: list[CaseKey] = []
        self.cases: list[Case] = []
        self.seen = self.kept = 0
        self.faults = Counter[tuple[str, str]]()
        """By rule and summary: in how many exchanges it was found."""
        self.verdicts = Counter[Verdict]()
        self._evidence_bytes = 0

    def add(self, judged: Sequence[JudgedCase]) -> None:
        cases = [each.case for each in judged]
        faults = {finding.cause for case in cases for finding in case.findings}
        verdicts = {case.verdict for case in cases}
        rarest = min([*(self.faults[each] for each in faults), *(self.verdicts[each] for each in verdicts)])
        self.seen += 1
        self.faults.update(faults)
        self.verdicts.update(verdicts)
        if self.seen <= FIRST_EXCHANGES or rarest < EXAMPLES_OF_A_FAULT:
            self.kept += 1
            self.cases += [self._within_budget(case, is_first=rarest == 0) for case in cases]
            self.keys += [each.key for each in judged]

    def _within_budget(self, case: Case, is_first: bool) -> Case:
        size = len(repr(case.turns))
        if self._evidence_bytes + size > (MAX_EVIDENCE_BYTES if is_first else MAX_EVIDENCE_BYTES // 2):
            return case.model_copy(update={"turns": ()})
        self._evidence_bytes += size
        return case
