"""Runs `conformance gateway`."""

import sys
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace

from conformance.engine.finish import Ending
from conformance.engine.gather import gather
from conformance.engine.run import Progress, Run
from conformance.engine.settings import Settings
from conformance.modes.gateway import litellm
from conformance.modes.gateway.address import Gateway
from conformance.modes.gateway.plan import GatewayJob, GatewaySuite, limits_of, targets_of
from conformance.modes.gateway.runner import GatewayRunner
from conformance.modes.headers import UserHeaders
from conformance.protocols.registry import DEFAULT_PROTOCOL, find_protocol
from conformance.providers import InputError
from conformance.results.schema import Case, Environment


@dataclass(frozen=True)
class GatewayOptions:
    url: str
    listen: str | None
    models: Sequence[str]
    key_variable: str | None
    headers: Sequence[str]
    upstream_protocols: Sequence[str]
    via: Sequence[str]


class GatewayRun(Run):
    def __init__(self, given: GatewayOptions, settings: Settings, update_baseline: bool, progress: Progress) -> None:
        super().__init__("gateway", settings, update_baseline, progress)
        self._given = given
        self._suite = GatewaySuite.of(self.selection, given.via)
        self._models = list(dict.fromkeys(given.models))
        self._upstreams = [find_protocol(name) for name in given.upstream_protocols]
        self._clients = self.selection.named_protocols() or [DEFAULT_PROTOCOL]
        self._packages: dict[str, str] = {}
        """Those of a gateway that we started."""

    def test(self) -> Ending:
        """Raises `Untested` if the gateway does not pass a plain request on to us."""
        with ExitStack() as running:
            is_litellm = litellm.is_requirement(self._given.url)
            runner = self._start_litellm(running) if is_litellm else self._connect(running)
            routes = [
                runner.find_route(model, each, self._upstreams) for model in self._models for each in self._clients
            ]
            jobs = self._suite.jobs(routes)
            cases, interrupted = self._run(runner, jobs)
        extra = runner.route_wide.missing_from(cases)
        notes = limits_of(routes)
        if runner.route_wide.shown_by:
            notes.append("What the gateway does to every reply is shown once, in the scenario ordinary-reply.")
        keys = [job.key for job in jobs] + [each.key for each in extra]
        cases += [each.case for each in extra]
        targets = targets_of(jobs, runner.gateway)
        results = gather(self.command, self.started, keys, cases, targets, notes, self._suite.problems)
        ours = {name: each for name, each in results.environment.packages.items() if name == "provider-conformance"}
        environment = Environment(python=results.environment.python, packages=self._packages | ours)
        return self.finisher.finish(results.model_copy(update={"environment": environment}), interrupted=interrupted)

    def _run(self, runner: GatewayRunner, jobs: Sequence[GatewayJob]) -> tuple[list[Case], bool]:
        """The cases that finished, and whether the run was interrupted."""
        cases: list[Case] = []
        try:
            for job in jobs:
                cases.append(runner.run(job))
                self.progress("Running cases", len(cases), len(jobs))
        except KeyboardInterrupt:
            return cases, True
        return cases, False

    def _connect(self, running: ExitStack) -> GatewayRunner:
        if self._given.listen is None or not self._models:
            raise InputError("give --listen, the port that the gateway sends to, and --model, a model that goes there")
        gateway = Gateway.of(self._given.url, self._given.listen, self._given.key_variable, self._given.headers)
        return running.enter_context(GatewayRunner(gateway, self.settings.deadline))

    def _start_litellm(self, running: ExitStack) -> GatewayRunner:
        if self._given.listen or self._given.key_variable:
            raise InputError("a LiteLLM that we start needs no --listen or --api-key-env. For your own, give its URL")
        self._models = litellm.choose_models(self._models, self._upstreams)
        installation = litellm.install(self._given.url, lambda line: print(line, file=sys.stderr))
        self._packages = {"litellm": installation.version}
        gateway = replace(litellm.new_gateway(), headers=UserHeaders.parse(self._given.headers))
        runner = running.enter_context(GatewayRunner(gateway, self.settings.deadline or litellm.DEADLINE))
        running.enter_context(litellm.serving(installation, gateway))
        return runner
