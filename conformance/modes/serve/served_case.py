"""What all the clients of one scenario or script have done, and what of it a server cannot see."""

from dataclasses import dataclass, field

from conformance.core.decoded import DecodedResponse
from conformance.core.prompt import Prompt
from conformance.core.untested import Untested
from conformance.judging.case_builder import Evidence, build_case, first_of_each
from conformance.judging.case_key import CaseKey
from conformance.results.schema import Capability, Case, Finding, TurnRecord
from conformance.rules.trouble import is_retry, result_of, trouble_in, unseen, unsound_calls, was_run

_KEPT = 64
"""Of troubles that are still open, and of turns with no finding."""


@dataclass
class ServedCase:
    key: CaseKey
    length: int
    """How many turns the scenario or script has."""
    ends_in_odd_reply: bool = False
    """Its last reply tests how a client reads it, which shows only if a request follows."""
    reached: int = 0
    _findings: tuple[Finding, ...] = ()
    _tested: set[Capability] = field(default_factory=set)
    _turns: dict[int, TurnRecord] = field(default_factory=dict)
    """For each turn, the first request with a finding, or else the last."""
    _open: list[tuple[Prompt, DecodedResponse]] = field(default_factory=list)
    """The troubled replies, where no later request has shown what the client made of them."""
    _behaviour: str | None = None

    def note(self, case: Case, reached: int, prompt: Prompt, decoded: DecodedResponse, is_refused: bool) -> None:
        """`case` is that of one request, and `decoded` what answered it."""
        (turn,) = case.turns
        if all(each.turn != turn.number for each in self._findings) and (case.findings or turn.number <= _KEPT):
            self._turns[turn.number] = turn
        self._findings = first_of_each([*self._findings, *case.findings])
        self._tested |= set(case.tested)
        self.reached = max(self.reached, reached)
        if is_refused:
            return
        self._open = [each for each in self._open if not _has_declined(each[1], prompt)]
        if trouble_in(decoded):
            self._open = [*self._open, (prompt, decoded)][-_KEPT:]
        elif retried := [each for each in self._open if is_retry(each[0], prompt)]:
            self._open = [each for each in self._open if not is_retry(each[0], prompt)]
            self._behaviour = f"recovered after {len(retried) + 1} requests"

    def case(self) -> Case:
        turns = [self._turns[number] for number in sorted(self._turns)]
        evidence = Evidence(list(self._findings), self._tested, turns, behaviour=self._behaviour)
        evidence.recovered = self._behaviour is not None
        return build_case(self.key, evidence, Untested("inconclusive", why) if (why := self._why_unseen()) else None)

    def _why_unseen(self) -> str | None:
        if self._open:
            return unseen(str(trouble_in(self._open[0][1])))
        if self.reached < self.length:
            return f"the client stopped after turn {self.reached} of {self.length}"
        is_unread = self.ends_in_odd_reply and self.reached == self.length
        return unseen("the last reply") if is_unread else None


def _has_declined(decoded: DecodedResponse, later: Prompt) -> bool:
    """Whether the request answers each call of that reply which must not run, and plainly did not run it."""
    calls = unsound_calls(decoded.reply)
    return bool(calls) and all(
        result_of(call, later.messages) and was_run(call, later.messages, ()) is False for call in calls
    )
