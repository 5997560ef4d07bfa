"""The facts about LangChain chat models. This module imports no LangChain, so planning stays quick."""

from collections.abc import Collection
from functools import lru_cache
from pathlib import Path

from conformance.drivers.base import AdapterFactory, Driver
from conformance.drivers.langchain.names import CHAT_MODELS, PATHS, REFERENCE, REFERENCE_MODELS, config_entry
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import Provider, load_provider, provider_for_url

_PROTOCOLS = {
    REFERENCE: tuple(REFERENCE_MODELS),
    "patched-deepseek": ("chat",),
    "vllm": ("chat",),
    "langchain-openai": ("chat", "responses"),
    "langchain-deepseek": ("chat",),
    "langchain-anthropic": ("messages",),
    "langchain-aws": ("converse",),
    "langchain-google-genai": ("gemini",),
}


class LangChainDriver(Driver):
    name = "langchain"
    built_in = CHAT_MODELS
    call_paths = PATHS
    reports = frozenset(
        {"reasoning", "side_reasoning", "refusal", "invalid_calls", "usage", "finish_reason", "parsed", "everything"}
    )

    def protocols(self, adapter: str) -> Collection[str]:
        """What a user's own model speaks is not known until it is built, so it may be tested in any protocol."""
        return _PROTOCOLS.get(adapter) or _entry_protocols(adapter) or tuple(PROTOCOLS)

    def title(self, adapter: str, protocol: str) -> str:
        target = REFERENCE_MODELS[protocol] if adapter == REFERENCE else CHAT_MODELS.get(adapter)
        return target.rpartition(":")[2] if target else adapter

    def replacement(self, adapter: str, protocol: str) -> str | None:
        ours = REFERENCE_MODELS.get(protocol)
        return ours.replace(":", ".") if ours and adapter != REFERENCE else None

    def own_provider(self, adapter: str) -> Provider | None:
        if not (entry := config_entry(adapter)):
            return None
        from conformance.drivers.langchain.config_entries import entry_facts

        facts = entry_facts(*entry)
        return load_provider(facts.provider) if facts.provider else provider_for_url(facts.base_url or "")

    def load(self, adapter: str) -> AdapterFactory:
        from conformance.drivers.langchain.factory import resolve

        return resolve(adapter)

    def load_object(self, target: object, adapter: str) -> AdapterFactory:
        """For a class or function that was given as it is. `adapter` is what messages call it."""
        from conformance.drivers.langchain.factory import factory_for

        return factory_for(target, adapter)

    def adapters_in(self, config: Path) -> list[str]:
        """One for each entry of a models config."""
        from conformance.drivers.langchain.config_entries import entry_names

        return [f"{config}:{name}" for name in entry_names(config)]


def _entry_protocols(adapter: str) -> tuple[str, ...] | None:
    if not (entry := config_entry(adapter)):
        return None
    return _read_protocols(*entry, entry[0].read_bytes())


@lru_cache(maxsize=256)  # planning asks for every case
def _read_protocols(config: Path, name: str, contents: bytes) -> tuple[str, ...] | None:
    from conformance.drivers.langchain.config_entries import entry_protocols

    return entry_protocols(config, name)
