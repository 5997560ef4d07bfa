"""Runs one client against each of its providers, and against the planted faults."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from conformance.engine.job import Job
from conformance.engine.offline import plan_offline
from conformance.engine.plan import Selection
from conformance.engine.run import cases_of
from conformance.engine.workers import Workers
from conformance.providers import GENERIC
from conformance.results.schema import Case

from .answers import Cell, Survival, Trial
from .setups import Client, Setup, Setups, selector

_BOTH_PATHS = ("invoke", "stream")
_DEADLINE = 90.0
"""Seconds. A client's first case also imports it."""


@dataclass(frozen=True)
class Row:
    client: Client
    cells: dict[str, Cell]
    """By column. A provider that the client's guide does not cover has none."""
    planted: dict[str, Survival]
    """By protocol."""


def measure(client: Client, setups: Setups, columns: Collection[str], planted: bool) -> Row:
    """One worker runs all of a client's cases, so that the client is imported once."""
    with Workers([client.setups[0].adapter], 1) as workers:
        workers.check()
        cells = {
            key: _cell(setup, key, setups, workers)
            for setup in client.setups
            for key in setup.providers
            if key in columns
        }
        adapters = client.planted if planted else {}
        return Row(client, cells, {name: _survival(adapter, name, workers) for name, adapter in adapters.items()})


def _cell(setup: Setup, key: str, setups: Setups, workers: Workers) -> Cell:
    column = setups.providers[key]

    def trial(adapter: str, protocol: str | None) -> Trial:
        protocols = list(filter(None, [protocol or column.protocol]))
        chosen = Selection([adapter], [column.provider or key], protocols=protocols, model=column.model)
        return Trial.of(_run_uses(chosen, setups, workers), setups.uses)

    as_guided = trial(setup.adapter, setup.protocol)
    settings = setup.settings if as_guided.everyday else ()
    tried = [(each.code, trial(each.adapter or setup.adapter, each.protocol or setup.protocol)) for each in settings]
    return Cell.of(setup.code, as_guided, tried)


def _run_uses(chosen: Selection, setups: Setups, workers: Workers) -> list[Case]:
    jobs = []
    for everyday, paths in ((True, _BOTH_PATHS), (False, ["stream"])):
        scenarios = [each for use in setups.uses if use.everyday == everyday for each in use.all_scenarios]
        planned = _jobs(replace(chosen, scenarios=list(map(selector, scenarios)), via=paths))
        jobs += [job for job in planned if job.setup.scenario.id in scenarios and job.setup.when != "planted fault"]
    # A run skips what the provider is known to refuse. Where that is a tool call, the refusal is the answer.
    essential = {use.essential for use in setups.uses}
    forced = [job for job in jobs if job.setup.scenario.id in essential]
    return [
        *workers.run(forced),
        *cases_of((job for job in jobs if job.setup.scenario.id not in essential), workers.run),
    ]


def _survival(adapter: str, protocol: str, workers: Workers) -> Survival:
    jobs = _jobs(Selection([adapter], [GENERIC], via=_BOTH_PATHS, protocols=[protocol]))
    return Survival.of(list(cases_of((job for job in jobs if job.setup.when == "planted fault"), workers.run)))


def _jobs(selection: Selection) -> list[Job]:
    jobs = (job for job in plan_offline(selection).jobs if job.adapter and job.setup.source.name == "simulated")
    return [replace(job, setup=replace(job.setup, deadline=_DEADLINE)) for job in jobs]
