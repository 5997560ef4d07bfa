"""Writes a prompt as a Responses request that holds the whole conversation, in a provider's dialect."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from conformance.core.cache_marks import with_marks
from conformance.core.history import echo_is_due
from conformance.core.json_values import mapping
from conformance.core.media import Media
from conformance.core.prompt import HistoryMessage, Prompt
from conformance.core.reply import OtherPart, Part, ReasoningPart, RefusalPart, Reply, TextPart, ToolCall
from conformance.protocols.responses.items import RAW_REASONING, Item, ItemCall, type_of
from conformance.providers import Provider


def build_body(prompt: Prompt, provider: Provider) -> dict[str, Any]:
    body: dict[str, Any] = {} if prompt.model is None else {"model": prompt.model}
    free_text = {call.id for message in prompt.messages for call in message.calls if call.free_text}
    body["input"] = [item for message in prompt.messages for item in _items(message, provider, free_text)]
    if prompt.tools:  # left out, `strict` is true here, which makes every parameter required
        body["tools"] = [{"type": "function", "strict": False, **tool} for tool in prompt.tools]
    if choice := prompt.tool_choice:
        body["tool_choice"] = {"type": "function", "name": choice.name} if choice.name else choice.mode
    if prompt.max_tokens is not None:
        body["max_output_tokens"] = prompt.max_tokens
    if format := mapping(prompt.response_format):
        body["text"] = {"format": {"type": format.get("type"), **mapping(format.get("json_schema"))}}
    if prompt.streamed:
        body["stream"] = True
    return {**body, **provider.parameters.always, **provider.thinking.switch(prompt.thinking), **prompt.params}


def _items(message: HistoryMessage, provider: Provider, free_text: set[str | None]) -> list[Item]:
    if message.role == "assistant":
        return list(_reply_items(message, provider))
    if message.role == "tool":
        kind = "custom_tool_call_output" if message.call_id in free_text else "function_call_output"
        return [{"type": kind, "call_id": message.call_id, "output": _content(message)}]
    role = "system" if message.role == "developer" and "developer_role" in provider.refuses else message.role
    return [{"type": "message", "role": role, "content": _content(message)}]


def _content(message: HistoryMessage) -> str | list[Item]:
    if not message.needs_parts and message.as_parts != "lines":
        return message.text
    texts = ({"type": "input_text", "text": text} for text in message.text_parts)
    return with_marks([*texts, *map(_media_part, message.media)], message.cache_marks)


def _media_part(media: Media) -> Item:
    if media.kind == "image":
        return {"type": "input_image", "image_url": media.url, "detail": "auto"}
    if not media.is_inline:
        return {"type": "input_file", "file_url": media.url}
    return {"type": "input_file", "file_data": media.url} | ({"filename": media.name} if media.name else {})


def _reply_items(message: HistoryMessage, provider: Provider) -> Iterator[Item]:
    """The items as they came, less any reasoning that nothing follows: the server would refuse that."""
    echoes = provider.echo.level != "never" and echo_is_due(provider, message, with_tools=True, thinking=None)
    parts = [part for part in _parts(message) if echoes or not isinstance(part, ReasoningPart)]
    while parts and isinstance(parts[-1], ReasoningPart):
        parts.pop()
    for marks, run in groupby(parts, _message_marks):
        if marks is None:
            yield from filter(None, (_item(part, provider) for part in run))
        else:
            yield {"type": "message", "role": "assistant", **marks, "content": [content_part(part) for part in run]}


def _parts(message: HistoryMessage) -> tuple[Part, ...]:
    said = message.said
    if said and said.text == message.text and said.calls == message.calls:
        return said.parts
    return Reply.of(message.text, message.reasoning, calls=message.calls).parts


def _message_marks(part: Part) -> dict[str, Any] | None:
    """What the parts of one message item have in common. None for a part that is an item of its own."""
    if not isinstance(part, TextPart | RefusalPart):
        return None
    return {key: value for key, value in mapping(part.opaque).items() if key in ("id", "phase")}


def content_part(part: Part) -> Item:
    if isinstance(part, RefusalPart):
        return {"type": "refusal", "refusal": part.text}
    assert isinstance(part, TextPart)
    return {"type": "output_text", "text": part.text, "annotations": mapping(part.opaque).get("annotations", [])}


def _item(part: Part, provider: Provider) -> Item | None:
    if isinstance(part, ToolCall):
        return _call(part)
    if isinstance(part, OtherPart) or type_of(mapping(part.opaque)) == "reasoning":
        return {key: value for key, value in mapping(part.opaque).items() if value is not None}
    # Reasoning from elsewhere has no id or ciphertext, so only a server that reads raw reasoning can use it.
    if provider.reasoning.field == RAW_REASONING and part.text:
        return {"type": "reasoning", "summary": [], "content": [{"type": "reasoning_text", "text": part.text}]}
    return None


def _call(call: ToolCall) -> Item:
    item = call.item if isinstance(call, ItemCall) else {}
    kept = {key: value for key, value in item.items() if value is not None and key != "status"}
    if call.free_text:
        return kept | {"type": "custom_tool_call", "call_id": call.id, "name": call.name, "input": call.raw}
    arguments = call.raw if call.args is None or call.args else "{}"
    return kept | {"type": "function_call", "call_id": call.id, "name": call.name, "arguments": arguments}
