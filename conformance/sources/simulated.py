"""A simulated provider: a scenario's replies, in that provider's dialect."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from conformance.core.decoded import DecodedResponse
from conformance.core.history import scripted_call, short_id
from conformance.core.http import Ending, Request, Response
from conformance.core.json_values import encode, parse_json
from conformance.core.prompt import Prompt
from conformance.core.reply import Reply, TokenCounts, ToolCall
from conformance.core.untested import Untested
from conformance.protocols.base import ResponseOptions, WireProtocol
from conformance.protocols.registry import DEFAULT_PROTOCOL
from conformance.providers import Provider
from conformance.rules.contexts import Expected
from conformance.rules.registry import BrokenRule
from conformance.sources.base import Source, TurnRequest
from conformance.sources.expected import expected_from_scenario, expected_from_wire
from conformance.suite import Scenario, Turn
from conformance.suite.schema import Split
from conformance.tap.server import Answer

_ENDINGS: dict[str, Ending] = {"done": "complete", "eof": "complete", "cut": "cut", "stall": "stall", "hold": "hold"}


@dataclass(frozen=True)
class SimulatedSource(Source):
    name = "simulated"
    provider: Provider
    scenario: Scenario
    protocol: WireProtocol = DEFAULT_PROTOCOL
    _replies: dict[tuple[int, ResponseOptions], Reply] = field(default_factory=dict, compare=False)
    _rendered: dict[tuple[int, ResponseOptions], Response] = field(default_factory=dict, compare=False)

    def answer(self, asked: TurnRequest) -> Answer:
        source = self.for_request(asked.request)
        return Answer.of(source.response(asked.number, source.options(asked.number, asked.prompt, asked.split)))

    def refusal(self, asked: TurnRequest, broken: Iterable[BrokenRule]) -> Answer | None:
        for each in broken:
            if refusal := each.refusal:
                message = refusal.message or each.breach.summary
                return Answer.of(self.protocol.error_response(refusal.status, message, self.provider))
        return None

    def expected(self, asked: TurnRequest, decoded: DecodedResponse) -> Expected:
        source = self.for_request(asked.request)
        return source.expected_of(asked.number, source.options(asked.number, asked.prompt, asked.split), decoded)

    def require_testable(self, asked: TurnRequest, decoded: DecodedResponse) -> None:
        super().require_testable(asked, decoded)
        hidden = asked.provider.reasoning.field == "none"
        if asked.turn.expect.reasoning and not asked.turn.written and (hidden or asked.prompt.thinking is False):
            raise Untested("skip", "the scenario is about reasoning, and the adapter's request asks for none")

    def provider_for(self, provider: Provider, request: Request) -> Provider:
        return self.protocol.provider_for(provider, request)

    def for_request(self, request: Request) -> "SimulatedSource":
        """The source that obeys the model and the switches in that request."""
        provider = self.provider_for(self.provider, request)
        return self if provider is self.provider else replace(self, provider=provider, _replies={}, _rendered={})

    def expected_of(self, number: int, options: ResponseOptions, decoded: DecodedResponse) -> Expected:
        from_wire = expected_from_wire(decoded, options.streamed)
        return expected_from_scenario(from_wire, self.reply(number, options), self.scenario.turns[number - 1])

    def options(self, number: int, prompt: Prompt, split: Split | None = None) -> ResponseOptions:
        schema = self.scenario.turns[number - 1].structured
        return ResponseOptions(
            streamed=prompt.streamed,
            with_usage=prompt.wants_usage or not self.provider.usage.on_request,
            as_call=bool(schema and schema["title"] in prompt.tool_names),
            split=split,
            thinking=False if prompt.thinking is False else self.scenario.thinking,
        )

    def response(self, number: int, options: ResponseOptions) -> Response:
        if (number, options) not in self._rendered:
            self._rendered[number, options] = self._render(number, options)
        return self._rendered[number, options]

    def reply(self, number: int, options: ResponseOptions) -> Reply:
        """The turn's `reply`, as this provider says it."""
        if (number, options) not in self._replies:
            self._replies[number, options] = self._reply(number, options)
        return self._replies[number, options]

    def _reply(self, number: int, options: ResponseOptions) -> Reply:
        turn = self.scenario.turns[number - 1]
        said, calls = turn.reply, self._calls(number, turn, options)
        unfinished = said.error is not None or turn.end in ("cut", "stall") or turn.raises == "must"
        default_finish = not unfinished and "finish_reason" not in said.model_fields_set
        switched_off = options.thinking is False and self.scenario.thinking is not False
        reasoning = "" if switched_off and not turn.written else said.reasoning
        reply = Reply.of(
            "" if options.as_call else said.text,
            reasoning,
            said.refusal,
            calls,
            usage=self._usage(number, turn, bool(reasoning)) if options.with_usage and not unfinished else None,
            finish_reason=said.finish_reason,
            finish=("tool_calls" if calls else "stop") if default_finish else None,
            error=said.error,
        )
        return self.protocol.adapt(reply, turn, self.provider, options)

    def _calls(self, number: int, turn: Turn, options: ResponseOptions) -> tuple[ToolCall, ...]:
        if options.as_call and turn.structured:
            args = value if isinstance(value := parse_json(turn.reply.text), dict) else None
            return (ToolCall(self._id(number, 1), turn.structured["title"], args, turn.reply.text),)
        return tuple(scripted_call(call, self._id(number, n)) for n, call in enumerate(turn.reply.tool_calls, 1))

    def _id(self, number: int, position: int) -> str:
        id = f"call_{number}_{position}"
        return short_id(id) if self.provider.tool_ids.pattern else id

    def _usage(self, number: int, turn: Turn, reasoned: bool) -> TokenCounts | None:
        if turn.reply.usage:
            counts = turn.reply.usage.model_dump(exclude_none=True)
        elif "usage" in turn.reply.model_fields_set:
            return None
        else:
            output = min(23 + number, turn.max_tokens or 99)
            counts = {"input": 41 * number, "output": output, "cached": 7 * number}
            counts |= {"reasoning": output // 2} if reasoned else {}
        counts.setdefault("total", counts["input"] + counts["output"])
        facts = self.provider.usage
        sent = {"input", "output", "total", *facts.standard_details, *facts.own_keys}
        if facts.reasoning_apart and "reasoning" not in sent:  # then only the total shows those tokens
            counts["output"] -= counts.get("reasoning", 0)
        return {name: count for name, count in counts.items() if name in sent}

    def _render(self, number: int, options: ResponseOptions) -> Response:
        turn, reply = self.scenario.turns[number - 1], self.reply(number, options)
        streams = options.streamed and (turn.frames is not None or (turn.status < 400 and turn.only_form is not True))
        chunks: tuple[bytes, ...]
        if turn.body is not None and not streams and (turn.only_form in (None, options.streamed)):
            chunks = (turn.body.encode() if isinstance(turn.body, str) else encode(turn.body),)
        elif turn.status >= 400 and turn.frames is None:
            chunks = (self.protocol.render_error(turn.status, reply.error or "The request failed.", self.provider),)
        else:
            chunks = self.protocol.render(reply, turn, self.provider, options)
        headers = self.protocol.error_headers(turn.status) if turn.status >= 400 else {}
        headers |= {name.lower(): value for name, value in turn.headers.items()}
        return Response(chunks, turn.status, headers, _ENDINGS[turn.end] if options.streamed else "complete")
