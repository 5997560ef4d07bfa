"""Holds one scenario's conversation through an adapter, and judges each turn."""

import re
from dataclasses import dataclass, field
from typing import Any

from conformance.drivers.application import Application
from conformance.drivers.names import CALL_PATHS
from conformance.drivers.spec import Recipe
from conformance.drivers.start import application, read_with_jina
from conformance.results.schema import Capability, Finding
from conformance.rules import DELIVERY, MESSAGE, MODEL
from conformance.rules.registry import Breach
from conformance.rules.seen import Answered, Delivery, Got, Received, Truth
from conformance.rules.truth import scripted_truth, truth_of
from conformance.runner import records
from conformance.runner.job import Job
from conformance.runner.line import JINA_PATH, Line, Visit
from conformance.runner.provider_case import outage
from conformance.suite import Turn
from conformance.tap.simulated import Simulated
from conformance.tap.source import Untested
from conformance.wire.decode import decode
from conformance.wire.history import Entry, additions, obstacle, opening

STALL_TIMEOUT = 0.4
"""The time-out that an adapter is given when its stream is going to fall silent."""

_CALL_RULES = ("message.tool-calls", "message.tool-identity", "message.tool-id-usable", "message.broken-call-runs")


@dataclass(frozen=True)
class Seen:
    """The three things seen of a turn."""

    number: int
    visit: Visit | None
    truth: Truth | None
    got: Got


