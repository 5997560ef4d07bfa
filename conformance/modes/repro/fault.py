"""One broken rule as it really happened, and the search for a simpler way to make it happen."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from conformance.core.http import Response
from conformance.drivers.registry import driver_for
from conformance.engine.case_runner import CaseRunner
from conformance.engine.conversation import Conversation
from conformance.engine.job import Job
from conformance.engine.plan import skip_reason
from conformance.judging.turn_judge import ObservedTurn
from conformance.protocols.registry import frames_of
from conformance.providers import InputError
from conformance.providers.files import unknown
from conformance.results.schema import Finding
from conformance.rules.contexts import ResponseContext
from conformance.rules.registry import Rule
from conformance.sources.base import Source, TurnRequest
from conformance.sources.expected import expected_from_wire
from conformance.tap.server import Answer

SHRINKING_SECONDS = 60.0
"""A recording of thousands of frames that all matter would otherwise take hours."""


@dataclass(frozen=True)
class Fault:
    conversation: Conversation
    finding: Finding

    @property
    def job(self) -> Job:
        return self.conversation.job

    @property
    def last(self) -> ObservedTurn:
        """The turn in which the rule is broken."""
        return self.conversation.judge.turns[self.finding.turn - 1]

    @property
    def responses(self) -> tuple[Response, ...]:
        """The replies that lead to it. For a rule on what a request holds, those are the ones before its turn."""
        before = self.finding.rule.startswith("request.") and self.finding.rule != "request.once"
        turns = self.conversation.judge.turns[: self.finding.turn - before]
        return tuple(seen.tapped.answer.response() for seen in turns if seen.tapped)

    def again(self, runner: CaseRunner, job: Job) -> Self | None:
        """The same fault in another job, if it happens there."""
        for conversation in runner.converse(job, self.conversation.factory)[0]:
            for finding in conversation.judge.findings:
                if _kind(finding) == _kind(self.finding):
                    return replace(self, conversation=conversation, finding=finding)
        return None


def faults_of(runner: CaseRunner, job: Job) -> dict[str, Fault]:
    """Runs the case. By rule, the first time that each was broken."""
    if reason := (job.setup.untested and job.setup.untested.reason) or skip_reason(job):
        raise InputError(f"there is nothing to reproduce, because the case does not run: {reason}")
    if job.setup.scenario.changes_provider:
        raise InputError("a script has one provider, and this scenario has several. The report shows each request")
    held, untested = runner.converse(job)
    faults: dict[str, Fault] = {}
    for conversation in held:
        for finding in conversation.judge.findings:
            # `request.accepted` is a real provider's answer to another rule that is broken.
            if finding.blame == "adapter" and finding.rule != "request.accepted":
                faults.setdefault(finding.rule, Fault(conversation, finding))
    if not faults:
        why = f"ends in `{untested.verdict}`: {untested.reason}" if untested else "breaks no rule here and now"
        raise InputError(f"there is nothing to reproduce, because the case {why}")
    return faults


def choose_rule(findings: Sequence[Finding], wanted: str | None) -> str:
    """The rule that was asked for, or else the first MUST that the baseline does not list."""
    rules = [finding.rule for finding in sorted(findings, key=lambda each: (each.known, not each.fails))]
    if wanted and wanted not in rules:
        raise InputError(f"this case does not break that: {unknown('rule', wanted, set(rules))}")
    return wanted or rules[0]


def on_simplest_path(runner: CaseRunner, fault: Fault) -> Fault:
    job = fault.job
    paths = list(driver_for(str(job.adapter)).call_paths.values())
    plain = (paths[0].name, paths[0].twin)
    simplest_first = sorted(paths, key=lambda path: path.name not in plain)
    for via in dict.fromkeys(path.name_in(job.setup.scenario) for path in simplest_first):
        if via == job.via or job.via in plain:
            break
        if simpler := fault.again(runner, replace(job, via=via)):
            return simpler
    return fault


def shrunk(runner: CaseRunner, fault: Fault) -> Fault:
    """The fault with the fewest frames: no one of them can go. Where that cannot be judged, it stays as it is."""
    if fault.last.tapped and fault.last.tapped.answer.kept_waiting:
        return fault  # every try would wait for seconds
    framed = tuple(map(_by_frame, fault.responses))
    start = fault.again(runner, _serving(fault, framed))
    # Only our decoder can say what fewer frames mean, so it must first agree with the scenario's on all of them.
    if not start or start.finding.expected != fault.finding.expected:
        return fault
    best, stop = start, time.monotonic() + SHRINKING_SECONDS
    for turn, whole in enumerate(framed):
        allowed = _flaws(start, whole)

        def still_fails(frames: tuple[bytes, ...], turn: int = turn, allowed: set[object] = allowed) -> bool:
            nonlocal best
            responses = list(best.responses)
            responses[turn] = replace(responses[turn], chunks=frames)
            if not _flaws(start, responses[turn]) <= allowed:
                return False
            smaller = best.again(runner, _serving(best, tuple(responses)))
            if not smaller or not _kinds(smaller) <= _kinds(start) or _symptom(smaller) != _symptom(start):
                return False
            best = smaller
            return True

        _minimise(whole.chunks, still_fails, stop)
    return best


def _minimise(frames: tuple[bytes, ...], still_fails: Callable[[tuple[bytes, ...]], bool], stop: float) -> None:
    """Delta debugging: leaves out ever shorter runs of frames, then single ones until none can go."""
    size = len(frames) // 2
    while size:
        before, at = len(frames), 0
        while at < len(frames) and time.monotonic() < stop:
            rest = frames[:at] + frames[at + size :]
            if rest and still_fails(rest):
                frames = rest
            else:
                at += size
        if size > 1 or len(frames) == before:
            size = min(size - 1, max(size // 2, 4))  # the fragments of one call can often go only together


@dataclass(frozen=True)
class _InOrder(Source):
    """These responses, one a turn and exactly as they are. A shortened reply need not be what a model would say."""

    name = "simulated"
    responses: tuple[Response, ...]
    original: Source

    def answer(self, asked: TurnRequest) -> Answer:
        number = asked.number
        return Answer.of(self.responses[number - 1] if number <= len(self.responses) else Response((b"{}",), 400))

    def counts(self, rule: Rule, number: int) -> bool:
        return self.original.counts(rule, number)

    def judges_reply(self, number: int) -> bool:
        return self.original.judges_reply(number)


def _serving(fault: Fault, responses: tuple[Response, ...]) -> Job:
    setup = fault.job.setup
    turns = setup.scenario.turns[: fault.finding.turn]
    scenario = setup.scenario.model_copy(update={"turns": turns, "resplit": False})
    return replace(fault.job, setup=replace(setup, scenario=scenario, source=_InOrder(responses, setup.source)))


def _by_frame(response: Response) -> Response:
    return replace(response, chunks=tuple(frame.raw for frame in frames_of(response.body)) or (response.body,))


def _flaws(fault: Fault, response: Response) -> set[object]:
    """All that is wrong with a reply. A shorter one may have nothing else wrong, or it would show another fault."""
    setup, decoded = fault.job.setup, fault.job.setup.decode(response)
    truth = expected_from_wire(decoded, decoded.streamed)
    broken = {
        (id, each.breach.summary)
        for id, each in setup.protocol.rules.wire.judge(ResponseContext(decoded, setup.provider)).items()
    }
    return {*broken, truth.raises, ("cut", decoded.cut), ("finished", bool(decoded.finishes))}


def _symptom(fault: Fault) -> str:
    """What the application got. Its numbers may change, since fewer frames add up to smaller counts."""
    return re.sub(r"\d+", "0", fault.finding.actual or "")


def _kind(finding: Finding) -> tuple[str, str, int]:
    return finding.rule, finding.summary, finding.turn


def _kinds(fault: Fault) -> set[tuple[str, str, int]]:
    return set(map(_kind, fault.conversation.judge.findings))
