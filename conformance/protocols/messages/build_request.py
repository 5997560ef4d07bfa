"""Writes a prompt as a Messages request."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, takewhile
from typing import Any

from conformance.core.cache_marks import mark_field, with_marks
from conformance.core.history import accepted_id
from conformance.core.json_values import mapping
from conformance.core.media import Media
from conformance.core.prompt import HistoryMessage, Prompt, ToolChoice
from conformance.core.reply import Part, ReasoningPart, Reply, ToolCall
from conformance.protocols.messages.blocks import Block, blocks_of
from conformance.providers import Provider

DEFAULT_MAX_TOKENS = 4096
"""The field is required. This leaves room for the smallest thinking budget, which is 1,024, and an answer."""
_ROLES = {"developer": "system", "tool": "user"}


def build_body(prompt: Prompt, provider: Provider) -> dict[str, Any]:
    body: dict[str, Any] = {} if prompt.model is None else {"model": prompt.model}
    body["max_tokens"] = DEFAULT_MAX_TOKENS if prompt.max_tokens is None else prompt.max_tokens
    if system := list(takewhile(lambda entry: _role(entry) == "system", prompt.messages)):
        body["system"] = _content(system, provider)
    body["messages"] = [
        {"role": role, "content": _content(list(entries), provider)}
        for role, entries in groupby(prompt.messages[len(system) :], _role)
    ]
    if prompt.tools:
        body["tools"] = [_tool(tool) | mark_field(prompt.tool_marks.get(tool.get("name", ""))) for tool in prompt.tools]
    if prompt.tool_choice:
        body["tool_choice"] = _tool_choice(prompt.tool_choice)
    if prompt.stop:
        body["stop_sequences"] = list(prompt.stop)
    # There is no JSON mode: without a schema, only the prompt asks for JSON.
    if schema := mapping(mapping(prompt.response_format).get("json_schema")).get("schema"):
        body["output_config"] = {"format": {"type": "json_schema", "schema": schema}}
    if prompt.streamed:
        body["stream"] = True
    return {**body, **provider.thinking.switch(prompt.thinking), **prompt.params}


def _role(entry: HistoryMessage) -> str:
    return _ROLES.get(entry.role, entry.role)


def _content(entries: Sequence[HistoryMessage], provider: Provider) -> str | list[Block]:
    """Neighbours of one role make one message, which is how the results of parallel calls have to go."""
    first = entries[0]
    if len(entries) == 1 and first.role not in ("assistant", "tool") and not (first.as_parts or first.needs_parts):
        return first.text
    return [block for entry in entries for block in _blocks(entry, provider)]


def _blocks(entry: HistoryMessage, provider: Provider) -> list[Block]:
    if entry.role == "assistant":
        return with_marks(blocks_of(_parts(entry, provider)), entry.cache_marks)
    blocks = [*({"type": "text", "text": text} for text in entry.text_parts), *map(_media_block, entry.media)]
    if entry.role != "tool":
        return with_marks(blocks, entry.cache_marks)
    content = blocks if entry.as_parts or entry.media else entry.text
    result = {"type": "tool_result", "tool_use_id": accepted_id(entry.call_id, provider), "content": content}
    return with_marks([result | ({"is_error": True} if entry.failed else {})], entry.cache_marks)


def _parts(entry: HistoryMessage, provider: Provider) -> list[Part]:
    reply = entry.said or Reply.of(entry.text, "" if provider.echo.own_only else entry.reasoning, calls=entry.calls)
    return [
        replace(part, id=accepted_id(part.id, provider)) if isinstance(part, ToolCall) else part
        for part in reply.parts
        if provider.echo.level != "never" or not isinstance(part, ReasoningPart)
    ]


def _media_block(media: Media) -> Block:
    inline = {"type": "base64", "media_type": media.media_type, "data": media.data}
    return {"type": media.kind, "source": inline if media.is_inline else {"type": "url", "url": media.url}}


def _tool(tool: dict[str, Any]) -> dict[str, Any]:
    described = {key: value for key, value in tool.items() if key != "parameters" and value}
    return {**described, "input_schema": tool.get("parameters") or {"type": "object"}}


def _tool_choice(choice: ToolChoice) -> dict[str, Any]:
    if choice.mode == "named":
        return {"type": "tool", "name": choice.name}
    return {"type": "any" if choice.mode == "required" else choice.mode}
