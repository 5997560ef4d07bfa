"""What every kind of application provides."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import ClassVar

from conformance.core.app_message import AppMessage

SETTINGS = ("model", "base_url", "api_key", "provider", "protocol")
"""The fields of `AppSettings` that an application can ask for."""

Say = Callable[[str], AppMessage]
"""Gives the application what the user says, and returns what the user then sees."""


@dataclass(frozen=True)
class AppSettings:
    model: str
    base_url: str
    api_key: str
    provider: str
    protocol: str
    origin: str
    """The tap's scheme, host and port."""
    streams_graph: bool


class Application(ABC):
    holds_conversation: ClassVar[bool]
    """It takes more than one turn."""

    @abstractmethod
    def open(self, settings: AppSettings) -> Say:
        """Starts a conversation. Raises `Untested` if it cannot."""

    def output_schemas(self, tools: Collection[str]) -> Collection[str]:
        """Those of a request's tools that are known to run nothing, and only carry structured output."""
        return ()

    def stop(self) -> None:
        """Ends whatever a conversation has left running."""
        return
