"""Anthropic's SDK: `create`, `parse` and the `stream` helper, with each reply's content put back as it came."""

from typing import Any

from anthropic import Anthropic, AsyncAnthropic, DefaultHttpxClient

from conformance.core.app_message import AppMessage
from conformance.core.cache_marks import mark_field, with_marks
from conformance.core.json_values import joined, mapping, mappings, string
from conformance.core.media import Media
from conformance.core.prompt import HistoryMessage
from conformance.core.reply import TokenCounts
from conformance.drivers.plain_http import NO_CERTIFICATES
from conformance.drivers.python.edits import PartEditor, with_fields
from conformance.drivers.python.session import (
    ClientSession,
    given,
    model_class,
    no_way_to,
    plain,
    read_stream,
    refuse_saved_reasoning,
    resolved,
)
from conformance.drivers.readings import invalid, runnable, text_of, token_counts, tool_call, withheld
from conformance.suite import Turn
from conformance.suite.schema import HistoryEdit

MODEL = "an Anthropic or AsyncAnthropic client"
_MAX_TOKENS = 4096
"""The API requires a cap, and the SDK has no default."""
_TOOL_CHOICES = {"auto": {"type": "auto"}, "none": {"type": "none"}, "required": {"type": "any"}}
_CALLS_MUST_NOT_RUN = ("refusal", "schema_enforcement_failed")
_EDITOR = PartEditor(
    is_text=lambda block: block.type == "text",
    tool_called=lambda block: block.name if block.type == "tool_use" else None,
    with_text=lambda block, text: with_fields(block, text=text),
    with_arguments=lambda block, arguments: with_fields(block, input=arguments),
)


def default_model(base_url: str, api_key: str, timeout: float) -> Anthropic:
    http = DefaultHttpxClient(verify=NO_CERTIFICATES)
    return Anthropic(base_url=base_url, api_key=api_key, timeout=timeout, max_retries=0, http_client=http)


def is_model(model: object) -> bool:
    return isinstance(model, Anthropic | AsyncAnthropic)


class MessagesSession(ClientSession):
    reports = frozenset({"reasoning", "usage", "finish_reason", "parsed", "everything"})
    sends_history_as_given = True

    def add(self, message: HistoryMessage) -> None:
        refuse_saved_reasoning(message)
        if message.role == "developer" or (message.role == "user" and message.name):
            no_way_to("send a developer message or name a user")
        if message.role == "system" and self.history and self.history[-1]["role"] != "user":
            no_way_to("put a system message anywhere but first, or after a user's")
        if message.role == "tool":
            self._add_result(message)
        else:
            self.history.append({"role": message.role, "content": _content(message)})

    def _add_result(self, message: HistoryMessage) -> None:
        """The results of one reply's calls go in one user message."""
        if self.history[-1]["role"] == "assistant":
            self.history.append({"role": "user", "content": []})
        result = {"type": "tool_result", "tool_use_id": message.call_id, "content": _content(message)}
        self.history[-1]["content"].append(result | ({"is_error": True} if message.failed else {}))

    def call(self, turn: Turn, streamed: bool) -> Any:
        messages, choice = self.model.messages, turn.tool_choice
        has_system = self.history[0]["role"] == "system"
        options = given(
            model=self.settings.model,
            system=self.history[0]["content"] if has_system else None,
            messages=self.history[has_system:],
            max_tokens=turn.max_tokens or _MAX_TOKENS,
            tools=[
                {"name": tool.name, "description": tool.description, "input_schema": tool.parameters}
                | given(strict=tool.strict or None)
                | mark_field(tool.cache)
                for tool in self.scenario.tools
            ],
            tool_choice=choice and _TOOL_CHOICES.get(choice, {"type": "tool", "name": choice}),
            stop_sequences=list(turn.stop),
            output_config=turn.response_format and _output_config(turn.response_format),
            output_format=turn.structured and model_class(turn.structured),
            extra_body=turn.params,
        )
        if streamed:
            return read_stream(messages.stream(**options), self._on_event, lambda stream: stream.get_final_message())
        return resolved((messages.parse if turn.structured else messages.create)(**options))

    def _on_event(self, event: Any) -> None:
        if event.type == "text":
            self.note("text", event.text)
        elif event.type == "thinking":
            self.note("reasoning", event.thinking)

    def read(self, result: Any) -> AppMessage:
        message = mapping(plain(result))
        blocks = mappings(message.get("content"))
        self.history.append({"role": "assistant", "content": getattr(result, "content", [])})
        capped_block = blocks[-1] if blocks and message.get("stop_reason") == "max_tokens" else None
        calls = [
            tool_call(block.get("id"), block.get("name"), block.get("input") or None, capped=block is capped_block)
            for block in blocks
            if block.get("type") == "tool_use"
        ]
        calls = withheld(calls) if message.get("stop_reason") in _CALLS_MUST_NOT_RUN else calls
        return AppMessage(
            text=joined(string(block.get("text")) for block in blocks if block.get("type") == "text"),
            reasoning=joined(string(block.get("thinking")) for block in blocks if block.get("type") == "thinking"),
            calls=runnable(calls),
            invalid_calls=invalid(calls),
            usage=_usage(mapping(message.get("usage"))),
            finish_reason=text_of(message.get("stop_reason")),
            parsed=plain(getattr(result, "parsed_output", None)),
            everything=message,
            uncounted=frozenset({"audio_input", "audio_output"}),
        )

    def edited(self, reply: list[Any], edit: HistoryEdit) -> list[Any]:
        return [message | {"content": list(_EDITOR.edited(message["content"], edit))} for message in reply]


def _content(message: HistoryMessage) -> str | list[dict[str, Any]]:
    if not (message.as_parts or message.needs_parts or message.calls):
        return message.text
    if any(call.args is None for call in message.calls):
        no_way_to("hold an earlier call whose arguments are invalid")
    calls = ({"type": "tool_use", "id": call.id, "name": call.name, "input": call.args} for call in message.calls)
    texts = ({"type": "text", "text": text} for text in message.text_parts)
    return with_marks([*texts, *map(_media_block, message.media), *calls], message.cache_marks)


def _media_block(media: Media) -> dict[str, Any]:
    if media.kind not in ("image", "document"):
        no_way_to("send audio or video")
    inline = {"type": "base64", "media_type": media.media_type, "data": media.data}
    return {"type": media.kind, "source": inline if media.is_inline else {"type": "url", "url": media.url}}


def _output_config(response_format: dict[str, Any]) -> dict[str, Any]:
    if "json_schema" not in response_format:
        no_way_to("ask for a format that is not a schema")
    return {"format": {"type": "json_schema", "schema": response_format["json_schema"]["schema"]}}


def _usage(usage: dict[str, Any]) -> TokenCounts | None:
    """The API counts cached tokens apart from the input, and gives no total."""
    if not usage:
        return None
    cached, cache_write = usage.get("cache_read_input_tokens"), usage.get("cache_creation_input_tokens")
    input = sum((token_counts(fresh=usage.get("input_tokens"), cached=cached, written=cache_write) or {}).values())
    output = usage.get("output_tokens")
    return token_counts(
        input=input,
        output=output,
        total=input + output if isinstance(output, int) else None,
        cached=cached,
        cache_write=cache_write,
        reasoning=mapping(usage.get("output_tokens_details")).get("thinking_tokens"),
    )


SESSIONS = {"messages": MessagesSession}
