"""Between our records and LangChain's messages, by the public attributes that an application would use."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage

from conformance.core.app_message import AppMessage, Delta
from conformance.core.bedrock_blocks import with_cache_points
from conformance.core.cache_marks import with_marks
from conformance.core.json_values import compact, joined, mapping, string
from conformance.core.media import Media
from conformance.core.prompt import HistoryMessage
from conformance.core.reasoning_fields import first_reasoning, reasoning_of
from conformance.core.reply import TokenCounts, ToolCall
from conformance.suite.schema import HistoryEdit

USAGE_DETAILS = {
    "cached": ("input_token_details", "cache_read"),
    "cache_write": ("input_token_details", "cache_creation"),
    "audio_input": ("input_token_details", "audio"),
    "reasoning": ("output_token_details", "reasoning"),
    "audio_output": ("output_token_details", "audio"),
}
"""Where LangChain's `usage_metadata` keeps each of our detail counts."""
_TIERS = ("", "flex_", "priority_")  # LangChain renames the detail counts on these service tiers


def to_message(entry: HistoryMessage, protocol: str = "chat") -> BaseMessage:
    content: Any = entry.text
    marked = with_cache_points if protocol == "converse" else with_marks  # as each class documents it
    if entry.as_parts or entry.needs_parts:
        images: Iterator[dict[str, Any]] = ({"type": "image_url", "image_url": {"url": url}} for url in entry.images)
        blocks = [*({"type": "text", "text": text} for text in entry.text_parts), *images, *map(_file, entry.files)]
        content = marked(blocks, entry.cache_marks) or entry.text
    if entry.role == "user":
        return HumanMessage(content, name=entry.name)
    if entry.role == "tool":
        return ToolMessage(
            content, tool_call_id=entry.call_id, name=entry.name, status="error" if entry.failed else "success"
        )
    if entry.role == "assistant":
        return _saved(entry, content, marked)
    return SystemMessage(
        content, additional_kwargs={"__openai_role__": "developer"} if entry.role == "developer" else {}
    )


def _file(media: Media) -> dict[str, Any]:
    source = {"base64": media.data, "mime_type": media.media_type} if media.is_inline else {"url": media.url}
    extras = {"extras": {"filename": media.name}} if media.name else {}
    return {"type": "file" if media.kind == "document" else media.kind, **source, **extras}


def _saved(entry: HistoryMessage, content: Any, marked: Callable[..., list[dict[str, Any]]]) -> AIMessage:
    extra: dict[str, Any] = {}
    if entry.reasoning:
        text = marked([{"type": "text", "text": entry.text}] if entry.text else [], entry.cache_marks)
        if entry.saved_as == "blocks":
            content = [{"type": "reasoning", "reasoning": entry.reasoning}, *text]
        elif entry.saved_as == "thinking_part":
            content = [{"type": "thinking", "thinking": entry.reasoning, "signature": "Zm9yZWlnbg=="}, *text]
            content += [
                {"type": "tool_use", "id": call.id, "name": call.name, "input": call.args} for call in entry.calls
            ]
        else:
            extra["reasoning_content"] = entry.reasoning
        if entry.saved_as == "reasoning_details":
            extra["reasoning_details"] = [
                {"type": "reasoning.text", "text": entry.reasoning, "signature": "Zm9yZWlnbg=="}
            ]
    valid = [{"id": call.id, "name": call.name, "args": call.args} for call in entry.calls if call.args is not None]
    invalid = [{"id": call.id, "name": call.name, "args": call.raw} for call in entry.calls if call.args is None]
    return AIMessage(content, additional_kwargs=extra, tool_calls=valid, invalid_tool_calls=invalid)


def edited(message: Any, edit: HistoryEdit) -> BaseMessage:
    """As LangChain's own middleware does it: `tool_calls` is set, and any copy of the calls elsewhere is left stale."""
    content = message.content
    if edit.text is not None and isinstance(content, str):
        content = edit.text
    elif edit.text is not None:
        others = [block for block in content if isinstance(block, dict) and block.get("type") != "text"]
        content = [*others, {"type": "text", "text": edit.text}]
    calls = [
        {**call, "args": edit.args.get(call["name"], call["args"])}
        for call in message.tool_calls
        if call["name"] not in edit.drop_calls
    ]
    changed: BaseMessage = message.model_copy(update={"content": content, "tool_calls": calls})
    return changed


def read(message: AIMessage) -> AppMessage:
    blocks: list[Any] = message.content_blocks
    refusals = (mapping(block.get("value", block)).get("refusal") for block in blocks)
    finish_reason = _finish_reason(message.response_metadata)
    return AppMessage(
        text=joined([message.text]),
        reasoning=joined(string(block.get("reasoning")) for block in blocks if block.get("type") == "reasoning"),
        side_reasoning=joined([first_reasoning(reasoning_of(message.additional_kwargs))]),
        refusal=string(message.additional_kwargs.get("refusal")) or "".join(map(string, refusals)),
        calls=tuple(
            ToolCall(call["id"], call["name"], call["args"], compact(call["args"])) for call in message.tool_calls
        ),
        invalid_calls=tuple(
            ToolCall(call.get("id"), call.get("name"), None, call.get("args") or "")
            for call in message.invalid_tool_calls
        ),
        usage=_usage(message.usage_metadata) if message.usage_metadata else None,
        finish_reason=str(finish_reason) if finish_reason else None,
        layout={
            "content": f"<{type(message.content).__name__}>",
            **{name: _types(getattr(message, name)) for name in ("additional_kwargs", "response_metadata")},
        },
        everything=[
            message.content,
            message.additional_kwargs,
            message.response_metadata,
            message.tool_calls,
            message.usage_metadata,
        ],
    )


def _types(fields: Mapping[str, Any]) -> dict[str, str]:
    return {name: f"<{type(value).__name__}>" for name, value in fields.items() if value is not None}


def _finish_reason(metadata: Mapping[str, Any]) -> Any:
    """LangChain keeps each API's own field: `finish_reason`, `stop_reason`, or a `status` and why it is incomplete."""
    incomplete = mapping(metadata.get("incomplete_details")).get("reason")
    return incomplete or metadata.get("finish_reason") or metadata.get("stop_reason") or metadata.get("status")


def _usage(usage: Mapping[str, Any]) -> TokenCounts:
    counts = {name: usage.get(f"{name}_tokens", 0) for name in ("input", "output", "total")}
    for name, (section, key) in USAGE_DETAILS.items():
        details = usage.get(section) or {}
        if found := [details[tier + key] for tier in _TIERS if details.get(tier + key) is not None]:
            counts[name] = found[0]
    # ChatAnthropic splits cache writes by how long they are kept.
    by_lifetime = [n for key, n in (usage.get("input_token_details") or {}).items() if key.startswith("ephemeral_")]
    if not counts.get("cache_write") and any(by_lifetime):
        counts["cache_write"] = sum(filter(None, by_lifetime))
    return counts


def deltas_in(blocks: Any) -> Iterator[Delta]:
    for block in blocks:
        for kind in ("reasoning", "text"):
            if block.get("type") in (kind, f"{kind}-delta") and (piece := string(block.get(kind))):
                yield kind, piece


def snapshot(messages: list[BaseMessage]) -> str:
    return repr(
        [(each.content, each.additional_kwargs, getattr(each, "tool_calls", None), each.name) for each in messages]
    )
