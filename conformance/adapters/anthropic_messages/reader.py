"""Makes LangChain's messages out of one response, in ChatAnthropic's shapes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from langchain_core.messages import AIMessageChunk
from langchain_core.outputs import ChatGenerationChunk, ChatResult

from ..shared.call import PreparedRequest
from ..shared.chunks import generation_chunk
from ..shared.origin import ORIGIN, THINKING_ORIGIN
from ..shared.values import Json, mapping
from .binding import binding_of
from .blocks import chunk_of
from .reply import WholeReply, read_message
from .stream import Ending, StreamedReply
from .string_content import StringContent


@dataclass(frozen=True)
class Reader:
    """Reads the response to one request."""

    request: PreparedRequest
    stock_result: Callable[[Any], ChatResult]
    """ChatAnthropic's reading of a clean message. Metadata comes from there, so that all LangChain adds is kept."""
    output_version: str | None
    require_finish_signal: bool | None
    stream_usage: bool

    def stream(self) -> "StreamReader":
        return StreamReader(self)

    def result(self, text: str, info: Json) -> ChatResult:
        reply = WholeReply(read_message(text))
        result = self.stock_result(reply.for_stock)
        result.generations[0].generation_info = info or None
        message: Any = result.generations[0].message
        message.invalid_tool_calls = reply.invalid_calls
        message.usage_metadata = reply.usage(message.usage_metadata)
        message.response_metadata |= self.origin()
        if self.output_version == "v0":
            StringContent().rewrite(message, last=True)
        return result

    def origin(self) -> Json:
        provider = self.request.recipient.provider
        binding = binding_of(self.request.body) if provider.signatures.bound else {}
        return {ORIGIN: self.request.origin(binding), THINKING_ORIGIN: provider.name}


class StreamReader:
    """Turns the frames of one stream into chunks."""

    def __init__(self, reader: Reader) -> None:
        as_strings = reader.output_version is None and _asks_only_for_text(reader.request)
        self._reply = StreamedReply(as_strings=as_strings, require_finish_signal=reader.require_finish_signal)
        self.events = self._reply.events
        self.dropped = False
        self._reader = reader
        self._strings = StringContent() if reader.output_version == "v0" else None
        self._info: Json | None = None

    def open(self, info: Json) -> list[ChatGenerationChunk]:
        self._info = info or None  # for the first chunk, since an empty one would not know its content's form
        return []

    def read(self, frames: Iterable[Any]) -> Iterator[ChatGenerationChunk]:
        return map(self._chunk, self._reply.read(frames))

    def close(self) -> Iterator[ChatGenerationChunk]:
        for item in self._reply.close(dropped=self.dropped):
            yield self._chunk(self._last_chunk(item) if isinstance(item, Ending) else item)

    def abort(self) -> list[ChatGenerationChunk]:
        return list(map(self._chunk, self._reply.abort()))

    def _chunk(self, message: AIMessageChunk) -> ChatGenerationChunk:
        if self._strings:
            self._strings.rewrite(message, last=message.chunk_position == "last")
        info, self._info = self._info, None
        return generation_chunk(message, info)

    def _last_chunk(self, ending: Ending) -> AIMessageChunk:
        known = {key: ending.fields.get(key) for key in ("stop_reason", "stop_sequence")}
        # A breakdown of cache writes would make ChatAnthropic report their total as 0. It stays in the metadata.
        whole = WholeReply({**known, "content": [], "usage": ending.usage | {"cache_creation": None}})
        stock: Any = self._reader.stock_result(whole.for_stock).generations[0].message
        chunk = chunk_of("" if ending.as_strings else [])
        chunk.chunk_position = "last"
        chunk.usage_metadata = whole.usage(stock.usage_metadata) if self._reader.stream_usage and ending.usage else None
        own = {"usage": ending.usage, **self._reader.origin()}
        chunk.response_metadata = {**ending.fields, **known, **stock.response_metadata, **own}
        return chunk


def _asks_only_for_text(request: PreparedRequest) -> bool:
    """Where ChatAnthropic streams strings, which applications rely on."""
    body, facts = request.body, request.recipient.provider.thinking
    thinks = facts.always or mapping(body.get("thinking")).get("type") in ("enabled", "adaptive")
    cites = any(
        isinstance(block, dict) and mapping(block.get("citations")).get("enabled")
        for message in body["messages"]
        for block in message["content"]
        if isinstance(message["content"], list)
    )
    return not (thinks or cites or any(body.get(key) for key in ("tools", "mcp_servers", "context_management")))
