"""The facts about LangChain chat models. This module imports no LangChain, so planning stays quick."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from conformance.drivers.base import AdapterFactory, CallPath, Driver
from conformance.providers import Provider, load_provider, provider_for_url
from conformance.suite import Scenario


@dataclass(frozen=True)
class LangChainPath(CallPath):
    style: Literal["sync", "async", "v1", "events", "agent"] = "sync"

    def cannot_run(self, scenario: Scenario) -> str | None:
        if self.style in ("events", "agent") and any(turn.structured for turn in scenario.turns):
            return "this call path does not use with_structured_output"
        if self.style == "agent" and any(tool.strict for tool in scenario.tools):
            return "create_agent cannot bind a strict tool"
        return super().cannot_run(scenario)


PATHS = {
    path.name: path
    for path in (
        LangChainPath("invoke", "`invoke`", False, "stream"),
        LangChainPath("ainvoke", "`ainvoke`", False, "astream", "async"),
        LangChainPath("stream", "`stream`, with the chunks added up", True, "invoke"),
        LangChainPath("astream", "`astream`, with the chunks added up", True, "ainvoke", "async"),
        LangChainPath("invoke-v1", '`invoke` with `output_version="v1"`', False, "stream-v1", "v1"),
        LangChainPath("stream-v1", '`stream` with `output_version="v1"`', True, "invoke-v1", "v1"),
        LangChainPath("events", "LangGraph v3 events, read back from a SQLite checkpoint", True, style="events"),
        LangChainPath("agent", '`create_agent` running the tools, with `stream_mode="messages"`', True, style="agent"),
    )
}
CHAT_MODELS = {
    "reference": "conformance.adapters:ChatCompletionsAdapter",
    "patched-deepseek": "conformance.adapters:PatchedChatDeepSeek",
    "vllm": "conformance.adapters:VllmChatModel",
    "langchain-openai": "langchain_openai:ChatOpenAI",
    "langchain-deepseek": "langchain_deepseek:ChatDeepSeek",
    "langchain-anthropic": "langchain_anthropic:ChatAnthropic",
}
REFERENCE_MODELS = {
    "chat": CHAT_MODELS["reference"],
    "messages": "conformance.adapters:MessagesAdapter",
    "responses": "conformance.adapters:ResponsesAdapter",
}
"""What `reference` means in each protocol."""
_PROTOCOLS = {
    "patched-deepseek": ("chat",),
    "vllm": ("chat",),
    "langchain-openai": ("chat", "responses"),
    "langchain-deepseek": ("chat",),
    "langchain-anthropic": ("messages",),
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
        return _PROTOCOLS.get(adapter, tuple(REFERENCE_MODELS))

    def title(self, adapter: str, protocol: str) -> str:
        target = REFERENCE_MODELS[protocol] if adapter == "reference" else CHAT_MODELS.get(adapter)
        return target.rpartition(":")[2] if target else adapter

    def replacement(self, adapter: str, protocol: str) -> str | None:
        return None if adapter == "reference" else REFERENCE_MODELS[protocol].replace(":", ".")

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


def config_entry(adapter: str) -> tuple[Path, str] | None:
    """The file and the entry's name, if the adapter is given as `config.yaml:name`. Any file but Python is a config."""
    for colon in re.finditer(":", adapter):
        file = Path(adapter[: colon.start()])
        if file.suffix.lower() in (".yaml", ".yml") or (file.suffix not in ("", ".py") and file.is_file()):
            return file, adapter[colon.end() :]
    return None
