"""An application that runs a conversation through one call path."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage
from pydantic import BaseModel

from conformance.core.app_message import AppMessage, Delta
from conformance.core.prompt import HistoryMessage
from conformance.core.reply import ToolCall
from conformance.core.untested import Untested
from conformance.drivers.base import AdapterSettings, Session
from conformance.drivers.event_loop import run_async
from conformance.drivers.langchain.call_options import call_settings, tool_choice, tool_definitions
from conformance.drivers.langchain.messages import deltas_in, edited, read, snapshot, to_message
from conformance.drivers.langchain.names import LangChainPath
from conformance.drivers.readings import raised
from conformance.suite import Scenario, Turn
from conformance.suite.schema import HistoryEdit
from conformance.tap.failures import failing_url


class ModelSession(Session):
    """Calls the model itself, and keeps the history in a list. The graph paths replace `call`."""

    def __init__(
        self,
        model: Any,
        settings: AdapterSettings,
        scenario: Scenario,
        path: LangChainPath,
        on_text: Callable[[], None],
    ) -> None:
        self.model = model
        self.settings = settings
        self.scenario = scenario
        self.path = path
        self.messages: list[BaseMessage] = []
        self._on_text = on_text
        self._deltas: list[Delta] = []
        self._parsed: Any = None

    def send(self, new: Sequence[HistoryMessage], turn: Turn) -> AppMessage:
        added = [to_message(entry, self.settings.protocol) for entry in new]
        self.messages += added
        given, self._deltas = list(self.messages), []
        before = snapshot(given)
        try:
            message = self.call(added, turn)
            got = read(message)
        except Untested:
            raise
        except Exception as error:
            return raised(error)
        self.messages.append(message)
        return replace(
            got,
            parsed=self._parsed.model_dump() if isinstance(self._parsed, BaseModel) else self._parsed,
            deltas=tuple(self._deltas) if self.path.streams(turn) else None,
            changed_history=snapshot(given) != before,
        )

    def edit_history(self, edit: HistoryEdit) -> None:
        self.messages = [*self.messages[:-1], edited(self.messages[-1], edit)][edit.drop_first :]
        self.close()  # a graph starts again, from the edited messages

    def take_over(self, earlier: Session) -> None:
        assert isinstance(earlier, ModelSession)  # one adapter gives one kind of model
        self.messages = earlier.messages

    def resume(self) -> None:
        self.close()  # a graph starts again, from the same messages

    def run_tools(self, turn: Turn, calls: Sequence[ToolCall], scripted: list[HistoryMessage]) -> list[HistoryMessage]:
        if not turn.jina_status:
            return scripted
        url = failing_url(self.settings.base_url, turn.jina_status, next(iter(turn.tool_errors.values()), ""))
        by_id = {call.id: call for call in calls}
        return [_read_with_jina(each, by_id[each.call_id], url) if each.failed else each for each in scripted]

    def close(self) -> None:
        """Frees what the conversation used."""

    def call(self, new: list[BaseMessage], turn: Turn) -> AIMessage:
        runnable, messages, streamed = self.bound(turn), list(self.messages), self.path.streams(turn)
        if self.path.style == "async":
            parts = (
                run_async(self._astream(runnable, messages))
                if streamed
                else [self._take(run_async(runnable.ainvoke(messages)))]
            )
        else:
            parts = [
                self._take(part) for part in (runnable.stream(messages) if streamed else [runnable.invoke(messages)])
            ]
        first, *rest = filter(None, parts)
        message: AIMessage = first + rest if rest else first  # in one step, since a `+` a chunk is quadratic
        return message

    def bound(self, turn: Turn) -> Any:
        try:
            if turn.structured:
                return self.model.with_structured_output(turn.structured, include_raw=True)
            model = self.model
            if self.scenario.tools:
                choice = {"tool_choice": tool_choice(turn, self.settings.protocol)} if turn.tool_choice else {}
                tools = tool_definitions(self.scenario.tools, self.settings.protocol)
                model = model.bind_tools(tools, **choice)
        except NotImplementedError:
            raise Untested("skip", "the adapter does not bind tools or structured output") from None
        return model.bind(**settings) if (settings := call_settings(turn, self.settings.protocol)) else model

    def note(self, deltas: Any) -> None:
        for delta in deltas:
            self._deltas.append(delta)
            if delta[0] == "text":
                self._on_text()

    def _take(self, part: Any) -> Any:
        """Notes one thing that the model gave, and returns the message or chunk in it."""
        if isinstance(part, dict):  # from `with_structured_output`
            if error := part.get("parsing_error"):  # which it would have raised, had we not asked for the message
                raise error
            self._parsed = part.get("parsed", self._parsed)
            part = part.get("raw")
        if part is not None:
            self.note(deltas_in(part.content_blocks))
        return part

    async def _astream(self, runnable: Any, messages: list[BaseMessage]) -> list[Any]:
        return [self._take(part) async for part in runnable.astream(messages)]


def _read_with_jina(result: HistoryMessage, call: ToolCall, base_url: str) -> HistoryMessage:
    """The tool result that `JinaClient.as_tool()` really gives for this call."""
    from conformance.adapters import JinaClient

    tool = JinaClient(base_url=base_url).as_tool()
    arguments = {"url": str((call.args or {}).get("url", "https://example.com"))}
    message = tool.invoke({"type": "tool_call", "id": call.id, "name": tool.name, "args": arguments})
    return replace(result, text=message.text, failed=message.status == "error")
