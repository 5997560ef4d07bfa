"""Every private name of LangChain and the SDKs that the adapters override, call or read.

Any release may rename one. So none is imported: each is looked up when it is used, and an adapter checks for those that
it needs when it is built. The rest of the package knows only the plain names that are defined here.
"""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module, metadata
from typing import Any, ClassVar

from langchain_core.callbacks import AsyncCallbackManagerForLLMRun, CallbackManagerForLLMRun
from langchain_core.language_models import LangSmithParams, LanguageModelInput
from langchain_core.messages import BaseMessage, convert_to_messages
from langchain_core.outputs import ChatGenerationChunk, ChatResult

_OPENAI = "langchain_openai.chat_models.base"
_ANTHROPIC = "langchain_anthropic.chat_models"


@dataclass(frozen=True)
class PrivateName:
    module: str
    path: str

    def find(self) -> Any:
        """None if the installed release lacks it."""
        try:
            found: Any = import_module(self.module)
        except ImportError:
            return None
        for part in self.path.split("."):
            found = getattr(found, part, None)
        return found

    def __call__(self, *args: Any) -> Any:
        return self.find()(*args)


def _methods(module: str, cls: str, *names: str) -> tuple[PrivateName, ...]:
    return tuple(PrivateName(module, f"{cls}.{name}") for name in names)


read_chat_completion = PrivateName(_OPENAI, "ChatOpenAI._create_chat_result")
prefers_responses = PrivateName(_OPENAI, "ChatOpenAI._use_responses_api")
read_response = PrivateName(_OPENAI, "_construct_lc_result_from_responses_api")
items_of_blocks = PrivateName("langchain_openai.chat_models._compat", "_convert_from_v1_to_responses")
upgraded_message = PrivateName("langchain_core.messages.block_translators.openai", "_convert_from_v03_ai_message")
read_anthropic_message = PrivateName(_ANTHROPIC, "ChatAnthropic._format_output")

_HOOKS = ("_get_request_payload", "_generate", "_agenerate", "_stream", "_astream")
_OPENAI_HOOKS = (*_methods(_OPENAI, "ChatOpenAI", *_HOOKS), prefers_responses)
DEEPSEEK_NEEDS = _methods("langchain_deepseek", "ChatDeepSeek", "_get_request_payload")
CHAT_NEEDS = (*_OPENAI_HOOKS, read_chat_completion)
RESPONSES_NEEDS = (*_OPENAI_HOOKS, read_response, items_of_blocks, upgraded_message)
MESSAGES_NEEDS = (*_methods(_ANTHROPIC, "ChatAnthropic", *_HOOKS, "_client", "_async_client"), read_anthropic_message)

# These may be missing, as they are from older releases. By SDK: the module, and its handlers of a 400 and of the rest.
_ERROR_HANDLERS = {
    "openai": (_OPENAI, "_handle_openai_bad_request", "_handle_openai_api_error"),
    "anthropic": (_ANTHROPIC, "_handle_anthropic_bad_request", "_handle_anthropic_api_error"),
}


def stock_error(error: Exception, sdk: Any) -> Exception:
    """What LangChain's own class raises in place of this error of the SDK's."""
    module, bad_request, other = _ERROR_HANDLERS[sdk.__name__]
    handle = PrivateName(module, bad_request if isinstance(error, sdk.BadRequestError) else other).find()
    try:
        try:
            raise error  # the handlers end in a bare `raise`
        except sdk.APIError:
            if handle:
                handle(error)
            raise
    except Exception as raised:
        return raised


def gateway_metadata(response: Any, sdk: Any) -> dict[str, Any]:
    """What LangSmith's gateway says in a response's headers."""
    info: dict[str, Any] = {}
    if add := PrivateName(_ERROR_HANDLERS[sdk.__name__][0], "_add_gateway_metadata").find():
        add(info, response)
    return info


def model_profiles(package: str) -> Mapping[str, Any]:
    """By model, the profiles in a LangChain package. Empty if it is not installed."""
    return PrivateName(f"{package}.data._profiles", "_PROFILES").find() or {}


def remove_default_headers(client: Any, names: set[str]) -> None:
    """An SDK's client has no public way to forget a header that it took from the environment."""
    if not names:
        return
    if not hasattr(client, "_custom_headers"):
        raise _missing("Keeping *_CUSTOM_HEADERS from other providers", type(client).__module__, "_custom_headers")
    client._custom_headers = {name: value for name, value in client._custom_headers.items() if name not in names}


def _missing(user: str, module: str, name: str) -> ImportError:
    package = installed = module.partition(".")[0].replace("_", "-")
    with suppress(metadata.PackageNotFoundError):
        installed = f"{package} {metadata.version(package)}"
    return ImportError(
        f"{user} needs {module}.{name}, which {installed} does not have. "
        f"Upgrade the adapters, or install an earlier release of {package}."
    )


