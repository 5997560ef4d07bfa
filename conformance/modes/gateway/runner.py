"""Listens as a gateway's upstream, checks that the gateway calls it, and runs cases one at a time."""

import time
from collections.abc import Sequence
from typing import Self, get_args

from conformance.core.http import Request, Response
from conformance.core.json_values import encode
from conformance.core.untested import Untested
from conformance.judging.case_builder import build_case
from conformance.judging.case_setup import DEADLINE, SIMULATED_MODEL
from conformance.modes.gateway.address import Gateway
from conformance.modes.gateway.case_record import CaseRecord, case_of
from conformance.modes.gateway.client import GatewayClient
from conformance.modes.gateway.conversation import GatewayConversation, NotForwarded
from conformance.modes.gateway.marks import marks_in
from conformance.modes.gateway.plan import GatewayJob, Route
from conformance.modes.gateway.route_check import RouteCheck
from conformance.modes.gateway.route_wide_faults import RouteWideFaults
from conformance.modes.gateway.translation import ProtocolPair
from conformance.protocols.base import WireProtocol
from conformance.providers import InputError
from conformance.results.schema import Case, Finding
from conformance.suite.schema import Split
from conformance.tap.server import Answer, Tap

CHECK_SECONDS = 8.0
_RECOVERY_PAUSE = 0.5
_MODELS = encode({"object": "list", "data": [{"id": SIMULATED_MODEL, "object": "model", "created": 1, "owned_by": ""}]})


class GatewayRunner:
    def __init__(
        self, gateway: Gateway, deadline: float | None = None, route_wide: RouteWideFaults | None = None
    ) -> None:
        self.gateway, self.route_wide = gateway, route_wide or RouteWideFaults()
        self._deadline, self._check_seconds = deadline or DEADLINE, deadline or CHECK_SECONDS
        self._current: GatewayConversation | RouteCheck | None = None
        self._earlier_marks: set[str] = set()
        self.out_of_order: dict[Route, str] = {}
        """Why a route takes no more cases, each of which would only wait for it."""
        try:
            self._tap = Tap(self._answer, gateway.listen_port, gateway.listen_host)
        except OSError as error:
            where = f"{gateway.listen_host}, port {gateway.listen_port}"
            raise InputError(f"cannot listen on {where}: {error.strerror}. Give another --listen") from None
        self._client = GatewayClient(gateway)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._client.close()
        self._tap.close()

    def find_route(self, model: str, client: WireProtocol, allowed: Sequence[WireProtocol] = ()) -> Route:
        """Sends one plain request, to learn what the gateway speaks to its upstream.

        Raises `Untested`, with the setting to change, if it does not call us or speaks none of the `allowed` protocols.
        """
        check = RouteCheck(self.gateway, model, client, allowed)
        self._begin(check)
        return Route(model, ProtocolPair(client, check.run(self._client, self._check_seconds)))

    def run(self, job: GatewayJob) -> Case:
        return self.route_wide.ordinary_case(job, self._run) if job.is_ordinary else self._run(job)

    def _run(self, job: GatewayJob) -> Case:
        if reason := job.skip_reason():
            return build_case(job.key, untested=Untested("skip", reason))
        if reason := self.out_of_order.get(job.route):
            return build_case(job.key, untested=Untested("error", reason))
        scenario = job.scenario
        records = []
        for split in (
            get_args(Split) if scenario.resplit and any(map(job.call_path.streams, scenario.turns)) else [None]
        ):
            conversation, untested = self._converse(job, split)
            if untested and untested.verdict == "error" and self._recovers(job.route):
                conversation, untested = self._converse(job, split)
                # It has just forwarded a plain request, so what it fails on is this one.
                if isinstance(untested, NotForwarded):
                    conversation.record.add_finding(untested.rule, untested.breach, untested.turn)
                    untested = None
            if not job.is_ordinary:
                untested = self._drop_route_wide(conversation.record) or untested
            records.append(conversation.record)
            if untested:
                break
        return case_of(records, untested)

    def _drop_route_wide(self, record: CaseRecord) -> Untested | None:
        """Returns why the case has shown nothing, if a fault that is dropped spoilt it."""

        def is_route_wide(finding: Finding) -> bool:
            return self.route_wide.explain(
                finding, record.job.ordinary(record.turns[finding.turn - 1].streamed), self._run
            )

        dropped = list(filter(is_route_wide, record.findings))
        record.findings = [each for each in record.findings if each not in dropped]
        for finding in dropped:
            if finding.rule in record.spoilt_by or not record.turns[-1].got:
                return Untested("inconclusive", f"it breaks {finding.rule}, as every reply does: see ordinary-reply")
        return None

    def _converse(self, job: GatewayJob, split: Split | None) -> tuple[GatewayConversation, Untested | None]:
        conversation = GatewayConversation(job, self._client, self._deadline, split)
        self._begin(conversation)
        try:
            conversation.run()
        except Untested as untested:
            return conversation, untested
        except Exception as error:  # a mistake of ours costs one case, and not the run
            return conversation, Untested("error", f"the case could not be judged: {type(error).__name__}: {error}")
        return conversation, None

    def _recovers(self, route: Route) -> bool:
        """Waits until the route forwards a plain request. A planted error may put the upstream in cooldown."""
        due = time.monotonic() + self._check_seconds
        while True:
            try:
                self.find_route(route.model, route.pair.client, [route.pair.upstream])
            except Untested as untested:
                if time.monotonic() < due:
                    time.sleep(_RECOVERY_PAUSE)
                    continue
                self.out_of_order[route] = untested.reason
                return False
            return True

    def _begin(self, current: GatewayConversation | RouteCheck) -> None:
        if self._current:
            self._earlier_marks.add(self._current.mark)
        self._current = current

    def _answer(self, request: Request) -> Answer:
        current, marks = self._current, marks_in(request.body)
        if current is None or (current.mark not in marks and marks & self._earlier_marks):
            return Answer.error(410, "This case is over.")
        if request.method == "GET" and request.path.endswith("/models"):  # how some gateways check an upstream's health
            return Answer.of(Response((_MODELS,)))
        return current.answer(self._client.without_keys(request))
