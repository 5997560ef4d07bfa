"""What every driver provides. The rest of the harness knows a client only through this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import ClassVar

from conformance.core.app_message import AppMessage
from conformance.core.prompt import HistoryMessage
from conformance.core.reply import ToolCall
from conformance.core.untested import Untested
from conformance.drivers.scripting import ScriptWriter
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import Provider
from conformance.suite import Scenario, Turn
from conformance.suite.schema import HistoryEdit


@dataclass(frozen=True)
class CallPath:
    """One way in which an application calls a client: a value of `--via`."""

    name: str
    about: str
    streamed: bool
    twin: str | None = None
    """The same way of calling, streamed if this one is not and the reverse. None if there is no such path."""

    def streams(self, turn: Turn) -> bool:
        return self.streamed if turn.pinned is None or self.twin is None else turn.pinned

    def name_in(self, scenario: Scenario) -> str:
        """Where every turn is pinned, a path and its twin do the same. The one that fits the first turn names both."""
        if self.twin is None or any(turn.pinned is None for turn in scenario.turns):
            return self.name
        return self.name if self.streamed == scenario.turns[0].pinned else self.twin

    def cannot_run(self, scenario: Scenario) -> str | None:
        """Why the scenario tests nothing on this path, if that is so."""
        if self.twin is None and self.streamed and any(turn.only_form is False for turn in scenario.turns):
            return "the scenario is about an unstreamed reply, and this call path always streams"
        return None


PLAIN_PATHS = {
    "invoke": CallPath("invoke", "the client's unstreamed call", streamed=False, twin="stream"),
    "stream": CallPath("stream", "the client's streamed call, read to its end", streamed=True, twin="invoke"),
}
"""Those of a client that is called in only two ways."""


@dataclass(frozen=True)
class AdapterSettings:
    """What an adapter is built with, for one conversation."""

    protocol: str
    model: str
    base_url: str
    """The tap's, which ends in `/v1`."""
    api_key: str
    provider: str
    """A built-in provider's name, or a file's path."""
    thinking: bool | None
    timeout: float | None
    """Seconds. Set only where the scenario tests a time-out."""
    deadline: float
    """Seconds after which the case is given up anyway."""
    private: bool = False
    """Results may not hold the model's text, so neither may an error message."""

    @property
    def client_base_url(self) -> str:
        """As the protocol's official SDK takes it."""
        return PROTOCOLS[self.protocol].path.sdk_base_url(self.base_url.removesuffix("/v1"))


class Session(ABC):
    """One conversation. It keeps the history as the client's users do, so that what is sent back is really tested."""

    reports: frozenset[str] | None = None
    """In place of the driver's `reports`, where that is known only once the client runs."""

    @abstractmethod
    def send(self, new: Sequence[HistoryMessage], turn: Turn) -> AppMessage:
        """Adds those messages, asks the model, and reports what came of it. An exception is reported, not raised."""

    def edit_history(self, edit: HistoryEdit) -> None:
        """Changes the history as middleware would."""
        raise Untested("skip", "the scenario edits the history, which this client's driver cannot do")

    def take_over(self, earlier: "Session") -> None:
        """Goes on with the history of a session with another provider."""
        raise Untested("skip", "the scenario changes the provider, which this client's driver cannot do")

    def resume(self) -> None:
        """Readies the client to send its history again, with no new message."""
        raise Untested("skip", "the scenario resumes a paused reply, which this client's driver cannot do")

    def run_tools(self, turn: Turn, calls: Sequence[ToolCall], scripted: list[HistoryMessage]) -> list[HistoryMessage]:
        """The messages to add for this turn. A session that really runs a tool puts its result in."""
        return scripted


class AdapterFactory(ABC):
    """An adapter that has been imported, and can be built for each conversation."""

    def for_protocol(self, protocol: str) -> "AdapterFactory":
        """For a name that stands for a different adapter in each protocol."""
        return self

    @property
    @abstractmethod
    def takes(self) -> Collection[str]:
        """The fields of `AdapterSettings` that reach the adapter."""

    @abstractmethod
    def open(
        self, settings: AdapterSettings, scenario: Scenario, path: CallPath, on_text: Callable[[], None]
    ) -> AbstractContextManager[Session]:
        """`on_text` is called when streamed text reaches the application. Raises `Untested` if it cannot start."""

    def script_writer(
        self, adapter: str, settings: AdapterSettings, scenario: Scenario, path: CallPath
    ) -> ScriptWriter | None:
        """None if the driver writes no scripts. `conformance repro` then writes the fake provider alone."""
        return None


class Driver(ABC):
    """The facts about a kind of client. Planning reads them, so only `load` may import the client."""

    name: ClassVar[str]
    built_in: ClassVar[Mapping[str, str]]
    """The adapters that have a short name, each with what it stands for."""
    call_paths: ClassVar[Mapping[str, CallPath]]
    """The simplest first."""
    reports: ClassVar[frozenset[str]]
    """Of the fields of `AppMessage` that rules name in `reads`, those that this client has a place for."""

    def claims(self, adapter: str) -> bool:
        """Whether this driver runs the adapter of that name."""
        return adapter in self.built_in

    @abstractmethod
    def protocols(self, adapter: str) -> Collection[str]:
        """The protocols that the adapter can be tested in."""

    def title(self, adapter: str, protocol: str) -> str:
        """The name by which the adapter's users know it."""
        return adapter

    def replacement(self, adapter: str, protocol: str) -> str | None:
        """The class of ours that an application can use in the adapter's place."""
        return None

    def own_provider(self, adapter: str) -> Provider | None:
        """The provider that the adapter's own configuration names."""
        return None

    def versions(self, adapter: str) -> Mapping[str, str]:
        """By package, the versions of what runs outside this Python environment."""
        return {}

    @abstractmethod
    def load(self, adapter: str) -> AdapterFactory:
        """Imports the adapter. Raises `InputError` if that fails."""
