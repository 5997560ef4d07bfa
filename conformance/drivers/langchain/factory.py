"""Turns an adapter's name into something that builds its chat model."""

import inspect
import math
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from langchain_core.language_models import BaseChatModel
from pydantic import TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from conformance.core.dotted_paths import value_at
from conformance.core.untested import Untested
from conformance.drivers.base import AdapterFactory, AdapterSettings, CallPath, Session
from conformance.drivers.importing import SETTINGS, import_target, require_installed, settings_taken_by
from conformance.drivers.langchain.names import (
    CHAT_MODELS,
    PATHS,
    REFERENCE,
    REFERENCE_MODELS,
    REQUIREMENTS,
    config_entry,
    protocols_of,
)
from conformance.drivers.langchain.script import ChatModelScript
from conformance.drivers.langchain.start import open_session
from conformance.drivers.plain_http import NO_CERTIFICATES, without_ca_bundle
from conformance.drivers.protocol_check import require_protocol
from conformance.drivers.python.factory import client_of, open_client
from conformance.drivers.scripting import Code, ScriptWriter
from conformance.providers import GENERIC, InputError, load_provider
from conformance.suite import Scenario

# ChatDeepSeek has a `base_url` too, but only `api_base` moves its client off the vendor's URL.
_SPELLINGS = {
    "model": ("model", "model_name"),
    "base_url": ("api_base", "base_url"),
    "timeout": ("timeout", "request_timeout"),
}
_SAMPLES = {"provider": GENERIC, "thinking": True, "timeout": 0.5}


@dataclass(frozen=True)
class ChatModelFactory(AdapterFactory):
    make: Callable[..., Any]
    keywords: dict[str, str]
    """For each setting that the adapter takes, its own name for it."""
    is_class: bool = False
    is_reference: bool = False

    def for_protocol(self, protocol: str) -> AdapterFactory:
        return resolve(REFERENCE_MODELS[protocol]) if self.is_reference and protocol != "chat" else self

    @property
    def takes(self) -> Collection[str]:
        return self.keywords

    @cached_property
    def _takes_thinking_as_object(self) -> bool:
        """As ChatAnthropic does, which passes it on as the request's `thinking`."""
        field = getattr(self.make, "model_fields", {}).get("thinking")
        return field is not None and not _takes(field.annotation, True)

    def arguments(self, settings: AdapterSettings) -> dict[str, Any]:
        """A class keeps its own default for a setting that is None. A function gets all that it names."""
        values = vars(settings) | {"base_url": settings.client_base_url}
        values |= {} if self.is_class else {"timeout": settings.timeout or settings.deadline}
        if self._takes_thinking_as_object:
            provider = load_provider(settings.provider).in_protocol(settings.protocol)
            values["thinking"] = provider.thinking.switch(settings.thinking).get("thinking")
        given = {name: value for name, value in values.items() if value is not None or not self.is_class}
        arguments = {keyword: given[name] for name, keyword in self.keywords.items() if name in given}
        if settings.protocol == "responses" and "use_responses_api" in getattr(self.make, "model_fields", ()):
            arguments["use_responses_api"] = True
        elif self.is_reference and load_provider(settings.provider).openai_models:
            arguments["use_responses_api"] = False  # it would take some of those models to Responses
        return arguments

    def clients(self, settings: AdapterSettings) -> dict[str, Any]:
        """More arguments, which only save the time that the class would take to build these itself."""
        return {}

    def open(
        self, settings: AdapterSettings, scenario: Scenario, path: CallPath, on_text: Callable[[], None]
    ) -> AbstractContextManager[Session]:
        try:
            with without_ca_bundle(self.make):
                model = self.make(**self.arguments(settings), **self.clients(settings))
        except Exception as error:
            raise Untested("error", f"the adapter could not be built: {type(error).__name__}: {error}") from None
        if client := client_of(model):  # the user's function returned some other client
            return open_client(client, model, settings, scenario, path, on_text)
        if spoken := protocols_of(type(model)):
            require_protocol(spoken, settings.protocol)
        return open_session(model, settings, scenario, PATHS[path.name], on_text)

    def script_writer(
        self, adapter: str, settings: AdapterSettings, scenario: Scenario, path: CallPath
    ) -> ScriptWriter:
        url = Code("origin" if settings.client_base_url != settings.base_url else 'f"{origin}/v1"')
        arguments = self.arguments(replace(settings, api_key="unused"))
        arguments |= {keyword: url for name, keyword in self.keywords.items() if name == "base_url"}
        named = REFERENCE_MODELS[settings.protocol] if adapter == REFERENCE else adapter
        return ChatModelScript(named, settings.protocol, arguments, scenario, PATHS[path.name])


