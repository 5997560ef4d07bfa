"""Holds a conversation with a user's own LangGraph graph."""

import gc
import re
import sys
import uuid
from contextlib import AbstractContextManager
from typing import Any

from langchain_core.messages import HumanMessage
from langchain_core.output_parsers.openai_tools import JsonOutputKeyToolsParser, PydanticToolsParser
from langsmith import tracing_context

from conformance.core.untested import Untested
from conformance.drivers.event_loop import run_async

_NEEDS_ASYNC = re.compile(r"Synchronous implementation of|No synchronous function|does not support sync invocation")


def untraced() -> AbstractContextManager[object]:
    """Test traffic has no place in the user's LangSmith project, and the guard would refuse the upload."""
    return tracing_context(enabled=False)


def output_schemas() -> set[str]:
    """The tools that `create_agent` or `with_structured_output` has made of a schema, anywhere in this process.

    In a request they look like any tool, and a call to a real one has effects. So LangChain's own objects are asked.
    """
    strategies = sys.modules.get("langchain.agents.structured_output")
    bindings = [strategies.OutputToolBinding] if strategies else []
    names: set[str] = set()
    for each in gc.get_referrers(*bindings, PydanticToolsParser, JsonOutputKeyToolsParser):
        if type(each) is PydanticToolsParser:
            schemas = vars(each).get("tools", ())
            names |= {getattr(tool, "model_config", {}).get("title") or tool.__name__ for tool in schemas}
        elif type(each) is JsonOutputKeyToolsParser:
            names.add(vars(each).get("key_name", ""))
        elif type(each) in bindings and "tool" in vars(each):
            names.add(each.tool.name)
    return names


def as_function(application: Any, streams: bool) -> Any:
    """A graph as a function from the user's text to its last state. Anything else is returned as it is."""
    from langgraph.pregel import Pregel

    graph = getattr(application, "bound", application)  # as after `with_retry()`
    return _GraphConversation(application, graph, streams).say if isinstance(graph, Pregel) else application


class _GraphConversation:
    """A graph with a checkpointer remembers the thread. For any other, each turn is given the last one's messages."""

    def __init__(self, runnable: Any, graph: Any, streams: bool) -> None:
        if "messages" not in graph.channels:
            raise Untested("error", "the graph's state has no `messages`, so return a function that calls the graph")
        self._runnable, self._remembers = runnable, bool(graph.checkpointer)
        nodes = (getattr(node, "bound", None) for node in graph.nodes.values())
        tools = [tool for node in nodes for tool in getattr(node, "tools_by_name", {}).values()]
        self._is_async = any(getattr(tool, "coroutine", None) and not tool.func for tool in tools)
        # With `messages`, its models stream, as they do behind a chat interface or a LangGraph server.
        self._modes = ["values", "updates", *(["messages"] if streams else [])]
        self._thread = uuid.uuid4().hex
        self._state: dict[str, Any] = {}

    def say(self, text: str) -> Any:
        try:
            answer = self._turn(text)
            # Retry middleware turns the error into an answer.
            if self._is_async or not _NEEDS_ASYNC.search(str(getattr(answer, "content", ""))):
                return answer
            self._state = {}
        except (NotImplementedError, TypeError) as error:
            if self._is_async or not _NEEDS_ASYNC.search(str(error)):
                raise
            if self._state:
                raise Untested(
                    "error", "the graph is async in part, so return an async function that calls it"
                ) from None
        self._is_async, self._thread = True, uuid.uuid4().hex
        return self._turn(text)

    def _turn(self, text: str) -> Any:
        given = {"messages": [*(() if self._remembers else self._state.get("messages", ())), HumanMessage(text)]}
        options = {"config": {"configurable": {"thread_id": self._thread}}, "stream_mode": self._modes}
        events = run_async(self._gather(given, options)) if self._is_async else self._runnable.stream(given, **options)
        before = state = self._state
        for mode, data in events:
            if mode == "updates" and "__interrupt__" in data:
                raise Untested("inconclusive", "the graph waits for a person, so return a function that resumes it")
            state = data if mode == "values" else state
        self._state = state
        value = state.get("structured_response")
        last = state["messages"][-1] if state.get("messages") else None
        is_new = value is not None and (value != before.get("structured_response") or not self._remembers)
        return value if is_new else None if isinstance(last, HumanMessage) else last

    async def _gather(self, given: Any, options: dict[str, Any]) -> list[Any]:
        return [event async for event in self._runnable.astream(given, **options)]
