"""The lines that pass between us and a program. `docs/schemas/command.json` is generated from these classes."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, RootModel

from conformance.core.reply import FinishKind
from conformance.providers.schema import ProtocolName

VERSION = 1

Role = Literal["system", "developer", "user", "assistant", "tool"]
Reported = Literal["reasoning", "refusal", "invalid_calls", "usage", "finish_reason", "parsed", "everything"]
Input = Literal["files", "cache_marks", "strict", "later_system"]
CountName = Literal["input", "output", "total", "cached", "cache_write", "reasoning", "audio_input", "audio_output"]


class Line(BaseModel):
    # A misspelt key has to be an error. If it were ignored, the client would be blamed for losing the value.
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True, defer_build=True)


class Call(Line):
    id: str | int | None = None
    name: str | None = None
    arguments: Any = None
    """An object, or JSON text if the client leaves the parsing to the application."""


class Hello(Line):
    """The program's first line."""

    type: Literal["hello"]
    version: Literal[1]
    protocols: list[ProtocolName] = Field(default=["chat"], min_length=1)
    """Cases in any other protocol are skipped. In `chat`, the default, they are an error."""
    reports: list[Reported] = Field(default=[])
    """The optional keys of `message` that the client has a place for. The others are not tested."""
    usage_counts: list[CountName] = Field(default=["input", "output", "total"])
    """The keys of `usage` that the client has a place for. The others are not tested."""
    takes_timeout: bool = False
    """The program gives `timeout` to its client. If not, scenarios about a silent stream are skipped."""
    takes_edits: bool = False
    """The program carries out a turn's `edit`. If not, scenarios that edit the history are skipped."""
    takes: list[Input] = Field(default=[])
    """What the program passes on of `files`, `cache_marks`, a tool's `strict`, and a system message that is not the
    first. Scenarios that need any other are skipped."""


class File(Line):
    kind: Literal["image", "document", "audio", "video"]
    url: str
    """It may be a `data:` URL."""
    name: str | None = None


class CacheMark(Line):
    field: dict[str, Any]
    """The key and value that mark a block on the wire, such as `{"cache_control": {"type": "ephemeral"}}`."""
    part: int | None = None
    """Which of the message's text parts, images and files has it, counted from 1. Left out: the last."""


class ToolDefinition(Line):
    name: str
    description: str
    parameters: dict[str, Any]
    """A JSON schema."""
    strict: bool | None = None
    cache_mark: CacheMark | None = None


class Start(Line):
    """Begins a conversation, with a new client and an empty history. It has no answer."""

    type: Literal["start"]
    protocol: ProtocolName
    model: str
    base_url: str
    """As the protocol's official SDK takes it: it ends in `/v1` only for `chat` and `responses`."""
    api_key: str
    """Made up. A real key never reaches the program."""
    tools: list[ToolDefinition]
    """To offer in every turn. The program never runs one."""
    timeout: float | None = None
    """Seconds of silence after which the client should give up."""


class NewMessage(Line):
    """A message to add to the history. Keys that do not apply are left out."""

    role: Role
    """`assistant` is a reply from before this conversation. The program adds the model's own replies itself."""
    text: str
    text_parts: list[str] | None = None
    """Give the text as a list of these text parts, if the client can. `text` is the same, joined by newlines."""
    name: str | None = None
    """The user's name, or the tool's."""
    images: list[str] | None = None
    """URLs, which may be `data:` URLs, to put after the text."""
    files: list[File] | None = None
    """To put after the images."""
    cache_marks: list[CacheMark] | None = None
    call_id: str | None = None
    """The call that a tool message answers."""
    failed: bool | None = None
    """The tool raised, and the text is its error."""
    calls: list[Call] | None = None
    """Of an assistant message. `arguments` is an object, or the text of an invalid call."""
    reasoning: str | None = None
    """Of an assistant message."""


class Edit(Line):
    """Changes to the history, as middleware makes them. All but `drop_first` are to the model's last reply."""

    text: str | None = None
    """Replaces its text."""
    args: dict[str, dict[str, Any]]
    """By tool: the new arguments of its calls."""
    drop_calls: list[str]
    """Remove its calls to these tools."""
    drop_first: int
    """Remove this many messages from the start of the history."""


class Ask(Line):
    """Add these messages and call the model once. Answer with any `delta` lines, then one line of another type."""

    type: Literal["turn"]
    id: int
    """Every line of the answer repeats it."""
    edit: Edit | None = None
    """To carry out before `messages` are added."""
    messages: list[NewMessage]
    """Empty when the history is to go again as it is, after a reply that paused or failed."""
    stream: bool
    tool_choice: str | None = None
    """`auto`, `none`, `required` or a tool's name."""
    max_tokens: int | None = None
    stop: list[str] | None = None
    response_format: dict[str, Any] | None = None
    """As in Chat Completions."""
    structured: dict[str, Any] | None = None
    """A JSON schema for the client's structured output. Its result goes in `parsed`."""
    params: dict[str, Any] | None = None
    """More request fields, by the protocol's names."""


class DeltaLine(Line):
    """A piece of a streamed reply. Write and flush it when it reaches the application."""

    type: Literal["delta"]
    id: int
    kind: Literal["text", "reasoning"]
    text: str


class MessageLine(Line):
    """What the application got. Add it to the history in the client's own form."""

    type: Literal["message"]
    id: int
    text: str | None = None
    calls: list[Call] = Field(default=[])
    """Those that the client offers to run."""
    invalid_calls: list[Call] = Field(default=[])
    """Those that the client marks as invalid, each with the text of its arguments."""
    reasoning: str | None = None
    refusal: str | None = None
    usage: dict[CountName, Any] | None = None
    """Numbers. `input` includes the cached tokens, and `output` the reasoning tokens."""
    finish_reason: str | None = None
    """In the provider's own word."""
    finish: FinishKind | None = None
    """In place of `finish_reason`, from a client that has its own words."""
    parsed: Any = None
    everything: Any = None
    """All that the application can read of the reply. Citations, signatures and the like are looked for in it."""


class ErrorLine(Line):
    """The client raised an exception or returned an error."""

    type: Literal["error"]
    id: int
    name: str = "Error"
    """The exception's type."""
    message: str
    retryable: bool | None = None
    """Whether the exception says that another try may succeed, if it says."""


class UnsupportedLine(Line):
    """The client cannot be asked for something in this turn. The case is skipped."""

    type: Literal["unsupported"]
    id: int
    reason: str


class FromProgram(RootModel[Any]):
    """A line that the program writes to its standard output."""

    root: Annotated[Hello | DeltaLine | MessageLine | ErrorLine | UnsupportedLine, Field(discriminator="type")]


class ToProgram(RootModel[Any]):
    """A line that the program reads from its standard input. Later releases may add keys."""

    root: Annotated[Start | Ask, Field(discriminator="type")]


class CommandLine(RootModel[ToProgram | FromProgram]):
    """One line of JSON, in UTF-8, between `conformance` and a program given as `--adapter cmd:COMMAND`."""
