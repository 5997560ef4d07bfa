"""The adapter: ChatAnthropic's client, settings and message shapes, on the Messages API of any provider."""

import inspect
from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

import anthropic
import langchain_anthropic
from anthropic.resources import Messages
from anthropic.resources.beta import Messages as BetaMessages
from langchain_anthropic import ChatAnthropic
from langchain_core.language_models import LanguageModelInput
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage
from langchain_core.output_parsers import JsonOutputKeyToolsParser, PydanticToolsParser
from langchain_core.runnables import Runnable
from langchain_core.utils.pydantic import is_basemodel_subclass
from pydantic import PrivateAttr

from ...providers import GENERIC, InputError, Provider, load_provider
from ...providers.facts import Refusal, SchemaLimits
from ..private_api import MESSAGES_NEEDS, AnthropicHooks, PrivateName, read_anthropic_message
from ..shared.call import PreparedRequest
from ..shared.facts import thinking_switch
from ..shared.history import LaterSystem
from ..shared.model import ProviderModel
from ..shared.origin import Recipient
from ..shared.settings import forget_ambient_headers, secret_of, with_own_secret
from ..shared.structured import guarded
from ..shared.tools import ToolChoice
from ..shared.values import Json, blocks_of, body_of, mapping, text_part, without
from . import history
from .binding import without_unbound_thinking
from .reader import Reader
from .settings import ANTHROPIC_KEY_VARIABLE, stock_settings
from .tools import tool_definition

_JSON_MODE = "Answer with one valid json object, and nothing else."
"""The format has no such mode, so the system prompt asks."""
_TOOL_SCHEMAS = SchemaLimits(top_keywords=("oneOf", "anyOf", "allOf"))
_FROM_HISTORY = ("messages", "system", "container", "betas")
_OWN_OPTIONS = ("stream_usage", "parallel_tool_calls")


