"""What a scenario file can say."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import ConfigDict, Field, field_validator, model_validator

from conformance.providers import provider_names
from conformance.providers.files import FileModel, unknown
from conformance.providers.schema import ProtocolName
from conformance.suite.cache_mark import CacheMark
from conformance.suite.tools import Tool, shared_tool

_CHAT_DELTA_KEYS = {"role", "content", "reasoning_content", "reasoning", "refusal", "tool_calls", "finish_reason"}

Split = Literal["whole", "words", "characters", "halves", "random", "bytes"]
_MAX_REPEATED = 10_000_000


class ScriptedCall(FileModel):
    name: str
    args: dict[str, Any] = Field(default_factory=dict)
    id: str | None = None
    """Left out: the simulated provider makes one up. Beside `frames` or `body`: any unique id is right."""
    invalid: str | None = None
    """In place of `args`: argument text that must not become a runnable call."""


class Counts(FileModel):
    input: int
    output: int
    """Reasoning included."""
    total: int | None = None
    """By default their sum."""
    cached: int | None = None
    cache_write: int | None = None
    reasoning: int | None = None
    audio_input: int | None = None
    audio_output: int | None = None


class ScriptedReply(FileModel):
    """What a simulated provider says. Beside `frames` or `body`, it is their right reading."""

    reasoning: str = ""
    text: str = ""
    refusal: str = ""
    tool_calls: tuple[ScriptedCall, ...] = ()
    usage: Counts | None = None
    """Left out: counts are made up. `null`: none are sent."""
    finish_reason: str | None = None
    """Left out: `tool_calls` or `stop`. `null`: none is sent."""
    error: str | None = None
    """The provider's error message, which the application has to get in an exception."""


class ScriptedFrame(FileModel):
    """One frame. Every key but those below goes into the delta as written."""

    model_config = ConfigDict(extra="allow")

    finish_reason: str | None = None
    """Goes beside the delta."""
    usage: dict[str, Any] | None = None
    """Goes at the top of the chunk, as written. Alone, it makes a chunk with no choice."""
    chunk: Any = None
    """A whole chunk, as written."""
    raw: str | None = None
    """Text that is sent as it is, with no `data:` and no blank line added."""
    hex: str | None = Field(None, pattern=r"^(\s*[0-9a-fA-F]{2})+\s*$")
    """Bytes that are sent as they are."""

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if (whole := self.model_fields_set & {"chunk", "raw", "hex"}) and len(self.model_fields_set) > 1:
            raise ValueError(f"`{min(whole)}` is a whole frame, so it takes no other key")
        return self


class ExpectedCall(FileModel):
    name: str
    args: dict[str, Any] | None = None
    """Arguments that the call has to include. `{}`: it has none."""


class Expect(FileModel):
    """What any real model has to do for the test to count. If it does not, the case is `inconclusive`."""

    tool_calls: tuple[ExpectedCall, ...] | None = None
    """At least these calls. `[]`: none."""
    text_contains: str | None = None
    """In any letter case."""
    reasoning: bool = False
    """There is some. A provider that sends none skips the scenario."""
    finish_reason: str | None = None
    error: bool = False
    """The request is invalid, and the provider has to refuse it."""


class File(FileModel):
    """A document, audio or video. Its media type, or the ending of a link, says which."""

    url: str
    """It may be a `data:` URL."""
    name: str | None = None


class Input(FileModel):
    """What the application adds to the conversation: the results of the last reply's calls, a user message or both."""

    user: str | None = None
    name: str | None = None
    """The user message's `name`."""
    tool_results: dict[str, Any] = Field(default_factory=dict)
    """By tool. Anything but text is sent as JSON. A call to a tool that is not here is `inconclusive`."""
    tool_errors: dict[str, str] = Field(default_factory=dict)
    """By tool: the message of a tool that failed."""
    as_parts: bool | Literal["lines"] = False
    """The application gives the user's text, and each result, as a list of one text part, or of one for each line."""
    images: tuple[str, ...] = ()
    """URLs of images that follow the user's text. They may be `data:` URLs."""
    tool_images: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """By tool: URLs of images that follow the text of its result."""
    files: tuple[File, ...] = ()
    """They follow the user's text and images."""
    tool_files: dict[str, tuple[File, ...]] = Field(default_factory=dict)
    """By tool: those that follow its result."""
    system: str | None = None
    """A system message that follows the user's."""
    cache: CacheMark | None = None
    """On the last message that is added here."""

    @model_validator(mode="after")
    def _media_have_a_message(self) -> Self:
        for key in ("images", "files"):
            if getattr(self, key) and self.user is None:
                raise ValueError(f'`{key}` belong to a user message, so they need `user`, which may be ""')
            if strays := getattr(self, f"tool_{key}").keys() - self.tool_results.keys():
                raise ValueError(f"`tool_{key}` names {min(strays)}, which has no entry in `tool_results`")
        return self

    @property
    def answers_calls(self) -> bool:
        return bool(self.tool_results or self.tool_errors)


