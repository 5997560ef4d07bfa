"""Runs `conformance gateway`."""

import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from typing import Any, NoReturn, cast

import typer

from conformance.cli.command_run import INTERRUPTED, CommandRun, progress
from conformance.cli.output import printable
from conformance.core.untested import Untested
from conformance.gateway import litellm
from conformance.gateway.address import Gateway
from conformance.gateway.plan import GatewayJob, GatewaySuite, Route, add_jobs
from conformance.gateway.runner import GatewayRunner
from conformance.planning.plan import Plan
from conformance.protocols.registry import DEFAULT_PROTOCOL, find_protocol
from conformance.providers import InputError
from conformance.results.schema import Case, Environment
from conformance.runner.run import gather

COULD_NOT_RUN = 3


class GatewayRun(CommandRun):
    def __init__(
        self,
        url: str,
        listen: str | None,
        model: Sequence[str] | None,
        api_key_env: str | None,
        upstream_protocol: Sequence[str] | None,
        via: Sequence[str] | None,
        **options: Any,
    ) -> None:
        super().__init__("gateway", **options)
        # The key and the call paths under `[tool.conformance]` are a provider's and an adapter's.
        self._url, self._listen, self._key_variable = url.strip(), listen, api_key_env
        self._suite = GatewaySuite.of(self.selection, via or ())
        self._models = list(dict.fromkeys(model or ()))
        self._upstreams = [find_protocol(name) for name in upstream_protocol or ()]
        self._clients = self.selection.named_protocols() or [DEFAULT_PROTOCOL]
        self._packages: dict[str, str] = {}
        """Those of a gateway that we started."""

    def test(self) -> NoReturn:
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # a cancelled CI job keeps its results too
        try:
            with ExitStack() as running:
                runner = self._start_litellm(running) if litellm.is_requirement(self._url) else self._connect(running)
                plan = self._suite.plan(runner.gateway, list(self._routes(runner)))
                cases, interrupted = _run(runner, plan)
        except Untested as untested:
            print(f"error: {printable(untested.reason)}.", file=sys.stderr)
            raise typer.Exit(COULD_NOT_RUN) from None
        results = gather(plan, cases, self.command, self.started)
        ours = {name: each for name, each in results.environment.packages.items() if name == "provider-conformance"}
        environment = Environment(python=results.environment.python, packages=self._packages | ours)
        self.conclude(results.model_copy(update={"environment": environment}), INTERRUPTED if interrupted else None)

    def _connect(self, running: ExitStack) -> GatewayRunner:
        if self._listen is None or not self._models:
            raise InputError("give --listen, the port that the gateway sends to, and --model, a model that goes there")
        gateway = Gateway.of(self._url, self._listen, self._key_variable)
        return running.enter_context(GatewayRunner(gateway, self.settings.deadline))

    def _start_litellm(self, running: ExitStack) -> GatewayRunner:
        if self._listen or self._key_variable:
            raise InputError("a LiteLLM that we start needs no --listen or --api-key-env. For your own, give its URL")
        self._models = litellm.choose_models(self._models, self._upstreams)
        installation = litellm.install(self._url, lambda line: print(line, file=sys.stderr))
        self._packages = {"litellm": installation.version}
        gateway = litellm.new_gateway()
        runner = running.enter_context(GatewayRunner(gateway, self.settings.deadline or litellm.DEADLINE))
        running.enter_context(litellm.serving(installation, gateway))
        return runner

    def _routes(self, runner: GatewayRunner) -> Iterator[Route]:
        for model in self._models:
            for client in self._clients:
                yield runner.find_route(model, client, self._upstreams)


def _run(runner: GatewayRunner, plan: Plan) -> tuple[list[Case], bool]:
    """The cases that finished, and whether the run was interrupted."""
    cases: list[Case] = []
    interrupted = False
    try:
        for job in progress(plan.jobs, "Running cases", len(plan.jobs)):
            cases.append(runner.run(cast(GatewayJob, job)))
    except KeyboardInterrupt:
        interrupted = True
    for job, case in runner.habits.missing_from(cases):
        add_jobs(plan, [job])
        cases.append(case)
    if runner.habits.shown_by:
        plan.notes.append("What the gateway does to every reply is shown once, in the scenario ordinary-reply.")
    return cases, interrupted
