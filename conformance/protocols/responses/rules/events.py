"""`wire.*`: the order, indexes and ids of a stream's events, and whether they agree with each other."""

from collections.abc import Iterator
from itertools import pairwise

from conformance.core.json_values import compact, integer, joined, mapping, string
from conformance.protocols.events import misnamed
from conformance.protocols.responses.items import CALL_TYPES, Item, arguments_of, reasoning_in, text_of, type_of
from conformance.protocols.responses.response import ResponsesResponse
from conformance.protocols.responses.rules.book import RESPONSES_RULES, ResponsesContext
from conformance.protocols.responses.stream import SUMMARY_TEXT, StreamedItem, StreamedText
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach

_UNREAD = ("wire.json", "wire.cut")
"""What seems to be missing may be in a frame that could not be read, or that never came."""
_ITEMS_WITH_IDS = ("message", "reasoning", *CALL_TYPES)

rule = RESPONSES_RULES.wire.rule


def breaks_strict_clients(decoded: ResponsesResponse) -> bool:
    """Whether a client that goes by the specification, as the official SDK's stream helper does, may raise."""
    faults = (_order_faults, _index_faults, _changed_item_ids, _changed_call_ids, _changed_response_ids)
    return any(next(each(decoded), None) for each in faults)


def _texts(decoded: ResponsesResponse) -> Iterator[StreamedText]:
    return (text for item in decoded.streamed_items for text in item.texts.values())


def _completed(decoded: ResponsesResponse) -> bool:
    return decoded.reply.finish_reason == "completed"


@rule("wire.event-name")
def event_name(context: ResponsesContext) -> Breach | None:
    return misnamed(context.decoded) if context.decoded.response.framed else None


@rule("wire.event-order", unless=("wire.json",))
def event_order(context: ResponsesContext) -> Breach | None:
    return next(_order_faults(context.decoded), None)


def _order_faults(decoded: ResponsesResponse) -> Iterator[Breach]:
    first = next((event for event in decoded.events if event.type.startswith("response.")), None)
    if first and first.type not in ("response.created", "response.queued", "response.failed"):
        yield Breach("The stream does not open with its first event.", "response.created", first.type, first.frame)
    for item in decoded.streamed_items:
        start, last = item.events[0], item.events[-1]
        if not item.added:
            yield Breach("An item was never opened.", "response.output_item.added", start.type, start.frame)
        if item.done and last.frame > item.done.frame and last.type.endswith(".delta"):
            yield Breach("An item goes on after it was closed.", "no more deltas", last.type, last.frame)
        if not item.done and _completed(decoded):
            yield Breach("An item was never closed.", "response.output_item.done", "none", decoded.done_at)
    for text in _texts(decoded):
        if text.kind.item_type == "message" and text.deltas and not text.opened:
            yield Breach("A text was never opened.", "response.content_part.added", text.first.type, text.first.frame)


@rule("wire.foreign-event")
def foreign_event(context: ResponsesContext) -> Breach | None:
    has_opened = False
    for event in context.decoded.events:
        is_own = event.type.startswith("response.") or event.type in ("", "error", "keepalive")
        if not is_own and not (has_opened and ":" in event.type):
            expected = "a prefix, as in acme:trace" if has_opened else "response.created first"
            return Breach("The stream has an event that the protocol lacks.", expected, Quoted(event.type), event.frame)
        has_opened |= event.type.startswith("response.")
    return None


@rule("wire.event-indexes", unless=("wire.json",))
def event_indexes(context: ResponsesContext) -> Breach | None:
    return next(_index_faults(context.decoded), None)


def _index_faults(decoded: ResponsesResponse) -> Iterator[Breach]:
    # An item's later events are not held to its first `output_index`: OpenAI moves it after some of its own tools.
    taken: set[int | None] = set()
    for item in decoded.streamed_items:
        for event in (each for each in item.events if integer(each.data.get("output_index")) is None):
            yield Breach("An event does not say which item it belongs to.", "an output_index", "none", event.frame)
        if (index := integer(item.events[0].data.get("output_index"))) in taken:
            yield Breach("Two items have the same output_index.", "a new index", str(index), item.events[0].frame)
        taken.add(index)
        parts = [text for text in item.texts.values() if text.kind.parts == "content"]
        for position, text in enumerate(parts if item.type == "message" else ()):
            if integer(sent := text.first.data.get("content_index")) != position:
                summary = "A content_index is not the part's position in its item."
                yield Breach(summary, str(position), "none" if sent is None else compact(sent), text.first.frame)


@rule("wire.sequence-number")
def sequence_number(context: ResponsesContext) -> Breach | None:
    numbers = [
        (integer(event.data.get("sequence_number")), event.frame)
        for event in context.decoded.events
        if event.type.startswith("response.")
    ]
    for frame in (frame for number, frame in numbers if number is None):
        return Breach("An event has no sequence_number.", "a number", "none", frame)
    for (before, _), (number, frame) in pairwise(numbers):
        if (number or 0) <= (before or 0):
            return Breach("The sequence numbers do not rise.", f"more than {before}", str(number), frame)
    return None


