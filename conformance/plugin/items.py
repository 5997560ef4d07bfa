"""Turns `conformance.cases(...)` into pytest items, one a case. Nothing is sent while they are collected."""

import os
from collections.abc import Callable, Mapping
from contextlib import chdir
from dataclasses import replace
from typing import Any

import pytest

from conformance.drivers.base import AdapterFactory
from conformance.drivers.registry import DEFAULT_DRIVER, load_adapter
from conformance.engine.offline import plan_offline
from conformance.engine.plan import Plan, Selection
from conformance.engine.replay import add_cassettes
from conformance.modes.live.models import MODELS_VARIABLE
from conformance.plugin.case import PytestCase
from conformance.plugin.ledger import ItemGroup
from conformance.plugin.naming import spec_of
from conformance.plugin.run import PytestRun
from conformance.providers import InputError
from conformance.reporting.text import clean
from conformance.suite import find_scenarios

_NO_MODELS = f"no live model is named: set {MODELS_VARIABLE}=PROVIDER:MODEL"


def parametrize(metafunc: pytest.Metafunc, given: Mapping[str, Any], started: Callable[[], PytestRun]) -> None:
    try:
        with chdir(metafunc.config.rootpath):
            run = started()
            # The tap needs a socket, and our own guard keeps a case from reaching anything else.
            marks = [pytest.mark.enable_socket] if metafunc.config.pluginmanager.hasplugin("socket") else []
            kind = _app_cases if "app" in given else _gateway_cases if "url" in given else _cases
            cases = kind(metafunc, given, run)
            params = [pytest.param(case, id=case.name, marks=marks) for case in cases]
    except (InputError, pytest.UsageError) as error:
        lines = "\n".join(map(clean, str(error).splitlines()))
        name = "app_cases" if "app" in given else "cases"
        raise pytest.fail.Exception(f"conformance.{name}() on {metafunc.function.__name__}: {lines}", False) from None
    if not run.live.models and kind is _cases:
        params.append(pytest.param(None, id="live", marks=pytest.mark.skip(reason=_NO_MODELS)))
    metafunc.parametrize("case", params)


def _cases(metafunc: pytest.Metafunc, given: Mapping[str, Any], run: PytestRun) -> list[PytestCase]:
    settings, factories = run.settings, _factories(metafunc, given, run)
    selection = Selection(
        list(factories) or settings.adapter,
        _names(given, "providers") or settings.provider,
        _names(given, "scenarios") or settings.scenario,
        _names(given, "via") or settings.via,
        None if factories else settings.config,
        protocols=_names(given, "protocols") or settings.protocol,
        pairs=settings.pairs,
        robustness=settings.robustness,
        model=_model(given),
    )
    factories = factories or {spec: load_adapter(spec) for spec in selection.under_test()}
    plan, scenarios = plan_offline(selection), find_scenarios(selection.scenarios, [])
    add_cassettes(plan, settings.cassettes, selection, scenarios, list(factories))
    if plan.problems:
        raise InputError("\n".join(map(str, plan.problems)))
    jobs = {(job.id, job.setup.source.name): job for job in plan.jobs if job.under_test or not job.adapter}
    cases = [PytestCase(job.key, run.verdict, job, factories[job.adapter]) for job in jobs.values() if job.adapter]
    for model, setup in run.live.unasked(scenarios, selection.protocols):
        live = Plan()
        live.add(setup, factories, selection.call_paths())
        # As in `conformance live`, the provider is under test too.
        for job in [replace(live.jobs[0], adapter=None, via=None), *live.jobs]:
            cases.append(PytestCase(job.key, run.verdict, job, factories.get(job.adapter or ""), model))
    if not cases:
        raise InputError("there is nothing to run: those scenarios judge only a provider, and no adapter")
    run.groups.append(ItemGroup(cases, plan.targets, plan.notes, [job for job in jobs.values() if not job.adapter]))
    return cases


def _app_cases(metafunc: pytest.Metafunc, given: Mapping[str, Any], run: PytestRun) -> list[PytestCase]:
    from conformance.plugin.app import app_cases

    return app_cases(metafunc, given, lambda argument: _names(given, argument), run)


def _gateway_cases(metafunc: pytest.Metafunc, given: Mapping[str, Any], run: PytestRun) -> list[PytestCase]:
    from conformance.plugin.gateway import gateway_cases

    return gateway_cases(given, lambda argument: _names(given, argument), run)


def _factories(metafunc: pytest.Metafunc, given: Mapping[str, Any], run: PytestRun) -> dict[str, AdapterFactory]:
    factories = {}
    for adapter in _listed(given, "adapter"):
        if isinstance(adapter, str):
            factories[adapter] = load_adapter(adapter)
            continue
        spec = spec_of(adapter, metafunc, [*run.settings.adapter, *run.settings.pairs])
        factories[spec] = DEFAULT_DRIVER.load_object(adapter, spec)
        if run.adapters.setdefault(spec, adapter) is not adapter:
            raise InputError(f"two adapters would both be called {spec}; give each a name of its own in its module")
    return factories


def _model(given: Mapping[str, Any]) -> str | None:
    if not isinstance(model := given.get("model"), str | None):
        raise InputError(f"`model` takes one name, not {type(model).__name__}")
    return model


def _listed(given: Mapping[str, Any], argument: str) -> list[Any]:
    value = given.get(argument)
    if not isinstance(value, list | tuple | set | frozenset):
        return [] if value is None else [value]
    if not value:
        raise InputError(f"`{argument}` is empty; leave it out to get the default")
    return sorted(value, key=str) if isinstance(value, set | frozenset) else list(value)


def _names(given: Mapping[str, Any], argument: str) -> list[str]:
    values = _listed(given, argument)
    if wrong := [value for value in values if not isinstance(value, str | os.PathLike)]:
        raise InputError(f"`{argument}` takes names or paths, not {type(wrong[0]).__name__}")
    return list(map(os.fspath, values))
