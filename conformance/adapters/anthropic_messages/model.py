"""The adapter: ChatAnthropic, with what it gets wrong mended at its own hooks."""

from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from functools import cached_property
from types import SimpleNamespace
from typing import Any, TypeVar

import anthropic
from anthropic.types import RawMessageDeltaEvent
from langchain_anthropic import ChatAnthropic
from langchain_core.language_models import LangSmithParams, LanguageModelInput
from langchain_core.language_models.chat_models import generate_from_stream
from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.outputs import ChatGenerationChunk, ChatResult
from langchain_core.runnables import Runnable
from langchain_core.tools import BaseTool
from pydantic import PrivateAttr

from ...providers import GENERIC, Provider, load_provider
from ..content_forms import vendor_of
from ..request import conversation_id, merged
from ..settings import NAMESPACE, secret_of, with_own_secret
from . import history
from .reply import mapping, sdk_usage
from .settings import ANTHROPIC_KEY_VARIABLE, forget_ambient_headers, stock_settings, thinking_switch
from .stream import Ending, StreamReader
from .string_content import StringContent
from .structured import guarded
from .transport import RawResponse, StreamItem, in_providers_words, keeping_our_errors

Client = TypeVar("Client")

_TOOL_CHOICES = {"required": "any", "none": {"type": "none"}}
"""Words that other chat models take, and that ChatAnthropic would send as a tool's name."""


