"""boto3: `converse` and `converse_stream`, with each reply's content put back as it came.

It has no helper that puts a stream together, so this does, as an application has to.
"""

import base64
import re
from collections.abc import Iterable
from typing import Any

from botocore.client import BaseClient

from conformance.core.app_message import AppMessage
from conformance.core.bedrock_blocks import cache_point, media_block, with_cache_points
from conformance.core.json_values import compact, joined, map_leaves, mapping, mappings, parse_json, string
from conformance.core.prompt import HistoryMessage
from conformance.core.reply import TokenCounts
from conformance.drivers import bedrock
from conformance.drivers.python.edits import PartEditor
from conformance.drivers.python.session import ClientSession, given, no_way_to, refuse_saved_reasoning
from conformance.drivers.readings import invalid, runnable, text_of, token_counts, tool_call, withheld
from conformance.providers import load_provider
from conformance.suite import Turn
from conformance.suite.schema import HistoryEdit

Block = dict[str, Any]

MODEL = "a bedrock-runtime client"
_TOOL_CHOICES: dict[str, Any] = {"auto": {"auto": {}}, "required": {"any": {}}}
_CAPPED = ("max_tokens", "model_context_window_exceeded")
_CALLS_MUST_NOT_RUN = ("content_filtered", "guardrail_intervened", "malformed_model_output", "malformed_tool_use")
_EDITOR = PartEditor(
    is_text=lambda block: "text" in block,
    tool_called=lambda block: mapping(block.get("toolUse")).get("name"),
    with_text=lambda block, text: {"text": text},
    with_arguments=lambda block, arguments: {"toolUse": block["toolUse"] | {"input": arguments}},
)


def default_model(base_url: str, api_key: str, timeout: float, thinking: bool | None) -> Any:
    """`thinking` is a field of each request, which the session sends."""
    return bedrock.runtime_client(base_url, api_key, timeout)  # which is all that `boto3.client` does


def is_model(model: Any) -> bool:
    return isinstance(model, BaseClient) and hasattr(model, "converse")


class ConverseSession(ClientSession):
    reports = frozenset({"reasoning", "usage", "finish_reason", "everything"})
    sends_history_as_given = True

    def add(self, message: HistoryMessage) -> None:
        refuse_saved_reasoning(message)
        if message.role == "user" and message.name:
            no_way_to("name a user")
        role = {"tool": "user", "developer": "system"}.get(message.role, message.role)
        names = [block["document"]["name"] for block in _all_blocks(self.history) if "document" in block]
        self.history.append({"role": role, "content": _content(message, names)})

    def call(self, turn: Turn, streamed: bool) -> Any:
        if turn.structured:
            no_way_to("parse structured output")
        provider = load_provider(self.settings.provider).in_protocol("converse").for_model(self.settings.model)
        options = given(
            modelId=self.settings.model,
            system=[block for each in self.history if each["role"] == "system" for block in each["content"]],
            messages=_merged(each for each in self.history if each["role"] != "system"),
            inferenceConfig=given(maxTokens=turn.max_tokens, stopSequences=list(turn.stop)),
            toolConfig=self._tool_config(turn),
            outputConfig=turn.response_format and _output_config(turn.response_format),
        )
        options |= provider.thinking.switch(self.settings.thinking) | turn.params
        if not streamed:
            return self.model.converse(**options)
        stream = self.model.converse_stream(**options)["stream"]
        try:
            return self._assembled(stream)
        finally:
            stream.close()

    def _tool_config(self, turn: Turn) -> dict[str, Any]:
        tools: list[dict[str, Any]] = []
        for tool in self.scenario.tools:
            spec = given(name=tool.name, description=tool.description or None, strict=tool.strict or None)
            tools.append({"toolSpec": spec | {"inputSchema": {"json": tool.parameters}}})
            tools += [cache_point(tool.cache)] if tool.cache else []
        if not tools and any("toolUse" in block for block in _all_blocks(self.history)):
            no_way_to("send a history with calls and no tools")
        choice = turn.tool_choice
        return given(tools=tools, toolChoice=choice and _TOOL_CHOICES.get(choice, {"tool": {"name": choice}}))

    def _assembled(self, events: Iterable[dict[str, Any]]) -> dict[str, Any]:
        """As `converse` would have given it, but with each call's input as text."""
        blocks: dict[tuple[Any, str], list[Any]] = {}
        fields: dict[str, Any] = {}
        for event in events:
            fields |= event.get("messageStop", {}) | event.get("metadata", {})
            part = event.get("contentBlockStart") or event.get("contentBlockDelta") or {}
            for kind, piece in (part.get("start") or part.get("delta") or {}).items():
                key = (part.get("contentBlockIndex"), "text" if kind == "citation" else kind)
                blocks.setdefault(key, []).append({kind: piece} if key[1] == "text" else piece)
                self.note("text", piece if kind == "text" else None)
                self.note("reasoning", piece.get("text") if kind == "reasoningContent" else None)
        return fields | {"output": {"message": {"content": [_block(kind, each) for (_, kind), each in blocks.items()]}}}

    def read(self, result: Any) -> AppMessage:
        blocks = mappings(mapping(mapping(result.get("output")).get("message")).get("content"))
        self.history.append({"role": "assistant", "content": list(filter(None, map(_sendable, blocks)))})
        reason = result.get("stopReason")
        calls = [
            tool_call(use.get("toolUseId"), use.get("name"), use.get("input") or None, reason in _CAPPED and is_last)
            for use, is_last in ((block.get("toolUse"), block is blocks[-1]) for block in blocks)
            if use and use.get("type") != "server_tool_use"
        ]
        calls = withheld(calls) if reason in _CALLS_MUST_NOT_RUN else calls
        thoughts = (mapping(mapping(block.get("reasoningContent")).get("reasoningText")) for block in blocks)
        texts = (each for block in blocks for each in mapping(block.get("citationsContent")).get("content", [block]))
        return AppMessage(
            text=joined(string(each.get("text")) for each in texts),
            reasoning=joined(string(each.get("text")) for each in thoughts),
            calls=runnable(calls),
            invalid_calls=invalid(calls),
            usage=_usage(mapping(result.get("usage"))),
            finish_reason=text_of(reason),
            everything=result,
            uncounted=frozenset({"reasoning", "audio_input", "audio_output"}),
        )

    def edited(self, reply: list[Any], edit: HistoryEdit) -> list[Any]:
        return [message | {"content": list(_EDITOR.edited(message["content"], edit))} for message in reply]