class EarlierMessage(Input):
    """A message that the application already holds, from a checkpoint or another provider."""

    assistant: ScriptedReply | None = None
    saved_as: Literal["blocks", "reasoning_content", "reasoning_details", "thinking_part"] = "blocks"
    """Where its reasoning is: standard blocks, that key of `additional_kwargs` beside them, or Anthropic's parts."""


class HistoryEdit(FileModel):
    """What middleware does to the history before a turn. All but `drop_first` change the last reply."""

    text: str | None = None
    """Replaces its text, as a redaction does."""
    args: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """By tool: replaces the arguments of its calls, as a person who reviews them does."""
    drop_calls: tuple[str, ...] = ()
    """Removes its calls to these tools, as a guardrail does."""
    drop_first: int = Field(0, ge=0)
    """Removes this many messages from the start of the history, as trimming does."""


class RequestCheck(FileModel):
    """What the body of a turn's request has to hold and to lack. Text is looked for in every key and string, and a
    mapping is matched against every object, at any depth."""

    holds: tuple[str | dict[str, Any], ...] = ()
    lacks: tuple[str | dict[str, Any], ...] = ()


class Turn(Input):
    """One request and its reply."""

    provider: str | None = None
    """A built-in provider that answers this turn in place of the case's, at another URL, as in a fallback. The
    adapter is built again for it, and keeps its history. A client that we cannot make do so skips the scenario."""
    protocol: ProtocolName | None = None
    """That of `provider`. By default the case's."""
    edit: HistoryEdit | None = None
    """A client whose history we cannot edit skips the scenario."""
    resume: bool = False
    """In place of a new message: the history goes again as it is, after a reply that paused or failed.
    Only the last turn can have it. A client that we cannot make do so skips the scenario."""
    request: RequestCheck = Field(default_factory=RequestCheck)

    stream: bool | None = None
    """Pins the turn: each call path uses its streamed or unstreamed twin. `frames` and `body` pin it too."""
    tool_choice: str | None = None
    """`auto`, `none`, `required` or a tool's name."""
    max_tokens: int | None = None
    stop: tuple[str, ...] = ()
    response_format: dict[str, Any] | None = None
    """Bound to the model as written."""
    structured: dict[str, Any] | None = None
    """A JSON schema with a `title`, for `with_structured_output`. The adapter picks the method, and the simulated
    provider gives the JSON in `reply.text` as text or as a call, whichever was asked for."""
    params: dict[str, Any] = Field(default_factory=dict)
    """More request fields, bound to the model as written."""
    jina_status: int | None = Field(None, ge=400, le=599)
    """The tools in `tool_errors` really run, as `JinaClient.as_tool()`, and a loopback reader answers with this."""

    probe_echo: bool = False
    """A live run also sends this turn with the reasoning in each field and in none, to see which reach the prompt."""

    reply: ScriptedReply = Field(default_factory=ScriptedReply)
    split: Split = "words"
    """How a streamed `reply` is cut into frames. `bytes` also uses CRLF and sends it a few bytes at a time."""
    frames: tuple[ScriptedFrame, ...] | None = None
    """The stream, as written. A finish frame and usage are added where `reply` has them and these do not."""
    body: Any = None
    """The unstreamed body, as JSON or text. With an error `status` or `stream: true`, streams get it too."""
    status: int = Field(200, ge=200, le=599)
    """With an error status and no `body`, `reply.error` is sent in the provider's error shape."""
    headers: dict[str, str] = Field(default_factory=dict)
    end: Literal["done", "eof", "cut", "stall", "hold"] = "done"
    """After the last frame: `[DONE]`; a clean end without it; a broken connection; silence; or `[DONE]` on a
    connection that stays open."""
    lockstep: bool = False
    """The finish frame waits until the application has seen some text, to show that the adapter does not buffer."""
    raises: Literal["must", "may"] | None = None
    """An exception is the right result, or an acceptable one."""
    expect: Expect = Field(default_factory=Expect)
    repeat: int = Field(1, ge=1, le=10_000)
    """Makes long texts of short ones. It repeats `user`, each tool result that is text, and the reasoning, text and
    string arguments of `reply`."""

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if self.provider is not None and self.provider not in provider_names():
            raise ValueError(unknown("provider", self.provider, provider_names()))
        if self.protocol and not self.provider:
            raise ValueError("`protocol` is that of the turn's own `provider`, which is missing")
        if self.resume and (self.user is not None or self.answers_calls):
            raise ValueError("a turn with `resume` adds no message")
        if self.user is None and not self.answers_calls and not self.resume:
            raise ValueError("a turn needs `user`, `tool_results` or `tool_errors`")
        if self.written and "reply" not in self.model_fields_set and self.raises != "must":
            raise ValueError("`frames` and `body` need `reply`, their right reading, or `raises: must`")
        if self.frames is not None and self.body is None and self.stream is False:
            raise ValueError("`frames` are a stream, so they cannot go with `stream: false`")
        if self.structured is not None and "title" not in self.structured:
            raise ValueError("the schema in `structured` needs a `title`")
        return self

    def with_repeats(self) -> Self:
        """This turn with `repeat` carried out."""

        def longer(values: Mapping[str, Any]) -> dict[str, Any]:
            return {key: value * self.repeat if isinstance(value, str) else value for key, value in values.items()}

        if self.repeat * len(self.model_dump_json()) > _MAX_REPEATED:
            raise ValueError(f"`repeat` would make the turn longer than {_MAX_REPEATED:,} characters")
        calls = tuple(call.model_copy(update={"args": longer(call.args)}) for call in self.reply.tool_calls)
        said = longer({"reasoning": self.reply.reasoning, "text": self.reply.text}) | {"tool_calls": calls}
        given = longer({"user": self.user}) | {"tool_results": longer(self.tool_results)}
        return self.model_copy(update=given | {"reply": self.reply.model_copy(update=said), "repeat": 1})

    @property
    def written(self) -> bool:
        """Whether the file gives the bytes, rather than leaving them to the provider's dialect."""
        return self.frames is not None or self.body is not None

    @property
    def invalid(self) -> bool:
        """Whether `params` are wrong on purpose."""
        return bool(self.params) and (self.expect.error or self.status in (400, 422))

    @property
    def only_form(self) -> bool | None:
        """True if what this turn tests exists only in a stream, False if only outside one."""
        if self.status >= 400 or (self.frames is not None and self.body is not None):
            return None
        if self.body is not None:
            return bool(self.stream)
        return True if self.frames is not None or self.lockstep or self.end != "done" else None

    @property
    def uses_json_mode(self) -> bool:
        return self.response_format == {"type": "json_object"}

    @property
    def pinned(self) -> bool | None:
        return self.only_form if self.stream is None else self.stream


