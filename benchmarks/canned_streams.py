"""What the adapters' benchmarks share. Streams come from another process, so only the client's CPU is counted."""

import json
import multiprocessing
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any

from langchain_core.runnables import Runnable

Model = Runnable[Any, Any]

FRAMES = 2_000
SHORT, LONG = 10_000, 100_000


@contextmanager
def serving(canned: Callable[[str, int], bytes]) -> Iterator[str]:
    """The URL of a loopback server that answers the prompt `KIND COUNT` with `canned(KIND, COUNT)`."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            kind, count = (request.get("messages") or request["input"])[0]["content"].split()
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            self.wfile.write(canned(kind, int(count)))

        def log_message(self, *args: Any) -> None:
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        multiprocessing.get_context("fork").Process(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"


def stream(model: Model, kind: str, count: int, times: int = 1) -> None:
    """LangChain adds the chunks up when the stream ends, so that is counted too."""
    for _ in range(times):
        deque(model.stream(f"{kind} {count}"), maxlen=0)


def least_cpu(jobs: list[Callable[[], object]], rounds: int) -> list[float]:
    """The jobs take turns, so that a busy machine slows them alike."""

    def cpu(job: Callable[[], object]) -> float:
        start = time.process_time()
        job()
        return time.process_time() - start

    return [min(times) for times in zip(*([cpu(job) for job in jobs] for _ in range(rounds)), strict=True)]


def growth(model: Model, kind: str) -> float:
    """Ten short streams together, since a single one may escape the garbage collector, which a long one never does."""
    tenfold, long = least_cpu([partial(stream, model, kind, SHORT, 10), partial(stream, model, kind, LONG)], 2)
    return long / (tenfold / 10)


def compare(rows: Iterable[tuple[str, Model, Model]]) -> None:
    """Prints a line for each kind of frame, given with our model and the stock one."""
    print(f"{'frames of':<10} {'µs a frame':>11} {'/ stock':>8} {'10x the frames':>15}")
    for kind, ours, stock in rows:
        mine, theirs = least_cpu([partial(stream, model, kind, FRAMES) for model in (ours, stock)], 5)
        print(f"{kind:<10} {mine / FRAMES * 1e6:>11.0f} {mine / theirs:>8.2f} {growth(ours, kind):>14.1f}x", flush=True)
    print(f"{'goal':<10} {'':>11} {'1.00':>8} {'13.0x':>15}")
