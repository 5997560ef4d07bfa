"""A decoded Chat Completions response."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Literal

from conformance.core.decoded import Chunk, DecodedResponse, SentUsage
from conformance.core.json_values import compact, mapping, mappings, string
from conformance.core.reply import FinishKind
from conformance.core.sse import DONE
from conformance.core.wire_format import FURTHER_CHOICES, ExtraValue, Field, Inventory
from conformance.protocols.chat import specification
from conformance.protocols.chat.calls import ChatFragment


@dataclass(slots=True)
class ChatChunk(Chunk):
    choice: dict[str, Any] | None
    """The first candidate, if this chunk has it."""
    delta: dict[str, Any]
    """Its `delta`, or its `message` when unstreamed."""
    by_channel: dict[str, str]
    """The reasoning in each field that is present."""


@dataclass(slots=True)
class ChatUsage(SentUsage):
    place: Literal["top", "choice", "vendor"]


@dataclass
class ChatResponse(DecodedResponse):
    END_MARK: ClassVar[str] = DONE
    FINISH_KINDS: ClassVar[Mapping[str, FinishKind]] = {
        "stop": "stop",
        "length": "length",
        "tool_calls": "tool_calls",
        "content_filter": "content_filter",
        "sensitive": "content_filter",
        "function_call": "paused",
    }
    BODY_FIELDS: ClassVar[Field] = specification.BODY
    CHUNK_FIELDS: ClassVar[Field] = specification.CHUNK

    chunks: list[ChatChunk] = field(default_factory=list)
    fragments: list[ChatFragment] = field(default_factory=list)
    usages: list[ChatUsage] = field(default_factory=list)
    blank_fragments: list[int | None] = field(default_factory=list)
    """The frames of tool fragments that say nothing and continue no call."""
    wrapped: bool = False
    """A gateway has put the reply under `data`."""

    @cached_property
    def inventory(self) -> Inventory:
        """The reply is the first choice. What a further one holds is traced as a whole, not field by field."""
        inventory = self._inventory_of((chunk.frame, chunk.data) for chunk in self.chunks)
        further = [
            ExtraValue(FURTHER_CHOICES, mapping(choice.get("delta") or choice.get("message")), frame, "specification")
            for frame, choice in self._further_choices()
        ]
        if further:
            firsts = ((chunk.frame, {**chunk.data, "choices": [chunk.choice]}) for chunk in self.chunks)
            inventory.extras = self._inventory_of(firsts).extras + further
        return inventory

    def _further_choices(self) -> Iterator[tuple[int | None, dict[str, Any]]]:
        for chunk in self.chunks:
            for choice in mappings(chunk.data.get("choices")):
                if choice is not chunk.choice:
                    yield chunk.frame, choice

    def candidates(self) -> dict[str, dict[str, Any]]:
        found: dict[str, dict[str, Any]] = {}
        for choice in (each for chunk in self.chunks for each in mappings(chunk.data.get("choices"))):
            index = choice.get("index")
            candidate = found.setdefault(compact(index), {"index": index, "text": "", "finish_reason": None})
            candidate["text"] += string(mapping(choice.get("delta") or choice.get("message")).get("content"))
            candidate["finish_reason"] = choice.get("finish_reason") or candidate["finish_reason"]
        return found