class Scenario(FileModel):
    """A conversation. Its id is its file's stem."""

    format: Literal[1] = 1
    title: str
    faults: tuple[str, ...] = ()
    """The reported kinds of fault that this covers."""
    source: str | None = None
    """Where the fault was reported."""
    providers: tuple[str, ...] | None = None
    """The providers that it applies to, with their variants. Left out: all."""
    known_of: tuple[str, ...] | None = None
    """The providers that are known to send such frames. Under any other named provider, its cases are marked as
    robustness. Left out: that follows from `providers`, `breaks` and the provider's `departures`."""
    protocols: tuple[ProtocolName, ...] | None = None
    """The protocols that it runs in. Left out: all, or Chat alone if it has `frames`, `body`, `params`, `breaks`,
    `providers` or a user's `name`. `stop` needs a protocol that has it."""
    breaks: tuple[str, ...] = ()
    """The `wire.*` rules that have to catch these frames."""
    judges: Literal["adapter", "provider"] = "adapter"
    """`provider`: no client could repair the fault, so no adapter is tried."""
    simulated_only: bool = False
    """Never sent to a live endpoint. So is any scenario that plants a fault."""
    thinking: bool | None = None
    """Given to adapters that take it. `false` is needed, `true` only if `needs` says so."""
    needs: tuple[Literal["thinking"], ...] = ()
    """Settings without which the scenario tests nothing. An adapter or provider that lacks one skips it."""
    resplit: bool = False
    """On streamed call paths, the conversation is run once for each way of cutting its replies."""
    tools: tuple[Tool, ...] = ()
    """Names from the shared set, or definitions in place."""
    system: str | None = None
    system_role: Literal["system", "developer"] = "system"
    history: tuple[EarlierMessage, ...] = ()
    turns: tuple[Turn, ...] = Field(min_length=1)

    _id: str = ""
    _path: Path | None = None

    @field_validator("tools", mode="before", json_schema_input_type=tuple[str | Tool, ...])
    @classmethod
    def _definitions(cls, tools: Any) -> Any:
        return (
            [shared_tool(tool) if isinstance(tool, str) else tool for tool in tools] if type(tools) is list else tools
        )

    @field_validator("turns")
    @classmethod
    def _with_repeats(cls, turns: tuple[Turn, ...]) -> tuple[Turn, ...]:
        return tuple(turn.with_repeats() if turn.repeat > 1 else turn for turn in turns)

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        other = next((name for name in self.protocols or () if name != "chat"), None)
        keys = [each.model_fields_set for turn in self.turns for each in turn.frames or ()]
        if other and any("type" not in each and each & _CHAT_DELTA_KEYS for each in keys):
            raise ValueError(f"these `frames` are Chat's deltas; in {other} a frame is an event with a `type`")
        if self.judges == "provider" and not self.breaks:
            raise ValueError("`judges: provider` needs `breaks`, the rules that catch the fault")
        if any(turn.resume for turn in (self.turns[0], *self.turns[:-1])):
            raise ValueError("`resume` continues an earlier turn's reply, and only the last turn can have it")
        if self.turns[0].edit:
            raise ValueError("`edit` changes an earlier turn's reply, so the first turn cannot have it")
        return self

    def named(self, id: str, path: Path | None = None) -> Self:
        """A copy with that id, which is said to come from that file."""
        copy = self.model_copy()
        copy._id, copy._path = id, path
        return copy

    @property
    def id(self) -> str:
        return self._id

    @property
    def path(self) -> Path | None:
        return self._path

    def runs_in(self, protocol: str) -> bool:
        if self.protocols is not None:
            return protocol in self.protocols
        chat_only = self.providers or self.breaks or any(turn.written or turn.params for turn in self.turns)
        return protocol == "chat" or not (chat_only or any(message.name for message in (*self.history, *self.turns)))

    @property
    def uses_json_mode(self) -> bool:
        return any(turn.uses_json_mode for turn in self.turns)

    @property
    def cache_marks(self) -> list[CacheMark]:
        marks = (*(tool.cache for tool in self.tools), *(each.cache for each in (*self.history, *self.turns)))
        return list(filter(None, marks))

    @property
    def has_later_system(self) -> bool:
        inputs = (*self.history, *self.turns)
        opens = self.system is None and inputs[0].user is None
        return any(each.system is not None for each in inputs[opens:])

    @property
    def needs_thinking(self) -> bool:
        return self.thinking is False or "thinking" in self.needs

    @property
    def changes_provider(self) -> bool:
        return any(turn.provider for turn in self.turns)

    @property
    def is_conversation(self) -> bool:
        """Whether a real provider can be asked for it, so that it runs from all three sources."""
        planted = self.changes_provider or any(
            turn.written or turn.lockstep or turn.end != "done" or (turn.raises and not turn.expect.error)
            for turn in self.turns
        )
        return not (
            planted or self.simulated_only or self.resplit or self.breaks or any(t.structured for t in self.turns)
        )
