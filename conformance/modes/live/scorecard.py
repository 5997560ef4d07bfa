"""Says what a model's provider cases mean for each of its features."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from conformance.core.untested import NOT_SUPPORTED
from conformance.modes.live.checks import Check
from conformance.modes.live.order import listed
from conformance.results.schema import Case, Finding
from conformance.results.scorecard import Feature, Support
from conformance.rules import catalogue
from conformance.suite import Scenario

_PLAIN = ("check-plain", "plain-answer")
_REQUEST_FAILED = ("wire.accepts-request", "wire.server-error", "wire.error-status")


def features_of(cases: Iterable[Case], subjects: Mapping[str, Check | Scenario]) -> tuple[Feature, ...]:
    """In the order of `subjects`. A fault that even a plain reply has is put down to that, not to every feature."""
    by_id = {case.scenario: case for case in cases if case.adapter is None}
    everywhere = {finding.rule for id in _PLAIN if id in by_id for finding in by_id[id].findings}
    seen = {capability for case in by_id.values() for capability in case.tested}
    return tuple(
        _feature(_unless_vacuous(by_id[id], seen), subject, () if id in _PLAIN else everywhere)
        for id, subject in subjects.items()
        if id in by_id
    )


def _unless_vacuous(case: Case, seen: Collection[str]) -> Case:
    entry = listed().get(case.scenario)
    if not entry or entry.switches_off is None or entry.switches_off in seen or case.reason:
        return case
    return case.model_copy(update={"reason": f"no other reply had {entry.switches_off}, so none was switched off"})


def _feature(case: Case, subject: Check | Scenario, everywhere: Collection[str]) -> Feature:
    faults = [finding for finding in case.findings if finding.blame == "provider"]
    if isinstance(subject, Check):
        title, group, tests_must = subject.title, subject.group, _is_must(subject.rule)
        own, any_must = {subject.rule, *subject.broken_by, *_REQUEST_FAILED}, case.scenario in _PLAIN
    else:
        entry = listed().get(subject.id)
        title, group = (entry.title, entry.group) if entry else (subject.title.rstrip("."), "Conversations")
        own, any_must = {*(entry.broken_by if entry else ())}, True
        tests_must = not any(turn.expect.error for turn in subject.turns)
    breaking = [
        each
        for each in faults
        if each.rule in own or (any_must and each.level == "must" and each.rule not in everywhere)
    ]
    support, note = _support(case, breaking, faults)
    kept = all(each.level != "must" for each in faults)
    return Feature(
        id=subject.id,
        title=title,
        group=group,
        support=support,
        note=note,
        must=kept if not kept or (tests_must and support in ("supported", "broken")) else None,
        sent=case.reason_code != "never-sent",
    )


def _support(case: Case, breaking: Sequence[Finding], faults: Sequence[Finding]) -> tuple[Support, str]:
    if breaking:
        return "broken", breaking[0].summary
    if case.reason_code == "not-supported":
        return "not supported", (case.reason or "").removeprefix(NOT_SUPPORTED)
    unmet = next((each.summary for each in case.findings if each.blame == "model"), None)
    if why := case.reason or unmet:
        return "not tested", why
    if any(each.level == "must" for each in faults) and not case.tested:
        return "not tested", "another fault spoilt the replies"
    return "supported", ""


def _is_must(rule: str | None) -> bool:
    return rule is not None and catalogue()[rule].level == "must"
