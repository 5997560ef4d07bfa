"""`conformance run` and `conformance audit`."""

from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument

from conformance.cli import options
from conformance.cli.output import report_on


def run(
    adapter: options.Adapters = None,
    provider: options.Providers = None,
    model: options.Model = None,
    scenario: options.Scenarios = None,
    via: options.Via = None,
    protocol: options.Protocols = None,
    config: options.Config = None,
    cassettes: options.Cassettes = None,
    out: options.Out = None,
    baseline: options.Baseline = None,
    update_baseline: options.UpdateBaseline = False,
    strict: options.Strict = None,
    fail_on: options.FailOn = None,
    robustness: options.Robustness = None,
    jobs: options.Jobs = None,
    deadline: options.Deadline = None,
    verbose: options.Verbose = None,
) -> None:
    """Run scenarios offline, against simulated providers and cassettes."""
    settings = options.settings_with(locals())
    from conformance.engine.run import run_offline

    report_on(partial(run_offline, settings, update_baseline, model=model), settings.verbose)


def audit(
    recordings: Annotated[list[Path], Argument(metavar="FILE|DIR...", help="Cassettes, saved streams or bodies.")],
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
    jobs: options.Jobs = None,
    deadline: options.Deadline = None,
    verbose: options.Verbose = None,
) -> None:
    """Judge any recording, and replay its replies through adapters."""
    settings = options.settings_with(locals())
    from conformance.modes.audit import run_audit

    report_on(partial(run_audit, recordings, settings, update_baseline), settings.verbose)
