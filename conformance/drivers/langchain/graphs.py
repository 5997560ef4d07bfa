"""The call paths that go through LangGraph."""

import re
import sqlite3
import threading
import uuid
from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from functools import cache, partial
from importlib import metadata
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import AgentMiddleware
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import StructuredTool
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, MessagesState, StateGraph
from packaging.version import Version

from conformance.core.app_message import AppMessage
from conformance.core.prompt import HistoryMessage
from conformance.core.untested import Untested
from conformance.drivers.langchain.call_options import call_settings, tool_choice, tool_definitions
from conformance.drivers.langchain.messages import deltas_in
from conformance.drivers.langchain.session import ModelSession
from conformance.suite import Turn

_LANGGRAPH = Version(metadata.version("langgraph"))
_FIRST_WITH_EVENTS = "1.2.6"
"""The oldest release whose v3 events we have tested."""


class EventsSession(ModelSession):
    """Watches v3 events, and keeps the history only in a SQLite checkpoint."""

    _thread_id: str | None = None
    _has_huge_integer = False

    def send(self, new: Sequence[HistoryMessage], turn: Turn) -> AppMessage:
        got = super().send(new, turn)
        if "msgpack" in got.error and self._has_huge_integer:
            return replace(got, not_tested="LangGraph cannot checkpoint an integer of more than 64 bits")
        return got

    def call(self, new: list[BaseMessage], turn: Turn) -> AIMessage:
        if Version(_FIRST_WITH_EVENTS) > _LANGGRAPH:
            raise Untested("skip", f"this call path needs langgraph {_FIRST_WITH_EVENTS} or later, not {_LANGGRAPH}")
        graph = _checkpointed_graph(threading.current_thread())
        if self._thread_id is None:
            self._thread_id, new = uuid.uuid4().hex, list(self.messages)
        config = {"configurable": {"thread_id": self._thread_id, "model": partial(self._invoke, self.bound(turn))}}
        for event in graph.stream_events({"messages": new}, config, version="v3"):
            if event["method"] == "messages" and isinstance(data := event["params"]["data"][0], AIMessage):
                self.note(deltas_in(data.content_blocks))
            elif event["method"] == "messages" and data["event"] in ("content-block-start", "content-block-delta"):
                self.note(deltas_in([data.get("delta") or data["content"]]))
        message: AIMessage = graph.checkpointer.get(config)["channel_values"]["messages"][-1]
        return message

    def _invoke(self, runnable: Any, messages: list[BaseMessage]) -> AIMessage:
        message: AIMessage = runnable.invoke(messages)
        self._has_huge_integer = bool(re.search(r"\d{19}", str([call["args"] for call in message.tool_calls])))
        return message

    def close(self) -> None:
        if self._thread_id:
            _checkpointed_graph(threading.current_thread()).checkpointer.delete_thread(self._thread_id)
            self._thread_id = None


@cache
def _checkpointed_graph(thread: threading.Thread) -> Any:
    """One graph a thread, so that a case that hangs holds no lock that the next one needs."""

    def model(state: MessagesState, config: RunnableConfig) -> dict[str, Any]:
        return {"messages": [config["configurable"]["model"](state["messages"])]}

    saver = SqliteSaver(sqlite3.connect(":memory:", check_same_thread=False))
    return StateGraph(MessagesState).add_node(model).add_edge(START, "model").compile(checkpointer=saver)


class AgentSession(ModelSession):
    """Lets `create_agent` run the tools. A turn lasts until its model has answered once, and the next resumes it."""

    _run: Generator[Any, None, None] | None = None
    _middleware: "_TurnMiddleware | None" = None

    def call(self, new: list[BaseMessage], turn: Turn) -> AIMessage:
        if self._middleware is None:
            self._middleware = _TurnMiddleware()
            tools = [
                StructuredTool(name=tool.name, description=tool.description, args_schema=tool.parameters)
                for tool in self.scenario.tools
            ]
            self._agent = create_agent(self.model, tools, middleware=[self._middleware])
        protocol = self.settings.protocol
        self._middleware.overrides = {
            "tool_choice": tool_choice(turn, protocol),
            "model_settings": call_settings(turn, protocol),
        }
        if any(tool.strict or tool.cache for tool in self.scenario.tools):  # which a tool object has no field for
            self._middleware.overrides["tools"] = tool_definitions(self.scenario.tools, protocol)
        self._middleware.results = {each.tool_call_id: each for each in new if isinstance(each, ToolMessage)}
        last = self.messages[-len(new) - 1] if len(self.messages) > len(new) else None
        only_its_tools = isinstance(last, AIMessage) and len(last.tool_calls) == len(self._middleware.results) == len(
            new
        )
        if self._run is None or not only_its_tools:
            self.close()
            self._run = self._agent.stream({"messages": list(self.messages)}, stream_mode=["messages", "updates"])  # type: ignore[call-overload]
        return self._next_answer(self._run)

    def close(self) -> None:
        if self._run:
            self._run.close()
            self._run = None

    def _next_answer(self, run: Generator[Any, None, None]) -> AIMessage:
        for mode, data in run:
            if mode == "messages" and isinstance(data[0], AIMessage):
                self.note(deltas_in(data[0].content_blocks))
            elif mode == "updates" and "model" in data:
                return next(each for each in reversed(data["model"]["messages"]) if isinstance(each, AIMessage))
        raise RuntimeError("the agent ended without calling the model again")


class _TurnMiddleware(AgentMiddleware):
    """Gives the agent's model the turn's settings, and its tools the turn's results."""

    overrides: dict[str, Any]
    results: dict[str, ToolMessage]

    def wrap_model_call(self, request: Any, handler: Callable[[Any], Any]) -> Any:
        try:
            return handler(request.override(**self.overrides))
        except NotImplementedError:
            raise Untested("skip", "the adapter does not bind tools or structured output") from None

    def wrap_tool_call(self, request: Any, handler: Callable[[Any], Any]) -> Any:
        return self.results[request.tool_call["id"]]
