"""What a live run tells of each model, beside the verdicts."""

from collections.abc import Iterator, Sequence

from conformance.live.learn import observed, outdated
from conformance.live.session import Session
from conformance.live.upstream import quotable
from conformance.recordings import Take
from conformance.results.schema import Case, Target
from conformance.rules.seen import Probe
from conformance.runner.provider_case import probes_in
from conformance.wire.decode import decode
from conformance.wire.dialect import interpret
from conformance.wire.fields import compact

_REFUSALS_SHOWN = 5


def summarise(session: Session, cases: Sequence[Case]) -> Target:
    scripts = [session.scripts[key] for key in sorted(session.scripts)]
    takes = [take for script in scripts for take in script.takes]
    own = [case for case in cases if (case.provider, case.model) == (session.provider.name, session.model.name)]
    spent = session.upstream.spent
    lines = [*_reasoning(session), *_echoes(own), *_probes(takes), *_switches(session), *_refusals(session)]
    switch_failed = any(finding.rule == "wire.thinking-off" for case in own for finding in case.findings)
    return Target(
        provider=session.provider.name,
        model=session.model.name,
        source="live",
        about=session.about(takes[:4]),
        private=session.options.record is None,
        requests=spent.requests,
        input_tokens=spent.input_tokens,
        output_tokens=spent.output_tokens,
        observations=tuple(lines),
        outdated=(
            *outdated(session.provider, observed(session)),
            *(["thinking.disable: the file's switch had no effect"] if switch_failed else []),
        ),
    )


def _reasoning(session: Session) -> Iterator[str]:
    """Of the simplest conversation that was continued, one with a tool if there is one."""
    scripts = [script for script in session.scripts.values() if script.takes]
    for script in sorted(
        scripts,
        key=lambda each: (len({take.turn for take in each.takes}) != 2, not each.scenario.tools, each.scenario.id),
    )[:1]:
        first = {take.turn: take for take in reversed(script.takes) if take.probe is None}
        replies = [interpret(decode(first[turn].exchange.response), script.provider) for turn in sorted(first)[:2]]
        sizes = [
            f"{len(reply.reasoning)} characters in {name}"
            for reply, name in zip(replies, ("the first turn", "the continuation"), strict=False)
        ]
        field = next((f", in {reply.channels[0]}" for reply in replies if reply.reasoning), "")
        yield f"Reasoning: {' and '.join(sizes)}{field} ({script.scenario.id})."


def _echoes(cases: Sequence[Case]) -> Iterator[str]:
    for adapter in sorted({case.adapter for case in cases if case.adapter}):
        due = [case for case in cases if case.adapter == adapter and "reasoning" in case.tested and len(case.turns) > 1]
        rules = {finding.rule for case in due for finding in case.findings}
        if any(rule.startswith("request.echo") or rule == "message.reasoning" for rule in rules):
            yield f"Echo by {adapter}: not exact."
        else:
            yield f"Echo by {adapter}: {'exact' if any('echo' in case.tested for case in due) else 'not tested'}."


def _probes(takes: list[Take]) -> Iterator[str]:
    def result(probe: Probe) -> str:
        return (
            f"status {probe.status}" if probe.status >= 300 else f"{probe.prompt_tokens or 'uncounted'} prompt tokens"
        )

    for foreign, whose in ((False, "its own call ids"), (True, "foreign call ids")):
        if probes := probes_in(takes, foreign):
            results = (f"{channel or 'no echo'} {result(probe)}" for channel, probe in probes.items())
            yield f"Continuation with {whose}: {'; '.join(results)}."


def _switches(session: Session) -> Iterator[str]:
    if found := session.prober.switches:
        default, other = ("on", "off") if found.thinks else ("off", "on")
        working = " or ".join(compact(each.switch(not found.thinks)) for each in found.working)
        yield f"Thinking: {default} by default; {other} with {working or 'no switch that we know'}."
        if working:
            yield "To run the scenarios that need this switch, give the learnt file with --provider."


def _refusals(session: Session) -> list[str]:
    """Private findings hold only a digest of an error, and a vendor needs the words."""
    lines = [
        f"Refused in {script.scenario.id}: {(decode(take.exchange.response).reply.error or '')[:200]}"
        for script in session.scripts.values()
        for take in script.takes
        if take.probe is None and take.exchange.response.status >= 400 and take.exchange.request
        if quotable(take.exchange.request) and not script.scenario.turns[take.turn - 1].expect.error
    ]
    return sorted(set(lines))[:_REFUSALS_SHOWN]
