"""Judges each watched exchange as `audit` would, says what it found, and gathers the results."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from conformance.core.http import Exchange, Request
from conformance.core.redaction import Redactor
from conformance.engine.gather import gather, now
from conformance.judging.seen_exchange import SeenExchange
from conformance.judging.traffic import TrafficJudge
from conformance.modes.watch.capture import Capture
from conformance.modes.watch.recorder import Recorder
from conformance.modes.watch.sample import Sample
from conformance.protocols.registry import protocol_of_exchange, protocol_of_request
from conformance.providers import GENERIC, InputError, Provider, load_provider
from conformance.reporting import describe_case
from conformance.results.matrix import worst
from conformance.results.schema import Case, Results, ScenarioInfo
from conformance.rules import catalogue

_MAX_REASONS = 50


class WatchSession:
    """One thread gives it the exchanges, in the order in which they ended."""

    def __init__(self, provider: Provider | None, record: Path | None, say: Callable[[str], None]) -> None:
        self._started = now()
        self._recorder = Recorder(record, f"watch-{self._started:%Y%m%d-%H%M%S}") if record else None
        self._judge = TrafficJudge(provider, private=record is None)
        self._sample, self._say = Sample(), say
        self._number = self._other = 0
        self._not_judged = Counter[str]()
        self._problems: dict[str, None] = {}

    def add(self, capture: Capture) -> None:
        """Never raises: the traffic has to go on."""
        request = Request(b"", capture.url, capture.method)
        if capture.url and capture.status != 101 and not protocol_of_request(request):
            self._other += 1
            return
        self._number += 1
        try:
            self._add(capture)
        except InputError as error:
            self._pass_over(f"it {error.cause}")
        except Exception as error:
            self._problems[f"An exchange could not be judged, because of our own {type(error).__name__}."] = None
            self._pass_over(f"of our own {type(error).__name__}")

    def _add(self, capture: Capture) -> None:
        if why := _nothing_to_judge(capture):
            return self._pass_over(why)
        exchange = Redactor().exchange(capture.exchange())
        if capture.client_left and not capture.complete:
            if not _has_said_it_is_over(exchange):
                return self._pass_over("the program left before the reply ended")
            exchange = replace(exchange, response=replace(exchange.response, ending="complete"))
        seen, about = self._judge.read(exchange), ScenarioInfo(title=f"Exchange {self._number} of the watched traffic")
        judged = self._judge.judge(seen, f"watch#{self._number}", about, is_watched=True)
        self._record(seen)
        self._tell(seen, [each.case for each in judged])
        return self._sample.add(judged)

    def _record(self, seen: SeenExchange) -> None:
        try:
            if self._recorder:
                self._recorder.add(seen)
        except OSError as error:
            self._problems[f"Some exchanges could not be recorded: {error.strerror}."] = None
            self._say(f"#{self._number} could not be recorded: {error.strerror}")

    def _tell(self, seen: SeenExchange, cases: list[Case]) -> None:
        """A fault is described the first time, and only named after that."""
        rules = ", ".join(dict.fromkeys(finding.rule for case in cases for finding in case.findings))
        verdict = worst(case.verdict for case in cases)
        self._say(f"#{self._number} {seen.model}, status {seen.exchange.response.status}: {verdict} {rules}".rstrip())
        for case in cases:
            if any(finding.cause not in self._sample.faults for finding in case.findings):
                self._say(describe_case(case, catalogue()))

    def _pass_over(self, why: str) -> None:
        self._not_judged[why if why in self._not_judged or len(self._not_judged) < _MAX_REASONS else "of others"] += 1
        self._say(f"#{self._number} not judged, because {why}")

    def results(self, dropped: int | None) -> Results:
        """`dropped` counts the exchanges that came while the judge was too far behind. None: the relay was killed."""
        sample, not_judged = self._sample, self._not_judged + Counter({"the judge had fallen behind": dropped or 0})
        notes = [f"Judged {sample.seen:,} exchange(s)."]
        if sample.kept < sample.seen:
            notes.append(f"The report keeps {sample.kept:,} of them: the first, and examples of every later fault.")
            notes += [
                f"In {count:,} exchange(s): {rule}. {summary}" for (rule, summary), count in sample.faults.items()
            ]
        notes += [f"Did not judge {count:,} exchange(s), because {why}." for why, count in not_judged.items()]
        notes += [f"Passed on {self._other:,} exchange(s) of other traffic."] if self._other else []
        problems = [*self._problems, *([] if sample.cases else ["No exchange was judged."])]
        results = gather("watch", self._started, sample.keys, sample.cases, notes=notes, problems=problems)
        return results.model_copy(update={"complete": dropped is not None})


def _nothing_to_judge(capture: Capture) -> str | None:
    if capture.problem:
        return capture.problem
    if capture.status == 101:
        return "it is a WebSocket"
    if capture.status < 200:
        return "the program left before the reply began" if capture.client_left else "the upstream did not answer"
    return "it was redirected" if 300 <= capture.status < 400 else None


def _has_said_it_is_over(exchange: Exchange) -> bool:
    """Clients hang up as soon as they have read a stream's last frame."""
    protocol = protocol_of_exchange(exchange)
    return protocol.decode(exchange.response, load_provider(GENERIC).in_protocol(protocol.name)).done_at is not None
