"""The names of built-in adapters and call paths. Planning needs them without importing LangChain."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from conformance.suite import Scenario, Turn

REFERENCE = "reference"
STOCK = ("langchain-openai", "langchain-deepseek")
BUILT_IN = {
    REFERENCE: "conformance.adapters:ChatCompletionsAdapter",
    "patched-deepseek": "conformance.adapters:PatchedChatDeepSeek",
    "vllm": "conformance.adapters:VllmChatModel",
    "langchain-openai": "langchain_openai:ChatOpenAI",
    "langchain-deepseek": "langchain_deepseek:ChatDeepSeek",
}


@dataclass(frozen=True)
class CallPath:
    name: str
    about: str
    style: Literal["sync", "async", "v1", "events", "agent"]
    streamed: bool

    @property
    def in_graph(self) -> bool:
        """Graphs always stream, so these paths have no unstreamed twin."""
        return self.style in ("events", "agent")

    def streams(self, turn: Turn) -> bool:
        return self.streamed if turn.pinned is None or self.in_graph else turn.pinned

    def for_scenario(self, scenario: Scenario) -> "CallPath":
        """This path, or its twin if pinned turns make them the same and the twin's name fits the first turn."""
        if self.in_graph or any(turn.pinned is None for turn in scenario.turns):
            return self
        wanted = (self.style, scenario.turns[0].pinned)
        return next(path for path in CALL_PATHS.values() if (path.style, path.streamed) == wanted)


CALL_PATHS = {
    path.name: path
    for path in (
        CallPath("invoke", "`invoke`", "sync", False),
        CallPath("ainvoke", "`ainvoke`", "async", False),
        CallPath("stream", "`stream`, with the chunks added up", "sync", True),
        CallPath("astream", "`astream`, with the chunks added up", "async", True),
        CallPath("invoke-v1", '`invoke` with `output_version="v1"`', "v1", False),
        CallPath("stream-v1", '`stream` with `output_version="v1"`', "v1", True),
        CallPath("events", "LangGraph v3 events, read back from a SQLite checkpoint", "events", True),
        CallPath("agent", '`create_agent` running the tools, with `stream_mode="messages"`', "agent", True),
    )
}


def config_entry(spec: str) -> tuple[Path, str] | None:
    """The file and the entry's name, if the SPEC has the form `config.yaml:name`."""
    for suffix in (".yaml:", ".yml:"):
        file, found, name = spec.partition(suffix)
        if found:
            return Path(file + suffix[:-1]), name
    return None
