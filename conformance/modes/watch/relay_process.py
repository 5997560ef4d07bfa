"""Runs the relay in a process of its own. In a thread, frames would wait for the judge to give up Python's lock."""

import multiprocessing
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from multiprocessing.connection import Connection

from conformance.modes.watch.capture import Capture
from conformance.modes.watch.inbox import Inbox
from conformance.modes.watch.relay import Relay
from conformance.modes.watch.upstream import UpstreamUrl

STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
_POLL_SECONDS = 0.2


class RelayProcess:
    def __init__(self, upstream: UpstreamUrl, port: int) -> None:
        """Returns when it listens. Raises `OSError` if the port cannot be used."""
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        context.Process(target=_relay, args=(theirs, str(upstream.url), port)).start()
        theirs.close()
        if isinstance(answer := self._pipe.recv(), OSError):
            raise answer
        self.url: str = answer
        self.dropped: int | None = None
        """How many exchanges found no room in the inbox. It stays None if the process was killed."""

    def captures(self, should_stop: Callable[[], bool]) -> Iterator[Capture]:
        """Each exchange as it ends. Once `should_stop` says so the relay closes, and those that wait still come."""
        stopping = False
        with closing(self._pipe), suppress(EOFError, OSError):
            while self.dropped is None:
                if not stopping and (stopping := should_stop()):
                    self._pipe.send(None)
                if not self._pipe.poll(_POLL_SECONDS):
                    continue
                if isinstance(received := self._pipe.recv(), Capture):
                    yield received
                else:
                    self.dropped = received


def _relay(pipe: Connection, upstream: str, port: int) -> None:
    for stop in STOP_SIGNALS:
        signal.signal(stop, signal.SIG_IGN)  # they are for the parent, which then tells us
    inbox, closed = Inbox(), threading.Event()
    try:
        relay = Relay(UpstreamUrl.parse(upstream), port, inbox.put)
    except OSError as error:
        pipe.send(error)
        return

    def close_when_told() -> None:
        with closing(relay), suppress(EOFError, OSError):  # or when the parent has gone
            pipe.recv()
        closed.set()

    threading.Thread(target=close_when_told, daemon=True).start()
    with suppress(OSError):
        pipe.send(relay.url)
        while not closed.is_set():
            if capture := inbox.take(_POLL_SECONDS):
                pipe.send(capture)
        while capture := inbox.take(0):
            pipe.send(capture)
        pipe.send(inbox.dropped)
