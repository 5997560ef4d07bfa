"""Turns `conformance.app_cases(...)` into pytest items. The application is built anew in each of them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import pytest

from conformance.core.json_values import compact, parse_json
from conformance.drivers.application import Application, FunctionApplication, load_application
from conformance.engine.plan import Selection
from conformance.modes.app.job import AppJob, plan_app
from conformance.plugin.case import PytestCase
from conformance.plugin.ledger import ItemGroup
from conformance.plugin.naming import spec_of
from conformance.plugin.run import PytestRun
from conformance.providers import InputError
from conformance.results.schema import Case


def app_cases(
    metafunc: pytest.Metafunc, given: Mapping[str, Any], names: Callable[[str], list[str]], run: PytestRun
) -> list[PytestCase]:
    """`names` reads an argument that takes one name or several."""
    app, settings, tools = given["app"], run.settings, given["tools"] or {}
    if not isinstance(tools, Mapping) or not all(isinstance(each, Mapping) for each in tools.values()):
        raise InputError("`tools` maps a tool's name to its arguments, as in {'get_weather': {'city': 'Paris'}}")
    spec = app if isinstance(app, str) else spec_of(app, metafunc, ())
    application = load_application(app) if isinstance(app, str) else FunctionApplication(app, spec)
    if not isinstance(app, str) and run.adapters.setdefault(spec, app) is not app:
        raise InputError(f"two applications would both be called {spec}; give each a name of its own in its module")
    selection = Selection(
        providers=names("providers") or settings.provider,
        scenarios=names("scenarios"),
        via=names("via"),
        protocols=names("protocols") or settings.protocol,
    )
    as_json = {name: parse_json(compact(dict(args))) for name, args in tools.items()}
    jobs = sorted(plan_app(spec, selection, given["model"], as_json, settings.deadline), key=lambda job: job.key.id)
    cases = [PytestCase(job.key, run.verdict, partial(_run, run, job, application)) for job in jobs]
    run.groups.append(ItemGroup(cases, (), ()))
    return cases


def _run(run: PytestRun, job: AppJob, application: Application) -> Case:
    return run.app_runner.run(job, application)
