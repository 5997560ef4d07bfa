"""`conformance compare`."""

import logging
from typing import Annotated

import typer
from typer import Argument, Option

from conformance.cli import options
from conformance.cli.output import say
from conformance.cli.progress import shown_progress


def compare(
    first: Annotated[str, Argument(metavar="ADAPTER", help="As for run's --adapter, or config.yaml:ENTRY.")],
    second: Annotated[str, Argument(metavar="[OTHER]", help="The one to take its place.")] = "reference",
    provider: options.Providers = None,
    scenario: options.Scenarios = None,
    via: Annotated[
        list[str] | None, Option("--via", metavar="NAME", help="A call path; by default invoke and stream. Repeatable.")
    ] = None,
    protocol: options.Protocols = None,
    cassettes: options.Cassettes = None,
    verbose: Annotated[bool, Option("--verbose", "-v", help="Show every difference.")] = False,
) -> None:
    """Show how two adapters' requests, messages and exceptions differ on the same replies."""
    from conformance.engine.plan import Selection
    from conformance.modes.compare import run, text

    selection = Selection(
        providers=provider or (),
        scenarios=scenario or (),
        via=via or (),
        protocols=protocol or (),
        cassettes=cassettes or (),
    )
    logging.getLogger().addHandler(logging.NullHandler())  # adapters log the failures that scenarios plant
    with shown_progress() as progress:
        comparison = run.compare(first, second, selection, progress)
    say("\n".join(text.lines(comparison, verbose)))
    raise typer.Exit(1 if comparison.is_worse else 3 if comparison.errors or not comparison.cases else 0)
