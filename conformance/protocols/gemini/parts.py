"""Between Gemini's parts and ours. A part's signature is its `opaque` value."""

import base64
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from conformance.core.json_values import compact, mapping, string
from conformance.core.reply import OtherPart, Part, ReasoningPart, TextPart, ToolCall
from conformance.protocols.gemini.spelling import standard_base64

WirePart = dict[str, Any]

CHANNEL = "thought"
SIGNATURE = "thoughtSignature"
KINDS = (
    "functionCall", "functionResponse", "inlineData", "fileData", "executableCode", "codeExecutionResult", "toolCall",
    "toolResponse", "text",
)  # fmt: skip
_BESIDE_DATA = (SIGNATURE, "thought", "partMetadata", "videoMetadata", "mediaResolution")
_STAND_IN_WORDS = ("skip_thought_signature_validator", "context_engineering_is_the_way_to_go")
STAND_INS = frozenset(
    spelled for word in _STAND_IN_WORDS for spelled in (standard_base64(word), base64.b64encode(word.encode()).decode())
)
"""What the service takes in place of the signature of a call that it did not make."""


def kind_of(part: WirePart) -> str:
    """A part with nothing but a signature is an empty text."""
    unknown = (key for key in part if key not in _BESIDE_DATA)
    return next((kind for kind in KINDS if part.get(kind) is not None), None) or next(unknown, "text")


def signature_of(part: Part) -> str:
    return string(mapping(part.opaque).get(SIGNATURE))


def parts_of(sent: Iterable[WirePart]) -> list[Part]:
    """Pieces of one text are joined, up to the piece that is signed."""
    parts: list[Part] = []
    for part in map(_part_of, sent):
        last = parts[-1] if parts else None
        if isinstance(part, TextPart | ReasoningPart):
            if isinstance(last, TextPart | ReasoningPart) and type(last) is type(part) and not last.opaque:
                part = replace(part, text=last.text + part.text)
                parts.pop()
            if not (part.text or part.opaque):
                continue
        parts.append(part)
    return parts


def _part_of(part: WirePart) -> Part:
    signature = string(part.get(SIGNATURE))
    opaque = {SIGNATURE: standard_base64(signature)} if signature else None
    match kind_of(part):
        case "text" if part.get("thought") is True:
            return ReasoningPart(string(part.get("text")), opaque, signed=bool(opaque))
        case "text":
            return TextPart(string(part.get("text")), opaque)
        case "functionCall":
            call = mapping(part["functionCall"])
            args = {} if call.get("args") is None else call["args"]
            id, name = (string(call.get(key)) or None for key in ("id", "name"))
            raw = args if isinstance(args, str) else compact(args)
            return ToolCall(id, name, args if isinstance(args, dict) else None, raw, opaque=opaque, needs_id=False)
        case kind:
            return OtherPart(kind, part | (opaque or {}))


def wire_part(part: Part) -> WirePart:
    if isinstance(part, OtherPart):
        return mapping(part.opaque)
    signature = {SIGNATURE: signature_of(part)} if signature_of(part) else {}
    if isinstance(part, ToolCall):
        call = {"name": part.name, "args": part.args or {}} | ({"id": part.id} if part.id else {})
        return {"functionCall": call, **signature}
    return {"text": part.text, **({"thought": True} if isinstance(part, ReasoningPart) else {}), **signature}
