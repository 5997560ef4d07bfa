"""`conformance audit`: judges each exchange of somebody's recording, and plans its replay through adapters."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from itertools import zip_longest
from pathlib import Path

from conformance.core.decoded import DecodedResponse
from conformance.core.http import Exchange
from conformance.core.json_values import mapping, string
from conformance.core.prompt import Prompt
from conformance.drivers.registry import CALL_PATHS
from conformance.engine.finish import Ending
from conformance.engine.plan import Plan, Selection
from conformance.engine.run import Progress, Run
from conformance.engine.settings import Settings
from conformance.judging.case_setup import DEADLINE, CaseSetup
from conformance.judging.seen_exchange import SeenExchange
from conformance.judging.traffic import TrafficJudge
from conformance.protocols.registry import protocol_of_exchange
from conformance.providers import InputError, Provider
from conformance.recordings import NotARecording, RecordedTurn, Recording, read_recording, recordings_in
from conformance.sources.recorded import AuditedSource
from conformance.suite import Scenario, Turn
from conformance.suite.tools import Tool

_MADE_UP = "(Made up by the audit, to get the recorded reply. The provider's case has the recorded request.)"
_SECONDS_A_FRAME = 0.005


def run_audit(inputs: Sequence[Path], settings: Settings, update_baseline: bool, progress: Progress) -> Ending:
    run = Run("audit", settings, update_baseline, progress)
    with run.workers(run.selection.under_test()) as workers:
        return run.execute(plan_audit(inputs, run.selection), workers)


def plan_audit(inputs: Sequence[Path], selection: Selection) -> Plan:
    plan, protocols = Plan(), Counter[str]()
    providers: list[Provider | None] = [*selection.named_providers()] or [None]
    files = other = bodiless = 0
    for label, file, recording in _recordings(inputs, plan):
        files, other, bodiless = files + 1, other + recording.other, bodiless + recording.bodiless
        plan.notes += [f"Passed over in {label}: {', '.join(recording.passed_over)}."] if recording.passed_over else []
        protocols.update(protocol_of_exchange(exchange).title for _, exchange in recording.exchanges)
        for provider in providers:
            _add_recording(plan, label, file, recording, provider, selection)
    counts = " and ".join(f"{count} {title}" for title, count in sorted(protocols.items())) or "no"
    plan.notes.append(f"Read {counts} exchange(s) from {files} file(s).")
    plan.notes += [f"Passed over {other} exchange(s) of other traffic."] if other else []
    plan.notes += [f"Could not judge {bodiless} exchange(s) that were saved without a response body."] * bool(bodiless)
    if not plan.judged:
        raise plan.problems[0] if plan.problems else InputError(f"there is nothing to audit. {' '.join(plan.notes)}")
    return plan


def _add_recording(
    plan: Plan, label: str, file: Path, recording: Recording, provider: Provider | None, selection: Selection
) -> None:
    judge, adapters, paths = TrafficJudge(provider, repeats=True), selection.under_test(), selection.call_paths()
    followers = [exchange for _, exchange in recording.exchanges[1:]]
    for (index, exchange), following in zip_longest(recording.exchanges, followers):
        id, seen = f"{label}#{index + 1}", judge.read(exchange)
        if selection.scenarios and not any(fnmatchcase(id, glob) or glob == label for glob in selection.scenarios):
            continue
        setup = replay_of(seen, following, id, file, f"Exchange {index + 1} of {file.name}")
        plan.judged += judge.judge(seen, id, setup.key.about)
        plan.add(setup, adapters, [name for name in paths if seen.prompt.streamed or CALL_PATHS[name].twin])


def _recordings(inputs: Sequence[Path], plan: Plan) -> Iterator[tuple[str, Path, Recording]]:
    """Each recording once, with a label that does not depend on where the folder is."""
    labels: set[str] = set()
    files: set[Path] = set()
    passed_over = []
    for given in inputs:
        if not given.exists():
            raise InputError("there is no such file or folder", given)
        for file in recordings_in(given) if given.is_dir() else [given]:
            label = file.relative_to(given).as_posix() if given.is_dir() else file.name
            label = file.as_posix() if label in labels else label
            if file.resolve() in files:
                continue
            files.add(file.resolve())
            labels.add(label)
            try:
                yield label, file, read_recording(file)
            except InputError as error:
                if isinstance(error, NotARecording) and given.is_dir():
                    passed_over.append(label)
                else:
                    plan.problems.append(error)
    if passed_over:
        names = ", ".join(passed_over[:5]) + (", ..." if len(passed_over) > 5 else "")
        plan.notes.append(f"Passed over {len(passed_over)} file(s) that are no recordings: {names}")


def replay_of(seen: SeenExchange, following: Exchange | None, id: str, file: Path, title: str) -> CaseSetup:
    """A scenario that replays the reply and, if the following request answers its calls, the reply to that."""
    exchange, protocol, provider, prompt, decoded = (
        seen.exchange,
        seen.protocol,
        seen.provider,
        seen.prompt,
        seen.decoded,
    )
    params = {"n": prompt.candidates} if prompt.candidates > 1 else {}
    turns = [Turn(user=_MADE_UP, stream=prompt.streamed, params=params)]
    responses = {(1, prompt.streamed): exchange.response}
    if following and following.request and protocol.matches(following.request):
        results = _tool_results(decoded, protocol.parse_request(following.request, provider, [exchange]))
        if results:
            turns.append(Turn(tool_results=results, stream=prompt.streamed))
            responses[2, prompt.streamed] = following.response
    return CaseSetup(
        provider,
        seen.model,
        Scenario(title=title, tools=_tools(prompt, decoded), turns=tuple(turns)).named(id, file),
        AuditedSource(responses),
        recorded_turns=(RecordedTurn(1, prompt.streamed, exchange),),
        deadline=DEADLINE + _SECONDS_A_FRAME * len(decoded.frames),
        protocol=protocol,
    )


def _tools(prompt: Prompt, decoded: DecodedResponse) -> tuple[Tool, ...]:
    """The recorded tools, and a stub for each call that has none."""
    tools = {call.name: Tool(name=call.name) for call in decoded.as_sent.calls if call.name}
    for function in prompt.tools:
        if name := string(function.get("name")):
            schema = {"type": "object", "properties": {}, **mapping(function.get("parameters"))}
            tools[name] = Tool(name=name, description=string(function.get("description")), parameters=schema)
    return tuple(tools.values())


def _tool_results(decoded: DecodedResponse, following: Prompt) -> dict[str, str]:
    """The results by tool, if the following request continues this reply's calls."""
    messages = following.messages
    start = max((at for at, message in enumerate(messages) if message.role == "assistant"), default=None)
    results = [message.text for message in messages[start:] if message.role == "tool"]
    if start is None or not results:
        return {}
    answered = {call.name or "" for call in messages[start].calls}
    names = [call.name or "" for call in decoded.as_sent.calls]
    return {name: results[min(at, len(results) - 1)] for at, name in enumerate(names)} if answered & set(names) else {}
