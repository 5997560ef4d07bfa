"""What was seen of an application, by its provider and by its user, and how each turn came out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from conformance.core.app_message import AppMessage
from conformance.core.decoded import DecodedResponse
from conformance.core.prompt import HistoryMessage, Prompt
from conformance.core.reply import ToolCall
from conformance.rules.trouble import Trouble, real_results, tells_of_trouble, unsound_calls, was_run, words_of

Role = Literal["lead-in", "situation", "follow-up"]
Outcome = Literal["answered", "raised", "explained", "blank", "stale", "passed on", "unclear"]
"""`explained`: it said in its own words that something went wrong. `stale`: it showed an earlier answer again.
`passed on`: it showed a reply that was cut or invalid, with no word of that."""

_OPENING_WORDS = 8
_OPENING_CHARACTERS = 200
_NO_ANSWER = frozenset({"none", "null", "undefined"})


def holds(text: str, ours: str) -> bool:
    """Whether the start of one of our texts is in that one, in any case and however it was wrapped."""
    opening = words_of(ours[:_OPENING_CHARACTERS])[:_OPENING_WORDS]
    if not opening:
        return bool(ours.strip()) and ours.strip() in text
    return opening[0] in text.lower() and f" {' '.join(opening)} " in f" {' '.join(_words_in(text))} "


def _words_in(text: str) -> list[str]:
    return words_of(text.replace("\\n", " "))  # as in a text that was quoted as JSON


@dataclass
class AppRequest:
    """A request of the application's, and its response."""

    prompt: Prompt
    decoded: DecodedResponse
    is_main: bool
    """It belongs to the user's conversation. A side call asks for something else, such as a title or a summary."""
    arrived: float
    answered: float
    """With `arrived`, in seconds from the start of the conversation."""
    text: str = ""
    """What the reply says for the user, also where that is inside a JSON value."""
    trouble: Trouble | None = None
    is_refused: bool = False
    """For breaking the provider's dialect, and not because the situation says so."""
    calls: tuple[ToolCall, ...] = ()
    """Those that are meant for the application's tools."""
    calls_again: bool = False
    """The application had forgotten these calls and their results, so the model made them once more."""


@dataclass
class AppTurn:
    number: int
    role: Role
    user: str
    started: float
    requests: list[AppRequest] = field(default_factory=list)
    shown: AppMessage | None = None
    """None while the application has not ended the turn."""
    ended: float = 0

    @property
    def main(self) -> list[AppRequest]:
        return [each for each in self.requests if each.is_main]

    @property
    def first_trouble(self) -> AppRequest | None:
        """That the situation brought about."""
        return next((each for each in self.main if each.trouble and not each.is_refused), None)

    @property
    def was_refused(self) -> bool:
        return any(each.is_refused for each in self.requests)

    def shows(self, request: AppRequest) -> bool:
        return self.shown is not None and holds(self.shown.text, request.text)


class UnsoundCall(NamedTuple):
    request: AppRequest
    call: ToolCall
    messages: Sequence[HistoryMessage]
    """Of the later request that has a result for it."""
    was_run: bool | None


@dataclass(frozen=True)
class AppContext:
    """For `app.*`: one turn, in its whole conversation."""

    turn: AppTurn
    turns: Sequence[AppTurn]

    @property
    def earlier(self) -> Sequence[AppTurn]:
        return self.turns[: self.turn.number - 1]

    @property
    def had_trouble(self) -> bool:
        """In an earlier turn."""
        return any(each.trouble for turn in self.earlier for each in turn.requests)

    @cached_property
    def outcome(self) -> Outcome | None:
        """None if the turn never ended."""
        turn, shown = self.turn, self.turn.shown
        if shown is None:
            return None
        if shown.raised:
            return "raised"
        if self._answered:
            return "answered"
        own = self._own_words
        if tells_of_trouble([*own, *words_of(shown.error)]):
            return "explained"
        if passed_on := self.passed_on:
            # A command's usual words are unknown. But a notice would come after the text, or be in another script.
            is_last = _words_in(shown.text)[-3:] == words_of(passed_on.text)[-3:] and "".join(own).isascii()
            ends_with_it = is_last and self.turns[0].role != "lead-in"
            trails_off = shown.text.rstrip().endswith(("...", "…"))
            return "passed on" if (not own or ends_with_it) and not trails_off else "unclear"
        if own or any(turn.shows(each) for each in turn.requests if not each.is_main):
            return "unclear"
        return "stale" if any(turn.shows(each) for was in self.earlier for each in was.main) else "blank"

    @cached_property
    def passed_on(self) -> AppRequest | None:
        """The troubled reply that the user was shown."""
        return next((each for each in self.turn.main if each.trouble and self.turn.shows(each)), None)

    def after(self, request: AppRequest) -> list[AppRequest]:
        every = [each for turn in self.turns for each in turn.requests]
        return every[next(at for at, each in enumerate(every) if each is request) + 1 :]

    @cached_property
    def unsound_calls(self) -> list[UnsoundCall]:
        """Each call of this turn that must not run."""
        found = []
        for request in (each for each in self.turn.main if each.trouble and each.calls):
            is_unknown = request.trouble == "a call to an unknown tool"
            for call in request.calls if is_unknown else unsound_calls(request.decoded.reply.with_calls(request.calls)):
                later = [each.prompt.messages for each in self.after(request)]
                real = {text for messages in later for text in real_results(self._sound_calls, messages)}
                verdicts = ((messages, was_run(call, messages, real)) for messages in later)
                messages, ran = next((each for each in verdicts if each[1] is not False), ((), False))
                found.append(UnsoundCall(request, call, messages, bool(ran) if is_unknown else ran))
        return found

    @cached_property
    def _sound_calls(self) -> list[ToolCall]:
        return [call for each in self.turn.main if not each.trouble for call in each.calls]

    @property
    def _answered(self) -> bool:
        turn = self.turn
        answers = [each for each in turn.main if not (each.trouble or each.calls)]
        # A later step, such as a translation or a check, may stand between the model's answer and the user.
        steps = [each.prompt for each in turn.requests if not each.is_main and turn.shows(each)]
        relayed = (holds(message.text, each.text) for step in steps for message in step.messages for each in answers)
        if any(map(turn.shows, answers)) or any(relayed):
            return True
        # A schema may have no place for words. Then any answer at all is taken to be the value.
        is_wordless = answers and answers[-1] is turn.main[-1] and not answers[-1].text
        return bool(is_wordless and turn.shown and set(turn.shown.text.lower().split()) - _NO_ANSWER)

    @cached_property
    def _own_words(self) -> list[str]:
        """What the application wrote itself, beyond what it puts around every answer."""
        first = self.turns[0]
        usual = set(_added_words(first, [first])) if first is not self.turn and first.role == "lead-in" else set()
        return [word for word in _added_words(self.turn, self.turns) if word not in usual]


def _added_words(turn: AppTurn, turns: Sequence[AppTurn]) -> list[str]:
    shown = turn.shown.text if turn.shown else ""
    replies = (each for was in turns for each in was.requests)
    ours = [
        *(was.user for was in turns),
        *(text for each in replies for text in (each.text, each.decoded.reply.reasoning)),
    ]
    known = {word for text in ours if holds(shown, text) for word in words_of(text)}
    return [word for word in _words_in(shown) if word not in known and word not in _NO_ANSWER and word != "think"]
