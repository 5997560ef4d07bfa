"""Runs conversations through a program. It serves case after case, and is replaced when it breaks the protocol."""

import itertools
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, cast, get_args

from conformance.core.app_message import AppMessage, Delta
from conformance.core.cache_marks import mark_field
from conformance.core.prompt import HistoryMessage
from conformance.core.untested import Untested
from conformance.drivers.base import AdapterFactory, AdapterSettings, CallPath, Session
from conformance.drivers.process import lines
from conformance.drivers.process.program import Junk, Program, ProgramError
from conformance.drivers.protocol_check import require_json_mode, require_protocol
from conformance.drivers.readings import invalid, runnable, token_counts, tool_call, withheld
from conformance.protocols.base import WireProtocol
from conformance.protocols.registry import PROTOCOLS
from conformance.suite import Scenario, Turn
from conformance.suite.cache_mark import CacheMark
from conformance.suite.schema import HistoryEdit

MAX_FAILED_STARTS = 3
"""After so many in a row the program is not started again, since each try could take a whole deadline."""
_COUNTS = frozenset(get_args(lines.CountName))
_SHARE_OF_DEADLINE = 0.85
"""The program's part of a case's deadline. In the rest we stop it, and collect its standard error."""


class ProgramFactory(AdapterFactory):
    def __init__(self, command: Sequence[str], variables: Mapping[str, str] | None = None) -> None:
        self._command, self._variables, self._folder = command, variables or {}, Path.cwd()
        self._program: Program | None = None
        self._hello = lines.Hello(type="hello", version=1)
        self._failed_starts: list[str] = []
        self._ids = itertools.count(1)

    @property
    def takes(self) -> Collection[str]:
        """Whether it takes `timeout` is known only from its `hello`, so `open` checks that."""
        return ("model", "base_url", "api_key", "timeout")

    def start(self, seconds: float) -> Program:
        """The running program. Raises `Untested` if it does not say hello in time."""
        if self._program and self._program.running:
            self._program.forget_stderr()
            return self._program
        if len(self._failed_starts) >= MAX_FAILED_STARTS:
            raise Untested("error", self._failed_starts[-1])
        self._program = None
        try:
            self._program = program = Program(self._command, self._variables, self._folder)
            with program.time_limit(seconds, "did not say hello in time (does it flush its output?)"):
                hello = program.read()
            if not isinstance(hello, lines.Hello):
                raise ProgramError(f"began with `{hello.type}`, not `hello`")
        except ProgramError as error:
            self._failed_starts.append(self._stop(error, private=False))
            raise Untested("error", self._failed_starts[-1]) from None
        self._hello, self._failed_starts = hello, []
        return program

    @contextmanager
    def open(
        self, settings: AdapterSettings, scenario: Scenario, path: CallPath, on_text: Callable[[], None]
    ) -> Iterator[Session]:
        require_json_mode(scenario, settings.protocol)
        allowed = settings.deadline * _SHARE_OF_DEADLINE
        due = time.monotonic() + allowed
        program = self.start(allowed)
        _require_support(self._hello, settings, scenario)
        try:
            with program.time_limit(due - time.monotonic(), "did not answer before the deadline"):
                program.write(_start_line(settings, scenario))
                yield ProgramSession(program, self._hello, self._ids, path, on_text, PROTOCOLS[settings.protocol])
        except ProgramError as error:
            raise Untested("error", self._stop(error, settings.private)) from None

    def _stop(self, error: ProgramError, private: bool) -> str:
        """Returns the case's reason. What the program printed may hold the model's text."""
        stderr, self._program = self._program.stop() if self._program else "", None
        if private:
            return f"the program {error}. Its output is not kept in a private run"
        quoted = f": {error.line}" if isinstance(error, Junk) else ""
        return f"the program {error}{quoted}. " + (f"Its stderr ends: {stderr}" if stderr else "Its stderr is empty")


