"""Content blocks as the parts of a reply, and back. Any JSON is safe here.

The opaque value of a part is what its block has beside the words: `{"signature": ...}` for reasoning, `{"data": ...}`
for redacted reasoning, `{"citations": ...}` for text, and the whole block where the server ran a tool.
"""

import re
from collections.abc import Iterable
from typing import Any

from conformance.core.json_values import compact, mapping, mappings, parse_json, string
from conformance.core.reply import OtherPart, Part, ReasoningPart, TextPart, ToolCall

Block = dict[str, Any]

CHANNEL = "reasoningContent"
"""The one place where reasoning travels."""
KINDS = (
    "text", "toolUse", "toolResult", "reasoningContent", "citationsContent", "image", "document", "video", "audio",
    "cachePoint", "guardContent", "searchResult", "toolAddition", "toolRemoval", "json",
)  # fmt: skip
TOOL_NAME = re.compile(r"[a-zA-Z0-9_-]{1,64}")
SERVER_CALL = "server_tool_use"


def kinds_of(block: Block) -> list[str]:
    """A sound block has one."""
    return [kind for kind in KINDS if block.get(kind) is not None]


def kind_of(block: Block) -> str:
    kind = next(iter(kinds_of(block) or block), "")
    return SERVER_CALL if kind == "toolUse" and mapping(block[kind]).get("type") == SERVER_CALL else kind


def text_of(block: Block) -> str:
    """Also that which is cited, or marked for a guardrail."""
    cited = mappings(mapping(block.get("citationsContent")).get("content"))
    guarded = mapping(mapping(block.get("guardContent")).get("text"))
    return "".join(string(each.get("text")) for each in (block, *cited, guarded))


def part_of(block: Block) -> Part:
    match kind := kind_of(block):
        case "text" | "guardContent":
            return TextPart(text_of(block))
        case "citationsContent":
            citations = mapping(block[kind]).get("citations")
            return TextPart(text_of(block), {"citations": citations} if citations else None)
        case "reasoningContent":
            return _reasoning(mapping(block[kind]))
        case "toolUse":
            return _call(mapping(block[kind]))
    return OtherPart(kind, block)


def _reasoning(content: dict[str, Any]) -> ReasoningPart:
    if content.get("redactedContent"):
        return ReasoningPart("", {"data": content["redactedContent"]}, signed=True)
    said = mapping(content.get("reasoningText"))
    signature = {"signature": said["signature"]} if said.get("signature") else None
    return ReasoningPart(string(said.get("text")), signature, signed=bool(signature))


def _call(use: dict[str, Any]) -> ToolCall:
    input = {} if use.get("input") is None else use["input"]
    id, name = string(use.get("toolUseId")) or None, string(use.get("name")) or None
    if isinstance(input, dict):
        return ToolCall(id, name, input, compact(input))
    raw = input if isinstance(input, str) else compact(input)
    meant = {} if input in ([], "") else parse_json(raw, strict=False)
    return ToolCall(id, name, None, raw, meant if isinstance(meant, dict) else None)


def blocks_of(parts: Iterable[Part]) -> list[Block]:
    """Without the parts that have no block: empty text, and another protocol's own output."""
    return [block for part in parts if (block := _block(part))]


def _block(part: Part) -> Block | None:
    opaque = mapping(part.opaque)
    match part:
        case ReasoningPart() if "data" in opaque:
            return {CHANNEL: {"redactedContent": opaque["data"]}}
        case ReasoningPart():
            signature = {"signature": opaque["signature"]} if "signature" in opaque else {}
            return {CHANNEL: {"reasoningText": {"text": part.text, **signature}}}
        case ToolCall():
            return {"toolUse": {"toolUseId": part.id, "name": part.name, "input": part.args or {}}}
        case OtherPart():
            return opaque if kinds_of(opaque) and kind_of(opaque) == part.kind else None
        case _ if "citations" in opaque:
            return {"citationsContent": {"content": [{"text": part.text}], "citations": opaque["citations"]}}
        case _:
            return {"text": part.text} if part.text else None
