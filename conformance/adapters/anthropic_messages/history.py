"""Makes a history acceptable to the provider. The application's own messages are never changed."""

from collections.abc import Iterator, Sequence
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage

from ...providers import GENERIC, Provider
from ..arguments import parse_object
from .blocks import Json
from .string_content import with_blocks

ORIGIN = "thinking_origin"
"""In `response_metadata`: the provider that made the message, and so the one that can check its signatures."""

_CALLS = ("tool_use", "tool_call", "tool_call_chunk", "invalid_tool_call")
_CALL_EXTRAS = ("caller", "toolset_name", "cache_control")
_THINKING = ("thinking", "redacted_thinking")
_NOT_IN_MESSAGES = (*_CALLS[1:], "reasoning", "non_standard", "server_tool_call", "server_tool_result", "audio")
_ADDED_WHILE_READING = ("index", "partial_json")
_NO_RESULT = "This call was not run."


def before_formatting(message: BaseMessage, provider: Provider) -> BaseMessage:
    """A copy of an assistant message, with the thinking that the provider can take and the calls that still stand."""
    if not isinstance(message, AIMessage):
        return message
    message = with_blocks(message)
    content = [{"type": "text", "text": each} if isinstance(each, str) else each for each in _listed(message.content)]
    content = [*_as_thinking(message, content, provider), *content]
    kept = [block for block in content if _may_go_back(block, message, provider)]
    if isinstance(message.content, str) and len(kept) <= bool(message.content):
        return message
    return message.model_copy(update={"content": list(_with_current_calls(kept, message))})


def _listed(content: str | list[Any]) -> list[Any]:
    return [each for each in ([content] if isinstance(content, str) else content) if each]


def _is_from_messages_api(message: AIMessage) -> bool:
    return message.response_metadata.get("model_provider") == "anthropic"


def _as_thinking(message: AIMessage, content: list[Json], provider: Provider) -> list[Json]:
    """Reasoning from another API, for a provider that wants it back and checks no signature."""
    wanted = provider.echo.level in ("must", "should") and not provider.echo.own_only
    if not wanted or _is_from_messages_api(message) or any(block.get("type") in _THINKING for block in content):
        return []
    in_blocks = "".join(str(block.get("reasoning") or "") for block in content if block.get("type") == "reasoning")
    text = in_blocks or message.additional_kwargs.get("reasoning_content")
    return [{"type": "thinking", "thinking": text, "signature": ""}] if text and isinstance(text, str) else []


def _may_go_back(block: Json, message: AIMessage, provider: Provider) -> bool:
    inner = block.get("value", {}) if block.get("type") == "non_standard" else block
    if inner.get("type") not in (*_THINKING, "reasoning"):
        return True
    origin = message.response_metadata.get(ORIGIN, GENERIC)
    if provider.echo.level == "never":
        return False
    if not provider.echo.own_only or origin == provider.name:
        return True
    # Where either end is unknown, a signature may well be this provider's.
    signed = inner.get("signature") or inner.get("data") or inner.get("extras", {}).get("signature")
    return bool(signed) and GENERIC in (origin, provider.name)


def _with_current_calls(content: list[Json], message: AIMessage) -> Iterator[Json]:
    """Middleware edits `tool_calls`, and ChatAnthropic may still send the copy that is in the content."""
    valid = {call["id"]: call for call in message.tool_calls}
    invalid = {call.get("id"): call for call in message.invalid_tool_calls}
    written_by_hand = not (valid or invalid or message.response_metadata)
    for block in content:
        if block.get("type") == "server_tool_call_chunk":  # which older releases of LangChain leave unfinished
            yield {**block, "type": "server_tool_call", "args": parse_object(block.get("args") or "") or {}}
        elif block.get("type") not in _CALLS or written_by_hand:
            yield block
        elif call := valid.get(block.get("id")) or invalid.get(block.get("id")):
            extras = {
                key: value for key, value in (block.get("extras") or block).items() if key in _CALL_EXTRAS and value
            }
            args = call["args"] if isinstance(call["args"], dict) else {}
            yield {"type": "tool_use", "id": call["id"], "name": call["name"] or "unknown", "input": args, **extras}


