"""Turns `conformance.gateway_cases(...)` into pytest items. The gateway is first called when one of them runs."""

import getpass
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock

from conformance.core.untested import Untested
from conformance.engine.plan import Selection
from conformance.modes.gateway.address import Gateway
from conformance.modes.gateway.plan import GatewayJob, GatewaySuite, Route, limits_of, targets_of
from conformance.modes.gateway.route_wide_faults import RouteWideFaults
from conformance.modes.gateway.runner import GatewayRunner
from conformance.modes.gateway.translation import ProtocolPair
from conformance.plugin.case import PytestCase
from conformance.plugin.ledger import ItemGroup
from conformance.plugin.run import PytestRun
from conformance.protocols.registry import DEFAULT_PROTOCOL, find_protocol
from conformance.providers import InputError
from conformance.results.schema import Case


def gateway_cases(given: Mapping[str, Any], names: Callable[[str], list[str]], run: PytestRun) -> list[PytestCase]:
    """`names` reads an argument that takes one name or several."""
    settings = run.settings
    selection = Selection(
        providers=names("providers") or settings.provider,
        scenarios=names("scenarios") or settings.scenario,
        protocols=names("protocols") or settings.protocol,
    )
    upstream = given["upstream_protocol"] and find_protocol(given["upstream_protocol"])
    clients = selection.named_protocols() or [DEFAULT_PROTOCOL]
    routes = [Route(model, ProtocolPair(each, upstream or each)) for model in names("model") for each in clients]
    # The key and the headers' values are read later, since a fixture may set them.
    without_key = Gateway.of(
        given["url"], given["listen"], headers=[f"{each.partition(':')[0]}: later" for each in names("headers")]
    )
    suite = GatewaySuite.of(selection, names("via"))
    if suite.problems:
        raise InputError("\n".join(map(str, suite.problems)))
    chosen = suite.jobs(routes)
    # Whether other cases will leave a finding to these is not known yet, and no item can be added later.
    ordinary = [job.ordinary(job.call_path.streams(turn)) for job in chosen for turn in job.scenario.turns]
    jobs = {job.key.id: job for job in (*chosen, *ordinary)}.values()
    runs = _Runs(
        partial(Gateway.of, given["url"], given["listen"], given["api_key_env"], names("headers")), settings.deadline
    )
    cases = [PytestCase(job.key, run.verdict, partial(runs.run, job)) for job in jobs]
    run.groups.append(ItemGroup(cases, targets_of(chosen, without_key), limits_of(routes)))
    return cases


@dataclass
class _Runs:
    """Listens only while a case runs, so that other tests, and other xdist workers, can use the same port."""

    gateway: Callable[[], Gateway]
    deadline: float | None
    _route_wide: RouteWideFaults = field(default_factory=RouteWideFaults)
    _faults: dict[Route, str | None] = field(default_factory=dict)
    """For each route that has been tried, why it does not work."""

    def run(self, job: GatewayJob) -> Case:
        gateway, route = self.gateway(), job.route
        if fault := self._faults.get(route):
            raise Untested("error", fault)
        with _turn_at(gateway.listen_port), GatewayRunner(gateway, self.deadline, self._route_wide) as runner:
            try:
                if route not in self._faults:
                    runner.find_route(route.model, route.pair.client, [route.pair.upstream])
            except Untested as untested:
                self._faults[route] = untested.reason
                raise
            case = runner.run(job)
            self._faults[route] = runner.out_of_order.get(route)
            return case


def _turn_at(port: int) -> FileLock:
    return FileLock(Path(tempfile.gettempdir(), f"conformance-{getpass.getuser()}-port-{port}.lock"), mode=0o600)
