"""A decoded Responses response."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from conformance.core.decoded import CallFragment, Chunk, DecodedResponse, SentUsage
from conformance.core.json_values import mapping, mappings, string
from conformance.core.reply import FinishKind, ReasoningPart
from conformance.core.wire_format import Field, Inventory
from conformance.protocols.responses import specification
from conformance.protocols.responses.items import Item
from conformance.protocols.responses.stream import Event, StreamedItem

TERMINAL_EVENTS = ("response.completed", "response.incomplete", "response.failed")


class OutputItem(NamedTuple):
    final: Item
    """As the body or the terminal event has it. Failing that, as the item's own events have it."""
    streamed: StreamedItem | None = None

    @property
    def ciphertexts(self) -> list[Any]:
        """Each whole copy of its encrypted reasoning. The first is the one that is documented for sending back."""
        copies = [self.streamed.closing if self.streamed else {}, self.final]
        return [each["encrypted_content"] for each in copies if each.get("encrypted_content")]


@dataclass
class ResponsesResponse(DecodedResponse):
    """The format has no finish reason. We take the `status`, or for `incomplete` the reason that it gives."""

    END_MARK: ClassVar[str] = "terminal event"
    FINISH_KINDS: ClassVar[Mapping[str, FinishKind]] = {
        "completed": "stop",
        "max_output_tokens": "length",
        "content_filter": "content_filter",
        "queued": "paused",
        "in_progress": "paused",
    }
    BODY_FIELDS: ClassVar[Field] = specification.BODY
    CHUNK_FIELDS: ClassVar[Field] = specification.EVENT

    chunks: list[Chunk] = field(default_factory=list)
    fragments: list[CallFragment] = field(default_factory=list)
    usages: list[SentUsage] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    """Up to the terminal event."""
    envelope: dict[str, Any] = field(default_factory=dict)
    """The response object: the body, or the last one in the stream."""
    streamed_items: list[StreamedItem] = field(default_factory=list)
    output: list[OutputItem] = field(default_factory=list)

    @cached_property
    def inventory(self) -> Inventory:
        """OpenAI encrypts an item anew for the terminal event. A client may keep either copy, so neither is judged."""
        inventory = super().inventory
        twins = [each for item in self.output if len({*map(str, item.ciphertexts)}) > 1 for each in item.ciphertexts]
        extras = [replace(each, origin="vendor envelope") if each.value in twins else each for each in inventory.extras]
        return Inventory(extras, inventory.mismatches)

    def pieces_of(self, part: ReasoningPart) -> list[str]:
        summaries = [string(each.get("text")) for each in mappings(mapping(part.opaque).get("summary"))]
        return summaries if "".join(summaries) == part.text else [part.text]