def after_formatting(messages: Sequence[Json], provider: Provider) -> list[Json]:
    cleaned = [_cleaned(message) if message["role"] == "assistant" else message for message in messages]
    kept = [each for each in cleaned if each is cleaned[-1] or not _is_refused_as_empty(each, provider)]
    return _without_abandoned_server_calls(_paired(kept))


def _blocks(message: Json) -> list[Json]:
    content = message["content"]
    return [{"type": "text", "text": text} for text in _listed(content)] if isinstance(content, str) else content


def _cleaned(message: Json) -> Json:
    if isinstance(message["content"], str):
        return message
    return {**message, "content": [_clean(each) for each in message["content"] if each["type"] not in _NOT_IN_MESSAGES]}


def _clean(block: Json) -> Json:
    clean = {key: value for key, value in block.items() if key not in _ADDED_WHILE_READING}
    if block.get("partial_json") and not block.get("input"):
        clean["input"] = parse_object(block["partial_json"]) or {}
    if isinstance(block.get("citations"), list):  # an empty `cited_text` is required too, and v1 blocks lose it
        clean["citations"] = [{"cited_text": "", **citation} for citation in block["citations"]]
    return {"thinking": "", "signature": ""} | clean if block["type"] == "thinking" else clean


def _is_refused_as_empty(message: Json, provider: Provider) -> bool:
    blocks = _blocks(message)
    only_thinking = "empty_assistant" in provider.refuses and all(block["type"] in _THINKING for block in blocks)
    return message["role"] == "assistant" and (only_thinking or not blocks)


def _paired(messages: list[Json]) -> list[Json]:
    """Results first in the message after their calls. A missing one is made up; one without a call becomes text."""
    paired: list[Json] = []
    for message in messages:
        calls = _call_ids(paired[-1]) if paired else []
        if message["role"] == "user":
            message = _answering(calls, message)
        elif calls:
            paired.append(_answering(calls, {"role": "user", "content": []}))
        paired.append(message)
    return paired


def _call_ids(message: Json) -> list[str]:
    return [block["id"] for block in _blocks(message) if block.get("type") == "tool_use"]


def _answering(calls: list[str], message: Json) -> Json:
    results, rest, waiting = [], [], list(calls)
    for block in _blocks(message):
        if block.get("type") != "tool_result":
            rest.append(block)
        elif block.get("tool_use_id") in waiting:
            waiting.remove(block["tool_use_id"])
            results.append(block)
        else:
            rest += _blocks({"content": block.get("content") or _NO_RESULT})
    results += [{"type": "tool_result", "tool_use_id": id, "content": _NO_RESULT, "is_error": True} for id in waiting]
    return message if not results and isinstance(message["content"], str) else {**message, "content": results + rest}


def _without_abandoned_server_calls(messages: list[Json]) -> list[Json]:
    """A paused turn ends in a call that the server has yet to run. Once the user has spoken again, it never will."""
    spoke = [at for at, each in enumerate(messages) if each["role"] == "user" and not _has_results(each)]
    answered = {block.get("tool_use_id") for message in messages for block in _blocks(message)}
    kept = []
    for at, message in enumerate(messages):
        if message["role"] == "assistant" and spoke and at < spoke[-1] and isinstance(message["content"], list):
            content = [
                each for each in message["content"] if not each["type"].endswith("_tool_use") or each["id"] in answered
            ]
            kept += [{**message, "content": content}] if content else []
        else:
            kept.append(message)
    return kept


def _has_results(message: Json) -> bool:
    return any(block.get("type") == "tool_result" for block in _blocks(message))
