"""Writes a repaired history in the blocks that the provider takes."""

import re
from collections.abc import Iterator, Sequence

from langchain_core.messages import AIMessage, BaseMessage, SystemMessage

from ...providers import GENERIC, Provider
from ..shared.arguments import parse_object
from ..shared.facts import acceptable_id, call_ids_in
from ..shared.history import with_content
from ..shared.inputs import is_media, marks_of, require_sendable, said_blocks, standard_blocks, unsendable, url_of
from ..shared.origin import Recipient, origins, reasoning_of
from ..shared.values import Json, blocks_of, mapping, text_part, without
from .binding import THINKING, seal_of
from .string_content import with_blocks

_TITLE = "Messages"
_CALLS = ("tool_use", "tool_call", "tool_call_chunk", "invalid_tool_call")
_CALL_EXTRAS = ("caller", "toolset_name", "cache_control")
_NOT_IN_MESSAGES = (*_CALLS[1:], "reasoning", "non_standard", "server_tool_call", "server_tool_result", "audio")
_ADDED_WHILE_READING = ("index", "partial_json")
_IN_SYSTEM = ("text", "tool_addition", "tool_removal")
_CALL_ID = re.compile(r"[a-zA-Z0-9_-]+")


def before_formatting(message: BaseMessage, recipient: Recipient) -> BaseMessage:
    """A copy with blocks that ChatAnthropic formats or passes on."""
    if isinstance(message, AIMessage):
        return _assistant(with_blocks(message), recipient)
    if isinstance(message.content, str):
        return message
    blocks = _input_blocks(message.content)
    for block in blocks if isinstance(message, SystemMessage) else ():
        if block.get("type") not in _IN_SYSTEM:
            raise unsendable(block, _TITLE, "a system message")
    return with_content(message, blocks)


def _input_blocks(content: object) -> list[Json]:
    blocks: list[Json] = []
    for block in blocks_of(content):
        if block.get("type") == "tool_result" and isinstance(block.get("content"), list):
            blocks.append(block | {"content": _input_blocks(block["content"])})
        elif block.get("type") == "tool_result":
            blocks.append({"content": "", **block})
        elif "source" in block:  # Anthropic's own form
            blocks.append(block)
        elif block.get("type") == "custom_tool_call_output":
            blocks += _input_blocks(block.get("output"))
        else:
            blocks += map(_input_block, standard_blocks(block))
    return blocks


def _input_block(block: Json) -> Json:
    match block:
        case {"type": "text"}:
            return block | marks_of(block)
        case {"type": "audio" | "video"}:
            raise unsendable(block, _TITLE)
        case {"type": "file", "base64": _, "mime_type": str(mime_type)} if mime_type.startswith("text/"):
            return standard_blocks(without(block, "base64") | {"type": "text-plain", "url": url_of(block)})[0]
        case {"type": "text-plain"}:
            return block | {"mime_type": "text/plain"}  # the only type that a text source may state
    return block


def _assistant(message: AIMessage, recipient: Recipient) -> AIMessage:
    require_sendable(message, _TITLE, lambda block: not is_media(block))
    stored = origins(message)
    by_hand = not (stored or message.response_metadata)
    in_own_form = by_hand or message.response_metadata.get("model_provider") == "anthropic" or _has_thinking(message)
    # Where no record says who issued a message in this form, it may well have been the recipient.
    if in_own_form and all(recipient.issued(each) or recipient.issued_as_generic(each) for each in stored):
        content = [block for block in said_blocks(message) if _may_go_back(block, recipient, issued=bool(stored))]
    else:
        content = list(_portable(message))
        message = message.model_copy(update={"response_metadata": {}})  # it may name a container
    if not any(_is_thinking(block) for block in content):
        content = [*_as_thinking(message, recipient.provider), *content]
    if isinstance(message.content, str) and len(content) <= bool(message.content) and not message.invalid_tool_calls:
        return message
    return message.model_copy(update={"content": list(_with_current_calls(content, message))})


def _has_thinking(message: AIMessage) -> bool:
    return any(block.get("type") in THINKING for block in blocks_of(message.content))


def _is_thinking(block: Json) -> bool:
    return block.get("type") in THINKING or bool(seal_of(block))


def _may_go_back(block: Json, recipient: Recipient, *, issued: bool) -> bool:
    if not (_is_thinking(block) or block.get("type") == "reasoning"):
        return block.get("type") != "function_call" and not is_media(block)
    echo = recipient.provider.echo
    accepted = issued or not echo.own_only or recipient.provider.name == GENERIC or bool(seal_of(block))
    return echo.level != "never" and accepted and (_is_thinking(block) or (issued and echo.own_only))


