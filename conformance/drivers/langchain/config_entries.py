"""The entries of a models config, built as `create_chat_model` builds them but aimed at another URL."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from langchain_core.language_models import BaseChatModel

from conformance.adapters.config.entries import ModelEntry, expand, import_named, load_config, variables_in
from conformance.adapters.config.factory import build, is_adapter, provider_reference
from conformance.adapters.shared.settings import URL_SPELLINGS
from conformance.drivers.langchain.names import protocols_of
from conformance.providers import InputError

_PLACEHOLDER = "0"  # passes for text, a number or a flag
_ONLY_IN_RESPONSES = ("reasoning", "include", "truncation", "context_management", "use_previous_response_id")


@dataclass(frozen=True)
class EntryFacts:
    name: str
    use: str
    model: str | None
    provider: str | None
    """The provider that one of our adapters is set to: a name, or a file's path."""
    base_url: str | None
    supports_thinking: bool


def entry_names(path: Path) -> list[str]:
    config = load_config(path)
    return [config.entry(entry.name).name for entry in config.entries]


def entry_facts(path: Path, name: str) -> EntryFacts:
    """What an entry is configured with. A variable that is not set counts as left out."""
    config = load_config(path)
    entry = config.entry(name)

    def setting(*keys: str) -> str | None:
        return next((str(value) for key in keys if (value := expand(entry.settings.get(key), ""))), None)

    provider = provider_reference(setting("provider"), config) or _default_provider(entry)
    model, url = setting("model", "model_name"), setting(*URL_SPELLINGS, "azure_endpoint")
    return EntryFacts(entry.name, entry.use, model, provider, url, bool(entry.supports_thinking))


def entry_protocols(path: Path, name: str) -> tuple[str, ...] | None:
    """What the entry speaks, if its class and its settings tell."""
    entry = load_config(path).entry(name)
    try:
        cls = import_named(entry.use)
    except InputError:  # building the entry reports it
        return None
    spoken = protocols_of(cls) if isinstance(cls, type) else None
    if spoken != ("chat", "responses"):
        return spoken
    settings = entry.settings
    chosen = expand(settings.get("use_responses_api"), "")
    implied = settings.get("output_version") == "responses/v1" or any(map(settings.get, _ONLY_IN_RESPONSES))
    uses_responses = implied if chosen in (None, "") else str(chosen).lower() in ("true", "1", "yes", "on")
    return ("responses",) if uses_responses else ("chat",)


def build_entry(path: Path, name: str, *, base_url: str, api_key: str, thinking: bool | None = None) -> BaseChatModel:
    """Needs no environment variable, and attaches no tracing. `thinking=None` leaves the entry's switch alone."""
    config = load_config(path)
    entry = config.entry(name)
    return build(config, entry, thinking, overrides={}, final=_aim(entry, base_url, api_key), placeholder=_PLACEHOLDER)


def entry_source(path: Path, name: str, *, base_url: Any, api_key: str, thinking: bool | None = None) -> str:
    """Python that does what `build_entry` does, with public names. It holds no value from the config."""
    entry = load_config(path).entry(name)
    settings = [entry.settings, entry.thinking, entry.when_thinking_enabled, entry.when_thinking_disabled]
    lines = [f"os.environ.setdefault({each!r}, {_PLACEHOLDER!r})" for each in sorted(set(variables_in(settings)))]
    options = {"app_config": str(path.resolve()), "attach_tracing": False, **_aim(entry, base_url, api_key)}
    arguments = [repr(name), f"thinking_enabled={'default' if thinking is None else thinking!r}"]
    arguments += [f"{key}={value!r}" for key, value in options.items() if key.isidentifier()]
    return "\n".join([*lines, f"model = create_chat_model({', '.join(arguments)})"])


def _aim(entry: ModelEntry, base_url: str, api_key: str) -> dict[str, str]:
    """The settings that send the entry to that URL, with none of its own keys and through no proxy."""
    aim = {"azure_endpoint" if "azure_endpoint" in entry.settings else "base_url": base_url, "api_key": api_key}
    aim |= {key: api_key for key in entry.settings if key.endswith("_api_key") and key != "openai_api_key"}
    return aim | {key: "" for key in entry.settings if key.endswith("_proxy")}


def _default_provider(entry: ModelEntry) -> str | None:
    try:
        cls = import_named(entry.use)
    except InputError:  # building the entry reports it
        return None
    return cls.model_fields["provider"].default if is_adapter(cls) else None