class MessagesAdapter(ProviderModel, AnthropicHooks, ChatAnthropic):
    """A chat model for any provider of Anthropic's Messages API, which keeps thinking, tool calls and usage intact.

    Messages have ChatAnthropic's shapes. With `output_version="v0"` the content is always a string, and the
    reasoning is in `additional_kwargs["reasoning_content"]`.
    """

    protocol: ClassVar[str] = "messages"
    needs: ClassVar[tuple[PrivateName, ...]] = MESSAGES_NEEDS
    sdk: ClassVar[Any] = anthropic
    sdk_parameters: ClassVar[frozenset[str]] = frozenset(
        {*inspect.signature(Messages.create).parameters, *inspect.signature(BetaMessages.create).parameters}
    )

    provider: str = GENERIC
    """A built-in provider's name, or the path of a provider file."""
    thinking: bool | dict[str, Any] | None = None  # type: ignore[assignment]
    """`True` or `False` becomes the provider's own switch. A mapping is sent as it is."""
    require_finish_signal: bool | None = None
    """Unset, a stream needs a stop reason or `message_stop`. `True` insists on the first, and `False` on neither."""

    _dialect: Provider = PrivateAttr()

    def __init__(self, **settings: Any) -> None:
        name = settings.get("provider") or type(self).model_fields["provider"].default
        dialect = load_provider(name).in_protocol(self.protocol)
        super().__init__(**stock_settings(settings, dialect))
        self._dialect = dialect
        if isinstance(self.thinking, bool):
            switch = thinking_switch(self.facts_for(self.model), self.model, self.thinking)
            if switch.keys() == {"thinking"}:  # as code that was written for ChatAnthropic expects it
                self.thinking = dict(switch["thinking"])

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
        tools: Sequence[Any],
        *,
        tool_choice: Any = None,
        parallel_tool_calls: bool | None = None,
        strict: bool | None = None,
        **kwargs: Any,
    ) -> Runnable[LanguageModelInput, AIMessage]:
        if tool_choice or parallel_tool_calls is not None:
            choice = self.write_choice(ToolChoice.read(tool_choice), tool_choice)
            one_call = {} if parallel_tool_calls is None else {"disable_parallel_tool_use": not parallel_tool_calls}
            kwargs["tool_choice"] = choice if choice == {"type": "none"} else choice | one_call
        return self.bind(tools=[tool_definition(tool, strict) for tool in tools], **kwargs)

    def with_structured_output(
        self, schema: Any, *, include_raw: bool = False, method: Any = "function_calling", **kwargs: Any
    ) -> Runnable[LanguageModelInput, Any]:
        """As ChatAnthropic's. A reply that was cut short or refused raises."""
        if method != "function_calling":
            chain = super().with_structured_output(schema, method=method, **kwargs)
            return guarded(chain, tool=None, schema=None, include_raw=include_raw)
        tool = tool_definition(schema, kwargs.get("strict"))
        traced = {"kwargs": {"method": method}, "schema": tool}
        model = self.bind_tools(
            [tool], tool_choice={"type": "tool", "name": tool["name"]}, ls_structured_output_format=traced
        )
        parser: Runnable[Any, Any] = JsonOutputKeyToolsParser(key_name=tool["name"], first_tool_only=True)
        if isinstance(schema, type) and is_basemodel_subclass(schema):
            parser = PydanticToolsParser(tools=[schema], first_tool_only=True)
        return guarded(model | parser, tool=tool["name"], schema=schema, include_raw=include_raw)

    @property
    def _is_anthropics(self) -> bool:
        return self._dialect.endpoint.key_variable == ANTHROPIC_KEY_VARIABLE

    def checked_client(self, client: Any, setting: str) -> Any:
        if not self._is_anthropics and getattr(self, setting, None) is None:
            forget_ambient_headers(client, "ANTHROPIC_CUSTOM_HEADERS", self.default_headers)
            if not getattr(self, "anthropic_auth_token", None):
                client.auth_token = None  # older SDKs read ANTHROPIC_AUTH_TOKEN even when they are given a key
        return client

    def address(self) -> tuple[str | None, str]:
        return self.anthropic_api_url, self.model

    def sdk_client(self, *, is_async: bool) -> Any:
        return self.anthropic_client(is_async=is_async)

    def resource(self, arguments: Json, *, is_async: bool) -> Any:
        client = self.sdk_client(is_async=is_async)
        return (client.beta if "betas" in arguments else client).messages

    def chunk_timeout_error(self, chunks_received: int) -> Exception:
        seconds = self.chunk_timeout() or 0
        return langchain_anthropic.StreamChunkTimeoutError(
            seconds, model_name=self.model, chunks_received=chunks_received
        )

    def facts_for(self, model: str, body: Json | None = None) -> Provider:
        """What the format itself defines holds wherever the provider's file says nothing."""
        provider = super().facts_for(model, body)
        facts = provider.thinking
        if not (facts.enable or facts.disable or facts.lowest or facts.fixed):
            usual = load_provider(GENERIC).in_protocol(self.protocol).thinking
            facts = usual.model_copy(update={"default": facts.default})
        has_budget = mapping(mapping(body).get("thinking")).get("type") == "enabled"
        refuses = {"forced_tool_while_thinking": Refusal()} if has_budget else {}
        # A server that checks requests as Anthropic does may be a gateway to it.
        schemas: dict[Any, SchemaLimits] = {"tools": _TOOL_SCHEMAS} if "invalid_blocks" in provider.refuses else {}
        changes = {"thinking": facts, "refuses": refuses | provider.refuses, "schemas": {**schemas, **provider.schemas}}
        return provider.model_copy(update=changes)

    def later_system(self) -> LaterSystem:
        return "before_reply" if (self.profile or {}).get("mid_conversation_system_messages") else "nowhere"

    def write_choice(self, choice: ToolChoice, given: Any) -> Any:
        if choice.mode == "other":
            return given
        kind = {"required": "any", "named": "tool"}.get(choice.mode, choice.mode)
        one_call = {key: value for key, value in mapping(given).items() if key == "disable_parallel_tool_use"}
        return {"type": kind, **({"name": choice.name} if choice.name else {}), **one_call}

    def write_parameters(self, options: Json) -> Json:
        arguments = without(self._stock_arguments([], options), "messages")
        if not arguments.get("stream"):
            arguments.pop("stream", None)
        if isinstance(options.get("thinking"), dict):  # ChatAnthropic lets the model's own setting win
            arguments["thinking"] = options["thinking"]
        elif isinstance(options.get("thinking"), bool) or isinstance(arguments.get("thinking"), bool):
            arguments.pop("thinking", None)
        if options.get("parallel_tool_calls") is False and arguments.get("tools"):
            choice = self.write_choice(ToolChoice.read(given := arguments.get("tool_choice")), given)
            arguments["tool_choice"] = choice | {"disable_parallel_tool_use": True}
        return arguments

    def _stock_arguments(self, messages: list[BaseMessage], options: Json) -> Json:
        options = without(options, *_OWN_OPTIONS, *(["thinking"] if isinstance(options.get("thinking"), bool) else []))
        if self._response_mode(options) in ("json_object", "text"):  # neither is a schema
            model = self.model_copy(update={"model_kwargs": without(self.model_kwargs, "response_format")})
            return model.stock_request(messages, **without(options, "response_format"))
        return self.stock_request(messages, **options)

    def _response_mode(self, options: Json) -> object:
        return mapping((self.model_kwargs | options).get("response_format")).get("type")

    def write_history(self, messages: list[BaseMessage], recipient: Recipient, arguments: Json, options: Json) -> None:
        provider = recipient.provider
        _require_room_to_think(body_of(arguments), provider)
        if all(isinstance(message, SystemMessage) for message in messages):  # a request needs a user's message
            messages = [HumanMessage(message.content) for message in messages]
        written = self._stock_arguments([history.before_formatting(each, recipient) for each in messages], options)
        arguments |= {key: written[key] for key in _FROM_HISTORY if key in written}
        if self._response_mode(options) == "json_object":
            arguments["system"] = [*blocks_of(arguments.get("system")), text_part(_JSON_MODE)]
        arguments["messages"] = history.cleaned(arguments["messages"], provider)
        if provider.signatures.bound:
            arguments["messages"] = without_unbound_thinking(body_of(arguments), messages)
        arguments["messages"] = history.without_empty(arguments["messages"], provider)
        if not arguments["messages"]:
            raise InputError("a request needs at least one message")

    def reader_for(self, request: PreparedRequest) -> Reader:
        stream_usage = request.call.options.get("stream_usage")
        return Reader(
            request,
            stock_result=partial(read_anthropic_message, self),
            output_version=self.output_version,
            require_finish_signal=self.require_finish_signal,
            stream_usage=self.stream_usage if stream_usage is None else stream_usage,
        )


def _require_room_to_think(body: Json, provider: Provider) -> None:
    budget, cap = mapping(body.get("thinking")).get("budget_tokens"), body.get("max_tokens")
    interleaved = any("interleaved-thinking" in beta for beta in body.get("betas") or ())  # its budget spans a turn
    if budget and cap and cap <= budget and provider.thinking.budget_below_cap and not interleaved:
        raise InputError(
            f"max_tokens is {cap}, and has to be above the thinking budget of {budget}: raise it, or turn thinking off"
        )
