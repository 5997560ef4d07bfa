"""Writes a prompt as a Gemini request."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from conformance.core.json_values import mapping
from conformance.core.media import Media
from conformance.core.prompt import HistoryMessage, Prompt, ToolChoice
from conformance.core.reply import Reply, ToolCall
from conformance.protocols.gemini.parts import WirePart, wire_part
from conformance.providers import Provider


def build_body(prompt: Prompt, provider: Provider) -> dict[str, Any]:
    system = [{"text": text} for each in prompt.messages if each.is_system for text in each.text_parts]
    body: dict[str, Any] = {"contents": list(_contents(prompt, provider))}
    if system:
        body["systemInstruction"] = {"parts": system}
    if prompt.tools:
        body["tools"] = [{"functionDeclarations": list(map(_declaration, prompt.tools))}]
    if prompt.tool_choice:
        body["toolConfig"] = {"functionCallingConfig": _calling_config(prompt.tool_choice)}
    settings = {
        "maxOutputTokens": prompt.max_tokens,
        "stopSequences": list(prompt.stop) or None,
        "responseMimeType": "application/json" if prompt.response_format else None,
        "responseJsonSchema": mapping(mapping(prompt.response_format).get("json_schema")).get("schema"),
    }
    if settings := {key: value for key, value in settings.items() if value is not None}:
        body["generationConfig"] = settings
    return _merged(_merged(body, provider.thinking.switch(prompt.thinking)), dict(prompt.params))


def _merged(body: dict[str, Any], more: dict[str, Any]) -> dict[str, Any]:
    """Nearly all settings share one object."""
    return body | {
        key: _merged(mapping(body.get(key)), value) if isinstance(value, dict) else value for key, value in more.items()
    }


def _contents(prompt: Prompt, provider: Provider) -> Iterator[dict[str, Any]]:
    """The results of parallel calls share a turn."""
    names = {call.id: call.name for message in prompt.messages for call in message.calls}
    for role, entries in groupby((each for each in prompt.messages if not each.is_system), lambda each: each.role):
        if role == "tool":
            yield {"role": "user", "parts": [_result(each, each.name or names.get(each.call_id)) for each in entries]}
        elif role == "assistant":
            turns = (_said(each, provider) for each in entries)
            yield from ({"role": "model", "parts": parts} for parts in turns if parts)
        else:
            yield from ({"role": role, "parts": _given(each)} for each in entries)


def _given(entry: HistoryMessage) -> list[WirePart]:
    return [*({"text": text} for text in entry.text_parts), *map(_media, entry.media)] or [{"text": ""}]


def _said(entry: HistoryMessage, provider: Provider) -> list[WirePart]:
    reply = entry.said or Reply.of(entry.text, calls=entry.calls)
    first = next(iter(reply.calls), None)
    return [
        wire_part(replace(part, opaque=provider.signatures.placeholder))
        if isinstance(part, ToolCall) and part is first and not part.opaque
        else wire_part(part)
        for part in reply.parts
    ]


def _result(entry: HistoryMessage, name: str | None) -> WirePart:
    result = {
        "id": entry.call_id,
        "name": name,
        "response": {"error" if entry.failed else "output": entry.text},
        "parts": list(map(_media, entry.media)),
    }
    return {"functionResponse": {key: value for key, value in result.items() if value}}


def _media(media: Media) -> WirePart:
    if media.is_inline:
        return {"inlineData": {"mimeType": media.media_type, "data": media.data}}
    return {"fileData": {"fileUri": media.url} | ({"mimeType": media.media_type} if media.media_type else {})}


def _declaration(tool: dict[str, Any]) -> dict[str, Any]:
    names = {"name": "name", "description": "description", "parameters": "parametersJsonSchema"}
    return {name: tool[key] for key, name in names.items() if tool.get(key)}


def _calling_config(choice: ToolChoice) -> dict[str, Any]:
    if choice.mode == "named":
        return {"mode": "ANY", "allowedFunctionNames": [choice.name]}
    return {"mode": "ANY" if choice.mode == "required" else choice.mode.upper()}
