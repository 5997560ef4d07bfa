"""`conformance gateway`."""

import sys
from typing import Annotated

from typer import Argument, Exit, Option

from conformance.cli import options
from conformance.cli.options import PROTOCOL_NAMES
from conformance.cli.output import printable, report_on


def gateway(
    url: Annotated[
        str,
        Argument(
            metavar="URL|litellm",
            help="A running gateway. `litellm` or `litellm==VERSION` installs, starts and stops LiteLLM instead.",
        ),
    ],
    listen: Annotated[
        str | None,
        Option(metavar="[ADDRESS:]PORT", help="Where the gateway sends its requests. By default on 127.0.0.1."),
    ] = None,
    model: Annotated[
        list[str] | None, Option(metavar="NAME", help="A model that the gateway routes there. Repeatable.")
    ] = None,
    api_key_env: Annotated[
        str | None, Option(metavar="NAME", help="The variable that holds the key that the gateway wants.")
    ] = None,
    header: options.Headers = None,
    protocol: Annotated[
        list[str] | None,
        Option(metavar="NAME", help=f"What we speak to the gateway: {PROTOCOL_NAMES}; by default chat. Repeatable."),
    ] = None,
    upstream_protocol: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="What the gateway has to speak to us; by default whatever it does. Repeatable."),
    ] = None,
    provider: options.Providers = None,
    scenario: options.Scenarios = None,
    via: Annotated[list[str] | None, Option(metavar="NAME", help="invoke or stream; by default both.")] = None,
    out: options.Out = None,
    baseline: options.Baseline = None,
    update_baseline: options.UpdateBaseline = False,
    strict: options.Strict = None,
    fail_on: options.FailOn = None,
    deadline: options.Deadline = None,
    verbose: options.Verbose = None,
) -> None:
    """Test a gateway from both sides: as its client, and as its upstream."""
    settings = options.settings_with(locals())
    from conformance.core.untested import Untested
    from conformance.engine.finish import COULD_NOT_RUN
    from conformance.modes.gateway.gateway_run import GatewayOptions, GatewayRun

    # The key, headers and call paths under `[tool.conformance]` are not a gateway's, so they are not read.
    given = GatewayOptions(
        url.strip(), listen, model or (), api_key_env, header or (), upstream_protocol or (), via or ()
    )
    try:
        report_on(lambda progress: GatewayRun(given, settings, update_baseline, progress).test(), settings.verbose)
    except Untested as untested:
        print(f"error: {printable(untested.reason)}.", file=sys.stderr)
        raise Exit(COULD_NOT_RUN) from None
