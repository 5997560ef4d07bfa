"""Writes a prompt as a Messages request."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, takewhile
from typing import Any

from conformance.core.history import accepted_id
from conformance.core.json_values import mapping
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
        body["tools"] = [_tool(tool) for tool in prompt.tools]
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
    if len(entries) == 1 and first.role not in ("assistant", "tool") and not (first.as_parts or first.images):
        return first.text
    return [block for entry in entries for block in _blocks(entry, provider)]


def _blocks(entry: HistoryMessage, provider: Provider) -> list[Block]:
    if entry.role == "assistant":
        return blocks_of(_parts(entry, provider))
    blocks = [*({"type": "text", "text": text} for text in entry.text_parts), *map(_image, entry.images)]
    if entry.role != "tool":
        return blocks
    content = blocks if entry.as_parts or entry.images else entry.text
    result = {"type": "tool_result", "tool_use_id": accepted_id(entry.call_id, provider), "content": content}
    return [result | ({"is_error": True} if entry.failed else {})]


def _parts(entry: HistoryMessage, provider: Provider) -> list[Part]:
    reply = entry.said or Reply.of(entry.text, "" if provider.echo.own_only else entry.reasoning, calls=entry.calls)
    return [
        replace(part, id=accepted_id(part.id, provider)) if isinstance(part, ToolCall) else part
        for part in reply.parts
        if provider.echo.level != "never" or not isinstance(part, ReasoningPart)
    ]


def _image(url: str) -> Block:
    media_type, inline, data = url.removeprefix("data:").partition(";base64,")
    source = {"type": "base64", "media_type": media_type, "data": data} if inline else {"type": "url", "url": url}
    return {"type": "image", "source": source}


def _tool(tool: dict[str, Any]) -> dict[str, Any]:
    described = {key: value for key, value in tool.items() if key != "parameters" and value}
    return {**described, "input_schema": tool.get("parameters") or {"type": "object"}}


def _tool_choice(choice: ToolChoice) -> dict[str, Any]:
    if choice.mode == "named":
        return {"type": "tool", "name": choice.name}
    return {"type": "any" if choice.mode == "required" else choice.mode}
