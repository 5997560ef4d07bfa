"""Judges a provider by the replies that it gave."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from conformance.core.untested import Untested
from conformance.judging import records
from conformance.judging.case_builder import Evidence, build_case
from conformance.judging.case_key import CaseKey
from conformance.judging.case_setup import CaseSetup
from conformance.judging.echo_probes import probes_in
from conformance.recordings import RecordedTurn
from conformance.results.schema import Case, Finding, TurnRecord
from conformance.rules.contexts import AnyResponseContext, ComparisonContext
from conformance.rules.registry import BrokenRule, RuleBook
from conformance.rules.tracing import of_unknown_type
from conformance.sources.recorded import RealSource, outage


def judge_provider(setup: CaseSetup, key: CaseKey | None = None) -> Case:
    """The provider's case, from its answers to a scenario's requests."""
    judge, untested = ProviderJudge(key or setup.key, setup.protocol.rules), setup.untested
    is_real = isinstance(setup.source, RealSource)
    numbers = sorted({each.turn for each in setup.recorded_turns})
    for number in numbers:
        recorded_turns = [each for each in setup.recorded_turns if each.turn == number]
        responses = []
        for recorded_turn in (each for each in recorded_turns if each.probe is None):
            context = setup.response_context(recorded_turn)
            judge.record(recorded_turn, context)
            if is_real and (why := outage(context.decoded, setup.scenario.turns[number - 1])):
                untested = untested or Untested("error", why)
            else:
                judge.response(recorded_turn, context)
                responses.append(context)
        own_ids, foreign_ids = (probes_in(recorded_turns, foreign, setup.decode) for foreign in (False, True))
        judge.compare(number, ComparisonContext(setup.provider, responses, own_ids, foreign_ids))
    if is_real and (refusal := judge.take_refusal()):
        untested = untested or Untested.not_supported(refusal.summary)
    if len(numbers) < len(setup.scenario.turns):
        untested = untested or Untested("inconclusive", "the conversation ended early")
    return judge.case(untested, planted=setup.scenario.breaks)


def as_declared(finding: Finding, key: CaseKey, planted: Collection[str] = ()) -> Finding:
    """A fault that the provider's file lists, or that the scenario plants, is only a warning."""
    declared = finding.rule in planted or any(each.rule == finding.rule for each in key.provider.departures)
    return finding.model_copy(update={"declared": declared})


class _Found(NamedTuple):
    broken: BrokenRule
    finding: Finding


@dataclass
class ProviderJudge:
    key: CaseKey
    rules: RuleBook[Any]
    _evidence: Evidence = field(default_factory=Evidence)
    _found: list[_Found] = field(default_factory=list)

    def record(self, recorded_turn: RecordedTurn, context: AnyResponseContext) -> None:
        request = recorded_turn.exchange.request
        self._evidence.turns.append(
            TurnRecord(
                number=recorded_turn.turn,
                streamed=recorded_turn.streamed,
                request=request and records.request_record(request, self.key.provider),
                response=records.response_record(context.decoded),
                said=records.said_record(context.reply),
            )
        )

    def response(self, recorded_turn: RecordedTurn, context: AnyResponseContext) -> None:
        broken = list(self.rules.wire.judge(context).values())
        if not any(each.rule.excuses_model == "this reply" for each in broken):
            broken += self.rules.model.judge(context).values()
        for each in broken:
            finding = each.finding(recorded_turn.turn, records.is_private(context, self.key))
            self._found.append(_Found(each, finding.model_copy(update={"streamed": recorded_turn.streamed})))
        evidence = self._evidence
        evidence.not_judged.update(of_unknown_type(context.decoded.inventory.extras) if context.succeeded else ())
        evidence.tested |= records.exercised(context.decoded, context.reply)
        evidence.tested |= {"structured"} if context.asked.response_format and context.finished else set()

    def compare(self, number: int, context: ComparisonContext) -> None:
        broken = self.rules.compared.judge(context).values()
        self._found += [_Found(each, each.finding(number, self.key.private)) for each in broken]
        self._evidence.tested |= {"echo"} if context.echoes else set()

    def take_refusal(self) -> Finding | None:
        """A clear refusal of an optional feature that we asked for. It is no fault, so it leaves the findings."""
        refusals = [each for each in self._found if each.broken.rule.subject == "refused feature"]
        self._found = [each for each in self._found if each not in refusals]
        return refusals[0].finding if refusals else None

    def case(self, untested: Untested | None = None, planted: Collection[str] = ()) -> Case:
        found = self._found
        if any(each.broken.rule.excuses_model == "reasoning" for each in found):
            found = [each for each in found if each.broken.rule.reads != "reasoning"]
        self._evidence.findings = [as_declared(each.finding, self.key, planted) for each in found]
        return build_case(self.key, self._evidence, untested)
