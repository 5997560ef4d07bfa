"""Output that several subcommands share."""

import signal
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import typer

from conformance.cli.progress import shown_progress
from conformance.providers.files import InputError, replacing

if TYPE_CHECKING:
    from conformance.engine.finish import Ending
    from conformance.engine.run import Progress


def printable(text: str) -> str:
    """The text with its control characters spelt out, so that it cannot drive the terminal."""
    return "".join(each if each.isprintable() or each == "\n" else repr(each)[1:-1] for each in text)


def write_text(path: Path, text: str) -> None:
    """Writes the file whole or not at all. `-` is standard output."""
    if str(path) == "-":
        return print(text)
    try:
        with replacing(path) as draft:
            draft.write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", path) from None
    return None


def say(text: str) -> None:
    """Prints at once. A script may read a server's URL and no more, so a closed pipe is no error."""
    with suppress(OSError):
        print(printable(text), flush=True)


def report_on(work: "Callable[[Progress], Ending]", verbose: bool) -> NoReturn:
    """Shows the work's progress, then its summary, and exits with its status."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # a cancelled CI job keeps its results too
    with shown_progress() as progress:
        ending = work(progress)
    end(ending, verbose)


def end(ending: "Ending", verbose: bool) -> NoReturn:
    from rich.console import Console

    from conformance.reporting import print_summary

    print_summary(ending.results, Console(), ending.report, verbose)
    raise typer.Exit(ending.status)
