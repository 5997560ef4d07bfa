"""What a model is asked, in no protocol's terms: messages, tools and options."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from conformance.core.json_values import includes
from conformance.core.media import Media
from conformance.core.reply import Part, Reply, ToolCall
from conformance.providers import Provider
from conformance.suite import Scenario, Turn
from conformance.suite.cache_mark import CacheMark


@dataclass(frozen=True)
class HistoryMessage:
    """One message, as the application holds it or as a request carries it."""

    role: str
    """`system`, `developer`, `user`, `assistant` or `tool`. A client may send anything."""
    text: str = ""
    name: str | None = None
    as_parts: bool | Literal["lines"] = False
    """The text is a list of parts, not a string. `lines`: each line of `text` is a part."""
    call_id: str | None = None
    """Of a tool message: the call that it answers."""
    failed: bool = False
    """Of a tool message: the tool raised."""
    calls: tuple[ToolCall, ...] = ()
    reasoning: str = ""
    images: tuple[str, ...] = ()
    """Of a user or tool message: each image after the text, as a URL, which may be a `data:` URL."""
    files: tuple[Media, ...] = ()
    """The documents, audio and video after those."""
    cache_marks: tuple[CacheMark, ...] = ()

    # Only where the application holds it:
    said: Reply | None = None
    """The provider's reply that became this message. None for a message from before this conversation."""
    said_by: str | None = None
    """The turn's own `provider`, if it was not the case's."""
    said_elsewhere: Reply | None = None
    """In place of `said`, once the conversation has gone on to another provider."""
    saved_as: str = "blocks"

    # Only where it was parsed from a request:
    parts: tuple[Part, ...] = ()
    """In the order sent."""
    echoed: Mapping[str, str] = field(default_factory=dict)
    """The reasoning in each field that is present."""
    raw: tuple[dict[str, Any], ...] = ()
    """The objects in the request's body that it was read from."""

    @property
    def text_parts(self) -> list[str]:
        """Its text, for a client that gives it as a list. No part is empty."""
        return list(filter(None, self.text.split("\n") if self.as_parts == "lines" else [self.text]))

    @property
    def media(self) -> tuple[Media, ...]:
        return (*(Media("image", url) for url in self.images), *self.files)

    @property
    def is_system(self) -> bool:
        return self.role in ("system", "developer")

    @property
    def needs_parts(self) -> bool:
        """It holds more than a string can."""
        return bool(self.images or self.files or self.cache_marks)

    @classmethod
    def of(cls, reply: Reply) -> Self:
        """The message of a client that lost nothing."""
        return cls("assistant", reply.text, calls=reply.calls, reasoning=reply.reasoning, said=reply)


@dataclass(frozen=True)
class ToolChoice:
    mode: Literal["auto", "none", "required", "named", "other"] = "auto"
    name: str = ""
    """The tool that is named. For `other`, the choice as JSON."""

    @classmethod
    def of(cls, choice: str) -> Self:
        """From a scenario's `tool_choice`."""
        return cls(choice) if choice in ("auto", "none", "required") else cls("named", choice)  # type: ignore[arg-type]

    @property
    def forced(self) -> bool:
        return self.mode not in ("auto", "none")

    def __str__(self) -> str:
        return {"named": f"the tool {self.name}", "other": self.name}.get(self.mode, self.mode)


@dataclass(frozen=True)
class Prompt:
    messages: tuple[HistoryMessage, ...] = ()
    model: str | None = None
    tools: tuple[dict[str, Any], ...] = ()
    """Each with `name`, `description` and `parameters`. A tool that is no function is `{}`."""
    tool_choice: ToolChoice | None = None
    max_tokens: int | None = None
    stop: tuple[str, ...] = ()
    response_format: Any = None
    """In the shape that a scenario gives it."""
    streamed: bool = False
    wants_usage: bool = True
    candidates: int = 1
    """How many replies are asked for."""
    thinking: bool | None = None
    """What the provider's own switch says. None: it is not sent."""
    params: Mapping[str, Any] = field(default_factory=dict)
    """Top-level fields, by the protocol's names. Parsing puts all here but the model, the history and `stream`."""
    repeats_prefix: bool = False
    """Up to its last reply, a parsed request is known to be the very one that got that reply."""
    one_call: bool = False
    """A parsed request forbids parallel calls."""
    tool_marks: Mapping[str, CacheMark] = field(default_factory=dict)
    """By tool, its cache mark."""
    automatic_mark: CacheMark | None = None
    """A parsed request asks the provider to put this mark on its last block."""
    later_tools: int = 0
    """How many of `tools`, at their end, a parsed request offers only from the middle of the conversation."""
    system_apart: bool = False
    """A parsed request's protocol has a field for instructions, so that a client may move a later one there."""
    merges_users: bool = False
    """A parsed request's protocol wants the roles to alternate, so a client may join the texts of user messages."""
    marks_failures: bool = False
    """A parsed request's protocol can say that a tool failed."""
    pairs_by_order: bool = False
    """A parsed request's protocol needs no ids: a result may answer its call by name and order."""

    @property
    def leading_tools(self) -> tuple[dict[str, Any], ...]:
        return self.tools[: len(self.tools) - self.later_tools]

    @property
    def cache_marks(self) -> list[CacheMark]:
        """In the order in which providers read them."""
        on_messages = (mark for message in self.messages for mark in message.cache_marks)
        return [*self.tool_marks.values(), *on_messages]

    @property
    def tool_names(self) -> list[Any]:
        return [tool.get("name") for tool in self.tools]


def prompt_for(
    scenario: Scenario, turn: Turn, history: Sequence[HistoryMessage], streamed: bool, thinking: bool | None
) -> Prompt:
    """What a faultless client asks in that turn."""
    return Prompt(
        tuple(history),
        tools=tuple(tool.function() for tool in scenario.tools),
        tool_marks={tool.name: tool.cache for tool in scenario.tools if tool.cache},
        tool_choice=ToolChoice.of(turn.tool_choice) if turn.tool_choice else None,
        max_tokens=turn.max_tokens,
        stop=turn.stop,
        response_format=turn.response_format,
        streamed=streamed,
        thinking=thinking,
        params=turn.params,
    )


def switched_thinking(body: dict[str, Any], provider: Provider) -> bool | None:
    """Whether the request's body holds the provider's switch for on or for off."""
    for setting in (False, True):
        if (switch := provider.thinking.switch(setting)) and includes(body, switch):
            return setting
    return None
