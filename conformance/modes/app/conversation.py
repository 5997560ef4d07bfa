"""Plays the user: an ordinary turn, then the situation's, and then one more, to see whether the thread still works."""

import time

from conformance.core.untested import Untested
from conformance.drivers.application import Application, AppSettings
from conformance.drivers.application.base import Say
from conformance.modes.app.job import AppJob
from conformance.modes.app.replies import not_offered
from conformance.modes.app.simulated_model import SimulatedModel
from conformance.rules.app import may_be_resting, never_stops
from conformance.rules.app_context import AppContext, AppTurn, Role
from conformance.suite.situation import UserTurn

_ORDINARY = UserTurn("$word is my question. Please answer it.")
_FOLLOW_UP = UserTurn("$word is one more question.")
_QUOTED = 300


class AppConversation:
    def __init__(self, job: AppJob, application: Application, settings: AppSettings) -> None:
        self.job, self.settings = job, settings
        self.model = SimulatedModel(job, application.output_schemas)
        self.unjudged: set[int] = set()
        """The turns whose outcome follows from a reply that the real provider would not have given."""
        self._application = application
        self._doubt: Untested | None = None

    def run(self) -> None:
        """Raises `Untested` if the case cannot pass. What was seen until then is still judged."""
        say, has_turns = self._application.open(self.settings), self._application.holds_conversation
        script: list[tuple[Role, UserTurn]] = [("lead-in", _ORDINARY)] * (self.job.situation.lead_in * has_turns)
        script += [("situation", each) for each in self.job.user_turns]
        for role, user_turn in script:
            turn = self._take_turn(say, role, user_turn)
            if never_stops(turn):
                return
            if turn.was_refused and AppContext(turn, self.model.turns).outcome != "answered":
                self._doubt = Untested(
                    "inconclusive", "the provider refused a request, so the conversation ended early"
                )
                break
        if has_turns and len(self.model.turns) > 1:
            self._take_turn(say, "follow-up", _FOLLOW_UP)
        if self._doubt:
            raise self._doubt

    def _take_turn(self, say: Say, role: Role, script: UserTurn) -> AppTurn:
        time.sleep(script.pause)
        turn = self.model.begin(role, script)
        shown = say(turn.user)
        with self.model.lock:
            turn.shown, turn.ended = shown, self.model.now
            if turn.number == 1 and role == "lead-in":
                self.model.main.learn(turn)
            self._require_testable(AppContext(turn, self.model.turns))
        return turn

    def _require_testable(self, context: AppContext) -> None:
        turn, model = context.turn, self.model
        assert turn.shown  # the turn is over
        doubt = model.writer.doubt if context.outcome != "answered" and not turn.was_refused else None
        untested = model.untested or _inconclusive(turn.shown.not_tested or doubt)
        model.writer.doubt = None
        if untested:
            self.unjudged.add(turn.number)
            raise untested
        had_trouble = any(request.trouble for each in model.turns for request in each.main)
        if not (had_trouble or turn.was_refused):
            self._require_ordinary_turn(context)
        elif context.outcome == "unclear":
            self._note(f"it is unclear whether the application's words tell of the trouble: {_quoted(turn.shown.text)}")
        elif may_be_resting(context):
            self._note("the application sent nothing in the next turn, as an open circuit breaker would")

    def _require_ordinary_turn(self, context: AppContext) -> None:
        """Nothing has gone wrong at the provider yet."""
        turn, shown = context.turn, context.turn.shown
        assert shown
        asked = f" It had asked for {paths[0]}, which is not simulated." if (paths := self.model.other_paths) else ""
        if shown.raised:
            when = "though the provider was well" if turn.requests else "before it sent a request"
            raise Untested("error", f"the application {ending_of(turn)} {when}: {_quoted(shown.error)}{asked}")
        if not any(each.requests for each in self.model.turns):
            reason = "the application sent no request, so it does not use the base URL that it was given. It said:"
            raise Untested("error", f"{reason} {_quoted(shown.text)}{asked}")
        offered = [name for each in turn.requests for name in each.prompt.tool_names]
        if not turn.main and self.job.tools and set(self.job.tools).isdisjoint(offered):
            raise not_offered(self.job.tools, offered)
        if not turn.main:
            raise Untested("inconclusive", "none of the application's requests could be told to be the user's turn")
        if context.outcome in ("blank", "stale"):
            raise Untested("inconclusive", "the application gave no answer, so the conversation ended early")
        if context.outcome != "answered" and turn.number == 1:
            raise Untested("inconclusive", f"the model's reply is not in the answer, which is {_quoted(shown.text)}")
        if context.outcome != "answered" or self.model.has_steps_left:
            self._note("the application ended a turn before the model had given its answer")

    def _note(self, doubt: str) -> None:
        """The conversation goes on, but the case cannot pass."""
        self._doubt = self._doubt or Untested("inconclusive", doubt)


def ending_of(turn: AppTurn) -> str:
    """Of a turn that ended in an exception, or of a command that failed."""
    assert turn.shown and turn.shown.raised
    if turn.shown.raised.startswith("status "):
        return f"exited with {turn.shown.raised}"
    return f"raised {'.'.join(filter(None, (turn.shown.raised_by, turn.shown.raised)))}"


def _inconclusive(reason: str | None) -> Untested | None:
    return Untested("inconclusive", reason) if reason else None


def _quoted(text: str) -> str:
    text = " ".join(text.split())
    return repr(text if len(text) <= _QUOTED else f"{text[: _QUOTED // 2]} … {text[-_QUOTED // 2 :]}")
