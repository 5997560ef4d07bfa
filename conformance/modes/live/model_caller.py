"""Runs a scenario's conversation with a real model, in requests that are correct for its dialect."""

import threading
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from conformance.core.dotted_paths import value_at
from conformance.core.history import Step, obstacle, run_turns, short_id
from conformance.core.http import Exchange
from conformance.core.json_values import integer
from conformance.core.prompt import HistoryMessage, Prompt, prompt_for
from conformance.core.think_tags import split_tags
from conformance.drivers.registry import CALL_PATHS
from conformance.engine.support import unsupported
from conformance.judging.echo_probes import probe_name
from conformance.modes.live.models import DEFAULT_TOKENS, LiveOptions
from conformance.modes.live.protocol_checks import protocol_checks
from conformance.modes.live.upstream import REFUSALS, Upstream
from conformance.protocols.base import WireProtocol
from conformance.providers import Provider
from conformance.providers.schema import Echo, Thinking
from conformance.recordings import RecordedTurn
from conformance.rules.contexts import ResponseContext
from conformance.suite import Scenario, Turn

ECHO_PROBES = 6
"""At most: no echo, the two common fields and one more, then two with foreign ids."""
_PROBE_TOKENS = 32
"""Enough to see a status, the prompt's size and whether reasoning begins."""
_QUESTION = "What is 12 + 9?"


@dataclass(frozen=True)
class Switches:
    """What trying the known thinking switches on an unknown endpoint showed."""

    thinks: bool
    """When no switch is sent."""
    working: tuple[Thinking, ...]
    """Those that reversed that."""


