"""One model's part in `conformance live`: its tasks, the cases that follow from them, and its scorecards."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from conformance.core.untested import Untested
from conformance.engine.job import Job
from conformance.engine.plan import Plan
from conformance.judging.case_builder import JudgedCase, build_case
from conformance.judging.echo_probes import probes_in
from conformance.modes.live.checks.check import PREFIX
from conformance.modes.live.checks.outcome import CheckOutcome
from conformance.modes.live.checks.routes import SERVES
from conformance.modes.live.keeping import UNFINISHED
from conformance.modes.live.plan import Task, requests_for_all
from conformance.modes.live.schedule import Done
from conformance.modes.live.scorecard import features_of, untested_basics
from conformance.modes.live.session import LiveSession
from conformance.modes.live.speed import speed_of
from conformance.modes.live.summary import cases_of, summarise
from conformance.results.schema import Case, Target
from conformance.results.scorecard import Scorecard


class ModelRun:
    def __init__(self, tasks: Sequence[Task], drops_unserved: bool) -> None:
        self.tasks, self.done = tasks, list[Done]()
        self._all_sessions = list(dict.fromkeys(task.session for task in tasks))
        self._budget, self._drops_unserved = tasks[0].session.upstream.budget, drops_unserved

    @property
    def sessions(self) -> list[LiveSession]:
        """With `--protocol auto`, those whose protocol is served. If none is, their errors are the result."""
        served = [each for each in self._all_sessions if not (self._drops_unserved and each.upstream.unserved)]
        return served or self._all_sessions

    def add_jobs(self, plan: Plan, adapters: Sequence[str], paths: Collection[str]) -> None:
        sessions = self.sessions
        for task, outcome in (each for each in self.done if each[0].session in sessions):
            if outcome is None or isinstance(outcome, Untested):
                plan.judged.append(JudgedCase(task.key, build_case(task.key, untested=outcome or self._never_sent)))
            elif isinstance(outcome, CheckOutcome):
                plan.judged.append(outcome.judged)
            else:
                plan.jobs.append(Job(outcome))
                plan.add(outcome, adapters, paths)

    def targets(self, cases: Sequence[Case]) -> Iterator[Target]:
        for session in self.sessions:
            yield summarise(session, cases).model_copy(update={"scorecard": self._scorecard(session, cases)})

    def notes(self, cases: Sequence[Case]) -> Iterator[str]:
        model = self.tasks[0].session.model
        for session in self._all_sessions:
            if session not in self.sessions:
                yield f"{model} does not serve {session.protocol.title}: {session.upstream.halted}."
            for case in cases_of(session, cases):
                if (name := case.scenario.removeprefix(PREFIX + SERVES)) != case.scenario and case.verdict == "pass":
                    yield f"{model} serves the protocol `{name}`. Test it with --protocol {name}, or --protocol auto."
            if session.keeper and (kept := session.keeper.set_aside):
                yield (
                    f"The earlier cassettes of {', '.join(sorted(kept))} were kept, because the new ones failed or"
                    f" ended early. Those are in {UNFINISHED}/. To replace a cassette all the same, delete it first."
                )

    @cached_property
    def _never_sent(self) -> Untested:
        advice = f"--max-requests {self._requests_for_all} runs everything"
        return Untested(
            "skip", f"never sent: the cap of {self._budget.cap} requests left no room; {advice}", "never-sent"
        )

    @property
    def _requests_for_all(self) -> int:
        needed = requests_for_all([task for task in self.tasks if task.session in self.sessions])
        return needed if needed > self._budget.cap else 2 * self._budget.cap  # retries took more than the margin

    def _scorecard(self, session: LiveSession, cases: Sequence[Case]) -> Scorecard:
        subjects = {task.subject.id: task.subject for task in self.tasks if task.session is session}
        features = features_of(cases_of(session, cases), subjects, _echo_arrives(session))
        timed = [
            stream
            for task, outcome in self.done
            if task.session is session and isinstance(outcome, CheckOutcome)
            for stream in outcome.streams
        ]
        others = (
            session.upstream.decode(each.exchange.response)
            for setup in list(session.setups.values())
            for each in setup.recorded_turns
            if each.streamed
        )
        left_out = any(case.reason_code in ("never-sent", "cap-reached") for case in cases_of(session, cases))
        return Scorecard(
            features=features,
            untested_basics=untested_basics(features),
            speed=speed_of(timed or others),
            requests_for_all=self._requests_for_all if left_out else None,
        )


def _echo_arrives(session: LiveSession) -> bool:
    """Whether sending reasoning back made a difference: to the status, or to the size of the prompt."""
    turns = [each for setup in list(session.setups.values()) for each in setup.recorded_turns]
    probes = probes_in(turns, False, session.upstream.decode)
    return None in probes and any(each.status < 300 and each != probes[None] for each in probes.values())
