"""`conformance serve`."""

import signal
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from conformance.cli import options
from conformance.cli.output import end, say
from conformance.providers.files import InputError

if TYPE_CHECKING:
    from conformance.results.schema import Case


def serve(
    provider: Annotated[str, Option(metavar="NAME|FILE", help="The provider to simulate.")] = "generic",
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="On 127.0.0.1; 0 is any free one.")] = 0,
    scenario: options.Scenarios = None,
    replies: Annotated[
        Path | None, Option(metavar="FILE", help="A YAML list of replies, each of which answers one request.")
    ] = None,
    cassette: Annotated[Path | None, Option(metavar="FILE", help="Replay this recording, in order.")] = None,
    protocol: options.Protocols = None,
    out: options.Out = None,
    strict: options.Strict = None,
    fail_on: options.FailOn = None,
    verbose: options.Verbose = None,
) -> None:
    """Be a simulated provider on loopback for any client, and judge its requests."""
    from conformance.engine.finish import Finisher
    from conformance.engine.plan import Selection
    from conformance.modes.serve.scripts import cassette_script, file_script
    from conformance.modes.serve.service import Service
    from conformance.modes.serve.simulation import served_protocols
    from conformance.providers import load_provider
    from conformance.tap.server import Tap

    settings = options.settings_with(
        {
            "scenario": scenario,
            "protocol": protocol,
            "out": out,
            "strict": strict,
            "fail_on": fail_on,
            "verbose": verbose,
        }
    )
    finisher = Finisher.without_baseline(settings)
    dialect = load_provider(provider)
    if sum(map(bool, (scenario, replies, cassette))) > 1:
        raise InputError("give only one of --scenario, --replies and --cassette")
    script = file_script(replies) if replies else cassette_script(cassette) if cassette else None
    named = settings.protocol or (script.protocols if script else ())
    protocols = served_protocols(dialect, named)[: None if named else 1]
    scenarios = [] if script else Selection(scenarios=settings.scenario, protocols=settings.protocol).find_scenarios()
    service = Service(dialect, scenarios, _tell, protocols, script)
    try:
        tap = Tap(service.answer, port)
    except OSError as error:
        raise InputError(f"port {port} cannot be used: {error.strerror}. Give another --port, or none") from None
    with closing(tap), suppress(KeyboardInterrupt):
        for stop in (signal.SIGINT, signal.SIGTERM):  # a shell's background job starts with SIGINT ignored
            signal.signal(stop, _stop)
        say(f"Serving a simulated {dialect.name} at {tap.url}")
        picks = f"A scenario's id as the model picks it; /v1/models lists all {len(service.served)}. "
        say(f"Any key and model will do. {picks if len(service.served) > 1 else ''}Ctrl-C stops.")
        while True:
            time.sleep(3600)
    end(finisher.finish(service.results()), settings.verbose)


def _stop(*_: object) -> None:
    """Stops once. `timeout` signals the process and then its group, and the second would cost the report."""
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    raise KeyboardInterrupt


def _tell(case: "Case", turn: int, status: int) -> None:
    from conformance.reporting import describe_case
    from conformance.rules import catalogue

    say(f"{case.scenario}, turn {turn}: status {status}")
    if case.findings:
        say(describe_case(case, catalogue()))
