"""The tap's live source. It answers with the replies that were paid for, unless the adapter asks in another way."""

from collections.abc import Iterator
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any

from conformance.core.http import Response
from conformance.core.json_values import compact, mappings
from conformance.core.prompt import Prompt
from conformance.core.untested import Untested
from conformance.modes.live.address import BrokerAddress
from conformance.modes.live.models import Model
from conformance.recordings import RecordedTurn
from conformance.sources.base import TurnRequest
from conformance.sources.recorded import RealSource, replay
from conformance.tap.server import Answer


@dataclass(frozen=True)
class Variant:
    """An adapter's request that differs from ours, for the broker to try upstream."""

    model: Model
    place: tuple[str, int, int, bool]
    """Scenario, repeat, turn and whether it streams."""
    difference: tuple[str, ...]
    body: dict[str, Any]
    headers: dict[str, str]


@dataclass(frozen=True)
class LiveSource(RealSource):
    name = "live"
    address: BrokerAddress
    model: Model
    scenario: str
    repeat: int
    recorded_turns: tuple[RecordedTurn, ...]
    extras: frozenset[str]
    """The fields that are in our requests only to keep the run cheap and repeatable."""
    headers: tuple[str, ...]
    """Those that the provider's file names."""
    untested: Untested | None = None
    """Why the conversation with the model broke off."""

    def answer(self, asked: TurnRequest) -> Answer:
        turn, request, streamed = asked.number, asked.request, asked.prompt.streamed
        recorded_turns = [
            recorded_turn
            for recorded_turn in self.recorded_turns
            if recorded_turn.turn == turn and recorded_turn.probe is None
        ]
        ours = next(
            (recorded_turn.exchange for recorded_turn in recorded_turns if recorded_turn.streamed == streamed),
            None,
        )
        if ours is None and self.untested:
            raise self.untested
        if ours is None and recorded_turns:
            wanted, had = ("a stream", "the unstreamed reply") if streamed else ("an unstreamed reply", "the stream")
            raise Untested("skip", f"the adapter asked for {wanted}, but only {had} was fetched (see --via)")
        if ours is None or ours.request is None:
            raise Untested("inconclusive", "the conversation with the model ended before this turn")
        difference = self._difference(asked, asked.protocol.parse_request(ours.request, asked.provider))
        if not difference or ours.response.status >= 300:
            return replay(ours.response)
        headers = {name: request.headers[name] for name in self.headers if name in request.headers}
        place, fields = (self.scenario, self.repeat, turn, streamed), asked.protocol.flatten(request)
        return self._ask(Variant(self.model, place, difference, fields, headers)) or replay(ours.response)

    def _difference(self, asked: TurnRequest, ours: Prompt) -> tuple[str, ...]:
        """How the request differs in form, with nothing of what it says, so that one try serves all scenarios."""
        given, wanted = (
            {key: value for key, value in prompt.params.items() if value is not None} for prompt in (asked.prompt, ours)
        )
        fields = [
            f"{key}={compact(given.get(key))}"
            for key in given.keys() | wanted.keys()
            if given.get(key) != wanted.get(key)
            and not (key == "tools" and key in given and key in wanted)
            and not (key in self.extras and key not in given)
        ]
        earlier = self.recorded_turns if len(ours.messages) > 1 else ()
        said = {
            "",
            *(asked.protocol.decode(each.exchange.response, asked.provider).as_sent.reasoning for each in earlier),
        }
        shapes = _shapes(asked.prompt, said) - _shapes(ours, said)
        missing = (f"no {name}" for name in self.headers if name not in asked.request.headers)
        return tuple(sorted([*fields, *shapes, *missing]))

    def _ask(self, variant: Variant) -> Answer | None:
        """The provider's own answer, passed on as it comes. None if it is known to accept this form."""
        connection = self.address.connect()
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


def _shapes(prompt: Prompt, said: set[str]) -> set[str]:
    """Each kind of message in the prompt: its role, its structure, and whether its reasoning is the model's own."""
    return {
        compact([message.role, [_structure(raw) for raw in message.raw], said.issuperset(message.echoed.values())])
        for message in prompt.messages
    }


def _structure(message: dict[str, Any]) -> dict[str, Any]:
    """Its keys. A list is described by the keys and types of its items, and `content` by whether it is empty."""

    def outline(key: str, value: Any) -> Any:
        items = sorted({compact([str(item.get("type")), sorted(item)]) for item in mappings(value)})
        return items or ((value and "text") if key == "content" else None)

    return {key: outline(key, message[key]) for key in sorted(message)}
