"""Reads any client's Messages request as a prompt."""

import base64
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from conformance.core.cache_marks import mark_on, marks_in
from conformance.core.http import Exchange, Request
from conformance.core.json_values import compact, mapping, mappings, string
from conformance.core.media import Media, data_url
from conformance.core.prompt import HistoryMessage, Prompt, ToolChoice, switched_thinking
from conformance.core.reply import Reply
from conformance.protocols.messages.binding import changed_before_thinking, repeats_prefix
from conformance.protocols.messages.blocks import CHANNEL, Block, blocks_in, part_of
from conformance.providers import Provider

_FILE_BLOCKS = ("document", "audio", "video")
"""Only the first is Anthropic's."""
_THINKING = {"enabled": True, "adaptive": True, "disabled": False}


@dataclass(frozen=True)
class MessagesPrompt(Prompt):
    changed_before_thinking: str | None = None
    """Where the provider binds thinking to its prefix: what is no longer as it was."""


def parse_request(request: Request, provider: Provider, earlier: Sequence[Exchange] = ()) -> Prompt:
    body = request.json
    system = [{"role": "system", "content": body["system"]}] if body.get("system") else []
    stop, thinking = body.get("stop_sequences"), switched_thinking(body, provider)
    tools, added = mappings(body.get("tools")), list(_added_tools(body))
    return MessagesPrompt(
        changed_before_thinking=changed_before_thinking(body, earlier) if provider.signatures.bound else None,
        repeats_prefix=bool(provider.signatures.bound) and repeats_prefix(body, earlier),
        messages=tuple(each for message in system + mappings(body.get("messages")) for each in _messages(message)),
        model=string(body.get("model")) or None,
        tools=tuple(map(_tool, tools + added)),
        later_tools=len(added),
        tool_marks={string(tool.get("name")): mark for tool in tools if (mark := mark_on(tool))},
        automatic_mark=mark_on(body),
        system_apart=True,
        marks_failures=True,
        tool_choice=_tool_choice(body.get("tool_choice")),
        one_call=bool(mapping(body.get("tool_choice")).get("disable_parallel_tool_use")),
        max_tokens=body["max_tokens"] if type(body.get("max_tokens")) is int else None,
        stop=tuple(each for each in stop if isinstance(each, str)) if isinstance(stop, list) else (),
        response_format=_response_format(mapping(body.get("output_config")).get("format") or body.get("output_format")),
        streamed=body.get("stream") is True,
        thinking=_THINKING.get(string(mapping(body.get("thinking")).get("type"))) if thinking is None else thinking,
        params={key: value for key, value in body.items() if key not in ("model", "system", "messages", "stream")},
    )


def _messages(message: dict[str, Any]) -> list[HistoryMessage]:
    role, content = str(message.get("role")), message.get("content")
    if role == "assistant":
        return [_assistant(message)]
    found = list(_user(message)) if role == "user" else []
    return found or [_plain(role, blocks_in(content), isinstance(content, list), message)]


def _assistant(message: dict[str, Any]) -> HistoryMessage:
    reply = Reply(tuple(map(part_of, blocks_in(message.get("content")))))
    return HistoryMessage(
        "assistant",
        reply.text,
        as_parts=isinstance(message.get("content"), list),
        calls=reply.calls,
        reasoning=reply.reasoning,
        cache_marks=marks_in(mappings(message.get("content"))),
        parts=reply.parts,
        echoed={CHANNEL: reply.reasoning} if reply.reasoning_parts else {},
        raw=(message,),
    )


def _user(message: dict[str, Any]) -> Iterator[HistoryMessage]:
    """Clients merge neighbouring messages into one, so each result, and each text with its images, is a message."""
    as_parts = isinstance(message.get("content"), list)
    pending: list[Block] = []
    for block in blocks_in(message.get("content")):
        is_result = block.get("type") == "tool_result"
        if pending and (is_result or (block.get("type") == "text" and pending[0].get("type") == "text")):
            yield _plain("user", pending, as_parts, message)
            pending = []
        if is_result:
            yield _result(block, message)
        else:
            pending.insert(0 if block.get("type") == "text" else len(pending), block)
    if pending:
        yield _plain("user", pending, as_parts, message)


def _result(block: Block, message: dict[str, Any]) -> HistoryMessage:
    content, call_id = block.get("content"), string(block.get("tool_use_id")) or None
    failed = block.get("is_error") is True or block.get("status") == "failed"
    result = _plain("tool", blocks_in(content), isinstance(content, list), message)
    return replace(result, call_id=call_id, failed=failed, cache_marks=marks_in(mappings(content), block))


def _plain(role: str, blocks: list[Block], as_parts: bool, message: dict[str, Any]) -> HistoryMessage:
    text = "".join(string(block.get("text")) for block in blocks if block.get("type") == "text")
    images = tuple(_url(block) for block in blocks if block.get("type") == "image")
    files = tuple(Media(block["type"], _url(block)) for block in blocks if block.get("type") in _FILE_BLOCKS)
    marks = marks_in(blocks)
    return HistoryMessage(role, text, as_parts=as_parts, images=images, files=files, cache_marks=marks, raw=(message,))


def _url(block: Block) -> str:
    source = mapping(block.get("source"))
    if source.get("type") == "base64":
        return data_url(source.get("media_type"), source.get("data"))
    if source.get("type") == "text":
        return data_url("text/plain", base64.b64encode(string(source.get("data")).encode(errors="replace")).decode())
    return string(source.get("url") or source.get("file_id"))


def _added_tools(body: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Those that a system message defines in the middle of the conversation."""
    for message in mappings(body.get("messages")):
        for block in mappings(message.get("content")):
            if block.get("type") == "tool_addition" and (tool := mapping(mapping(block.get("tool")).get("definition"))):
                yield tool


def _tool(tool: dict[str, Any]) -> dict[str, Any]:
    if tool.get("type") not in (None, "custom"):
        return {}
    own = {key: value for key, value in tool.items() if key not in ("type", "cache_control")}
    return {"parameters" if key == "input_schema" else key: value for key, value in own.items()}


def _tool_choice(choice: Any) -> ToolChoice | None:
    match choice:
        case None:
            return None
        case {"type": "auto" | "none" as mode}:
            return ToolChoice(mode)
        case {"type": "any"}:
            return ToolChoice("required")
        case {"type": "tool", "name": str(name)}:
            return ToolChoice("named", name)
        case _:
            return ToolChoice("other", compact(choice))


def _response_format(format: Any) -> Any:
    if mapping(format).get("type") == "json_schema":
        # A schema is always enforced.
        return {"type": "json_schema", "json_schema": {"schema": format.get("schema"), "strict": True}}
    return format