class MessagesAdapter(ChatAnthropic):
    """A chat model for any provider of Anthropic's Messages API, which keeps thinking, tool calls and usage intact.

    Messages have ChatAnthropic's shapes. With `output_version="v0"` the content is always a string, and the
    reasoning is in `additional_kwargs["reasoning_content"]`.
    """

    provider: str = GENERIC
    """A built-in provider's name, or the path of a provider file."""
    thinking: bool | dict[str, Any] | None = None  # type: ignore[assignment]
    """`True` or `False` becomes the provider's own switch. A mapping is sent as it is."""
    require_finish_signal: bool | None = None
    """Unset, a stream needs a stop reason or `message_stop`. `True` insists on the first, and `False` on neither."""

    _dialect: Provider = PrivateAttr()

    def __init__(self, **settings: Any) -> None:
        name = settings.get("provider") or type(self).model_fields["provider"].default
        dialect = load_provider(name).in_protocol("messages")
        super().__init__(**stock_settings(settings, dialect))
        self._dialect = dialect

    @classmethod
    def get_lc_namespace(cls) -> list[str]:
        return list(NAMESPACE)

    @property
    def lc_secrets(self) -> dict[str, str]:
        return {**super().lc_secrets, "anthropic_api_key": secret_of(self._dialect)}

    def to_json(self) -> Any:
        serialized: Any = super().to_json()
        token = serialized.get("kwargs", {}).get("anthropic_auth_token")
        if not token or self.anthropic_api_key.get_secret_value():
            return with_own_secret(serialized, "anthropic_api_key", self._dialect)
        serialized["kwargs"].pop("anthropic_api_key", None)
        token["id"] = token["id"] if self._is_anthropics else [secret_of(self._dialect)]
        return serialized

    def bind_tools(
        self,
        tools: Sequence[Mapping[str, Any] | type | Callable[..., Any] | BaseTool],
        *,
        tool_choice: Any = None,
        **kwargs: Any,
    ) -> Runnable[LanguageModelInput, AIMessage]:
        if tool_choice is True or isinstance(tool_choice, str):
            tool_choice = "any" if tool_choice is True else _TOOL_CHOICES.get(tool_choice, tool_choice)
        return super().bind_tools(tools, tool_choice=tool_choice, **kwargs)

    def with_structured_output(
        self, schema: dict[str, Any] | type, *, include_raw: bool = False, **kwargs: Any
    ) -> Runnable[LanguageModelInput, Any]:
        """As ChatAnthropic's. A reply that was cut short or refused raises."""
        return guarded(super().with_structured_output(schema, **kwargs), include_raw=include_raw)

    @property
    def _is_anthropics(self) -> bool:
        return self._dialect.endpoint.key_variable == ANTHROPIC_KEY_VARIABLE

    @cached_property
    def _client(self) -> anthropic.Client:
        return self._private(super()._client, "client")

    @cached_property
    def _async_client(self) -> anthropic.AsyncClient:
        return self._private(super()._async_client, "async_client")

    def _private(self, client: Client, setting: str) -> Client:
        if not self._is_anthropics and getattr(self, setting, None) is None:
            forget_ambient_headers(client, self.default_headers)
        return client

    def _requires_finish_signal(self) -> bool:
        return False  # the stream's reader has already decided

    def _get_ls_params(self, stop: list[str] | None = None, **kwargs: Any) -> LangSmithParams:
        params = super()._get_ls_params(stop=stop, **kwargs)
        if self._dialect.name != GENERIC:
            params["ls_provider"] = vendor_of(self._dialect)
        return params

    def _get_request_payload(
        self, input_: LanguageModelInput, *, stop: list[str] | None = None, **kwargs: Any
    ) -> dict[str, Any]:
        dialect, messages = self._dialect.for_model(self.model), self._convert_input(input_).to_messages()
        thinking = kwargs.pop("thinking") if isinstance(kwargs.get("thinking"), bool) else None
        if kwargs.get("response_format") == {"type": "json_object"}:  # there is no such mode, and it is no schema
            del kwargs["response_format"]
        prepared = [history.before_formatting(message, dialect) for message in messages]
        payload = super()._get_request_payload(prepared, stop=stop, **kwargs)
        payload["messages"] = history.after_formatting(payload["messages"], dialect)
        # The SDK takes only the fields that it knows as arguments, and `extra_body` wins over those.
        if switch := thinking_switch(dialect, thinking):
            payload.pop("thinking", None)
        if extra := merged(merged(dialect.parameters.always, payload.get("extra_body") or {}), switch):
            payload["extra_body"] = extra
        taken = {name.lower() for name in (*payload.get("extra_headers", ()), *(self.default_headers or ()))}
        if headers := [header for header in dialect.headers if header.name.lower() not in taken]:
            own = {each.name: conversation_id(messages) if each.value is None else each.value for each in headers}
            payload["extra_headers"] = {**own, **payload.get("extra_headers", {})}
        return payload

    def _stream(self, *args: Any, **kwargs: Any) -> Iterator[ChatGenerationChunk]:
        with keeping_our_errors():
            yield from super()._stream(*args, **kwargs)

    async def _astream(self, *args: Any, **kwargs: Any) -> AsyncIterator[ChatGenerationChunk]:
        with keeping_our_errors():
            async for chunk in super()._astream(*args, **kwargs):
                yield chunk

    def _create(self, payload: dict[str, Any]) -> RawResponse:
        api: Any = self._client.beta if "betas" in payload else self._client
        with in_providers_words():
            return self._response(api.messages.with_raw_response.create(**payload).http_response, payload)

    async def _acreate(self, payload: dict[str, Any]) -> RawResponse:
        api: Any = self._async_client.beta if "betas" in payload else self._async_client
        with in_providers_words():
            return self._response((await api.messages.with_raw_response.create(**payload)).http_response, payload)

    def _response(self, response: Any, payload: dict[str, Any]) -> RawResponse:
        as_strings = self.output_version is None and _asks_only_for_text(payload)
        return RawResponse(
            response, StreamReader(as_strings=as_strings, require_finish_signal=self.require_finish_signal)
        )

    def _format_output(self, data: RawResponse, **kwargs: Any) -> ChatResult:
        if isinstance(reply := data.whole(), list):
            return generate_from_stream(self._generations(reply))
        result = super()._format_output(reply.for_stock, **kwargs)
        message: Any = result.generations[0].message
        message.invalid_tool_calls = reply.invalid_calls
        message.usage_metadata = message.usage_metadata if reply.has_usage else None
        message.response_metadata[history.ORIGIN] = self._dialect.name
        if self.output_version == "v0":
            StringContent().rewrite(message, last=True)
        return result

    def _generations(self, items: list[StreamItem]) -> Iterator[ChatGenerationChunk]:
        state = None
        for item in items:
            chunk, state = self._make_message_chunk_from_anthropic_event(item, block_start_event=state)
            if chunk is not None:
                yield ChatGenerationChunk(message=chunk)

    def _make_message_chunk_from_anthropic_event(  # type: ignore[override]
        self,
        event: StreamItem,
        *,
        stream_usage: bool = True,
        block_start_event: Any = None,
        **_: Any,
    ) -> tuple[AIMessageChunk | None, Any]:
        """`block_start_event` is whatever this returned for the event before, so it holds one stream's state."""
        chunk = self._last_chunk(event, stream_usage) if isinstance(event, Ending) else event
        if self.output_version != "v0" or chunk is None:
            return chunk, block_start_event
        strings = block_start_event or StringContent()
        strings.rewrite(chunk, last=isinstance(event, Ending))
        return chunk, strings

    def _last_chunk(self, ending: Ending, stream_usage: bool) -> AIMessageChunk:
        known = {key: ending.fields.get(key) for key in ("stop_reason", "stop_sequence")}
        delta = RawMessageDeltaEvent.construct(type="message_delta", delta=known)
        # A breakdown of cache writes would make ChatAnthropic report their total as 0. It stays in the metadata.
        event: Any = SimpleNamespace(
            type=delta.type, delta=delta.delta, usage=sdk_usage(ending.usage | {"cache_creation": None})
        )
        chunk, _ = super()._make_message_chunk_from_anthropic_event(event, coerce_content_to_string=ending.as_strings)
        assert chunk is not None
        chunk.chunk_position = "last"
        chunk.usage_metadata = chunk.usage_metadata if stream_usage and ending.usage else None
        own = {"usage": ending.usage, history.ORIGIN: self._dialect.name}
        chunk.response_metadata = {**ending.fields, **chunk.response_metadata, **own}
        return chunk


def _asks_only_for_text(payload: dict[str, Any]) -> bool:
    """Where ChatAnthropic streams strings, which applications rely on."""
    body = payload | mapping(payload.get("extra_body"))
    thinks = mapping(body.get("thinking")).get("type") in ("enabled", "adaptive")
    cites = any(
        isinstance(block, dict) and mapping(block.get("citations")).get("enabled")
        for message in payload["messages"]
        for block in message["content"]
        if isinstance(message["content"], list)
    )
    return not (thinks or cites or any(body.get(key) for key in ("tools", "mcp_servers", "context_management")))
