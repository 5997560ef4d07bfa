"""All that one run does with one model in one protocol: its conversations, and the adapters' variant requests."""

import datetime
import ssl
import threading
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any

import httpx

from conformance.core.http import Ending, Response
from conformance.core.untested import Untested
from conformance.engine.replay import fingerprint, recorded
from conformance.judging.case_setup import DEADLINE, CaseSetup
from conformance.modes.live.address import BrokerAddress
from conformance.modes.live.budget import Budget
from conformance.modes.live.keeping import CassetteWriter
from conformance.modes.live.model_caller import ModelCaller
from conformance.modes.live.models import DEFAULT_DEADLINE, LiveOptions, Model, dialect_of, endpoint_of
from conformance.modes.live.retries import MAX_TOTAL_WAIT
from conformance.modes.live.source import LiveSource, Variant
from conformance.modes.live.upstream import Upstream
from conformance.providers import InputError, Provider
from conformance.recordings import Cassette, RecordedTurn, cassette_path, read_cassette
from conformance.sources.recorded import PastLiveSource, RecordedSource
from conformance.suite import Scenario


class LiveSession:
    def __init__(
        self, model: Model, provider: Provider, options: LiveOptions, budget: Budget, address: BrokerAddress
    ) -> None:
        self.model, self.options, self._address = model, options, address
        self.provider = dialect_of(model, provider)
        self.deadline = options.deadline or DEFAULT_DEADLINE
        endpoint = endpoint_of(model, self.provider, options)
        self.protocol = endpoint.protocol
        # Reading the CA bundle is slow, and plain HTTP needs none, so it gets a context with no certificates.
        trust = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if (options.base_url or "").startswith("http://") else True
        self._client = httpx.Client(timeout=httpx.Timeout(self.deadline, connect=min(self.deadline, 20)), verify=trust)
        self.upstream = Upstream(endpoint, self.provider, budget, self._client, self.deadline, options.secrets)
        self.caller = ModelCaller(self.provider, model.name, self.upstream, options)
        self.keeper = CassetteWriter(options.record, self.upstream) if options.record else None
        self.setups: dict[tuple[str, int], CaseSetup] = {}
        self._unfinished: dict[str, tuple[Scenario, list[RecordedTurn]]] = {}
        self._variants: dict[tuple[str, ...], tuple[Any, Response | Untested]] = {}
        self._accepted: set[str] = set()
        self._locks: dict[Hashable, threading.Lock] = defaultdict(threading.Lock)
        self._guard = threading.Lock()

    def setup(self, scenario: Scenario, repeat: int = 1) -> CaseSetup:
        """The scenario with this model's replies. They are asked for once."""
        key = (scenario.id, repeat)
        with self._lock(key):
            if key not in self.setups:
                self.setups[key] = self._from_cassette(scenario) or self._from_model(scenario, repeat)
            return self.setups[key]

    def try_variant(self, variant: Variant, send: Callable[[Any], None]) -> None:
        """Sends the response in parts and then its ending, or None if ours will do, or why there is none."""
        with self._lock("variants"):
            if variant.difference not in self._variants:
                return send(None if self._accepted.issuperset(variant.difference) else self._first_try(variant, send))
        place, outcome = self._variants[variant.difference]
        if isinstance(outcome, Untested):
            return send(outcome)
        if outcome.status < 300 and place != variant.place:
            return send(None)
        for part in (*_in_parts(outcome), outcome.ending):
            send(part)
        return None

    @property
    def problems(self) -> list[InputError]:
        return self.keeper.problems if self.keeper else []

    def unasked(self, scenario: Scenario, untested: Untested | None = None) -> CaseSetup:
        """The scenario with no replies."""
        private = self.options.record is None
        return CaseSetup(
            self.provider,
            self.model.name,
            scenario,
            PastLiveSource(),
            private=private,
            untested=untested,
            protocol=self.protocol,
        )

    def upstream_in(self, protocol: str) -> Upstream:
        """The same model's endpoint in another protocol. Raises `InputError` if its URL is unknown."""
        model = replace(self.model, protocol=protocol)
        provider = dialect_of(model, self.provider)
        endpoint = endpoint_of(model, provider, self.options)
        other = Upstream(endpoint, provider, self.upstream.budget, self._client, self.deadline, self.options.secrets)
        other.spent = self.upstream.spent
        return other

    def close(self) -> None:
        self.upstream.halt("the run was stopped")
        for scenario, recorded_turns in list(self._unfinished.values()):
            if recorded_turns and self.keeper:
                self.keeper.keep_unfinished(self._cassette(scenario, list(recorded_turns)))

    def about(self, recorded_turns: list[RecordedTurn]) -> dict[str, str]:
        """Where the bytes came from, as the server and the user tell it."""
        responses = [recorded_turn.exchange.response for recorded_turn in recorded_turns]
        versions = (self.upstream.decode(each).server_version for each in responses)
        about = {
            "server": next(filter(None, (each.headers.get("server") for each in responses)), "unknown"),
            "version": next(filter(None, versions), "unknown"),
            "date": datetime.datetime.now(datetime.UTC).date().isoformat(),
            "url": self.upstream.endpoint.base_url,
        }
        return about | self.options.headers.about | dict(self.options.about)

    def _first_try(self, variant: Variant, send: Callable[[Any], None]) -> Ending | Untested:
        request = self.upstream.request(self.caller.with_extras(variant.body), variant.headers)
        # A key that is spread over frames shows only at the end, and results that keep the text would keep it too.
        held = bool(self.options.record and self.upstream.redactor.learn(request).secrets)
        try:
            response = self.upstream.send(request, listener=None if held else send).response
        except Untested as untested:
            self._variants[variant.difference] = variant.place, untested
            return untested
        self._variants[variant.difference] = variant.place, response
        self._accepted.update(variant.difference if response.status < 300 else ())
        for part in _in_parts(response) if held else ():
            send(part)
        return response.ending

    def _lock(self, key: Hashable) -> threading.Lock:
        with self._guard:
            return self._locks[key]

    def _from_cassette(self, scenario: Scenario) -> CaseSetup | None:
        root, mode = self.options.record, self.options.record_mode
        if root is None or mode in ("all", "rewrite") or self.caller.why_not(scenario):
            return None
        path = cassette_path(root, self.provider.name, self.model.name, scenario.id, self.protocol.name)
        if path.is_file():
            setup = recorded(read_cassette(path), self.provider, scenario)
            return None if setup.untested and mode == "new_episodes" else setup
        missing = "there is no cassette, and the record mode is `none`; record one with --record-mode=once"
        return (
            replace(self.unasked(scenario, Untested("error", missing)), source=RecordedSource())
            if mode == "none"
            else None
        )

    def _from_model(self, scenario: Scenario, repeat: int) -> CaseSetup:
        recorded_turns: list[RecordedTurn] = []
        why_not = self.caller.why_not(scenario)
        untested = Untested("skip", why_not) if why_not else None
        if repeat == 1:
            self._unfinished[scenario.id] = scenario, recorded_turns
        try:
            if self.caller.searches_for_switch(scenario):
                self.caller.search_for_switch()
            if not why_not:
                self.caller.converse(scenario, recorded_turns)
        except Untested as error:
            untested = error
        if repeat == 1 and recorded_turns and not untested:
            if self.keeper:
                self.keeper.keep(self._cassette(scenario, recorded_turns), scenario)
            del self._unfinished[scenario.id]
        extras = frozenset(self.caller.extras) - {key for turn in scenario.turns for key in turn.params}
        extras -= set(self.protocol.token_limits) if any(turn.max_tokens for turn in scenario.turns) else set()
        turns, headers = tuple(recorded_turns), tuple(self.caller.headers())
        return replace(
            self.unasked(scenario, untested),
            source=LiveSource(self._address, self.model, scenario.id, repeat, turns, extras, headers, untested),
            recorded_turns=turns,
            thinking=self.caller.thinking(scenario),
            extra_timeout=self.deadline + MAX_TOTAL_WAIT,
            deadline=self.options.deadline or DEADLINE,
        )

    def _cassette(self, scenario: Scenario, recorded_turns: list[RecordedTurn]) -> Cassette:
        return Cassette(
            self.provider.name,
            self.model.name,
            scenario.id,
            fingerprint(scenario),
            self.about(recorded_turns),
            tuple(recorded_turns),
            self.protocol.name,
        )


def _in_parts(response: Response) -> tuple[Response, Response]:
    """As a listener gets it: the head, and then the body."""
    return Response((), response.status, response.headers), response
