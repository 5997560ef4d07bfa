"""Writes a prompt as a Converse request."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from conformance.core.bedrock_blocks import cache_point, media_block, with_cache_points
from conformance.core.history import accepted_id
from conformance.core.json_values import compact, mapping
from conformance.core.prompt import HistoryMessage, Prompt, ToolChoice
from conformance.core.reply import Part, ReasoningPart, Reply, TextPart, ToolCall
from conformance.protocols.converse.blocks import TOOL_NAME, Block, blocks_of
from conformance.providers import Provider

_PADDING = {"text": "."}
"""In place of a user's blank text, which is refused."""


def build_body(prompt: Prompt, provider: Provider) -> dict[str, Any]:
    names: list[str] = []
    system = [block for entry in prompt.messages if entry.is_system for block in _blocks(entry, provider, names)]
    settings = {"maxTokens": prompt.max_tokens, "stopSequences": list(prompt.stop) or None}
    optional = {
        "system": system,
        "inferenceConfig": {key: value for key, value in settings.items() if value is not None},
        "toolConfig": _tool_config(prompt),
        "outputConfig": _output_config(mapping(mapping(prompt.response_format).get("json_schema"))),
    }
    body: dict[str, Any] = {
        "messages": _messages([each for each in prompt.messages if not each.is_system], provider, names)
    }
    body |= {key: value for key, value in optional.items() if value}
    return _merged(_merged(body, provider.thinking.switch(prompt.thinking)), dict(prompt.params))


def _merged(body: dict[str, Any], more: dict[str, Any]) -> dict[str, Any]:
    """Settings lie in groups, such as `inferenceConfig`, and one must not replace the others."""
    groups = {key: mapping(body.get(key)) | value for key, value in more.items() if isinstance(value, dict)}
    return body | more | groups


def _messages(history: Sequence[HistoryMessage], provider: Provider, names: list[str]) -> list[dict[str, Any]]:
    """Neighbours of one role make one message, which is how the results of parallel calls have to go."""
    written = (("user" if each.role == "tool" else each.role, _blocks(each, provider, names)) for each in history)
    runs = groupby((each for each in written if each[1]), lambda each: each[0])
    return [{"role": role, "content": [block for _, blocks in run for block in blocks]} for role, run in runs]


def _blocks(entry: HistoryMessage, provider: Provider, names: list[str]) -> list[Block]:
    if entry.role == "assistant":
        blocks = blocks_of(_parts(entry, provider))
    else:
        blocks = [{"text": text} for text in entry.text_parts if entry.role == "tool" or text.strip()]
        blocks += [media_block(each, names) for each in entry.media]
    if entry.role == "tool":
        result = {"toolUseId": accepted_id(entry.call_id, provider), "content": blocks or [{"text": ""}]}
        blocks = [{"toolResult": result | ({"status": "error"} if entry.failed else {})}]
    return with_cache_points(blocks or ([_PADDING] if entry.role == "user" else []), entry.cache_marks)


def _parts(entry: HistoryMessage, provider: Provider) -> Iterator[Part]:
    reply = entry.said or Reply.of(entry.text, "" if provider.echo.own_only else entry.reasoning, calls=entry.calls)
    for part in reply.parts:
        is_blank = isinstance(part, TextPart) and not part.text.strip()
        if not (is_blank or (isinstance(part, ReasoningPart) and provider.echo.level == "never")):
            yield _accepted(part, provider) if isinstance(part, ToolCall) else part


def _accepted(call: ToolCall, provider: Provider) -> ToolCall:
    return replace(call, id=accepted_id(call.id, provider), name=_accepted_name(call))


def _accepted_name(call: ToolCall) -> str:
    return "_".join(TOOL_NAME.findall(call.name or ""))[:64] or "_"


def _tool_config(prompt: Prompt) -> dict[str, Any]:
    """No choice forbids calls, so the tools are then left out. But a history that has calls is refused without any."""
    choice, called = (
        prompt.tool_choice,
        dict.fromkeys(_accepted_name(call) for each in prompt.messages for call in each.calls),
    )
    offered = () if choice == ToolChoice("none") else prompt.tools
    tools: list[dict[str, Any]] = []
    for tool in offered or (called and prompt.tools) or [{"name": name} for name in called]:
        spec = {key: value for key, value in tool.items() if key != "parameters" and value}
        tools.append({"toolSpec": spec | {"inputSchema": {"json": tool.get("parameters") or {"type": "object"}}}})
        tools += [cache_point(mark)] if (mark := prompt.tool_marks.get(str(tool.get("name")))) else []
    return ({"tools": tools} if tools else {}) | ({"toolChoice": _tool_choice(choice)} if offered and choice else {})


def _tool_choice(choice: ToolChoice) -> dict[str, Any]:
    if choice.mode == "named":
        return {"tool": {"name": choice.name}}
    return {"any" if choice.mode == "required" else "auto": {}}


def _output_config(asked: dict[str, Any]) -> dict[str, Any]:
    """There is no JSON mode: without a schema, only the prompt asks for JSON."""
    if not asked.get("schema"):
        return {}
    definition = {"name": asked.get("name") or "answer", "schema": compact(asked["schema"])}
    return {"textFormat": {"type": "json_schema", "structure": {"jsonSchema": definition}}}
