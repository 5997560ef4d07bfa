"""Makes LangChain's messages out of one response."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, cast

from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from langchain_core.utils._merge import merge_lists

from ...providers import GENERIC
from ..errors import BadReply, CutStreamError, DroppedStreamError, excerpt, raise_reported
from ..long_texts import DeltaJoiner
from ..origin import ORIGIN
from ..request import PreparedRequest, body_of
from ..sse import EventStream
from ..structured import parsed_or_none
from .items import Json, Piece, ReasoningItem, objects, text_in
from .metadata import stock_message
from .reply import ReplyState, text_delta_in

_BLANK = ChatGenerationChunk(message=AIMessageChunk(content=[]))


@dataclass(frozen=True)
class Reader:
    """Reads the response to one request."""

    request: PreparedRequest
    as_string: bool
    """The content is the text alone. The blocks, which the next request needs, are then kept in the origin."""
    needs_ending: bool
    as_events: bool
    """The chunks become v3 events, whose final message leaves refusal blocks out."""

    def stream(self) -> "StreamReader":
        return StreamReader(self)

    def result(self, text: str, info: dict[str, Any]) -> ChatResult:
        """The reply in a body that was not streamed."""
        reply = ReplyState()
        blocks = _whole_blocks([*reply.read_response(_whole_body(text)), *reply.close()])
        calls = [item.call for item in reply.calls]
        fields = self.closing_fields(reply, blocks)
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

    def closing_fields(self, reply: ReplyState, blocks: list[Json]) -> dict[str, Any]:
        """Everything about an ended reply but its content and calls."""
        stock, extras = stock_message(reply), {ORIGIN: [self._origin(reply, blocks)]}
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
        return {"refusal": refusal} if refusal and (self.as_string or self.as_events) else {}

    def _parsed(self, reply: ReplyState) -> Json:
        settings = body_of(self.request.arguments).get("text")
        formats = objects([settings.get("format")] if isinstance(settings, dict) else [])
        if not any(each.get("type") == "json_schema" for each in formats):
            return {}
        answer = "".join(item.texts.text for item in reply.messages if not item.commentary)
        whole = reply.envelope.get("status") != "incomplete"
        return {"parsed": parsed_or_none(answer, self.request.schema or object) if whole else None}

    def _origin(self, reply: ReplyState, blocks: list[Json]) -> Json:
        request = self.request
        native = {
            "stored": body_of(request.arguments).get("store") is not False and reply.envelope.get("store") is not False,
            "reasoning_pairs": [
                [item.id, after.id if after else ""]
                for item, after in pairwise([*reply.items, None])
                if isinstance(item, ReasoningItem)
            ],
            "fields": {item.key: item.own_fields for item in reply.items if item.key and item.own_fields},
        }
        origin = {"provider": list(request.provider.lineage), "endpoint": request.endpoint}
        conversation = {"conversation": request.conversation} if request.conversation else {}
        return origin | conversation | {"responses": native | ({"blocks": blocks} if self.as_string else {})}


class StreamReader:
    """Turns the bytes of one stream into chunks."""

    def __init__(self, reader: Reader) -> None:
        self.events = EventStream()
        self.frames = 0
        self.dropped = False
        self._reader = reader
        self._reply = ReplyState()
        self._deltas = DeltaJoiner(text_delta_in)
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
        elif not reply.ended and (self._reader.needs_ending or self.dropped or not self.frames):
            cause = "The stream ended without response.completed or response.incomplete, so the reply was cut short."
            kind = DroppedStreamError if self.dropped else CutStreamError
            raise BadReply(f"{cause} {excerpt(self.events.stray_text)}".strip(), kind=kind)
        yield from self._chunks(reply.close())
        fields = self._reader.closing_fields(reply, _whole_blocks(self._pieces))
        content: Any = "" if self._reader.as_string else []
        yield ChatGenerationChunk(message=AIMessageChunk(content=content, id=self._id, chunk_position="last", **fields))

    def abort(self) -> list[ChatGenerationChunk]:
        """Marks the calls so far as invalid, for a caller who catches the error and keeps the chunks."""
        pieces = [piece for item in self._reply.calls for piece in item.end(cut=True, stopped="The stream failed.")]
        return [*self._read_events(self._deltas.release()), *self._chunks(pieces)]

    def _read_events(self, events: Iterable[Any]) -> Iterator[ChatGenerationChunk]:
        for event in events:
            pieces = self._reply.read_event(event)
            self._id = self._id or text_in(self._reply.envelope.get("id")) or None
            yield from self._chunks(pieces)

    def _chunks(self, pieces: list[Piece]) -> list[ChatGenerationChunk]:
        if self._reader.as_string:
            self._pieces += pieces
        return [self._chunk(piece) for piece in pieces]

    def _chunk(self, piece: Piece) -> ChatGenerationChunk:
        block, fragment = piece
        text = _text_of(block) if block else ""
        fields: dict[str, Any] = {
            "id": self._id,
            "content": [block] if block else "" if fragment else [],
            "tool_call_chunks": [fragment] if fragment else [],
            "tool_calls": [],
            "invalid_tool_calls": [],
            "additional_kwargs": {},
            "response_metadata": {"model_provider": "openai"},
        }
        if self._reader.as_string:
            reasoning = {"reasoning_content": said} if block and (said := _reasoning_in(block)) else {}
            fields |= {"content": text, "additional_kwargs": reasoning, "response_metadata": {}}
        # Validation is most of a chunk's cost. All that it would add here is `tool_calls`, which needs a name.
        named = fragment and fragment["name"]
        message = AIMessageChunk(**fields) if named else cast(AIMessageChunk, _BLANK.message.model_copy(update=fields))
        return _BLANK.model_copy(update={"message": message, "text": text})


def _text_of(block: Json) -> str:
    return text_in(block.get("text")) if block["type"] == "text" else ""


def _reasoning_in(block: Json) -> str:
    if block["type"] != "reasoning":
        return ""
    return text_in(block.get("reasoning")) or "".join(part["text"] for part in block.get("summary", ()))


def _whole_blocks(pieces: list[Piece]) -> list[Json]:
    """The blocks that the pieces add up to, as in a message that was not streamed."""
    blocks = merge_lists([], [piece.block for piece in pieces if piece.block]) or []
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
        raise BadReply(f"The provider's reply is not JSON: {excerpt(text) or 'it is empty'}", text) from None
    if isinstance(body, dict) and (isinstance(body.get("output"), list) or body.get("object") == "response"):
        return body
    if isinstance(body, dict):
        raise_reported(body)
    raise BadReply(f"The provider's reply has no output: {excerpt(body)}", body)
