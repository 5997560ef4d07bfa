"""Streams of named events, where each frame's `event:` line repeats the `type` in its data."""

from collections.abc import Callable, Sequence
from typing import Any

from conformance.core.decoded import DecodedResponse
from conformance.core.error_bodies import error_in, error_message
from conformance.core.framing import Frame
from conformance.core.http import Response
from conformance.core.json_values import NOT_JSON, compact, encode, mapping, parse_json, string
from conformance.core.split import cut_bytes
from conformance.core.sse import is_stream
from conformance.rules.registry import Breach
from conformance.suite import Turn
from conformance.suite.schema import ScriptedFrame, Split


def event_frame(event: Any) -> bytes:
    return _named(event, encode(event))


def frame_events(chunks: Sequence[bytes]) -> bytes:
    """The stream that would carry these events, each JSON on one line."""
    return b"".join(_named(parse_json(chunk), chunk) for chunk in chunks)


def _named(event: Any, data: bytes) -> bytes:
    name = string(mapping(event).get("type"))
    return (b"event: %s\n" % name.encode() if name and name.isprintable() else b"") + b"data: %s\n\n" % data


def scripted_frame(written: ScriptedFrame, as_frame: Callable[[Any], bytes] = event_frame) -> bytes:
    """A scenario's frame: `raw` or `hex` as they are, and `chunk` or else all its keys as one event."""
    if written.raw is not None:
        return written.raw.encode()
    if written.hex is not None:
        return bytes.fromhex(written.hex)
    if "chunk" in written.model_fields_set:
        return as_frame(written.chunk)
    return as_frame({**(written.model_extra or {}), **written.model_dump(exclude_unset=True)})


def in_pieces(frames: Sequence[bytes], turn: Turn, split: Split, pause_at: int) -> tuple[bytes, ...]:
    """The pieces in which a stream is sent. A `lockstep` turn pauses before `frames[pause_at]`."""
    if split == "bytes":
        return cut_bytes(b"".join(frames))
    if turn.lockstep:
        return b"".join(frames[:pause_at]), b"".join(frames[pause_at:])
    return tuple(frames) if turn.frames else (b"".join(frames),)


def is_streamed(response: Response) -> bool:
    declared = "text/event-stream" in response.headers.get("content-type", "").lower()
    return is_stream(response.body) or (declared and not response.body.lstrip().startswith((b"{", b"[")))


def error_outside_data(frame: Frame) -> str | None:
    """An error sent as an `error` event of any shape, on an `error:` line, or as bare JSON between frames."""
    if frame.event != "error" and not frame.junk:
        return None
    texts = [line.removeprefix("error:") for line in frame.junk if line.startswith("error:")]
    if frame.event == "error":
        texts.append(frame.data or "")
    if texts:
        value = parse_json(texts[0])
        return error_message(texts[0] if value is NOT_JSON else value)
    return error_in(mapping(parse_json("\n".join(frame.junk))))


def misnamed(decoded: DecodedResponse) -> Breach | None:
    """The first event whose `event:` line is missing or differs from its `type`."""
    for chunk in decoded.chunks:
        name = decoded.frames[chunk.frame - 1].event if chunk.frame else None
        kind = string(chunk.data.get("type"))
        if chunk.frame and kind and name != kind:
            summary = "An event's name is not its type." if name else "An event has no name."
            return Breach(summary, f"event: {kind}", compact(name) if name else "no event line", chunk.frame)
        if not kind and name and name not in ("error", "ping"):
            return Breach("An event's data has no type.", compact({"type": name}), "no type", chunk.frame)
    return None
