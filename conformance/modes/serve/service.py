"""A simulated provider for any client. The model name picks the scenario, and the history picks the turn."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from urllib.parse import unquote

from conformance.core.http import Request, Response
from conformance.core.json_values import encode
from conformance.core.redaction import Redactor
from conformance.core.untested import Untested
from conformance.engine.gather import gather, now
from conformance.engine.offline import simulated
from conformance.engine.plan import applies
from conformance.engine.support import unsupported
from conformance.judging import records
from conformance.judging.case_builder import Evidence, build_case, first_of_each
from conformance.judging.case_key import CaseKey
from conformance.modes.serve.turn_matcher import MatchedTurn, TurnMatcher
from conformance.protocols.base import WireProtocol
from conformance.protocols.registry import DEFAULT_PROTOCOL, protocol_of_request
from conformance.providers import InputError, Provider
from conformance.providers.files import unknown
from conformance.results.schema import Capability, Case, Finding, Results, TurnRecord
from conformance.suite import Scenario
from conformance.tap.server import Answer

CLIENT = "client"
_NOTE = "Only the client's requests were judged. What it made of the replies shows only in what it sent back."


@dataclass
class _Served:
    """One scenario, and what all its clients have done."""

    key: CaseKey
    length: int
    """How many turns the scenario has."""
    matcher: TurnMatcher
    reached: int = 0
    findings: tuple[Finding, ...] = ()
    tested: set[Capability] = field(default_factory=set)
    turns: dict[int, TurnRecord] = field(default_factory=dict)
    """For each turn, the first request with a finding, or else the last."""

    def note(self, matched: MatchedTurn, findings: Sequence[Finding], record: TurnRecord) -> None:
        if all(each.turn != matched.asked.number for each in self.findings):
            self.turns[matched.asked.number] = record
        self.findings = first_of_each([*self.findings, *findings])
        self.reached = max(self.reached, matched.asked.number)
        self.tested |= matched.tested

    def case(self) -> Case:
        evidence = Evidence(list(self.findings), self.tested, [self.turns[number] for number in sorted(self.turns)])
        stopped = Untested("inconclusive", f"the client stopped after turn {self.reached} of {self.length}")
        return build_case(self.key, evidence, stopped if self.reached < self.length else None)


class Service:
    """`answer` is for a tap. `tell` gets each request as a case of its own, with the turn and the status sent."""

    def __init__(
        self,
        provider: Provider,
        scenarios: Sequence[Scenario],
        tell: Callable[[Case, int, int], None],
        protocols: Sequence[WireProtocol] = (DEFAULT_PROTOCOL,),
    ) -> None:
        self.served: dict[str, dict[WireProtocol, _Served]] = {}
        """By scenario id, which clients give as the model's name."""
        for protocol, scenario in product(protocols, scenarios):
            setup = simulated(provider, scenario, protocol)
            if applies(scenario, provider, protocol) and not unsupported(scenario, setup.provider):
                matcher = TurnMatcher(protocol, setup.provider, scenario)
                served = _Served(replace(setup.key, adapter=CLIENT), len(scenario.turns), matcher)
                self.served.setdefault(scenario.id, {})[protocol] = served
        if not self.served:
            raise InputError(f"there is nothing to serve: none of those scenarios applies to {provider.name}")
        self._protocols, self._provider, self._tell = protocols, provider, tell
        self._lock = threading.Lock()
        self._started = now()

    def answer(self, request: Request) -> Answer:
        _, listing, name = f"{request.path}/".partition("/models/")
        if request.method == "GET" and listing:
            return self._models(unquote(name.rstrip("/")))
        protocol = next((each for each in self._protocols if each.matches(request)), None)
        if protocol is None:
            paths = ", ".join(f"POST {each.path}" for each in self._protocols)
            other = protocol_of_request(request)
            hint = f" Start again with --protocol {other.name}." if other else ""
            return self._error(other or self._protocols[0], 404, f"Only {paths} and GET /v1/models are here.{hint}")
        if malformed := protocol.malformed(request):
            return self._error(protocol, 400, malformed)
        model = protocol.model_of(request)
        if protocol not in self.served.get(model, ()):
            return self._no_such_model(protocol, model)
        with self._lock:  # only for judging: replies go out side by side
            return self._answer_turn(self.served[model][protocol], replace(request, url=request.path))

    def results(self) -> Results:
        with self._lock:
            used = [each for protocols in self.served.values() for each in protocols.values() if each.reached]
            keys, cases = [each.key for each in used], [each.case() for each in used]
        problems = [] if cases else ["No request reached a scenario, so nothing was judged."]
        return gather("serve", self._started, keys, cases, notes=[_NOTE], problems=problems)

    def _answer_turn(self, served: _Served, request: Request) -> Answer:
        matched = served.matcher.follow(request)
        answer, number = served.matcher.answer(matched), matched.asked.number
        findings = [broken.finding(number) for broken in matched.broken.values()]
        sent = records.request_record(request, served.key.provider)
        turn = TurnRecord(number=number, streamed=matched.asked.prompt.streamed, request=sent)
        case = build_case(served.key, Evidence(findings, turns=[turn], redactor=Redactor().learn(request)))
        served.note(matched, case.findings, case.turns[0])
        self._tell(case, number, answer.status)
        return answer

    def _models(self, name: str) -> Answer:
        models = {id: {"id": id, "object": "model", "created": 1, "owned_by": "simulated"} for id in self.served}
        if name and name not in models:
            return self._no_such_model(self._protocols[0], name)
        return Answer.of(Response((encode(models.get(name) or {"object": "list", "data": list(models.values())}),)))

    def _no_such_model(self, protocol: WireProtocol, name: str) -> Answer:
        known = [id for id, protocols in self.served.items() if protocol in protocols]
        hint = "A model's name is a scenario's id, and GET /v1/models lists them."
        return self._error(protocol, 404, f"{unknown('model', name[:200], known)} {hint}")

    def _error(self, protocol: WireProtocol, status: int, message: str) -> Answer:
        body = protocol.render_error(status, message, self._provider.in_protocol(protocol.name))
        return Answer.of(Response((body,), status))
