"""`conformance watch`."""

import signal
from pathlib import Path
from typing import Annotated

from typer import Option

from conformance.cli import options
from conformance.cli.output import end, say
from conformance.providers.files import InputError


def watch(
    upstream: Annotated[str, Option(metavar="URL", help="The base URL that your program uses now.")],
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="On 127.0.0.1; 0 is any free one.")] = 0,
    provider: Annotated[
        str | None, Option(metavar="NAME|FILE", help="The upstream's dialect; by default it is told from the URL.")
    ] = None,
    record: Annotated[
        Path | None, Option(metavar="DIR", help="Save the traffic there, and keep its text in the report.")
    ] = None,
    out: options.Out = None,
    strict: options.Strict = None,
    fail_on: options.FailOn = None,
    verbose: options.Verbose = None,
) -> None:
    """Pass a program's traffic on to its provider unchanged, and judge its requests and the replies."""
    from conformance.engine.finish import Finisher
    from conformance.modes.watch.relay_process import STOP_SIGNALS, RelayProcess
    from conformance.modes.watch.session import WatchSession
    from conformance.modes.watch.upstream import UpstreamUrl
    from conformance.providers import load_provider

    settings = options.settings_with({"out": out, "strict": strict, "fail_on": fail_on, "verbose": verbose})
    target = UpstreamUrl.parse(upstream)
    finisher = Finisher.without_baseline(settings)
    session = WatchSession(load_provider(provider) if provider else None, record, say)
    if target.is_on_loopback(port):
        raise InputError("--upstream is this command's own address. Give the provider's URL, or another --port")
    signals: list[int] = []
    for stop in STOP_SIGNALS:
        signal.signal(stop, lambda number, _: signals.append(number))
    try:
        relay = RelayProcess(target, port)
    except OSError as error:
        raise InputError(f"port {port} cannot be used: {error.strerror}. Give another --port, or none") from None
    say(f"Watching at {relay.url}\nTraffic goes on to {target.url}")
    say("Give your program the first as its base URL. Ctrl-C stops, and writes the report.")
    for capture in relay.captures(should_stop=lambda: bool(signals)):
        session.add(capture)
    end(finisher.finish(session.results(relay.dropped)), settings.verbose)
