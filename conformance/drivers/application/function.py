"""An application that a function builds: a LangGraph graph, or a function from the user's text to the answer."""

import dataclasses
import inspect
import sys
from collections.abc import AsyncIterator, Callable, Collection, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any

from pydantic import BaseModel

from conformance.core.app_message import AppMessage
from conformance.core.json_values import compact
from conformance.core.untested import Untested
from conformance.drivers.application.base import SETTINGS, Application, AppSettings, Say
from conformance.drivers.event_loop import run_async
from conformance.drivers.importing import settings_taken_by
from conformance.drivers.readings import package_of
from conformance.providers import InputError


class FunctionApplication(Application):
    holds_conversation = True

    def __init__(self, build: Any, spec: str) -> None:
        takes = f"a function that takes any of {', '.join(SETTINGS)}, and returns the application"
        if not callable(build):
            raise InputError(f"application {spec} is {type(build).__name__}. It has to be {takes}")
        self._build, self._takes = build, [name for name in settings_taken_by(build) if name in SETTINGS]
        self._is_schema: dict[str, bool] = {}
        try:
            inspect.signature(build).bind(**dict.fromkeys(self._takes))
        except TypeError as error:
            raise InputError(f"application {spec}: {error}. It has to be {takes}") from None

    def open(self, settings: AppSettings) -> Say:
        try:
            with _untraced():
                built = _awaited(self._build(**{name: getattr(settings, name) for name in self._takes}))
        except (Exception, SystemExit) as error:
            raise Untested("error", f"the application could not be built: {type(error).__name__}: {error}") from None
        if "langgraph" in sys.modules:
            from conformance.drivers.langchain.application import as_function

            built = as_function(built, settings.streams_graph)
        if not callable(built):
            raise Untested("error", f"the function returned {type(built).__name__}, not a compiled graph or a function")
        return partial(_say, built)

    def output_schemas(self, tools: Collection[str]) -> Collection[str]:
        if "langchain_core" in sys.modules and not self._is_schema.keys() >= set(tools):
            from conformance.drivers.langchain.application import output_schemas

            schemas = output_schemas()  # which takes a tenth of a second
            self._is_schema |= {name: name in schemas for name in tools}
        return [name for name in tools if self._is_schema.get(name)]


def _say(answer: Callable[[str], Any], text: str) -> AppMessage:
    pieces: list[str] = []
    try:
        with _untraced():
            given = _awaited(answer(text))
            if isinstance(given, AsyncIterator):
                run_async(_gather(given, pieces))
            else:
                pieces.extend(map(_as_text, given if isinstance(given, Iterator) else [given]))
    except Untested as untested:
        return AppMessage(not_tested=untested.reason)
    except (Exception, SystemExit) as error:
        return AppMessage("".join(pieces), raised=type(error).__name__, raised_by=package_of(error), error=str(error))
    return AppMessage("".join(pieces))


async def _gather(stream: AsyncIterator[Any], pieces: list[str]) -> None:
    async for piece in stream:
        pieces.append(_as_text(piece))


def _awaited(value: Any) -> Any:
    async def wait() -> Any:
        return await value

    return run_async(wait()) if inspect.isawaitable(value) else value


def _as_text(answer: Any) -> str:
    """An answer may also be a framework's message, a graph's state or structured output."""
    if answer is None or isinstance(answer, str):
        return answer or ""
    if isinstance(answer, dict) and isinstance(answer.get("messages"), list) and answer["messages"]:
        return _as_text(answer.get("structured_response") or answer["messages"][-1])
    if hasattr(answer, "content") and hasattr(answer, "tool_calls"):
        return str(getattr(answer, "text", None) or (answer.content if isinstance(answer.content, str) else ""))
    if isinstance(answer, BaseModel):
        return answer.model_dump_json()
    if dataclasses.is_dataclass(answer) and not isinstance(answer, type):
        return compact(dataclasses.asdict(answer))
    return compact(answer) if isinstance(answer, dict | list) else str(answer)


def _untraced() -> AbstractContextManager[object]:
    if "langchain_core" not in sys.modules:
        return nullcontext()
    from conformance.drivers.langchain.application import untraced

    return untraced()
