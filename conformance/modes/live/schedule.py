"""Carries out a model's tasks in their order, a few at a time, as far as its request cap allows."""

import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from queue import SimpleQueue

from conformance.core.untested import Untested
from conformance.judging.case_setup import CaseSetup
from conformance.modes.live.budget import CONCURRENCY
from conformance.modes.live.checks import Check
from conformance.modes.live.checks.outcome import CheckOutcome, run_check
from conformance.modes.live.checks.run import SharedAnswers
from conformance.modes.live.plan import Task
from conformance.modes.live.session import LiveSession
from conformance.rules import catalogue

Done = tuple[Task, CaseSetup | CheckOutcome | Untested | None]
"""Nothing was sent for the last two. `Untested`: its feature does not work at all. None: the cap left no room."""


def carry_out(queues: Sequence[Sequence[Task]], kept_back: int) -> Iterator[Done]:
    """Each task as it ends, from one queue a model. `kept_back` requests of each cap are left for the adapters.

    The threads are daemons, so Ctrl-C does not wait for a model.
    """
    done: SimpleQueue[Future[Done]] = SimpleQueue()
    catalogue()  # or else each of the first threads would read it
    for tasks in queues:
        threading.Thread(target=_Scheduler(done, kept_back).run, args=(tasks,), daemon=True).start()
    return (done.get().result() for tasks in queues for _ in tasks)


class _Scheduler:
    def __init__(self, done: "SimpleQueue[Future[Done]]", kept_back: int) -> None:
        self._done, self._kept_back = done, kept_back
        self._open: list[Task] = []
        self._changed = threading.Condition()
        self._shared: dict[tuple[LiveSession, int], SharedAnswers] = defaultdict(SharedAnswers)
        self._ruled_out: dict[tuple[LiveSession, int, str | None], Untested] = {}
        """By check: why its feature's finer checks need not be sent."""

    def run(self, tasks: Sequence[Task]) -> None:
        # If the cap has room for nothing, a start is made all the same. That ends in an error, and not in a green run.
        room = tasks[0].session.upstream.budget.cap - self._kept_back
        forced = all(task.requests > room for task in tasks if task.requests)
        for task in tasks:
            with self._changed:
                self._changed.wait_for(lambda task=task: self._can_decide(task))  # type: ignore[misc]
                if moot := self._why_moot(task):
                    (result := Future[Done]()).set_result((task, moot))
                    self._done.put(result)
                    continue
                admitted = forced or self._fits(task)
                self._open.append(task)
            shared = self._shared[task.session, task.repeat]
            threading.Thread(target=self._work, args=(task, shared, admitted), daemon=True).start()

    def _why_moot(self, task: Task) -> Untested | None:
        if ruled_out := self._ruled_out.get((task.session, task.repeat, task.refines)):
            return ruled_out
        return None if isinstance(task.subject, Check) else task.session.caller.lacks_reasoning_for(task.subject)

    def _can_decide(self, task: Task) -> bool:
        """A task that does not fit waits for the open ones, which may use less than they could."""
        alone = task.alone or any(each.alone for each in self._open)
        if any(each.session is task.session and each.subject.id == task.refines for each in self._open):
            return False
        return not self._open or (not alone and len(self._open) < CONCURRENCY and self._fits(task))

    def _fits(self, task: Task) -> bool:
        upstream = task.session.upstream
        room = upstream.budget.left - self._kept_back - sum(each.requests for each in self._open)
        return not task.requests or task.requests <= room or bool(upstream.halted)

    def _work(self, task: Task, shared: SharedAnswers, admitted: bool) -> None:
        result: Future[Done] = Future()
        try:
            outcome = _carry_out(task, shared) if admitted else None
            if isinstance(outcome, CheckOutcome) and outcome.rules_out:
                self._ruled_out[task.session, task.repeat, task.subject.id] = outcome.rules_out
            result.set_result((task, outcome))
        except Exception as error:
            result.set_exception(error)
        self._done.put(result)
        with self._changed:
            self._open = [each for each in self._open if each is not task]
            self._changed.notify()


def _carry_out(task: Task, shared: SharedAnswers) -> CaseSetup | CheckOutcome:
    if isinstance(task.subject, Check):
        return run_check(task.subject, task.session, shared)
    return task.session.setup(task.subject, task.repeat)