class ProgramSession(Session):
    def __init__(
        self,
        program: Program,
        hello: lines.Hello,
        ids: Iterator[int],
        path: CallPath,
        on_text: Callable[[], None],
        protocol: WireProtocol,
    ) -> None:
        self._calls_need_ids = protocol.calls_need_ids
        self.reports = frozenset(hello.reports)
        self._uncounted = _COUNTS.difference(hello.usage_counts)
        self._program, self._ids, self._path, self._on_text = program, ids, path, on_text
        self._takes_edits = hello.takes_edits

    def edit_history(self, edit: HistoryEdit) -> None:
        """The edit goes with the turn's line."""
        if not self._takes_edits:
            super().edit_history(edit)

    def resume(self) -> None:
        """A turn with no messages needs nothing more."""

    def send(self, new: Sequence[HistoryMessage], turn: Turn) -> AppMessage:
        if turn.structured and "parsed" not in (self.reports or ()):
            raise Untested("skip", "the client has no structured output")
        ask = _turn_line(next(self._ids), new, turn, self._path.streams(turn))
        self._program.write(ask)
        deltas: list[Delta] = []
        while isinstance(line := self._answer(ask), lines.DeltaLine):
            deltas += [(line.kind, line.text)] if line.text else []
            if line.kind == "text" and line.text:
                self._on_text()
        if isinstance(line, lines.UnsupportedLine):
            raise Untested("skip", line.reason)
        if isinstance(line, lines.ErrorLine):
            return AppMessage(raised=line.name or "Error", error=line.message, retryable=line.retryable)
        got = _app_message(line, tuple(deltas) if ask.stream else None, self._uncounted)
        return replace(got, calls=tuple(replace(call, needs_id=self._calls_need_ids) for call in got.calls))

    def _answer(self, ask: lines.Ask) -> Any:
        line = self._program.read()
        if getattr(line, "id", None) != ask.id:
            raise ProgramError(f"printed a `{line.type}` line that lacks the id of the current turn")
        return line


def _require_support(hello: lines.Hello, settings: AdapterSettings, scenario: Scenario) -> None:
    require_protocol(hello.protocols, settings.protocol)
    needs: dict[lines.Input, object] = {
        "files": any(each.files or each.tool_files for each in (*scenario.history, *scenario.turns)),
        "cache_marks": scenario.cache_marks,
        "strict": any(tool.strict for tool in scenario.tools),
        "later_system": scenario.has_later_system,
    }
    if lacking := [name for name, is_needed in needs.items() if is_needed and name not in hello.takes]:
        raise Untested("skip", f"the scenario needs `{lacking[0]}`, which the program does not take")
    if settings.timeout and not hello.takes_timeout:
        raise Untested("skip", "the scenario needs the setting `timeout`, which the adapter does not take")


def _start_line(settings: AdapterSettings, scenario: Scenario) -> lines.Start:
    return lines.Start(
        type="start",
        protocol=settings.protocol,
        model=settings.model,
        base_url=settings.client_base_url,
        api_key=settings.api_key,
        tools=[
            lines.ToolDefinition(
                name=tool.name,
                description=tool.description,
                parameters=tool.parameters,
                strict=tool.strict or None,
                cache_mark=tool.cache and _mark(tool.cache),
            )
            for tool in scenario.tools
        ],
        timeout=settings.timeout,
    )


def _turn_line(id: int, new: Sequence[HistoryMessage], turn: Turn, streamed: bool) -> lines.Ask:
    return lines.Ask(
        type="turn",
        id=id,
        edit=turn.edit and lines.Edit(**turn.edit.model_dump()),
        messages=[_new_message(message) for message in new],
        stream=streamed,
        tool_choice=turn.tool_choice,
        max_tokens=turn.max_tokens,
        stop=list(turn.stop) or None,
        response_format=turn.response_format,
        structured=turn.structured,
        params=turn.params or None,
    )


def _new_message(message: HistoryMessage) -> lines.NewMessage:
    if message.reasoning and message.saved_as != "blocks":
        raise Untested("skip", f"the client has no way to hold earlier reasoning that was saved as {message.saved_as}")
    calls = [
        lines.Call(id=call.id, name=call.name, arguments=call.raw if call.args is None else call.args)
        for call in message.calls
    ]
    return lines.NewMessage(
        role=cast(lines.Role, message.role),
        text=message.text,
        text_parts=message.text_parts if message.as_parts else None,
        name=message.name or None,
        images=list(message.images) or None,
        files=[lines.File(kind=each.kind, url=each.url, name=each.name) for each in message.files] or None,
        cache_marks=list(map(_mark, message.cache_marks)) or None,
        call_id=message.call_id or None,
        failed=message.failed or None,
        calls=calls or None,
        reasoning=message.reasoning or None,
    )


def _mark(mark: CacheMark) -> lines.CacheMark:
    return lines.CacheMark(field=mark_field(mark), part=mark.part)


def _app_message(line: lines.MessageLine, deltas: tuple[Delta, ...] | None, uncounted: frozenset[str]) -> AppMessage:
    capped = "length" in (line.finish_reason, line.finish)
    calls = [tool_call(call.id, call.name, call.arguments, capped) for call in line.calls]
    marked = withheld([tool_call(call.id, call.name, call.arguments) for call in line.invalid_calls])
    return AppMessage(
        text=line.text or "",
        reasoning=line.reasoning or "",
        refusal=line.refusal or "",
        calls=runnable(calls),
        invalid_calls=(*invalid(calls), *marked),
        usage=token_counts(**(line.usage or {})),
        finish_reason=line.finish_reason,
        finish=line.finish,
        parsed=line.parsed,
        everything=line.everything,
        deltas=deltas,
        uncounted=uncounted,
    )
