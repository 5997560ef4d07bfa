"""The reference adapter's CPU against stock ChatOpenAI's, side by side: `python benchmarks/adapter.py`"""

import json
from functools import cache, partial
from typing import Any

from canned_streams import FRAMES, growth, least_cpu, serving, stream
from langchain_openai import ChatOpenAI

from conformance.adapters import ChatCompletionsAdapter

KINDS = ("text", "reasoning", "arguments")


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


def report(url: str) -> None:
    settings: dict[str, Any] = {"model": "m", "base_url": url, "api_key": "made-up"}
    builders = [partial(ChatCompletionsAdapter, **settings), partial(ChatOpenAI, **settings)]
    ours, plain, blocks = builders[0](), builders[1](), builders[1](output_version="v1")
    strings = builders[0](output_version="v0")
    print(f"{'frames of':<10} {'content':<8} {'µs a frame':>11} {'/ stock v1':>11} {'/ plain':>8} {'10x frames':>11}")
    for kind in KINDS:
        jobs = [partial(stream, model, kind, FRAMES) for model in (ours, strings, blocks, plain)]
        *mine, v1, stock = least_cpu(jobs, 7)
        for form, model, cpu in zip(("blocks", "string"), (ours, strings), mine, strict=True):
            figures = f"{cpu / FRAMES * 1e6:>11.0f} {cpu / v1:>11.2f} {cpu / stock:>8.2f} {growth(model, kind):>10.1f}x"
            print(f"{kind:<10} {form:<8} {figures}")
    print("\nGoals: blocks at most 0.60 of stock v1, strings under 1.00 of plain, and at most 13x for 10x the frames.")
    building, stock = least_cpu(list(builders), 50)
    print(f"Building a model: {building * 1e3:.2f} ms, {building / stock:.2f} times stock")


if __name__ == "__main__":
    with serving(canned) as url:
        report(f"{url}/v1")
