"""Writes a scenario's turn as a Gemini response: from its reply, or from the frames that it spells out."""

import base64
import hashlib
from dataclasses import replace

from conformance.core.http import Response
from conformance.core.json_values import encode, mappings
from conformance.core.prompt import Prompt
from conformance.core.reply import Part, ReasoningPart, RefusalPart, Reply, TextPart, ToolCall
from conformance.protocols.base import ResponseOptions
from conformance.protocols.events import in_pieces, scripted_frame
from conformance.protocols.gemini.decode import decode, finish_kind
from conformance.protocols.gemini.parts import SIGNATURE, STAND_INS, signature_of, wire_part
from conformance.protocols.gemini.render import closing_parts, content_chunks, data_frame, error_object, reply_object
from conformance.protocols.gemini.spelling import bytes_of
from conformance.protocols.gemini.usage import counts_of, usage_of
from conformance.providers import Provider
from conformance.suite import Turn
from conformance.suite.schema import ScriptedFrame

_REASONS = {"stop": "STOP", "tool_calls": "STOP", "length": "MAX_TOKENS", "content_filter": "SAFETY"}
"""A scenario that runs in every protocol names the kind of ending, and this is Gemini's word for each."""
_UNAVAILABLE = 503
_MARK = base64.b64decode("Eq+/")
"""Opens each simulated signature. It is spelled differently in the two alphabets of base64."""


def adapt(reply: Reply, turn: Turn, provider: Provider, options: ResponseOptions) -> Reply:
    """A call comes whole or not at all. Of one that the model spoilt, only the finish reason tells."""
    kind = reply.finish_reason or reply.finish
    reason = _REASONS.get(kind, kind) if kind else None
    parts = [replace(part, needs_id=False) if isinstance(part, ToolCall) else part for part in reply.parts]
    if not turn.written:
        if reason == "STOP" and any(call.args is None for call in reply.calls):
            reason = "MALFORMED_FUNCTION_CALL"
            parts = [part for part in parts if not isinstance(part, ToolCall)]
        parts = _signed([_adapted(part, provider) for part in parts if _is_sent(part, provider)], reason, provider)
    finish = finish_kind(reason, any(isinstance(part, ToolCall) for part in parts))
    usage = counts_of(usage_of(reply.usage)) if reply.usage else None  # without the counts that have no field
    return replace(reply, parts=tuple(parts), finish_reason=reason, finish=finish, usage=usage)


def _is_sent(part: Part, provider: Provider) -> bool:
    if isinstance(part, ToolCall):
        return part.args is not None
    return not (isinstance(part, ReasoningPart) and provider.reasoning.field == "none")


def _adapted(part: Part, provider: Provider) -> Part:
    if isinstance(part, ToolCall) and not provider.tool_calls.ids:
        return replace(part, id=None)
    return TextPart(part.text) if isinstance(part, RefusalPart) else part


def _signed(parts: list[Part], reason: str | None, provider: Provider) -> list[Part]:
    """The first call bears the signature, or else the text of a reply that finished."""
    facts = provider.signatures
    bearer: Part | None = next((part for part in parts if isinstance(part, ToolCall)), None)
    if bearer is None and facts.on_text and reason == "STOP":
        bearer = next((part for part in reversed(parts) if isinstance(part, TextPart)), None)
    elif not facts.on_tool_call:
        bearer = None
    sealed = _sealed(hashlib.sha256(encode(list(map(wire_part, parts)))).digest()[:18])
    opaque = {SIGNATURE: base64.b64encode(sealed).decode()}
    return [replace(part, opaque=opaque) if part is bearer else part for part in parts]


def _sealed(digest: bytes) -> bytes:
    """It ends in a checksum, so that any process can tell a signature of ours from one that was altered."""
    return _MARK + digest + hashlib.sha256(digest).digest()[:11]


def foreign_signatures(prompt: Prompt, provider: Provider) -> list[str]:
    def is_ours(signature: str) -> bool:
        sealed = bytes_of(signature) or b""
        return sealed == _sealed(sealed[len(_MARK) :][:18])

    sent = (signature_of(part) for message in prompt.messages for part in message.parts)
    return [each for each in sent if each and each not in STAND_INS and not is_ours(each)]


def render(reply: Reply, turn: Turn, provider: Provider, options: ResponseOptions) -> tuple[bytes, ...]:
    id, usage = options.reply_id, usage_of(reply.usage) if reply.usage else None
    if not options.streamed and reply.error is not None:
        return (encode(error_object(_UNAVAILABLE, reply.error)),)
    if not options.streamed:
        return (encode(reply_object(list(map(wire_part, reply.parts)), id, reply.finish_reason, usage)),)
    split = options.split or turn.split
    if turn.frames is None:
        frames = list(map(data_frame, content_chunks(reply, id, "words" if split == "bytes" else split, provider)))
    else:
        frames = [_written(each, id) for each in turn.frames]
    so_far, ending = decode(Response((b"".join(frames),))) if turn.frames else None, []
    if so_far and (so_far.finishes or so_far.error_at):
        pass
    elif reply.error is not None:
        ending = [data_frame(error_object(_UNAVAILABLE, reply.error))]
    elif reply.finish_reason:
        usage = None if so_far and so_far.usages else usage
        ending = [data_frame(reply_object(closing_parts(reply), id, reply.finish_reason, usage))]
    whole = [frame.replace(b"\r\n", b"\n") if split == "bytes" else frame for frame in frames + ending]
    return in_pieces(whole, turn, split, pause_at=len(frames))


def _written(frame: ScriptedFrame, id: str) -> bytes:
    """`parts`, `finishReason` and `usage` make one chunk."""
    if frame.model_fields_set & {"chunk", "raw", "hex"}:
        return scripted_frame(frame)
    keys = frame.model_extra or {}
    return data_frame(reply_object(mappings(keys.get("parts")), id, keys.get("finishReason"), frame.usage))
