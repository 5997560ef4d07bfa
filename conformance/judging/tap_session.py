"""The tap's end of one conversation: it notes each request, and gets the answer from the case's source."""

import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from conformance.core.history import Step
from conformance.core.http import Exchange, Request
from conformance.core.untested import Untested
from conformance.judging.case_setup import CaseSetup
from conformance.rules.registry import BrokenRule
from conformance.sources.base import TurnRequest
from conformance.suite.schema import Split
from conformance.tap.server import CLIENT_WAIT, Answer

JudgeRequest = Callable[[Step, TurnRequest], dict[str, BrokenRule]]


@dataclass
class TappedRequest:
    """One request that reached the tap."""

    request: Request
    answer: Answer
    asked: TurnRequest | None = None
    """None if it went to some other API than the case's."""
    broken: dict[str, BrokenRule] = field(default_factory=dict)
    refused: bool = False
    """The source turned it down for a rule that it broke."""
    untested: Untested | None = None


class TapSession:
    def __init__(self, setup: CaseSetup, judge_request: JudgeRequest, split: Split | None = None) -> None:
        self.setup = setup
        self.requests: list[TappedRequest] = []
        """Those of the current turn."""
        self.text_seen = threading.Event()
        self._judge_request, self._split = judge_request, split
        self._step: Step | None = None
        self.earlier: list[Exchange] = []
        self._earlier_by_provider: dict[str | None, list[Exchange]] = {None: self.earlier}
        self.crash: Exception | None = None
        """A mistake of ours, made while a request was read or judged."""
        self._answering = False

    @property
    def awaits_provider(self) -> bool:
        return self._answering or any(tapped.answer.arriving for tapped in self.requests)

    def begin(self, step: Step, setup: CaseSetup | None = None) -> None:
        """`setup` is the turn's, where providers take turns. Each knows only its own exchanges."""
        self.earlier += [Exchange(each.request, each.answer.response()) for each in self.requests[-1:]]
        self.earlier = self._earlier_by_provider.setdefault(step.turn.provider, [])
        self._step, self.requests, self.setup = step, [], setup or self.setup
        self.text_seen.clear()

    def answer(self, request: Request) -> Answer:
        if self._step and self.setup.protocol.matches(request):
            try:
                tapped = self._ask_source(self._step, request)
            except Exception as error:  # the client would see a closed connection, and be blamed for what follows
                self.crash = error
                return Answer.error(500, "The harness failed.")
        else:
            tapped = TappedRequest(request, Answer.error(404, f"Only {self.setup.protocol.title} is here."))
        self.requests.append(tapped)
        if tapped.asked and tapped.asked.turn.lockstep and tapped.asked.prompt.streamed:
            tapped.answer.chunks = self._in_lockstep(tapped.answer, tapped.answer.chunks)
        return tapped.answer

    def _ask_source(self, step: Step, request: Request) -> TappedRequest:
        setup = self.setup
        provider = setup.source.provider_for(setup.provider, request)
        prompt = setup.protocol.parse_request(request, provider, self.earlier)
        asked = TurnRequest(setup.protocol, provider, setup.scenario, step.number, request, prompt, self._split)
        broken = self._judge_request(step, asked)
        if refusal := setup.source.refusal(asked, broken.values()):
            return TappedRequest(request, refusal, asked, broken, refused=True)
        self._answering = True
        try:
            return TappedRequest(request, setup.source.answer(asked), asked, broken)
        except Untested as untested:
            return TappedRequest(request, Answer.error(409, untested.reason), asked, broken, untested=untested)
        finally:
            self._answering = False

    def _in_lockstep(self, answer: Answer, chunks: Iterable[bytes]) -> Iterator[bytes]:
        """Holds the last piece back until the application has seen text, which it cannot if the adapter buffers."""
        *before, last = chunks
        yield from before
        answer.kept_waiting = not self.text_seen.wait(CLIENT_WAIT)
        yield last
