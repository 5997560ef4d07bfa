"""The reference adapter's CPU against stock ChatOpenAI's, side by side: `python benchmarks/adapter.py`.

Streams are canned bytes from a loopback server in another process, so only the client's CPU is counted.
"""

import json
import multiprocessing
import time
from collections import deque
from collections.abc import Callable
from functools import cache, partial
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any

from langchain_openai import ChatOpenAI

from conformance.adapters import ChatCompletionsAdapter

KINDS = ("text", "reasoning", "arguments")
FRAMES = 2_000
SHORT, LONG = 10_000, 100_000


def frame(delta: dict[str, Any], finish: str | None = None) -> bytes:
    choice = {"index": 0, "delta": delta, "finish_reason": finish}
    body = {"id": "r", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": [choice]}
    return f"data: {json.dumps(body)}\n\n".encode()


def arguments(text: str, **first: str) -> dict[str, Any]:
    return {
        "tool_calls": [{"index": 0, "id": first.get("id"), "function": {"name": first.get("name"), "arguments": text}}]
    }


@cache
def canned(kind: str, count: int) -> bytes:
    body = frame({"role": "assistant"})
    if kind == "arguments":
        body += frame(arguments('{"a": "', id="c", name="f")) + frame(arguments("word ")) * count
        body += frame(arguments('"}'))
    else:
        body += frame({"content" if kind == "text" else "reasoning_content": "word "}) * count
    return body + frame({}, "stop") + b"data: [DONE]\n\n"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        kind, count = request["messages"][0]["content"].split()
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        self.wfile.write(canned(kind, int(count)))

    def log_message(self, *args: Any) -> None:
        pass


def stream(model: ChatOpenAI, kind: str, count: int, times: int = 1) -> None:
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


def report(url: str) -> None:
    settings: dict[str, Any] = {"model": "m", "base_url": url, "api_key": "made-up"}
    builders = [partial(ChatCompletionsAdapter, **settings), partial(ChatOpenAI, **settings)]
    ours, plain, blocks = builders[0](), builders[1](), builders[1](output_version="v1")
    print(f"{'frames of':<10} {'µs a frame':>11} {'/ stock v1':>11} {'/ plain':>8} {'10x the frames':>15}")
    for kind in KINDS:
        mine, v1, stock = least_cpu([partial(stream, model, kind, FRAMES) for model in (ours, blocks, plain)], 7)
        # Ten short streams together: a single one may escape the garbage collector, which a long one never does.
        tenfold, long = least_cpu([partial(stream, ours, kind, SHORT, 10), partial(stream, ours, kind, LONG)], 2)
        short = tenfold / 10
        print(f"{kind:<10} {mine / FRAMES * 1e6:>11.0f} {mine / v1:>11.2f} {mine / stock:>8.2f} {long / short:>14.1f}x")
    print(f"{'goal':<10} {'':>11} {'1.10':>11} {'1.00':>8} {'13.0x':>15}")
    mine, stock = least_cpu(list(builders), 50)
    print(f"\nBuilding a model: {mine * 1e3:.2f} ms, {mine / stock:.2f} times stock")


if __name__ == "__main__":
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        process = multiprocessing.get_context("fork").Process(target=server.serve_forever, daemon=True)
        process.start()
        report(f"http://127.0.0.1:{server.server_port}/v1")
