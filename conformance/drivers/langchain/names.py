"""What the names of LangChain's adapters and call paths stand for. This module imports no LangChain."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from conformance.drivers.base import CallPath
from conformance.suite import Scenario

REFERENCE = "reference"
"""Our own adapter, which is tested when the user names none."""


@dataclass(frozen=True)
class LangChainPath(CallPath):
    style: Literal["sync", "async", "v1", "events", "agent"] = "sync"

    def cannot_run(self, scenario: Scenario) -> str | None:
        if self.style in ("events", "agent") and any(turn.structured for turn in scenario.turns):
            return "this call path does not use with_structured_output"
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
    "langchain-aws": "langchain_aws:ChatBedrockConverse",
    "langchain-google-genai": "langchain_google_genai:ChatGoogleGenerativeAI",
}
REQUIREMENTS = ("langchain-aws", "langchain-google-genai")
"""Those that are no dependency of ours. pip installs each by that name."""
REFERENCE_MODELS = {
    "chat": CHAT_MODELS["reference"],
    "messages": "conformance.adapters:MessagesAdapter",
    "responses": "conformance.adapters:ResponsesAdapter",
}
"""What `reference` means in each protocol."""


def config_entry(adapter: str) -> tuple[Path, str] | None:
    """The file and the entry's name, if the adapter is given as `config.yaml:name`. Any file but Python is a config."""
    for colon in re.finditer(":", adapter):
        file = Path(adapter[: colon.start()])
        if file.suffix.lower() in (".yaml", ".yml") or (file.suffix not in ("", ".py") and file.is_file()):
            return file, adapter[colon.end() :]
    return None


_PROTOCOLS_BY_PARENT = {
    "ChatAnthropic": ("messages",),
    "ChatBedrockConverse": ("converse",),
    "ChatGoogleGenerativeAI": ("gemini",),
    "ResponsesAdapter": ("responses",),
    "ChatCompletionsAdapter": ("chat",),
    "ChatDeepSeek": ("chat",),
    "BaseChatOpenAI": ("chat", "responses"),
}


def protocols_of(model: type) -> tuple[str, ...] | None:
    """What a class can speak, if one of its parents tells."""
    return next(
        (_PROTOCOLS_BY_PARENT[each.__name__] for each in model.__mro__ if each.__name__ in _PROTOCOLS_BY_PARENT), None
    )
