"""The tap's end of one conversation: it judges each request as it comes, and answers it."""

import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from conformance.rules import REQUEST
from conformance.rules.registry import Breach
from conformance.rules.seen import Sent
from conformance.runner.job import Script
from conformance.suite.schema import Split
from conformance.tap.server import PATIENCE, Answer
from conformance.tap.simulated import Simulated
from conformance.tap.source import Untested
from conformance.wire.history import Entry
from conformance.wire.http import Request, Response
from conformance.wire.render import encode

JINA_PATH = "/jina"


@dataclass
class Visit:
    """One request that reached the tap."""

    request: Request
    answer: Answer
    breaches: dict[str, Breach] = field(default_factory=dict)
    refused: bool = False
    """The simulated provider turned it down."""
    untested: Untested | None = None


@dataclass
class Line:
    script: Script
    split: Split | None = None
    thinking: bool | None = None
    model: str | None = None
    """These two as the adapter was given them."""
    number: int = 0
    history: list[Entry] = field(default_factory=list)
    visits: list[Visit] = field(default_factory=list)
    text_seen: threading.Event = field(default_factory=threading.Event)

    _answering: bool = False

    @property
    def awaits_provider(self) -> bool:
        return self._answering or any(visit.answer.arriving for visit in self.visits)

    def begin(self, number: int) -> None:
        self.number, self.visits = number, []
        self.text_seen.clear()

    def answer(self, request: Request) -> Answer:
        turn = self.script.scenario.turns[self.number - 1]
        if request.url.startswith(JINA_PATH) and turn.jina_status:
            return failure(turn.jina_status, next(iter(turn.tool_errors.values()), ""))
        visit = (
            self._visit(request) if request.is_chat else Visit(request, failure(404, "Only Chat Completions is here."))
        )
        self.visits.append(visit)
        if turn.lockstep and request.streamed:
            visit.answer.chunks = self._in_lockstep(visit.answer, visit.answer.chunks)
        return visit.answer

    def _visit(self, request: Request) -> Visit:
        script, replies = self.script, self.script.replies
        turn = script.scenario.turns[self.number - 1]
        sent = Sent(request, script.provider, script.scenario, turn, self.history, self.thinking, self.model)
        breaches = REQUEST.judge(sent)
        for breach in breaches.values() if isinstance(replies, Simulated) else ():
            if breach.refusal and isinstance(replies, Simulated):
                return Visit(request, replies.refuse(breach.refusal, breach.summary), breaches, refused=True)
        self._answering = True
        try:
            return Visit(request, replies.answer(self.number, request, self.split), breaches)
        except Untested as untested:
            return Visit(request, failure(409, untested.reason), breaches, untested=untested)
        finally:
            self._answering = False

    def _in_lockstep(self, answer: Answer, chunks: Iterable[bytes]) -> Iterator[bytes]:
        *before, last = chunks
        yield from before
        answer.kept_waiting = not self.text_seen.wait(PATIENCE)
        yield last


def failure(status: int, message: str) -> Answer:
    return Answer.of(Response((encode({"error": {"message": message}, "message": message}),), status))
