"""One plain request through a gateway, to see that it arrives and in which protocol. If not, says what to change."""

from collections.abc import Sequence

from conformance.core.error_causes import ErrorReading, read_error
from conformance.core.history import additions
from conformance.core.http import Request
from conformance.core.prompt import Prompt
from conformance.core.untested import Untested
from conformance.engine.offline import simulated
from conformance.modes.gateway.address import Gateway
from conformance.modes.gateway.client import GatewayClient, NoAnswer
from conformance.modes.gateway.conversation import described
from conformance.modes.gateway.marks import marked, marks_in, new_mark
from conformance.protocols.base import WireProtocol
from conformance.protocols.registry import PROTOCOLS, protocol_of_request
from conformance.providers import GENERIC, load_provider
from conformance.sources.base import TurnRequest
from conformance.suite import Scenario
from conformance.tap.server import Answer

_SCENARIO = Scenario.model_validate(
    {"title": "A plain answer", "turns": [{"user": "What is the capital of France?", "reply": {"text": "Paris."}}]}
)


class RouteCheck:
    def __init__(self, gateway: Gateway, model: str, client: WireProtocol, allowed: Sequence[WireProtocol]) -> None:
        self.mark = new_mark()
        self._gateway, self._model, self._protocol, self._allowed = gateway, model, client, allowed
        self._arrived: list[Request] = []

    def answer(self, request: Request) -> Answer:
        self._arrived += [request] if request.method == "POST" else []
        if not (protocol := protocol_of_request(request)):
            return Answer.error(404, "No such API is here.")
        setup = simulated(load_provider(GENERIC), _SCENARIO, protocol)
        prompt = protocol.parse_request(request, setup.provider)
        return setup.source.answer(TurnRequest(protocol, setup.provider, _SCENARIO, 1, request, prompt))

    def run(self, client: GatewayClient, seconds: float) -> WireProtocol:
        """The protocol that the gateway called us in. Raises `Untested`."""
        protocol, dialect = self._protocol, load_provider(GENERIC).in_protocol(self._protocol.name)
        prompt = Prompt(tuple(marked(additions(_SCENARIO.turns[0], ()), self.mark)), self._model)
        request = client.request(protocol, protocol.build_request(prompt, dialect))
        try:
            returned = protocol.decode(client.send(protocol, request, seconds), dialect)
        except NoAnswer as silence:
            advice = "Look at its log" if self._arrived else self._point_it_at_us
            raise Untested("error", f"{silence.reason}. {advice}. If it is only slow, raise --deadline") from None
        except Untested as down:
            raise Untested("error", f"{down.reason}. Start it, or correct the URL") from None
        if not self._arrived:
            facts = f"the gateway never called us: {request.url} answered {described(returned).rstrip('.')}"
            raise Untested("error", f"{facts}. {self._advice(read_error(returned.response))}")
        return self._upstream_protocol()

    def _upstream_protocol(self) -> WireProtocol:
        request = max(reversed(self._arrived), key=lambda each: self.mark in marks_in(each.body))
        if not (upstream := protocol_of_request(request)):
            paths = ", ".join(str(each.path) for each in PROTOCOLS.values())
            facts = f"the gateway called {request.path}, which is none of {paths}"
            raise Untested("error", f"{facts}. {self._point_it_at_us}, as one of those APIs")
        if self._allowed and upstream not in self._allowed:
            facts = f"the gateway passes {self._protocol.title} for the model {self._model} on as {upstream.title}"
            raise Untested("error", f"{facts}. Give --upstream-protocol {upstream.name}, or change the model's route")
        return upstream

    def _advice(self, error: ErrorReading) -> str:
        status = error.status
        if error.cause == "no credit":
            return "Give the key a larger budget"
        if error.cause == "bad key" or status in (401, 403):
            key = "Check the key in the variable that --api-key-env names" if self._gateway.key else None
            return f"{key or 'Name the variable that holds its key with --api-key-env'}. {self._point_it_at_us}"
        if 300 <= status < 400:
            return "Give the URL that it redirects to"
        if status in (400, 404, 405, 422):
            return f"Check the URL, --model, --protocol and any --header that it routes by. {self._point_it_at_us}"
        if error.cause == "rate limit":
            return f"Switch off its rate limits and cool-downs. {self._point_it_at_us}"
        return self._point_it_at_us

    @property
    def _point_it_at_us(self) -> str:
        return (
            f"In the gateway, the base URL of the model {self._model} has to be {self._gateway.upstream_url}, where "
            "--listen has us listen; a gateway in a container needs --listen ADDRESS:PORT"
        )
