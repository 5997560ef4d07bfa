"""Judges a provider by the replies that it gave."""

from collections.abc import Sequence
from typing import Any

from conformance.recordings import Take
from conformance.results.schema import CAPABILITIES, Capability, Case, Finding, TurnRecord
from conformance.rules import COMPARED, MODEL, WIRE
from conformance.rules.registry import Breach
from conformance.rules.seen import Answered, Compared, Probe
from conformance.runner import records
from conformance.runner.job import Job, Script, first_of_each, verdict_of
from conformance.suite import Turn
from conformance.wire.decode import Reading, decode


def probe_name(channel: str | None, foreign_ids: bool) -> str:
    """What a cassette calls the continuation that has its reasoning in that field, or none."""
    return f"{'foreign-ids' if foreign_ids else 'echo'}:{channel or 'none'}"


def outage(reading: Reading, turn: Turn) -> str | None:
    """Why a real response to our own request says nothing about the dialect: a key, a quota, a server that is down."""
    status = reading.response.status
    rejected = status in (400, 422) or (turn.expect.error and status == 500)
    return None if status < 300 or rejected else f"the provider answered with status {status}"


def judge_provider(job: Job) -> Case:
    script = job.script
    findings: list[Finding] = []
    turns: list[TurnRecord] = []
    tested: set[Capability] = set()
    reason = script.trouble
    for number in sorted({take.turn for take in script.takes}):
        takes = [take for take in script.takes if take.turn == number]
        forms = []
        for take in (take for take in takes if take.probe is None):
            seen = _answered(script, take)
            turns.append(_record(script, take, seen))
            if seen.turn and script.source != "simulated" and (down := outage(seen.reading, seen.turn)):
                reason = reason or down
                continue
            forms.append(seen)
            findings += _findings(script, _breaches(seen), number, take.streamed)
            tested |= records.exercised(seen.reading, seen.reply) | _asked_for(seen)
        compared = Compared(script.provider, forms, probes_in(takes, False), probes_in(takes, True))
        findings += _findings(script, COMPARED.judge(compared), number, None)
        tested |= {"echo"} if compared.echoes else set()
    if any(finding.rule == "wire.thinking-on" for finding in findings):  # then the model is not to blame
        findings = [finding for finding in findings if finding.rule != "model.reasoning"]
    unreached = not script.foreign and len({take.turn for take in script.takes}) < len(script.scenario.turns)
    verdict = verdict_of(findings, "error" if reason else "inconclusive" if unreached else None)
    if verdict == "inconclusive":
        reason = next((each.summary for each in findings if each.blame == "model"), "the conversation ended early")
    return job.case(
        verdict,
        findings=first_of_each(findings),
        reason=reason,
        tested=tuple(each for each in CAPABILITIES if each in tested),
        turns=tuple(turns),
    )


def _answered(script: Script, take: Take) -> Answered:
    turn = None if script.foreign else script.scenario.turns[take.turn - 1]
    return Answered(decode(take.exchange.response), script.provider, take.exchange.request, turn)


def _breaches(seen: Answered) -> dict[str, Breach]:
    """A model is not blamed for what the provider did to its reply."""
    broken = WIRE.judge(seen)
    causes = ("wire.tool-choice", "wire.tool-markup", "wire.tool-arguments-json", "wire.token-cap", "wire.empty-answer")
    return broken if any(rule in broken for rule in causes) else broken | MODEL.judge(seen)


def _findings(script: Script, breaches: dict[str, Breach], number: int, streamed: bool | None) -> list[Finding]:
    declared = {departure.rule for departure in script.provider.departures} | set(script.scenario.breaks)
    return [
        breach.finding(rule, number, script.private).model_copy(
            update={"streamed": streamed, "declared": rule in declared}
        )
        for rule, breach in breaches.items()
    ]


def probes_in(takes: Sequence[Take], foreign_ids: bool) -> dict[Any, Probe]:
    prefix = probe_name(None, foreign_ids).removesuffix("none")
    probes = {}
    for take in takes:
        response = take.exchange.response
        if take.probe and take.probe.startswith(prefix) and (response.status < 300 or response.status in (400, 422)):
            channel, usage = take.probe.removeprefix(prefix), decode(response).reply.usage or {}
            probes[None if channel == "none" else channel] = Probe(response.status, usage.get("input"))
    return probes


def _asked_for(seen: Answered) -> set[Capability]:
    return {"structured"} if seen.asked.get("response_format") and seen.finished else set()


def _record(script: Script, take: Take, seen: Answered) -> TurnRecord:
    return TurnRecord(
        number=take.turn,
        streamed=take.streamed,
        request=seen.request and records.request_record(seen.request, script.provider, script.private),
        response=records.response_record(seen.reading, script.private),
        said=records.said_record(seen.reply, script.private),
    )
