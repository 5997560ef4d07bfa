"""Makes LangChain's messages out of one response."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.messages.base import merge_content
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult

from ...providers import GENERIC
from ..shared.call import PreparedRequest
from ..shared.chunks import generation_chunk, message_chunk
from ..shared.errors import BadReply, cut_stream, empty_stream, not_json, raise_reported
from ..shared.long_texts import DeltaJoiner
from ..shared.origin import ORIGIN
from ..shared.sse import EventStream
from ..shared.structured import parsed_or_none
from ..shared.values import Json, excerpt
from .items import Piece, ReasoningItem, objects, text_in
from .metadata import stock_message
from .reply import ReplyState, text_delta_in
from .stop import StopSequences


@dataclass(frozen=True)
class Reader:
    """Reads the response to one request."""

    request: PreparedRequest
    as_string: bool
    """The content is the text alone. The blocks, which the next request needs, are then kept in the origin."""
    needs_ending: bool
    stop: tuple[str, ...]

    def stream(self) -> "StreamReader":
        return StreamReader(self)

    def result(self, text: str, info: dict[str, Any]) -> ChatResult:
        """The reply in a body that was not streamed."""
        reply, stop = ReplyState(), StopSequences(self.stop)
        pieces = stop.cut([*reply.read_response(_whole_body(text)), *reply.close()], last=True)
        blocks, calls = _whole_blocks(pieces), [item.call for item in reply.calls if stop.has_passed(item.index)]
        fields = self.closing_fields(reply, blocks, stopped=stop.reached)
        if self.as_string and (reasoning := "".join(map(_reasoning_in, blocks))):
            fields["additional_kwargs"]["reasoning_content"] = reasoning
        message = AIMessage(
            content="".join(map(_text_of, blocks)) if self.as_string else [*blocks],
            id=text_in(reply.envelope.get("id")) or None,
            tool_calls=[call for call in calls if call["type"] == "tool_call"],
            invalid_tool_calls=[call for call in calls if call["type"] != "tool_call"],
            **fields,
        )
        return ChatResult(generations=[ChatGeneration(message=message, generation_info=info or None)])

    def closing_fields(self, reply: ReplyState, blocks: list[Json], *, stopped: bool) -> dict[str, Any]:
        """Everything about an ended reply but its content and calls."""
        stock, extras = stock_message(reply), {ORIGIN: self._origin(reply, blocks, stopped)}
        metadata = stock.response_metadata
        if self.as_string and any(map(_reasoning_in, blocks)):
            metadata["model_provider"] = GENERIC  # for OpenAI, `content_blocks` overlooks `reasoning_content`
        return {
            "additional_kwargs": extras | self._refusal(reply) | self._parsed(reply),
            "response_metadata": metadata,
            "usage_metadata": stock.usage_metadata,
        }

    def _refusal(self, reply: ReplyState) -> Json:
        refusal = "".join(item.refusal for item in reply.messages)
        beside_content = self.as_string or self.request.call.as_events  # v3 events leave refusal blocks out
        return {"refusal": refusal} if refusal and beside_content else {}

    def _parsed(self, reply: ReplyState) -> Json:
        settings = self.request.body.get("text")
        formats = objects([settings.get("format")] if isinstance(settings, dict) else [])
        if not any(each.get("type") == "json_schema" for each in formats):
            return {}
        answer = "".join(item.texts.text for item in reply.messages if not item.commentary)
        whole = reply.envelope.get("status") != "incomplete"
        return {"parsed": parsed_or_none(answer, self.request.schema or object) if whole else None}

    def _origin(self, reply: ReplyState, blocks: list[Json], stopped: bool) -> list[Json]:
        stores = self.request.body.get("store") is not False and reply.envelope.get("store") is not False
        native = {
            "stored": stores and not stopped,  # the server's copy goes on past the stop sequence
            "reasoning_pairs": [
                [item.id, after.id if after else ""]
                for item, after in pairwise([*reply.items, None])
                if isinstance(item, ReasoningItem)
            ],
            "fields": {item.key: item.own_fields for item in reply.items if item.key and item.own_fields},
        }
        return self.request.origin({"responses": native | ({"blocks": blocks} if self.as_string else {})})


class StreamReader:
    """Turns the bytes of one stream into chunks."""

    def __init__(self, reader: Reader) -> None:
        self.events = EventStream()
        self.frames = 0
        self.dropped = False
        self._reader = reader
        self._reply = ReplyState()
        self._deltas = DeltaJoiner(text_delta_in)
        self._stop = StopSequences(reader.stop)
        self._pieces: list[Piece] = []
        self._id: str | None = None

    def open(self, info: dict[str, Any]) -> list[ChatGenerationChunk]:
        """A chunk for the response's headers, if they were asked for."""
        return [self._chunk(Piece(None)).model_copy(update={"generation_info": info})] if info else []

    def read(self, frames: Iterable[Any]) -> Iterator[ChatGenerationChunk]:
        for frame in frames:
            self.frames += 1
            yield from self._read_events(self._deltas.add(frame))
            if self._reply.ended:
                self.events.done = True
                return

    def close(self) -> Iterator[ChatGenerationChunk]:
        reply = self._reply
        if not self.events.done:
            yield from self.read(self.events.close())
        yield from self._read_events(self._deltas.release())
        if not self.frames and self.events.stray_text.strip():
            yield from self._chunks(reply.read_response(_whole_body(self.events.stray_text)))
        elif not self.frames:
            raise empty_stream()
        elif not reply.ended and (self._reader.needs_ending or self.dropped):
            cause = "The stream ended without response.completed or response.incomplete, so the reply was cut short."
            raise cut_stream(cause, self.events.stray_text)
        yield from self._chunks(reply.close(), last=True)
        fields = self._reader.closing_fields(reply, _whole_blocks(self._pieces), stopped=self._stop.reached)
        content: Any = "" if self._reader.as_string else []
        yield ChatGenerationChunk(message=AIMessageChunk(content=content, id=self._id, chunk_position="last", **fields))

    def abort(self) -> list[ChatGenerationChunk]:
        pieces = [piece for item in self._reply.calls for piece in item.end(cut=True, stopped="The stream failed.")]
        return [*self._read_events(self._deltas.release()), *self._chunks(pieces, last=True)]

    def _read_events(self, events: Iterable[Any]) -> Iterator[ChatGenerationChunk]:
        for event in events:
            pieces = self._reply.read_event(event)
            self._id = self._id or text_in(self._reply.envelope.get("id")) or None
            yield from self._chunks(pieces)

    def _chunks(self, pieces: list[Piece], *, last: bool = False) -> list[ChatGenerationChunk]:
        pieces = self._stop.cut(pieces, last=last)
        if self._reader.as_string:
            self._pieces += pieces
        return [self._chunk(piece) for piece in pieces]

    def _chunk(self, piece: Piece) -> ChatGenerationChunk:
        block, fragment = piece
        fragments = [fragment] if fragment else []
        if self._reader.as_string:
            reasoning = {"reasoning_content": said} if block and (said := _reasoning_in(block)) else {}
            return generation_chunk(message_chunk(_text_of(block) if block else "", fragments, reasoning, {}, self._id))
        content = [block] if block else "" if fragment else []
        return generation_chunk(message_chunk(content, fragments, {}, {"model_provider": "openai"}, self._id))


