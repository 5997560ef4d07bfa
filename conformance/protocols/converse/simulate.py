"""Writes a scenario's turn as a Converse response: from its reply, or from the frames that it spells out."""

from dataclasses import replace

from conformance.core.http import Response
from conformance.core.json_values import encode, mapping
from conformance.core.reply import Reply
from conformance.protocols.base import ResponseOptions
from conformance.protocols.converse.decode import decode
from conformance.protocols.converse.render import (
    MESSAGE_START,
    block_events,
    content_events,
    event_frame,
    metadata,
    reply_body,
    stop_fields,
)
from conformance.protocols.converse.response import ConverseResponse
from conformance.protocols.converse.usage import counts_of, usage_of
from conformance.protocols.events import in_pieces, scripted_frame
from conformance.protocols.signed_thinking import said_as_blocks
from conformance.providers import Provider
from conformance.suite import Turn
from conformance.suite.schema import ScriptedFrame, Split

_STOP_REASONS = {
    "stop": "end_turn",
    "tool_calls": "tool_use",
    "length": "max_tokens",
    "content_filter": "content_filtered",
}
"""A scenario that runs in every protocol names the kind of ending, and this is Bedrock's word for each."""
_FEW_BYTES = 7


def adapt(reply: Reply, turn: Turn, provider: Provider, options: ResponseOptions) -> Reply:
    kind = reply.finish_reason or reply.finish
    if kind == "stop" and (reply.refusal or turn.stop):
        kind = "guardrail_intervened" if reply.refusal else "stop_sequence"
    reason = _STOP_REASONS.get(kind, kind) if kind else None
    finish = ConverseResponse.kind_of(reason) if reason else None
    usage = counts_of(usage_of(reply.usage)) if reply.usage else None  # without the counts that have no field
    is_cut = finish == "length" and not options.streamed
    parts = reply.parts if turn.written else said_as_blocks(reply, provider, is_cut)
    return replace(reply, parts=parts, finish_reason=reason, finish=finish, usage=usage)


def render(reply: Reply, turn: Turn, provider: Provider, options: ResponseOptions) -> tuple[bytes, ...]:
    if not options.streamed:
        return (encode(reply_body(reply) if reply.error is None else {"message": reply.error}),)
    split = options.split or turn.split
    words: Split = "words" if split == "bytes" else split
    if turn.frames is None:
        frames = list(map(event_frame, [MESSAGE_START, *content_events(reply, words, provider)]))
    else:
        frames = _written(turn.frames, words)
    whole = frames + _ending(frames, reply, turn)
    if split != "bytes":
        return in_pieces(whole, turn, split, pause_at=len(frames))
    body = b"".join(whole)
    return tuple(body[at : at + _FEW_BYTES] for at in range(0, len(body), _FEW_BYTES))


def _written(written: tuple[ScriptedFrame, ...], split: Split) -> list[bytes]:
    """The frames as written, after a `messageStart` if they have none. `block` stands for all of a block's events."""
    frames: list[bytes] = []
    blocks = 0
    for each in written:
        if block := mapping((each.model_extra or {}).get("block")):
            frames += map(event_frame, block_events(blocks, block, split))
        else:
            frames.append(scripted_frame(each, event_frame))
        blocks += b"contentBlockStop" in frames[-1]
    return frames if b"messageStart" in b"".join(frames) else [event_frame(MESSAGE_START), *frames]


def _ending(frames: list[bytes], reply: Reply, turn: Turn) -> list[bytes]:
    """The events that end the stream, but for those that the scenario wrote or wants left out."""
    so_far = decode(Response((b"".join(frames),))) if turn.frames else None
    if so_far and so_far.error_at:
        return []
    if reply.error is not None:
        return [event_frame({"serviceUnavailableException": {"message": reply.error}})]
    is_whole = turn.end in ("done", "hold")
    stops = (reply.finish_reason or is_whole) and not (so_far and so_far.finishes)
    events = [{"messageStop": stop_fields(reply)}] if stops else []
    events += [{"metadata": metadata(reply)}] if is_whole and not (so_far and so_far.usages) else []
    return list(map(event_frame, events))
