"""Judges an adapter turn by turn: its request, and the message that it made of the response."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from conformance.core.app_message import AppMessage
from conformance.core.error_causes import read_error
from conformance.core.history import NO_REPLY, Step, echo_is_due
from conformance.core.prompt import HistoryMessage, Prompt, ToolChoice, prompt_for
from conformance.core.untested import Untested
from conformance.judging import records
from conformance.judging.case_builder import Evidence
from conformance.judging.case_setup import CaseSetup
from conformance.judging.foreign_history import excused
from conformance.judging.tap_session import TappedRequest
from conformance.results.schema import Capability, Finding, TurnRecord
from conformance.rules.contexts import DeliveryContext, Expected, MessageContext, RequestContext
from conformance.rules.message_extras import owed_to_application
from conformance.rules.registry import Breach, BrokenRule, Rule
from conformance.rules.request_extras import added_fields
from conformance.rules.tracing import not_judged
from conformance.sources.base import TurnRequest
from conformance.sources.expected import expected_from_wire
from conformance.suite import Turn
from conformance.suite.schema import Split

_CRASHES = ("AssertionError", "AttributeError", "IndexError", "KeyError", "RecursionError", "UnboundLocalError")
"""No client raises these to tell its user that it does not take a value."""


@dataclass(frozen=True)
class ObservedTurn:
    """The three things seen of a turn: the request, the response, and what the application got."""

    step: Step
    requests: Sequence[TappedRequest]
    tapped: TappedRequest | None
    """The last of them that went to the case's API."""
    expected: Expected | None
    got: AppMessage


