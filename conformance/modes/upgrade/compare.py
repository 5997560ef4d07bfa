"""Runs the same cases here and in a copy of this environment with some packages changed."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import pytest

from conformance.modes.upgrade.environment import Conflict, changed_copy
from conformance.providers.files import InputError
from conformance.results.store import FILE_NAME, read_results

__all__ = ["BrokenEnvironment", "Conflict", "UpgradeComparison", "try_upgrade"]

_BAD_INPUT = 2
_KEPT_LINES = 30
_SELECTING = ("--adapter", "--provider", "--scenario", "--via", "--protocol", "--config", "--cassettes")
_PYTEST = [
    "pytest",
    "-q",
    "-m",
    "conformance_cases",
    "--maxfail=0",
    "--continue-on-collection-errors",
    "--conformance-report",
]

Moved = dict[str, tuple[str | None, str | None]]
"""By package, its version before and after. None where it is not installed."""


@dataclass(frozen=True)
class UpgradeComparison:
    """Both runs wrote results."""

    before: Path
    after: Path
    moved: Moved
    by_pytest: bool = False
    """The cases are those of the project's own `conformance.cases` tests."""
    held_back: Sequence[str] = ()


@dataclass(frozen=True)
class BrokenEnvironment:
    """The run works here and does not start there, as when an adapter no longer imports."""

    before: Path
    message: str
    moved: Moved


def try_upgrade(
    arguments: Sequence[str],
    requirements: Sequence[str],
    out: Path,
    latest: bool = False,
    on_step: Callable[[str], object] = lambda _: None,
    app: str | None = None,
) -> UpgradeComparison | BrokenEnvironment | Conflict:
    """`arguments` are for `conformance run`, or for `conformance app` if `app` names one.

    Raises `InputError` if that cannot run here, before any change.
    """
    if not requirements and not latest:
        raise InputError("say what to change, with --with 'langchain-openai==VERSION' or with --latest")
    with tempfile.TemporaryDirectory(prefix="conformance-upgrade-") as folder:
        on_step("Building a copy of this environment")
        copy = changed_copy(Path(folder, "env"), requirements, latest)
        if isinstance(copy, Conflict):
            return copy
        before, after = out / "before" / FILE_NAME, out / "after" / FILE_NAME
        on_step("Running the cases here")
        command, failure = _run_here(arguments, app, before)
        if failure:
            raise InputError(f"the cases cannot run in this environment, so nothing was compared:\n{failure.said}")
        on_step("Running the cases in the copy")
        if failure := _run(copy.python, command, after):
            return BrokenEnvironment(before, failure.said, copy.moved)
    if lost := _adapters_in(before) - _adapters_in(after):
        return BrokenEnvironment(before, f"No case of {', '.join(sorted(lost))} could be collected there.", copy.moved)
    return UpgradeComparison(before, after, copy.moved, command == _PYTEST, copy.held_back)


class _Failure(NamedTuple):
    status: int
    said: str


def _run_here(arguments: Sequence[str], app: str | None, results: Path) -> tuple[list[str], _Failure | None]:
    """The project's own pytest cases, unless the user chose cases or there are none. Returns the command too."""
    python = Path(sys.executable)
    if not app and not any(each.partition("=")[0] in _SELECTING for each in arguments):
        failure = _run(python, _PYTEST, results)
        if failure is None or failure.status != pytest.ExitCode.NO_TESTS_COLLECTED:
            return _PYTEST, failure
    command = ["conformance", *(["app", app] if app else ["run"]), *arguments, "--out"]
    return command, _run(python, command, results)


def _run(python: Path, command: Sequence[str], results: Path) -> _Failure | None:
    """Why the run gave no results, if it gave none. A file left by an earlier run must not pass for them."""
    earlier = _stamp(results)
    *start, out_option = command
    offline = {name: value for name, value in os.environ.items() if name != "CONFORMANCE_MODELS"}
    done = subprocess.run(
        [python, "-m", *start, f"{out_option}={results.parent}"],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=offline,
    )
    if done.returncode != _BAD_INPUT and _stamp(results) != earlier:
        return None
    said = "\n".join((done.stderr.strip() or done.stdout.strip()).splitlines()[-_KEPT_LINES:])
    return _Failure(done.returncode, said or f"The run ended with status {done.returncode} and wrote no results.")


def _adapters_in(results: Path) -> set[str]:
    return {case.adapter for case in read_results(results).cases if case.adapter}


def _stamp(path: Path) -> tuple[int, int] | None:
    return (path.stat().st_ino, path.stat().st_mtime_ns) if path.exists() else None
