"""Reads the items that a response's `output` and a request's `input` are made of. Any JSON is safe here."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from conformance.core.json_values import compact, integer, joined, mapping, mappings, parse_json, string
from conformance.core.reply import OtherPart, Part, ReasoningPart, RefusalPart, TextPart, TokenCounts, ToolCall

Item = dict[str, Any]

SUMMARY, RAW_REASONING = "reasoning_summary", "reasoning_text"
CALL_TYPES = ("function_call", "custom_tool_call")
RESULT_TYPES = ("function_call_output", "custom_tool_call_output")

_TEXT_TYPES = ("output_text", "input_text", "text", None)
COUNTS = {
    "input": (None, "input_tokens"),
    "output": (None, "output_tokens"),
    "total": (None, "total_tokens"),
    "cached": ("input_tokens_details", "cached_tokens"),
    "cache_write": ("input_tokens_details", "cache_write_tokens"),
    "reasoning": ("output_tokens_details", "reasoning_tokens"),
}


@dataclass(frozen=True)
class ItemCall(ToolCall):
    """A call with the item that carried it. That has an `id` of its own, beside the `call_id` that results quote."""

    item: Item = field(default_factory=dict, compare=False, repr=False)


def type_of(item: Item) -> str:
    """In a request, a message and a reference may both leave their `type` out."""
    return string(item.get("type")) or ("message" if "role" in item or "content" in item else "item_reference")


def role_of(item: Item) -> str:
    """Whose turn the item belongs to."""
    kind = type_of(item)
    if kind == "message":
        return str(item.get("role"))
    return "tool" if kind in RESULT_TYPES else "assistant"


def text_of(content: Any) -> str:
    if isinstance(content, str):
        return content
    return joined(string(part.get("text")) for part in mappings(content) if part.get("type") in _TEXT_TYPES)


def reasoning_in(item: Item) -> tuple[str, str]:
    """A reasoning item's channel and text: the raw reasoning if it has any, and else the summary."""
    content = item.get("content")
    raw = string(content) or joined(string(part.get("text")) for part in mappings(content))
    summary = joined(string(part.get("text")) for part in mappings(item.get("summary")))
    return (RAW_REASONING, raw) if raw else (SUMMARY, summary)


def arguments_of(item: Item) -> str:
    value = item.get("input" if type_of(item) == "custom_tool_call" else "arguments")
    return "" if value is None else value if isinstance(value, str) else compact(value)


def parts_of(item: Item, cut_short: bool = False) -> Iterator[Part]:
    """`cut_short`: the reply ended early, and this is its last item."""
    kind = type_of(item)
    if kind == "message":
        yield from _message_parts(item)
    elif kind == "reasoning":
        yield ReasoningPart(reasoning_in(item)[1], item, signed=bool(item.get("encrypted_content")))
    elif kind in CALL_TYPES:
        status = item.get("status")
        yield _call(item, cut_short=status == "incomplete" or (cut_short and status != "completed"))
    else:
        yield OtherPart(kind, item)


def _message_parts(item: Item) -> Iterator[Part]:
    content = item.get("content")
    for part in [{"text": content}] if isinstance(content, str) else mappings(content):
        marks = {"id": item.get("id"), "phase": item.get("phase"), "annotations": part.get("annotations")}
        opaque = {key: value for key, value in marks.items() if value} or None
        if part.get("type") == "refusal":
            yield RefusalPart(string(part.get("refusal")), opaque)
        elif part.get("type") in _TEXT_TYPES:
            yield TextPart(string(part.get("text")), opaque)
        else:
            yield OtherPart(string(part.get("type")), part)


def _call(item: Item, cut_short: bool) -> ItemCall:
    id, name, raw = string(item.get("call_id")) or None, string(item.get("name")) or None, arguments_of(item)
    if type_of(item) == "custom_tool_call":
        return ItemCall(id, name, None if cut_short else {"input": raw}, raw, free_text=True, item=item)
    value = parse_json(raw) if raw.strip() else None
    if value is None and (raw.strip() or not cut_short):
        value = {}
    if isinstance(value, dict):
        return ItemCall(id, name, value, raw, item=item)
    meant = parse_json(value) if isinstance(value, str) else parse_json(raw, strict=False)
    return ItemCall(id, name, None, raw, meant if isinstance(meant, dict) else None, item=item)


def counts_of(usage: dict[str, Any]) -> TokenCounts | None:
    found = {name: integer(mapping(usage.get(at) if at else usage).get(key)) for name, (at, key) in COUNTS.items()}
    return {name: count for name, count in found.items() if count is not None} or None


def usage_of(counts: TokenCounts) -> dict[str, Any]:
    """The reverse of `counts_of`."""
    usage: dict[str, Any] = {}
    for name, (section, key) in COUNTS.items():
        if name in counts:
            (usage.setdefault(section, {}) if section else usage)[key] = counts[name]
    return usage
