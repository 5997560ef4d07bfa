"""What the harness costs, as ratios measured side by side: `python benchmarks/harness.py [judge|scale|jobs]...`"""

import json
import subprocess
import sys
import tempfile
import time
import tracemalloc
from functools import partial
from pathlib import Path
from typing import Any

from adapter import KINDS, canned
from canned_streams import LONG, SHORT, least_cpu
from openai.lib.streaming.chat import ChatCompletionStreamState
from openai.types.chat import ChatCompletionChunk

from conformance.core.http import Response
from conformance.engine.case_runner import CaseRunner
from conformance.engine.plan import Selection
from conformance.engine.run import cases_of
from conformance.modes.audit import plan_audit
from conformance.protocols.registry import DEFAULT_PROTOCOL
from conformance.providers import load_provider
from conformance.recordings import cassettes_in, read_cassette
from conformance.rules.contexts import ResponseContext
from conformance.suite import shipped

GENERIC = load_provider("generic")


def repeated(job: Any, times: int) -> Any:
    return lambda: [job() for _ in range(times)]


def judge() -> None:
    cassettes = map(read_cassette, cassettes_in(shipped("cassettes")))
    responses = (
        recorded_turn.exchange.response
        for cassette in cassettes
        for recorded_turn in cassette.turns
        if recorded_turn.streamed and cassette.protocol == "chat"
    )
    bodies = [response.body for response in responses if response.status == 200]

    def ours() -> None:
        for body in bodies:
            DEFAULT_PROTOCOL.rules.wire.judge(
                ResponseContext(DEFAULT_PROTOCOL.decode(Response((body,)), GENERIC), GENERIC)
            )

    def sdk() -> None:
        for body in bodies:
            state: Any = ChatCompletionStreamState()
            for line in body.splitlines():
                if line.startswith(b"data: {"):
                    state.handle_chunk(ChatCompletionChunk.construct(**json.loads(line[6:])))

    mine, theirs = least_cpu([ours, sdk], 3)
    print(f"Decoding and judging {len(bodies)} recorded streams: {theirs / mine:.1f}x as fast as the SDK (goal 3)")


def audit(folder: Path, runner: CaseRunner, via: str = "stream") -> None:
    plan = plan_audit([folder], Selection(via=[via]))
    verdicts = {each.verdict for each in (*plan.cases, *cases_of(plan.jobs, partial(map, runner.run)))}
    assert verdicts <= {"pass", "warn"}, verdicts


def peak(job: Any) -> int:
    tracemalloc.start()
    job()
    size = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return size


def scale() -> None:
    runner = CaseRunner()
    sizes = [(f"{kind} frames", [(kind, SHORT, 1), (kind, LONG, 1)]) for kind in KINDS]
    for name, pair in [*sizes, ("recordings", [("text", 20, 50), ("text", 20, 500)])]:
        with tempfile.TemporaryDirectory() as root:
            jobs = []
            for number, (kind, frames, files) in enumerate(pair):
                (folder := Path(root, str(number))).mkdir()
                for file in range(files):
                    (folder / f"{file}.sse").write_bytes(canned(kind, frames))
                jobs.append(partial(audit, folder, runner))
            # Ten short runs together: a single one may escape the garbage collector, which a long one never does.
            tenfold, long = least_cpu([repeated(jobs[0], 10), jobs[1]], 1)
            print(f"An audit of 10x the {name}: {10 * long / tenfold:.1f}x the CPU (goal 13), ", end="", flush=True)
            print(f"{peak(jobs[1]) / peak(jobs[0]):.1f}x the memory")


def jobs() -> None:
    seconds, cases = [], []
    for count in ("1", "2"):
        with tempfile.TemporaryDirectory() as out:
            command = [sys.executable, "-m", "conformance", "run", "--provider", "all", "--jobs", count, "--out", out]
            start = time.monotonic()
            subprocess.run(command, check=True, capture_output=True)
            seconds.append(time.monotonic() - start)
            cases.append(json.loads(Path(out, "results.json").read_text())["cases"])
            html = sum(page.stat().st_size for page in Path(out).rglob("*.html"))
    print(
        f"The full matrix, {len(cases[0])} cases and {html / 1e6:.1f} MB of HTML: {seconds[0]:.0f} s with one job, ",
        end="",
    )
    print(
        f"{seconds[1]:.0f} s with two, {seconds[0] / seconds[1]:.2f}x (goal 1.7); same results: {cases[0] == cases[1]}"
    )


if __name__ == "__main__":
    for name in sys.argv[1:] or ["judge", "scale", "jobs"]:
        {"judge": judge, "scale": scale, "jobs": jobs}[name]()
