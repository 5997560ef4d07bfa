"""One streamed content block, passed on in the chunks that ChatAnthropic would make of it."""

import json
import uuid
from collections.abc import Iterator
from typing import Any

from langchain_core.messages import AIMessageChunk, ToolCallChunk

from ..shared.arguments import INVALID_JSON_SUFFIX, Arguments, ControlEscaper
from ..shared.chunks import message_chunk
from ..shared.surrogates import WholeCharacters
from ..shared.values import Json

BLOCK_OF_DELTA = {
    "text_delta": "text",
    "citations_delta": "text",
    "thinking_delta": "thinking",
    "signature_delta": "thinking",
    "input_json_delta": "tool_use",
    "compaction_delta": "compaction",
}


def new_call_id() -> str:
    return f"toolu_{uuid.uuid4().hex[:24]}"


def chunk_of(content: str | list[Any], fragment: ToolCallChunk | None = None) -> AIMessageChunk:
    return message_chunk(content, [fragment] if fragment else [], {}, {"model_provider": "anthropic"})


class Block:
    """A block that comes whole, or that the server fills for its own tools."""

    def __init__(self, start: Json, index: int) -> None:
        self.type = str(start.get("type"))
        self.index = index
        self._start = {key: value for key, value in start.items() if value is not None}
        self._late: Json = {}
        """Fields that wait for the end of the block, because LangChain would join or add up their repeats."""

    def takes(self, block_type: str) -> bool:
        return block_type == self.type or (block_type == "tool_use" and self.type.endswith("_tool_use"))

    def open(self) -> AIMessageChunk | None:
        return self._chunk(self._start)

    def add(self, delta: Json) -> AIMessageChunk | None:
        if delta.get("type") == "input_json_delta":
            return self._chunk({"type": "input_json_delta", "partial_json": _text(delta.get("partial_json"))})
        if delta.get("type") == "compaction_delta":
            return self._chunk({key: value for key, value in delta.items() if value is not None} | {"type": self.type})
        return None

    def close(self) -> AIMessageChunk | None:
        """The fields that waited. May be called again, for what came after the block's end."""
        return None

    def _keep_unknown(self, delta: Json, known: str) -> None:
        if len(delta) > 2:
            self._late |= {
                key: value for key, value in delta.items() if key not in ("type", known) and value is not None
            }

    def _chunk(self, fields: Json, fragment: ToolCallChunk | None = None) -> AIMessageChunk:
        return chunk_of([{**fields, "index": self.index}], fragment)


class Words(Block):
    """Text or thinking. The block's type is also the name of the field that holds its words."""

    def __init__(self, start: Json, index: int) -> None:
        super().__init__(start, index)
        self._characters = WholeCharacters()
        self._signature: list[str] = []

    def open(self) -> AIMessageChunk | None:
        words = self._characters.feed(_text(self._start.get(self.type)))
        self._late = {key: value for key, value in self._start.items() if value and key not in ("type", self.type)}
        fields: Json = {"citations": []} if "citations" in self._late else {}
        return self._words(words, **fields) if words or fields or self.type == "thinking" else None

    def add(self, delta: Json) -> AIMessageChunk | None:
        kind = delta.get("type")
        if kind == "citations_delta":
            return self._cite(delta["citation"]) if delta.get("citation") else None
        if kind == "signature_delta":
            if (piece := _text(delta.get("signature"))) and piece not in self._signature:
                self._late["signature"] = (self._late.get("signature", "") if self._signature else "") + piece
                self._signature.append(piece)
            return None
        self._keep_unknown(delta, self.type)
        words = self._characters.feed(_text(delta.get(self.type)))
        return self._words(words) if words else None

    def close(self) -> AIMessageChunk | None:
        late, self._late = self._late, {}
        return self._words("", **late) if late else None

    def _cite(self, citation: Any) -> AIMessageChunk | None:
        """Citations wait for the block's end, since v3 events keep only the last list. An empty one announces them."""
        earlier = self._late.get("citations")
        self._late["citations"] = [*(earlier if isinstance(earlier, list) else ()), citation]
        return None if earlier else self._words("", citations=[])

    def _words(self, words: str, **fields: Any) -> AIMessageChunk:
        return chunk_of([{"type": self.type, self.type: words, **fields, "index": self.index}])


class Call(Block):
    """A call for the application to run, which it may do only once the reply has ended well."""

    def __init__(self, start: Json, index: int) -> None:
        super().__init__(start, index)
        self._arguments = Arguments()
        self._escaper = ControlEscaper()

    def open(self) -> AIMessageChunk | None:
        id, name = _text(self._start.get("id")) or new_call_id(), _text(self._start.get("name"))
        block = {**self._start, "id": id, "name": name, "input": self._given}
        return self._chunk(block, self._fragment("", id, name))

    def add(self, delta: Json) -> AIMessageChunk | None:
        self._keep_unknown(delta, "partial_json")
        piece = _text(delta.get("partial_json"))
        return self._piece(self._arguments.add(piece)) if piece else None

    def close(self) -> AIMessageChunk | None:
        late, self._late = self._late, {}
        return self._piece("", **late)

    def settle(self, *, cut: bool, stopped: bool) -> Iterator[AIMessageChunk]:
        """The rest of its arguments. `cut`: the token cap ended this block. `stopped`: no call may run."""
        if self._arguments.blank and (given := self._start.get("input")):
            self._arguments.add(given if isinstance(given, str) else json.dumps(given, ensure_ascii=False))
            sent = 0
        else:
            sent = self._arguments.sent
        text = None if stopped or not self._start.get("name") else self._arguments.settle(cut=cut)
        if rest := self._piece((self._arguments.text + INVALID_JSON_SUFFIX if text is None else text)[sent:]):
            yield rest

    @property
    def _given(self) -> Json:
        return self._start["input"] if isinstance(self._start.get("input"), dict) else {}

    def _piece(self, text: str, **fields: Any) -> AIMessageChunk | None:
        if not (text := self._escaper.feed(text)) and not fields:
            return None
        return self._chunk({"type": "input_json_delta", "partial_json": text, **fields}, self._fragment(text))

    def _fragment(self, args: str, id: str | None = None, name: str | None = None) -> ToolCallChunk:
        return ToolCallChunk(type="tool_call_chunk", index=self.index, id=id, name=name or None, args=args)


def block_for(kind: str, start: Json, index: int) -> Block:
    kinds: dict[str, type[Block]] = {"text": Words, "thinking": Words, "tool_use": Call}
    return kinds.get(kind, Block)(start, index)


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""
