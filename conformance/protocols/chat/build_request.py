"""Writes a prompt as a Chat Completions request, in a provider's dialect."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, takewhile
from typing import Any

from conformance.core.cache_marks import mark_field, with_marks
from conformance.core.history import accepted_id, echo_is_due
from conformance.core.media import Media
from conformance.core.prompt import HistoryMessage, Prompt
from conformance.core.reply import Reply, ToolCall
from conformance.core.think_tags import CLOSE, OPEN
from conformance.protocols.chat.fields import details_of
from conformance.providers import Provider


def build_body(prompt: Prompt, provider: Provider) -> dict[str, Any]:
    body: dict[str, Any] = {} if prompt.model is None else {"model": prompt.model}
    body["messages"] = [_message(message, provider, prompt.thinking) for message in _history(prompt, provider)]
    if placeholder := provider.signatures.placeholder:
        for message in takewhile(lambda each: each["role"] != "user", reversed(body["messages"])):
            for call in message.get("tool_calls", ())[:1]:
                call.setdefault("extra_content", placeholder)
    if prompt.tools:
        body["tools"] = [
            {"type": "function", "function": tool, **mark_field(prompt.tool_marks.get(tool.get("name", "")))}
            for tool in prompt.tools
        ]
    if choice := prompt.tool_choice:
        body["tool_choice"] = {"type": "function", "function": {"name": choice.name}} if choice.name else choice.mode
    if prompt.max_tokens is not None:
        body[token_limit_field(provider)] = prompt.max_tokens
    if prompt.stop:
        body["stop"] = list(prompt.stop)
    if prompt.response_format:
        body["response_format"] = prompt.response_format
    if prompt.streamed:
        body["stream"] = True
        if prompt.wants_usage and "stream_options" not in provider.refuses:
            body["stream_options"] = {"include_usage": True}
    params = {provider.parameters.renamed.get(name, name): value for name, value in prompt.params.items()}
    return {**body, **provider.parameters.always, **provider.thinking.switch(prompt.thinking), **params}


def token_limit_field(provider: Provider) -> str:
    return provider.token_limit.field or ("max_completion_tokens" if "max_tokens" in provider.refuses else "max_tokens")


def echo_fields(reply: Reply, channel: str) -> dict[str, Any]:
    """The fields of an assistant message that carry its reasoning in that channel."""
    if channel == "think_tags":
        return {"content": reply.tagged or OPEN + reply.reasoning + CLOSE + reply.text}
    if channel == "content_parts":
        thinking = {"type": "thinking", "thinking": [{"type": "text", "text": reply.reasoning}]}
        return {"content": [thinking, *([{"type": "text", "text": reply.text}] if reply.text else [])]}
    if channel == "reasoning_details":
        return {channel: list(details_of(reply.parts)) or [{"type": "reasoning.text", "text": reply.reasoning}]}
    return {channel: reply.reasoning}


def _history(prompt: Prompt, provider: Provider) -> Iterator[HistoryMessage]:
    """Where a tool's result takes no media, they follow the results in a user message."""
    for is_result, run in groupby(prompt.messages, lambda message: message.role == "tool"):
        messages = list(run)
        if is_result and "tool_images" in provider.refuses and any(each.media for each in messages):
            yield from (replace(each, images=(), files=()) for each in messages)
            yield HistoryMessage("user", files=tuple(media for each in messages for media in each.media))
        else:
            yield from messages


def _message(entry: HistoryMessage, provider: Provider, thinking: bool | None) -> dict[str, Any]:
    role = "system" if entry.role == "developer" and "developer_role" in provider.refuses else entry.role
    message: dict[str, Any] = {"role": role, "content": entry.text}
    if entry.calls:
        message["content"] = entry.text or ("" if "content_null" in provider.refuses else None)
    if entry.needs_parts or (len(entry.text_parts) > 1 and "content_list" not in provider.refuses):
        parts = [*({"type": "text", "text": text} for text in entry.text_parts), *map(_media_part, entry.media)]
        message["content"] = with_marks(parts, entry.cache_marks) or message["content"]
    if entry.role == "user" and entry.name and provider.refuses.keys().isdisjoint(("user_names", "message_name")):
        message["name"] = entry.name
    if entry.role == "tool":
        message["tool_call_id"] = accepted_id(entry.call_id, provider)
    if entry.calls:
        message["tool_calls"] = [_call(call, provider) for call in entry.calls]
    return message | _echo(entry, provider, thinking) if entry.role == "assistant" else message


def _media_part(media: Media) -> dict[str, Any]:
    if media.kind == "audio":
        return {"type": "input_audio", "input_audio": {"data": media.data or media.url, "format": media.audio_format}}
    if media.kind == "document":
        return {"type": "file", "file": {"file_data": media.url} | ({"filename": media.name} if media.name else {})}
    return {"type": f"{media.kind}_url", f"{media.kind}_url": {"url": media.url}}


def _call(call: ToolCall, provider: Provider) -> dict[str, Any]:
    if call.free_text:
        return {
            "id": accepted_id(call.id, provider),
            "type": "custom",
            "custom": {"name": call.name, "input": call.raw},
        }
    as_written = call.args or (call.args is None and "invalid_arguments" not in provider.refuses)
    arguments = call.raw if as_written else "{}"
    extra = {"extra_content": call.opaque} if call.opaque else {}
    function = {"name": call.name, "arguments": arguments}
    return {"id": accepted_id(call.id, provider), "type": "function", "function": function, **extra}


def _echo(entry: HistoryMessage, provider: Provider, thinking: bool | None) -> dict[str, Any]:
    echo, reply = provider.echo, entry.said or Reply.of(entry.text, entry.reasoning)
    # Reasoning goes back wherever it could be due. That is harmless where it is not.
    if echo.level == "never" or not echo_is_due(provider, entry, with_tools=True, thinking=None):
        return {}
    if not reply.reasoning_parts:
        return {echo.field: ""} if echo.empty and echo.field and thinking is not False else {}
    arrived = "reasoning_details" if details_of(reply.parts) else next(iter(reply.channels), "reasoning_content")
    channel = echo.field or arrived
    return {} if channel in echo.forbidden else echo_fields(reply, channel)
