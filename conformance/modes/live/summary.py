"""What a live run tells of each model, beside the verdicts."""

from collections.abc import Iterator, Sequence

from conformance.core.json_values import compact
from conformance.judging.echo_probes import probes_in
from conformance.modes.live.learn import observed, outdated
from conformance.modes.live.session import LiveSession
from conformance.recordings import RecordedTurn
from conformance.results.schema import Case, Target, target_key
from conformance.rules.contexts import EchoProbe

_REFUSALS_SHOWN = 5


def cases_of(session: LiveSession, cases: Sequence[Case]) -> list[Case]:
    own = ("live", session.provider.name, session.model.name, session.protocol.name)
    return [case for case in cases if target_key(case) == own]


def summarise(session: LiveSession, cases: Sequence[Case]) -> Target:
    setups = [session.setups[key] for key in sorted(session.setups)]
    recorded_turns = [recorded_turn for setup in setups for recorded_turn in setup.recorded_turns]
    own = cases_of(session, cases)
    spent = session.upstream.spent
    lines = [
        *_reasoning(session),
        *_echoes(own),
        *_probes(session, recorded_turns),
        *_switches(session),
        *_refusals(session),
    ]
    switch_failed = any(finding.rule == "wire.thinking-off" for case in own for finding in case.findings)
    return Target(
        provider=session.provider.name,
        protocol=session.protocol.name,
        model=session.model.name,
        source="live",
        about=session.about(recorded_turns[:4]),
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


def _reasoning(session: LiveSession) -> Iterator[str]:
    """Of the simplest conversation that was continued, one with a tool if there is one."""
    setups = [setup for setup in session.setups.values() if setup.recorded_turns]
    for setup in sorted(
        setups,
        key=lambda each: (
            len({recorded_turn.turn for recorded_turn in each.recorded_turns}) != 2,
            not each.scenario.tools,
            each.scenario.id,
        ),
    )[:1]:
        first = {
            recorded_turn.turn: recorded_turn
            for recorded_turn in reversed(setup.recorded_turns)
            if recorded_turn.probe is None
        }
        replies = [session.upstream.decode(first[turn].exchange.response).reply for turn in sorted(first)[:2]]
        sizes = [
            f"{len(reply.reasoning)} characters in {name}"
            for reply, name in zip(replies, ("the first turn", "the continuation"), strict=False)
        ]
        field = next((f", in {reply.channels[0]}" for reply in replies if reply.reasoning), "")
        yield f"Reasoning: {' and '.join(sizes)}{field} ({setup.scenario.id})."


def _echoes(cases: Sequence[Case]) -> Iterator[str]:
    for adapter in sorted({case.adapter for case in cases if case.adapter}):
        due = [case for case in cases if case.adapter == adapter and "reasoning" in case.tested and len(case.turns) > 1]
        rules = {finding.rule for case in due for finding in case.findings}
        if any(rule.startswith("request.echo") or rule == "message.reasoning" for rule in rules):
            yield f"Echo by {adapter}: not exact."
        else:
            yield f"Echo by {adapter}: {'exact' if any('echo' in case.tested for case in due) else 'not tested'}."


def _probes(session: LiveSession, recorded_turns: list[RecordedTurn]) -> Iterator[str]:
    def result(probe: EchoProbe) -> str:
        return (
            f"status {probe.status}" if probe.status >= 300 else f"{probe.prompt_tokens or 'uncounted'} prompt tokens"
        )

    for foreign, whose in ((False, "its own call ids"), (True, "foreign call ids")):
        if probes := probes_in(recorded_turns, foreign, session.upstream.decode):
            results = (f"{channel or 'no echo'} {result(probe)}" for channel, probe in probes.items())
            yield f"Continuation with {whose}: {'; '.join(results)}."


def _switches(session: LiveSession) -> Iterator[str]:
    if found := session.caller.switches:
        default, other = ("on", "off") if found.thinks else ("off", "on")
        working = " or ".join(compact(each.switch(not found.thinks)) for each in found.working)
        yield f"Thinking: {default} by default; {other} with {working or 'no switch that we know'}."
        if working:
            yield "To run the scenarios that need this switch, give the learnt file with --provider."


def _refusals(session: LiveSession) -> list[str]:
    """Private findings hold only a digest of an error, and a vendor needs the words."""
    lines = [
        f"Refused in {setup.scenario.id}: {(setup.decode(recorded_turn.exchange.response).reply.error or '')[:200]}"
        for setup in session.setups.values()
        for recorded_turn in setup.recorded_turns
        if recorded_turn.probe is None
        and recorded_turn.exchange.response.status >= 400
        and recorded_turn.exchange.request
        if session.upstream.quotable(recorded_turn.exchange.request)
        and not setup.scenario.turns[recorded_turn.turn - 1].expect.error
    ]
    return sorted(set(lines))[:_REFUSALS_SHOWN]