def _block(kind: str, pieces: list[Any]) -> Block:
    def values(key: str) -> list[Any]:
        return [piece[key] for piece in pieces if key in piece]

    if kind == "text":
        text = {"text": joined(values("text"))}
        return (
            {"citationsContent": {"content": [text], "citations": values("citation")}} if values("citation") else text
        )
    if kind == "reasoningContent" and values("redactedContent"):
        return {kind: {"redactedContent": b"".join(values("redactedContent"))}}
    if kind == "reasoningContent":
        return {
            kind: {"reasoningText": given(text=joined(values("text")), signature="".join(values("signature")) or None)}
        }
    if kind == "toolResult":
        return {kind: mapping(pieces[0]) | {"content": [each for piece in pieces for each in mappings(piece)]}}
    return {kind: pieces[0] | {"input": joined(values("input"))} if kind == "toolUse" else pieces[0]}


def _sendable(block: Block) -> Block | None:
    """Bedrock refuses blank text, and input that is no object. botocore refuses what its model of the service lacks."""
    if "SDK_UNKNOWN_MEMBER" in block or ("text" in block and not block["text"].strip()):
        return None
    if use := block.get("toolUse"):
        input = use.get("input")
        return {"toolUse": use | {"input": mapping(parse_json(input) if isinstance(input, str) else input)}}
    return block


def _merged(history: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """The results of one reply's calls go in one user message, and an empty reply in none."""
    messages: list[dict[str, Any]] = []
    for message in (each for each in history if each["content"]):
        if messages and messages[-1]["role"] == message["role"]:
            message = message | {"content": messages.pop()["content"] + message["content"]}
        messages.append(message)
    return messages


def _all_blocks(history: list[Any]) -> list[Block]:
    blocks = [block for message in history for block in message["content"]]
    return blocks + [each for block in blocks for each in mapping(block.get("toolResult")).get("content", ())]


def _content(message: HistoryMessage, names: list[str]) -> list[Block]:
    if any(call.args is None for call in message.calls):
        no_way_to("hold an earlier call whose arguments are invalid")
    if not all(re.fullmatch(r"[a-zA-Z0-9_-]+", call.name or "") for call in message.calls):
        no_way_to("hold an earlier call under a name that Bedrock refuses")
    media = [media_block(each, names) for each in message.media]
    blocks: list[Block] = [
        *({"text": text} for text in message.text_parts if message.role == "tool" or text.strip()),
        *map_leaves(media, lambda path, leaf: base64.b64decode(leaf) if path[-1] == "bytes" else leaf),
        *({"toolUse": {"toolUseId": call.id, "name": call.name, "input": call.args}} for call in message.calls),
    ]
    if message.role == "tool":
        status = {"status": "error"} if message.failed else {}
        blocks = [{"toolResult": {"toolUseId": message.call_id, "content": blocks or [{"text": ""}], **status}}]
    elif message.role == "user" and not blocks:
        no_way_to("send a blank message")
    return with_cache_points(blocks, message.cache_marks)


def _output_config(response_format: dict[str, Any]) -> dict[str, Any]:
    if "json_schema" not in response_format:
        no_way_to("ask for a format that is not a schema")
    asked = response_format["json_schema"]
    definition = given(name=asked.get("name"), schema=compact(asked["schema"]))
    return {"textFormat": {"type": "json_schema", "structure": {"jsonSchema": definition}}}


def _usage(usage: dict[str, Any]) -> TokenCounts | None:
    """The API counts cached tokens apart from the input."""
    cache = token_counts(cached=usage.get("cacheReadInputTokens"), cache_write=usage.get("cacheWriteInputTokens")) or {}
    fresh = usage.get("inputTokens")
    input = fresh + sum(cache.values()) if isinstance(fresh, int) else None
    return token_counts(input=input, output=usage.get("outputTokens"), total=usage.get("totalTokens"), **cache)


SESSIONS = {"converse": ConverseSession}