class TurnJudge:
    def __init__(
        self,
        setup: CaseSetup,
        settings_taken: Collection[str],
        reported: frozenset[str],
        split: Split | None,
    ) -> None:
        self.findings: list[Finding] = []
        self.turns: list[ObservedTurn] = []
        self.tested: set[Capability] = set()
        self.not_judged: set[str] = set()
        self._setup, self._split = setup, split
        self._source, self._rules = setup.source, setup.protocol.rules
        self.reported = reported
        """The fields of `AppMessage` that the client has a place for."""
        self.unreported: list[str] = []
        """What the replies tested that the client has no place for. The case cannot pass then."""
        self._thinking = setup.thinking if "thinking" in settings_taken else None
        self._model = setup.requested_model if "model" in settings_taken else None

    def use(self, setup: CaseSetup) -> None:
        """For the turns that follow, where providers take turns."""
        self._setup, self._source, self._rules = setup, setup.source, setup.protocol.rules
        self._model = self._model and setup.requested_model

    def request(self, step: Step, asked: TurnRequest) -> dict[str, BrokenRule]:
        """The rules that a request breaks. They become findings in `turn`, if it was the turn's last request."""
        context = self.request_context(step, asked)
        return excused(self._rules.request.judge(context), context)

    def request_context(self, step: Step, asked: TurnRequest) -> RequestContext:
        return RequestContext(
            asked.request,
            asked.prompt,
            asked.provider,
            asked.scenario,
            step.turn,
            step.history,
            self._thinking,
            self._model,
            self._continued_by(step),
        )

    def _continued_by(self, step: Step) -> Prompt | None:
        """The last turn's request, unless the scenario gives the client a reason to change how it started."""
        last = next((each for each in reversed(self.turns) if each.step.number < step.number), None)
        if last is None or last.tapped is None or last.tapped.asked is None or step.turn.edit or step.turn.system:
            return None
        turns = (last.step.turn, step.turn)
        options = [(turn.structured, turn.response_format, turn.tool_choice, turn.provider) for turn in turns]
        return last.tapped.asked.prompt if options[0] == options[1] else None

    def turn(self, step: Step, requests: Sequence[TappedRequest], got: AppMessage) -> HistoryMessage | None:
        """Returns the message to go on from, or None if the conversation ends here. Raises `Untested`."""
        tapped = next((each for each in reversed(requests) if each.asked), None)
        if tapped is None or tapped.asked is None:
            self.turns.append(ObservedTurn(step, requests, None, None, got))
            self._judge_missing_request(step, requests, got)
            return None
        expected = None if tapped.untested else self._expected(tapped, tapped.asked)
        self.turns.append(ObservedTurn(step, requests, tapped, expected, got))
        found = [*tapped.broken.values(), *_refused_before(tapped, requests)]
        self._report(step, (each for each in found if self._source.counts(each.rule, step.number)))
        self.tested |= {"echo"} if self._tests_echo(step) else set()
        self.tested |= {"caching"} if self._tests_caching(step) else set()
        self.not_judged.update(self._added_fields(step, tapped.asked))
        if tapped.untested:
            raise tapped.untested
        if expected is None or tapped.refused or not self._source.judges_reply(step.number):
            return None
        self._source.require_testable(tapped.asked, expected.decoded)
        if refusal := self._source.unexpected_refusal(tapped.asked, expected.decoded):
            self._judge_refusal(step, tapped, refusal, got)
            return None
        if step.turn.provider:
            return self._from_other_provider(step, got, expected)
        context = MessageContext(got, expected, tapped.asked.provider, step.turn, tapped.answer.kept_waiting)
        context = self._in_closest_reading(context)
        expected, broken = context.expected, self._judge_message(step, requests, context)
        self._source.require_outcome(tapped.asked, expected, got)
        if any(each.rule.ends_conversation for each in broken):
            return None
        if got.raised or expected.raises == "must":
            return NO_REPLY if got.raised and step.turn.raises == "must" else None
        return _held(got, expected)

    def _from_other_provider(self, step: Step, got: AppMessage, expected: Expected) -> HistoryMessage:
        """How the adapter reads that provider's replies is for that provider's own cases to say."""
        if got.raised and step.turn.raises == "must":
            return NO_REPLY
        if got.raised or len(got.calls + got.invalid_calls) != len(expected.reply.calls):
            raise Untested("skip", f"the adapter cannot read the reply of {step.turn.provider}")
        return _held(got, expected)

    def evidence(self, ended_in_error: bool) -> Evidence:
        """A conversation in which nothing went wrong keeps only its requests."""
        whole = bool(self.findings) or ended_in_error
        turns = [self._record(each, whole) for each in self.turns]
        behaviour = _behaviour(self.turns[-1].got) if self.turns else None
        return Evidence(self.findings, self.tested, turns, self.not_judged, behaviour=behaviour)

    def _record(self, seen: ObservedTurn, whole: bool) -> TurnRecord:
        asked = seen.tapped and seen.tapped.asked
        return TurnRecord(
            number=seen.step.number,
            streamed=asked.prompt.streamed if asked else seen.got.deltas is not None,
            request=asked and records.request_record(asked.request, self._setup.provider),
            response=records.response_record(seen.expected.decoded) if whole and seen.expected else None,
            said=records.said_record(seen.expected.reply) if whole and seen.expected else None,
            got=records.got_record(seen.got) if whole else None,
        )

    def _expected(self, tapped: TappedRequest, asked: TurnRequest) -> Expected:
        decoded = asked.protocol.decode(tapped.answer.response(), asked.provider)
        if tapped.refused:
            return expected_from_wire(decoded, asked.prompt.streamed)
        expected, choice = self._source.expected(asked, decoded), ToolChoice.of(asked.turn.tool_choice or "auto")
        disobeyed = choice.forced and not any(choice.name in ("", call.name) for call in expected.reply.calls)
        return replace(expected, raises=expected.raises or "may") if disobeyed else expected

    def _added_fields(self, step: Step, asked: TurnRequest) -> list[str]:
        prompt = prompt_for(asked.scenario, step.turn, (), asked.prompt.streamed, self._thinking)
        expected = asked.protocol.expected_fields(prompt, step.turn, asked.provider)
        return added_fields(self.request_context(step, asked), expected)

    def _in_closest_reading(self, context: MessageContext) -> MessageContext:
        """A response that contradicts itself has several right readings. The adapter is held to the one it took."""
        expected = context.expected
        others = [replace(context, expected=replace(expected, reply=each)) for each in expected.decoded.alternatives]
        if not others:
            return context
        return min([context, *others], key=lambda each: len(self._rules.message.judge(each, self._can_be_seen)))

    def _judge_missing_request(self, step: Step, requests: Sequence[TappedRequest], got: AppMessage) -> None:
        if got.not_tested:
            raise Untested("skip", got.not_tested)
        if step.turn.invalid and got.raised and not requests:
            raise Untested("skip", "the adapter refuses the invalid request itself, so no reply to it was tested")
        if got.raised and got.raised not in _CRASHES and not requests and (value := self._optional_value(step)):
            raise Untested("skip", f"the client refuses {value}, with {got.raised}")
        if not self._judge_delivery(step, got, requests):
            raise Untested(
                "error", "the adapter answered without calling the tap; it has to use the base_url it is given"
            )

    def _optional_value(self, step: Step) -> str | None:
        """What this turn gives that a client may refuse, since not every protocol or provider has a place for it."""
        tools = self._setup.scenario.tools if step.number == 1 else ()
        given = {
            "a file": any(each.files for each in step.new),
            "an image by its URL": any(not media.is_inline for each in step.new for media in each.media),
            "a cache mark": any(each.cache_marks for each in step.new) or any(tool.cache for tool in tools),
            "a later system message": any(each.is_system and each is not step.history[0] for each in step.new),
            "a strict tool": any(tool.strict for tool in tools),
        }
        return next((words for words, is_given in given.items() if is_given), None)

    def _judge_refusal(self, step: Step, tapped: TappedRequest, refusal: str, got: AppMessage) -> None:
        """A real provider refused. That is the adapter's fault if its request broke a rule, and else the provider's."""
        if not self._judge_delivery(step, got, [tapped], refused=refusal, broke_dialect=bool(tapped.broken)):
            breach = Breach("A correct request was refused.", "status 200", f"status {tapped.answer.status}")
            self.findings.append(
                breach.finding("wire.accepts-request", step.number).model_copy(update={"declared": True})
            )
            raise Untested("inconclusive", "the provider refused the adapter's request, which broke no rule")

    def _judge_message(
        self, step: Step, requests: Sequence[TappedRequest], context: MessageContext
    ) -> list[BrokenRule]:
        expected, turn = context.expected, step.turn
        if context.got.not_tested:
            raise Untested("skip", context.got.not_tested)
        broken = self._report(step, self._rules.message.judge(context, self._can_be_seen).values())
        if self._source.always_answers and not expected.raises:
            answered = [each for each in requests if each.asked and not each.refused]
            self._judge_delivery(step, context.got, answered, replies=len(answered))
        elif self._source.always_answers and expected.decoded.response.status >= 400 and len(requests) > 1:
            is_repeat = requests[-1].request.body == requests[-2].request.body
            error = read_error(expected.decoded.response) if is_repeat else None
            self._judge_delivery(step, context.got, requests, repeated_after=error)
        unseen = {"reasoning", "usage"} - self.reported
        unseen |= {"caching"} if "usage" in unseen or "cached" in context.got.uncounted else set()
        self.tested |= records.exercised(expected.decoded, expected.reply) - unseen
        if not context.got.raised:
            self.unreported += [words for field, words in _at_stake(expected, turn) if field not in self.reported]
            traced = owed_to_application(context) if "everything" in self.reported else []
            self.not_judged.update(not_judged(expected.reply.extras, traced))
        self.tested |= {"structured"} if (turn.response_format or turn.structured) and not expected.raises else set()
        return broken

    def _judge_delivery(
        self, step: Step, got: AppMessage, requests: Sequence[TappedRequest], **facts: Any
    ) -> list[BrokenRule]:
        context = DeliveryContext(got, self._setup.protocol.path, [each.request.path for each in requests], **facts)
        return self._report(step, self._rules.delivery.judge(context).values())

    def _can_be_seen(self, rule: Rule) -> bool:
        return rule.reads is None or rule.reads in self.reported

    def _tests_caching(self, step: Step) -> bool:
        marks = (*(each.cache_marks for each in step.history), *(tool.cache for tool in self._setup.scenario.tools))
        return any(marks) or self._continued_by(step) is not None

    def _tests_echo(self, step: Step) -> bool:
        provider, replies = self._setup.provider, [each for each in step.history if each.role == "assistant"]
        if provider.signatures.on_tool_call and any(each.calls for each in replies):
            return True
        due = (
            each for each in replies if echo_is_due(provider, each, bool(self._setup.scenario.tools), self._thinking)
        )
        return provider.echo.level in ("must", "should", "never") and any(each.reasoning for each in due)

    def _report(self, step: Step, broken: Iterable[BrokenRule]) -> list[BrokenRule]:
        broken = list(broken)
        for each in broken:
            finding = each.finding(step.number, self._setup.private)
            self.findings.append(finding.model_copy(update={"split": self._split}) if self._split else finding)
        return broken