class BedrockFactory(ChatModelFactory):
    """ChatBedrockConverse takes AWS's credentials, and has no setting of its own for thinking."""

    @property
    def takes(self) -> Collection[str]:
        return ("model", "base_url", "api_key", "thinking", "timeout")

    def arguments(self, settings: AdapterSettings) -> dict[str, Any]:
        from conformance.drivers.bedrock import connection

        provider = load_provider(settings.provider).in_protocol(settings.protocol).for_model(settings.model)
        fields = provider.thinking.switch(settings.thinking).get("additionalModelRequestFields")
        return {
            "model": settings.model,
            "base_url": settings.client_base_url,
            **connection(settings.api_key),
            "max_retries": 0,
            **({"timeout": math.ceil(settings.timeout)} if settings.timeout else {}),
            **({"additional_model_request_fields": fields} if fields else {}),
            # It has to be told who made a model that a recording knows only by its ARN.
            **({"provider": "unknown", "base_model": "unknown"} if settings.model.startswith("arn") else {}),
        }

    def clients(self, settings: AdapterSettings) -> dict[str, Any]:
        """Given only the first, it would build the second, for the control plane, from the user's defaults."""
        from conformance.drivers.bedrock import runtime_client

        client = runtime_client(settings.client_base_url, settings.api_key, settings.timeout or settings.deadline)
        return {"client": client, "bedrock_client": client}


class GoogleFactory(ChatModelFactory):
    """A variable could switch ChatGoogleGenerativeAI to Vertex, where it looks for the user's credentials."""

    @property
    def takes(self) -> Collection[str]:
        return (*self.keywords, "thinking")

    def arguments(self, settings: AdapterSettings) -> dict[str, Any]:
        provider = load_provider(settings.provider).in_protocol(settings.protocol).for_model(settings.model)
        thinking = value_at(provider.thinking.switch(settings.thinking), "generationConfig.thinkingConfig")
        return {
            **super().arguments(settings),
            "vertexai": False,
            "use_interactions_api": False,
            "max_retries": 1,  # which counts the first attempt
            **({"thinking_config": thinking} if thinking else {}),
        }

    def clients(self, settings: AdapterSettings) -> dict[str, Any]:
        return {"client_args": {"verify": NO_CERTIFICATES}}


def resolve(spec: str) -> ChatModelFactory:
    if entry := config_entry(spec):
        return _from_config(*entry)
    target = CHAT_MODELS.get(spec, spec)
    if spec in REQUIREMENTS:
        require_installed(spec, target.partition(":")[0], spec)
    factory = factory_for(import_target(target, spec), spec)
    return replace(factory, is_reference=spec == REFERENCE)


def factory_for(target: Any, spec: str) -> ChatModelFactory:
    if inspect.isclass(target) and issubclass(target, BaseChatModel):
        if protocols_of(target) == ("gemini",):
            return GoogleFactory(target, _class_keywords(target), is_class=True)
        if protocols_of(target) == ("converse",):
            return BedrockFactory(target, _class_keywords(target), is_class=True)
        return ChatModelFactory(target, _class_keywords(target), is_class=True)
    if inspect.isclass(target) or not callable(target) or isinstance(target, BaseChatModel):
        raise InputError(f"adapter {spec} is neither a chat model class nor a function that returns a chat model")
    return ChatModelFactory(target, {name: name for name in settings_taken_by(target)})


def _class_keywords(model: type[BaseChatModel]) -> dict[str, str]:
    fields = {name: field for own, field in model.model_fields.items() for name in (own, field.alias) if name}
    names = {*fields, *inspect.signature(model).parameters}
    keywords = {}
    for setting in (each for each in SETTINGS if each != "protocol"):
        keyword = next((each for each in _SPELLINGS.get(setting, (setting,)) if each in names), None)
        if keyword and (keyword not in fields or _is_ours_to_set(setting, fields[keyword], model)):
            keywords[setting] = keyword
    return keywords


def _is_ours_to_set(setting: str, field: FieldInfo, model: type) -> bool:
    """A class may have made its own choice, or mean something else by the name, such as milliseconds."""
    chosen = setting in ("provider", "thinking") and not field.is_required() and field.default not in (None, GENERIC)
    if setting == "thinking" and protocols_of(model) == ("messages",):
        return not chosen
    return not chosen and (setting not in _SAMPLES or _takes(field.annotation, _SAMPLES[setting]))


def _takes(annotation: Any, value: Any) -> bool:
    try:
        TypeAdapter(annotation, config={"arbitrary_types_allowed": True}).validate_python(value, strict=True)
    except (ValidationError, TypeError):
        return False
    return True


def _from_config(path: Path, name: str) -> ChatModelFactory:
    from conformance.drivers.langchain.config_entries import build_entry, entry_facts  # it imports all our adapters

    keywords = ["base_url", "api_key", *(["thinking"] if entry_facts(path, name).supports_thinking else [])]
    return ChatModelFactory(partial(build_entry, path, name), {each: each for each in keywords})