@dataclass
class ModelCaller:
    provider: Provider
    model: str
    upstream: Upstream
    options: LiveOptions
    switches: Switches | None = None
    extras: dict[str, Any] = field(init=False)
    """What we add to every request to keep a run cheap and repeatable. It is not under test."""
    _searching: threading.Lock = field(default_factory=threading.Lock)

    def __post_init__(self) -> None:
        self.extras = {self.protocol.token_limit_field(self.provider): self.token_cap}
        if self.provider.endpoint.key_optional:  # self-hosted; several hosted reasoning models refuse a temperature
            self.extras["temperature"] = 0

    @property
    def protocol(self) -> WireProtocol:
        return self.upstream.endpoint.protocol

    @property
    def token_cap(self) -> int:
        return self.options.max_tokens or DEFAULT_TOKENS

    @property
    def known_switches(self) -> Sequence[Thinking]:
        return protocol_checks(self.protocol).thinking_switches

    def thinking(self, scenario: Scenario) -> bool | None:
        return scenario.thinking if scenario.needs_thinking else self.options.thinking or None

    def forms(self, scenario: Scenario, turn: Turn) -> list[bool]:
        """Whether each request for this turn streams. The conversation goes on from the first that lets it."""
        forms = [turn.pinned is not False, turn.pinned is False]
        thinks = self.provider.thinking.default if self.thinking(scenario) is None else self.thinking(scenario)
        if thinks and "unstreamed_thinking" in self.provider.refuses:
            return [True]
        used = {CALL_PATHS[name].streams(turn) for name in self.options.via}
        return [form for form in forms if form in used] if used and not self.options.record else forms

    def searches_for_switch(self, scenario: Scenario) -> bool:
        known = self.provider.thinking.enable or self.provider.thinking.disable
        return not known and (scenario.needs_thinking or self.options.thinking)

    def can_ask(self, scenario: Scenario) -> bool:
        return self.protocol.supports("json-mode") or not scenario.uses_json_mode

    def requests_for(self, scenario: Scenario) -> int:
        """At most, without retries and without the search for a thinking switch."""
        if unsupported(scenario, self.provider):
            return 0
        probes = ECHO_PROBES if self.protocol.echo_channels else 0
        return sum(len(self.forms(scenario, turn)) + probes * turn.probe_echo for turn in scenario.turns)

    def converse(self, scenario: Scenario, recorded_turns: list[RecordedTurn]) -> None:
        """Adds each exchange to `recorded_turns` as it ends, so that what was paid for is kept whatever follows."""
        headers = self.headers()

        def take_turn(step: Step) -> HistoryMessage | None:
            responses = []
            for streamed in self.forms(scenario, step.turn):
                prompt = prompt_for(scenario, step.turn, step.history, streamed, self.thinking(scenario))
                exchange = self.send(self.body(prompt), headers, invalid=step.turn.expect.error)
                recorded_turns.append(RecordedTurn(step.number, streamed, exchange))
                responses.append(
                    ResponseContext(self.upstream.decode(exchange.response), self.provider, prompt, step.turn)
                )
            if step.turn.probe_echo:
                self._probe_echo(scenario, step.number, step.history, headers, recorded_turns)
            usable = (each.reply for each in responses if each.succeeded and not self.protocol.rules.model.judge(each))
            following = scenario.turns[step.number : step.number + 1]
            messages = map(HistoryMessage.of, usable)
            message = next((each for each in messages if following and not obstacle(following[0], [each])), None)
            return message if message and all(call.args is not None for call in message.calls) else None

        run_turns(scenario, take_turn)

    def headers(self) -> dict[str, str]:
        conversation = uuid.uuid4().hex
        return {header.name.lower(): header.value or conversation for header in self.provider.headers}

    def body(self, prompt: Prompt, provider: Provider | None = None) -> dict[str, Any]:
        """The flattened request, without a token cap that the protocol filled in by itself."""
        protocol, limits = self.protocol, self.protocol.token_limits
        if prompt.max_tokens and 0 < prompt.max_tokens < protocol.lowest_cap:
            prompt = replace(prompt, max_tokens=protocol.lowest_cap)
        body = protocol.flatten(protocol.build_request(prompt, provider or self.provider))
        asked = prompt.max_tokens is not None or any(name in prompt.params for name in limits)
        return {name: value for name, value in body.items() if asked or name not in limits}

    def with_extras(self, body: dict[str, Any], tokens: int | None = None) -> dict[str, Any]:
        """`tokens` replaces the run's token cap. A budget for thinking comes on top, since the cap has to exceed it."""
        limits, budget_path = self.protocol.token_limits, protocol_checks(self.protocol).thinking_budget
        capped, extras = any(body.get(name) is not None for name in limits), dict(self.extras)
        thinking_budget = (integer(value_at(extras | body, budget_path)) if budget_path else None) or 0
        for name in extras.keys() & limits:
            if capped:
                del extras[name]
            else:
                extras[name] = (tokens or extras[name]) + thinking_budget
        return {**extras, **body, "model": self.model}

    def search_for_switch(self) -> None:
        """Tries each known switch, once a run."""
        with self._searching:
            if self.switches or (thinks := self._thinks({})) is None:
                return
            working = [each for each in self.known_switches if self._thinks(each.switch(not thinks)) is (not thinks)]
            if working and self._thinks(working[0].switch(thinks)) is not thinks:
                working[0] = working[0].model_copy(update={"enable" if thinks else "disable": None})
            self.switches = Switches(thinks, tuple(working))
            if self.options.thinking and working and not thinks:
                self.extras |= working[0].switch(True)

    def _thinks(self, switch: dict[str, Any]) -> bool | None:
        """None if the request was refused."""
        body = self.body(Prompt((HistoryMessage("user", _QUESTION),), params=switch))
        reply = self.upstream.decode(self.send(body, self.headers(), tokens=_PROBE_TOKENS).response).as_sent
        reasoning = reply.reasoning or (split_tags(reply.text) or ("",))[0]
        return None if reply.error is not None else bool(reasoning.strip() or (reply.usage or {}).get("reasoning"))

    def send(
        self, body: dict[str, Any], headers: dict[str, str], invalid: bool = False, tokens: int | None = None
    ) -> Exchange:
        """An endpoint that refuses one of our extras is not at fault, so that extra is given up."""
        while True:
            sent = self.with_extras(body, tokens)
            answers = REFUSALS | {500} if invalid else REFUSALS
            exchange = self.upstream.send(self.upstream.request(sent, headers), answers)
            if invalid or exchange.response.status < 400:
                return exchange
            error = self.upstream.decode(exchange.response).as_sent.error or ""
            refused = next((name for name in sent if name not in (*body, "model") and name in error), None)
            if refused is None:
                return exchange
            limit = self.extras.pop(refused, None)
            newest, *older = self.protocol.token_limits
            if limit and refused in older and newest in error:
                self.extras[newest] = limit

    def _probe_echo(
        self,
        scenario: Scenario,
        number: int,
        history: Sequence[HistoryMessage],
        headers: dict[str, str],
        recorded_turns: list[RecordedTurn],
    ) -> None:
        """A field that the server drops still gets 200. Only the size of the prompt tells."""
        said = [entry.said for entry in history if entry.said and entry.said.reasoning]
        if not said or not self.protocol.echo_channels:
            return
        own = self.provider.echo.field or said[0].channels[0]
        channels: list[Any] = [None, *dict.fromkeys([own, *self.protocol.echo_channels])]
        turn, streamed = scenario.turns[number - 1], self.forms(scenario, scenario.turns[number - 1]) == [True]
        for channel, foreign in [*((channel, False) for channel in channels), (None, True), (own, True)]:
            dialect = self.provider.model_copy(
                update={"echo": Echo(level="must" if channel else "never", field=channel)}
            )
            entries = [_with_foreign_ids(entry) for entry in history] if foreign else history
            body = self.body(prompt_for(scenario, turn, entries, streamed, self.thinking(scenario)), dialect)
            recorded_turns.append(
                RecordedTurn(
                    number, streamed, self.send(body, headers, tokens=_PROBE_TOKENS), probe_name(channel, foreign)
                )
            )


def _with_foreign_ids(entry: HistoryMessage) -> HistoryMessage:
    calls = tuple(replace(call, id=short_id(str(call.id))) for call in entry.calls)
    return replace(entry, calls=calls, call_id=entry.call_id and short_id(entry.call_id))
