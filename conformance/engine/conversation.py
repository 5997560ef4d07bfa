"""Runs one scenario's conversation through an adapter. The judge is told of each turn, and says whether to go on."""

from conformance.core.history import Step, run_turns
from conformance.core.http import Request
from conformance.core.prompt import HistoryMessage
from conformance.core.untested import Untested
from conformance.drivers.base import AdapterFactory, AdapterSettings
from conformance.drivers.registry import driver_for
from conformance.engine.job import Job
from conformance.judging.tap_session import TapSession
from conformance.judging.turn_judge import TurnJudge
from conformance.suite.schema import Split

STALL_TIMEOUT = 0.4
"""The time-out that an adapter is given when its stream is going to fall silent."""


class Conversation:
    def __init__(self, job: Job, factory: AdapterFactory, base_url: str, api_key: str, split: Split | None) -> None:
        setup = job.setup
        self.job, self.factory = job, factory
        self.settings = AdapterSettings(
            protocol=setup.protocol.name,
            model=setup.model,
            base_url=base_url,
            api_key=api_key,
            provider=setup.provider.reference,
            thinking=setup.thinking,
            timeout=STALL_TIMEOUT if any(turn.end == "stall" for turn in setup.scenario.turns) else None,
            deadline=setup.deadline + setup.extra_timeout,
            private=setup.private,
        )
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
        with self.factory.open(self.settings, setup.scenario, self.job.call_path, self.tap.text_seen.set) as session:
            if session.reports is not None:  # a program says what it can report only once it has started
                self.judge.reported = session.reports

            def take_turn(step: Step) -> HistoryMessage | None:
                if step.turn.edit:
                    session.edit_history(step.turn.edit)
                if step.turn.resume:
                    session.resume()
                self.tap.begin(step)
                got = session.send(step.new, step.turn)
                if self.tap.crash:
                    raise self.tap.crash
                return self.judge.turn(step, self.tap.requests, got)

            if obstacle := run_turns(setup.scenario, take_turn, session.run_tools):
                setup.source.on_obstacle(obstacle)
        if self.judge.unreported and not self.judge.findings:
            raise Untested("skip", f"the client has no place for {self.judge.unreported[0]}")

    def _require_settings(self) -> None:
        needs = {"thinking": self.job.setup.scenario.needs_thinking, "timeout": self.settings.timeout}
        for setting, needed in needs.items():
            if needed and setting not in self.factory.takes:
                raise Untested("skip", f"the scenario needs the setting `{setting}`, which the adapter does not take")
