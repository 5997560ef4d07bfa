"""A simulated provider for any client. A scenario's id, given as the model's name, picks that scenario."""

import difflib
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import product

from conformance.core.http import Request
from conformance.core.redaction import Redactor
from conformance.engine.gather import gather, now
from conformance.engine.offline import simulated
from conformance.engine.plan import applies
from conformance.engine.support import unsupported
from conformance.judging import records
from conformance.judging.case_builder import Evidence, build_case
from conformance.judging.case_key import CaseKey
from conformance.judging.case_setup import SIMULATED_MODEL
from conformance.modes.serve.scripted import ScriptedProvider
from conformance.modes.serve.scripts import Script, plain_script
from conformance.modes.serve.served_case import ServedCase
from conformance.modes.serve.turn_matcher import TurnMatcher
from conformance.protocols.base import WireProtocol
from conformance.protocols.registry import DEFAULT_PROTOCOL
from conformance.providers import InputError, Provider
from conformance.providers.files import unknown
from conformance.results.schema import Case, Results, ScenarioInfo, TurnRecord
from conformance.rules.trouble import unsound_call_run
from conformance.suite import Scenario
from conformance.tap.server import Answer

CLIENT = "client"
_NOTE = "Only the client's requests were judged. What it made of the replies shows only in what it sent back."
_MISSPELT = 0.85
"""How like a scenario's id a model's name has to be, to be taken for a slip of the finger."""


class Service:
    """`answer` is for a tap. `tell` gets each request as a case of its own, with the turn and the status sent.

    Any other model's name gets `script`. Without one it gets the scenario, if only one is served, or plain answers.
    """

    def __init__(
        self,
        provider: Provider,
        scenarios: Sequence[Scenario],
        tell: Callable[[Case, int, int], None],
        protocols: Sequence[WireProtocol] = (DEFAULT_PROTOCOL,),
        script: Script | None = None,
    ) -> None:
        self.served: dict[str, dict[WireProtocol, tuple[ServedCase, TurnMatcher]]] = {}
        """By scenario id."""
        for protocol, scenario in product(protocols, scenarios):
            setup = simulated(provider, scenario, protocol)
            if applies(scenario, provider, protocol) and not unsupported(scenario, setup.provider):
                is_odd = scenario.turns[-1].written or scenario.resplit or not scenario.is_conversation
                served = ServedCase(replace(setup.key, adapter=CLIENT), len(scenario.turns), is_odd)
                matcher = TurnMatcher(protocol, setup.provider, scenario)
                self.served.setdefault(scenario.id, {})[protocol] = served, matcher
        if not (self.served or script):
            raise InputError(f"there is nothing to serve: none of those scenarios applies to {provider.name}")
        self._only = next(iter(self.served.values())) if len(self.served) == 1 and not script else {}
        self._scripted = ScriptedProvider(provider, script or plain_script(), [each.name for each in protocols])
        self._scripted_cases = {each: self._scripted_case(provider, each) for each in protocols}
        self._tell = tell
        self._lock = threading.Lock()
        self._started = now()

    def answer(self, request: Request) -> Answer:
        simulation = self._scripted.simulation
        if (protocol := simulation.protocol_of(request)) is None:
            return simulation.answer_other(request, list(self.served) or [SIMULATED_MODEL])
        model = protocol.model_of(request)
        scenario = self.served.get(model, self._only).get(protocol)
        known = [id for id, protocols in self.served.items() if protocol in protocols]
        if not scenario and (model in self.served or difflib.get_close_matches(model[:200], known, 1, _MISSPELT)):
            message = f"{unknown('scenario', model[:200], known)} GET /v1/models lists them."
            return Answer.of(simulation.error(protocol, 404, message))
        if scenario and (malformed := protocol.malformed(request)):
            return Answer.of(simulation.error(protocol, 400, malformed))
        with self._lock:  # only for judging: replies go out side by side
            return self._answer_turn(*scenario, request) if scenario else self._answer_from_script(request, protocol)

    def results(self) -> Results:
        with self._lock:
            scenarios = (served for protocols in self.served.values() for served, _ in protocols.values())
            used = [each for each in (*scenarios, *self._scripted_cases.values()) if each.reached]
            keys, cases = [each.key for each in used], [each.case() for each in used]
        problems = [] if cases else ["No request reached a scenario, so nothing was judged."]
        return gather("serve", self._started, keys, cases, notes=[_NOTE], problems=problems)

    def _answer_turn(self, served: ServedCase, matcher: TurnMatcher, request: Request) -> Answer:
        matched = matcher.follow(replace(request, url=request.path))
        answer, asked = matcher.answer(matched), matched.asked
        ran = unsound_call_run(matched.history, asked.prompt.messages)
        findings = [ran.finding("app.unsound-call", asked.number)] if ran else []
        findings += [broken.finding(asked.number) for broken in matched.broken.values()]
        sent = records.request_record(asked.request, served.key.provider)
        turn = TurnRecord(number=asked.number, streamed=asked.prompt.streamed, request=sent)
        case = build_case(served.key, Evidence(findings, matched.tested, [turn], redactor=Redactor().learn(request)))
        decoded = asked.protocol.decode(answer.response(), asked.provider)
        served.note(case, asked.number, asked.prompt, decoded, any(each.refusal for each in matched.broken.values()))
        self._tell(case, asked.number, answer.status)
        return replace(answer, forbids_retry=False)

    def _answer_from_script(self, request: Request, protocol: WireProtocol) -> Answer:
        served, played = self._scripted_cases[protocol], self._scripted.play(request, protocol)
        case, judged = build_case(served.key, played.evidence()), played.judged
        served.note(case, max(self._scripted.used, 1), judged.prompt, played.decoded, judged.refusal is not None)
        self._tell(case, played.number, played.answer.status)
        return played.answer

    def _scripted_case(self, provider: Provider, protocol: WireProtocol) -> ServedCase:
        script = self._scripted.script
        about = ScenarioInfo(title=script.name if script.file else "Plain answers", file=script.file)
        dialect = provider.in_protocol(protocol.name)
        key = CaseKey(dialect, protocol.name, SIMULATED_MODEL, "simulated", script.name, about, CLIENT)
        return ServedCase(key, len(script.replies))
