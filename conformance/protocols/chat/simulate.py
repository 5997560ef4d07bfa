"""Writes a scenario's turn as a Chat Completions response: from its reply, or from the frames that it spells out."""

from dataclasses import replace

from conformance.core.http import Response
from conformance.core.json_values import mapping, string
from conformance.core.prompt import Prompt
from conformance.core.reply import ReasoningPart, Reply
from conformance.core.split import cut_bytes
from conformance.protocols.base import ResponseOptions
from conformance.protocols.chat.decode import decode
from conformance.protocols.chat.dialect import reasoning_channels
from conformance.protocols.chat.render import DONE_FRAME, Json, Renderer, frame
from conformance.protocols.chat.response import ChatResponse
from conformance.providers import Provider
from conformance.suite import Turn
from conformance.suite.schema import ScriptedFrame, Split

_CALL_SIGNATURE = {"google": {"thought_signature": "c2ltdWxhdGVkIHRob3VnaHQ="}}


def adapt(reply: Reply, turn: Turn, provider: Provider, options: ResponseOptions) -> Reply:
    if not turn.written and not reasoning_channels(provider):
        reply = replace(reply, parts=tuple(part for part in reply.parts if not isinstance(part, ReasoningPart)))
    if reply.calls and provider.signatures.on_tool_call and not options.as_call:
        reply = reply.with_calls([replace(reply.calls[0], opaque=_CALL_SIGNATURE), *reply.calls[1:]])
    reason = reply.finish_reason or reply.finish
    if reply.finish == "tool_calls" and not reply.finish_reason and options.streamed and not turn.written:
        reason = provider.tool_calls.streamed_finish
    return replace(reply, finish_reason=reason, finish=ChatResponse.kind_of(reason) if reason else None)


def foreign_signatures(prompt: Prompt, provider: Provider) -> list[str]:
    own = (None, _CALL_SIGNATURE, provider.signatures.placeholder)
    calls = (call for message in prompt.messages for call in message.calls if call.opaque not in own)
    return [
        each for call in calls if (each := string(mapping(mapping(call.opaque).get("google")).get("thought_signature")))
    ]


def render(reply: Reply, turn: Turn, provider: Provider, options: ResponseOptions) -> tuple[bytes, ...]:
    renderer = Renderer(provider, thinking=options.thinking, id=options.reply_id)
    if options.streamed:
        return _stream(turn, reply, renderer, options.split or turn.split)
    return (renderer.body(reply) if reply.error is None else renderer.error(200, reply.error),)


def _stream(turn: Turn, reply: Reply, renderer: Renderer, split: Split) -> tuple[bytes, ...]:
    if turn.frames is None:
        frames = renderer.stream(reply, "words" if split == "bytes" else split)
        frames += [] if reply.error is None else [frame({"error": {"message": reply.error}})]
    else:
        frames = _written(turn.frames, reply, renderer)
    body = b"".join(frames)
    says_done = turn.end == "hold" or (turn.end == "done" and (turn.written or renderer.provider.framing.done))
    if says_done and not (turn.frames and decode(Response((body,))).done_at):
        frames.append(DONE_FRAME)
        body += DONE_FRAME
    if split == "bytes":
        return cut_bytes(body)
    if turn.lockstep:
        decoded = decode(Response((body,)))
        pause = decoded.frames[(decoded.finishes[0].frame or 1) - 2].end if decoded.finishes else len(body)
        return body[:pause], body[pause:]
    return tuple(frames) if turn.frames else (body,)


def _written(frames: tuple[ScriptedFrame, ...], reply: Reply, renderer: Renderer) -> list[bytes]:
    """The frames as written, with the role, finish and usage that they leave to us."""
    deltas = [each for each in frames if each.model_extra]
    needs_role = deltas[0] if deltas and not any("role" in (each.model_extra or {}) for each in deltas) else None
    sent = [_frame(each, {"role": "assistant"} if each is needs_role else {}, renderer) for each in frames]
    decoded = decode(Response((b"".join(map(_as_bytes, sent)),)))
    if decoded.done_at or decoded.as_sent.error is not None:
        return list(map(_as_bytes, sent))
    if reply.finish_reason and not decoded.finishes:
        sent.append(renderer.delta({}, reply.finish_reason))
    finish = next(filter(_finishes, (each for each in reversed(sent) if isinstance(each, dict))), None)
    if reply.usage and not decoded.usages:
        sent += renderer.place_usage(reply.usage, finish)
    elif finish and decoded.usages and (key := renderer.provider.usage.vendor_key):
        finish[key] = {"usage": decoded.usages[-1].data}  # the provider's own client reads no other copy
    return list(map(_as_bytes, sent))


def _frame(written: ScriptedFrame, role: Json, renderer: Renderer) -> bytes | Json:
    """Bytes where the scenario gives the whole frame, and a chunk where it leaves the envelope to us."""
    if written.raw is not None:
        return written.raw.encode()
    if written.hex is not None:
        return bytes.fromhex(written.hex)
    if "chunk" in written.model_fields_set:
        return frame(written.chunk)
    usage = {"usage": written.usage} if "usage" in written.model_fields_set else {}
    if written.model_fields_set == {"usage"}:
        return renderer.chunk([], **usage)
    return renderer.delta(role | (written.model_extra or {}), written.finish_reason) | usage


def _finishes(chunk: Json) -> bool:
    return any(choice["finish_reason"] for choice in chunk["choices"])


def _as_bytes(sent: bytes | Json) -> bytes:
    return sent if isinstance(sent, bytes) else frame(sent)
