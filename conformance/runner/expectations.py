"""What an application should get from each response of one setup."""

from conformance.planning.job import CaseSetup
from conformance.rules.contexts import Expected
from conformance.runner.tap_session import TappedRequest
from conformance.sources.base import TurnRequest
from conformance.sources.expected import expected_from_wire


class Expectations:
    """A source gives the same response to every adapter and call path that asks alike, so each is decoded once."""

    def __init__(self, setup: CaseSetup) -> None:
        self.setup = setup
        self._known: dict[tuple[int, int, bool], Expected] = {}
        """By the `id()` of the response, which its value keeps alive, the turn, and whether a stream was asked for."""

    def of(self, tapped: TappedRequest, asked: TurnRequest) -> Expected:
        response, streamed = tapped.answer.response(), asked.prompt.streamed
        if tapped.refused:
            return expected_from_wire(asked.protocol.decode(response, asked.provider), streamed)
        key = (id(response), asked.number, streamed)
        if key not in self._known:
            self._known[key] = self.setup.source.expected(asked, asked.protocol.decode(response, asked.provider))
        return self._known[key]
