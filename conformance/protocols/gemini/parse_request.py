"""Reads any client's Gemini request as a prompt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

from conformance.core.api_path import ApiPath
from conformance.core.http import Exchange, Request
from conformance.core.json_values import compact, integer, mapping, mappings, string, strings_in
from conformance.core.media import Media, data_url
from conformance.core.prompt import HistoryMessage, Prompt, ToolChoice, switched_thinking
from conformance.core.reply import Reply
from conformance.protocols.gemini.openapi import as_json_schema
from conformance.protocols.gemini.parts import CHANNEL, WirePart, kind_of, parts_of
from conformance.protocols.gemini.spelling import respelled, standard_base64
from conformance.providers import Provider

PATH = ApiPath(
    "/models/{model}:generateContent", "/models/{model}:streamGenerateContent?alt=sse", "/v1beta", sdk_adds_version=True
)


@dataclass(frozen=True)
class GeminiPrompt(Prompt):
    body: dict[str, Any] = field(default_factory=dict)
    """In one spelling."""


def parse_request(request: Request, provider: Provider, earlier: Sequence[Exchange] = ()) -> Prompt:
    body, url = respelled(request.json), PATH.parse(request.url)
    settings = mapping(body.get("generationConfig"))
    tools = tuple(each for tool in mappings(body.get("tools")) for each in _tools(tool))
    return GeminiPrompt(
        body=body,
        messages=(*_system(body.get("systemInstruction")), *_history(mappings(body.get("contents")))),
        model=url.model if url else None,
        tools=tools,
        tool_choice=_tool_choice(mapping(mapping(body.get("toolConfig")).get("functionCallingConfig")), tools),
        max_tokens=integer(settings.get("maxOutputTokens")),
        stop=tuple(strings_in(settings.get("stopSequences"))),
        response_format=_response_format(settings),
        streamed=bool(url.streamed) if url else ":streamGenerateContent" in request.url,
        candidates=integer(settings.get("candidateCount")) or 1,
        thinking=_thinking(body, provider),
        params={key: value for key, value in body.items() if key not in ("contents", "systemInstruction")},
        system_apart=True,
        marks_failures=True,
        pairs_by_order=True,
    )


def parts_in(turn: Any) -> list[WirePart]:
    return mappings(mapping(turn).get("parts"))


def role_of(turn: dict[str, Any]) -> str:
    """The service reads a turn without a role as the user's, and has taken results under two roles of their own."""
    role = string(turn.get("role")).lower()
    return "user" if role in ("", "function", "tool") else role


def _system(instruction: Any) -> list[HistoryMessage]:
    texts = [string(part.get("text")) for part in parts_in(instruction)]
    return [HistoryMessage("system", "".join(texts), as_parts=len(texts) > 1, raw=(instruction,))] if any(texts) else []


def _history(contents: list[dict[str, Any]]) -> Iterator[HistoryMessage]:
    """Google's SDKs keep each chunk of a streamed reply as a turn of its own."""
    for role, turns in groupby(contents, role_of):
        if role == "model":
            yield _assistant(tuple(turns))
        else:
            yield from (message for turn in turns for message in _user(role, turn))


def _assistant(turns: tuple[dict[str, Any], ...]) -> HistoryMessage:
    reply = Reply(tuple(parts_of(part for turn in turns for part in parts_in(turn))))
    return HistoryMessage(
        "assistant",
        reply.text,
        calls=reply.calls,
        reasoning=reply.reasoning,
        parts=reply.parts,
        echoed={CHANNEL: reply.reasoning} if reply.reasoning else {},
        raw=turns,
    )


def _user(role: str, turn: dict[str, Any]) -> Iterator[HistoryMessage]:
    """Clients merge neighbouring messages into one turn, so each result, and each text with its media, is a message."""
    parts = parts_in(turn)
    results = [mapping(part["functionResponse"]) for part in parts if kind_of(part) == "functionResponse"]
    yield from (_result(result, turn) for result in results)
    pending: list[WirePart] = []
    for part in (each for each in parts if kind_of(each) != "functionResponse"):
        if "text" in part and any("text" in each for each in pending):
            yield _plain(role, pending, turn)
            pending = []
        pending.append(part)
    if pending or not results:
        yield _plain(role, pending, turn)


def _result(result: dict[str, Any], turn: dict[str, Any]) -> HistoryMessage:
    """By convention the result is under one key, such as `output` or `error`."""
    response = result.get("response")
    values = list(mapping(response).values())
    text = values[0] if len(values) == 1 and isinstance(values[0], str) else compact(response) if response else ""
    return replace(
        _plain("tool", parts_in(result), turn),
        text=text,
        name=string(result.get("name")) or None,
        call_id=string(result.get("id")) or None,
        failed=bool(mapping(response).get("error")),
    )


def _plain(role: str, parts: list[WirePart], turn: dict[str, Any]) -> HistoryMessage:
    media = [_media(part) for part in parts if kind_of(part) in ("inlineData", "fileData")]
    return HistoryMessage(
        role,
        "".join(string(part.get("text")) for part in parts),
        images=tuple(each.url for each in media if each.kind == "image"),
        files=tuple(each for each in media if each.kind != "image"),
        raw=(turn,),
    )


def _media(part: WirePart) -> Media:
    source = mapping(part[kind_of(part)])
    inline = Media.of(data_url(source.get("mimeType"), standard_base64(string(source.get("data")))))
    if "inlineData" in part:
        return inline
    link = Media.of(string(source.get("fileUri")))
    return replace(link, kind=inline.kind) if source.get("mimeType") else link


def _tools(tool: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for declared in mappings(tool.get("functionDeclarations")):
        schema = declared.get("parametersJsonSchema") or as_json_schema(declared.get("parameters"))
        yield {"name": declared.get("name"), "description": declared.get("description"), "parameters": schema}
    yield from ({} for key in tool if key != "functionDeclarations")


def _tool_choice(config: dict[str, Any], tools: Sequence[dict[str, Any]]) -> ToolChoice | None:
    names = list(strings_in(config.get("allowedFunctionNames")))
    match string(config.get("mode")).upper():
        case "" | "MODE_UNSPECIFIED":
            return None
        case "AUTO" | "VALIDATED":
            return ToolChoice("auto")
        case "NONE":
            return ToolChoice("none")
        case "ANY":
            is_named = len(names) == 1 and names != [tool["name"] for tool in tools if tool]
            return ToolChoice("named", names[0]) if is_named else ToolChoice("required")
        case _:
            return ToolChoice("other", compact(config))


def _response_format(settings: dict[str, Any]) -> Any:
    """It is not called strict, since the service ignores the keywords that it cannot enforce."""
    if settings.get("responseMimeType") != "application/json":
        return None
    schema = settings.get("responseJsonSchema") or as_json_schema(settings.get("responseSchema"))
    return {"type": "json_schema", "json_schema": {"schema": schema}} if schema else {"type": "json_object"}


def _thinking(body: dict[str, Any], provider: Provider) -> bool | None:
    config = mapping(mapping(body.get("generationConfig")).get("thinkingConfig"))
    if config.get("thinkingBudget") == 0:
        return False
    return True if config.get("includeThoughts") is True else switched_thinking(body, provider)
