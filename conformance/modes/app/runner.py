"""Runs an application's cases in this process, one at a time, each under a deadline and behind the network guard."""

import itertools
import time
import warnings
from collections.abc import Sequence

from conformance.core.http import Request
from conformance.core.untested import Untested
from conformance.drivers.application import Application, AppSettings, load_application
from conformance.drivers.environment import client_environment
from conformance.engine.case_thread import CaseThread
from conformance.judging.case_builder import build_case
from conformance.modes.app.conversation import AppConversation
from conformance.modes.app.job import DEADLINE, AppJob
from conformance.modes.app.judge import judge_app
from conformance.modes.app.simulated_model import MAX_REQUESTS
from conformance.results.schema import Case
from conformance.tap import guard
from conformance.tap.server import HOST, Answer, Tap

_KEY_PREFIX = "conformance-made-up-key-"
_SILENCE = 20.0
"""Seconds without a request or an answer, after which an application has hung. A longer `--deadline` replaces it."""


class AppRunner:
    """One tap serves all cases, since an application may keep the client that it made for the first."""

    def __init__(self) -> None:
        self.hung = False
        """A case did not end, and its thread may still be running."""
        self._tap = Tap(self._answer, on_stray=self._note_stray)
        self._current: AppConversation | None = None
        self._strays: list[str] = []
        self._keys = (f"{_KEY_PREFIX}{number}-of-app" for number in itertools.count(1))
        self._hung_keys: set[str] = set()
        self._thread = CaseThread()

    def close(self) -> None:
        self._tap.close()

    def run(self, job: AppJob, application: Application | None = None) -> Case:
        if reason := job.skip_reason:
            return build_case(job.key, untested=Untested("skip", reason))
        origin = f"http://{HOST}:{self._tap.port}"
        base_url, provider = job.protocol.path.sdk_base_url(origin), job.provider.reference
        settings = AppSettings(
            job.model, base_url, next(self._keys), provider, job.protocol.name, origin, job.streams_graph
        )
        application = application or load_application(job.spec)
        self._current = conversation = AppConversation(job, application, settings)
        environment = client_environment(job.protocol, settings.api_key)
        with guard.only(self._tap.port) as self._strays, warnings.catch_warnings(action="ignore"), environment:
            self._thread.start(conversation.run)
            ended = False
            try:
                untested = self._await(conversation)
                ended = untested is None
            finally:  # also after pytest-timeout's exception, or Ctrl-C
                self._current = None
                application.stop()
                if not ended:
                    self._thread.abandon()
                    self.hung, self._thread = True, CaseThread()
                    self._hung_keys.add(settings.api_key)
        if self._strays:
            conversation.unjudged.update(turn.number for turn in conversation.model.turns)
            untested = Untested("error", f"the application tried to reach {self._strays[0]}, which was not allowed")
        return judge_app(conversation, untested or _as_untested(self._thread.error))

    def _await(self, conversation: AppConversation) -> Untested | None:
        """Why the conversation has to be left, if it does not end."""
        job, model = conversation.job, conversation.model
        due = time.monotonic() + job.time_limit
        silence = job.time_limit - (job.deadline - _SILENCE if job.deadline == DEADLINE else 0)
        while not self._thread.has_ended(0.05):
            if model.is_flooded:
                return Untested("error", f"the application is in a loop: it sent {MAX_REQUESTS} requests in one turn")
            is_silent = time.monotonic() > model.last_heard + silence
            if is_silent or time.monotonic() > due:
                return Untested("error", _why_unfinished(conversation, silence if is_silent else job.deadline))
        return None

    def _answer(self, request: Request) -> Answer:
        current = self._current
        if current is None or any(key in value for key in tuple(self._hung_keys) for value in request.headers.values()):
            return Answer.error(410, "This case is over.")
        return current.model.answer(request)

    def _note_stray(self, address: str) -> None:
        self._strays.append(address)


def start_runner(specs: Sequence[str]) -> AppRunner:
    """In a worker process. Raises `InputError` if the application will not import."""
    for spec in specs:
        load_application(spec)
    return AppRunner()


def _why_unfinished(conversation: AppConversation, seconds: float) -> str:
    with conversation.model.lock:
        main = conversation.model.turns[-1].main if conversation.model.turns else []
    if main and main[-1].trouble:
        doing = f"it had hung, or was still retrying, after {main[-1].trouble} on request {len(main)} of the turn"
    else:
        doing = "it hung, or is slow"
    return f"the application did not finish in {seconds:g} seconds: {doing}. --deadline gives it longer"


def _as_untested(error: BaseException | None) -> Untested | None:
    if error is None or isinstance(error, Untested):
        return error
    return Untested("error", f"the case was ended by {type(error).__name__}: {error}")
