"""A decoded Converse response."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from conformance.core.decoded import DecodedResponse
from conformance.core.event_stream import EVENT_STREAM, BinaryFrame
from conformance.core.framing import Framing
from conformance.core.reply import FinishKind
from conformance.core.wire_format import Field
from conformance.protocols.converse import specification
from conformance.protocols.converse.blocks import Block

MALFORMED = ("malformed_model_output", "malformed_tool_use")
"""With status 200, these stop reasons say that the model's output could not be used."""


@dataclass
class ConverseResponse(DecodedResponse):
    END_MARK: ClassVar[str] = ""
    FINISH_KINDS: ClassVar[Mapping[str, FinishKind]] = {
        "end_turn": "stop",
        "stop_sequence": "stop",
        "tool_use": "tool_calls",
        "max_tokens": "length",
        "model_context_window_exceeded": "length",
        "content_filtered": "content_filter",
        "guardrail_intervened": "content_filter",
        **dict.fromkeys(MALFORMED, "other"),
    }
    FRAMING: ClassVar[Framing] = EVENT_STREAM
    BODY_FIELDS: ClassVar[Field] = specification.BODY
    CHUNK_FIELDS: ClassVar[Field] = specification.EVENT

    blocks: list[Block] = field(default_factory=list)
    """As an unstreamed response would have them. A call whose input is no JSON object keeps it as text."""
    misplaced: list[tuple[int, str]] = field(default_factory=list)
    """Each frame that does not fit the blocks before it, with what is wrong."""
    left_open: list[int] = field(default_factory=list)
    """The frames that opened a call which was never closed."""

    @property
    def reports_failure(self) -> bool:
        return self.as_sent.finish_reason in MALFORMED

    @property
    def broken_frames(self) -> list[BinaryFrame]:
        return [frame for frame in self.frames if isinstance(frame, BinaryFrame) and frame.damage]
