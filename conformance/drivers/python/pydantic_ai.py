"""Pydantic AI: an `Agent`, with `all_messages()` as the history.

The tools are external, so a run stops at the model's calls and the scenario can answer them.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import pydantic_ai
from pydantic_ai import Agent, DeferredToolRequests, ExternalToolset, ModelSettings, StructuredDict, ToolDefinition
from pydantic_ai import messages as parts
from pydantic_ai.exceptions import ContentFilterError, UnexpectedModelBehavior
from pydantic_ai.models import Model

from conformance.core.app_message import AppMessage
from conformance.core.json_values import joined, string
from conformance.core.media import Media
from conformance.core.prompt import HistoryMessage
from conformance.core.reply import FinishKind, TokenCounts, ToolCall
from conformance.drivers.event_loop import run_async
from conformance.drivers.plain_http import NO_CERTIFICATES
from conformance.drivers.python.edits import PartEditor
from conformance.drivers.python.session import (
    NO_REPLY_AFTER_REFUSAL,
    ClientSession,
    given,
    named_tool,
    no_way_to,
    refuse_saved_reasoning,
)
from conformance.drivers.readings import invalid, runnable, token_counts
from conformance.suite import Turn
from conformance.suite.schema import HistoryEdit

pydantic_ai.BANNER_ENABLED = False

MODEL = "a pydantic_ai Model"
PROTOCOL_BY_CLASS = {"OpenAIChatModel": "chat", "OpenAIResponsesModel": "responses", "AnthropicModel": "messages"}
_SETTINGS = {name: name for name in ModelSettings.__annotations__} | {
    name: f"openai_{name}" for name in ("store", "logprobs", "top_logprobs", "previous_response_id", "user")
}
"""By request field, the setting that sends it. The client has to know of these, so they cannot go in `extra_body`."""
_FINISH_KINDS: dict[str, FinishKind] = {
    "stop": "stop",
    "tool_call": "tool_calls",
    "length": "length",
    "content_filter": "content_filter",
}
_EDITOR = PartEditor(
    is_text=lambda part: part.part_kind == "text",
    tool_called=lambda part: part.tool_name if part.part_kind == "tool-call" else None,
    with_text=lambda part, text: replace(part, content=text),
    with_arguments=lambda part, arguments: replace(part, args=arguments),
)


def default_model(protocol: str, model: str, base_url: str, api_key: str, timeout: float) -> Any:
    options: dict[str, Any] = {"base_url": base_url, "api_key": api_key, "timeout": timeout, "max_retries": 0}
    if protocol == "messages":
        import anthropic
        from pydantic_ai.models.anthropic import AnthropicModel
        from pydantic_ai.providers.anthropic import AnthropicProvider

        options["http_client"] = anthropic.DefaultAsyncHttpxClient(verify=NO_CERTIFICATES)
        return AnthropicModel(model, provider=AnthropicProvider(anthropic_client=anthropic.AsyncAnthropic(**options)))
    import openai
    from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
    from pydantic_ai.providers.openai import OpenAIProvider

    kind = OpenAIChatModel if protocol == "chat" else OpenAIResponsesModel
    options["http_client"] = openai.DefaultAsyncHttpxClient(verify=NO_CERTIFICATES)
    return kind(model, provider=OpenAIProvider(openai_client=openai.AsyncOpenAI(**options)))


def is_model(model: object) -> bool:
    return isinstance(model, Model)


class AgentSession(ClientSession):
    reports = frozenset({"reasoning", "refusal", "invalid_calls", "usage", "finish_reason", "parsed", "everything"})

    def add(self, message: HistoryMessage) -> None:
        if message.role == "assistant":
            self.history.append(_earlier_response(message))
            return
        if not self.history or self.history[-1].kind == "response":
            self.history.append(parts.ModelRequest([]))
        self.history[-1].parts.append(self._request_part(message))

    def _request_part(self, message: HistoryMessage) -> Any:
        if message.role == "developer" or (message.role == "user" and message.name):
            no_way_to("send a developer message or name a user")
        if message.role == "system":
            return parts.SystemPromptPart(message.text)
        media = list(map(_media, message.media))
        as_list = media or (message.as_parts and message.role == "user")  # a tool's list would be sent as JSON
        content = [*message.text_parts, *media] if as_list else message.text
        if message.role == "user":
            return parts.UserPromptPart(content)
        # Where the protocol has no flag for a failed tool, marking it would only wrap the text in JSON.
        failed = message.failed and self.settings.protocol == "messages"
        return parts.ToolReturnPart(message.name, content, message.call_id, outcome="failed" if failed else "success")

    def run_tools(self, turn: Turn, calls: Sequence[ToolCall], scripted: list[HistoryMessage]) -> list[HistoryMessage]:
        """`BinaryContent` has no file name."""
        return [replace(each, files=tuple(replace(file, name=None) for file in each.files)) for each in scripted]

    def snapshot(self) -> str:
        """Only the parts, since a run stamps the request with its id and time."""
        return repr([message.parts for message in self.history])

    def send(self, new: Sequence[HistoryMessage], turn: Turn) -> AppMessage:
        got = super().send(new, turn)
        # Its events have no text for raw reasoning, so the deltas cannot be compared with the message.
        has_raw = not got.raised and any(_raw_reasoning(part) for part in self.history[-1].parts)
        return replace(got, deltas=None) if has_raw else got

    def call(self, turn: Turn, streamed: bool) -> Any:
        if turn.reply.finish_reason == "pause_turn":
            no_way_to("stop at a paused turn, which it continues by itself")
        if turn.response_format:
            no_way_to("ask for JSON but through an output type")
        if self.settings.protocol == "messages" and any(tool.strict for tool in self.scenario.tools):
            no_way_to("send a strict tool to a model that is not in its table")
        if self.scenario.cache_marks:
            no_way_to("put a cache mark on any message that the application picks")
        tools = [
            ToolDefinition(
                name=tool.name,
                description=tool.description,
                parameters_json_schema=tool.parameters,
                strict=tool.strict or None,
            )
            for tool in self.scenario.tools
        ]
        agent = Agent(
            self.model,
            output_type=[StructuredDict(turn.structured) if turn.structured else str, DeferredToolRequests],
            toolsets=[ExternalToolset(tools)],
            model_settings=lambda context: _model_settings(turn),  # a fixed `tool_choice` may not force a tool
            retries=0 if turn.structured else 1,
        )
        return run_async(self._run(agent, streamed))

    async def _run(self, agent: Any, streamed: bool) -> tuple[list[Any], Any]:
        """The messages up to the first response, and the output. It stops where the agent would ask again."""
        response = None
        async with agent.iter(message_history=self.history) as run:
            try:
                async for node in run:
                    if Agent.is_call_tools_node(node):
                        response = node.model_response
                    elif Agent.is_model_request_node(node) and response:
                        break
                    elif Agent.is_model_request_node(node) and streamed:
                        await self._stream(node, run)
            except UnexpectedModelBehavior as error:
                if not (response and _has_no_answer(response, error)):
                    raise
            messages = run.all_messages()
        end = max(at for at, message in enumerate(messages) if message.kind == "response")
        return messages[: end + 1], run.result and run.result.output

    async def _stream(self, node: Any, run: Any) -> None:
        async with node.stream(run.ctx) as events:
            async for event in events:
                if isinstance(event, parts.PartStartEvent) and event.part.part_kind in ("text", "thinking"):
                    self.note("text" if event.part.part_kind == "text" else "reasoning", event.part.content)
                elif isinstance(event, parts.PartDeltaEvent) and event.delta.part_delta_kind in ("text", "thinking"):
                    kind = event.delta.part_delta_kind
                    self.note("text" if kind == "text" else "reasoning", event.delta.content_delta)

    def read(self, result: tuple[list[Any], Any]) -> AppMessage:
        self.history, output = result
        response = self.history[-1]
        self.dead_end = NO_REPLY_AFTER_REFUSAL if _refusal(response) and not response.parts else None
        calls = [_call(part) for part in response.tool_calls]
        got = AppMessage(
            text=joined(part.content for part in response.parts if part.part_kind == "text"),
            reasoning=joined(_reasoning(part) for part in response.parts if part.part_kind == "thinking"),
            refusal=_refusal(response),
            calls=runnable(calls),
            invalid_calls=invalid(calls),
            usage=_usage(response.usage),
            parsed=output if isinstance(output, dict) else None,
            everything=parts.ModelMessagesTypeAdapter.dump_python([response]),
        )
        if kind := _FINISH_KINDS.get(response.finish_reason):
            return replace(got, finish=kind)
        return replace(got, finish_reason=(response.provider_details or {}).get("finish_reason"))

    def last_reply(self, entries_sent: int) -> list[Any]:
        """A run may merge the messages that it was given, so their number says nothing."""
        return self.history[-1:]

    def edited(self, reply: list[Any], edit: HistoryEdit) -> list[Any]:
        return [replace(response, parts=list(_EDITOR.edited(response.parts, edit))) for response in reply]


def _has_no_answer(response: Any, error: Exception) -> bool:
    """An agent has to give an output, so it raises on a refusal, and on a reply that the cap cut in its reasoning."""
    if isinstance(error, ContentFilterError):
        return bool(_refusal(response))
    return response.finish_reason == "length" and not (response.text or response.tool_calls)


def _model_settings(turn: Turn) -> Any:
    named = named_tool(turn)
    own = {_SETTINGS[name]: value for name, value in turn.params.items() if name in _SETTINGS}
    return own | given(
        tool_choice=[named] if named else turn.tool_choice,
        max_tokens=turn.max_tokens,
        stop_sequences=list(turn.stop),
        extra_body={name: value for name, value in turn.params.items() if name not in _SETTINGS},
    )


def _earlier_response(message: HistoryMessage) -> Any:
    refuse_saved_reasoning(message)  # it saves where reasoning came from, and treats any other as foreign
    return parts.ModelResponse(
        [
            *([parts.TextPart(message.text)] if message.text or not message.calls else []),
            *(parts.ToolCallPart(call.name, call.raw, call.id) for call in message.calls),
        ]
    )


def _media(media: Media) -> Any:
    if media.is_inline:
        return parts.BinaryContent.from_data_uri(media.url)
    if media.kind != "image":
        no_way_to("send a file's URL without perhaps downloading it")
    return parts.ImageUrl(media.url)


def _reasoning(part: Any) -> str:
    """In Responses, `content` is the summary, and the reasoning itself is documented to be in `raw_content`."""
    return _raw_reasoning(part) or string(part.content)


def _raw_reasoning(part: Any) -> str:
    return "".join((getattr(part, "provider_details", None) or {}).get("raw_content", ()))


def _refusal(response: Any) -> str:
    return string((response.provider_details or {}).get("refusal"))


def _call(part: Any) -> ToolCall:
    try:
        arguments = part.args_as_dict(raise_if_invalid=True)
    except (ValueError, AssertionError):
        return ToolCall(part.tool_call_id, part.tool_name, None, part.args)
    return ToolCall(part.tool_call_id, part.tool_name, arguments, part.args_as_json_str())


def _usage(usage: Any) -> TokenCounts | None:
    if not usage.total_tokens:
        return None
    return token_counts(
        input=usage.input_tokens,
        output=usage.output_tokens,
        total=usage.total_tokens,
        cached=usage.cache_read_tokens,
        cache_write=usage.cache_write_tokens,
        reasoning=getattr(usage, "output_reasoning_tokens", 0) or usage.details.get("reasoning_tokens"),
        audio_input=usage.input_audio_tokens,
        audio_output=usage.output_audio_tokens,
    )


SESSIONS = dict.fromkeys(("chat", "messages", "responses"), AgentSession)
