"""Google's Gen AI SDK: `generate_content` and its stream, with each reply's content put back as it came."""

import base64
from dataclasses import replace
from typing import Any

from google.genai import Client, types
from google.genai.client import AsyncClient

from conformance.core.app_message import AppMessage
from conformance.core.json_values import joined, map_leaves, mapping
from conformance.core.media import Media
from conformance.core.prompt import HistoryMessage
from conformance.core.reply import TokenCounts
from conformance.drivers.event_loop import run_async
from conformance.drivers.plain_http import NO_CERTIFICATES
from conformance.drivers.python.edits import PartEditor, with_fields
from conformance.drivers.python.session import (
    ClientSession,
    given,
    named_tool,
    no_way_to,
    refuse_saved_reasoning,
    resolved,
)
from conformance.drivers.readings import invalid, runnable, token_counts, tool_call, withheld
from conformance.suite import Turn
from conformance.suite.schema import HistoryEdit

MODEL = "a genai.Client, or its `aio`"
_STAND_IN = b"skip_thought_signature_validator"
"""Google's guide has the application give this to a call that Gemini did not make."""
_MODES = {"auto": "AUTO", "none": "NONE"}
_CALLS_MAY_RUN = (None, "STOP", "MAX_TOKENS", "OTHER", "CONTINUATION")
_EDITOR = PartEditor(
    is_text=lambda part: bool(part.text and not part.thought),
    tool_called=lambda part: part.function_call.name if part.function_call else None,
    with_text=lambda part, text: with_fields(part, text=text),
    with_arguments=lambda part, args: with_fields(part, function_call=with_fields(part.function_call, args=args)),
)


def default_model(base_url: str, api_key: str, timeout: float) -> Client:
    """With a key and `vertexai=False`, it never looks for the user's credentials."""
    options = types.HttpOptions(
        base_url=base_url,
        timeout=int(timeout * 1000),
        retry_options=types.HttpRetryOptions(attempts=1),
        client_args={"verify": NO_CERTIFICATES},
        async_client_args={"verify": NO_CERTIFICATES, "ssl": NO_CERTIFICATES},
    )
    return Client(api_key=api_key, vertexai=False, http_options=options)


def is_model(model: object) -> bool:
    return isinstance(model, Client | AsyncClient)


