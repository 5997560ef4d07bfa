"""LiteLLM: `completion`, and `stream_chunk_builder` for a stream. It speaks Chat to the application in any protocol."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from conformance.core.app_message import AppMessage
from conformance.core.json_values import mapping, string
from conformance.core.prompt import HistoryMessage
from conformance.core.reply import FinishKind, ToolCall
from conformance.drivers.python.chat_form import (
    chat_message,
    chat_options,
    edited_message,
    first_choice,
    read_completion,
)
from conformance.drivers.python.session import ClientSession, given, no_way_to, plain, refuse_saved_reasoning
from conformance.drivers.readings import withheld
from conformance.suite import Turn
from conformance.suite.schema import HistoryEdit

# LiteLLM downloads its tables, and loads the keys in `.env`, unless it is told not to before it is imported.
os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
os.environ.setdefault("LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS", "True")
os.environ.setdefault("LITELLM_MODE", "PRODUCTION")

import litellm

litellm.suppress_debug_info = litellm.disable_hf_tokenizer_download = True

MODEL = "a litellm.Router, or a functools.partial of litellm.completion"
_ROUTES = {"chat": "openai", "messages": "anthropic", "responses": "openai/responses"}
_FINISH_KINDS: dict[str | None, FinishKind] = {
    "stop": "stop",
    "tool_calls": "tool_calls",
    "length": "length",
    "content_filter": "content_filter",
}


def default_model(protocol: str, model: str, base_url: str, api_key: str, timeout: float) -> partial[Any]:
    _register(model)
    route = f"{_ROUTES[protocol]}/{model}"
    return partial(litellm.completion, model=route, api_base=base_url, api_key=api_key, timeout=timeout, max_retries=0)


@cache
def _register(model: str) -> None:
    """In Responses, LiteLLM fakes the stream of a model that is not in its table."""
    litellm.register_model({f"openai/{model}": {"litellm_provider": "openai", "supports_native_streaming": True}})


def is_model(model: object) -> bool:
    return isinstance(model, partial | litellm.Router)


class CompletionSession(ClientSession):
    reports = frozenset({"reasoning", "refusal", "invalid_calls", "usage", "finish_reason", "everything"})
    sends_history_as_given = True

    def add(self, message: HistoryMessage) -> None:
        refuse_saved_reasoning(message, own_form="reasoning_content")
        if not all(each.is_inline for each in message.media):
            no_way_to("send a link without perhaps downloading it")
        self.history.append(chat_message(message) | given(reasoning_content=message.reasoning or None))

    def run_tools(self, turn: Turn, calls: Sequence[ToolCall], scripted: list[HistoryMessage]) -> list[HistoryMessage]:
        """A tool message of Chat Completions cannot say that the tool failed."""
        return [replace(each, failed=False) for each in super().run_tools(turn, calls, scripted)]

    def call(self, turn: Turn, streamed: bool) -> Any:
        if turn.structured:
            no_way_to("parse structured output, which it leaves to the application")
        if turn.response_format and self.settings.protocol == "messages":
            no_way_to("send a schema as it is to a model that is not in its table, and turns it into a tool")
        options = chat_options(self.scenario, turn) | given(max_tokens=turn.max_tokens) | turn.params
        if not streamed:
            return self._complete(**options)
        chunks = []
        for chunk in self._complete(**options, stream=True, stream_options={"include_usage": True}):
            chunks.append(chunk)
            for choice in chunk.choices:
                self.note("reasoning", getattr(choice.delta, "reasoning_content", None))
                self.note("text", choice.delta.content)
        return litellm.stream_chunk_builder(chunks, messages=self.history)

    def _complete(self, **options: Any) -> Any:
        complete = self.model
        if isinstance(complete, litellm.Router):
            complete = partial(complete.completion, model=complete.get_model_names()[0])
        try:
            return complete(messages=self.history, **options)
        except litellm.UnsupportedParamsError:
            no_way_to("send one of this scenario's settings to this model, and says so")

    def read(self, result: Any) -> AppMessage:
        completion = plain(result)
        if message := mapping(first_choice(completion).get("message")):
            self.history.append(result.choices[0].message)
        got = read_completion(completion, string(message.get("reasoning_content")))
        extras = mapping(message.get("provider_specific_fields"))
        got = replace(got, refusal=got.refusal or string(extras.get("refusal")))
        if self.settings.protocol == "chat":
            return got
        if self.settings.protocol == "messages" and got.finish_reason == "length":
            got = _without_empty_last_call(got)
        return replace(got, finish_reason=None, finish=_FINISH_KINDS.get(got.finish_reason, "other"))

    def edited(self, reply: list[Any], edit: HistoryEdit) -> list[Any]:
        return [edited_message(message, edit) for message in reply]


def _without_empty_last_call(got: AppMessage) -> AppMessage:
    """In Messages the provider itself gives `{}` for input that the token cap cut off, so LiteLLM made nothing up."""
    if not got.calls or got.calls[-1].args:
        return got
    return replace(got, calls=got.calls[:-1], invalid_calls=(*got.invalid_calls, *withheld([got.calls[-1]])))


SESSIONS = dict.fromkeys(_ROUTES, CompletionSession)
