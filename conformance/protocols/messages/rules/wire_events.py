"""`wire.*`: the names and order of a stream's events, and the indexes of its blocks."""

from conformance.core.json_values import compact, mapping, parse_json, string
from conformance.protocols.events import misnamed
from conformance.protocols.messages.rules.book import MESSAGES_RULES, MessagesContext
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach

_GRAMMAR = {
    "message_start": 0,
    "content_block_start": 1,
    "content_block_delta": 1,
    "content_block_stop": 1,
    "message_delta": 2,
    "message_stop": 3,
}
"""The stage of the stream that each event belongs to. Pings and unknown events may come anywhere."""
_MISPLACED = {
    "unopened": ("An event names a block that was never opened.", "a content_block_start with that index"),
    "closed": ("An event names a block that is already closed.", "no event after content_block_stop"),
    "reused": ("Two blocks have the same index.", "a new index for each block"),
    "misnumbered": ("An index is not the block's position in the content.", "indexes that count from 0"),
    "mistyped": ("A delta does not fit the type of its block.", "a block of the delta's type"),
}


@MESSAGES_RULES.wire.rule("wire.event-name")
def event_name(context: MessagesContext) -> Breach | None:
    return misnamed(context.decoded) if context.decoded.response.status < 300 else None


@MESSAGES_RULES.wire.rule("wire.event-order", unless=("wire.json",))
def event_order(context: MessagesContext) -> Breach | None:
    previous = None
    if not context.decoded.streamed:
        return None
    for chunk in context.decoded.chunks:
        if (kind := string(chunk.data.get("type"))) not in _GRAMMAR:
            continue
        if previous is None and kind != "message_start":
            return Breach("The stream does not open with message_start.", "message_start", kind, chunk.frame)
        if previous and (kind == "message_start" or _GRAMMAR[kind] < _GRAMMAR[previous]):
            expected = "message_start, the blocks, message_delta, message_stop"
            return Breach("An event is out of order.", expected, f"{kind} after {previous}", chunk.frame)
        previous = kind
    return None


@MESSAGES_RULES.wire.rule("wire.block-index", unless=("wire.json", "wire.event-order"))
def block_index(context: MessagesContext) -> Breach | None:
    for frame, kind, event in context.decoded.misplaced:
        if kind in _MISPLACED:
            return Breach(*_MISPLACED[kind], f"{event.get('type')} with index {compact(event.get('index'))}", frame)
    return None


@MESSAGES_RULES.wire.rule("wire.block-closed", unless=("wire.json", "wire.event-order", "wire.block-index"))
def block_closed(context: MessagesContext) -> Breach | None:
    for frame, kind, _ in context.decoded.misplaced:
        if kind == "overlapping":
            summary = "A block opens before the one before it is closed."
            return Breach(summary, "content_block_stop", "content_block_start", frame)
    # A block that the token cap or a refusal cuts short may stay open.
    if not context.finished:
        return None
    for frame in context.decoded.left_open:
        return Breach("A block is never closed.", "content_block_stop", "nothing", frame)
    return None


@MESSAGES_RULES.wire.rule("wire.done")
def done(context: MessagesContext) -> Breach | None:
    if context.succeeded and context.decoded.streamed and context.decoded.done_at is None:
        return Breach("The stream has no message_stop.", "message_stop", "nothing", len(context.decoded.frames))
    return None


@MESSAGES_RULES.wire.rule("wire.after-done")
def after_done(context: MessagesContext) -> Breach | None:
    if not context.decoded.done_at:
        return None
    for frame in context.decoded.frames[context.decoded.done_at :]:
        if frame.data and "ping" not in (frame.event, mapping(parse_json(frame.data)).get("type")):
            return Breach("Data follows message_stop.", "nothing", Quoted(frame.data), frame.number)
    return None
