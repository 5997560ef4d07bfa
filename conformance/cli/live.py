"""`conformance live`."""

import os
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from conformance.cli import options
from conformance.cli.options import PROTOCOL_NAMES
from conformance.cli.output import report_on
from conformance.providers.files import InputError


def live(
    models: Annotated[
        list[str] | None, Argument(metavar="[PROVIDER:MODEL]...", help="By default those in CONFORMANCE_MODELS.")
    ] = None,
    base_url: Annotated[str | None, Option(metavar="URL", help="Call this URL instead of the provider's.")] = None,
    api_key_env: Annotated[
        str | None, Option(metavar="NAME", help="The variable with the key. With --base-url, no other is read.")
    ] = None,
    header: options.Headers = None,
    thinking: Annotated[
        bool | None, Option("--thinking", help="Switch thinking on, as CONFORMANCE_THINKING=1 does.")
    ] = None,
    record: Annotated[
        Path | None, Option(metavar="DIR", help="Write cassettes there, and keep the model's text in the results.")
    ] = None,
    about: Annotated[
        list[str] | None, Option(metavar="KEY=TEXT", help="The server, version or note to show with them. Repeatable.")
    ] = None,
    repeats: Annotated[int | None, Option(min=1, metavar="N", help="Run each conversation N times.")] = None,
    max_requests: Annotated[
        int | None, Option(min=1, metavar="N", help="A hard cap for each model, retries included; by default 100.")
    ] = None,
    max_tokens: Annotated[
        int | None, Option(min=1, metavar="N", help="The token cap of each reply; by default 1024.")
    ] = None,
    requests_per_minute: Annotated[
        float | None, Option(min=0.01, metavar="N", help="Send each model at most this many, evenly spaced.")
    ] = None,
    protocol: Annotated[
        list[str] | None,
        Option(
            metavar="NAME",
            help=f"{PROTOCOL_NAMES}, or auto for all it serves; by default the provider's first. Repeatable.",
        ),
    ] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Print what would be sent, and send nothing.")] = False,
    adapter: options.Adapters = None,
    provider: options.Providers = None,
    scenario: options.Scenarios = None,
    via: options.Via = None,
    config: options.Config = None,
    out: options.Out = None,
    baseline: options.Baseline = None,
    update_baseline: options.UpdateBaseline = False,
    strict: options.Strict = None,
    fail_on: options.FailOn = None,
    verbose: options.Verbose = None,
    jobs: options.Jobs = None,
    deadline: options.Deadline = None,
) -> None:
    """Call real endpoints, judge them, and try adapters on their replies."""
    settings = options.settings_with(locals())
    from conformance.modes.live.live_run import LiveRun
    from conformance.modes.live.models import MODELS_VARIABLE, parse_models

    named = parse_models(models or [os.environ.get(MODELS_VARIABLE, "")])
    if not named:
        raise InputError(f"no model is named, so nothing was sent. Give PROVIDER:MODEL, or set {MODELS_VARIABLE}.")
    if wrong := [item for item in about or () if "=" not in item]:
        raise InputError(f"--about takes KEY=TEXT, such as version=1.2, not {wrong[0]!r}")
    start = partial(LiveRun, named, dict(item.split("=", 1) for item in about or ()), settings, update_baseline)
    if dry_run:
        print(*start(lambda *step: None).describe(), "Nothing was sent.", sep="\n")
    else:
        report_on(lambda progress: start(progress).probe(), settings.verbose)
