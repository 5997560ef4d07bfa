"""OpenAI's SDK: `create`, `parse` and the `stream` helper, with each reply put back in the history as it came."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from openai import AsyncOpenAI, DefaultHttpxClient, OpenAI

from conformance.core.app_message import AppMessage
from conformance.core.json_values import mapping, mappings, string
from conformance.core.prompt import HistoryMessage
from conformance.core.reasoning_fields import first_reasoning, reasoning_of
from conformance.drivers.plain_http import NO_CERTIFICATES
from conformance.drivers.python.chat_form import (
    chat_message,
    chat_options,
    edited_message,
    first_choice,
    read_completion,
)
from conformance.drivers.python.responses_form import ItemSession, read_items
from conformance.drivers.python.session import (
    ClientSession,
    given,
    model_class,
    named_tool,
    no_way_to,
    plain,
    read_stream,
    refuse_saved_reasoning,
    resolved,
)
from conformance.providers import load_provider
from conformance.suite import Turn
from conformance.suite.schema import HistoryEdit

MODEL = "an OpenAI or AsyncOpenAI client"
_REPORTS = frozenset({"reasoning", "refusal", "invalid_calls", "usage", "finish_reason", "parsed", "everything"})
_VENDORS_COUNTS = {"cache_read_input_tokens": "cached", "cache_creation_input_tokens": "cache_write"}


def default_model(base_url: str, api_key: str, timeout: float) -> OpenAI:
    http = DefaultHttpxClient(verify=NO_CERTIFICATES)
    return OpenAI(base_url=base_url, api_key=api_key, timeout=timeout, max_retries=0, http_client=http)


def is_model(model: object) -> bool:
    return isinstance(model, OpenAI | AsyncOpenAI)


class ChatSession(ClientSession):
    """The SDK has no field for reasoning, but documents that it keeps unknown fields. So it is read from those."""

    reports = _REPORTS
    sends_history_as_given = True

    def add(self, message: HistoryMessage) -> None:
        refuse_saved_reasoning(message)
        if message.role == "tool" and message.files:
            no_way_to("put a file in a tool's result")
        self.history.append(chat_message(message))

    def call(self, turn: Turn, streamed: bool) -> Any:
        completions = self.model.chat.completions
        options = {"model": self.settings.model, "messages": self.history, **chat_options(self.scenario, turn)}
        options |= given(extra_body=turn.params, response_format=turn.structured and model_class(turn.structured))
        # With this SDK the application chooses these two fields, so it chooses what the provider takes.
        provider = load_provider(self.settings.provider)
        options |= given(**{provider.token_limit.field or "max_tokens": turn.max_tokens})
        if not streamed:
            return resolved((completions.parse if turn.structured else completions.create)(**options))
        if "stream_options" not in provider.refuses:
            options["stream_options"] = {"include_usage": True}
        return read_stream(completions.stream(**options), self._on_event, lambda stream: stream.get_final_completion())

    def _on_event(self, event: Any) -> None:
        if event.type == "content.delta":
            self.note("text", event.delta)
        elif event.type == "chunk":
            for choice in event.chunk.choices or ():
                self.note("reasoning", first_reasoning(reasoning_of(getattr(choice.delta, "model_extra", None) or {})))

    def read(self, result: Any) -> AppMessage:
        completion = plain(result)
        if message := mapping(first_choice(completion).get("message")):
            self.history.append(result.choices[0].message)
        got = read_completion(completion, first_reasoning(reasoning_of(message)))
        unknown = mapping(mapping(completion).get("usage"))
        counts = {name: unknown[key] for key, name in _VENDORS_COUNTS.items() if isinstance(unknown.get(key), int)}
        return replace(got, usage=got.usage and {**counts, **got.usage})

    def edited(self, reply: list[Any], edit: HistoryEdit) -> list[Any]:
        return [edited_message(message, edit) for message in reply]


class ResponseError(Exception):
    """The SDK does not raise a failed response's error. It has a field and an event for it, so the driver raises."""


class ResponsesSession(ItemSession):
    reports = _REPORTS
    sends_history_as_given = True

    def call(self, turn: Turn, streamed: bool) -> Any:
        if turn.stop:
            no_way_to("set stop sequences")
        responses, named = self.model.responses, named_tool(turn)
        options = given(
            model=self.settings.model,
            input=self.history,
            tools=[{"type": "function", "strict": False, **tool.function()} for tool in self.scenario.tools],
            tool_choice={"type": "function", "name": named} if named else turn.tool_choice,
            max_output_tokens=turn.max_tokens,
            text=turn.response_format and {"format": _text_format(turn.response_format)},
            text_format=turn.structured and model_class(turn.structured),
            extra_body=turn.params,
        )
        if streamed:
            return read_stream(responses.stream(**options), self.on_event, lambda stream: stream.get_final_response())
        response = resolved((responses.parse if turn.structured else responses.create)(**options))
        if getattr(response, "status", None) == "failed":
            raise ResponseError(response.error)
        return response

    def on_event(self, event: Any) -> None:
        if event.type in ("error", "response.failed"):
            raise ResponseError(event.message if event.type == "error" else event.response.error)
        super().on_event(event)

    def send(self, new: Sequence[HistoryMessage], turn: Turn) -> AppMessage:
        self._stored = turn.params.get("store") is not False
        return super().send(new, turn)

    def read(self, result: Any) -> AppMessage:
        response = mapping(plain(result))
        if items := mappings(response.get("output")):
            self.history += result.output
        if _has_unsendable_reasoning(items, self._stored):
            self.dead_end = "the reply has reasoning that cannot go back, which the application would have to take out"
        finish_reason = mapping(response.get("incomplete_details")).get("reason") or response.get("status")
        incomplete = finish_reason if response.get("status") == "incomplete" else None
        got = read_items(items, mapping(response.get("usage")), incomplete)
        return replace(
            got,
            reasoning=got.reasoning or string(response.get("reasoning")),  # where some servers put it
            finish_reason=finish_reason,
            parsed=plain(getattr(result, "output_parsed", None)),
            everything=response,
        )


def _has_unsendable_reasoning(items: list[dict[str, Any]], stored: bool) -> bool:
    """Servers refuse reasoning that nothing follows, and an id that they did not store."""
    reasoning = [item for item in items if item.get("type") == "reasoning"]
    by_id_alone = any(not (item.get("encrypted_content") or item.get("content")) for item in reasoning)
    return bool(reasoning) and (reasoning[-1] is items[-1] or (by_id_alone and not stored))


def _text_format(response_format: dict[str, Any]) -> dict[str, Any]:
    return {"type": response_format["type"], **response_format.get("json_schema", {})}


SESSIONS = {"chat": ChatSession, "responses": ResponsesSession}
