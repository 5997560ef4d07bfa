"""Builds a chat model from an entry in a models config."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Literal

from langchain_core.callbacks import BaseCallbackHandler, BaseCallbackManager
from langchain_core.language_models import BaseChatModel
from langchain_openai.chat_models.base import BaseChatOpenAI
from pydantic import ValidationError

from ...providers import InputError, provider_names
from ..shared.facts import ThinkingSwitchError
from ..shared.settings import KEY_SPELLINGS, URL_SPELLINGS
from ..shared.values import merged
from .entries import (
    DISTRIBUTIONS,
    Config,
    ConfigSource,
    ModelEntry,
    constructor_keys,
    expand,
    import_named,
    load_config,
)

# A reasoning model can be silent for minutes before its first token, which is past LangChain's own default.
_OPENAI_STYLE_DEFAULTS = {"stream_usage": True, "stream_chunk_timeout": 240}


def create_chat_model(
    name: str | None = None,
    thinking_enabled: bool | Literal["default"] = False,
    *,
    app_config: ConfigSource = None,
    attach_tracing: bool = True,
    model_overrides: Mapping[str, Any] | None = None,
    **kwargs: Any,
) -> BaseChatModel:
    """The model of that name, or the first, in `app_config`: a path (by default `config.yaml`) or a loaded config.

    `model_overrides` replace the entry's keys, and `kwargs` have the last word. A `None` in either is ignored.
    `thinking_enabled="default"` switches thinking neither on nor off.
    """
    config = load_config(app_config)
    overrides = constructor_keys(model_overrides or {})
    thinking = None if thinking_enabled == "default" else bool(thinking_enabled)
    model = build(config, config.entry(name), thinking, overrides=overrides, final=kwargs)
    if attach_tracing and config.callbacks:
        _attach(model, [_handler(listed, config) for listed in config.callbacks])
    return model


def build(
    config: Config,
    entry: ModelEntry,
    thinking: bool | None,
    *,
    overrides: Mapping[str, Any],
    final: Mapping[str, Any],
    placeholder: str | None = None,
) -> BaseChatModel:
    """`thinking=None` leaves the switch alone. `placeholder` stands in for variables that are not set."""
    with _blaming(config, entry):
        cls = import_named(entry.use)
        if not (isinstance(cls, type) and issubclass(cls, BaseChatModel)):
            raise InputError(f"use: {entry.use} is not a LangChain chat model class")
        overrides, final = _given(overrides), _given(final)
        settings = expand(_without(entry.settings, {**overrides, **final}), placeholder) | overrides
        settings = merged(settings, expand(_thinking_settings(entry, thinking, cls), placeholder))
        settings = _without(settings, final) | final
        if not entry.supports_reasoning_effort:
            settings.pop("reasoning_effort", None)
        if "provider" in settings and is_adapter(cls):
            settings["provider"] = provider_reference(settings["provider"], config)
        try:
            model: BaseChatModel = cls(**_for_class(settings, cls))
        except ThinkingSwitchError:
            # Off is this function's default, which is no reason to refuse a model that always thinks.
            if thinking is not False or entry.when_thinking_disabled is not None or "thinking" in final:
                raise
            return build(config, entry, None, overrides=overrides, final=final, placeholder=placeholder)
    if entry.context_window:
        model.profile = {**(model.profile or {}), "max_input_tokens": entry.context_window}
    return model


def is_adapter(cls: object) -> bool:
    """Whether a class is one of ours that takes `provider` and `thinking`, from the harness or installed alone."""
    if not (isinstance(cls, type) and issubclass(cls, BaseChatModel) and "provider" in cls.model_fields):
        return False
    return any(base.__module__.partition(".")[0] in DISTRIBUTIONS for base in cls.__mro__)


def provider_reference(provider: Any, config: Config) -> Any:
    """A provider file's path is relative to the config that names it."""
    if config.path and isinstance(provider, str) and provider not in provider_names():
        beside = config.path.parent / provider
        return str(beside.resolve()) if beside.is_file() else provider
    return provider


