"""Plans `conformance live`: what there is to send, in which order, and what the request cap leaves room for."""

import math
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from conformance.engine.plan import applies
from conformance.judging.case_key import CaseKey
from conformance.modes.live.checks import Check, checks_for
from conformance.modes.live.checks.outcome import check_key
from conformance.modes.live.checks.routes import serves
from conformance.modes.live.order import OTHER_CHECKS, evidence_for, listed
from conformance.modes.live.session import LiveSession
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import InputError
from conformance.results.schema import Case, Repeats
from conformance.suite import Scenario, find_scenarios, scenario_files

_WORST_FIRST = ("fail", "error", "warn", "pass", "inconclusive", "skip")
_CONVERSATIONS = "conversations/*"
"""The other built-in scenarios plant faults, so there is no need to read them."""
_MARGIN = 1.2
"""For retries, confirming faults, and the adapters' own forms of a request."""


@dataclass(frozen=True)
class Task:
    """One check, or one conversation, with one model in one protocol."""

    session: LiveSession
    subject: Check | Scenario
    requests: int
    repeat: int = 1

    @property
    def key(self) -> CaseKey:
        """That of the provider's case."""
        if isinstance(self.subject, Check):
            return check_key(self.subject, self.session)
        return self.session.unasked(self.subject).key

    @property
    def refines(self) -> str | None:
        """The check that shows whether its feature works at all."""
        return self.subject.refines if isinstance(self.subject, Check) else evidence_for(self.subject)

    @property
    def alone(self) -> bool:
        return isinstance(self.subject, Check) and self.subject.alone


def select(selectors: Sequence[str], problems: list[InputError]) -> list[Scenario]:
    """The scenarios that `--scenario` names. It names checks too, so a selector may match no scenario."""
    if not selectors:
        return find_scenarios([_CONVERSATIONS], problems)
    checks = {check.id for name, each in PROTOCOLS.items() for check in (*checks_for(name), serves(each))}
    own = [
        selector
        for selector in selectors
        if not any(fnmatchcase(id, selector) for id in checks)
        or any(fnmatchcase(id, selector) for id in scenario_files())
    ]
    return find_scenarios(own, problems) if own else []


def plan_tasks(
    sessions: Sequence[LiveSession], scenarios: Sequence[Scenario], selectors: Sequence[str], discover: bool
) -> list[Task]:
    """For the protocols of one model, in order of priority. With `discover`, the other protocols are tried too."""
    tasks = [task for session in sessions for task in _tasks(session, scenarios, selectors, discover)]
    if not tasks:
        where = ", ".join(session.protocol.title for session in sessions)
        raise InputError(f"there is nothing to run: those scenarios can only be simulated, or are not for {where}")
    return sorted(tasks, key=lambda task: (task.repeat, _rank(task.subject)))


def _tasks(
    session: LiveSession, scenarios: Sequence[Scenario], selectors: Sequence[str], discover: bool
) -> Iterator[Task]:
    caller, protocol = session.caller, session.protocol
    others = [serves(each) for each in PROTOCOLS.values() if discover and each.is_widespread and each is not protocol]
    checks = [
        check
        for check in (*checks_for(protocol.name), *others)
        if not selectors or any(fnmatchcase(check.id, selector) for selector in selectors)
    ]
    chosen = [each for each in scenarios if each.is_conversation and applies(each, session.provider, protocol)]
    chosen = list(filter(caller.can_ask, chosen))
    searcher = min(filter(caller.searches_for_switch, chosen), key=_rank, default=None)
    for repeat in range(1, session.options.repeats + 1):
        yield from (Task(session, check, check.requests, repeat) for check in checks)
        for scenario in chosen:
            search = len(caller.known_switches) + 2 if scenario is searcher and repeat == 1 else 0
            yield Task(session, scenario, caller.requests_for(scenario) + search, repeat)


def _rank(subject: Check | Scenario) -> tuple[int, int]:
    """The user's own scenarios come before all of ours."""
    if isinstance(subject, Scenario) and subject.path != scenario_files().get(subject.id):
        return 0, 0
    place = subject.id if subject.id in listed() else OTHER_CHECKS if isinstance(subject, Check) else None
    return (1, list(listed()).index(place)) if place else (2, 0)


def requests_for_all(tasks: Sequence[Task]) -> int:
    """A `--max-requests` that leaves none of them out."""
    return 10 * math.ceil((sum(task.requests for task in tasks) * _MARGIN + 10) / 10)


def describe(tasks: Sequence[Task], kept_back: int) -> Iterator[str]:
    """What a run would send to one model, if the endpoint is sound."""
    budget = tasks[0].session.upstream.budget
    room, fits = budget.cap - kept_back, []
    for task in tasks:
        fits.append(task.requests <= room)
        room -= task.requests if fits[-1] else 0
    for session in dict.fromkeys(task.session for task in tasks):
        yield _destination(session)
        counts: dict[str, int] = defaultdict(int)
        for task in (each for each, fit in zip(tasks, fits, strict=True) if fit and each.session is session):
            if isinstance(task.subject, Scenario) and (why := session.caller.why_not(task.subject)):
                counts[f"{task.subject.id}: {why}"] += task.requests
            else:
                counts[task.subject.id] += task.requests
        yield from (f"  {count or '-':>4}  {name}" for name, count in counts.items())
    yield f"  {budget.cap - kept_back - room:4}  requests, plus retries, second tries and the adapters' own forms"
    yield f"  {budget.cap:4}  is the cap on all of them"
    if left_out := dict.fromkeys(task.subject.id for task, fit in zip(tasks, fits, strict=True) if not fit):
        yield f"Left out, unless you give --max-requests {requests_for_all(tasks)}:"
        yield textwrap.indent(textwrap.fill(", ".join(left_out), 98, break_on_hyphens=False), "  ")


def _destination(session: LiveSession) -> str:
    endpoint = session.upstream.endpoint
    key = f"the key in {endpoint.key_variable}{'' if endpoint.key else ' (not set)'}"
    key = key if endpoint.key_variable else "no key"
    return f"{session.model} at {endpoint.base_url}, with {key}, in {session.protocol.title}"


def fold_repeats(cases: list[Case]) -> list[Case]:
    """One case for all repeats: a fault in any of them counts, and a pass outweighs an `inconclusive`."""
    by_id = defaultdict(list)
    for case in cases:
        by_id[case.id].append(case)
    folded = []
    for repeats in by_id.values():
        shown = min(repeats, key=lambda case: _WORST_FIRST.index(case.verdict))
        ran = [case for case in repeats if case.verdict != "skip"]
        tally = Repeats(passed=sum(case.verdict in ("pass", "warn") for case in ran), of=len(ran))
        folded.append(shown.model_copy(update={"repeats": tally}) if len(repeats) > 1 and ran else shown)
    return folded
