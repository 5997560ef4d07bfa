"""Plans the cases that replay our own cassettes."""

import hashlib
import shlex
from collections.abc import Sequence
from pathlib import Path

from conformance.core.json_values import encode
from conformance.core.prompt import switched_thinking
from conformance.core.untested import Untested
from conformance.engine.job import Job
from conformance.engine.plan import Plan, Selection
from conformance.judging.case_setup import CaseSetup
from conformance.protocols.registry import find_protocol
from conformance.providers import InputError, Provider, load_provider
from conformance.recordings import Cassette, cassettes_in, read_cassette
from conformance.results.schema import Target, TargetKey, target_key
from conformance.sources.recorded import RecordedSource
from conformance.suite import Scenario

_ASKS = {
    "user",
    "name",
    "tool_results",
    "tool_errors",
    "tool_choice",
    "max_tokens",
    "stop",
    "response_format",
    "params",
    "images",
    "tool_images",
    "files",
    "tool_files",
    "system",
    "cache",
    "edit",
}


def fingerprint(scenario: Scenario) -> str:
    """Changes when the scenario asks something else. Keys at their defaults do not count, so new ones stale nothing."""
    asked = {"system": True, "history": True, "tools": True, "thinking": True, "turns": {"__all__": _ASKS}}
    return hashlib.sha256(encode(scenario.model_dump(include=asked, exclude_defaults=True))).hexdigest()[:16]  # type: ignore[arg-type]


def add_cassettes(
    plan: Plan, folders: Sequence[Path], selection: Selection, scenarios: list[Scenario], adapters: list[str]
) -> None:
    by_id = {scenario.id: scenario for scenario in scenarios}
    named = {provider.name: provider for provider in selection.named_providers()}
    targets: dict[TargetKey, Target] = {}
    for path in (path for folder in folders for path in _files(folder)):
        if not selection.cassettes and not selection.protocols and "@" in path.stem:
            continue  # ours are replayed in Chat unless another protocol is asked for
        if not selection.cassettes and (
            path.stem.partition("@")[0] not in by_id or (named and path.parts[-3] not in named)
        ):
            continue  # one of ours, whose path tells that it is not wanted
        try:
            cassette = read_cassette(path)
            if (named and cassette.provider not in named) or (selection.scenarios and cassette.scenario not in by_id):
                continue
            if selection.protocols and cassette.protocol not in selection.protocols:
                continue
            if cassette.scenario not in by_id:
                raise InputError(f"is of the scenario {cassette.scenario!r}; give its file with --scenario", path)
            setup = recorded(
                cassette, named.get(cassette.provider) or _provider(cassette, path), by_id[cassette.scenario]
            )
        except InputError as error:
            plan.problems.append(error)
            continue
        plan.jobs.append(Job(setup, under_test=False))
        plan.add(setup, adapters, selection.call_paths())
        target = setup.key.target.model_copy(update={"about": cassette.about})
        targets.setdefault(target_key(target), target)
    plan.targets += targets.values()


def recorded(cassette: Cassette, provider: Provider, scenario: Scenario) -> CaseSetup:
    protocol = find_protocol(cassette.protocol)
    provider = provider.in_protocol(protocol.name).for_model(cassette.model)
    if cassette.fingerprint != fingerprint(scenario):
        model = shlex.quote(f"{cassette.provider}:{cassette.model}")
        stale = (
            "the cassette is stale, because the scenario's prompts or tools have changed. Record it again: "
            f"conformance live {model} --scenario {shlex.quote(scenario.id)} --record DIR"
        )
        return CaseSetup(
            provider, cassette.model, scenario, RecordedSource(), untested=Untested("error", stale), protocol=protocol
        )
    responses = {
        (recorded_turn.turn, recorded_turn.streamed): recorded_turn.exchange.response
        for recorded_turn in cassette.turns
        if recorded_turn.probe is None
    }
    request = cassette.turns[0].exchange.request
    thinking = switched_thinking(request.json, provider) if request else None
    return CaseSetup(
        provider,
        cassette.model,
        scenario,
        RecordedSource(responses, cassette.turns),
        cassette.turns,
        thinking,
        protocol=protocol,
    )


def _files(folder: Path) -> list[Path]:
    if not folder.exists():
        raise InputError("there is no such folder of cassettes", folder)
    return cassettes_in(folder)


def _provider(cassette: Cassette, path: Path) -> Provider:
    try:
        return load_provider(cassette.provider)
    except InputError:
        raise InputError(f"is of the provider {cassette.provider!r}; give its file with --provider", path) from None