class GeminiSession(ClientSession):
    reports = frozenset({"reasoning", "usage", "finish_reason", "parsed", "everything"})
    sends_history_as_given = True

    def add(self, message: HistoryMessage) -> None:
        refuse_saved_reasoning(message)
        if message.role == "developer" or (message.role == "user" and message.name):
            no_way_to("send a developer message or name a user")
        if message.role == "system" and self.history:
            no_way_to("put a system message anywhere but first")
        if message.role != "tool":
            role = "model" if message.role == "assistant" else message.role
            self.history += [types.Content(role=role, parts=parts)] if (parts := _parts(message)) else []
        elif self.history and any(part.function_response for part in self.history[-1].parts):
            self.history[-1].parts.append(_result(message))
        else:
            self.history.append(types.Content(role="user", parts=[_result(message)]))

    def call(self, turn: Turn, streamed: bool) -> list[Any]:
        if streamed and turn.structured:
            no_way_to("parse structured output from a stream")
        has_system = self.history[0].role == "system"
        config = types.GenerateContentConfig(
            **self._config(turn), **given(system_instruction=self.history[0].parts if has_system else None)
        )
        options = {"model": self.settings.model, "contents": self.history[has_system:], "config": config}
        if not streamed:
            return [resolved(self.model.models.generate_content(**options))]
        stream = self.model.models.generate_content_stream(**options)
        if isinstance(self.model, Client):
            return list(map(self._noted, stream))

        async def read_async() -> list[Any]:
            return [self._noted(chunk) async for chunk in await stream]

        chunks: list[Any] = run_async(read_async())
        return chunks

    def _config(self, turn: Turn) -> dict[str, Any]:
        functions = [
            {"name": tool.name, "description": tool.description, "parameters_json_schema": tool.parameters}
            for tool in self.scenario.tools
        ]
        mode, names = _MODES.get(turn.tool_choice or "", "ANY"), list(filter(None, [named_tool(turn)]))
        choice = {"function_calling_config": given(mode=mode, allowed_function_names=names)}
        return given(
            tools=[{"function_declarations": functions}] if functions else None,
            tool_config=choice if turn.tool_choice else None,
            automatic_function_calling={"disable": True},
            max_output_tokens=turn.max_tokens,
            stop_sequences=list(turn.stop),
            response_mime_type="application/json" if turn.response_format or turn.structured else None,
            response_json_schema=turn.structured
            or mapping(mapping(turn.response_format).get("json_schema")).get("schema"),
            http_options={"extra_body": turn.params} if turn.params else None,
        )

    def _noted(self, chunk: Any) -> Any:
        for part in chunk.parts or ():
            self.note("reasoning" if part.thought else "text", part.text)
        return chunk

    def read(self, result: list[Any]) -> AppMessage:
        """The SDK joins no chunks, so the application does."""
        parts = [part for chunk in result for part in chunk.parts or ()]
        if kept := [part for part in parts if part != types.Part(text="")]:
            self.history.append(types.Content(role="model", parts=kept))
        reasons = [chunk.candidates[0].finish_reason for chunk in result if chunk.candidates]
        reason = next((each.value for each in reversed(reasons) if each), None)
        asked = (part.function_call for part in parts if part.function_call)
        calls = [replace(tool_call(call.id, call.name, call.args), needs_id=False) for call in asked]
        calls = calls if reason in _CALLS_MAY_RUN else withheld(calls)
        text = joined(part.text for part in parts if part.text and not part.thought)
        return AppMessage(
            text=text,
            reasoning=joined(part.text for part in parts if part.text and part.thought),
            calls=runnable(calls),
            invalid_calls=invalid(calls),
            usage=next(filter(None, (_usage(chunk.usage_metadata) for chunk in reversed(result))), None),
            finish_reason=reason,
            parsed=result[0].parsed if len(result) == 1 else None,
            everything=[_as_json(chunk) for chunk in result],
            uncounted=frozenset({"cache_write", "audio_input", "audio_output"}),
        )

    def edited(self, reply: list[Any], edit: HistoryEdit) -> list[Any]:
        changed = (with_fields(content, parts=list(_EDITOR.edited(content.parts, edit))) for content in reply)
        return [content for content in changed if content.parts]


def _parts(message: HistoryMessage) -> list[types.Part]:
    if any(call.args is None for call in message.calls):
        no_way_to("hold an earlier call whose arguments are invalid")
    calls = (
        types.Part(
            function_call=types.FunctionCall(id=call.id, name=call.name, args=call.args),
            thought_signature=None if at else _STAND_IN,
        )
        for at, call in enumerate(message.calls)
    )
    texts = message.text_parts or [""] * (message.role == "user" and not message.media)
    return [*(types.Part(text=text) for text in texts), *(types.Part(**_media(each)) for each in message.media), *calls]


def _result(message: HistoryMessage) -> types.Part:
    response = {"error" if message.failed else "output": message.text}
    media = given(parts=list(map(_media, message.media)))
    result = types.FunctionResponse(id=message.call_id, name=message.name, response=response, **media)
    return types.Part(function_response=result)


def _media(media: Media) -> dict[str, Any]:
    if media.is_inline:
        return {"inline_data": {"mime_type": media.media_type, "data": base64.b64decode(media.data)}}
    return {"file_data": given(file_uri=media.url, mime_type=media.media_type or None)}


def _usage(usage: Any) -> TokenCounts | None:
    """The API counts thoughts apart from the output."""
    if usage is None:
        return None
    made = token_counts(answer=usage.candidates_token_count, thoughts=usage.thoughts_token_count)
    return token_counts(
        input=usage.prompt_token_count,
        output=made and sum(made.values()),
        total=usage.total_token_count,
        cached=usage.cached_content_token_count,
        reasoning=usage.thoughts_token_count,
    )


def _as_json(chunk: Any) -> Any:
    fields = chunk.model_dump(by_alias=True, exclude_none=True, exclude={"sdk_http_response"}, warnings=False)
    return map_leaves(fields, lambda _, leaf: base64.b64encode(leaf).decode() if isinstance(leaf, bytes) else leaf)


SESSIONS = {"gemini": GeminiSession}
