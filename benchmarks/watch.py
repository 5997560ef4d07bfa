"""What `conformance watch` costs: `python benchmarks/watch.py [delay|memory]...`, on Linux.

Delay: the provider writes each frame, with the time in it, to a direct stream and to a watched one in turn.
The added delay is the difference between the two streams, so whatever else the machine does is in both. On a busy
machine only the median is steady.
Memory: the judge and the relay together, over many times the exchanges that the report and the judge keep.
"""

import http.client
import itertools
import json
import queue
import re
import signal
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NamedTuple

FRAMES, PAUSE = 1000, 0.002
EXCHANGES, STEPS, PROMPT_CHARACTERS = 1200, 6, 100_000
LONG_REPLIES, LONG_FRAMES = 5, 10_000

paced_streams: queue.SimpleQueue[tuple[Any, threading.Event]] = queue.SimpleQueue()


class Provider(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        frames = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["frames"]
        self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/event-stream\r\n\r\n" + frame() * frames)
        if not frames:
            paced_streams.put((self.wfile, over := threading.Event()))
            over.wait()
        self.wfile.write(frame("stop") + b"data: [DONE]\n\n")


def frame(finish: str | None = None) -> bytes:
    delta = {} if finish else {"role": "assistant", "content": f"<{time.monotonic()}>"}
    body = {"id": "r", "object": "chat.completion.chunk", "created": 1, "model": "m"}
    return (
        f"data: {json.dumps(body | {'choices': [{'index': 0, 'delta': delta, 'finish_reason': finish}]})}\n\n".encode()
    )


def ask(port: int, frames: int = 0, prompt: str = "Hi") -> http.client.HTTPResponse:
    """With no `frames`, the stream waits in `paced_streams`."""
    body = {"model": "m", "stream": True, "messages": [{"role": "user", "content": prompt}], "frames": frames}
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request("POST", "/v1/chat/completions", json.dumps(body))
    return connection.getresponse()


class Watch(NamedTuple):
    port: int
    upstream_port: int
    pids: list[int]
    """The judge's, and those of its children, of which one is the relay."""
    judged: Iterator[str]


@contextmanager
def watching() -> Iterator[Watch]:
    server = ThreadingHTTPServer(("127.0.0.1", 0), Provider)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    command = [sys.executable, "-m", "conformance", "watch", "--upstream", f"http://127.0.0.1:{server.server_port}/v1"]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process,
    ):
        assert process.stdout
        try:
            port = int(re.findall(r":(\d+)/", process.stdout.readline())[0])
            children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
            judged = (line for line in process.stdout if line.startswith("#"))
            yield Watch(port, server.server_port, [process.pid, *map(int, children)], judged)
        finally:
            process.send_signal(signal.SIGINT)
            process.communicate()


def milliseconds_taken(stream: http.client.HTTPResponse) -> list[float]:
    sent = (re.search(rb"<(.*)>", line) for line in stream)
    return [(time.monotonic() - float(each[1])) * 1000 for each in sent if each]


def cpu_seconds(pids: list[int]) -> float:
    threads = (thread for pid in pids for thread in Path(f"/proc/{pid}/task").iterdir())
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def measure_delay(title: str, watch: Watch) -> None:
    with ThreadPoolExecutor() as pool:
        readers = [pool.submit(milliseconds_taken, ask(port)) for port in (watch.upstream_port, watch.port)]
        streams, cpu_before = [paced_streams.get(), paced_streams.get()], cpu_seconds(watch.pids[1:])
        for stream, _ in itertools.islice(itertools.cycle(streams), 2 * FRAMES):
            stream.write(frame())
            time.sleep(PAUSE)
        cpu = (cpu_seconds(watch.pids[1:]) - cpu_before) / FRAMES * 1000
        for _, over in streams:
            over.set()
    direct, watched = (statistics.quantiles(reader.result(), n=100) for reader in readers)
    added = ", ".join(f"{watched[at - 1] - direct[at - 1]:.2f} at p{at}" for at in (50, 90, 99))
    print(f"{title}, ms added to a frame: {added} (goal 2). The relay's CPU: {cpu:.2f} ms a frame", flush=True)


def delay() -> None:
    with watching() as watch:
        measure_delay("With the judge idle", watch)
        for _ in range(LONG_REPLIES):  # enough to keep the judge busy during the next stream
            ask(watch.port, LONG_FRAMES).read()
        measure_delay("While it judges long replies", watch)


def megabytes(pids: list[int]) -> int:
    return sum(int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) for pid in pids) // 1024


def memory() -> None:
    with watching() as watch:
        for number in range(1, EXCHANGES + 1):
            ask(watch.port, 5, f"{number} " + "x" * PROMPT_CHARACTERS).read()
            assert "not judged" not in next(watch.judged)
            if number % (EXCHANGES // STEPS) == 0:
                sent = number * PROMPT_CHARACTERS // 2**20
                print(f"After {number:,} exchanges, of {sent} MiB in all: {megabytes(watch.pids)} MiB", flush=True)


if __name__ == "__main__":
    for name in sys.argv[1:] or ("delay", "memory"):
        {"delay": delay, "memory": memory}[name]()