@contextmanager
def _blaming(config: Config, entry: ModelEntry) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise config.error(entry, str(error)) from error.__cause__
    except ValidationError as invalid:  # its own text would show the input, which may hold a key
        causes = (": ".join([*map(str, each["loc"][:1]), each["msg"]]) for each in invalid.errors())
        raise config.error(entry, "; ".join(causes)) from None


def _given(values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}


def _without(settings: Mapping[str, Any], newer: Mapping[str, Any]) -> dict[str, Any]:
    """The settings that `newer` does not replace under any spelling."""
    replaced = set(newer)
    for spellings in (URL_SPELLINGS, KEY_SPELLINGS, ("model", "model_name"), ("max_tokens", "max_completion_tokens")):
        if replaced.intersection(spellings):
            replaced.update(spellings)
    return {key: value for key, value in settings.items() if key not in replaced}


def _thinking_settings(entry: ModelEntry, thinking: bool | None, cls: type[BaseChatModel]) -> dict[str, Any]:
    if thinking is None:
        return {}
    enabled = merged(entry.when_thinking_enabled or {}, _given({"thinking": entry.thinking}))
    knows_switch = entry.supports_thinking and is_adapter(cls)
    if thinking:
        if not entry.supports_thinking:
            raise InputError("does not support thinking. If it does, set supports_thinking: true")
        return enabled or ({"thinking": True} if knows_switch else {})
    if entry.when_thinking_disabled is not None:
        return entry.when_thinking_disabled
    return _reversed(enabled) or ({"thinking": False} if knows_switch else {})


def _reversed(enabled: Mapping[str, Any]) -> dict[str, Any]:
    """What turns off the switch that `enabled` turns on."""
    match enabled:
        case {"extra_body": {"thinking": {"type": _}}}:
            return {"extra_body": {"thinking": {"type": "disabled"}}, "reasoning_effort": "minimal"}
        case {"extra_body": {"chat_template_kwargs": {**template}}} if {"thinking", "enable_thinking"} & set(template):
            off = {key: False for key in ("thinking", "enable_thinking") if key in template}
            return {"extra_body": {"chat_template_kwargs": off}}
        case {"extra_body": {"enable_thinking": _}}:
            return {"extra_body": {"enable_thinking": False}}
        case {"thinking": {"type": _}}:
            return {"thinking": {"type": "disabled"}}
    return {}


def _for_class(settings: dict[str, Any], cls: type[BaseChatModel]) -> dict[str, Any]:
    # Under the wrong spelling a URL is ignored, and the client is left aimed at the class's own vendor.
    if url := next(filter(None, [settings.pop(key, None) for key in URL_SPELLINGS]), None):
        settings["api_base" if "api_base" in cls.model_fields else "base_url"] = url
    if issubclass(cls, BaseChatOpenAI):
        return _OPENAI_STYLE_DEFAULTS | settings
    settings.pop("stream_chunk_timeout", None)
    return settings


def _handler(listed: Any, config: Config) -> BaseCallbackHandler:
    """An item of `callbacks:` is `module:Name`, a mapping of `use` and its arguments, or a handler itself."""
    try:
        arguments = expand(listed) if isinstance(listed, Mapping) else {"use": listed}
        named = arguments.pop("use", None)
        handler = named if isinstance(named, BaseCallbackHandler) else import_named(named)
        if callable(handler) and not isinstance(handler, BaseCallbackHandler):
            handler = handler(**arguments)
    except (InputError, TypeError) as error:
        raise InputError(f"callbacks: {error}", config.path) from error.__cause__
    if not isinstance(handler, BaseCallbackHandler):
        raise InputError(f"callbacks: {named} does not give a LangChain callback handler", config.path)
    return handler


def _attach(model: BaseChatModel, handlers: list[BaseCallbackHandler]) -> None:
    if isinstance(model.callbacks, BaseCallbackManager):
        model.callbacks = model.callbacks.merge(BaseCallbackManager(handlers))
    else:
        model.callbacks = [*(model.callbacks or []), *handlers]
