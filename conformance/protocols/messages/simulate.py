"""Writes a scenario's turn as a Messages response: from its reply, or from the frames that it spells out."""

from dataclasses import replace

from conformance.core.http import Response
from conformance.core.json_values import encode, mapping
from conformance.core.reply import Reply
from conformance.protocols.base import ResponseOptions
from conformance.protocols.events import event_frame, in_pieces, scripted_frame
from conformance.protocols.messages.decode import decode
from conformance.protocols.messages.render import (
    MESSAGE_STOP,
    block_events,
    content_events,
    error_event,
    message_body,
    message_delta,
    message_start,
)
from conformance.protocols.messages.response import MessagesResponse
from conformance.protocols.messages.usage import counts_of, usage_of
from conformance.protocols.signed_thinking import said_as_blocks
from conformance.providers import Provider
from conformance.suite import Turn
from conformance.suite.schema import ScriptedFrame, Split

_STOP_REASONS = {"stop": "end_turn", "tool_calls": "tool_use", "length": "max_tokens", "content_filter": "refusal"}
"""A scenario that runs in every protocol names the kind of ending, and this is Anthropic's word for each."""
_OVERLOADED = 529


def adapt(reply: Reply, turn: Turn, provider: Provider, options: ResponseOptions) -> Reply:
    reason = _stop_reason(reply, turn)
    finish = MessagesResponse.kind_of(reason) if reason else None
    usage = counts_of(usage_of(reply.usage)) if reply.usage else None  # without the counts that have no field
    is_cut = finish == "length" and not options.streamed
    parts = reply.parts if turn.written else said_as_blocks(reply, provider, is_cut)
    return replace(reply, parts=parts, finish_reason=reason, finish=finish, usage=usage)


def _stop_reason(reply: Reply, turn: Turn) -> str | None:
    kind = reply.finish_reason or reply.finish
    if kind == "stop" and reply.refusal:
        return "refusal"
    if kind == "stop" and turn.stop:
        return "stop_sequence"
    return _STOP_REASONS.get(kind, kind) if kind else None


def _stop_sequence(reply: Reply, turn: Turn) -> str | None:
    return turn.stop[0] if turn.stop and reply.finish_reason == "stop_sequence" else None


def render(reply: Reply, turn: Turn, provider: Provider, options: ResponseOptions) -> tuple[bytes, ...]:
    if not options.streamed and reply.error is not None:
        return (encode(error_event(_OVERLOADED, reply.error)),)
    if not options.streamed:
        return (encode(message_body(reply, options.reply_id, _stop_sequence(reply, turn))),)
    split = options.split or turn.split
    words: Split = "words" if split == "bytes" else split
    if turn.frames is None:
        start, content = message_start(reply.usage, options.reply_id, provider), content_events(reply, words, provider)
        ping = [{"type": "ping"}] if provider.framing.ping else []
        frames = list(map(event_frame, [start, *ping, *content]))
    else:
        frames = _written(turn.frames, reply, options.reply_id, provider, words)
    return in_pieces(frames + _ending(frames, reply, turn, provider), turn, split, pause_at=len(frames))


def _written(
    written: tuple[ScriptedFrame, ...], reply: Reply, id: str, provider: Provider, split: Split
) -> list[bytes]:
    """The frames as written, after a `message_start` if they have none. `block` stands for all of a block's events."""
    frames: list[bytes] = []
    blocks = 0
    for each in written:
        if block := mapping((each.model_extra or {}).get("block")):
            frames += map(event_frame, block_events(blocks, block, split))
        else:
            frames.append(scripted_frame(each))
        blocks += bool(block) or b"content_block_start" in frames[-1]
    if b"message_start" in b"".join(frames):
        return frames
    usage = None if any(each.usage for each in written) else reply.usage  # ours would mix with the written counts
    return [event_frame(message_start(usage, id, provider)), *frames]


def _ending(frames: list[bytes], reply: Reply, turn: Turn, provider: Provider) -> list[bytes]:
    """The events that end the stream, but for those that the scenario wrote or wants left out."""
    so_far = decode(Response((b"".join(frames),))) if turn.frames else None
    if so_far and (so_far.done_at or so_far.error_at):
        return []
    if reply.error is not None:
        return [event_frame(error_event(_OVERLOADED, reply.error))]
    finishes = (reply.finish_reason or reply.usage) and not (so_far and so_far.finishes)
    events = [message_delta(reply, _stop_sequence(reply, turn), provider)] if finishes else []
    return list(map(event_frame, [*events, MESSAGE_STOP] if turn.end in ("done", "hold") else events))
