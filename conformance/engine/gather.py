"""Gathers a run's cases into results."""

import datetime
import os
import platform
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from importlib import metadata
from pathlib import Path

from packaging.utils import canonicalize_name

from conformance.drivers.registry import driver_for
from conformance.judging.case_key import CaseKey
from conformance.results.schema import AdapterInfo, Case, Environment, Results, RuleInfo, Target, target_key
from conformance.rules import catalogue

_PACKAGES = (
    "langchain",
    "langgraph",
    "openai",
    "anthropic",
    "httpx",
    "pydantic",
    "litellm",
    "openrouter",
    "provider-conformance",
)


def now() -> datetime.datetime:
    return datetime.datetime.now(datetime.UTC)


def gather(
    command: str,
    started: datetime.datetime,
    planned: Sequence[CaseKey],
    cases: Iterable[Case],
    targets: Iterable[Target] = (),
    notes: Iterable[str] = (),
    problems: Iterable[object] = (),
) -> Results:
    """In an order that does not depend on how the cases were run.

    `targets` are those with facts of their own, such as a cassette's origin. The rest follow from the keys.
    """
    ordered = sorted(cases, key=lambda case: (case.id, case.source))
    described = {target_key(each): each for each in targets}
    plain = {(key.source, key.provider.name, key.model, key.protocol): key for key in planned}
    providers = {key.provider.name: key.provider.whole for key in planned}
    count = len({(key.id, key.source) for key in planned})
    adapters = _adapters(key for key in planned if key.driven)
    return Results(
        complete=len(ordered) >= count,
        environment=environment(adapters),
        command=command,
        started=started.isoformat(timespec="seconds"),
        planned=count,
        cases=tuple(ordered),
        targets=tuple(
            described.get(each) or plain[each].target for each in sorted(plain, key=lambda x: (*x[1:], x[0]))
        ),
        rules=rules_in(ordered),
        adapters=adapters,
        scenarios={key.scenario: key.about for key in planned},
        providers={name: providers[name].model_dump(mode="json", exclude_defaults=True) for name in sorted(providers)},
        provider_files={
            name: os.path.relpath(each.reference) for name, each in providers.items() if each.reference != name
        },
        problems=tuple(map(str, problems)),
        notes=tuple(notes),
    )


def rules_in(cases: Iterable[Case]) -> dict[str, RuleInfo]:
    return {id: catalogue()[id] for id in sorted({finding.rule for case in cases for finding in case.findings})}


def environment(adapters: Iterable[str] = ()) -> Environment:
    # Reading every package's metadata is slow, so the names of their folders are sifted first.
    folders = (path for entry in sys.path for path in Path(entry).glob("*-info"))
    names = {canonicalize_name(path.stem.partition("-")[0]) for path in folders}
    packages: dict[str, str] = {name: metadata.version(name) for name in sorted(names) if name.startswith(_PACKAGES)}
    for adapter in sorted(adapters):
        packages |= driver_for(adapter).versions(adapter)
    return Environment(python=platform.python_version(), packages=packages)


def _adapters(keys: Iterable[CaseKey]) -> dict[str, AdapterInfo]:
    protocols = defaultdict(set)
    for key in keys:
        protocols[str(key.adapter)].add(key.protocol)
    return {adapter: _about_adapter(adapter, sorted(protocols[adapter])) for adapter in sorted(protocols)}


def _about_adapter(adapter: str, protocols: Sequence[str]) -> AdapterInfo:
    driver = driver_for(adapter)
    return AdapterInfo(
        titles=tuple(dict.fromkeys(driver.title(adapter, each) for each in protocols)),
        driver=driver.name,
        replacements={each: name for each in protocols if (name := driver.replacement(adapter, each))},
    )
