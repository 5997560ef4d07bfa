"""What an application should get from each response of one setup."""

from conformance.core.http import Response
from conformance.judging.case_setup import CaseSetup
from conformance.rules.contexts import Expected
from conformance.runner.tap_session import TappedRequest
from conformance.sources.base import TurnRequest
from conformance.sources.expected import expected_from_wire


class Expectations:
    """A source gives the same response to every adapter and call path that asks alike, so each is decoded once."""

    def __init__(self, setup: CaseSetup) -> None:
        self.setup = setup
        self._known: dict[tuple[int, int, bool], tuple[Response, Expected]] = {}
        """By the response's `id()`, the turn, and whether a stream was asked for.

        The response is stored too, because Python may give the id of a freed object to a new one.
        """

    def of(self, tapped: TappedRequest, asked: TurnRequest) -> Expected:
        response, streamed = tapped.answer.response(), asked.prompt.streamed
        if tapped.refused:
            return expected_from_wire(asked.protocol.decode(response, asked.provider), streamed)
        key = (id(response), asked.number, streamed)
        if key not in self._known:
            decoded = asked.protocol.decode(response, asked.provider)
            self._known[key] = response, self.setup.source.expected(asked, decoded)
        return self._known[key][1]
