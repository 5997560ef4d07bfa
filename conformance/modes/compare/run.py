"""Runs two adapters on the same replies, and groups what differs."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace

from conformance.core.redaction import Redactor
from conformance.drivers.registry import driver_for, load_adapter
from conformance.engine.case_runner import CaseRunner
from conformance.engine.conversation import Conversation
from conformance.engine.job import Job
from conformance.engine.offline import plan_offline
from conformance.engine.plan import Selection, skip_reason
from conformance.engine.run import Progress
from conformance.modes.compare.differences import Difference, differences
from conformance.providers import InputError

DEFAULT_PATHS = ("invoke", "stream")


@dataclass
class Group:
    """One difference, and the cases that have it. Its values are those of the first."""

    example: Difference
    cases: list[str] = field(default_factory=list)


@dataclass
class Comparison:
    first: str
    second: str
    cases: int = 0
    groups: dict[object, Group] = field(default_factory=dict)
    mended: dict[str, list[str]] = field(default_factory=dict)
    broken: dict[str, list[str]] = field(default_factory=dict)
    """By MUST, the cases in which only the second adapter breaks it. `mended` has those of the first."""
    not_compared: dict[str, int] = field(default_factory=dict)
    """By reason, how many cases one of the two could not run."""
    errors: dict[str, str] = field(default_factory=dict)
    """By reason, a case that ended in an error."""

    @property
    def is_worse(self) -> bool:
        return bool(self.broken) or any(group.example.is_worse for group in self.groups.values())

    def add(self, case: str, first: Conversation, second: Conversation) -> None:
        """Only as far as both went, since a fault may end a conversation."""
        self.cases += 1
        turns = list(zip(first.judge.turns, second.judge.turns, strict=False))
        redactor = Redactor()
        for request in (*first.requests, *second.requests):
            redactor = redactor.learn(request)
        for one, other in turns:
            for found in differences(one, other, first.judge.reported & second.judge.reported):
                values = [each and redactor.text(each) for each in (found.first, found.second)]
                group = self.groups.setdefault(found.kind, Group(replace(found, first=values[0], second=values[1])))
                group.cases += [] if group.cases[-1:] == [case] else [case]
        before, after = (_broken(each, len(turns)) for each in (first, second))
        for rules, by_rule in ((before - after, self.mended), (after - before, self.broken)):
            for rule in sorted(rules):
                by_rule.setdefault(rule, []).append(case)


def _broken(conversation: Conversation, turns: int) -> set[str]:
    return {each.rule for each in conversation.judge.findings if each.fails and each.turn <= turns}


def compare(first: str, second: str, selection: Selection, progress: Progress) -> Comparison:
    factories = [load_adapter(each) for each in (first, second)]
    pairs, comparison = list(_pairs(first, second, selection)), Comparison(first, second)
    if not pairs:
        raise InputError(f"{first} and {second} share no protocol and call path in that selection")
    with closing(CaseRunner()) as runner:
        for done, jobs in enumerate(pairs):
            progress("Comparing", done, len(pairs))
            runs = [runner.converse(job, factory) for job, factory in zip(jobs, factories, strict=True)]
            case = f"{jobs[0].setup.key.id}/{jobs[0].via}"
            for job, (_, untested) in zip(jobs, runs, strict=True):
                if untested and untested.verdict == "error":
                    comparison.errors.setdefault(f"{job.adapter}: {untested.reason}", case)
            if all(conversations[0].judge.turns for conversations, _ in runs):
                comparison.add(case, *(conversations[0] for conversations, _ in runs))
            elif reason := next((each.reason for _, each in runs if each and each.verdict != "error"), None):
                comparison.not_compared[reason] = comparison.not_compared.get(reason, 0) + 1
    return comparison


def _pairs(first: str, second: str, selection: Selection) -> Iterator[tuple[Job, Job]]:
    """The first adapter's cases, each with its twin."""
    plan = plan_offline(replace(selection, adapters=[first], via=selection.via or DEFAULT_PATHS))
    if plan.problems:
        raise plan.problems[0]
    driver = driver_for(second)
    for job in plan.jobs:
        is_shared = job.via in driver.call_paths and job.setup.protocol.name in driver.protocols(second)
        if job.adapter == first and is_shared and not (skip_reason(job) or job.setup.untested):
            yield job, replace(job, adapter=second)
