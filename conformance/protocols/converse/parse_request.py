"""Reads any client's Converse request as a prompt."""

import base64
import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from conformance.core.api_path import ApiPath
from conformance.core.bedrock_blocks import media_type_of
from conformance.core.dotted_paths import value_at
from conformance.core.http import Exchange, Request
from conformance.core.json_values import compact, mapping, mappings, parse_json, string
from conformance.core.media import Media, data_url
from conformance.core.prompt import HistoryMessage, Prompt, ToolChoice, switched_thinking
from conformance.core.reply import Reply
from conformance.protocols.converse.blocks import CHANNEL, Block, kind_of, part_of, text_of
from conformance.providers import Provider
from conformance.providers.facts import MediaKind
from conformance.suite.cache_mark import CacheMark

PATH = ApiPath("/model/{model}/converse", "/model/{model}/converse-stream", version="", sdk_adds_version=True)

_MEDIA: tuple[MediaKind, ...] = ("image", "document", "audio", "video")
_SWITCHES = ("thinking", "reasoning_config", "reasoningConfig")
_THINKING = {"enabled": True, "adaptive": True, "disabled": False}


def parse_request(request: Request, provider: Provider, earlier: Sequence[Exchange] = ()) -> Prompt:
    body, url = request.json, PATH.parse(request.url)
    settings, config = mapping(body.get("inferenceConfig")), mapping(body.get("toolConfig"))
    system = [{"role": "system", "content": body["system"]}] if body.get("system") else []
    stop, tools = settings.get("stopSequences"), mappings(config.get("tools"))
    return Prompt(
        messages=tuple(each for message in system + mappings(body.get("messages")) for each in _messages(message)),
        model=url.model if url else None,
        tools=tuple(_tool(each) for each in tools if not _mark(each)),
        tool_marks={string(_tool(tool).get("name")): mark for tool, point in pairwise(tools) if (mark := _mark(point))},
        system_apart=True,
        merges_users=True,
        marks_failures="tool_status" not in provider.refuses,
        tool_choice=_tool_choice(config.get("toolChoice")),
        max_tokens=settings["maxTokens"] if type(settings.get("maxTokens")) is int else None,
        stop=tuple(each for each in stop if isinstance(each, str)) if isinstance(stop, list) else (),
        response_format=_response_format(value_at(body, "outputConfig.textFormat.structure.jsonSchema")),
        streamed=bool(url and url.streamed),
        thinking=_thinking(body, provider),
        params={key: value for key, value in body.items() if key not in ("system", "messages")},
    )


def _thinking(body: dict[str, Any], provider: Provider) -> bool | None:
    if (switched := switched_thinking(body, provider)) is not None:
        return switched
    types = (string(value_at(body, f"additionalModelRequestFields.{key}.type")) for key in _SWITCHES)
    return next((_THINKING[each] for each in types if each in _THINKING), None)


def _messages(message: dict[str, Any]) -> list[HistoryMessage]:
    role, blocks = str(message.get("role")), mappings(message.get("content"))
    if role == "assistant":
        return [_assistant(blocks, message)]
    return (list(_user(blocks, message)) if role == "user" else []) or [_plain(role, blocks, message)]


def _assistant(blocks: list[Block], message: dict[str, Any]) -> HistoryMessage:
    reply = Reply(tuple(part_of(block) for block in blocks if not _mark(block)))
    return HistoryMessage(
        "assistant",
        reply.text,
        calls=reply.calls,
        reasoning=reply.reasoning,
        cache_marks=_marks(blocks),
        parts=reply.parts,
        echoed={CHANNEL: reply.reasoning} if reply.reasoning_parts else {},
        raw=(message,),
    )


def _user(blocks: list[Block], message: dict[str, Any]) -> Iterator[HistoryMessage]:
    """Clients merge neighbouring messages into one, so each result, and each text with its media, is a message."""
    runs: list[list[Block]] = []
    for block in blocks:
        ends_run = runs and (kind_of(runs[-1][0]) == "toolResult" or (text_of(block) and any(map(text_of, runs[-1]))))
        if not runs or kind_of(block) == "toolResult" or (ends_run and not _mark(block)):
            runs.append([])
        runs[-1].append(block)
    for run in runs:
        yield _result(run, message) if kind_of(run[0]) == "toolResult" else _plain("user", run, message)


def _result(run: list[Block], message: dict[str, Any]) -> HistoryMessage:
    """`run` is its block, and the cache points that follow."""
    result = mapping(run[0]["toolResult"])
    read = _plain("tool", mappings(result.get("content")), message)
    call_id, failed = string(result.get("toolUseId")) or None, result.get("status") == "error"
    return replace(read, call_id=call_id, failed=failed, cache_marks=_marks(run))


def _plain(role: str, blocks: list[Block], message: dict[str, Any]) -> HistoryMessage:
    texts = (json.dumps(each["json"], ensure_ascii=False) if "json" in each else text_of(each) for each in blocks)
    # A document's name may hold no dot, so it is no place for a file's name.
    media = [Media(kind, _url(kind, mapping(block[kind]))) for block in blocks for kind in _MEDIA if block.get(kind)]
    return HistoryMessage(
        role,
        "".join(texts),
        images=tuple(each.url for each in media if each.kind == "image"),
        files=tuple(each for each in media if each.kind != "image"),
        cache_marks=_marks(blocks),
        raw=(message,),
    )


def _url(kind: str, media: dict[str, Any]) -> str:
    source, media_type = mapping(media.get("source")), media_type_of(kind, string(media.get("format")) or "txt")
    if "s3Location" in source:
        return string(mapping(source["s3Location"]).get("uri"))
    text = "".join(map(text_of, (source, *mappings(source.get("content")))))
    return data_url(media_type, source.get("bytes") or base64.b64encode(text.encode(errors="replace")).decode())


def _mark(block: Block, part: int | None = None) -> CacheMark | None:
    if block.get("cachePoint") is None:
        return None
    ttl = string(mapping(block["cachePoint"]).get("ttl")) or None
    return CacheMark.model_construct(form="cache_control", ttl=ttl, part=part)


def _marks(blocks: list[Block]) -> tuple[CacheMark, ...]:
    points = [at for at, block in enumerate(blocks) if _mark(block)]
    parts = {at: at - before for before, at in enumerate(points)}
    last = len(blocks) - len(points)
    return tuple(filter(None, (_mark(blocks[at], None if part == last else part) for at, part in parts.items())))


def _tool(tool: dict[str, Any]) -> dict[str, Any]:
    spec = dict(mapping(tool.get("toolSpec")))
    schema = mapping(spec.pop("inputSchema", None)).get("json")
    return spec if schema is None else spec | {"parameters": schema}


def _tool_choice(choice: Any) -> ToolChoice | None:
    match choice:
        case None:
            return None
        case {"auto": dict()}:
            return ToolChoice("auto")
        case {"any": dict()}:
            return ToolChoice("required")
        case {"tool": {"name": str(name)}}:
            return ToolChoice("named", name)
        case _:
            return ToolChoice("other", compact(choice))


def _response_format(definition: Any) -> Any:
    """The schema travels as JSON text, and is always enforced."""
    if not isinstance(definition, dict):
        return None
    schema = mapping(parse_json(string(definition.get("schema"))))
    return {"type": "json_schema", "json_schema": {"schema": schema, "strict": True}}
