"""What an application got from its adapter in one turn."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from conformance.core.decoded import DecodedResponse
from conformance.core.reply import FinishKind, Reply, TokenCounts, ToolCall

Delta = tuple[Literal["reasoning", "text", "tool"], str]


@dataclass(frozen=True)
class AppMessage:
    """What the application got from the adapter."""

    text: str = ""
    reasoning: str = ""
    """In the place that the client documents for it."""
    side_reasoning: str = ""
    """Beside the content, as in LangChain's `additional_kwargs`."""
    refusal: str = ""
    calls: tuple[ToolCall, ...] = ()
    invalid_calls: tuple[ToolCall, ...] = ()
    usage: TokenCounts | None = None
    uncounted: frozenset[str] = frozenset()
    """The detail counts of `usage` that the client has no field for."""
    finish_reason: str | None = None
    """In the provider's own word."""
    finish: FinishKind | None = None
    """In place of `finish_reason`, from a client that has words of its own for how a reply ended."""
    parsed: Any = None
    everything: Any = None
    """All that the application can read of the reply, as plain data, to trace values that no field above holds."""
    layout: Mapping[str, Any] = field(default_factory=dict)
    """The type of each part of the client's own message, by its name."""
    deltas: tuple[Delta, ...] | None = None
    """None on a call path that does not stream."""
    changed_history: bool = False
    raised: str | None = None
    """The exception's type."""
    raised_by: str = ""
    """The package that defines it, where that is known."""
    raised_classes: tuple[str, ...] = ()
    """Its class and all that it inherits from, each with its package."""
    status: int | None = None
    """Its `status_code`."""
    error: str = ""
    """Its message."""
    retryable: bool | None = None
    """Whether the exception says that another try may succeed. None: it does not say."""
    not_tested: str | None = None
    """Why the driver has no message to show, through no fault of the adapter."""

    @classmethod
    def of(cls, reply: Reply, decoded: DecodedResponse) -> Self:
        """What a client that loses nothing makes of a response, read as `reply`."""
        deltas: list[Delta] = []
        for chunk in decoded.chunks:
            deltas += [("reasoning", chunk.reasoning), ("text", chunk.text)]
        return cls(
            text=reply.text,
            reasoning=reply.reasoning,
            refusal=reply.refusal,
            calls=tuple(call for call in reply.calls if call.args is not None),
            invalid_calls=tuple(call for call in reply.calls if call.args is None),
            usage=reply.usage,
            finish_reason=reply.finish_reason,
            finish=reply.finish,
            everything=[[chunk.data for chunk in decoded.chunks], [part.opaque for part in reply.parts]],
            deltas=tuple(delta for delta in deltas if delta[1]) if decoded.streamed else None,
        )
