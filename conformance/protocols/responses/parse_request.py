"""Reads any client's Responses request as a prompt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

from conformance.core.cache_marks import marks_in
from conformance.core.http import Exchange, Request
from conformance.core.json_values import compact, mapping, mappings, string
from conformance.core.media import Media
from conformance.core.prompt import HistoryMessage, Prompt, ToolChoice, switched_thinking
from conformance.core.reply import ReasoningPart, Reply
from conformance.protocols.responses.items import Item, parts_of, reasoning_in, role_of, text_of, type_of
from conformance.protocols.responses.stored import ResponseStore
from conformance.providers import Provider

_ITEMS_WITH_TOOLS = ("additional_tools", "tool_search_output")
"""They offer tools from the middle of a conversation."""


@dataclass(frozen=True)
class ResponsesPrompt(Prompt):
    """Its messages are the whole conversation, with what the request names only by an id."""

    store: ResponseStore = field(default_factory=lambda: ResponseStore(()), compare=False, repr=False)


def parse_request(request: Request, provider: Provider, earlier: Sequence[Exchange] = ()) -> ResponsesPrompt:
    body, store = request.json, ResponseStore(earlier, "previous_response_id" not in provider.refuses)
    instructions, cap = body.get("instructions"), body.get("max_output_tokens")
    system = [HistoryMessage("system", instructions)] if instructions and isinstance(instructions, str) else []
    items = store.conversation(body)
    loaded = [tool for item in items if type_of(item) in _ITEMS_WITH_TOOLS for tool in mappings(item.get("tools"))]
    return ResponsesPrompt(
        messages=(*system, *_messages(items)),
        model=string(body.get("model")) or None,
        tools=tuple(map(_tool, mappings(body.get("tools")) + loaded)),
        later_tools=len(loaded),
        tool_choice=_tool_choice(body.get("tool_choice")),
        one_call=body.get("parallel_tool_calls") is False,
        max_tokens=cap if type(cap) is int else None,
        response_format=_response_format(mapping(mapping(body.get("text")).get("format"))),
        streamed=body.get("stream") is True,
        thinking=switched_thinking(body, provider),
        params={key: value for key, value in body.items() if key not in ("model", "input", "instructions", "stream")},
        store=store,
    )


def _messages(items: list[Item]) -> Iterator[HistoryMessage]:
    """One reply is any number of items in a row. Every other item is a message."""
    for role, run in groupby(items, role_of):
        if role == "assistant":
            yield _assistant_message(list(run))
        else:
            yield from (_message(role, item) for item in run)


def _message(role: str, item: Item) -> HistoryMessage:
    content = item.get("output" if type_of(item) != "message" else "content")
    images = (string(part.get("image_url")) for part in mappings(content) if part.get("type") == "input_image")
    return HistoryMessage(
        role,
        text_of(content),
        as_parts=isinstance(content, list),
        call_id=string(item.get("call_id")) or None,
        images=tuple(filter(None, images)),
        files=tuple(filter(None, map(_file, mappings(content)))),
        cache_marks=marks_in(mappings(content), item),
        raw=(item,),
    )


def _file(part: Item) -> Media | None:
    match part.get("type"):
        case "input_file" if part.get("file_data"):
            return Media("document", string(part["file_data"]), string(part.get("filename")))
        case "input_file":
            return Media("document", string(part.get("file_url") or part.get("file_id")))
        case "input_audio":
            audio = mapping(part.get("input_audio")) or part
            return Media.audio(string(audio.get("format")), string(audio.get("data") or audio.get("audio_url")))
        case "input_video":
            return Media("video", string(part.get("video_url")))
    return None


def _assistant_message(items: list[Item]) -> HistoryMessage:
    parts = [part for item in items for part in parts_of(item)]
    # To the shared rules, reasoning that has an opaque value has kept its signature.
    parts = [
        replace(part, opaque=None) if isinstance(part, ReasoningPart) and not part.signed else part for part in parts
    ]
    reply = Reply(tuple(parts))
    said = (reasoning_in(item) for item in items if type_of(item) == "reasoning")
    channel = next((channel for channel, text in said if text), None)
    return HistoryMessage(
        "assistant",
        reply.text,
        calls=reply.calls,
        reasoning=reply.reasoning,
        parts=reply.parts,
        echoed={channel: reply.reasoning} if channel else {},
        raw=tuple(items),
    )


def _tool(tool: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in tool.items() if key != "type"} if tool.get("type") == "function" else {}


def _tool_choice(choice: Any) -> ToolChoice | None:
    if not choice:
        return None
    if choice in ("auto", "none", "required"):
        return ToolChoice(choice)
    name = string(mapping(choice).get("name"))
    named = name and choice.get("type") in ("function", "custom")
    return ToolChoice("named", name) if named else ToolChoice("other", compact(choice))


def _response_format(format: dict[str, Any]) -> Any:
    if format.get("type") == "json_schema":
        return {"type": "json_schema", "json_schema": {key: value for key, value in format.items() if key != "type"}}
    return format or None
