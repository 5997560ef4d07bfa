"""A response after decoding: its reply, and which frame said what. Each protocol adds what only it has."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from conformance.core.framing import Frame, Framing
from conformance.core.http import Response
from conformance.core.json_values import NOT_JSON
from conformance.core.reply import FinishKind, ReasoningPart, Reply
from conformance.core.sse import SSE
from conformance.core.wire_format import ANY, Field, Inventory

_NO_REPLY = Reply()


@dataclass(slots=True)
class Chunk:
    """The JSON object of one frame, or the body of an unstreamed response."""

    frame: int | None
    """Counted from 1. None in an unstreamed response."""
    data: dict[str, Any]
    text: str
    reasoning: str
    """With `text`, what this chunk adds to the reply."""


@dataclass(slots=True)
class CallFragment:
    """A piece of a tool call."""

    frame: int | None
    call: int
    """The position of the call that it belongs to."""
    first: bool
    free_text: bool
    """It opens a call to a custom tool, whose input is text and not JSON."""


@dataclass(slots=True)
class SentUsage:
    frame: int | None
    data: dict[str, Any]


class Finish(NamedTuple):
    frame: int | None
    reason: str


@dataclass
class DecodedResponse:
    END_MARK: ClassVar[str]
    """What ends a stream in this protocol, as findings name it. Empty if only the finish reason does."""
    FINISH_KINDS: ClassVar[Mapping[str, FinishKind]]
    FRAMING: ClassVar[Framing] = SSE
    BODY_FIELDS: ClassVar[Field] = ANY
    CHUNK_FIELDS: ClassVar[Field] = ANY
    """With `BODY_FIELDS`, what the specification declares of one chunk of a stream, and of an unstreamed body."""

    response: Response
    streamed: bool
    body: Any = NOT_JSON
    """The parsed body of an unstreamed response."""
    frames: list[Frame] = field(default_factory=list)
    unreadable: list[Frame] = field(default_factory=list)
    """Frames whose data is no JSON object."""
    chunks: Sequence[Chunk] = field(default_factory=list)
    fragments: Sequence[CallFragment] = field(default_factory=list)
    """Each of the reply's calls has one that is `first`."""
    usages: Sequence[SentUsage] = field(default_factory=list)
    finishes: list[Finish] = field(default_factory=list)
    done_at: int | None = None
    """The frame that holds the end mark."""
    error_at: int | None = None
    answered: bool = False
    """It holds a reply, even an empty one."""
    damaged: bool = False
    """It departs so far from the protocol that a client may raise, though we could read it."""
    model: str = ""
    server_version: str = ""
    as_sent: Reply = _NO_REPLY
    """The reply, read with no knowledge of the provider."""
    reply: Reply = _NO_REPLY
    """The reply that an application should get, given what the provider's file says of its dialect."""
    alternatives: tuple[Reply, ...] = ()
    """The other right readings of a response that contradicts itself, as when deltas and the final value differ."""

    @property
    def cut(self) -> bool:
        """The response stopped before it said that it was over."""
        if not self.streamed:
            return self.response.ending in ("cut", "stall")
        return self.done_at is None and not self.finishes and self.as_sent.error is None

    @property
    def reports_failure(self) -> bool:
        """It has no error, and yet says that the model failed to answer. A client may raise on that."""
        return False

    @cached_property
    def inventory(self) -> Inventory:
        return self._inventory_of((chunk.frame, chunk.data) for chunk in self.chunks)

    def _inventory_of(self, payloads: Iterable[tuple[int | None, Any]]) -> Inventory:
        return Inventory.of(self.CHUNK_FIELDS if self.streamed else self.BODY_FIELDS, payloads)

    def candidates(self) -> dict[str, dict[str, Any]]:
        """By its index, what each of several replies to one request says. `reply` holds only the first."""
        return {}

    def pieces_of(self, part: ReasoningPart) -> list[str]:
        """The texts that the protocol keeps apart within one part of reasoning."""
        return [part.text]

    @classmethod
    def kind_of(cls, finish_reason: str) -> FinishKind:
        return cls.FINISH_KINDS.get(finish_reason, "other")
