"""One call of a model: what the application asked, the request made of it, and how its response is read."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Protocol

from langchain_core.messages import BaseMessage
from langchain_core.outputs import ChatGenerationChunk, ChatResult

from .origin import FRESH_START, Recipient, disowned
from .sse import EventStream
from .tools import ToolChoice
from .values import Json, body_of

# Nothing tells who issued a message that another class saved, and an issuer may forget. Then only its refusal says so.
_NOT_ITS_OWN = re.compile(
    r"""
      invalid\W+(signature|data)\W+in\W+(redacted_)?thinking | bound\ to\ a\ different\ conversation
    | (corrupted|invalid)\ thought.signature | thought.signature\ is\ not\ valid
    | encrypted.content.{0,120}could\ not\ be\ (verified|decrypted) | invalid_encrypted_content
    | (item|previous\ response)\ with\ id\ \S+\ not\ found | previous_response_not_found
    """,
    re.IGNORECASE | re.VERBOSE,
)
_TURN_BEGAN_WITHOUT_THINKING = re.compile(r"expected `thinking` or `redacted_thinking`", re.IGNORECASE)


@dataclass(frozen=True)
class Call:
    messages: list[BaseMessage]
    stop: list[str] | None
    options: Json
    stream: bool
    as_events: bool = False
    """The chunks become v3 events, the one case where LangChain streams with a run manager."""
    fresh_start: bool = False
    """Nothing that an endpoint issued goes back."""

    def after_refusal(self, words: str) -> "Call | None":
        """The call to try next, if the provider refused this one for the state of its history."""
        if _NOT_ITS_OWN.search(words) and not self.fresh_start:
            return replace(self, messages=[*map(disowned, self.messages)], fresh_start=True)
        if _TURN_BEGAN_WITHOUT_THINKING.search(words) and self.options.get("thinking") is not False:
            return replace(self, options=self.options | {"thinking": False})
        return None


@dataclass(frozen=True)
class PreparedRequest:
    """A request, and what reading its reply needs to know of it."""

    call: Call
    arguments: Json
    """For the SDK's `create`."""
    recipient: Recipient
    conversation: str | None
    schema: type | None
    """The class that the answer is to be parsed into."""
    owed_call: ToolChoice | None

    @property
    def body(self) -> Json:
        return body_of(self.arguments)

    @property
    def notes(self) -> Json:
        """What later requests need to know of this one."""
        notes = {"conversation": self.conversation, FRESH_START: self.call.fresh_start}
        return {key: value for key, value in notes.items() if value}

    def origin(self, issued: Json) -> list[Json]:
        """The reply's record. `issued` is what the protocol needs in order to send it back."""
        return [self.recipient.record | issued | self.notes]


class ChunkReader(Protocol):
    """Turns the frames of one stream into chunks."""

    events: EventStream
    dropped: bool
    """The connection failed before the end of the body."""

    def open(self, info: Json) -> list[ChatGenerationChunk]: ...
    def read(self, frames: Iterable[Any]) -> Iterator[ChatGenerationChunk]: ...
    def close(self) -> Iterator[ChatGenerationChunk]: ...
    def abort(self) -> list[ChatGenerationChunk]:
        """Marks the calls so far as invalid, for a caller who catches the error and keeps the chunks."""


class ResponseReader(Protocol):
    @property
    def request(self) -> PreparedRequest: ...
    def result(self, text: str, info: Json) -> ChatResult: ...
    def stream(self) -> ChunkReader: ...
