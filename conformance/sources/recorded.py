"""Sources of real responses: our own cassettes, and other people's recordings."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar

from conformance.core.app_message import AppMessage
from conformance.core.decoded import DecodedResponse
from conformance.core.error_causes import read_error
from conformance.core.http import Response
from conformance.core.untested import Untested
from conformance.recordings import RecordedTurn
from conformance.results.schema import SourceName
from conformance.rules.contexts import Expected, ResponseContext
from conformance.rules.registry import Rule
from conformance.sources.base import Source, TurnRequest
from conformance.suite import Turn
from conformance.tap.server import Answer

Responses = Mapping[tuple[int, bool], Response]
"""By turn, and whether a stream was asked for. The request's body plays no part."""


def outage(decoded: DecodedResponse, turn: Turn) -> str | None:
    """Why a real response says nothing of the provider's dialect: a wrong key, a quota, a server that is down."""
    status = decoded.response.status
    if status < 300 or (turn.expect.error and status == 500):
        return None
    error = read_error(decoded.response)
    return None if error.is_about_request else f"the provider answered with {error}"


class RealSource(Source):
    """A real model's answers to our own requests. It may have failed, or done something other than was asked."""

    always_answers = False
    recorded_turns: tuple[RecordedTurn, ...]

    def require_testable(self, asked: TurnRequest, decoded: DecodedResponse) -> None:
        if why := outage(decoded, asked.turn):
            raise Untested("error", why)
        ours = [each.exchange.response.status for each in self.recorded_turns if each.turn == asked.number]
        if self.unexpected_refusal(asked, decoded) and ours and min(ours) >= 300:
            raise Untested("inconclusive", "the provider refuses this request from any client")

    def unexpected_refusal(self, asked: TurnRequest, decoded: DecodedResponse) -> str | None:
        status = decoded.response.status
        return None if status < 300 or asked.turn.expect.error else f"{status}: {decoded.reply.error}"

    def require_outcome(self, asked: TurnRequest, expected: Expected, got: AppMessage) -> None:
        context = ResponseContext(expected.decoded, asked.provider, turn=asked.turn)
        for broken in asked.protocol.rules.model.judge(context).values():
            raise Untested("inconclusive", broken.breach.summary)
        if asked.turn.expect.error and expected.raises != "must":
            raise Untested("inconclusive", "the provider accepted the invalid request")
        if (got.raised or expected.raises == "must") and asked.number < len(asked.scenario.turns):
            raise Untested("inconclusive", "the provider's reply failed, so the conversation ended early")


@dataclass(frozen=True)
class RecordedSource(RealSource):
    """One of our cassettes."""

    name: ClassVar[SourceName] = "recorded"
    responses: Responses = field(default_factory=dict)
    recorded_turns: tuple[RecordedTurn, ...] = ()

    def answer(self, asked: TurnRequest) -> Answer:
        return _answer_from(self.responses, asked)


class PastLiveSource(RecordedSource):
    """The replies of a live model that are at hand without asking it: those kept in results, or none yet."""

    name = "live"


@dataclass(frozen=True)
class AuditedSource(Source):
    """Somebody else's recording. The first turn tests how its reply is read, and a second what is sent back."""

    name = "recorded"
    always_answers = False
    responses: Responses

    def answer(self, asked: TurnRequest) -> Answer:
        return _answer_from(self.responses, asked)

    def counts(self, rule: Rule, number: int) -> bool:
        return number > 1 and not rule.about_setup

    def judges_reply(self, number: int) -> bool:
        return number == 1

    def on_obstacle(self, why: str) -> None:
        """The second turn is a bonus, so the case stands without it."""


def _answer_from(responses: Responses, asked: TurnRequest) -> Answer:
    streamed = asked.prompt.streamed
    if response := responses.get((asked.number, streamed)):
        return replay(response)
    if (asked.number, not streamed) in responses:
        raise Untested("skip", f"the recording has no {'' if streamed else 'un'}streamed reply for this turn")
    raise Untested("inconclusive", "the recording ends before this turn")


def replay(response: Response) -> Answer:
    """A real response again, without its waiting, and without headers that would send a client elsewhere."""
    ending = {"stall": "cut", "hold": "complete"}.get(response.ending, response.ending)
    answer = Answer.of(response if ending == response.ending else replace(response, ending=ending))  # type: ignore[arg-type]
    answer.headers = {"content-type": answer.headers["content-type"]}
    return answer
