"""The tap's live source. It answers with the replies that were paid for, unless the adapter asks in another way."""

from collections.abc import Iterator
from dataclasses import dataclass
from multiprocessing.connection import Client, Connection
from typing import Any

from conformance.recordings import Take
from conformance.suite.schema import Split
from conformance.tap.server import Answer
from conformance.tap.source import Untested, replay
from conformance.wire.decode import decode
from conformance.wire.fields import compact, mappings, reasoning_of
from conformance.wire.http import Request, Response


@dataclass(frozen=True)
class Variant:
    """An adapter's request that differs from ours, for the broker to try upstream."""

    model: str
    """As `provider:model`."""
    place: tuple[str, int, int, bool]
    """Scenario, repeat, turn and whether it streams."""
    difference: tuple[str, ...]
    body: dict[str, Any]
    headers: dict[str, str]


@dataclass(frozen=True)
class Live:
    address: str
    """The broker's."""
    model: str
    scenario: str
    repeat: int
    takes: tuple[Take, ...]
    extras: frozenset[str]
    """The fields that are in our requests only to keep the run cheap and repeatable."""
    headers: tuple[str, ...]
    """Those that the provider's file names."""
    trouble: str | None = None

    def answer(self, turn: int, request: Request, split: Split | None = None) -> Answer:
        takes = [take for take in self.takes if take.turn == turn and take.probe is None]
        ours = next((take.exchange for take in takes if take.streamed == request.streamed), None)
        if ours is None and self.trouble:
            raise Untested("error", self.trouble)
        if ours is None and takes:
            raise Untested("skip", "the adapter asked for a form of this turn that was not requested")
        if ours is None or ours.request is None:
            raise Untested("inconclusive", "the conversation with the model ended before this turn")
        difference = self._difference(request, ours.request)
        if not difference or ours.response.status >= 300:
            return replay(ours.response)
        headers = {name: request.headers[name] for name in self.headers if name in request.headers}
        place = (self.scenario, self.repeat, turn, request.streamed)
        return self._ask(Variant(self.model, place, difference, request.json, headers)) or replay(ours.response)

    def _difference(self, theirs: Request, ours: Request) -> tuple[str, ...]:
        """How the request differs in form, with nothing of what it says, so that one try serves all scenarios."""
        given, wanted = (
            {
                key: value
                for key, value in each.json.items()
                if value is not None and key not in ("model", "messages", "stream")
            }
            for each in (theirs, ours)
        )
        fields = [
            f"{key}={compact(given.get(key))}"
            for key in given.keys() | wanted.keys()
            if given.get(key) != wanted.get(key)
            and not (key == "tools" and key in given and key in wanted)
            and not (key in self.extras and key not in given)
        ]
        said = (
            {""} | {decode(take.exchange.response).reply.reasoning for take in self.takes}
            if len(ours.json["messages"]) > 1
            else {""}
        )
        shapes = _shapes(theirs, said) - _shapes(ours, said)
        return tuple(sorted([*fields, *shapes, *(f"no {name}" for name in self.headers if name not in theirs.headers)]))

    def _ask(self, variant: Variant) -> Answer | None:
        """The provider's own answer, passed on as it comes. None if it is known to accept this form."""
        connection = Client(self.address)
        connection.send(variant)
        head = connection.recv()
        if not isinstance(head, Response):
            connection.close()
            if head is None:
                return None
            raise head
        answer = Answer(head.status, {"content-type": head.headers.get("content-type", "application/json")}, ())
        answer.chunks = _arriving(connection, answer)
        return answer


def _arriving(connection: Connection, answer: Answer) -> Iterator[bytes]:
    with connection:
        while isinstance(part := connection.recv(), Response):
            yield from part.chunks
    answer.ending, answer.failure = ("cut", part) if isinstance(part, Untested) else (part, None)


def _shapes(request: Request, said: set[str]) -> set[str]:
    shapes = set()
    for message in mappings(request.json.get("messages")):
        content = message.get("content")
        form = sorted({str(part.get("type")) for part in mappings(content)}) or (content and "text")
        calls = {key for call in mappings(message.get("tool_calls")) for key in call}
        exact = all(text in said for text in reasoning_of(message).values())
        shapes.add(compact([message.get("role"), sorted(message), form, sorted(calls), exact]))
    return shapes
