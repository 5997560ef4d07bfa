"""Runs a scenario's conversation with a real model, in requests that are correct for its dialect."""

import threading
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from conformance.core.dotted_paths import value_at
from conformance.core.error_causes import read_error
from conformance.core.history import Step, obstacle, run_turns, short_id
from conformance.core.http import Exchange, Request
from conformance.core.json_values import integer
from conformance.core.prompt import HistoryMessage, Prompt, prompt_for
from conformance.core.untested import Untested
from conformance.drivers.registry import CALL_PATHS
from conformance.engine.support import unsupported
from conformance.judging.echo_probes import probe_name
from conformance.modes.live.models import DEFAULT_TOKENS, LiveOptions
from conformance.modes.live.protocol_checks import protocol_checks
from conformance.modes.live.upstream import Upstream, shows_reasoning
from conformance.protocols.base import WireProtocol
from conformance.providers import Provider
from conformance.providers.schema import Echo, Thinking
from conformance.recordings import RecordedTurn
from conformance.rules.contexts import ResponseContext
from conformance.rules.wire_request import declined_feature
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
        self.upstream.controls = self._controls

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
        """The setting that the scenario is asked with."""
        if scenario.needs_thinking:
            return scenario.thinking
        prompts = (prompt_for(scenario, turn, (), True, self.options.thinking or None) for turn in scenario.turns)
        settings = {self.suited(prompt).thinking for prompt in prompts}
        return False if False in settings else None if None in settings else True

    def suited(self, prompt: Prompt) -> Prompt:
        """The prompt, changed as little as it takes for this model not to refuse it."""
        facts, refuses = self.provider.thinking, self.provider.refuses
        if prompt.thinking and prompt.max_tokens and self._thinking_budget(facts.switch(True)):
            prompt = replace(prompt, thinking=None)  # a budget has to be under the cap, and ours are small
        if (facts.default if prompt.thinking is None else prompt.thinking) is False:
            return prompt
        needs = {
            "tools_while_thinking": bool(prompt.tools),
            "forced_tool_while_thinking": bool(prompt.tool_choice and prompt.tool_choice.forced),
            "unstreamed_thinking": not prompt.streamed,
        }
        if not any(needs.get(name) for name in refuses):
            return prompt
        if facts.switch(False) or not facts.default:
            return replace(prompt, thinking=False if facts.switch(False) else None)
        return replace(prompt, streamed=prompt.streamed or "unstreamed_thinking" in refuses)

    def why_not(self, scenario: Scenario) -> str | None:
        """Why the provider's file says that it cannot be asked."""
        return unsupported(scenario, self.provider, self._will_think(scenario)) or self.protocol.cannot_ask(scenario)

    def _will_think(self, scenario: Scenario) -> bool:
        setting = self.thinking(scenario)
        return bool(self.provider.thinking.default) if setting is None else setting

    def lacks_reasoning_for(self, scenario: Scenario) -> Untested | None:
        """Why a conversation that needs reasoning need not be sent, once every known switch has been tried."""
        if self.switches and not self.upstream.reasoned and any(turn.expect.reasoning for turn in scenario.turns):
            return Untested("inconclusive", "the model has not reasoned in any reply, whichever switch was sent")
        return None

    def forms(self, scenario: Scenario, turn: Turn) -> list[bool]:
        """Whether each request for this turn streams. The conversation goes on from the first that lets it."""
        forms = [turn.pinned is not False, turn.pinned is False]
        if self._will_think(scenario) and "unstreamed_thinking" in self.provider.refuses:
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
        if self.why_not(scenario):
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
                self._require_explained(exchange, scenario, step)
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

    def _require_explained(self, exchange: Exchange, scenario: Scenario, step: Step) -> None:
        """A plain request works, so a refusal is about what this one adds. The rules judge one that says what."""
        turn, response = step.turn, exchange.response
        if response.status < 400 or turn.expect.error or not exchange.request:
            return
        error, prompt = read_error(response), self.protocol.parse_request(exchange.request, self.provider)
        if error.is_about_request and declined_feature(
            ResponseContext(self.upstream.decode(response), self.provider, prompt)
        ):
            return
        optional = scenario.tools or turn.response_format or turn.stop or turn.params or turn.images
        if optional and step.number == 1:
            raise Untested.not_supported(f"{response.status}: {error.words[:200]}")
        if not error.is_about_request:
            raise Untested("inconclusive", f"the provider answered with {error}, though a plain request works")

    def _controls(self) -> list[Request]:
        prompt = Prompt((HistoryMessage("user", _QUESTION),))
        body = {**self.body(self.suited(prompt)), "model": self.model}
        caps = sorted(self.protocol.token_limits, key=lambda name: name not in self.extras)
        return [self.upstream.request(body | {name: _PROBE_TOKENS}, self.headers()) for name in caps]

    def _thinking_budget(self, body: dict[str, Any]) -> int:
        path = protocol_checks(self.protocol).thinking_budget
        return (integer(value_at(body, path)) if path else None) or 0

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
        limits = self.protocol.token_limits
        capped, extras = any(body.get(name) is not None for name in limits), dict(self.extras)
        if capped and self._thinking_budget(extras):  # it would not be under that cap
            extras = {name: value for name, value in extras.items() if not self._thinking_budget({name: value})}
        thinking_budget = self._thinking_budget(extras | body)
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
            # One request with every switch spares a model that cannot think the others.
            every = {name: value for each in self.known_switches for name, value in each.switch(True).items()}
            candidates = self.known_switches if thinks or self._thinks(every) is not False else ()
            working = [each for each in candidates if self._thinks(each.switch(not thinks)) is (not thinks)]
            if working and self._thinks(working[0].switch(thinks)) is not thinks:
                working[0] = working[0].model_copy(update={"enable" if thinks else "disable": None})
            self.switches = Switches(thinks, tuple(working))
            if self.options.thinking and working and not thinks:
                self.extras |= working[0].switch(True)

    def _thinks(self, switch: dict[str, Any]) -> bool | None:
        """None if the request was refused."""
        body = self.body(Prompt((HistoryMessage("user", _QUESTION),), params=switch))
        reply = self.upstream.decode(self.send(body, self.headers(), tokens=_PROBE_TOKENS).response).as_sent
        return None if reply.error is not None else shows_reasoning(reply)

    def send(
        self, body: dict[str, Any], headers: dict[str, str], invalid: bool = False, tokens: int | None = None
    ) -> Exchange:
        """An endpoint that refuses one of our extras is not at fault, so that extra is given up."""
        while True:
            sent = self.with_extras(body, tokens)
            request = self.upstream.request(sent, headers)
            exchange = self.upstream.send(request, "refusal", (500,)) if invalid else self.upstream.send(request)
            if invalid or exchange.response.status < 400:
                return exchange
            error = read_error(exchange.response).words
            refused = next((name for name in sent if name not in (*body, "model") and name in error), None)
            # If the words name nothing, and the control request was answered, it may be the one thing that that lacked.
            is_plain = body.keys() <= {self.protocol.history_key, "stream"}
            refused = refused or ("temperature" if is_plain and "temperature" in self.extras else None)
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
