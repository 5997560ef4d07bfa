"""Turns what a server says of a tool call into chunks, and decides at the end of the reply whether it may run."""

import json
import uuid
from collections.abc import Iterator
from typing import Any

from langchain_core.messages.tool import invalid_tool_call, tool_call, tool_call_chunk

from ..shared.arguments import CUSTOM_INPUT, INVALID_JSON_SUFFIX, Arguments, ControlEscaper, parse_object
from ..shared.values import Json
from .items import OutputItem, Piece, Texts, text_in, unknown_fields

_CALL_KEYS = ("call_id", "name", "arguments", "input", "status")


class CallItem(OutputItem):
    """A call to a function or to a custom tool."""

    def __init__(self, type: str, indexes: Iterator[int], taken_ids: set[str]) -> None:
        super().__init__(type, indexes)
        self.call: Any = None
        """A `ToolCall` or an `InvalidToolCall`, once the reply has ended."""
        self._taken_ids = taken_ids
        self._call_id = self._final = ""
        self.index: int | None = None
        """Of its block."""
        self._deltas = Texts()
        self._arguments, self._escaper = Arguments(), ControlEscaper()

    @property
    def key(self) -> str:
        return self._call_id

    def open(self, data: Json) -> list[Piece]:
        self._remember(data)
        streams = self.type == "function_call" and data.get("name") and data.get("call_id")
        return [self._opening()] if streams and self.index is None and not self._deltas.count else []

    def add(self, kind: str, event: Json) -> list[Piece]:
        text = self._deltas.add(None, event["delta"])[1]
        ready = self._arguments.add(text) if self.index is not None else ""
        return [self._piece(ready)] if ready else []

    def note(self, kind: str, event: Json) -> None:
        if kind.endswith(".done"):
            self._remember({key: event.get(key) for key in ("name", "arguments", "input")})

    def update(self, data: Json) -> list[Piece]:
        self.closed = True
        return self.open(data)

    def end(self, *, cut: bool, stopped: str | None) -> list[Piece]:
        if self.call:
            return []
        status = self._latest.get("status")
        cut = status == "incomplete" or (cut and status != "completed")
        if self.type == "custom_tool_call":
            return self._end_custom(stopped or ("The input was cut short." if cut else None))
        pieces = [self._opening()] if self.index is None else []
        return pieces + self._end_function(cut, stopped)

    def _remember(self, data: Json) -> None:
        self._latest |= {key: value for key, value in data.items() if value not in (None, "")}
        self.id, self.own_fields = text_in(self._latest.get("id")), unknown_fields(self._latest, _CALL_KEYS)
        value = self._latest.get("input" if self.type == "custom_tool_call" else "arguments", "")
        self._final = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        if self._final == "{}" and not self.closed and self.index is None:
            self._final = ""  # a placeholder on the item that opens

    def _identify(self) -> Json:
        """The block's first fields. A result names its call by id, so the call needs one of its own."""
        self._call_id, self.index = text_in(self._latest.get("call_id")), next(self._indexes)
        if not self._call_id or self._call_id in self._taken_ids:
            self._call_id = f"call_{uuid.uuid4().hex[:24]}"
        self._taken_ids.add(self._call_id)
        fields = {key: value for key, value in self._latest.items() if (key, value) != ("status", "in_progress")}
        return fields | {"type": self.type, "call_id": self._call_id, "index": self.index}

    def _opening(self) -> Piece:
        block = self._identify() | {"arguments": ""}
        return Piece(block, self._fragment("", id=self._call_id, name=text_in(block.get("name")) or None))

    def _fragment(self, args: str, **identity: str | None) -> Json:
        return dict(tool_call_chunk(args=args, index=self.index, **identity))

    def _piece(self, text: str, tail: str = "") -> Piece:
        block = {"type": "function_call", "arguments": text, "index": self.index}
        return Piece(block, self._fragment(self._escaper.feed(text) + tail))

    def _end_function(self, cut: bool, stopped: str | None) -> list[Piece]:
        sent = self._arguments.sent
        settled = self._arguments
        if not sent or (self._final and self._final.startswith(settled.text[:sent])):
            settled = Arguments()
            settled.add(self._final or self._deltas.text)
        name, text = text_in(self._latest.get("name")), settled.settle(cut=cut)
        if text is not None and name and not stopped:
            self.call = tool_call(name=name, args=parse_object(text) or {}, id=self._call_id)
            return [self._piece(text[sent:])] if text[sent:] else []
        problem = "The arguments were cut short." if cut else "The arguments are not a JSON object."
        error = stopped or (problem if name else "The call has no name.")
        self.call = invalid_tool_call(name=name or None, args=settled.text, id=self._call_id, error=error)
        return [self._piece(settled.text[sent:], INVALID_JSON_SUFFIX)]

    def _end_custom(self, problem: str | None) -> list[Piece]:
        text = self._final or self._deltas.text
        block = self._identify() | {"input": text}
        name = text_in(block.get("name"))
        if problem:
            self.call = invalid_tool_call(name=name, args=text, id=self._call_id, error=problem)
        else:
            self.call = tool_call(name=name, args={CUSTOM_INPUT: text}, id=self._call_id)
        args = text + INVALID_JSON_SUFFIX if problem else json.dumps(self.call["args"], ensure_ascii=False)
        # In two pieces: LangChain sees no call in a chunk whose content is a custom tool's block.
        return [Piece(block), Piece(None, self._fragment(args, id=self._call_id, name=name))]
