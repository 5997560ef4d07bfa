"""Runs adapter cases in this process, one at a time, each under a deadline and behind the network guard."""

import itertools
import re
import time
import warnings
from typing import get_args
from urllib.parse import urlsplit

from conformance.core.history import media_in
from conformance.core.http import Request
from conformance.core.untested import Untested
from conformance.drivers.base import AdapterFactory
from conformance.drivers.environment import client_environment
from conformance.drivers.registry import load_adapter
from conformance.engine.case_thread import CaseThread
from conformance.engine.conversation import Conversation
from conformance.engine.job import Job
from conformance.judging.case_builder import Evidence, build_case
from conformance.providers import InputError
from conformance.results.schema import Case
from conformance.suite import Scenario
from conformance.suite.schema import Split
from conformance.tap import guard
from conformance.tap.failures import requested_failure
from conformance.tap.server import Answer, Tap

_KEY_PREFIX = "conformance-made-up-key-"


class CaseRunner:
    """One tap serves all cases, because every new base URL costs an adapter a new SSL context."""

    def __init__(self) -> None:
        self.hung = False
        """A case hung, and its thread may still be running."""
        self._tap = Tap(self._answer)
        self._current: Conversation | None = None
        self._keys = (f"{_KEY_PREFIX}{number}" for number in itertools.count(1))
        self._thread = CaseThread()

    def close(self) -> None:
        self._tap.close()

    def run(self, job: Job, factory: AdapterFactory | None = None) -> Case:
        try:
            conversations, untested = self.converse(job, factory)
        except InputError as error:  # the adapter for this protocol will not import
            return build_case(job.key, untested=Untested("error", str(error)))
        failed = untested is not None and untested.verdict == "error"
        evidence = Evidence.of_all([each.judge.evidence(failed) for each in conversations])
        for each in conversations:
            for request in each.requests:
                evidence.redactor = evidence.redactor.learn(request, but_not_in=each.settings.api_key)
        return build_case(job.key, evidence, untested)

    def converse(self, job: Job, factory: AdapterFactory | None = None) -> tuple[list[Conversation], Untested | None]:
        """The case's conversations, one for each way of cutting its replies, and why the last could not go on."""
        factory = (factory or load_adapter(str(job.adapter))).for_protocol(job.setup.protocol.name)
        scenario = job.setup.scenario
        streams = any(map(job.call_path.streams, scenario.turns))
        conversations = []
        for split in get_args(Split) if scenario.resplit and streams else [None]:
            conversations.append(Conversation(job, factory, self._tap.url, next(self._keys), split))
            if untested := self._run_guarded(conversations[-1]):
                break
        return conversations, untested

    def _run_guarded(self, conversation: Conversation) -> Untested | None:
        setup, self._current = conversation.job.setup, conversation
        environment = client_environment(setup.protocol, conversation.settings.api_key)
        with guard.only(self._tap.port) as strays, warnings.catch_warnings(action="ignore"), environment:
            try:
                finished = self._finishes(conversation)
            except BaseException:  # such as pytest-timeout's. This conversation's end must not pass for the next one's
                self._leave_thread()
                raise
            unsent = any(turn.got.raised and not turn.requests for turn in conversation.judge.turns)
            intercepted = unsent and guard.interception(self._tap.url)
        self._current = None
        if not finished:
            self._leave_thread()
        if strays and _linked_hosts(setup.scenario).issuperset(each.rpartition(":")[0] for each in strays):
            conversation.judge.findings.clear()
            return Untested("skip", "the client downloads a linked file itself, and a case may reach only the tap")
        if strays:
            return Untested("error", f"the adapter tried to reach {strays[0]} instead of the base_url it was given")
        if intercepted:
            conversation.judge.findings.clear()
            return Untested("error", f"something in this process intercepts HTTP, so nothing was sent: {intercepted}")
        if not finished:
            retrying = ", and was still retrying" if len(conversation.tap.requests) > 3 else ""
            return Untested("error", f"the adapter did not finish in {setup.deadline:g} seconds{retrying}")
        error = self._thread.error
        if error is None or isinstance(error, Untested):
            return error
        return Untested(
            "error", f"the case was ended by {type(error).__name__}" + ("" if setup.private else f": {error}")
        )

    def _finishes(self, conversation: Conversation) -> bool:
        """Runs it. The deadline starts again for as long as a real provider is what the adapter waits for."""
        setup = conversation.job.setup
        due = time.monotonic() + setup.deadline
        last = due + setup.extra_timeout
        self._thread.start(conversation.run)
        while time.monotonic() < due:
            if self._thread.has_ended(min(0.5, setup.deadline)):
                return True
            due = min(time.monotonic() + setup.deadline, last) if conversation.tap.awaits_provider else due
        return False

    def _leave_thread(self) -> None:
        self.hung, self._thread = True, CaseThread()

    def _answer(self, request: Request) -> Answer:
        if failed := requested_failure(request):
            return failed
        current, key = self._current, next((each for each in request.headers.values() if _KEY_PREFIX in each), "")
        # An adapter may go on using an earlier key. But after a hang, that may be the stuck thread, which is ignored.
        if current is None or (self.hung and key and not re.search(rf"{current.settings.api_key}\b", key)):
            return Answer.error(410, "This case is over.")
        return current.tap.answer(request)


def _linked_hosts(scenario: Scenario) -> set[str | None]:
    media = (each for given in (*scenario.history, *scenario.turns) for each in media_in(given))
    return {urlsplit(each.url).hostname for each in media if not each.is_inline}
