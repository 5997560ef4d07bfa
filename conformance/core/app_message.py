"""What an application got from its adapter in one turn."""

from dataclasses import dataclass
from typing import Any, Literal

from conformance.core.reply import FinishKind, TokenCounts, ToolCall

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
    deltas: tuple[Delta, ...] | None = None
    """None on a call path that does not stream."""
    changed_history: bool = False
    raised: str | None = None
    """The exception's type."""
    error: str = ""
    """Its message."""
    retryable: bool | None = None
    """Whether the exception says that another try may succeed. None: it does not say."""
    not_tested: str | None = None
    """Why the driver has no message to show, through no fault of the adapter."""
