"""Tells the requests of the user's conversation from side calls: a title, a summary, a guardrail, a subagent.

The first turn shows what each kind looks like, since the user is shown the answer to the main one. A command has only
one turn, so its requests are told apart by their tools and their words. A wrong guess leaves a case untested.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self

from conformance.core.prompt import HistoryMessage, Prompt
from conformance.rules.app_context import AppRequest, AppTurn, holds
from conformance.rules.trouble import result_of, words_of

_SIDE_TASK = re.compile(r"\b(title|summar|compact|condense|classif|moderat)")
_LONGEST_INSTRUCTION = 40
"""Words at the start of a system prompt in which a side call says what it is for."""


@dataclass(frozen=True)
class _Shape:
    """What stays the same in the requests of one kind."""

    tools: frozenset[str]
    has_schema: bool
    system: frozenset[str]
    wrapper: frozenset[str]
    """The words that the application put around the user's."""

    @classmethod
    def of(cls, prompt: Prompt, turn: AppTurn) -> Self:
        holder = _holder(prompt, turn)
        wrapper = frozenset(words_of(holder.text)) - frozenset(words_of(turn.user)) if holder else frozenset[str]()
        tools = frozenset(map(str, prompt.tool_names))
        return cls(tools, bool(prompt.response_format), frozenset(_system_words(prompt)), wrapper)

    def likeness(self, other: "_Shape") -> float:
        sides = ((self.tools, other.tools), (self.system, other.system), (self.wrapper, other.wrapper))
        shared = (len(one & two) / len(one | two) if one or two else 1 for one, two in sides)
        return sum(shared) + (self.has_schema == other.has_schema)


class MainConversation:
    def __init__(self, named_tools: Collection[str]) -> None:
        self._named = frozenset(named_tools)
        self._main: _Shape | None = None
        self._sides: list[_Shape] = []
        self._reminders: frozenset[str] = frozenset()
        """The words of the messages that the application adds after the user's."""

    def learn(self, turn: AppTurn) -> None:
        """From an ordinary turn that is over. Its requests are then labelled by what was learnt."""

        def rank(request: AppRequest) -> tuple[object, ...]:
            has_user = _holder(request.prompt, turn) is not None
            offers_named = has_user and not self._named.isdisjoint(request.prompt.tool_names)
            return has_user, offers_named, turn.shows(request), request.is_main, bool(request.prompt.tools)

        if turn.requests:
            main = max(turn.requests, key=rank).prompt
            self._main = _Shape.of(main, turn)
            self._reminders = frozenset(words_of(main.messages[-1].text if main.messages else ""))
            for request in turn.requests:
                request.is_main = (shape := _Shape.of(request.prompt, turn)) == self._main
                self._sides += [] if request.is_main else [shape]

    def includes(self, prompt: Prompt, turns: Sequence[AppTurn]) -> bool:
        turn, shape = turns[-1], _Shape.of(prompt, turns[-1])
        holder, last = _holder(prompt, turn), prompt.messages[-1] if prompt.messages else HistoryMessage("")
        if (
            last.role == "user"
            and last is not holder
            and _names_a_side_task(set(words_of(last.text)) - self._reminders)
        ):
            return False
        calls = [call for each in turn.main for call in each.calls]
        has_results = any(result_of(call, prompt.messages) for call in calls)
        if last.role == "tool" and has_results:
            usual = self._main.system if self._main else frozenset()
            return bool(shape.tools) or not _names_a_side_task(shape.system - usual)
        # While a call is open, a subagent may be at work, with the same prompt and tools but a history of its own.
        is_calling = bool(turn.main and turn.main[-1].calls and not turn.main[-1].trouble)
        if is_calling and not has_results and (not holder or len(prompt.messages) < len(turn.main[-1].prompt.messages)):
            return False
        if self._main is None:
            return holder is not None and self._looks_main(prompt, shape)
        if any(shape.likeness(side) > shape.likeness(self._main) for side in self._sides):
            return False
        main = self._main
        has_its_system = _is_mostly_in(main.system, shape.system)
        is_familiar = has_its_system and bool(main.tools & shape.tools if main.tools else main.system)
        if holder is None:  # a summary may have taken the place of the user's words
            return is_familiar and shape.tools == main.tools
        if is_familiar:
            return True
        is_transcript = any(holds(holder.text, each.user) for each in turns[:-1] if each.user != turn.user)
        if is_transcript or _names_a_side_task((shape.system - main.system) | (shape.wrapper - main.wrapper)):
            return bool(main.tools & shape.tools) and not is_transcript
        # A retry may go without the tools, or to a fallback that has a prompt of its own.
        return turn.first_trouble is not None or bool(main.tools & shape.tools) or not (main.tools or main.system)

    def _looks_main(self, prompt: Prompt, shape: _Shape) -> bool:
        if self._named:
            return not self._named.isdisjoint(shape.tools)
        if shape.tools and not (prompt.tool_choice and prompt.tool_choice.mode == "named"):
            return True
        return not _names_a_side_task([*_system_words(prompt)[:_LONGEST_INSTRUCTION], *shape.wrapper])


def _holder(prompt: Prompt, turn: AppTurn) -> HistoryMessage | None:
    """The last message that has what the user said in this turn."""
    inputs = (each for each in reversed(prompt.messages) if each.role not in ("assistant", "tool"))
    return next((each for each in inputs if holds(each.text, turn.user)), None)


def _system_words(prompt: Prompt) -> list[str]:
    return [word for each in prompt.messages if each.role in ("system", "developer") for word in words_of(each.text)]


def _names_a_side_task(words: Collection[str]) -> bool:
    return _SIDE_TASK.search(" ".join(words)) is not None


def _is_mostly_in(words: frozenset[str], others: frozenset[str]) -> bool:
    return 4 * len(words & others) >= 3 * len(words)
