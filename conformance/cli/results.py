"""`conformance diff`, `upgrade` and `report`: the commands that work on results."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

from typer import Argument, Exit, Option

from conformance.cli import options
from conformance.cli.output import printable, write_text
from conformance.providers.files import InputError

if TYPE_CHECKING:
    from conformance.modes.upgrade.compare import Moved

Markdown = Annotated[Path | None, Option(metavar="FILE", help="Also write the diff there as Markdown; - prints it.")]


def diff(
    old: Annotated[Path, Argument(help="A results file, or a report's folder.")],
    new: Annotated[Path, Argument(help="The later one.")],
    markdown: Markdown = None,
) -> None:
    """Show what changed between two runs. Exit 1 on a regression."""
    _compare(old, new, markdown)


def upgrade(
    requirements: Annotated[
        list[str] | None, Option("--with", metavar="REQUIREMENT", help="Such as 'langchain-openai==1.6.0'. Repeatable.")
    ] = None,
    latest: Annotated[bool, Option("--latest", help="Try the newest LangChain packages and SDKs.")] = False,
    app: Annotated[
        str | None,
        Option(metavar="SPEC", help="Compare this application's situations, as `conformance app` runs them."),
    ] = None,
    model: options.Model = None,
    tool: options.Tools = None,
    adapter: options.Adapters = None,
    provider: options.Providers = None,
    scenario: options.Scenarios = None,
    via: options.Via = None,
    protocol: options.Protocols = None,
    config: options.Config = None,
    cassettes: options.Cassettes = None,
    out: Annotated[Path, Option(metavar="DIR", help="Where the two reports go.")] = Path("reports/latest"),
    strict: options.Strict = None,
    fail_on: options.FailOn = None,
    jobs: options.Jobs = None,
    markdown: Markdown = None,
) -> None:
    """Run the cases here and in a throw-away copy of this environment with other versions, and show the diff."""
    from conformance.modes.upgrade.compare import BrokenEnvironment, Conflict, try_upgrade

    if (adapter or config or cassettes) if app else (model or tool):
        raise InputError("--app goes with --model and --tool, and not with --adapter, --config or --cassettes")
    lists = {
        "adapter": adapter,
        "provider": provider,
        "scenario": scenario,
        "via": via,
        "protocol": protocol,
        "cassettes": cassettes,
        "tool": tool,
        "fail-on": fail_on,
    }
    lists |= {name: [str(value)] for name, value in (("config", config), ("jobs", jobs), ("model", model)) if value}
    arguments = [f"--{name}={value}" for name, values in lists.items() for value in values or ()]
    arguments += [] if strict is None else ["--strict" if strict else "--no-strict"]
    outcome = try_upgrade(
        arguments, requirements or [], out, latest, lambda step: print(f"{step}...", file=sys.stderr), app
    )
    if isinstance(outcome, Conflict):
        _unsafe("Those versions cannot be installed here.", outcome.message, markdown)
    if isinstance(outcome, BrokenEnvironment):
        _unsafe(f"The cases no longer start with {_versions(outcome.moved)}.", outcome.message, markdown)
    if not outcome.moved:
        print("Those versions are already installed, so no package changed.", file=sys.stderr)
    origin = "your `conformance.cases` tests" if outcome.by_pytest else f"`conformance {'app' if app else 'run'}`"
    _compare(outcome.before, outcome.after, markdown, [f"The cases are those of {origin}.", *outcome.held_back])


def report(
    results: Annotated[list[Path], Argument(metavar="RESULTS...", help="Results files, or reports' folders.")],
    out: options.Out = None,
    table: Annotated[Path | None, Option(metavar="FILE", help="Also write a compatibility table as Markdown.")] = None,
    verbose: options.Verbose = None,
) -> None:
    """Merge results, such as those of several CI jobs, into one report."""
    from rich.console import Console

    from conformance.engine.settings import read_settings
    from conformance.reporting import compatibility_markdown, print_summary, write_report
    from conformance.results.history import merge_with_history
    from conformance.results.store import read_results

    merged = merge_with_history([read_results(path) for path in results])
    settings = read_settings(Path()).overridden(out=out, verbose=verbose)
    print_summary(merged, Console(), write_report(merged, settings.out), settings.verbose)
    if table:
        write_text(table, compatibility_markdown(merged))


def _compare(old: Path, new: Path, markdown: Path | None, notes: Sequence[str] = ()) -> NoReturn:
    from rich.console import Console

    from conformance.reporting import diff_markdown, print_diff
    from conformance.results import diff
    from conformance.results.store import read_results

    changes = diff.diff(read_results(old), read_results(new))
    if markdown:
        write_text(markdown, diff_markdown(changes, notes))
    if str(markdown) != "-":
        print_diff(changes, Console(), notes)
    raise Exit(int(changes.regressed))


def _unsafe(headline: str, message: str, markdown: Path | None) -> NoReturn:
    indented = "".join(f"    {line}\n" for line in printable(message).splitlines())
    text = f"This upgrade is not safe. {headline}\n\n{indented}"  # an indented block is literal text in Markdown too
    if markdown and str(markdown) != "-":
        write_text(markdown, text)
    print(text)
    raise Exit(1)


def _versions(moved: "Moved") -> str:
    return ", ".join(f"{name} {new or 'removed'}" for name, (_, new) in sorted(moved.items()))
