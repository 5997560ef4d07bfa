"""What the sessions of all Python clients share."""

import inspect
import traceback
from abc import abstractmethod
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, NoReturn

from pydantic import BaseModel, ConfigDict, create_model

from conformance.core.app_message import AppMessage, Delta
from conformance.core.prompt import HistoryMessage, ToolChoice
from conformance.core.reply import ToolCall
from conformance.core.untested import Untested
from conformance.drivers.base import AdapterSettings, CallPath, Session
from conformance.drivers.event_loop import run_async
from conformance.drivers.readings import raised
from conformance.suite import Scenario, Turn
from conformance.suite.schema import HistoryEdit

_SCALARS = frozenset({str, int, float, bool, type(None)})


class ClientSession(Session):
    """Only what the client raises in `call` is its exception. Any other is ours, and ends in `error`."""

    sends_history_as_given = False
    """The application builds the history, so a call that the scenario leaves unanswered would be its fault."""

    def __init__(
        self, model: Any, settings: AdapterSettings, scenario: Scenario, path: CallPath, on_text: Callable[[], None]
    ) -> None:
        self.model, self.settings, self.scenario = model, settings, scenario
        self.history: list[Any] = []
        """In the client's own form."""
        self.dead_end: str | None = None
        """Set by `read`: why a further turn would test our driver and not the client."""
        self._sources: list[HistoryMessage | list[Any]] = []
        """What the history was made of: the application's messages, and the entries that each reply added."""
        self._path, self._on_text = path, on_text
        self._deltas: list[Delta] = []

    @abstractmethod
    def add(self, message: HistoryMessage) -> None:
        """Adds a message of the application's to the history."""

    @abstractmethod
    def call(self, turn: Turn, streamed: bool) -> Any:
        """Sends the history, and returns the client's result. It calls `note` for each piece of a stream."""

    @abstractmethod
    def read(self, result: Any) -> AppMessage:
        """Adds the result to the history, as the client's guide does, and reports it."""

    @abstractmethod
    def edited(self, reply: list[Any], edit: HistoryEdit) -> list[Any]:
        """The entries that a reply added to the history, with its text and calls changed."""

    def last_reply(self, entries_sent: int) -> list[Any]:
        return self.history[entries_sent:]

    def edit_history(self, edit: HistoryEdit) -> None:
        *earlier, reply = self._sources
        assert isinstance(reply, list)  # an edit comes after a turn
        self._sources, self.history = [*earlier, self.edited(reply, edit)][edit.drop_first :], []
        for source in self._sources:
            if isinstance(source, list):
                self.history += source
            else:
                self.add(source)

    def take_over(self, earlier: Session) -> None:
        if not isinstance(earlier, type(self)):
            raise Untested("skip", "the scenario changes the protocol, and this client keeps a history for each")
        self.history, self._sources, self.dead_end = earlier.history, earlier._sources, earlier.dead_end

    def resume(self) -> None:
        """Every call sends the whole history anyway."""

    def run_tools(self, turn: Turn, calls: Sequence[ToolCall], scripted: list[HistoryMessage]) -> list[HistoryMessage]:
        if self.sends_history_as_given and {call.id for call in calls} - {message.call_id for message in scripted}:
            raise Untested("skip", "a call is left unanswered, which this client leaves to the application to mend")
        return scripted

    def snapshot(self) -> str:
        """Tells whether the client changed a value in the messages that it was given."""
        return repr(plain(self.history))

    def send(self, new: Sequence[HistoryMessage], turn: Turn) -> AppMessage:
        if self.dead_end:
            raise Untested("skip", self.dead_end)
        for message in new:
            self.add(message)
        streamed, before, self._deltas = self._path.streams(turn), self.snapshot(), []
        try:
            result = self.call(turn, streamed)
        except Untested:
            raise
        except Exception as error:
            if _is_ours(error):
                cause = type(error).__name__ if self.settings.private else f"{type(error).__name__}: {error}"
                raise Untested("error", f"our driver does not fit this version of the client: {cause}") from None
            return raised(error)
        changed, entries_sent = self.snapshot() != before, len(self.history)
        got = self.read(result)
        self._sources += [*new, self.last_reply(entries_sent)]
        return replace(got, deltas=tuple(self._deltas) if streamed else None, changed_history=changed)

    def note(self, kind: Literal["reasoning", "text"], piece: Any) -> None:
        if piece and isinstance(piece, str):
            self._deltas.append((kind, piece))
            if kind == "text":
                self._on_text()


def _is_ours(error: Exception) -> bool:
    """A driver's own line asked for an argument or an attribute that the client does not have."""
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    in_a_driver = Path(frame.f_code.co_filename).parent == Path(__file__).parent
    return in_a_driver and isinstance(error, TypeError | AttributeError)


NO_REPLY_AFTER_REFUSAL = "the client raises on a refusal, and keeps no reply that could go back"


def no_way_to(what: str) -> NoReturn:
    raise Untested("skip", f"the client has no way to {what}")


def refuse_saved_reasoning(message: HistoryMessage, own_form: str | None = None) -> None:
    """A scenario's earlier reasoning is tested only in the form that this client would have saved it in."""
    if message.reasoning and message.saved_as != own_form:
        no_way_to(f"hold earlier reasoning that was saved as {message.saved_as}")


def named_tool(turn: Turn) -> str:
    """The tool that the turn forces by name, if it does."""
    return ToolChoice.of(turn.tool_choice or "auto").name


def given(**values: Any) -> dict[str, Any]:
    """Without the values that are not set, so that the client keeps its defaults."""
    return {name: value for name, value in values.items() if value is not None and value not in ([], {}, ())}


def model_class(schema: dict[str, Any]) -> type[BaseModel]:
    """A pydantic class that has this JSON schema, since that is how these clients take structured output."""

    def use_schema(generated: dict[str, Any]) -> None:
        generated.clear()
        generated.update(deepcopy(schema))

    return create_model(schema["title"], __config__=ConfigDict(extra="allow", json_schema_extra=use_schema))


def plain(value: Any) -> Any:
    """A client's object as plain data, with the fields that its class does not declare."""
    if isinstance(value, dict):
        return {name: item if type(item) in _SCALARS else plain(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return plain(dict(iter(value))) if type(value) not in _SCALARS and isinstance(value, BaseModel) else value


def resolved(result: Any) -> Any:
    """The result of a call to a client that may be the async one."""
    return run_async(result) if inspect.iscoroutine(result) else result


def read_stream(manager: Any, on_event: Callable[[Any], None], final: Callable[[Any], Any]) -> Any:
    """Reads an SDK's stream helper to its end, whether it is the sync or the async one."""

    async def read_async() -> Any:
        async with manager as stream:
            async for event in stream:
                on_event(event)
            return await final(stream)

    if not hasattr(manager, "__enter__"):
        return run_async(read_async())
    with manager as stream:
        for event in stream:
            on_event(event)
        return final(stream)