@rule("wire.id-stable")
def id_stable(context: ResponsesContext) -> Breach | None:
    return next(_changed_response_ids(context.decoded), None)


def _changed_response_ids(decoded: ResponsesResponse) -> Iterator[Breach]:
    ids = [(id, each.frame) for each in decoded.events if (id := mapping(each.data.get("response")).get("id"))]
    for (before, _), (id, frame) in pairwise(ids):
        if id != before:
            yield Breach("The response's id changes in the stream.", compact(before), compact(id), frame)


@rule("wire.item-id")
def item_id(context: ResponsesContext) -> Breach | None:
    for item, streamed in context.decoded.output:
        if type_of(item) in _ITEMS_WITH_IDS and not item.get("id"):
            frame = streamed.events[0].frame if streamed else context.decoded.done_at
            return Breach("An item has no id.", f"an id on the {type_of(item)}", "none", frame)
    return next(_changed_item_ids(context.decoded), None)


def _changed_item_ids(decoded: ResponsesResponse) -> Iterator[Breach]:
    for item, streamed in decoded.output:
        if streamed and (first := streamed.opening.get("id")):
            sent = [(e.data.get("item_id") or mapping(e.data.get("item")).get("id"), e.frame) for e in streamed.events]
            for id, frame in [*sent, (item.get("id"), decoded.done_at)]:
                if id and id != first:
                    yield Breach("An item's id changes between its events.", compact(first), compact(id), frame)


@rule("wire.call-id-stable")
def call_id_stable(context: ResponsesContext) -> Breach | None:
    return next(_changed_call_ids(context.decoded), None)


def _changed_call_ids(decoded: ResponsesResponse) -> Iterator[Breach]:
    for item, streamed in decoded.output:
        if streamed and (first := streamed.opening.get("call_id")):
            closed = (streamed.closing, streamed.done.frame if streamed.done else None)
            for later, frame in (closed, (item, decoded.done_at)):
                if later.get("call_id") and later["call_id"] != first:
                    yield Breach("A call's call_id changes.", compact(first), compact(later["call_id"]), frame)


@rule("wire.text-events", unless=(*_UNREAD, "wire.event-order"))
def text_events(context: ResponsesContext) -> Breach | None:
    if not _completed(context.decoded):
        return None
    for item in context.decoded.streamed_items:
        frame = item.events[-1].frame
        if item.type == "function_call" and not item.texts:
            return Breach("A text has no `.done` event.", "response.function_call_arguments.done", "none", frame)
        for text in item.texts.values():
            if text.deltas and not text.done:
                return Breach("A text has no `.done` event.", f"a `.done` event for the {item.type}", "none", frame)
            if not text.deltas and text.finished not in (None, "", "{}"):
                return Breach("A text came only in its `.done` event.", f"deltas for the {item.type}", "none", frame)
    return None


@rule("wire.deltas-agree", unless=_UNREAD)
def deltas_agree(context: ResponsesContext) -> Breach | None:
    # OpenAI itself leaves an unfinished part of a summary out of the final item.
    summary = "The deltas do not add up to the final value."
    for text in _texts(context.decoded):
        streamed = joined(text.deltas)
        if streamed and text.done and text.finished and text.finished != streamed and text.kind is not SUMMARY_TEXT:
            return Breach(summary, Quoted(text.finished), Quoted(streamed), text.done.frame)
    if not _completed(context.decoded):
        return None
    for item, events in context.decoded.output:
        if events and (streamed := _streamed_value(events)) and streamed != _value(item):
            return Breach(summary, Quoted(_value(item)), Quoted(streamed), context.decoded.done_at)
    return None


def _streamed_value(item: StreamedItem) -> str:
    texts = (text for text in item.texts.values() if text.kind.part_type not in ("summary_text", "refusal"))
    return joined(joined(text.deltas) or text.finished or "" for text in texts)


def _value(item: Item) -> str:
    if type_of(item) in CALL_TYPES:
        return arguments_of(item)
    return reasoning_in(item)[1] if type_of(item) == "reasoning" else text_of(item.get("content"))


@rule("wire.final-output", unless=(*_UNREAD, "wire.event-order"))
def final_output(context: ResponsesContext) -> Breach | None:
    decoded = context.decoded
    if not (decoded.streamed and _completed(decoded)):
        return None
    listed = decoded.envelope.get("output")
    final = sorted(string(mapping(item).get("type")) for item in listed) if isinstance(listed, list) else []
    if final != (streamed := sorted(item.type for item in decoded.streamed_items)):
        summary = "The terminal event does not list the items that were streamed."
        return Breach(summary, ", ".join(streamed) or "no items", ", ".join(final) or "no items", decoded.done_at)
    return None


@rule("wire.usage-once")
def usage_once(context: ResponsesContext) -> Breach | None:
    counted = [usage for usage in context.decoded.usages if usage.data.get("total_tokens")]
    if len(counted) > 1:
        return Breach("Usage is on more than one frame.", "one frame", f"{len(counted)} frames", counted[0].frame)
    return None
