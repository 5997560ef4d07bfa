"""Shows how far a run has come: as a bar in a terminal, and as a line now and then in a log."""

import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from conformance.engine.run import Progress

LOG_SECONDS = 10.0


def shown_progress() -> "AbstractContextManager[Progress]":
    return _bar() if sys.stderr.isatty() else _lines()


@contextmanager
def _bar() -> "Iterator[Progress]":
    from rich import progress
    from rich.console import Console

    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn())
    with progress.Progress("{task.description}", *columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda doing, done, total: bar.update(task, description=doing, completed=done, total=total)


@contextmanager
def _lines() -> "Iterator[Progress]":
    """The line is repeated while a step lasts, since some CI services end a job that prints nothing."""
    latest, over = ["Starting"], threading.Event()

    def note(doing: str, done: int, total: int) -> None:
        latest[0] = f"{doing}: {done:,} of {total:,}"

    def repeat() -> None:
        while not over.wait(LOG_SECONDS):
            print(latest[0], file=sys.stderr, flush=True)

    threading.Thread(target=repeat, name="conformance-progress", daemon=True).start()
    try:
        yield note
    finally:
        over.set()
