"""Reads a stream's events. ChatAnthropic looks at each alone; here they are read as parts of one reply."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from langchain_core.messages import AIMessageChunk

from ..shared.errors import BadReply, cut_stream, empty_stream, raise_reported
from ..shared.long_texts import DeltaJoiner, TextDelta
from ..shared.sse import EventStream
from ..shared.structured import CUT, REFUSED
from ..shared.values import Json, excerpt, mapping
from .blocks import BLOCK_OF_DELTA, Block, Call, block_for
from .reply import blocks_in, read_message

_NOT_METADATA = ("type", "role", "content", "delta", "usage")


@dataclass(frozen=True)
class Ending:
    """The last thing that a stream yields."""

    fields: Json
    """All that the reply said beside its content, such as `stop_reason`."""
    usage: Json
    as_strings: bool


class StreamedReply:
    def __init__(self, *, as_strings: bool, require_finish_signal: bool | None) -> None:
        self.events = EventStream()
        self.frames = 0
        self._as_strings = as_strings
        """Text goes out as strings, as in ChatAnthropic's plain streams, until anything else comes."""
        self._require_finish_signal = require_finish_signal
        self._deltas = DeltaJoiner(_text_delta_in)
        self._blocks: list[Block] = []
        self._by_index: dict[str, list[Block]] = {}
        self._fields: Json = {}
        self._usage: Json = {}
        self._settled = False
        self._unnamed = True
        """No chunk has carried the model's name yet."""

    def close(self, *, dropped: bool) -> Iterator[AIMessageChunk | Ending]:
        if not self.events.done:
            yield from self.read(self.events.close())
        yield from self._chunks(self._deltas.release())
        if not self.frames and (body := self.events.stray_text):  # the server ignored `stream`
            yield from self.read([{"type": "message_start", "message": read_message(body)}, {"type": "message_stop"}])
        self._require_whole_reply(dropped)
        reason, self._settled = self._fields.get("stop_reason"), True
        for block in self._blocks:
            yield from self._shaped([block.close()])
            if isinstance(block, Call):
                cut = block is self._blocks[-1] and (reason in CUT or not (reason or self.events.done))
                yield from self._shaped(block.settle(cut=cut, stopped=reason in REFUSED))
        name = {"model_name": self._fields["model"]} if self._unnamed and "model" in self._fields else {}
        yield Ending(self._fields | name, self._usage, self._as_strings)

    def abort(self) -> Iterator[AIMessageChunk]:
        yield from self._chunks(self._deltas.release())
        for block in () if self._settled else self._blocks:
            if isinstance(block, Call):
                yield from block.settle(cut=True, stopped=True)

    def _require_whole_reply(self, dropped: bool) -> None:
        if not (self._fields or self._blocks):
            raise empty_stream()
        ended = self._fields.get("stop_reason") or (self.events.done and not self._require_finish_signal)
        if not ended and (dropped or self._require_finish_signal is not False):
            raise cut_stream("The stream ended before its stop reason, so the reply is incomplete.")

    def read(self, events: Iterable[Any]) -> Iterator[AIMessageChunk]:
        for event in events:
            self.frames += 1
            yield from self._chunks(self._deltas.add(mapping(event)))
            if self.events.done:
                return

    def _chunks(self, events: list[Json]) -> Iterator[AIMessageChunk]:
        for event in events:
            yield from self._shaped(self._event(event))

    def _event(self, event: Json) -> Iterable[AIMessageChunk | None]:
        match event.get("type"):
            case "content_block_delta":
                return self._delta(str(event.get("index")), mapping(event.get("delta")))
            case "content_block_start":
                return [self._open(str(event.get("index")), mapping(event.get("content_block"))).open()]
            case "content_block_stop":
                return [block.close() for block in self._by_index.get(str(event.get("index")), ())[-1:]]
            case "message_start":
                return self._start(mapping(event.get("message")))
            case "message_delta":
                self._note(event)
                self._note(mapping(event.get("delta")))
            case "message_stop":
                self._note(event)
                self.events.done = True
            case kind if kind != "ping":
                if kind in (None, "error") or event.get("error"):
                    raise_reported(event)
                self._fields.setdefault("unknown_events", []).append(event)
        return ()

    def _start(self, message: Json) -> list[AIMessageChunk | None]:
        self._note(message)
        return [self._open(str(len(self._blocks)), block).open() for block in blocks_in(message.get("content"))]

    def _note(self, fields: Json) -> None:
        """Counts are running totals, so like every other field a later one replaces the earlier."""
        if not isinstance(fields.get("stop_reason"), str | None):
            raise BadReply(f"The provider sent a stop reason that is no string: {excerpt(fields)}", fields)
        self._usage |= {key: value for key, value in mapping(fields.get("usage")).items() if value is not None}
        self._fields |= {key: value for key, value in fields.items() if value is not None and key not in _NOT_METADATA}

    def _open(self, index: str, start: Json) -> Block:
        """Blocks are numbered here, since LangChain would merge two that a gateway gave the same index."""
        self._blocks.append(block := block_for(_type_of(start), start, len(self._blocks)))
        self._by_index.setdefault(index, []).append(block)
        return block

    def _delta(self, index: str, delta: Json) -> list[AIMessageChunk | None]:
        if (wanted := BLOCK_OF_DELTA.get(_type_of(delta))) is None:
            self._fields.setdefault("unknown_events", []).append(delta)
            return []
        for block in reversed(self._blocks[-1:] if index == "None" else self._by_index.get(index, ())):
            if block.takes(wanted):
                return [block.add(delta)]
        block = self._open(index, {"type": wanted})
        return [block.open(), block.add(delta)]

    def _shaped(self, chunks: Iterable[AIMessageChunk | None]) -> Iterator[AIMessageChunk]:
        for chunk in chunks:
            if chunk is None:
                continue
            if self._as_strings:
                block: Any = chunk.content[0]
                if block.keys() == {"type", "text", "index"}:
                    chunk.content = block["text"]
                else:
                    self._as_strings = False
            if self._unnamed and "model" in self._fields:
                self._unnamed, chunk.response_metadata["model_name"] = False, self._fields["model"]
            yield chunk


def _text_delta_in(event: Json) -> TextDelta | None:
    match event:
        case {"type": "content_block_delta", "delta": {"type": "text_delta" | "thinking_delta" as kind} as delta}:
            if isinstance(delta.get(key := BLOCK_OF_DELTA[kind]), str) and len(delta) == 2:
                return TextDelta(delta, key, f"{kind} {event.get('index')}")
    return None


def _type_of(piece: Json) -> str:
    if not isinstance(kind := piece.get("type"), str):
        raise BadReply(f"The provider sent a block or a delta that has no type: {excerpt(piece)}", piece)
    return kind
