"""Starts one conversation with a chat model, on one call path."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.runnables import Runnable
from langsmith import tracing_context

from conformance.core.untested import Untested
from conformance.drivers.base import AdapterSettings
from conformance.drivers.langchain.graphs import AgentSession, EventsSession
from conformance.drivers.langchain.names import LangChainPath
from conformance.drivers.langchain.session import ModelSession
from conformance.suite import Scenario


@contextmanager
def open_session(
    model: Any, settings: AdapterSettings, scenario: Scenario, path: LangChainPath, on_text: Callable[[], None]
) -> Iterator[ModelSession]:
    if not isinstance(model, Runnable):
        raise Untested("error", f"the adapter's function returned {type(model).__name__}, not a chat model")
    structured = any(turn.structured for turn in scenario.turns)
    for method, needed in (("bind_tools", scenario.tools), ("with_structured_output", structured)):
        if needed and not hasattr(model, method):  # as after `with_retry()`
            raise Untested("skip", f"the adapter is wrapped in {type(model).__name__}, which has no {method}")
    if path.style == "v1":
        if not isinstance(model, BaseChatModel):
            raise Untested("skip", "the adapter is wrapped, so its output_version cannot be set")
        model = model.model_copy(update={"output_version": "v1"})
    kind = {"events": EventsSession, "agent": AgentSession}.get(path.style, ModelSession)
    # Test traffic has no place in the user's LangSmith project, and the guard would refuse the upload.
    with tracing_context(enabled=False), closing(kind(model, settings, scenario, path, on_text)) as running:
        yield running
