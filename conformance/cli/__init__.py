"""The `conformance` command. Each subcommand imports what it needs when it runs, so that `--help` is instant."""

import sys

import typer

from conformance.cli import application, catalogue, compare, gateway, live, repro, results, run, serve, watch
from conformance.cli.output import printable
from conformance.providers.files import InputError

app = typer.Typer(
    name="conformance",
    help="Find what LLM clients, gateways and providers lose or corrupt, and whose fault it is.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they can print local variables, and keys with them
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
for _command in (
    run.run,
    application.app,
    run.audit,
    live.live,
    gateway.gateway,
    compare.compare,
    results.diff,
    results.upgrade,
    results.report,
    repro.repro,
    serve.serve,
    watch.watch,
):
    app.command()(_command)
app.command("list")(catalogue.list_)
app.command()(catalogue.explain)


def main() -> None:
    try:
        app()
    except InputError as error:
        print(f"error: {printable(str(error))}", file=sys.stderr)
        sys.exit(2)
