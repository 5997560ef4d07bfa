"""The state of one reply: finds each event's item, and knows how the reply ended."""

from collections.abc import Iterator
from itertools import count

from ..shared.errors import BadReply, OpenAIResponsesServerError, reported, words_of
from ..shared.long_texts import TextDelta
from ..shared.values import Json, excerpt, mapping
from .calls import CallItem
from .items import MessageItem, OutputItem, Piece, ReasoningItem, objects, text_in

_ITEM_TYPES = {
    "output_text": "message",
    "refusal": "message",
    "reasoning_summary_text": "reasoning",
    "reasoning_text": "reasoning",
    "reasoning": "reasoning",
    "function_call_arguments": "function_call",
    "custom_tool_call_input": "custom_tool_call",
}
"""By the word after `response.` in the type of an event that carries text."""
_STRINGS = ("type", "id", "call_id", "name", "phase", "status", "encrypted_content")
_ENDINGS = ("completed", "incomplete", "failed")


class ReplyState:
    def __init__(self) -> None:
        self.items: list[OutputItem] = []
        self.envelope: Json = {}
        """The response object, as last seen."""
        self.ended = False
        self._block_indexes = count()
        self._call_ids: set[str] = set()
        self._by_id: dict[tuple[str, str], OutputItem] = {}
        self._shared_ids: set[tuple[str, str]] = set()
        self._by_index: dict[int, OutputItem] = {}
        self._latest: dict[str, OutputItem] = {}

    @property
    def calls(self) -> list[CallItem]:
        return [item for item in self.items if isinstance(item, CallItem)]

    @property
    def messages(self) -> list[MessageItem]:
        return [item for item in self.items if isinstance(item, MessageItem)]

    def read_event(self, event: object) -> list[Piece]:
        if not isinstance(event, dict):
            raise BadReply(f"The provider sent a frame that is no event: {excerpt(event)}", event)
        kind = text_in(event.get("type")).removeprefix("response.")
        stem, _, step = kind.partition(".")
        if stem in _ITEM_TYPES:
            return self._read_text_event(stem, step, event)
        if stem == "output_item" and isinstance(data := event.get("item"), dict):
            return self._read_item_event(step, event, _cleaned(data))
        if kind == "error" or (not kind and words_of(event)):
            raise _failure(event.get("error") or event, event)
        response = event.get("response")
        if kind in _ENDINGS:
            response = response if isinstance(response, dict) else {}
            vague = kind != "completed" or response.get("status") in (None, "", "in_progress")
            return self.read_response(response | {"status": kind} if vague else response, streamed=True)
        self.envelope = response if isinstance(response, dict) else self.envelope
        return []

    def read_response(self, response: Json, *, streamed: bool = False) -> list[Piece]:
        """Reads the whole response: an unstreamed body, or the last event's."""
        if response.get("error") or response.get("status") == "failed":
            bad = _failure(response.get("error") or "The response failed.", response, streamed=streamed)
            bad.frame = None  # the SDK sees only the event around it
            raise bad
        self.envelope, self.ended = self.envelope | {"usage": None} | response, True
        output = [_cleaned(data) for data in objects(response.get("output"))]
        outside = text_in(response.get("reasoning"))  # where other servers repeat the request's settings
        if outside and not any(data.get("type") == "reasoning" for data in output):
            output = [{"type": "reasoning", "content": outside}, *output]
        return [piece for data, item in self._matched(output) for piece in item.update(data)]

    def close(self, stopped: str | None = None) -> list[Piece]:
        """Settles every item. `stopped` is a reason to run no call."""
        details = self.envelope.get("incomplete_details")
        if isinstance(details, dict) and details.get("reason") == "content_filter":
            stopped = "A content filter stopped the reply."
        early = self.envelope.get("status") not in ("completed", None) or not self.ended
        last = self.items[-1] if self.items else None
        return [piece for item in self.items for piece in item.end(cut=early and item is last, stopped=stopped)]

    def _read_text_event(self, stem: str, step: str, event: Json) -> list[Piece]:
        type, id = _ITEM_TYPES[stem], text_in(event.get("item_id"))
        for key in ("content_index", "summary_index"):
            if isinstance(event.get(key), list | dict):
                del event[key]
        item = self._find(type, id, event) or self._new(type, [id], event)
        if step != "delta":
            item.note(f"{stem}.{step}", event)
            return []
        return item.add(stem, event) if text_in(event.get("delta")) else []

    def _read_item_event(self, step: str, event: Json, data: Json) -> list[Piece]:
        type, ids = _type_of(data), _ids_of(data)
        if step == "added":
            return self._new(type, ids, event).open(data)
        item = self._named(type, ids)
        if item is None or item.closed:
            placed = self._find(type, "", event)
            item = placed if placed and not placed.closed else item
        return (item or self._new(type, ids, event)).update(data)

    def _named(self, type: str, ids: list[str]) -> OutputItem | None:
        keys = ((type, id) for id in ids)
        return next((self._by_id[key] for key in keys if key in self._by_id and key not in self._shared_ids), None)

    def _find(self, type: str, id: str, event: Json) -> OutputItem | None:
        """Some servers change an item's id on every event, and others leave its index out or get it wrong."""
        index = event.get("output_index")
        placed = self._by_index.get(index) if isinstance(index, int) else None
        named = None if (type, id) in self._shared_ids else self._by_id.get((type, id))
        if named or (placed and placed.type == type):
            return named or placed
        latest = self._latest.get(type)
        return latest if latest and not latest.closed and (placed or index is None) else None

    def _new(self, type: str, ids: list[str], event: Json) -> OutputItem:
        item: OutputItem
        if type in ("function_call", "custom_tool_call"):
            item = CallItem(type, self._block_indexes, self._call_ids)
        else:
            item = {"message": MessageItem, "reasoning": ReasoningItem}.get(type, OutputItem)(type, self._block_indexes)
        self.items.append(item)
        self._latest[type] = item
        for key in {(type, id) for id in ids if id}:
            if key in self._by_id:
                self._shared_ids.add(key)
            self._by_id[key] = item
        if isinstance(index := event.get("output_index"), int):
            self._by_index[index] = item
        return item

    def _matched(self, output: list[Json]) -> Iterator[tuple[Json, OutputItem]]:
        """Each final item with the one that was streamed: by id, or else in order among those of its type."""
        named = [self._named(_type_of(data), _ids_of(data)) for data in output]
        claimed = set(named)
        spare = [item for item in self.items if item not in claimed]
        for data, item in zip(output, named, strict=True):
            if item is None and (item := next((each for each in spare if each.type == _type_of(data)), None)):
                spare.remove(item)
            yield data, item or self._new(_type_of(data), [], {})


def _failure(error: object, body: Json, *, streamed: bool = True) -> BadReply:
    bad = reported(error, body)
    passing = streamed and mapping(error).get("code") == "server_error"
    bad.stock_error = OpenAIResponsesServerError() if passing else ValueError()
    return bad


def text_delta_in(event: object) -> TextDelta | None:
    """Of a message or of reasoning. A call's deltas stay apart, since some servers repeat them."""
    if not (isinstance(event, dict) and isinstance(event.get("delta"), str)):
        return None
    stem = text_in(event.get("type")).removeprefix("response.").removesuffix(".delta")
    text_id = [event.get(key) for key in ("type", "item_id", "output_index", "content_index", "summary_index")]
    return TextDelta(event, "delta", str(text_id)) if _ITEM_TYPES.get(stem) in ("message", "reasoning") else None


def _cleaned(data: Json) -> Json:
    """The item without a name or id that is no string, on which LangChain's merging would raise."""
    return {key: value for key, value in data.items() if key not in _STRINGS or isinstance(value, str)}


def _type_of(data: Json) -> str:
    return text_in(data.get("type")) or "message"


def _ids_of(data: Json) -> list[str]:
    return [id for key in ("call_id", "id") if (id := text_in(data.get(key)))]
