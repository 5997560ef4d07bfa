"""Reads any client's Chat Completions request as a prompt."""

from collections.abc import Sequence
from typing import Any

from conformance.core.cache_marks import mark_on, marks_in
from conformance.core.http import Exchange, Request
from conformance.core.json_values import compact, integer, mapping, mappings, parse_json, string
from conformance.core.media import Media
from conformance.core.prompt import HistoryMessage, Prompt, ToolChoice, switched_thinking
from conformance.core.reasoning_fields import first_reasoning, reasoning_of
from conformance.core.reply import TextPart, ToolCall
from conformance.protocols.chat.fields import reasoning_parts, text_of
from conformance.providers import Provider
from conformance.providers.facts import MediaKind

_VENDORS_PARTS: dict[str, MediaKind] = {"document_url": "document", "audio_url": "audio", "video_url": "video"}


def parse_request(request: Request, provider: Provider, earlier: Sequence[Exchange] = ()) -> Prompt:
    body = request.json
    streamed, stop = body.get("stream") is True, body.get("stop")
    cap = body.get("max_tokens") or body.get("max_completion_tokens")
    return Prompt(
        messages=tuple(map(_message, mappings(body.get("messages")))),
        model=string(body.get("model")) or None,
        tools=tuple(mapping(tool.get("function")) for tool in mappings(body.get("tools"))),
        tool_marks={
            string(function.get("name")): mark
            for tool in mappings(body.get("tools"))
            if (mark := mark_on(function := mapping(tool.get("function"))) or mark_on(tool))
        },
        automatic_mark=mark_on(body),
        tool_choice=_tool_choice(body.get("tool_choice")),
        one_call=body.get("parallel_tool_calls") is False,
        max_tokens=cap if type(cap) is int else None,
        stop=tuple(each for each in (stop if isinstance(stop, list) else [stop]) if isinstance(each, str)),
        response_format=body.get("response_format"),
        streamed=streamed,
        wants_usage=not streamed or bool(mapping(body.get("stream_options")).get("include_usage")),
        candidates=1 if body.get("n") is None else integer(body["n"]) or 0,
        thinking=switched_thinking(body, provider),
        params={key: value for key, value in body.items() if key not in ("model", "messages", "stream")},
    )


def _message(message: dict[str, Any]) -> HistoryMessage:
    content, echoed = message.get("content"), reasoning_of(message)
    text, reasoning = text_of(content), first_reasoning(echoed)
    calls = tuple(map(_call, mappings(message.get("tool_calls"))))
    return HistoryMessage(
        str(message.get("role")),
        text,
        name=string(message.get("name")) or None,
        as_parts=isinstance(content, list),
        call_id=string(message.get("tool_call_id")) or None,
        calls=calls,
        reasoning=reasoning,
        images=tuple(_url(part.get("image_url")) for part in mappings(content) if part.get("type") == "image_url"),
        files=tuple(filter(None, map(_file, mappings(content)))),
        cache_marks=marks_in(mappings(content), *mappings(message.get("tool_calls")), message),
        parts=(*reasoning_parts(reasoning, mappings(message.get("reasoning_details"))), TextPart(text), *calls),
        echoed=echoed,
        raw=(message,),
    )


def _file(part: dict[str, Any]) -> Media | None:
    kind = string(part.get("type"))
    held = part.get(kind)
    if kind == "file":
        file = mapping(held) or part
        url = string(file.get("file_data") or file.get("file_url") or file.get("file_id"))
        return Media("document", url, string(file.get("filename")))
    if kind == "input_audio":
        return Media.audio(string(mapping(held).get("format")), string(held) or string(mapping(held).get("data")))
    return Media(_VENDORS_PARTS[kind], _url(held)) if kind in _VENDORS_PARTS else None


def _url(image: Any) -> str:
    return string(image) or string(mapping(image).get("url"))


def _call(call: dict[str, Any]) -> ToolCall:
    custom, function = mapping(call.get("custom")), mapping(call.get("function"))
    id, name = string(call.get("id")) or None, string((custom or function).get("name")) or None
    if custom:
        raw = string(custom.get("input"))
        return ToolCall(id, name, {"input": raw}, raw, opaque=call.get("extra_content"), free_text=True)
    raw = string(function.get("arguments"))
    args = parse_json(raw or "{}")
    return ToolCall(id, name, args if isinstance(args, dict) else None, raw, opaque=call.get("extra_content"))


def _tool_choice(choice: Any) -> ToolChoice | None:
    if not choice:
        return None
    if choice in ("auto", "none", "required"):
        return ToolChoice(choice)
    name = string(mapping(mapping(choice).get("function")).get("name"))
    return (
        ToolChoice("named", name) if name and choice.get("type") == "function" else ToolChoice("other", compact(choice))
    )
