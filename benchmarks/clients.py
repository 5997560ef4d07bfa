"""What a warm case costs against the client's own work: `python benchmarks/clients.py [--scenario ID] [CLIENT]...`

It needs Linux, and the clients that `scripts/clients/install.py` installs. All sides are CPU time, and take turns
case by case, so that a busy machine slows them alike.

- A case is all that a worker does for it. The first case of a scenario also renders and decodes its replies. Warm
  ones, for other adapters and call paths, find that done.
- The client's own work is building it and calling it, against a bare server that sends the same bytes. As the case
  includes the tap, this includes that server. For a Node client it is all the CPU of the Node process.
"""

import argparse
import gc
import os
import ssl
import sys
import time
import warnings
from collections.abc import Callable
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import Any

from bare_server import BareServer

from conformance.core.history import Step, run_turns
from conformance.core.prompt import HistoryMessage
from conformance.drivers.base import AdapterSettings
from conformance.drivers.node.driver import CLIENTS as NODE_CLIENTS
from conformance.drivers.python.driver import CLIENTS as PYTHON_CLIENTS
from conformance.drivers.registry import load_adapter
from conformance.planning.job import Job
from conformance.planning.offline import simulated
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import load_provider
from conformance.runner.case_runner import CaseRunner
from conformance.suite import Scenario, find_scenarios

WARM_UP, ROUNDS = 20, 100


def new_job(client: str, scenario: Scenario) -> Job:
    protocol = PROTOCOLS["messages" if client == "anthropic" else "chat"]
    return Job(simulated(load_provider("generic"), scenario, protocol), client, "stream")


def node_cpu(job: Job) -> float:
    if job.adapter not in NODE_CLIENTS:
        return 0
    factory: Any = load_adapter(job.adapter)
    threads = Path(f"/proc/{factory.start(60).pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def whole_case(job: Job, runner: CaseRunner) -> float:
    in_node, start = node_cpu(job), time.process_time()
    case = runner.run(job)
    spent = time.process_time() - start
    assert len(case.turns) == len(job.setup.scenario.turns), case
    return spent + node_cpu(job) - in_node


def own_work(job: Job, server: BareServer) -> float:
    scenario = job.setup.scenario
    settings = AdapterSettings(job.setup.protocol.name, "simulated", server.url, "made-up", "generic", None, None, 60)
    is_node, spent = job.adapter in NODE_CLIENTS, -node_cpu(job)

    def timed(work: Callable[..., Any]) -> Callable[..., Any]:
        def run(*arguments: Any) -> Any:
            nonlocal spent
            start, in_thread = time.process_time(), time.thread_time()
            result = work(*arguments)
            # For Node, this thread runs only our code. The server has threads of its own.
            spent += time.process_time() - start - (time.thread_time() - in_thread if is_node else 0)
            return result

        return run

    def take_turn(step: Step) -> HistoryMessage:
        server.turn = step.number
        got = session.send(step.new, step.turn)
        assert not got.raised, got.error
        return HistoryMessage("assistant", got.text, calls=got.calls)

    with timed(load_adapter(str(job.adapter)).open)(settings, scenario, job.call_path, lambda: None) as session:
        method = "send" if is_node else "call"
        setattr(session, method, timed(getattr(session, method)))
        run_turns(scenario, take_turn)
    return spent + node_cpu(job)


def one_round(job: Job, runner: CaseRunner, server: BareServer) -> tuple[float, float, float, float]:
    return whole_case(job, runner), own_work(job, server), whole_case(job, runner), own_work(job, server)


def main(clients: list[str], scenario: Scenario) -> None:
    ssl.create_default_context = cache(ssl.create_default_context)  # as in a worker; it would swamp both sides
    warnings.simplefilter("ignore")  # as in a case, so that printing them does not count as the client's work
    runner = CaseRunner()
    for client in clients:
        server = BareServer(new_job(client, scenario).setup)
        for count in (WARM_UP, ROUNDS):
            gc.freeze()  # as in a worker
            rounds = [one_round(new_job(client, scenario), runner, server) for _ in range(count)]
        server.shutdown()
        first, own_beside_first, warm, own_beside_warm = (fmean(side) * 1000 for side in zip(*rounds, strict=True))
        own = (own_beside_first + own_beside_warm) / 2
        print(
            f"{client}: {own:.1f} ms of its own. A scenario's first case {first:.1f} ms, {first / own:.2f}x; "
            f"a warm one {warm:.1f} ms, {warm / own:.2f}x (goal 1.3)",
            flush=True,
        )


if __name__ == "__main__":
    sys.path.append(str(Path(__file__).parents[1]))
    from scripts.clients.install import PYTHON, variables

    if Path(sys.executable) != PYTHON:
        os.execve(PYTHON, [PYTHON, *sys.argv], os.environ | variables())
    parser = argparse.ArgumentParser()
    parser.add_argument("clients", nargs="*", default=[*PYTHON_CLIENTS, *NODE_CLIENTS])
    parser.add_argument("--scenario", default="streaming-tool-call-then-continuation")
    given = parser.parse_args()
    main(given.clients, find_scenarios([given.scenario])[0])
