"""What a model said, in no protocol's terms: ordered parts, usage and how it ended."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, Self

from conformance.core.wire_format import ExtraValue

TokenCounts = Mapping[str, int]
"""`input`, `output` and `total`, and any of `cached`, `cache_write`, `reasoning`, `audio_input` and `audio_output`.

`input` includes the cached tokens, and `output` the reasoning tokens."""

FinishKind = Literal["stop", "tool_calls", "length", "content_filter", "paused", "other"]
"""A finish reason, normalised. `paused`: the model expects to go on, though it made no tool call."""


@dataclass(frozen=True)
class TextPart:
    text: str
    opaque: Any = None
    """On every kind of part: what the provider attached for its own use, and may want back unchanged."""


@dataclass(frozen=True)
class ReasoningPart:
    text: str
    opaque: Any = None
    signed: bool = False
    """`opaque` holds a signature or encrypted reasoning."""


@dataclass(frozen=True)
class RefusalPart:
    text: str
    opaque: Any = None


@dataclass(frozen=True)
class ToolCall:
    id: str | None
    name: str | None
    args: dict[str, Any] | None
    """None if the call must not run, because its arguments are cut short or no JSON object."""
    raw: str = ""
    """The arguments as text."""
    repair: dict[str, Any] | None = None
    """What invalid arguments plainly meant, when they were encoded or sent twice, or hold a bare newline."""
    opaque: Any = None
    free_text: bool = False
    """It calls a custom tool, whose input is the text in `raw` and not JSON. `args` is then `{"input": raw}`."""
    needs_id: bool = field(default=True, compare=False)
    """False where a result can answer it by its name and place."""


@dataclass(frozen=True)
class OtherPart:
    """Anything else, such as audio, an image or a tool that the provider ran itself."""

    kind: str
    opaque: Any = None


Part = TextPart | ReasoningPart | RefusalPart | ToolCall | OtherPart


@dataclass(frozen=True)
class Reply:
    parts: tuple[Part, ...] = ()
    channels: tuple[str, ...] = ()
    """The fields that the reasoning arrived in. With no reasoning, those that arrived empty."""
    tagged: str | None = None
    """The text as it arrived, when its think tags were taken out of `text`."""
    usage: TokenCounts | None = None
    finish_reason: str | None = None
    """As the provider wrote it."""
    finish: FinishKind | None = None
    error: str | None = None
    """The provider's message, or `""` for an error without one."""
    extras: tuple[ExtraValue, ...] = ()
    """What else the response held. Filled in where the reply is what an application should get."""

    @classmethod
    def of(
        cls, text: str = "", reasoning: str = "", refusal: str = "", calls: Iterable[ToolCall] = (), **fields: Any
    ) -> Self:
        """A reply with its parts in the usual order."""
        said = ((ReasoningPart, reasoning), (TextPart, text), (RefusalPart, refusal))
        return cls((*[kind(words) for kind, words in said if words], *calls), **fields)

    @cached_property
    def text(self) -> str:
        return "".join(part.text for part in self.parts if isinstance(part, TextPart))

    @cached_property
    def reasoning(self) -> str:
        return "".join(part.text for part in self.reasoning_parts)

    @cached_property
    def refusal(self) -> str:
        return "".join(part.text for part in self.parts if isinstance(part, RefusalPart))

    @cached_property
    def calls(self) -> tuple[ToolCall, ...]:
        return tuple(part for part in self.parts if isinstance(part, ToolCall))

    @cached_property
    def reasoning_parts(self) -> tuple[ReasoningPart, ...]:
        return tuple(part for part in self.parts if isinstance(part, ReasoningPart))

    @property
    def other_parts(self) -> tuple[OtherPart, ...]:
        return tuple(part for part in self.parts if isinstance(part, OtherPart))

    def with_calls(self, calls: Iterable[ToolCall]) -> Self:
        """This reply, with each of its calls replaced in order."""
        return replace(self, parts=self.parts_with_calls(calls))

    def parts_with_calls(self, calls: Iterable[ToolCall]) -> tuple[Part, ...]:
        new = iter(calls)
        return tuple(next(new) if isinstance(part, ToolCall) else part for part in self.parts)