@dataclass
class Conversation:
    job: Job
    recipe: Recipe
    line: Line
    base_url: str
    api_key: str
    findings: list[Finding] = field(default_factory=list)
    turns: list[Seen] = field(default_factory=list)
    tested: set[Capability] = field(default_factory=set)

    def hold(self) -> None:
        """Raises `Untested` if it cannot go on. What was found until then stands."""
        scenario, line, path = self.job.script.scenario, self.line, CALL_PATHS[str(self.job.via)]
        with application(self.recipe, self.settings(), scenario, path, line.text_seen.set) as app:
            new = opening(scenario)
            line.history += new
            for number, turn in enumerate(scenario.turns, 1):
                line.begin(number)
                if not self._take_turn(app, turn, new):
                    break
                new = []

    def settings(self) -> dict[str, Any]:
        """What the adapter is built with."""
        script, takes = self.job.script, self.recipe.keywords
        stalls = any(turn.end == "stall" for turn in script.scenario.turns)
        for setting, needed in (("thinking", script.scenario.needs_thinking), ("timeout", stalls)):
            if needed and setting not in takes:
                raise Untested("skip", f"the scenario needs the setting `{setting}`, which the adapter does not take")
        self.line.thinking = script.thinking if "thinking" in takes else None
        self.line.model = script.model if "model" in takes else None
        return {
            "model": script.model,
            "base_url": self.base_url,
            "api_key": self.api_key,
            "provider": script.provider.reference,
            "thinking": script.thinking,
            "timeout": STALL_TIMEOUT if stalls else None if self.recipe.is_class else script.deadline + script.patience,
        }

    def _take_turn(self, app: Application, turn: Turn, opened: list[Entry]) -> bool:
        """Returns whether the conversation can go on."""
        line, script = self.line, self.job.script
        if why := obstacle(turn, line.history):
            if script.foreign:
                return False
            raise Untested("inconclusive", why)
        new = self._additions(turn)
        line.history += new
        got = app.send(opened + new, turn)
        visit = next((each for each in reversed(line.visits) if each.request.is_chat), None)
        truth = self._truth(visit, turn) if visit and not visit.untested else None
        self.turns.append(Seen(line.number, visit, truth, got))
        if visit and not (script.foreign and line.number == 1):
            self._report(visit.breaches, foreign=script.foreign)
            self.tested |= {"echo"} if self._echo_was_due(turn) else set()
        if visit is None or truth is None:
            return self._undelivered(visit, turn, got)
        if visit.refused or (script.foreign and line.number > 1):
            return False
        return self._judge_reply(visit, truth, turn, got)

    def _additions(self, turn: Turn) -> list[Entry]:
        new = additions(turn, self.line.history)
        if turn.jina_status:
            calls = {call.id: call for call in self.line.history[-1].calls}
            url = self.base_url.removesuffix("/v1") + JINA_PATH
            new = [read_with_jina(entry, calls[entry.call_id], url) if entry.failed else entry for entry in new]
        return new

    def _truth(self, visit: Visit, turn: Turn) -> Truth:
        script = self.job.script
        decoded = truth_of(decode(visit.answer.response()), script.provider, visit.request.streamed)
        if not isinstance(script.replies, Simulated) or visit.refused:
            return decoded
        form = script.replies.form(self.line.number, visit.request)
        return scripted_truth(decoded, script.replies.reply(self.line.number, form), turn)

    def _undelivered(self, visit: Visit | None, turn: Turn, got: Got) -> bool:
        if visit and visit.untested:
            raise visit.untested
        if turn.invalid and got.raised and not self.line.visits:
            raise Untested("skip", "the adapter refuses the invalid request itself, so no reply to it was tested")
        paths = [each.request.url.partition("?")[0] for each in self.line.visits]
        if not self._report(DELIVERY.judge(Delivery(got, paths))):
            raise Untested(
                "error", "the adapter answered without calling the tap; it has to use the base_url it is given"
            )
        return False

    def _judge_reply(self, visit: Visit, truth: Truth, turn: Turn, got: Got) -> bool:
        script = self.job.script
        if script.source != "simulated" and not script.foreign and self._real_refusal(visit, truth, turn, got):
            return False
        if script.source == "simulated" and turn.only_form not in (None, visit.request.streamed):
            form = "a stream" if turn.only_form else "an unstreamed reply"
            raise Untested("skip", f"the scenario is about {form}, and the adapter did not ask for one")
        if "msgpack" in (got.error or "") and any(re.search(r"\d{19}", call.raw) for call in truth.reply.calls):
            raise Untested("skip", "LangGraph cannot checkpoint an integer of more than 64 bits")
        received = Received(got, truth, script.provider, turn, visit.answer.kept_waiting)
        broken = self._report(MESSAGE.judge(received))
        if script.source == "simulated" and not truth.raises:  # each request then got this same sound reply
            sound = [each for each in self.line.visits if each.request.is_chat and not each.refused]
            self._report(DELIVERY.judge(Delivery(got, ["/chat/completions"], replies=len(sound))))
        self.tested |= records.exercised(truth.reading, truth.reply)
        self.tested |= {"structured"} if (turn.response_format or turn.structured) and not truth.raises else set()
        if script.source != "simulated" and not script.foreign:
            self._require_expected(truth, turn, got)
        if got.raised or truth.raises == "must" or any(rule in broken for rule in _CALL_RULES):
            return False
        reasoning = got.reasoning or got.side_reasoning
        self.line.history.append(
            Entry("assistant", got.text, calls=got.calls + got.invalid_calls, reasoning=reasoning, said=truth.reply)
        )
        return True

    def _real_refusal(self, visit: Visit, truth: Truth, turn: Turn, got: Got) -> bool:
        """Gives the blame for an error status from a real provider. Returns whether there was one to give."""
        if down := outage(truth.reading, turn):
            raise Untested("error", down)
        status = truth.reading.response.status
        if status < 300 or turn.expect.error:
            return False
        ours = [take.exchange.response.status for take in self.job.script.takes if take.turn == self.line.number]
        if ours and min(ours) >= 300:
            raise Untested("inconclusive", "the provider refuses this request from any client")
        refused = f"{status}: {truth.reply.error}"
        if not self._report(DELIVERY.judge(Delivery(got, [visit.request.url], refused, bool(visit.breaches)))):
            blamed = Breach("A correct request was refused.", "status 200", f"status {status}")
            self.findings.append(
                blamed.finding("wire.accepts-request", self.line.number).model_copy(update={"declared": True})
            )
            raise Untested("inconclusive", "the provider refused the adapter's request, which broke no rule")
        return True

    def _require_expected(self, truth: Truth, turn: Turn, got: Got) -> None:
        script = self.job.script
        for breach in MODEL.judge(Answered(truth.reading, script.provider, turn=turn)).values():
            raise Untested("inconclusive", breach.summary)
        if turn.expect.error and truth.raises != "must":
            raise Untested("inconclusive", "the provider accepted the invalid request")
        if (got.raised or truth.raises == "must") and self.line.number < len(script.scenario.turns):
            raise Untested("inconclusive", "the provider's reply failed, so the conversation ended early")

    def _echo_was_due(self, turn: Turn) -> bool:
        script = self.job.script
        facts, replies = script.provider.echo, [entry for entry in self.line.history if entry.role == "assistant"]
        if script.provider.signatures.on_tool_call and any(entry.calls for entry in replies):
            return True
        due = [
            each
            for each in replies
            if facts.messages == "all" or each.calls or (facts.messages == "with_tools" and script.scenario.tools)
        ]
        return facts.level in ("must", "should", "never") and any(entry.reasoning for entry in due)

    def _report(self, breaches: dict[str, Breach], foreign: bool = False) -> dict[str, Breach]:
        for rule, breach in breaches.items():
            if not foreign or rule not in _ABOUT_THE_SETUP:
                finding = breach.finding(rule, self.line.number, self.job.script.private)
                self.findings.append(
                    finding.model_copy(update={"split": self.line.split}) if self.line.split else finding
                )
        return breaches


_ABOUT_THE_SETUP = (
    "request.tools",
    "request.header",
    "request.token-limit",
    "request.stream-only",
    "request.stream-options",
)
"""Rules on how the adapter is set up. Somebody else's recording only shows what it sends back."""