class RequestHook(ABC):
    """Goes before a LangChain class among the bases, and has `write_request` write its requests."""

    needs: ClassVar[tuple[PrivateName, ...]]

    def __init__(self, **settings: Any) -> None:
        self.require_private_names()
        super().__init__(**settings)

    @classmethod
    def require_private_names(cls) -> None:
        for name in cls.needs:
            if name.find() is None:
                raise _missing(cls.__name__, name.module, name.path)

    @abstractmethod
    def write_request(self, messages: list[BaseMessage], stop: list[str] | None, options: dict[str, Any]) -> Any: ...

    def request_arguments(self, messages: list[BaseMessage], stop: list[str] | None, options: dict[str, Any]) -> Any:
        """`write_request`, with the changes of any subclass that overrides LangChain's hook."""
        return self._get_request_payload(messages, stop=stop, **options)

    def stock_request(self, messages: list[BaseMessage], **options: Any) -> dict[str, Any]:
        """The arguments for the SDK, as the LangChain class writes them."""
        arguments: dict[str, Any] = super()._get_request_payload(messages, **options)  # type: ignore[misc]
        return arguments

    def _get_request_payload(self, input_: LanguageModelInput, *, stop: list[str] | None = None, **kwargs: Any) -> Any:
        given: Any = [input_] if isinstance(input_, str | BaseMessage) else input_
        return self.write_request(convert_to_messages(given), stop, kwargs)


class CallHooks(RequestHook):
    """Replaces all four ways in which LangChain calls a model."""

    @abstractmethod
    def complete(self, messages: list[BaseMessage], stop: list[str] | None, options: dict[str, Any]) -> ChatResult: ...

    @abstractmethod
    async def acomplete(
        self, messages: list[BaseMessage], stop: list[str] | None, options: dict[str, Any]
    ) -> ChatResult: ...

    @abstractmethod
    def chunks(
        self, messages: list[BaseMessage], stop: list[str] | None, options: dict[str, Any], run_manager: Any
    ) -> Iterator[ChatGenerationChunk]: ...

    @abstractmethod
    def achunks(
        self, messages: list[BaseMessage], stop: list[str] | None, options: dict[str, Any], run_manager: Any
    ) -> AsyncIterator[ChatGenerationChunk]: ...

    @abstractmethod
    def name_in_traces(self) -> str | None:
        """The provider's. None leaves LangChain's own."""

    def _generate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: CallbackManagerForLLMRun | None = None,
        **kwargs: Any,
    ) -> ChatResult:
        return self.complete(messages, stop, kwargs)

    async def _agenerate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: AsyncCallbackManagerForLLMRun | None = None,
        **kwargs: Any,
    ) -> ChatResult:
        return await self.acomplete(messages, stop, kwargs)

    def _stream(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: CallbackManagerForLLMRun | None = None,
        **kwargs: Any,
    ) -> Iterator[ChatGenerationChunk]:
        return self.chunks(messages, stop, kwargs, run_manager)

    def _astream(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: AsyncCallbackManagerForLLMRun | None = None,
        **kwargs: Any,
    ) -> AsyncIterator[ChatGenerationChunk]:
        return self.achunks(messages, stop, kwargs, run_manager)

    def _get_ls_params(self, stop: list[str] | None = None, **kwargs: Any) -> LangSmithParams:
        params: LangSmithParams = super()._get_ls_params(stop=stop, **kwargs)  # type: ignore[misc]
        if name := self.name_in_traces():
            params["ls_provider"] = name
        return params


class OpenAIHooks(ABC):
    protocol: ClassVar[str]

    @classmethod
    @abstractmethod
    def settings_to_load(cls, stored: dict[str, Any]) -> dict[str, Any]: ...

    @classmethod
    def _lc_load_kwargs(cls, kwargs: dict[str, Any]) -> dict[str, Any]:
        return cls.settings_to_load(kwargs)

    def _use_responses_api(self, payload: dict[str, Any]) -> bool:
        return self.protocol == "responses"


class AnthropicHooks(ABC):
    @abstractmethod
    def checked_client(self, client: Any, setting: str) -> Any:
        """Sees each SDK client once, before any request. `setting` is the one by which a user may give it."""

    def anthropic_client(self, *, is_async: bool) -> Any:
        return self._async_client if is_async else self._client

    @cached_property
    def _client(self) -> Any:
        return self.checked_client(super()._client, "client")  # type: ignore[misc]

    @cached_property
    def _async_client(self) -> Any:
        return self.checked_client(super()._async_client, "async_client")  # type: ignore[misc]
