"""Says what a model's provider cases mean for each of its features."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from conformance.core.untested import NOT_SUPPORTED
from conformance.modes.live.checks import Check
from conformance.modes.live.order import evidence_for, listed
from conformance.results.schema import Case, Finding
from conformance.results.scorecard import Feature, Support
from conformance.rules import catalogue
from conformance.suite import Scenario

_PLAIN = ("check-plain", "plain-answer")
_REQUEST_FAILED = ("wire.accepts-request", "wire.server-error", "wire.error-status")


def features_of(
    cases: Iterable[Case], subjects: Mapping[str, Check | Scenario], echo_arrives: bool
) -> tuple[Feature, ...]:
    """In the order of `subjects`. A fault that even a plain reply has is put down to that, not to every feature."""
    by_id = {case.scenario: case for case in cases if case.adapter is None}
    everywhere = {finding.rule for id in _PLAIN if id in by_id for finding in by_id[id].findings}
    features = {
        id: _feature(by_id[id], subject, () if id in _PLAIN else everywhere)
        for id, subject in subjects.items()
        if id in by_id
    }
    unforced = [by_id[id] for id in features if _leaves_the_model_free(subjects[id])]
    for id, feature in features.items():
        if isinstance(scenario := subjects[id], Scenario) and feature.support == "supported":
            lack = _missing_evidence(scenario, features, unforced, echo_arrives)
            if lack:
                must = None if feature.must else feature.must
                features[id] = feature.model_copy(update={"support": "not tested", "note": lack, "must": must})
    return tuple(features.values())


def _leaves_the_model_free(subject: Check | Scenario) -> bool:
    return isinstance(subject, Scenario) and all(turn.tool_choice in (None, "auto") for turn in subject.turns)


def untested_basics(features: Iterable[Feature]) -> tuple[str, ...]:
    """Their titles."""
    entries = ((each, listed().get(each.id)) for each in features if each.support == "not tested")
    return tuple(feature.title for feature, entry in entries if entry and entry.is_basic)


def _missing_evidence(
    scenario: Scenario, features: Mapping[str, Feature], cases: Collection[Case], echo_arrives: bool
) -> str | None:
    """Why a server that ignores the feature could have given the same. `cases` show what the model does by itself."""
    check, entry = evidence_for(scenario), listed().get(scenario.id)
    if check and (check not in features or features[check].support != "supported"):
        return f"the reply fits, but so would that of a model which only obeys its prompt; see {check}"
    if entry and entry.switches_off and not any(entry.switches_off in case.tested for case in cases):
        return f"no other reply had {entry.switches_off}, so none was switched off"
    answered = [case for case in cases if "text" in case.tested]
    if entry and entry.switches_on and all(entry.switches_on in case.tested for case in answered):
        return f"every reply had {entry.switches_on}, so none was switched on"
    if any(turn.probe_echo for turn in scenario.turns) and not echo_arrives:
        return "it is accepted, but nothing shows that it reaches the prompt"
    return None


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
    if any(each.level == "must" for each in faults) and (not case.tested or _only_failed(case, faults)):
        return "not tested", "another fault spoilt the replies"
    return "supported", case.remark or ""


def _only_failed(case: Case, faults: Sequence[Finding]) -> bool:
    """Its request failed as a plain one does, which is put down to that and shows nothing of this feature."""
    return not case.is_check and set(case.tested) == {"errors"} and any(each.rule in _REQUEST_FAILED for each in faults)


def _is_must(rule: str | None) -> bool:
    return rule is not None and catalogue()[rule].level == "must"
