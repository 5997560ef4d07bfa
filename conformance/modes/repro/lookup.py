"""Finds the case that an id names, and what is needed to run it again."""

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from conformance.core.http import Response
from conformance.core.prompt import switched_thinking
from conformance.drivers.registry import BUILT_IN, CALL_PATHS
from conformance.engine.job import Job
from conformance.engine.offline import plan_offline, simulated
from conformance.engine.plan import Selection
from conformance.judging.case_setup import SIMULATED_MODEL, CaseSetup
from conformance.judging.earlier_replies import EarlierReplies
from conformance.judging.seen_exchange import SeenExchange
from conformance.modes.audit import replay_of
from conformance.protocols.registry import find_protocol
from conformance.providers import InputError, Provider, load_provider, provider_names
from conformance.recordings import read_recording
from conformance.results.schema import Case, ResponseRecord, Results, Target, blank_target, target_key, with_protocol
from conformance.sources.recorded import PastLiveSource, RecordedSource
from conformance.suite import find_scenarios, scenario_files


@dataclass(frozen=True)
class Lookup:
    results: Results | None
    provider_files: Sequence[str] = ()
    """Results hold a provider's facts and not its path, which some adapters are given."""

    def case(self, id: str) -> Case | None:
        """The case in the results. A recorded and a live one may share an id, and then a finding decides."""
        cases = [case for case in self.results.cases if case.id == id] if self.results else []
        return min(cases, key=lambda case: (not case.findings, self.is_private(case)), default=None)

    def target(self, case: Case) -> Target:
        targets = self.results.targets if self.results else ()
        return next((each for each in targets if target_key(each) == target_key(case)), blank_target(target_key(case)))

    def is_private(self, case: Case) -> bool:
        return self.target(case).private

    def provider(self, name: str) -> Provider:
        for provider in Selection(providers=self.provider_files).named_providers():
            if provider.name == name:
                return provider
        facts = self.results.providers.get(name) if self.results else None
        if facts is None or name in provider_names():
            return load_provider(name)
        return Provider.model_validate(facts)

    def job(self, case: Case) -> Job:
        """The job of an adapter's case in the results."""
        assert self.results  # the case came from them
        if case.via not in CALL_PATHS:
            raise InputError("this case is of a client that we did not drive, which only you can run again")
        if self.is_private(case):
            raise private(case)
        protocol = find_protocol(case.protocol)
        provider, about = (
            self.provider(case.provider).in_protocol(protocol.name),
            self.results.scenarios.get(case.scenario),
        )
        file = about and about.file
        if file and case.source == "recorded" and case.scenario.rpartition("#")[2].isdecimal():
            return Job(self._audited(case, Path(file), provider), case.adapter, case.via)
        scenario = find_scenarios([file or case.scenario])[0]
        if case.source == "simulated":
            return Job(simulated(provider, scenario, protocol, case.model), case.adapter, case.via)
        responses = {(turn.number, turn.streamed): _response(turn.response) for turn in case.turns if turn.response}
        thinking = self._thinking(case, provider)
        source = PastLiveSource(responses) if case.source == "live" else RecordedSource(responses)
        setup = CaseSetup(provider, case.model, scenario, source, thinking=thinking, protocol=protocol)
        return Job(setup, case.adapter, case.via)

    def built_in(self, id: str) -> Job:
        """The job of a case that is not in the results, if its id says all that is needed."""
        first, *rest = id.split("/")
        provider, _, protocol = first.partition("@")
        at = next((at for at, part in enumerate(rest) if at and part in scenario_files()), None)
        if at is not None and provider in provider_names():
            *adapter, via = rest[at + 1 :] or [""]
            selection = Selection(
                ["/".join(adapter)] if adapter else [], [provider], [rest[at]], protocols=[protocol or "chat"]
            )
            jobs = {job.id: job for job in plan_offline(selection).jobs}
            if id in jobs:
                return jobs[id]
            if via in CALL_PATHS and rest[0] == SIMULATED_MODEL:  # the twin of a call path that the scenario pins
                twin = CALL_PATHS[via].name_in(find_scenarios([rest[at]])[0])
                if job := jobs.get(id.removesuffix(via) + twin):
                    return job
        raise self._unknown(id)

    def _unknown(self, id: str) -> InputError:
        ids = [case.id for case in self.results.cases] if self.results else []
        near = _nearest(id, [each for each in (*ids, _respelt(id)) if each != id])
        where = "in the results or built in" if self.results else "built in, and there are no results to look in"
        hint = f"Did you mean {near!r}?" if near else "Copy an id from a report, and give its folder with --results."
        return InputError(f"no case {id!r} is {where}. {hint}")

    def _audited(self, case: Case, file: Path, provider: Provider) -> CaseSetup:
        exchanges = read_recording(file).exchanges
        at = next((at for at, (index, _) in enumerate(exchanges) if case.scenario.endswith(f"#{index + 1}")), None)
        if at is None:
            raise InputError(f"no longer holds the exchange {case.scenario}", file)
        following = next((exchange for _, exchange in exchanges[at + 1 :]), None)
        seen = SeenExchange.read(exchanges[at][1], provider, EarlierReplies())
        return replay_of(seen, following, case.scenario, file, case.scenario)

    def _thinking(self, case: Case, provider: Provider) -> bool | None:
        """The setting that the adapter was given. Our own request shows it, even if the adapter's did not."""
        ours = self.case(f"{with_protocol(case.provider, case.protocol)}/{case.model}/{case.scenario}")
        request = next((turn.request for turn in (*(ours.turns if ours else ()), *case.turns) if turn.request), None)
        return switched_thinking(request.body, provider) if request else None


def private(case: Case) -> InputError:
    return InputError(
        f"the results of {case.id} are private, so they hold none of the model's text. "
        "Record it first: run `conformance live` again with --record DIR"
    )


def _response(record: ResponseRecord) -> Response:
    if record.frames_left_out:
        raise InputError("the results keep only the start of this stream. Run `conformance audit` on its cassette")
    texts = [f"{frame.text}\n\n" for frame in record.frames] if record.streamed else [record.body]
    headers = {"content-type": record.content_type} if record.content_type else {}
    return Response(tuple(text.encode(errors="replace") for text in texts), record.status, headers, record.ending)


def _respelt(id: str) -> str:
    """The id of a built-in simulated case, with each part as it was probably meant."""
    parts = id.split("/")
    if len(parts) not in (3, 5):
        return id
    names: list[Iterable[str]] = [provider_names(), [SIMULATED_MODEL], scenario_files(), BUILT_IN, CALL_PATHS]
    return "/".join(_nearest(part, known) or part for part, known in zip(parts, names, strict=False))


def _nearest(name: str, known: Iterable[str]) -> str | None:
    # Comparing letter by letter with a whole matrix of ids takes seconds, so those that share most parts go first.
    parts = set(name.split("/"))
    likely = sorted(known, key=lambda each: -len(parts.intersection(each.split("/"))))[:500]
    return next(iter(difflib.get_close_matches(name, likely, n=1)), None)
