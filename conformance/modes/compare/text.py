"""A comparison, for the terminal."""

from collections.abc import Iterator
from typing import get_args

from conformance.modes.compare.differences import Area
from conformance.modes.compare.run import Comparison, Group
from conformance.reporting.text import plural

_SHOWN = 12
"""Differences of each area, unless all are asked for. Those that make the second adapter worse are always shown."""
_WIDTH = 90


def lines(comparison: Comparison, verbose: bool) -> Iterator[str]:
    first, second = comparison.first, comparison.second
    yield f"{first} (-) and {second} (+), on the same replies in {plural(comparison.cases, 'case')}"
    for area in get_args(Area):
        groups = [each for each in comparison.groups.values() if each.example.area == area]
        groups.sort(key=lambda each: (not each.example.is_worse, -len(each.cases)))
        shown = [each for at, each in enumerate(groups) if verbose or at < _SHOWN or each.example.is_worse]
        yield f"\n{area}: {len(groups) or 'no'} difference{'s' * (len(groups) != 1)}"
        for group in shown:
            yield from _group(group)
        if len(shown) < len(groups):
            yield f"  {len(groups) - len(shown)} more with --verbose"
    for adapter, by_rule in ((first, comparison.mended), (second, comparison.broken)):
        if by_rule:
            yield f"\nMUSTs that only {adapter} breaks"
            yield from (
                f"  {rule}: {plural(len(cases), 'case')}, such as {cases[0]}" for rule, cases in by_rule.items()
            )
    if comparison.not_compared or comparison.errors:
        yield "\nNot compared"
        yield from (f"  {plural(count, 'case')}: {reason}" for reason, count in comparison.not_compared.items())
        yield from (f"  error in {case}: {reason}" for reason, case in comparison.errors.items())
    yield f"\nSimulated replies say nothing about the real provider.\n{_verdict(comparison)}"


def _group(group: Group) -> Iterator[str]:
    found = group.example
    mark = "WORSE " * found.is_worse
    yield f"  {mark}{found.place}: {plural(len(group.cases), 'case')}, such as {group.cases[0]}"
    for sign, value in (("-", found.first), ("+", found.second)):
        if value is not None:
            text = " ".join(value.splitlines())
            yield f"    {sign} {text if len(text) <= _WIDTH else f'{text[: _WIDTH - 3]}...'}"


def _verdict(comparison: Comparison) -> str:
    if comparison.is_worse:
        return f"WORSE  {comparison.second} breaks a MUST that the other keeps, or raises what handlers would miss."
    if comparison.errors or not comparison.cases:
        return "ERROR  Some cases could not be compared."
    return f"PASS  {comparison.second} breaks no further MUST, and keeps each exception's class, name and status."
