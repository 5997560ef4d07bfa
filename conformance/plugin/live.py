"""The live models of a pytest run. One process owns the broker, and the others are told its address."""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, chdir
from dataclasses import astuple, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from conformance.core.untested import Untested
from conformance.engine.plan import applies
from conformance.engine.replay import recorded
from conformance.engine.settings import Settings
from conformance.engine.support import unsupported
from conformance.judging.case_setup import CaseSetup
from conformance.modes.live import Broker, LiveOptions, Model, fetch_setup, parse_models
from conformance.modes.live.address import BrokerAddress
from conformance.modes.live.models import MODELS_VARIABLE, in_protocols, provider_of
from conformance.protocols.registry import find_protocol
from conformance.providers import InputError
from conformance.recordings import cassette_path, read_cassette
from conformance.sources.recorded import PastLiveSource
from conformance.suite import Scenario

DEFAULT_CASSETTES = Path("cassettes")


class LiveModels:
    def __init__(self, config: pytest.Config, settings: Settings, cleanup: ExitStack) -> None:
        self.broker: Broker | None = None
        self._settings, self._root, self._cleanup = settings, config.rootpath, cleanup
        self._mode: str | None = config.getoption("--record-mode", None)
        self._record = self._root / (settings.record or DEFAULT_CASSETTES)
        self._owner: dict[str, Any] | None = getattr(config, "workerinput", {}).get("conformance")
        self._fetched: dict[tuple[Model, str], CaseSetup] = {}

    @cached_property
    def models(self) -> list[Model]:
        return parse_models([os.environ.get(MODELS_VARIABLE, "")])

    def unasked(
        self, scenarios: Sequence[Scenario], protocols: Sequence[str] = ()
    ) -> Iterator[tuple[Model, CaseSetup]]:
        """A setup with no replies yet, for each conversation with each model in each protocol."""
        for model in (each for named in self.models for each in in_protocols(named, protocols, self._options())):
            provider, protocol = provider_of(model, self._options()), find_protocol(model.protocol)
            for scenario in scenarios:
                if scenario.is_conversation and applies(scenario, provider, protocol):
                    yield model, CaseSetup(provider, model.name, scenario, PastLiveSource(), protocol=protocol)

    def for_workers(self) -> dict[str, Any]:
        """The broker's address, or why there is none. That is the live items' trouble, and no other test's."""
        if self._owner is None:
            try:
                with chdir(self._root):
                    self.broker = self._cleanup.enter_context(Broker(self.models, self._options()))
                self._owner = {"address": astuple(self.broker.address)}
            except InputError as error:
                self._owner = {"trouble": str(error)}
        return self._owner

    def setup(self, model: Model, unasked: CaseSetup, blocked: bool) -> CaseSetup:
        """With its replies. Raises `Untested` or `InputError` if they cannot be had."""
        if blocked or self._mode == "none":
            return self._replayed(model, unasked)
        if "trouble" in (owner := self.for_workers()):
            raise InputError(owner["trouble"])
        if (key := (model, unasked.scenario.id)) not in self._fetched:
            self._fetched[key] = fetch_setup(BrokerAddress(*owner["address"]), model, unasked.scenario)
        return self._fetched[key]

    def _replayed(self, model: Model, unasked: CaseSetup) -> CaseSetup:
        """Without the broker, which a blocked test could not reach, and which would need the model's URL."""
        provider, scenario = unasked.provider, unasked.scenario
        path = cassette_path(self._record, provider.name, model.name, scenario.id, model.protocol)
        if why := unsupported(scenario, provider):
            raise Untested("skip", why)
        if self._mode in ("none", "once", "new_episodes") and path.is_file():
            return recorded(read_cassette(path), provider, scenario)
        if self._mode == "none":
            raise Untested("error", f"there is no cassette {path}; record it with --record-mode=once")
        raise Untested("skip", "the network is blocked, so no live model is called")

    def _options(self) -> LiveOptions:
        options = LiveOptions.of(self._settings)
        return replace(options, record=self._record, record_mode=self._mode) if self._mode else options
