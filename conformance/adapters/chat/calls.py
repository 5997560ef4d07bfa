"""Sorts tool-call fragments into calls, and decides at the end of the reply which of them may run.

A fragment that has been passed on cannot be taken back, so what may prove to be a repeat is held until then.
"""

import json
import uuid
from typing import Any

from langchain_core.messages import ToolCallChunk

from ..shared.arguments import CUSTOM_INPUT, INVALID_JSON_SUFFIX, Arguments, ControlEscaper, parse_object
from ..shared.values import text_of
from .unknown_fields import UnknownFields

SIGNATURE_KEYS = ("extra_content", "thought_signature")

_CALL_KEYS = frozenset({"index", "id", "type", "function", "custom", *SIGNATURE_KEYS})
_FUNCTION_KEYS = frozenset({"name", "arguments"})


class StreamedCall:
    def __init__(self, position: int) -> None:
        self.position = position
        self.id = self.name = ""
        self.arguments = Arguments()
        self.signatures: dict[str, Any] = {}
        self.args: dict[str, Any] | None = None
        """Set when the reply has ended, if the call may run."""
        self.problem: str | None = None
        self.custom_input: list[str] | None = None
        """The pieces of a custom tool's input, which is any text."""
        self._unknown, self._unknown_in_function = UnknownFields(in_pieces=True), UnknownFields(in_pieces=True)
        self._escaper = ControlEscaper()

    @property
    def written(self) -> str:
        """The arguments or input as the model wrote them."""
        return self.arguments.text if self.custom_input is None else "".join(self.custom_input)

    @property
    def unknown_fields(self) -> dict[str, Any]:
        in_function = self._unknown_in_function.whole()
        return self._unknown.whole() | ({"function": in_function} if in_function else {})

    def read_extras(self, fragment: dict[str, Any], function: dict[str, Any]) -> None:
        for key in SIGNATURE_KEYS:
            if fragment.get(key):
                self.signatures[key] = fragment[key]
        self._unknown.read(fragment, _CALL_KEYS)
        self._unknown_in_function.read(function, _FUNCTION_KEYS)

    def settle(self, *, cut: bool) -> str | None:
        """Its arguments as a JSON object, if it has any that can be trusted."""
        if self.custom_input is None:
            return self.arguments.settle(cut=cut)
        return None if cut else json.dumps({CUSTOM_INPUT: self.written}, ensure_ascii=False)

    def chunk(self, args: str, call_id: str = "", name: str = "") -> ToolCallChunk:
        args = self._escaper.feed(args)
        # None, never "": in v3 events the last id or name that is not None wins.
        return ToolCallChunk(
            type="tool_call_chunk", index=self.position, id=call_id or None, name=name or None, args=args
        )


class StreamedCalls:
    def __init__(self) -> None:
        self.all: list[StreamedCall] = []
        self._by_index: dict[float | str, StreamedCall] = {}
        self._by_id: dict[str, StreamedCall] = {}
        self._latest: StreamedCall | None = None

    def add(self, fragment: dict[str, Any], *, whole: bool) -> ToolCallChunk | None:
        """What is new in this fragment. In a `whole` message each fragment is a call."""
        function = fragment.get("function")
        function = function if isinstance(function, dict) else {}
        custom = fragment.get("custom")
        custom = custom if isinstance(custom, dict) and any(custom.values()) else {}  # some send a blank one always
        call_id, name = str(fragment.get("id") or ""), str(function.get("name") or custom.get("name") or "")
        piece, index = function.get("arguments"), fragment.get("index")
        if not isinstance(piece, str):
            piece = "" if piece is None else json.dumps(piece, ensure_ascii=False)
        index = index if isinstance(index, float | int | str) else None
        call = None if whole else self._owner(index, call_id, name, piece)
        if call is None:
            if not (call_id or name or piece or custom):
                return None
            self.all.append(call := StreamedCall(len(self.all)))
        self._latest = call
        if index is not None:
            self._by_index[index] = call
        call.read_extras(fragment, function)
        if custom and not piece and call.arguments.blank:
            call.custom_input = call.custom_input or []
            call.custom_input.append(text_of(custom.get("input")))
        elif piece.strip():
            call.custom_input = None
        new_id = "" if call.id else call_id
        if new_id:
            call.id, self._by_id[new_id] = new_id, call
        new_name = name.removeprefix(call.name) if call.arguments.blank or not call.name else ""
        call.name += new_name
        ready = call.arguments.add(piece) if piece else ""
        return call.chunk(ready, new_id, new_name) if ready or new_id or new_name else None

    def _owner(self, index: float | str | None, call_id: str, name: str, piece: str) -> StreamedCall | None:
        """The call that a fragment continues."""
        call = self._latest if index is None else self._by_index.get(index)
        if call_id:
            return self._owner_by_id(call, call_id, name, piece)
        if call is None:
            still_open = [] if name else [each for each in self.all if not each.arguments.complete]
            return still_open[0] if len(still_open) == 1 else None
        if not name or not call.name:
            return call
        if name != call.name:  # the rest of a split name, or a call that has no id
            return call if call.id and index is not None and call.arguments.blank else None
        second_call = not call.id and piece.startswith("{") and call.arguments.complete
        return None if second_call and call.arguments.text not in ("{}", piece) else call

    def _owner_by_id(self, at_index: StreamedCall | None, call_id: str, name: str, piece: str) -> StreamedCall | None:
        if at_index and at_index.id == call_id:
            renamed = name and at_index.name not in ("", name) and at_index.arguments.complete
            return None if renamed else at_index
        if known := self._by_id.get(call_id):  # a named fragment at a new index is a call that shares the id
            return None if name and at_index is None else known
        if at_index is None or (name and (at_index.id or at_index.name)):
            return None
        # A late id, or a gateway that makes up an id for each fragment.
        return None if at_index.id and piece.startswith("{") and at_index.arguments.complete else at_index

    def close(self, *, cut: bool, stopped: str | None = None) -> list[ToolCallChunk]:
        """Settles every call, and gives their last fragments. `stopped` is a reason to run none of them."""
        orphans = any(not call.name for call in self.all)  # their text may belong to a call that looks empty
        chunks = []
        for call in self.all:
            last = call is self._latest or call is self.all[-1]
            text = call.settle(cut=orphans or (cut and last))
            if stopped or text is None or not call.name:
                call.problem = stopped or _problem(call, cut)
                text = call.written + INVALID_JSON_SUFFIX
            else:
                call.args = parse_object(text)
            new_id = "" if call.id else f"call_{uuid.uuid4().hex[:24]}"
            call.id = call.id or new_id
            if (rest := text[call.arguments.sent :]) or new_id:
                chunks.append(call.chunk(rest, new_id))
        return chunks


def _problem(call: StreamedCall, cut: bool) -> str:
    if not call.name:
        return "The call has no name."
    return "The arguments were cut short by the token limit." if cut else "The arguments are not a JSON object."
