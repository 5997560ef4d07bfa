"""What every source provides. The code that runs and judges a conversation knows a source only through this."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from conformance.core.app_message import AppMessage
from conformance.core.decoded import DecodedResponse
from conformance.core.http import Request
from conformance.core.prompt import Prompt
from conformance.core.untested import Untested
from conformance.protocols.base import WireProtocol
from conformance.providers import Provider
from conformance.results.schema import SourceName
from conformance.rules.contexts import Expected
from conformance.rules.registry import BrokenRule, Rule
from conformance.sources.expected import expected_from_wire
from conformance.suite import Scenario, Turn
from conformance.suite.schema import Split
from conformance.tap.server import Answer


@dataclass(frozen=True)
class TurnRequest:
    """A client's request, with its place in the scenario."""

    protocol: WireProtocol
    provider: Provider
    scenario: Scenario
    number: int
    """Of the turn, counted from 1."""
    request: Request
    prompt: Prompt
    split: Split | None = None
    """How to cut a simulated stream, in place of the scenario's own way."""

    @property
    def turn(self) -> Turn:
        return self.scenario.turns[self.number - 1]


class Source(ABC):
    """The replies of one scenario. Sources are pickled to workers. The defaults suit replies that we made up."""

    name: ClassVar[SourceName]
    always_answers: ClassVar[bool] = True
    """Every request of a turn gets the same sound reply, so a client has no reason to send a second."""

    @abstractmethod
    def answer(self, asked: TurnRequest) -> Answer:
        """Raises `Untested` if there is none."""

    def provider_for(self, provider: Provider, request: Request) -> Provider:
        """The provider as it treats this request. A recording answers every request the same way."""
        return provider

    def refusal(self, asked: TurnRequest, broken: Iterable[BrokenRule]) -> Answer | None:
        """The error that answers a request which broke those rules. None if the request gets its reply."""
        return None

    def expected(self, asked: TurnRequest, decoded: DecodedResponse) -> Expected:
        """What the application should get from the response that `answer` gave."""
        return expected_from_wire(decoded, asked.prompt.streamed)

    def counts(self, rule: Rule, number: int) -> bool:
        """Whether breaking this `request.*` rule in that turn is a finding."""
        return True

    def judges_reply(self, number: int) -> bool:
        """Whether the application's message is judged in that turn. If not, the conversation ends there."""
        return True

    def unexpected_refusal(self, asked: TurnRequest, decoded: DecodedResponse) -> str | None:
        """The status and message with which a real provider turned down a request that it takes from us."""
        return None

    def require_testable(self, asked: TurnRequest, decoded: DecodedResponse) -> None:
        """Raises `Untested` if this response cannot test the adapter."""
        if asked.turn.only_form not in (None, asked.prompt.streamed):
            form = "a stream" if asked.turn.only_form else "an unstreamed reply"
            raise Untested("skip", f"the scenario is about {form}, and the adapter did not ask for one")

    def require_outcome(self, asked: TurnRequest, expected: Expected, got: AppMessage) -> None:
        """Raises `Untested` if the model did not do what the scenario needs of it."""
        return

    def on_obstacle(self, why: str) -> None:
        """Called when a turn cannot follow from the reply before it."""
        raise Untested("inconclusive", why)
