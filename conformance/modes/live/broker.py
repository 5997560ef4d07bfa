"""Lets other processes use the models that this one owns, so that replies and the request cap are shared."""

import secrets
import threading
import weakref
from collections.abc import Iterable, Sequence
from contextlib import suppress
from multiprocessing import AuthenticationError
from multiprocessing.connection import Connection, Listener, answer_challenge, deliver_challenge
from typing import Any, Self

from conformance.judging.case_setup import CaseSetup
from conformance.modes.live.address import HOST, BrokerAddress
from conformance.modes.live.budget import Budget
from conformance.modes.live.models import LiveOptions, Model, provider_of
from conformance.modes.live.session import LiveSession
from conformance.modes.live.source import Variant
from conformance.modes.live.summary import summarise
from conformance.providers import InputError
from conformance.results.schema import Case, Target
from conformance.suite import Scenario


class Broker:
    def __init__(self, models: Iterable[Model], options: LiveOptions) -> None:
        self._providers = {str(model): provider_of(model, options) for model in models}
        self.sessions: dict[Model, LiveSession] = {}
        self._options, self._lock = options, threading.Lock()
        self._budgets = {name: Budget(options.request_cap, options.requests_per_minute) for name in self._providers}
        self._listener = Listener((HOST, 0), backlog=64)
        weakref.finalize(self, self._listener.close)  # a run that is only planned never enters its broker
        self.address = BrokerAddress(int(self._listener.address[1]), secrets.token_bytes(32))

    def __enter__(self) -> Self:
        threading.Thread(target=self._accept, name="conformance-broker", daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        for session in self.sessions.values():
            session.close()
        self._listener.close()

    def session(self, model: Model) -> LiveSession:
        """One for each protocol of each model."""
        with self._lock:
            if model not in self.sessions:
                provider, budget = self._providers[str(model)], self._budgets[str(model)]
                self.sessions[model] = LiveSession(model, provider, self._options, budget, self.address)
            return self.sessions[model]

    @property
    def problems(self) -> list[InputError]:
        return [problem for session in self.sessions.values() for problem in session.problems]

    def targets(self, cases: Sequence[Case] = ()) -> list[Target]:
        """What was spent on each model, and learnt of it."""
        return [summarise(session, cases) for session in self.sessions.values()]

    def _accept(self) -> None:
        with suppress(OSError):  # closed
            while True:
                threading.Thread(target=self._admit, args=(self._listener.accept(),), daemon=True).start()

    def _admit(self, connection: Connection) -> None:
        """The handshake has a thread of its own, so that a stranger who says nothing holds up nobody."""
        with connection:
            try:
                deliver_challenge(connection, self.address.password)
                answer_challenge(connection, self.address.password)
                asked = connection.recv()
            except (AuthenticationError, EOFError, OSError):
                return
            self._serve(connection, asked)

    def _serve(self, connection: Connection, asked: Variant | tuple[Model, Scenario]) -> None:
        def send(value: Any) -> None:
            with suppress(OSError):  # its worker was killed; the reply is still worth having
                connection.send(value)

        if isinstance(asked, Variant):
            return self.session(asked.model).try_variant(asked, send)
        model, scenario = asked
        try:
            return send(self.session(model).setup(scenario))
        except InputError as error:
            return send(error)


def fetch_setup(address: BrokerAddress, model: Model, scenario: Scenario) -> CaseSetup:
    """The scenario with that model's replies, from the broker at `address`. The first call pays for them."""
    with address.connect() as connection:
        connection.send((model, scenario))
        setup: CaseSetup | InputError = connection.recv()
    if isinstance(setup, Exception):
        raise setup
    return setup
