"""Runs one scenario's conversation through an adapter. The judge is told of each turn, and says whether to go on."""

from contextlib import AbstractContextManager, ExitStack, suppress

from conformance.core.history import Step, run_turns
from conformance.core.http import Request
from conformance.core.prompt import HistoryMessage
from conformance.core.untested import Untested
from conformance.drivers.base import AdapterFactory, AdapterSettings, Session
from conformance.drivers.registry import REFERENCE, driver_for, load_adapter
from conformance.engine.job import Job
from conformance.judging.case_setup import CaseSetup
from conformance.judging.tap_session import TapSession
from conformance.judging.turn_judge import TurnJudge
from conformance.suite import Turn
from conformance.suite.schema import Split

STALL_TIMEOUT = 0.4
"""The time-out that an adapter is given when its stream is going to fall silent."""


class Conversation:
    def __init__(self, job: Job, factory: AdapterFactory, base_url: str, api_key: str, split: Split | None) -> None:
        setup = job.setup
        self.job, self.factory = job, factory
        self._base_url, self._api_key = base_url, api_key
        self.settings = self._settings_for(setup, base_url)
        self.judge = TurnJudge(setup, factory.takes, driver_for(str(job.adapter)).reports, split)
        self.tap = TapSession(setup, self.judge.request, split)

    @property
    def requests(self) -> list[Request]:
        """All that reached the tap, also in a turn that never ended."""
        earlier = (
            each for turn in self.judge.turns if turn.requests is not self.tap.requests for each in turn.requests
        )
        return [tapped.request for tapped in (*earlier, *self.tap.requests)]

    def run(self) -> None:
        """Raises `Untested` if it cannot go on. What the judge has found until then stands."""
        setup = self.job.setup
        self._require_settings()
        with ExitStack() as sessions:
            last = setup.scenario.turns[0]
            session = sessions.enter_context(self._open(last))
            if session.reports is not None:  # a program says what it can report only once it has started
                self.judge.reported = session.reports

            def take_turn(step: Step) -> HistoryMessage | None:
                nonlocal session, last
                turn = step.turn
                if (turn.provider, turn.protocol) != (last.provider, last.protocol):
                    earlier, session = session, sessions.enter_context(self._open(turn))
                    session.take_over(earlier)
                if turn.edit:
                    session.edit_history(turn.edit)
                if turn.resume:
                    session.resume()
                last, answering = turn, setup.for_turn(turn)
                self.judge.use(answering)
                self.tap.begin(step, answering)
                got = session.send(step.new, turn)
                if self.tap.crash:
                    raise self.tap.crash
                return self.judge.turn(step, self.tap.requests, got)

            if obstacle := run_turns(setup.scenario, take_turn, lambda *given: session.run_tools(*given)):
                setup.source.on_obstacle(obstacle)
        if self.judge.unreported and not self.judge.findings:
            raise Untested("skip", f"the client has no place for {self.judge.unreported[0]}")

    def _open(self, turn: Turn) -> AbstractContextManager[Session]:
        """A session with the provider that answers that turn."""
        job, setup, factory = self.job, self.job.setup.for_turn(turn), self.factory
        # The tap answers under any path, and to the adapter another path is another server.
        url = f"{self._base_url.removesuffix('/v1')}/{turn.provider}/v1" if turn.provider else self._base_url
        opening = (self._settings_for(setup, url), setup.scenario, job.call_path, self.tap.text_seen.set)
        if setup.protocol.name == job.setup.protocol.name:
            return factory.open(*opening)
        if job.adapter == REFERENCE:
            factory = load_adapter(REFERENCE).for_protocol(setup.protocol.name)
        if setup.protocol.name in driver_for(str(job.adapter)).protocols(str(job.adapter)):
            with suppress(Untested):
                return factory.open(*opening)
        raise Untested("skip", f"the scenario has a turn in {setup.protocol.title}, which the adapter does not speak")

    def _settings_for(self, setup: CaseSetup, base_url: str) -> AdapterSettings:
        return AdapterSettings(
            protocol=setup.protocol.name,
            model=setup.requested_model,
            base_url=base_url,
            api_key=self._api_key,
            provider=setup.provider.reference,
            thinking=setup.thinking,
            timeout=STALL_TIMEOUT if any(turn.end == "stall" for turn in setup.scenario.turns) else None,
            deadline=setup.deadline + setup.extra_timeout,
            private=setup.private,
        )

    def _require_settings(self) -> None:
        needs = {"thinking": self.job.setup.scenario.needs_thinking, "timeout": self.settings.timeout}
        for setting, needed in needs.items():
            if needed and setting not in self.factory.takes:
                raise Untested("skip", f"the scenario needs the setting `{setting}`, which the adapter does not take")
