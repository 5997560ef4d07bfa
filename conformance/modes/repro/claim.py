"""Works out what a script should assert, with no code for any one rule.

The rule itself is the oracle. What was seen is compared with what a faultless adapter shows, and the differences are
repaired one at a time until the rule holds. The script asserts the repair that did it.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from conformance.core.json_values import is_json_object, map_strings, same, strings_in
from conformance.engine.case_runner import CaseRunner
from conformance.modes.repro.fault import Fault
from conformance.modes.repro.observation import Observation, broken_rules, ideals, observed

Place = tuple[Any, ...]
"""The keys and indexes that lead to a value in an observation."""

_ABSENT: Any = object()
_WHOLE = ("deltas", "everything")
"""Their shape is the client's own, so they are not compared piece by piece."""


@dataclass(frozen=True)
class Claim:
    place: Place
    expected: Any
    test: Literal["equals", "same length", "contains", "differs"]
    """`differs`: several values would be right, so the script asserts only that it is not `wrong`."""
    wrong: Any = None


def claim_for(runner: CaseRunner, fault: Fault) -> Claim:
    seen = observed(fault, fault.last)

    others = broken_rules(fault, seen) - {fault.finding.rule}

    def holds(observation: Observation) -> bool:
        """A repair that swaps this fault for another is no repair."""
        return broken_rules(fault, observation) <= others

    for ideal in ideals(runner, fault):
        if repairs := _fewest_repairs(seen, dict(_differences(seen, ideal)), holds):
            return _claim(fault, seen, repairs, holds)
    place = ("request",) if fault.finding.rule.startswith("request.") else ("everything",)
    return Claim(place, fault.finding.expected, "differs", _at(seen, place))


def _fewest_repairs(
    seen: Observation, repairs: dict[Place, Any], holds: Callable[[Observation], bool]
) -> dict[Place, Any]:
    for place, value in repairs.items():
        if holds(_edited(seen, {place: value})):
            return {place: value}
    if not holds(_edited(seen, repairs)):
        return {}
    for place in reversed(list(repairs)):
        rest = {other: value for other, value in repairs.items() if other != place}
        repairs = rest if holds(_edited(seen, rest)) else repairs
    return repairs


def _claim(fault: Fault, seen: Observation, repairs: dict[Place, Any], holds: Callable[[Observation], bool]) -> Claim:
    def matters(place: Place) -> bool:
        rest = {other: value for other, value in repairs.items() if other != place}
        return fault.finding.rule in broken_rules(fault, _edited(seen, rest))

    place, repaired = max(repairs, key=matters), _edited(seen, repairs)
    wrong, right = _at(seen, place), _at(repaired, place)
    if place == ("everything",):
        lost = (value for value in strings_in(right) if repr(value)[1:-1] not in repr(wrong))
        needed = next((value for value in lost if not holds(_edited(repaired, {place: _without(right, value)}))), None)
        if needed and needed.startswith("data:"):  # a client may keep the data apart from its media type
            needed = needed.partition(",")[2]
        return Claim(place, needed, "contains") if needed else Claim(place, fault.finding.expected, "differs", wrong)
    if isinstance(right, list) and isinstance(wrong, list):
        return Claim(place, right, "same length")
    # If a slightly different value breaks no further rule, the right one is not the only one.
    others = broken_rules(fault, _edited(repaired, {place: _altered(right)})) - broken_rules(fault, repaired)
    exact = others and place[0] not in _WHOLE
    return Claim(place, right, "equals") if exact else Claim(place, right, "differs", wrong)


def _differences(seen: Any, ideal: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    """The smallest places in which the two differ, each with the ideal's value."""
    whole = len(place) == 1 and place[0] in _WHOLE
    if isinstance(seen, dict) and isinstance(ideal, dict) and not whole and place[-1:] != ("args",):
        for key in {**seen, **ideal}:
            yield from _differences(seen.get(key, _ABSENT), ideal.get(key, _ABSENT), (*place, key))
    elif isinstance(seen, list) and isinstance(ideal, list) and len(seen) == len(ideal) and not whole:
        for index, pair in enumerate(zip(seen, ideal, strict=True)):
            yield from _differences(*pair, (*place, index))
    elif not same(seen, ideal):
        yield place, ideal


def _at(value: Any, place: Place) -> Any:
    for key in place:
        value = value.get(key) if isinstance(value, dict) else value[key]
    return value


def _edited(value: Any, edits: Mapping[Place, Any]) -> Any:
    for place, new in edits.items():
        value = _with(value, place, new)
    return value


def _with(value: Any, place: Place, new: Any) -> Any:
    key, copy = place[0], value.copy()
    copy[key] = _with(value[key], place[1:], new) if place[1:] else new
    if copy[key] is _ABSENT:
        del copy[key]
    return copy


def _altered(value: Any) -> Any:
    if isinstance(value, bool):
        return not value
    if isinstance(value, str) and is_json_object(value):
        return f"{value} "
    if isinstance(value, int | float):
        return value + 1
    if isinstance(value, dict | list):
        return type(value)()
    return f"{value or ''}?"


def _without(value: Any, text: str) -> Any:
    return map_strings(value, lambda each: None if each == text else each)
