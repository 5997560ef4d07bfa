"""`conformance app`."""

from functools import partial
from typing import Annotated

from typer import Argument, Option

from conformance.cli import options
from conformance.cli.output import report_on


def app(
    spec: Annotated[str, Argument(metavar="SPEC", help="module:function, path/file.py:function or cmd:COMMAND.")],
    provider: options.Providers = None,
    model: options.Model = None,
    tool: options.Tools = None,
    protocol: options.Protocols = None,
    situations: Annotated[
        list[str] | None,
        Option("--scenario", metavar="GLOB|FILE|DIR", help="Built-in situations by id, or your own files. Repeatable."),
    ] = None,
    call_path: Annotated[
        str, Option("--via", metavar="stream|invoke", help="How a graph is called; by default it is streamed.")
    ] = "stream",
    out: options.Out = None,
    baseline: options.Baseline = None,
    update_baseline: options.UpdateBaseline = False,
    strict: options.Strict = None,
    fail_on: options.FailOn = None,
    jobs: Annotated[int | None, Option(min=1, metavar="N", help="Worker processes; by default two a core.")] = None,
    deadline: options.Deadline = None,
    verbose: options.Verbose = None,
) -> None:
    """Put your own agent through situations, on a simulated provider."""
    settings = options.settings_with(locals())
    from conformance.engine.plan import Selection
    from conformance.modes.app.job import read_tools
    from conformance.modes.app.run import run_app

    # The project's settings of scenarios and call paths are for its model classes.
    selection = Selection(
        providers=settings.provider, scenarios=situations or (), via=[call_path], protocols=settings.protocol
    )
    work = partial(run_app, spec, model, read_tools(tool or ()), selection, settings, update_baseline)
    report_on(work, settings.verbose)
