"""What the Chat and Responses adapters share: ChatOpenAI's client and settings, aimed at one provider."""

import os
import re
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal, cast

import openai
from langchain_core.language_models import LanguageModelInput, ModelProfile
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.messages.utils import count_tokens_approximately
from langchain_core.runnables import Runnable
from langchain_core.utils.function_calling import convert_to_openai_tool
from langchain_openai import ChatOpenAI, StreamChunkTimeoutError
from pydantic import BaseModel, PrivateAttr, TypeAdapter

from ...providers import GENERIC, Provider, load_provider
from ..private_api import OpenAIHooks
from .facts import thinking_switch
from .history import with_content
from .model import ProviderModel
from .origin import reasoning_of
from .profiles import vendors_profile
from .recursive_schemas import with_recursion_kept
from .settings import OPENAI_KEY_VARIABLE, keep_openai_account_private, secret_of, with_defaults, with_own_secret
from .structured import guarded
from .tools import ToolChoice, in_chat_form
from .values import Json, mapping, merged, without

_COUNTED_BY_CHAT_OPENAI = re.compile(r"gpt-(3\.5-turbo|[456])|o[134]")


class OpenAIStyleModel(ProviderModel, OpenAIHooks, ChatOpenAI):
    sdk: ClassVar[Any] = openai

    provider: str = GENERIC
    """A built-in provider's name, or the path of a provider file."""
    thinking: bool | None = None
    """Sends the provider's own switch. Unset sends nothing."""
    stream_usage: bool | None = True
    require_finish_signal: bool | None = None
    """Unset, a stream needs a finish reason or `[DONE]`. `True` insists on the first, and `False` on neither."""

    _dialect: Provider = PrivateAttr()

    def __init__(self, **settings: Any) -> None:
        # Not in a validator: ChatOpenAI's run around ours, and pydantic would bury the message of an InputError.
        dialect = load_provider(settings.get("provider") or type(self).model_fields["provider"].default)
        dialect = dialect.in_protocol(self.protocol)
        if isinstance(settings.get("thinking"), Mapping):  # the switch itself, as a models config may spell it
            settings["extra_body"] = merged({"thinking": settings.pop("thinking")}, settings.get("extra_body") or {})
        super().__init__(**with_defaults(settings, dialect))
        self._dialect = dialect
        if dialect.endpoint.key_variable != OPENAI_KEY_VARIABLE:
            keep_openai_account_private(self, settings)
        if settings.get("profile") is None and not (dialect.openai_models and self.profile):
            self.profile = cast(ModelProfile, vendors_profile(dialect, self.model_name)) or self.profile
        if self.thinking is not None:
            facts = self.facts_for(self.model_name)
            if thinking_switch(facts, self.model_name, self.thinking) == facts.thinking.disable:
                # ChatOpenAI drops it for a model that reasons, and does not know that this one is told not to.
                self.temperature = settings.get("temperature", self.temperature)

    @property
    def lc_secrets(self) -> dict[str, str]:
        return {"openai_api_key": secret_of(self._dialect)}

    def to_json(self) -> Any:
        return with_own_secret(super().to_json(), "openai_api_key", self._dialect)

    @classmethod
    def settings_to_load(cls, stored: Json) -> Json:
        """A dump that has `openai_api_key`, not `api_key`, names OpenAI's variable whatever its provider is."""
        leaked = stored.get("openai_api_key") == os.environ.get(OPENAI_KEY_VARIABLE)
        return stored | {"openai_api_key": None} if leaked else stored

    def get_num_tokens_from_messages(self, messages: Sequence[BaseMessage], tools: Any = None, **kwargs: Any) -> int:
        """As ChatOpenAI counts for OpenAI's models, and an estimate for others. Reasoning counts if it goes back."""
        plain = list(map(self._countable, messages))
        if _COUNTED_BY_CHAT_OPENAI.match(self.tiktoken_model_name or self.model_name):
            return super().get_num_tokens_from_messages(plain, tools, **kwargs)
        return count_tokens_approximately(plain, tools=tools)

    def _countable(self, message: BaseMessage) -> BaseMessage:
        """An assistant message with string content. The counters fail on our blocks, or count each call twice."""
        if not isinstance(message, AIMessage):
            return message
        return with_content(
            message, ("" if self._dialect.echo.level == "never" else reasoning_of(message)) + message.text
        )

    def bind_tools(self, tools: Sequence[Any], **kwargs: Any) -> Runnable[LanguageModelInput, AIMessage]:
        # LangChain makes a schema strict only when it converts the tool itself.
        tools = tools if kwargs.get("strict") else list(map(with_recursion_kept, tools))
        return super().bind_tools([in_chat_form(tool) for tool in tools], **kwargs)

    def with_structured_output(
        self,
        schema: dict[str, Any] | type | None = None,
        *,
        method: Literal["function_calling", "json_mode", "json_schema"] = "json_schema",
        include_raw: bool = False,
        **kwargs: Any,
    ) -> Runnable[LanguageModelInput, Any]:
        """As ChatOpenAI's, by a method that the provider accepts. A reply that was cut short raises."""
        if method == "json_schema" and "json_schema" in self.facts_for(self.model_name).refuses:
            method = "function_calling"
        chain: Any = super().with_structured_output(schema, method=method, **kwargs)
        by_call = schema is not None and "response_format" not in chain.first.kwargs
        tool = convert_to_openai_tool(schema)["function"]["name"] if schema and by_call else None
        return guarded(chain, tool=tool, schema=schema, include_raw=include_raw)

    def address(self) -> tuple[str | None, str]:
        return self.openai_api_base, self.model_name

    def sdk_client(self, *, is_async: bool) -> Any:
        if not is_async and self.client is None:
            raise ValueError("Sync client is not available, since the API key is an async function. Use ainvoke.")
        return self.root_async_client if is_async else self.root_client

    def chunk_timeout_error(self, chunks_received: int) -> Exception:
        seconds = self.stream_chunk_timeout or 0
        return StreamChunkTimeoutError(seconds, model_name=self.model_name, chunks_received=chunks_received)

    def write_parameters(self, options: Json) -> Json:
        options = without(options, "stream_usage", *(["thinking"] if isinstance(options.get("thinking"), bool) else []))
        schema = (self.model_kwargs | options).get("response_format")
        if isinstance(schema, type):  # given a class, the SDK would want to read the reply itself
            options["response_format"] = _response_format(schema)
        return without(self.stock_request([], **options), "messages", "input")

    def write_choice(self, choice: ToolChoice, given: Any) -> Any:
        if choice.mode == "named":
            name = {"name": choice.name}
            return {"type": "function", **(name if self.protocol == "responses" else {"function": name})}
        return given if choice.mode == "other" else choice.mode

    def parameters_for(self, options: Json) -> Json:
        arguments = super().parameters_for(options)
        if mapping(arguments.get("tool_choice")).get("disable_parallel_tool_use"):  # Anthropic's word for it
            arguments.setdefault("parallel_tool_calls", False)
        return arguments


def _response_format(schema: type) -> Json:
    described: Any = schema if issubclass(schema, BaseModel) else TypeAdapter(schema)
    strict = openai.pydantic_function_tool(described, name=schema.__name__, description="")["function"]["parameters"]
    return {"type": "json_schema", "json_schema": {"schema": strict, "name": schema.__name__, "strict": True}}
