"""What the three adapters do alike. Each also inherits a LangChain class, for its settings and its SDK's client."""

from abc import abstractmethod
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import aclosing, closing
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar

from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import ChatGenerationChunk, ChatResult, LLMResult

from ...providers import Provider
from ..private_api import CallHooks, gateway_metadata
from . import facts, history
from .arguments import INVALID_JSON_SUFFIX
from .call import Call, PreparedRequest, ResponseReader
from .failures import Failures
from .origin import Recipient, endpoint_id, without_refused_state
from .profiles import vendor_of, vendors_profile, with_profile
from .settings import NAMESPACE
from .tools import TEXT_MAY_REPLACE_CALL, ToolChoice
from .transport import Exchange
from .values import Json, blocks_of, body_of, without


class ProviderModel(CallHooks):
    """A subclass says how its protocol's requests are written and its replies are read."""

    protocol: ClassVar[str]
    sdk: ClassVar[Any]
    """The `openai` or `anthropic` module."""
    sdk_parameters: ClassVar[frozenset[str]]
    """Those of its `create`."""

    if TYPE_CHECKING:  # the adapter's own fields
        _dialect: Provider
        thinking: Any
        profile: Any
        model_kwargs: dict[str, Any]
        default_headers: Mapping[str, str] | None

    @abstractmethod
    def address(self) -> tuple[str | None, str]:
        """The base URL, and the model's name."""

    @abstractmethod
    def sdk_client(self, *, is_async: bool) -> Any: ...

    @abstractmethod
    def resource(self, arguments: Json, *, is_async: bool) -> Any:
        """The part of the SDK's client whose `create` sends the request."""

    @abstractmethod
    def chunk_timeout_error(self, chunks_received: int) -> Exception: ...

    @abstractmethod
    def write_parameters(self, options: Json) -> Json:
        """The request's arguments without the history, before the provider's facts are applied."""

    @abstractmethod
    def write_choice(self, choice: ToolChoice, given: Any) -> Any:
        """A `tool_choice` in this protocol's form."""

    @abstractmethod
    def write_history(self, messages: list[BaseMessage], recipient: Recipient, arguments: Json, options: Json) -> None:
        """Adds the repaired history to `arguments`."""

    @abstractmethod
    def reader_for(self, request: PreparedRequest) -> ResponseReader: ...

    def with_results_paired(self, messages: list[BaseMessage], recipient: Recipient, body: Json) -> list[BaseMessage]:
        return history.paired(messages)

    def later_system(self) -> history.LaterSystem:
        return "anywhere"

    def model_for(self, options: Json) -> "ProviderModel":
        """The adapter that makes a call with those options."""
        return self

    def facts_for(self, model: str, body: Json | None = None) -> Provider:
        """The provider as it treats that model and request."""
        own = self.profile or {} if model == self.address()[1] else {}
        return with_profile(self._dialect.for_model(model, body), vendors_profile(self._dialect, model) | own)

    def recipient_of(self, arguments: Json, options: Json) -> Recipient:
        body = body_of(arguments)
        provider = self.facts_for(body["model"], body)
        thinking = facts.thinking_in(body, provider, self._thinking_setting(options))
        return Recipient(provider, body["model"], endpoint_id(self.address()[0]), thinking)

    def _thinking_setting(self, options: Json) -> bool | None:
        given = self.thinking if options.get("thinking") is None else options["thinking"]
        return given if isinstance(given, bool) else None

    def parameters_for(self, options: Json) -> Json:
        """The request's arguments without the history."""
        arguments = self.write_parameters(options)
        provider = self.facts_for(arguments["model"])
        switch = facts.thinking_switch(provider, arguments["model"], self._thinking_setting(options))
        facts.set_parameters(arguments, provider, switch, self.sdk_parameters)
        return arguments

    def write_request(self, messages: list[BaseMessage], stop: list[str] | None, options: Json) -> Json:
        options = without(options, TEXT_MAY_REPLACE_CALL) | ({"stop": stop} if stop is not None else {})
        arguments = self.parameters_for(options)
        recipient = self.recipient_of(arguments, options)
        if given := arguments.get("tool_choice"):
            arguments["tool_choice"] = self.write_choice(ToolChoice.read(given), given)
        facts.set_tools(arguments, recipient, self.write_choice(ToolChoice("auto"), given))
        repaired = history.in_standard_form(without_refused_state(messages, recipient))
        repaired = self.with_results_paired(repaired, recipient, body_of(arguments))
        repaired = history.for_provider(repaired, recipient.provider, self.later_system())
        self.write_history(repaired, recipient, arguments, options)
        facts.set_history(arguments, recipient.provider)
        return arguments

    def prepare(self, call: Call) -> ResponseReader:
        arguments = self.request_arguments(call.messages, call.stop, call.options | {"stream": call.stream})
        recipient = self.recipient_of(arguments, call.options)
        if not call.stream and facts.needs_stream(arguments, recipient):
            return self.prepare(replace(call, stream=True))
        conversation = facts.conversation_id(call.messages, recipient.provider)
        facts.set_headers(arguments, recipient.provider, self.default_headers, conversation)
        asked = body_of(self.model_kwargs | call.options)
        choice = ToolChoice.read(body_of(arguments).get("tool_choice"))
        choice = choice if choice.forced else ToolChoice.read(asked.get("tool_choice"))
        owes_call = choice.owes_call(body_of(arguments).get("tools") or []) and not asked.get(TEXT_MAY_REPLACE_CALL)
        schema = asked["response_format"] if isinstance(asked.get("response_format"), type) else None
        owed_call = choice if owes_call else None
        return self.reader_for(PreparedRequest(call, arguments, recipient, conversation, schema, owed_call))

    def failures(self, *, is_async: bool) -> Failures:
        return Failures(self.sdk, self.sdk_client(is_async=is_async), self.protocol)

    def response_info(self, response: Any) -> Json:
        headers = {"headers": dict(response.headers)} if getattr(self, "include_response_headers", False) else {}
        return headers | gateway_metadata(response, self.sdk)

    def chunk_timeout(self) -> float | None:
        return getattr(self, "stream_chunk_timeout", None)  # older releases of ChatAnthropic have none

    def name_in_traces(self) -> str | None:
        return vendor_of(self._dialect)

    @classmethod
    def get_lc_namespace(cls) -> list[str]:
        return list(NAMESPACE)

    def complete(self, messages: list[BaseMessage], stop: list[str] | None, options: Json) -> ChatResult:
        return Exchange(self.model_for(options), Call(messages, stop, options, False), is_async=False).result()

    async def acomplete(self, messages: list[BaseMessage], stop: list[str] | None, options: Json) -> ChatResult:
        return await Exchange(self.model_for(options), Call(messages, stop, options, False), is_async=True).aresult()

    def chunks(
        self, messages: list[BaseMessage], stop: list[str] | None, options: Json, run_manager: Any
    ) -> Iterator[ChatGenerationChunk]:
        call = Call(messages, stop, options, stream=True, as_events=bool(run_manager))
        with closing(Exchange(self.model_for(options), call, is_async=False).stream()) as chunks:
            for chunk in chunks:
                if run_manager:
                    run_manager.on_llm_new_token(chunk.text, chunk=chunk)
                yield chunk

    async def achunks(
        self, messages: list[BaseMessage], stop: list[str] | None, options: Json, run_manager: Any
    ) -> AsyncIterator[ChatGenerationChunk]:
        call = Call(messages, stop, options, stream=True, as_events=bool(run_manager))
        async with aclosing(Exchange(self.model_for(options), call, is_async=True).astream()) as chunks:
            async for chunk in chunks:
                if run_manager:
                    await run_manager.on_llm_new_token(chunk.text, chunk=chunk)
                yield chunk

    def generate(self, *args: Any, **kwargs: Any) -> LLMResult:
        return _without_suffixes(super().generate(*args, **kwargs))  # type: ignore[misc]

    async def agenerate(self, *args: Any, **kwargs: Any) -> LLMResult:
        return _without_suffixes(await super().agenerate(*args, **kwargs))  # type: ignore[misc]


def _without_suffixes(result: LLMResult) -> LLMResult:
    """Once a stream has been added up, the suffix has done its work. Another class would send it to its provider."""
    for generation in (each for generations in result.generations for each in generations):
        message = getattr(generation, "message", None)
        if isinstance(message, AIMessage) and message.invalid_tool_calls:
            calls: list[Any] = [*message.invalid_tool_calls]
            calls += [block for block in blocks_of(message.content) if block.get("type") == "invalid_tool_call"]
            for call in calls:
                call["args"] = call["args"] and call["args"].removesuffix(INVALID_JSON_SUFFIX)
    return result
