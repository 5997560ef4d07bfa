"""Plays a script to one client, under any model's name, and keeps what it sent. `simulate` and `serve` both use it."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass

from conformance.core.decoded import DecodedResponse
from conformance.core.http import Request, Response
from conformance.core.redaction import Redactor
from conformance.judging import records
from conformance.judging.case_builder import Evidence
from conformance.modes.serve.scripts import Script
from conformance.modes.serve.simulation import JudgedRequest, Simulation, open_to_retries, served_protocols
from conformance.protocols.base import WireProtocol
from conformance.providers import InputError, Provider
from conformance.results.schema import TurnRecord
from conformance.rules.trouble import unsound_call_run
from conformance.tap.server import Answer


@dataclass(frozen=True)
class PlayedTurn:
    number: int
    """Of the request, counted from 1."""
    judged: JudgedRequest
    decoded: DecodedResponse

    @property
    def answer(self) -> Answer:
        return open_to_retries(self.decoded.response)

    def evidence(self) -> Evidence:
        context, number = self.judged.context, self.number
        ran = unsound_call_run(context.history, context.prompt.messages)
        findings = [*([ran.finding("app.unsound-call", number)] if ran else []), *self.judged.findings(number)]
        sent = records.request_record(context.request, context.provider)
        turn = TurnRecord(number=number, streamed=context.prompt.streamed, request=sent)
        return Evidence(findings, self.judged.tested, [turn], redactor=Redactor().learn(context.request))


class ScriptedProvider:
    def __init__(self, provider: Provider, script: Script, protocols: Sequence[str] = ()) -> None:
        if script.protocols and (other := [name for name in protocols if name not in script.protocols]):
            raise InputError(f"those replies are in the protocol {script.protocols[0]}, and not in {other[0]}")
        self.simulation = Simulation(provider, served_protocols(provider, protocols or script.protocols))
        self.simulation.signs = not script.is_recorded
        self.script = script
        self.used = 0
        """How many of the script's replies have been given. A request that is refused takes none."""
        self._requests = 0
        self._lock = threading.Lock()

    def play(self, request: Request, protocol: WireProtocol) -> PlayedTurn:
        with self._lock:
            self._requests += 1
            judged = self.simulation.judge(request, protocol)
            response = judged.refusal or self._next_reply(judged)
            return PlayedTurn(self._requests, judged, self.simulation.remember(judged, response))

    def _next_reply(self, judged: JudgedRequest) -> Response:
        replies = self.script.replies
        if self.used >= len(replies) and not self.script.repeats:
            message = f"The simulated provider has no reply left for request {self._requests}: it had {len(replies)}."
            return self.simulation.error(judged.protocol, 410, message)
        self.used = min(self.used + 1, len(replies))
        return replies[self.used - 1](self.simulation, judged)