def _text_of(block: Json) -> str:
    return text_in(block.get("text")) if block["type"] == "text" else ""


def _reasoning_in(block: Json) -> str:
    if block["type"] != "reasoning":
        return ""
    return text_in(block.get("reasoning")) or "".join(part["text"] for part in block.get("summary", ()))


def _whole_blocks(pieces: list[Piece]) -> list[Json]:
    """The blocks that the pieces add up to, as in a message that was not streamed."""
    blocks: Any = merge_content([], [piece.block for piece in pieces if piece.block])
    return [_without_index(block) for block in blocks]


def _without_index(block: Json) -> Json:
    block = {key: value for key, value in block.items() if key != "index"}
    if block["type"] == "reasoning" and "summary" in block:
        block["summary"] = [{"type": "summary_text", "text": part["text"]} for part in block["summary"]]
    return {"annotations": []} | block if block["type"] == "text" else block


def _whole_body(text: str) -> Json:
    try:
        body = json.loads(text)
    except (ValueError, RecursionError):
        raise not_json("The provider's reply", text) from None
    if isinstance(body, dict) and (isinstance(body.get("output"), list) or body.get("object") == "response"):
        return body
    if isinstance(body, dict):
        if body.get("error"):
            return body
        raise_reported(body)
    raise BadReply(f"The provider's reply has no output: {excerpt(body)}", body)
