"""Makes one run's results of several, such as those of CI jobs or pytest workers."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from conformance.providers.files import InputError
from conformance.results.schema import VERDICTS, Case, Environment, Results, Target, TargetKey, target_key

T = TypeVar("T")


def merge(parts: Sequence[Results]) -> Results:
    """Every case once: where two parts hold the same one, the worse verdict wins."""
    if not parts:
        raise InputError("there are no results to merge")
    if len(parts) == 1:
        return parts[0]
    strict = any(part.strict for part in parts)
    cases: dict[tuple[str, str], Case] = {}
    for case in sorted((case for part in parts for case in part.cases), key=_badness):
        cases.setdefault((case.id, case.source), case)
    environment, differences = _environment(parts)
    if strict and not all(part.strict for part in parts):
        differences.append("Only some of the merged runs were strict. Warnings count as failures in all of them here.")
    return Results(
        complete=all(part.complete for part in parts),
        environment=environment,
        command=parts[0].command if len({part.command for part in parts}) == 1 else "report",
        started=min((part.started for part in parts if part.started), default=None),
        strict=strict,
        fail_on=parts[0].fail_on if len({part.fail_on for part in parts}) == 1 else (),
        planned=len(cases) + sum(max(0, part.planned - len(part.cases)) for part in parts),
        cases=tuple(cases[key] for key in sorted(cases)),
        targets=_targets(target for part in parts for target in part.targets),
        rules={name: rule for part in parts for name, rule in part.rules.items()},
        adapters={name: about for part in parts for name, about in part.adapters.items()},
        scenarios={name: scenario for part in parts for name, scenario in part.scenarios.items()},
        providers={name: provider for part in parts for name, provider in part.providers.items()},
        provider_files={name: file for part in parts for name, file in part.provider_files.items()},
        impacts={
            rule: _once(impact for part in parts for impact in part.impacts.get(rule, ()))
            for rule in _once(rule for part in parts for rule in part.impacts)
        },
        stale=_once(line for part in parts for line in part.stale),
        problems=_once(line for part in parts for line in part.problems),
        notes=_once([*(line for part in parts for line in part.notes), *differences]),
    )


def _badness(case: Case) -> tuple[int, bool, int, int]:
    """Of two equal verdicts, keep the one that would turn a build red."""
    new = sum(not finding.is_accepted for finding in case.findings)
    return VERDICTS.index(case.verdict), not case.on_trial, -new, -len(case.findings)


def _once(items: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(items))


def _environment(parts: Sequence[Results]) -> tuple[Environment, list[str]]:
    """Every version that was used, so that no verdict is credited to a version that did not give it."""
    each = [part.environment for part in parts]
    pythons = sorted({one.python for one in each})
    names = sorted({name for one in each for name in one.packages})
    # A gateway's run lists only the gateway's own packages, so the others are not absent from it.
    listing_all = [part.environment for part in parts if part.command != "gateway"]
    versions = {
        name: sorted({one.packages.get(name, "absent") for one in each if name in one.packages or one in listing_all})
        for name in names
    }
    merged = Environment(python=" / ".join(pythons), packages={name: " / ".join(versions[name]) for name in names})
    differing = [
        f"{name} {' / '.join(seen)}" for name, seen in [("Python", pythons), *versions.items()] if len(seen) > 1
    ]
    return merged, [f"The merged runs had different environments: {', '.join(differing)}."] if differing else []


def _targets(targets: Iterable[Target]) -> tuple[Target, ...]:
    merged: dict[TargetKey, Target] = {}
    for target in targets:
        key = target_key(target)
        merged[key] = _both(merged[key], target) if key in merged else target
    return tuple(merged[key] for key in sorted(merged, key=lambda key: (*key[1:], key[0])))


def _both(one: Target, other: Target) -> Target:
    spent = {
        name: (getattr(one, name) or 0) + (getattr(other, name) or 0)
        for name in ("requests", "input_tokens", "output_tokens")
        if getattr(other, name) is not None
    }
    about = {
        name: "; ".join(_once(each.about[name] for each in (one, other) if name in each.about))
        if other.about.get(name, "") not in one.about.get(name, "")
        else one.about.get(name, "")
        for name in {**one.about, **other.about}
    }
    learnt = {
        "observations": _once(one.observations + other.observations),
        "outdated": _once(one.outdated + other.outdated),
    }
    return one.model_copy(update={**spent, **learnt, "about": about, "private": one.private or other.private})
