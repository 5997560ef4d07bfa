"""Scripts that name no prompt or tool of the client's: the replies of `simulate`, and the situations of `app`."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from conformance.providers.files import FileModel, InputError, read_model
from conformance.providers.schema import ProtocolName
from conformance.suite.loader import files_in, select_files
from conformance.suite.schema import ScriptedFrame, ScriptedReply, Split, Turn

CallKind = Literal["whole", "parallel", "cut", "broken", "filtered", "unknown"]


class ProviderTurn(FileModel):
    """The provider's half of a turn, which answers one request. Each key is that of a scenario's turn."""

    reply: ScriptedReply = Field(default_factory=ScriptedReply)
    split: Split = "words"
    frames: tuple[ScriptedFrame, ...] | None = None
    body: Any = None
    status: int = Field(200, ge=200, le=599)
    headers: dict[str, str | int | float] = Field(default_factory=dict)
    end: Literal["done", "eof", "cut", "stall", "hold"] = "done"
    raises: Literal["must", "may"] | None = None
    repeat: int = Field(1, ge=1, le=10_000)

    @model_validator(mode="after")
    def _is_not_too_long(self) -> Self:
        self.as_turn()
        return self

    def as_turn(self) -> Turn:
        given = {name: getattr(self, name) for name in self.model_fields_set & ProviderTurn.model_fields.keys()}
        given["headers"] = {name: str(value) for name, value in self.headers.items()}
        turn = Turn.model_construct(user="", **given)
        return turn.with_repeats() if turn.repeat > 1 else turn


class SituationTurn(ProviderTurn):
    """What answers the next request of the main conversation. With no `reply`, `call` or error, a plain answer.

    In `user` and in the reply's text and reasoning, `$word` becomes a word that no other message has.
    """

    user: str | None = Field(None, pattern=r"\w")
    """What the user says first. Left out: the request belongs to the same turn as the one before."""
    pause: float = Field(0, ge=0, le=60)
    """Seconds before the user speaks."""
    call: CallKind | None = None
    """A call to a tool that `--tool` names: one, two at once, cut at the token cap (or by `end`), with arguments that
    are no JSON, stopped by a content filter, or under a name that was not offered."""
    structured: Literal["valid", "invalid"] | None = None
    """A value that fits, or breaks, the request's schema. An application that sends none skips the situation."""
    too_long: bool = False
    """The prompt is refused as too long, and so is each later one that is no shorter."""
    streams_only: bool = False
    """An application that does not stream skips the situation."""
    delay: float = Field(0, ge=0, le=600)
    """Seconds of silence before the response."""
    times: Annotated[int, Field(ge=1, le=20)] | Literal["always"] = 1
    """How many requests it answers. `always`: all of them, until the user speaks again."""

    @model_validator(mode="after")
    def _names_no_tool(self) -> Self:
        if self.reply.tool_calls:
            raise ValueError("a situation names no tool: write `call: whole`, and name the tool with --tool")
        if self.times == "always" and self.status < 400 and self.reply.error is None and self.end == "done":
            raise ValueError("`times: always` needs an error, or an `end` that breaks the stream")
        return self


class UserTurn(NamedTuple):
    user: str
    pause: float = 0
    steps: tuple[SituationTurn, ...] = ()
    """What answers the requests that follow. After these, each gets a plain answer."""


class Situation(FileModel):
    """What happens to an application. Its id is its file's stem."""

    format: Literal[1] = 1
    title: str
    source: str | None = None
    """Where such a thing was reported."""
    protocols: tuple[ProtocolName, ...] | None = None
    """Left out: all, or Chat alone if it has `frames` or `body`."""
    lead_in: int = Field(1, ge=1, le=100)
    """How many ordinary turns come first. One more always follows. A command gets neither."""
    rounds: int = Field(1, ge=1, le=100)
    """How many times `turns` is played."""
    needs_tool: bool = True
    """If false, each `call` is left out when no tool is named."""
    turns: tuple[SituationTurn, ...] = Field(min_length=1)

    _path: Path = Path()

    @model_validator(mode="after")
    def _starts_with_the_user(self) -> Self:
        if self.turns[0].user is None:
            raise ValueError("the first turn needs `user`")
        return self

    @property
    def id(self) -> str:
        return self._path.stem

    @property
    def own_file(self) -> str | None:
        """None if it is built in."""
        return None if self._path == situation_files().get(self.id) else str(self._path)

    def runs_in(self, protocol: str) -> bool:
        if self.protocols is not None:
            return protocol in self.protocols
        return protocol == "chat" or not any(turn.as_turn().written for turn in self.turns)

    def user_turns(self, with_calls: bool) -> list[UserTurn]:
        groups: list[list[SituationTurn]] = []
        for turn in self.turns * self.rounds:
            if turn.user is not None:
                groups.append([])
            groups[-1].append(turn)
        return [
            UserTurn(str(group[0].user), group[0].pause, tuple(each for each in group if with_calls or not each.call))
            for group in groups
        ]


@cache
def situation_files() -> dict[str, Path]:
    """The built-in situations, by id."""
    return {path.stem: path for path in files_in(Path(__file__).with_name("situations"))}


def find_situations(selectors: Iterable[str] = ()) -> list[Situation]:
    """The situations that the selectors name, or all built-in ones, sorted by id."""
    paths: dict[str, Path] = {}
    for selector in list(selectors) or ["*"]:
        for path in select_files(selector, situation_files(), "situation"):
            if (other := paths.setdefault(path.stem, path)).resolve() != path.resolve():
                raise InputError(f"has the same id as {other}; rename one of them", path)
    return [_load(paths[id]) for id in sorted(paths)]


def _load(path: Path) -> Situation:
    situation = read_model(path, Situation)
    situation._path = path
    return situation
