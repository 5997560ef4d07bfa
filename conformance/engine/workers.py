"""Runs cases in processes that can be killed, so that no adapter or application costs more than its own case."""

import gc
import logging
import multiprocessing
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from multiprocessing.connection import Connection, wait
from typing import Any, Protocol, Self

from conformance.core.untested import Untested
from conformance.drivers.registry import load_adapter
from conformance.judging.case_builder import build_case
from conformance.judging.case_key import CaseKey
from conformance.providers import InputError
from conformance.results.schema import Case

START_DEADLINE = 180.0
_GRACE = 10.0
"""Seconds beyond a case's own deadline, after which its process is taken to be stuck."""


class Job(Protocol):
    """What a worker needs to know of a case that is still to be run."""

    @property
    def key(self) -> CaseKey: ...
    @property
    def deadline(self) -> float: ...
    @property
    def time_limit(self) -> float: ...
    @property
    def batch(self) -> object: ...


class Runner(Protocol):
    hung: bool

    def run(self, job: Any) -> Case: ...


Start = Callable[[Sequence[str]], Runner]
"""In a worker: imports what is under test, or raises `InputError`."""


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start_adapters(adapters: Sequence[str]) -> Runner:
    from conformance.engine.case_runner import CaseRunner

    for adapter in adapters:
        load_adapter(adapter)
    gc.freeze()  # the imports are never freed, and every collection would walk them again
    return CaseRunner()


class Workers:
    """Start them early: they import the adapters while the cases are planned."""

    def __init__(
        self, adapters: Iterable[str], count: int, start: Start = _start_adapters, kind: str = "adapter"
    ) -> None:
        self.killed = False
        """Something else killed a worker, as the kernel does when memory runs out."""
        names = tuple(adapters)
        self._new_worker = partial(_Worker, start, names, kind)
        self._count = count
        self._workers = [self._new_worker() for _ in range(min(count, 2) if names else 0)]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        for worker in self._workers:
            worker.kill()

    def check(self) -> None:
        """Raises `InputError` if an adapter will not import."""
        for worker in self._workers[:1]:
            worker.await_start()

    def run(self, jobs: Sequence[Job]) -> Iterator[Case]:
        """The jobs' cases, as they finish."""
        batches = deque(list(batch) for _, batch in groupby(jobs, _batch_key(len(jobs), self._count)))
        self._workers += [self._new_worker() for _ in range(min(self._count, len(batches) // 4) - len(self._workers))]
        while batches or any(worker.jobs for worker in self._workers):
            for worker in self._workers:
                if worker.started and batches and not worker.jobs:
                    worker.give(batches.popleft())
            busy = [worker for worker in self._workers if worker.jobs or not worker.started]
            ready = wait([worker.pipe for worker in busy], max(0, min(each.due for each in busy) - time.monotonic()))
            for worker in busy:
                if worker.pipe in ready or time.monotonic() > worker.due:
                    yield from self._hear(worker, batches)

    def _hear(self, worker: "_Worker", batches: deque[list[Job]]) -> Iterator[Case]:
        if not worker.started:
            worker.await_start()
            return
        case, healthy = worker.take()
        if not healthy:
            self.killed |= worker.killed_from_outside
            worker.kill()
            if worker.jobs:
                batches.appendleft(list(worker.jobs))
            self._workers[self._workers.index(worker)] = self._new_worker()
        yield case


def _batch_key(jobs: int, workers: int) -> Callable[[Job], object]:
    """A setup is pickled and rendered once a batch, so its cases share a batch unless that would idle a worker."""
    return (lambda job: job.batch) if jobs > 50 * workers else id


class _Worker:
    def __init__(self, start: Start, names: tuple[str, ...], kind: str) -> None:
        self._kind = kind
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs, start, names), daemon=True)
        self._process.start()
        theirs.close()
        self.started = False
        self.killed_from_outside = False
        self.jobs: deque[Job] = deque()
        self.due = time.monotonic() + START_DEADLINE

    def await_start(self) -> None:
        if self.started:
            return
        try:
            if not self.pipe.poll(max(0, self.due - time.monotonic())):
                raise InputError(f"the {self._kind} did not import in {START_DEADLINE:g} seconds")
            if error := self.pipe.recv():
                raise error
        except (EOFError, OSError):
            raise InputError(f"an {self._kind} ended the process while it was imported") from None
        self.started = True

    def give(self, jobs: list[Job]) -> None:
        self.jobs.extend(jobs)
        self._expect()
        with suppress(OSError):  # if it has died, `take` says so
            self.pipe.send(jobs)

    def take(self) -> tuple[Case, bool]:
        """The next case, and whether the worker is fit to go on."""
        job = self.jobs.popleft()
        self._expect()
        try:
            if self.pipe.poll():
                return self.pipe.recv()  # type: ignore[no-any-return]
            reason = f"the {self._kind} did not finish in {job.deadline:g} seconds"
        except (EOFError, OSError):
            self._process.join(_GRACE)
            self.killed_from_outside = self._process.exitcode in (-signal.SIGTERM, -9)
            reason = f"the process ended during this case, with status {self._process.exitcode}"
        return build_case(job.key, untested=Untested("error", reason)), False

    def kill(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()

    def _expect(self) -> None:
        if self.jobs:
            self.due = time.monotonic() + self.jobs[0].time_limit + _GRACE


def _work(pipe: Connection, start: Start, names: tuple[str, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which keeps what has finished
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # an adapter's prints stay out of the summary
    logging.disable()  # libraries log the faults that scenarios plant, thousands of times
    gc.disable()  # during the imports. With `freeze`, this saves over a tenth of a run's CPU
    with suppress(EOFError, BrokenPipeError):
        try:
            runner = start(names)
        except InputError as error:
            return pipe.send(error)
        gc.enable()
        pipe.send(None)
        while True:
            for job in pipe.recv():
                pipe.send((runner.run(job), not runner.hung))