def _portable(message: AIMessage) -> Iterator[Json]:
    """Its words and calls. Signatures, citations and the blocks of a server's tools mean nothing elsewhere."""
    for block in said_blocks(message):
        if block.get("type") == "text":
            yield text_part(block.get("text") or "") | marks_of(block)
        elif block.get("type") in _CALLS:
            yield {"type": "tool_use", "id": block.get("id")} | marks_of(block)


def _as_thinking(message: AIMessage, provider: Provider) -> list[Json]:
    """Reasoning from elsewhere, for a provider that wants it back and checks no signature."""
    wanted = provider.echo.level in ("must", "should") and not provider.echo.own_only
    text = reasoning_of(message) if wanted else ""
    return [{"type": "thinking", "thinking": text, "signature": ""}] if text else []


def _with_current_calls(content: list[Json], message: AIMessage) -> Iterator[Json]:
    """Middleware edits `tool_calls`, and ChatAnthropic may still send the copy that is in the content."""
    calls: dict[object, Json] = {call["id"]: {**call} for call in [*message.tool_calls, *message.invalid_tool_calls]}
    for block in content:
        if block.get("type") == "server_tool_call_chunk":  # which older releases of LangChain leave unfinished
            yield {**block, "type": "server_tool_call", "args": parse_object(block.get("args") or "") or {}}
        elif block.get("type") not in _CALLS:
            yield block
        elif call := calls.pop(block.get("id"), None):
            fields = mapping(block.get("extras")) | block
            yield _tool_use(call) | {key: fields[key] for key in _CALL_EXTRAS if fields.get(key)}
    yield from map(_tool_use, calls.values())


def _tool_use(call: Json) -> Json:
    return {"type": "tool_use", "id": call["id"], "name": call["name"] or "unknown", "input": mapping(call["args"])}


def cleaned(messages: Sequence[Json], provider: Provider) -> list[Json]:
    """ChatAnthropic's messages, without what it leaves in them from reading, and with ids that Anthropic takes."""
    messages = [_cleaned(message) if message["role"] == "assistant" else message for message in messages]
    if "invalid_blocks" in provider.refuses:
        _set_call_ids(messages)
    return _without_abandoned_server_calls(messages)


def without_empty(messages: list[Json], provider: Provider) -> list[Json]:
    return [each for each in messages if each is messages[-1] or not _is_refused_as_empty(each, provider)]


def _cleaned(message: Json) -> Json:
    if isinstance(message["content"], str):
        return message
    return {**message, "content": [_clean(each) for each in message["content"] if each["type"] not in _NOT_IN_MESSAGES]}


def _clean(block: Json) -> Json:
    clean = without(block, *_ADDED_WHILE_READING)
    if block.get("partial_json") and not block.get("input"):
        clean["input"] = parse_object(block["partial_json"]) or {}
    if isinstance(block.get("citations"), list):  # an empty `cited_text` is required too, and v1 blocks lose it
        clean["citations"] = [{"cited_text": "", **citation} for citation in block["citations"]]
    return {"thinking": "", "signature": ""} | clean if block["type"] == "thinking" else clean


def _set_call_ids(messages: list[Json]) -> None:
    """Other providers use other characters, and some use the same ids in every turn."""
    uses: dict[str, int] = {}
    for block, key in (place for message in messages for place in call_ids_in(message)):
        id = block[key]
        if key == "id":
            uses[id] = uses.get(id, 0) + 1
        block[key] = acceptable_id(id, _CALL_ID) + (f"_{uses[id]}" if uses.get(id, 0) > 1 else "")


def _is_refused_as_empty(message: Json, provider: Provider) -> bool:
    blocks = blocks_of(message["content"])
    only_thinking = "empty_assistant" in provider.refuses and all(block["type"] in THINKING for block in blocks)
    return message["role"] == "assistant" and (only_thinking or not blocks)


def _without_abandoned_server_calls(messages: list[Json]) -> list[Json]:
    """A paused turn ends in a call that the server has yet to run. Once the user has spoken again, it never will."""
    spoke = max(
        (at for at, each in enumerate(messages) if each["role"] == "user" and not _has_results(each)), default=0
    )
    answered = {block.get("tool_use_id") for message in messages for block in blocks_of(message["content"])}

    def stands(block: Json) -> bool:
        return not block["type"].endswith("_tool_use") or block["id"] in answered

    return [
        message | {"content": list(filter(stands, message["content"]))}
        if at < spoke and message["role"] == "assistant" and isinstance(message["content"], list)
        else message
        for at, message in enumerate(messages)
    ]


def _has_results(message: Json) -> bool:
    return any(block.get("type") == "tool_result" for block in blocks_of(message["content"]))
