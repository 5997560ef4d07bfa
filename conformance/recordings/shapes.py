"""Tells what saved JSON is, where there is no URL to say which API it came from."""

import base64
import re
from collections.abc import Iterator
from typing import Any

from conformance.core.json_values import mappings, parse_json
from conformance.core.sse import SSE
from conformance.protocols.base import PayloadKind
from conformance.protocols.registry import framing_of, protocol_of_payload
from conformance.providers.files import InputError

NOT_KEPT: Any = object()
"""In place of a response's body that the recorder left out. That says nothing of what the provider sent."""
_DATA_LINE = re.compile(rb"^data: ?(.*)", re.M)
_ERROR_KEYS = {"message", "detail", "code", "type", "param", "status", "data", "request_id", "requestId"}


class NotARecording(InputError):
    """The file is plainly something else, as against a recording that is damaged."""


def payloads(stream: bytes) -> Iterator[Any]:
    """The JSON of each frame, for telling what a stream is. SSE is read by the line, so it may be damaged."""
    if (framing := framing_of(stream)) and framing is not SSE:
        return (parse_json(frame.data or "") for frame in framing.split(stream))
    return (parse_json(line[1].decode(errors="replace")) for line in _DATA_LINE.finditer(stream))


def kind_of(value: Any) -> PayloadKind | None:
    """None if the value belongs to no protocol that we read."""
    protocol = protocol_of_payload(value)
    return protocol.payload_kind(value) if protocol else None


def is_error(value: Any) -> bool:
    if isinstance(value, list) and len(value) == 1:  # Gemini puts its error in a list
        value = value[0]
    if not isinstance(value, dict) or value.get("choices") or other_api(value):
        return False
    bare = bool(value.get("message") or value.get("detail")) and value.keys() <= _ERROR_KEYS
    return bare or bool(value.get("error")) or value.get("object") == "error"


def other_api(value: Any) -> str | None:
    """The name of the API that sent `value`, if it is one that we know and do not read."""
    if not isinstance(value, dict) or kind_of(value):
        return None
    if value.get("object") == "text_completion" or any("text" in each for each in mappings(value.get("choices"))):
        return "the legacy Completions API"
    return "Ollama's own API" if {"model", "done"} <= value.keys() else None


def from_base64(text: Any) -> bytes:
    try:
        return base64.b64decode("".join(str(text).split()), validate=True)
    except ValueError:
        raise InputError("has a body that is not valid base64") from None
