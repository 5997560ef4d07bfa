"""`conformance list` and `conformance explain`."""

import textwrap
from collections.abc import Callable, Iterator
from typing import Annotated

from typer import Argument

from conformance.providers.files import InputError, unknown

Rows = Iterator[tuple[str, ...]]


def list_(
    kind: Annotated[
        str | None, Argument(help="scenarios, situations, providers, rules, adapters or paths; by default all.")
    ] = None,
) -> None:
    """List the built-in scenarios, situations, providers, rules, adapters and call paths."""
    if kind and kind not in _KINDS:
        raise InputError(unknown("kind", kind, _KINDS))
    for name in [kind] if kind else _KINDS:
        rows = list(_KINDS[name]())
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        if not kind:
            print(f"\n{name.capitalize()} ({len(rows)})")
        for row in rows:
            print(("" if kind else "  ") + "  ".join(map(str.ljust, row, widths)).rstrip())


def explain(rule: Annotated[str, Argument(help="Such as message.reasoning.")]) -> None:
    """Say what a rule requires, why, and how to keep it."""
    from conformance.rules import catalogue
    from conformance.suite import find_scenarios

    if not (about := catalogue().get(rule)):
        raise InputError(f"{unknown('rule', rule, catalogue())} `conformance list rules` shows them all.")
    planted = [each.id for each in find_scenarios() if rule in each.breaks] if about.blame == "provider" else []
    print(f"{about.id} ({about.level.upper()}, {about.blame}, harm: {about.harm})\n{about.title}\n")
    facts = {
        "Reason": about.reason,
        "Remedy": " ".join(filter(None, (about.remedy, about.in_langchain))),
        "Edge cases": about.edge_cases,
        "Source": about.source,
        "Broken in": ", ".join(planted),
    }
    wrapper = textwrap.TextWrapper(100, subsequent_indent=" " * 11, break_long_words=False, break_on_hyphens=False)
    for label, text in facts.items():
        if text:
            print(wrapper.fill(f"{label:11}{text}"))


def _scenarios() -> Rows:
    from conformance.suite import find_scenarios

    return ((each.id, "any source" if each.is_conversation else "simulated", each.title) for each in find_scenarios())


def _situations() -> Rows:
    from conformance.suite.situation import find_situations

    return ((each.id, each.title) for each in find_situations())


def _providers() -> Rows:
    from conformance.providers import load_provider, provider_names

    for provider in map(load_provider, provider_names()):
        yield provider.name, f"variant of {provider.extends}" if provider.extends else "", provider.title or ""


def _rules() -> Rows:
    from conformance.rules import catalogue

    return ((each.id, each.level.upper(), each.blame, each.title) for each in catalogue().values())


def _adapters() -> Rows:
    from conformance.drivers.registry import BUILT_IN

    yield from BUILT_IN.items()


def _paths() -> Rows:
    from conformance.drivers.registry import CALL_PATHS

    return ((path.name, path.about) for path in CALL_PATHS.values())


_KINDS: dict[str, Callable[[], Rows]] = {
    "scenarios": _scenarios,
    "situations": _situations,
    "providers": _providers,
    "rules": _rules,
    "adapters": _adapters,
    "paths": _paths,
}
