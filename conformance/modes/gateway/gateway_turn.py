"""One turn through a gateway: its four messages, as the rules read them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from conformance.core.decoded import DecodedResponse
from conformance.core.dotted_paths import value_at
from conformance.core.history import Step
from conformance.core.http import Exchange, Request
from conformance.core.json_values import includes, keys_of, walk
from conformance.core.prompt import HistoryMessage, Prompt
from conformance.core.reply import OtherPart, Part, ReasoningPart, Reply, ToolCall
from conformance.core.wire_format import ExtraValue
from conformance.modes.gateway.translation import ProtocolPair
from conformance.providers import Provider
from conformance.rules.alignment import line_up
from conformance.rules.contexts import Expected, ResponseContext
from conformance.rules.registry import Rule, Subject
from conformance.sources.base import TurnRequest


@dataclass(frozen=True)
class GatewayTurn:
    pair: ProtocolPair
    step: Step
    client_dialect: Provider
    sent: Request
    """1. From the client to the gateway."""
    forwarded: TurnRequest
    """2. From the gateway to the upstream. If it retried, its last try."""
    expected: Expected
    """3. From the upstream to the gateway, with its right reading."""
    returned: DecodedResponse
    """4. From the gateway to the client."""
    earlier_replies: Sequence[Reply] = ()
    """What the upstream said in the turns before."""
    earlier_exchanges: Sequence[Exchange] = ()
    """Those turns, as the upstream saw them."""
    renamed_reasoning: bool = False
    """Within one protocol, the gateway moved reasoning to another field. So it has to move the echo back."""
    kept_waiting: bool = False
    tries: int = 1

    @cached_property
    def asked(self) -> Prompt:
        """What the client's request says, which is less than the scenario if its protocol has no place for it."""
        return self.pair.client.parse_request(self.sent, self.client_dialect)

    @cached_property
    def history(self) -> list[HistoryMessage]:
        """The client's messages. Each that came from the upstream has what the upstream `said`."""
        replies, messages = list(self.earlier_replies), []
        for sent in reversed(self._with_text_parts()):
            said = self._to_send_back(replies.pop(), sent) if sent.role == "assistant" and replies else None
            calls = tuple(replace(call, opaque=None) for call in sent.calls) if self.pair.translates else sent.calls
            own_parts = tuple(part for part in sent.parts if isinstance(part, OtherPart))
            messages.append(replace(sent, said=said, calls=calls, parts=own_parts, echoed={}, raw=()))
        return messages[::-1]

    @cached_property
    def expected_request(self) -> TurnRequest:
        """What a faultless gateway would have forwarded: the client's own request, or our translation of it."""
        upstream, provider, request = self.pair.upstream, self.forwarded.provider, self.sent
        if self.pair.translates:
            prompt = replace(self.asked, messages=tuple(self.history), params={}, thinking=None)
            request = upstream.build_request(prompt, provider).with_headers(upstream.auth(""))
        parsed = upstream.parse_request(request, provider, self.earlier_exchanges)
        return replace(self.forwarded, request=request, prompt=parsed)

    @cached_property
    def upstream_faults(self) -> list[Rule]:
        """The `wire.*` rules that the upstream's response breaks. A gateway may pass those on, or repair them."""
        decoded, provider, turn = self.expected.decoded, self.forwarded.provider, self.step.turn
        # The reply is scripted for the client's token cap, whichever the gateway sent.
        prompt = replace(self.forwarded.prompt, max_tokens=self.asked.max_tokens)
        context = ResponseContext(decoded, provider, prompt, turn)
        return [rule for rule in self.pair.upstream.rules.wire.rules if rule.check(context)]

    def upstream_breaks(self, subject: Subject) -> bool:
        return any(rule.subject == subject for rule in self.upstream_faults)

    @property
    def asks_for_schema_as_tool(self) -> bool:
        """The usual way to get JSON from a model that has no response format: a forced call, with that schema."""
        schema, arrived = value_at(self.asked.response_format, "json_schema.schema"), self.forwarded.prompt
        forced = arrived.tool_choice.name if arrived.tool_choice else None
        added = (tool for tool in arrived.tools if tool.get("name") == forced and forced not in self.asked.tool_names)
        return schema is not None and any(includes(tool.get("parameters"), schema) for tool in added)

    @property
    def both_succeeded(self) -> bool:
        output = self.returned
        return self.expected.raises != "must" and output.answered and not output.cut and output.reply.error is None

    def carries_signature_of(self, part: Part) -> bool:
        return not self.pair.loses("call-signature" if isinstance(part, ToolCall) else "reasoning-signature")

    def _with_text_parts(self) -> Sequence[HistoryMessage]:
        """The client's messages. Parsing joins a message's text parts, so the scenario says where they were."""
        if all(len(each.text_parts) < 2 for each in self.step.history):
            return self.asked.messages
        return [
            replace(sent, text=given.text, as_parts=given.as_parts) if len(given.text_parts) > 1 else sent
            for given, sent in line_up(self.step.history, self.asked.messages, may_drop_empty=True)
        ]

    def _to_send_back(self, said: Reply, sent: HistoryMessage) -> Reply:
        """The upstream's reply, less what the client could not send back."""
        echoed = any(isinstance(part, ReasoningPart) for part in sent.parts) or sent.reasoning
        parts = (part for part in said.parts if echoed or not isinstance(part, ReasoningPart))
        if not self.pair.translates:
            return replace(said, parts=tuple(parts))
        # Nor does a translated request say in which field the reasoning had come, or under which ids.
        translated = (self._translated(part) for part in parts if self._can_go_back(part))
        return replace(said, parts=tuple(translated), channels=(), extras=())

    def _can_go_back(self, part: Part) -> bool:
        """Where reasoning is signed, its text is of no use without a signature, unless the provider needs it."""
        if isinstance(part, ReasoningPart) and self.pair.upstream.supports("reasoning-signature"):
            return self.carries_signature_of(part) if part.signed else self.forwarded.provider.echo.level == "must"
        return not isinstance(part, OtherPart)

    def _translated(self, part: Part) -> Part:
        if self.carries_signature_of(part) and signatures([part]):
            return part
        return ReasoningPart(part.text) if isinstance(part, ReasoningPart) else replace(part, opaque=None)


def fixed_values(decoded: DecodedResponse) -> tuple[ExtraValue, ...]:
    """The values that no rule compares, less those that a gateway may replace: ids and signatures."""
    signed = "\0".join(signatures(decoded.as_sent.parts))
    return tuple(
        each
        for each in decoded.inventory.extras
        if not (isinstance(each.value, str) and (each.value in signed or each.path.endswith((".id", "_id"))))
    )


def signatures(parts: Iterable[Part]) -> list[str]:
    """The signatures and encrypted reasoning on those parts. Their ids are left out, since a new id is no fault."""
    opaque = [{"signature": part.opaque} for part in parts if isinstance(part, ReasoningPart | ToolCall)]
    strings = ((keys_of(path)[-1], leaf) for path, leaf in walk(opaque) if leaf and isinstance(leaf, str))
    return [leaf for key, leaf in strings if key == "data" or "signature" in key or "encrypted" in key]
