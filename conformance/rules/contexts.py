"""What was seen of one turn: the input of the rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, wraps
from typing import Any, Generic, Literal, Self, TypeVar

from conformance.core.api_path import ApiPath
from conformance.core.app_message import AppMessage
from conformance.core.decoded import DecodedResponse
from conformance.core.error_causes import ErrorReading
from conformance.core.http import Request
from conformance.core.prompt import HistoryMessage, Prompt
from conformance.core.reply import Reply
from conformance.providers import Provider
from conformance.rules.alignment import line_up, with_ids_by_order, with_users_joined, without_moved_system
from conformance.suite import Scenario, Turn

Decoded = TypeVar("Decoded", bound=DecodedResponse, covariant=True)
Context = TypeVar("Context", bound="RequestContext | MessageContext")
Value = TypeVar("Value")


def once_per_context(work_out: Callable[[Context], Value]) -> Callable[[Context], Value]:
    """For a function that several rules call. They share its value, so none may change it."""

    @wraps(work_out)
    def shared(context: Context) -> Value:
        if work_out not in context.worked_out:
            context.worked_out[work_out] = work_out(context)
        value: Value = context.worked_out[work_out]
        return value

    return shared


@dataclass(frozen=True)
class Expected:
    """What the application should get from a response. The case's source decides it."""

    reply: Reply
    decoded: DecodedResponse
    raises: Literal["must", "may"] | None
    finish_reasons: frozenset[str]
    """Any of these is right."""


@dataclass(frozen=True)
class RequestContext:
    """For `request.*`: the adapter's request, and what the application had given it."""

    request: Request
    """For a protocol's own rules. Shared rules read `prompt`."""
    prompt: Prompt
    provider: Provider
    scenario: Scenario
    turn: Turn
    history: Sequence[HistoryMessage]
    thinking: bool | None = None
    """The thinking setting, if the adapter was given one."""
    model: str | None = None
    """The model's name, if the adapter was given one."""
    earlier: Prompt | None = None
    """The conversation's request before this one, if nothing that the application did since has to change its start."""
    worked_out: dict[object, Any] = field(default_factory=dict, init=False, compare=False)
    """See `once_per_context`."""

    @cached_property
    def pairs(self) -> list[tuple[HistoryMessage, HistoryMessage]]:
        """Each message of the history with the one that was sent for it. Empty if they do not line up."""
        refuses = self.provider.refuses
        may_move = self.prompt.system_apart or not refuses.keys().isdisjoint(("later_system", "misplaced_system"))
        given, sent = self.history, self.prompt.messages
        if self.prompt.pairs_by_order:
            given, sent = with_ids_by_order(given), with_ids_by_order(sent)
        sides = without_moved_system(given, sent, may_move, "system_role" in refuses)
        pairs = line_up(*sides, "empty_assistant" in refuses)
        if not pairs and self.prompt.merges_users:
            return line_up(with_users_joined(sides[0]), sides[1], "empty_assistant" in refuses)
        return pairs

    @property
    def thinks(self) -> bool | None:
        """Whether this request has the provider think, as far as its file tells."""
        return self.provider.thinking.default if self.prompt.thinking is None else self.prompt.thinking

    def without_reports(self) -> Self:
        """The same request, sent to a provider of which only firm facts are known. Its messages line up as before."""
        firm = replace(self, provider=self.provider.without_reports())
        vars(firm)["pairs"] = self.pairs
        return firm


@dataclass(frozen=True)
class RefusedRequest:
    """Somebody's request, which a real provider turned down for what it holds."""

    body: dict[str, Any]
    history_key: str
    provider: Provider
    error: ErrorReading


@dataclass(frozen=True)
class DeliveryContext:
    """For `request.*`: what became of the adapter's attempt to send."""

    got: AppMessage
    endpoint: ApiPath
    """The path of the case's protocol."""
    paths: Sequence[str]
    """Of all the requests that reached the tap in this turn."""
    refused: str | None = None
    """The status and message of a real provider that took our request for this turn, and not the adapter's."""
    broke_dialect: bool = False
    recorded: RefusedRequest | None = None
    replies: int = 0
    """How many of those requests got a sound reply."""
    repeated_after: ErrorReading | None = None
    """The error that the very same request had got before."""


@dataclass(frozen=True)
class MessageContext:
    """For `message.*`: what the application got, and what it should have."""

    got: AppMessage
    expected: Expected
    provider: Provider
    turn: Turn
    kept_waiting: bool = False
    """The tap held the response back, and ran out of patience before the adapter acted."""
    under_test: Literal["adapter", "gateway"] = "adapter"
    worked_out: dict[object, Any] = field(default_factory=dict, init=False, compare=False)
    """See `once_per_context`."""

    def without_reports(self) -> Self:
        """The same turn, with the reply read as it was sent if only a report says to read it otherwise."""
        expected, decoded = self.expected, self.expected.decoded
        if self.provider.reasoning.strength == "reported" and decoded.reply != decoded.as_sent:
            expected = replace(expected, reply=replace(expected.reply, parts=decoded.as_sent.parts, tagged=None))
        return replace(self, expected=expected, provider=self.provider.without_reports())


@dataclass(frozen=True)
class ResponseContext(Generic[Decoded]):
    """For `wire.*` and `model.*`: a provider's response."""

    decoded: Decoded
    provider: Provider
    prompt: Prompt | None = None
    """None when a recording holds no request."""
    turn: Turn | None = None
    """Given when the request is our own, and so known to be correct unless the turn expects an error."""

    @property
    def reply(self) -> Reply:
        return self.decoded.reply

    @cached_property
    def asked(self) -> Prompt:
        """The prompt, or one that asks for nothing."""
        return self.prompt or Prompt(wants_usage=False)

    @property
    def succeeded(self) -> bool:
        return self.reply.error is None and not self.decoded.cut and self.decoded.answered

    @property
    def finished(self) -> bool:
        """The model stopped of its own accord."""
        kinds = {self.decoded.kind_of(finish.reason) for finish in self.decoded.finishes}
        return self.succeeded and kinds <= {"stop", "tool_calls"}


AnyResponseContext = ResponseContext[DecodedResponse]


@dataclass(frozen=True)
class EchoProbe:
    """The provider's answer to one variant of a continuation."""

    status: int
    prompt_tokens: int | None


@dataclass(frozen=True)
class ComparisonContext:
    """For the `wire.*` rules that need several real replies to one turn."""

    provider: Provider
    responses: Sequence[AnyResponseContext]
    """To the same request, streamed and not."""
    echoes: Mapping[str | None, EchoProbe] = field(default_factory=dict)
    """By the field that the reasoning went back in. None: it was left out."""
    foreign_ids: Mapping[str | None, EchoProbe] = field(default_factory=dict)
    """The same, with call ids that the provider did not issue."""
