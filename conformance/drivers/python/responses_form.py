"""Responses items as plain data, which is the own form of OpenAI's SDK in that API, and of the Agents SDK."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from conformance.core.app_message import AppMessage, Delta
from conformance.core.cache_marks import with_marks
from conformance.core.json_values import joined, mapping, mappings, string
from conformance.core.media import Media
from conformance.core.prompt import HistoryMessage
from conformance.core.reply import TokenCounts, ToolCall
from conformance.drivers.python.edits import PartEditor, field_of, with_fields
from conformance.drivers.python.session import ClientSession, given, no_way_to, refuse_saved_reasoning
from conformance.drivers.readings import free_text_call, invalid, runnable, token_counts, tool_call, withheld
from conformance.suite import Turn
from conformance.suite.schema import HistoryEdit

_SUMMARY, _REASONING = "response.reasoning_summary_text.delta", "response.reasoning_text.delta"
_CALL_TYPES = ("function_call", "custom_tool_call")
_EDITOR = PartEditor(
    is_text=lambda item: field_of(item, "type") == "message",
    tool_called=lambda item: field_of(item, "name") if field_of(item, "type") == "function_call" else None,
    with_text=lambda item, text: with_fields(item, content=[with_fields(field_of(item, "content")[0], text=text)]),
    with_arguments=lambda item, arguments: with_fields(item, arguments=json.dumps(arguments)),
)


class ItemSession(ClientSession):
    """For a client whose history is items, and whose streams are Responses events."""

    def add(self, message: HistoryMessage) -> None:
        self.history += _input_items(message)

    def edited(self, reply: list[Any], edit: HistoryEdit) -> list[Any]:
        return list(_EDITOR.edited(reply, edit))

    def send(self, new: Sequence[HistoryMessage], turn: Turn) -> AppMessage:
        self._events: list[Any] = []
        got = super().send(new, turn)
        return got if got.deltas is None else replace(got, deltas=tuple(_deltas(self._events)))

    def on_event(self, event: Any) -> None:
        self._events.append(event)
        if event.type == "response.output_text.delta":
            self.note("text", event.delta)


def _deltas(events: list[Any]) -> Iterator[Delta]:
    """As in `_reasoning`, an item's summary counts only if the reasoning itself did not come."""
    in_full = {event.output_index for event in events if event.type == _REASONING}
    for event in events:
        if event.type == "response.output_text.delta":
            yield "text", string(event.delta)
        elif event.type == _REASONING or (event.type == _SUMMARY and event.output_index not in in_full):
            yield "reasoning", string(event.delta)


def _input_items(message: HistoryMessage) -> list[dict[str, Any]]:
    refuse_saved_reasoning(message)
    if message.role == "user" and message.name:
        no_way_to("name a user")
    content: Any = message.text
    if message.as_parts or message.needs_parts:
        texts = ({"type": "input_text", "text": text} for text in message.text_parts)
        content = with_marks([*texts, *map(_media_part, message.media)], message.cache_marks)
    if message.role == "tool":
        return [{"type": "function_call_output", "call_id": message.call_id, "output": content}]
    calls = [
        {"type": "function_call", "call_id": call.id, "name": call.name, "arguments": call.raw}
        for call in message.calls
    ]
    return [*([{"role": message.role, "content": content}] if content or not calls else []), *calls]


def _media_part(media: Media) -> dict[str, Any]:
    if media.kind == "image":
        return {"type": "input_image", "image_url": media.url, "detail": "auto"}
    if media.kind != "document":
        no_way_to("send audio or video")
    source = given(file_data=media.url, filename=media.name) if media.is_inline else {"file_url": media.url}
    return {"type": "input_file", **source}


def read_items(items: list[dict[str, Any]], usage: dict[str, Any], incomplete: str | None = None) -> AppMessage:
    """`incomplete` is why the response ended early, from a client that says."""
    parts = [part for item in items if item.get("type") == "message" for part in mappings(item.get("content"))]
    calls = [_call(item, capped=bool(incomplete)) for item in items if item.get("type") in _CALL_TYPES]
    calls = withheld(calls) if incomplete == "content_filter" else calls
    return AppMessage(
        text=joined(string(part.get("text")) for part in parts if part.get("type") == "output_text"),
        reasoning=joined(_reasoning(item) for item in items if item.get("type") == "reasoning"),
        refusal=joined(string(part.get("refusal")) for part in parts),
        calls=runnable(calls),
        invalid_calls=invalid(calls),
        usage=_usage(usage),
        everything=items,
        uncounted=frozenset({"audio_input", "audio_output"}),
    )


def _reasoning(item: dict[str, Any]) -> str:
    """The reasoning itself where the item has it, and else its summary."""
    texts = ("".join(string(part.get("text")) for part in mappings(item.get(key))) for key in ("content", "summary"))
    return next(filter(None, texts), "")


def _call(item: dict[str, Any], capped: bool) -> ToolCall:
    if item["type"] == "custom_tool_call":
        return free_text_call(item.get("call_id"), item.get("name"), item.get("input"))
    return tool_call(item.get("call_id"), item.get("name"), item.get("arguments"), capped)


def _usage(usage: dict[str, Any]) -> TokenCounts | None:
    input_details = mapping(usage.get("input_tokens_details"))
    return token_counts(
        input=usage.get("input_tokens"),
        output=usage.get("output_tokens"),
        total=usage.get("total_tokens"),
        cached=input_details.get("cached_tokens"),
        cache_write=input_details.get("cache_write_tokens"),
        reasoning=mapping(usage.get("output_tokens_details")).get("reasoning_tokens"),
    )
