"""Chat Completions messages as plain data, which is the own form of OpenAI's SDK and of LiteLLM."""

import json
from typing import Any

from conformance.core.app_message import AppMessage
from conformance.core.cache_marks import mark_field, with_marks
from conformance.core.json_values import joined, mapping, mappings, string
from conformance.core.media import Media
from conformance.core.prompt import HistoryMessage
from conformance.core.reply import TokenCounts, ToolCall
from conformance.drivers.python.edits import with_fields
from conformance.drivers.python.session import given, named_tool, no_way_to
from conformance.drivers.readings import free_text_call, invalid, runnable, text_of, token_counts, tool_call, withheld
from conformance.suite import Scenario, Turn
from conformance.suite.schema import HistoryEdit


def chat_message(message: HistoryMessage) -> dict[str, Any]:
    written: dict[str, Any] = {"role": message.role, "content": message.text}
    if message.as_parts or message.needs_parts:
        parts = [*({"type": "text", "text": text} for text in message.text_parts), *map(_media_part, message.media)]
        written["content"] = with_marks(parts, message.cache_marks)
    if message.role == "tool":
        written["tool_call_id"] = message.call_id
    elif message.name:
        written["name"] = message.name
    if message.calls:
        written["content"] = written["content"] or None
        written["tool_calls"] = [
            {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.raw}}
            for call in message.calls
        ]
    return written


def _media_part(media: Media) -> dict[str, Any]:
    if media.kind == "image":
        return {"type": "image_url", "image_url": {"url": media.url}}
    if media.kind == "video" or not media.is_inline:
        no_way_to("send a video, or a file by its URL")
    if media.kind == "audio":
        return {"type": "input_audio", "input_audio": {"data": media.data, "format": media.audio_format}}
    return {"type": "file", "file": given(file_data=media.url, filename=media.name)}


def chat_options(scenario: Scenario, turn: Turn) -> dict[str, Any]:
    named = named_tool(turn)
    return given(
        tools=[tool.definition() | mark_field(tool.cache) for tool in scenario.tools],
        tool_choice={"type": "function", "function": {"name": named}} if named else turn.tool_choice,
        stop=list(turn.stop),
        response_format=turn.response_format,
    )


def edited_message(message: Any, edit: HistoryEdit) -> Any:
    calls = [
        with_fields(call, function=with_fields(call.function, arguments=json.dumps(edit.args[call.function.name])))
        if call.function.name in edit.args
        else call
        for call in message.tool_calls or ()
        if call.function.name not in edit.drop_calls
    ]
    return with_fields(message, content=message.content if edit.text is None else edit.text, tool_calls=calls or None)


def first_choice(completion: Any) -> dict[str, Any]:
    """Empty if the client returned something that has none, as it may for an error with status 200."""
    return next(iter(mappings(mapping(completion).get("choices"))), {})


def read_completion(completion: Any, reasoning: str) -> AppMessage:
    choice = first_choice(completion)
    message = mapping(choice.get("message"))
    if isinstance(message.get("content"), list | dict):
        return AppMessage(not_tested="the client hands over content parts unread, so the application has to read them")
    calls = [_call(call, choice.get("finish_reason") == "length") for call in mappings(message.get("tool_calls"))]
    calls = withheld(calls) if choice.get("finish_reason") == "content_filter" else calls
    return AppMessage(
        text=joined([string(message.get("content"))]),
        reasoning=joined([reasoning]),
        refusal=string(message.get("refusal")),
        calls=runnable(calls),
        invalid_calls=invalid(calls),
        usage=_usage(mapping(mapping(completion).get("usage"))),
        finish_reason=text_of(choice.get("finish_reason")),
        parsed=message.get("parsed"),
        everything=completion,
    )


def _call(call: dict[str, Any], capped: bool) -> ToolCall:
    function, custom = mapping(call.get("function")), mapping(call.get("custom"))
    if custom:
        return free_text_call(call.get("id"), custom.get("name"), custom.get("input"))
    return tool_call(call.get("id"), function.get("name"), function.get("arguments"), capped)


def _usage(usage: dict[str, Any]) -> TokenCounts | None:
    prompt, completion = mapping(usage.get("prompt_tokens_details")), mapping(usage.get("completion_tokens_details"))
    return token_counts(
        input=usage.get("prompt_tokens"),
        output=usage.get("completion_tokens"),
        total=usage.get("total_tokens"),
        cached=prompt.get("cached_tokens"),
        cache_write=prompt.get("cache_write_tokens", prompt.get("cache_creation_tokens")),
        audio_input=prompt.get("audio_tokens"),
        reasoning=completion.get("reasoning_tokens"),
        audio_output=completion.get("audio_tokens"),
    )
