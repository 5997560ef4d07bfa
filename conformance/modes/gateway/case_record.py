"""Gathers what was seen and found in a gateway's case, in the form that results keep."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from conformance.core.credentials import public_url
from conformance.core.decoded import DecodedResponse
from conformance.core.history import Step
from conformance.core.http import Request
from conformance.core.redaction import without_credential_fields
from conformance.core.untested import Untested
from conformance.judging import records
from conformance.judging.case_builder import Evidence, build_case
from conformance.modes.gateway.error_rules import retry_headers
from conformance.modes.gateway.gateway_turn import GatewayTurn
from conformance.modes.gateway.judge_reply import as_message
from conformance.modes.gateway.marks import MARK, STORED_MARK
from conformance.modes.gateway.plan import GatewayJob
from conformance.results.evidence import map_evidence
from conformance.results.schema import (
    Capability,
    Case,
    Finding,
    RequestRecord,
    ResponseRecord,
    TurnRecord,
)
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach, BrokenRule
from conformance.suite.schema import Split

_REMEDIES = {
    "request": "Pass on what the client sent, or refuse the request with a 4xx status that says why.",
    "message": "Pass on what the upstream said, and a failure as a failure.",
}
"""The remedies of these families are written for adapters."""


@dataclass
class CaseRecord:
    """Of one conversation."""

    job: GatewayJob
    split: Split | None = None
    findings: list[Finding] = field(default_factory=list)
    tested: set[Capability] = field(default_factory=set)
    turns: list[TurnRecord] = field(default_factory=list)
    spoilt_by: set[str] = field(default_factory=set)
    """The broken rules that are about what the scenario scripts, so that the case cannot pass without them."""

    def begin(self, step: Step, sent: Request) -> None:
        request = RequestRecord(url=sent.url, body=without_credential_fields(sent.json), headers=dict(sent.headers))
        streamed = self.job.call_path.streams(step.turn)
        self.turns.append(TurnRecord(number=step.number, streamed=streamed, client_request=request))

    def add_unforwarded(self, returned: DecodedResponse) -> None:
        self._complete_turn(client_response=_response(returned))

    def add(self, seen: GatewayTurn, broken: Iterable[BrokenRule]) -> None:
        """The turn's messages, and the rules that its request broke."""
        forwarded, returned = seen.forwarded.request, seen.returned
        # Only the headers that are judged, since any other may hold a key.
        judged = {*seen.sent.headers, *seen.pair.upstream.auth("")} - {"content-type"}
        headers = {name: value for name, value in forwarded.headers.items() if name in judged}
        body = without_credential_fields(forwarded.json)
        self._complete_turn(
            request=RequestRecord(url=public_url(forwarded.url), body=body, headers=headers),
            response=_response(seen.expected.decoded),
            client_response=_response(returned),
            said=records.said_record(seen.expected.reply),
            got=records.got_record(as_message(returned, returned.reply)),
        )
        self._add_findings(seen, broken)
        if any(
            each.reasoning or any(call.opaque for call in each.calls) for each in seen.expected_request.prompt.messages
        ):
            self.add_tested("echo")

    def add_reply_findings(self, seen: GatewayTurn, broken: Iterable[BrokenRule]) -> None:
        self._add_findings(seen, broken)
        self.tested |= records.exercised(seen.expected.decoded, seen.expected.reply)
        if seen.expected_request.prompt.response_format:
            self.add_tested("structured")

    def add_tested(self, capability: Capability) -> None:
        self.tested.add(capability)

    def add_finding(self, rule: str, breach: Breach, turn: int) -> None:
        finding = breach.finding(rule, turn)
        update = {
            "blame": "gateway",
            "remedy": _REMEDIES.get(rule.partition(".")[0], finding.remedy),
            "split": self.split,
        }
        self.findings.append(finding.model_copy(update=update))

    def _add_findings(self, seen: GatewayTurn, broken: Iterable[BrokenRule]) -> None:
        for each in broken:
            self.add_finding(each.rule.id, each.breach, seen.step.number)
            turn = seen.step.turn
            is_scripted = each.rule.reads and (turn.frames or each.rule.reads in turn.reply.model_fields_set)
            if isinstance(each.breach.expected, Quoted) or each.rule.ends_conversation or is_scripted:
                self.spoilt_by.add(each.rule.id)

    def _complete_turn(self, **parts: Any) -> None:
        self.turns[-1] = self.turns[-1].model_copy(update=parts)


def _response(decoded: DecodedResponse) -> ResponseRecord:
    record = records.response_record(decoded)
    return record.model_copy(update={"retry_headers": retry_headers(decoded.response)})


def case_of(conversations: Sequence[CaseRecord], untested: Untested | None) -> Case:
    seen = Evidence.of_all([Evidence(each.findings, each.tested, each.turns) for each in conversations])
    if not seen.findings and not untested:
        seen.turns = [
            TurnRecord(number=each.number, streamed=each.streamed, request=each.request) for each in seen.turns
        ]
    case = build_case(conversations[0].job.key, seen, untested)
    return map_evidence(case, lambda text: MARK.sub(STORED_MARK, text))
