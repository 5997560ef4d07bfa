"""Puts a stream's blocks together. Text and reasoning have no start event, so their first delta opens them."""

import base64
from dataclasses import dataclass, field
from typing import Any

from conformance.core.json_values import integer, joined, mapping, mappings, parse_json, string
from conformance.protocols.converse.blocks import CHANNEL, SERVER_CALL, Block


@dataclass(slots=True)
class StreamedBlock:
    frame: int
    kind: str
    start: dict[str, Any] = field(default_factory=dict)
    pieces: list[Any] = field(default_factory=list)
    citations: list[Any] = field(default_factory=list)
    closed: bool = False

    @property
    def is_call(self) -> bool:
        """One that the application runs."""
        return self.kind == "toolUse" and self.start.get("type") != SERVER_CALL

    def values(self, key: str) -> list[str]:
        return [text for piece in self.pieces if (text := string(mapping(piece).get(key)))]

    def whole(self) -> Block:
        match self.kind:
            case "text":
                text = {"text": joined(map(string, self.pieces))}
                return (
                    {"citationsContent": {"content": [text], "citations": self.citations}} if self.citations else text
                )
            case "reasoningContent":
                return {CHANNEL: self._reasoning()}
            case "toolUse":
                written = joined(self.values("input"))
                value = parse_json(written) if written.strip() else {}
                return {"toolUse": self.start | {"input": value if isinstance(value, dict) else written}}
            case "toolResult":
                return {"toolResult": self.start | {"content": [each for p in self.pieces for each in mappings(p)]}}
        return {self.kind: self.start | {key: each for piece in self.pieces for key, each in mapping(piece).items()}}

    def _reasoning(self) -> dict[str, Any]:
        if redacted := self.values("redactedContent"):
            return {"redactedContent": _joined_base64(redacted)}
        signature = "".join(dict.fromkeys(self.values("signature")))  # one that is repeated counts once
        return {
            "reasoningText": {"text": joined(self.values("text"))} | ({"signature": signature} if signature else {})
        }


def _joined_base64(pieces: list[str]) -> str:
    try:
        return pieces[0] if len(pieces) == 1 else base64.b64encode(b"".join(map(base64.b64decode, pieces))).decode()
    except ValueError:
        return "".join(pieces)


class BlockAssembler:
    def __init__(self) -> None:
        self.blocks: list[StreamedBlock] = []
        self.misplaced: list[tuple[int, str]] = []
        self._by_index: dict[int | None, StreamedBlock] = {}

    def start(self, event: dict[str, Any], frame: int) -> StreamedBlock | None:
        kind, start = _member(event.get("start"))
        if not kind:  # some servers open text so
            return None
        if (index := integer(event.get("contentBlockIndex"))) in self._by_index:
            self.misplaced.append((frame, "Two blocks have the same index."))
        return self._open(index, StreamedBlock(frame, kind, mapping(start)))

    def delta(self, event: dict[str, Any], frame: int) -> StreamedBlock | None:
        key, piece = _member(event.get("delta"))
        kind, index = "text" if key == "citation" else key, integer(event.get("contentBlockIndex"))
        block = self._by_index.get(index)
        if not kind or (piece == "" and block and block.kind != kind):
            return None
        if block is None or block.kind != kind:
            if kind == "toolUse":
                self.misplaced.append((frame, "A call's input comes with no contentBlockStart."))
            elif block and any(block.pieces or [block.start]):
                self.misplaced.append((frame, "A delta does not fit the type of its block."))
            block = self._open(index, StreamedBlock(frame, kind))
        elif block.closed and piece and key != "citation":
            self.misplaced.append((frame, "An event names a block that is already closed."))
        (block.citations if key == "citation" else block.pieces).append(piece)
        return block

    def stop(self, event: dict[str, Any]) -> None:
        """A block that had nothing to say may have this event alone."""
        if block := self._by_index.get(integer(event.get("contentBlockIndex"))):
            block.closed = True

    def _open(self, index: int | None, block: StreamedBlock) -> StreamedBlock:
        self.blocks.append(block)
        self._by_index[index] = block
        return block


def _member(union: Any) -> tuple[str, Any]:
    return next(((key, value) for key, value in mapping(union).items() if value is not None), ("", None))