def _behaviour(last: AppMessage) -> str:
    """An application retries by an exception's class or by its mark, so a change in either can end its retries."""
    if not last.raised:
        return "answered"
    mark = {True: ", marked retryable", False: ", marked not retryable", None: ""}[last.retryable]
    return f"raised {'.'.join(filter(None, (last.raised_by, last.raised)))}{mark}"


def _refused_before(last: TappedRequest, requests: Sequence[TappedRequest]) -> Iterator[BrokenRule]:
    """What a client got round by sending another request in the same turn. That costs a request, and what it drops."""
    for earlier in (each for each in requests if each.refused and each is not last):
        for id, broken in earlier.broken.items():
            if broken.refusal and id not in last.broken:
                excuse = "The client then sent the request in another form."
                yield replace(broken, breach=replace(broken.breach, excuse=excuse, refusal=None))


def _held(got: AppMessage, expected: Expected) -> HistoryMessage:
    calls, reasoning = got.calls + got.invalid_calls, got.reasoning or got.side_reasoning
    return HistoryMessage("assistant", got.text, calls=calls, reasoning=reasoning, said=expected.reply)


def _at_stake(expected: Expected, turn: Turn) -> Iterator[tuple[str, str]]:
    """The optional fields of `AppMessage` that this turn is a test of, each with its name in a sentence."""
    reply, scripted = expected.reply, turn.reply.model_fields_set
    present = {
        ("reasoning", "reasoning"): reply.reasoning,
        ("refusal", "a refusal"): reply.refusal,
        ("invalid_calls", "an invalid call"): any(call.args is None for call in reply.calls),
        ("usage", "usage"): reply.usage and "usage" in scripted,
        ("finish_reason", "the finish reason"): expected.finish_reasons and "finish_reason" in scripted,
    }
    return (names for names, value in present.items() if value)
