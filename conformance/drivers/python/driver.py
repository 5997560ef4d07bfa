"""The facts about the Python clients. This module imports none of them, so planning stays quick."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar

from conformance.drivers.base import AdapterFactory, Driver
from conformance.drivers.plain_paths import PLAIN_PATHS


@dataclass(frozen=True)
class PythonClient:
    name: str
    about: str
    package: str
    """What an application imports."""
    requirement: str
    """What pip installs."""
    protocols: tuple[str, ...]
    driver_module: str
    """In this folder. It is the only module that imports the client, and has `MODEL`, `is_model`, `default_model` and
    `SESSIONS`. Where a model's class decides its protocol, it also has `PROTOCOL_BY_CLASS`."""


_ALL = ("chat", "messages", "responses")
CLIENTS = {
    client.name: client
    for client in (
        PythonClient("openai", "OpenAI's Python SDK", "openai", "openai", ("chat", "responses"), "openai_sdk"),
        PythonClient("anthropic", "Anthropic's Python SDK", "anthropic", "anthropic", ("messages",), "anthropic_sdk"),
        PythonClient(
            "pydantic-ai", "Pydantic AI", "pydantic_ai", "pydantic-ai-slim[openai,anthropic]", _ALL, "pydantic_ai"
        ),
        PythonClient(
            "openai-agents", "OpenAI's Agents SDK", "agents", "openai-agents", ("chat", "responses"), "openai_agents"
        ),
        PythonClient("litellm", "LiteLLM's Python SDK", "litellm", "litellm", _ALL, "litellm"),
    )
}


class PythonDriver(Driver):
    """Runs `CLIENT`, and the user's own set-up as `CLIENT:module:function`."""

    name = "python"
    built_in: ClassVar[dict[str, str]] = {name: client.about for name, client in CLIENTS.items()}
    call_paths = PLAIN_PATHS
    reports = frozenset[str]()  # each session has its own

    def claims(self, adapter: str) -> bool:
        name, _, own = adapter.partition(":")
        return adapter in CLIENTS or (name in CLIENTS and ":" in own)

    def protocols(self, adapter: str) -> Collection[str]:
        return CLIENTS[adapter.partition(":")[0]].protocols

    def load(self, adapter: str) -> AdapterFactory:
        from conformance.drivers.python.factory import load_client

        name, _, own = adapter.partition(":")
        return load_client(CLIENTS[name], own, adapter)
