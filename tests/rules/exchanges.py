"""One request and its reply, saved as a user would save them and judged as `conformance audit` judges them."""

import json
from pathlib import Path

from conformance.core.http import Exchange, Request, Response
from conformance.drivers.langchain.factory import factory_for
from conformance.engine.job import Job
from conformance.judging.traffic import TrafficJudge
from conformance.modes.audit import replay_of
from conformance.providers import load_provider
from conformance.results.schema import ScenarioInfo
from tests.engine.running import runner

ENVELOPE = {"id": "chatcmpl-1", "created": 1, "model": "m"}
USAGE = {"prompt_tokens": 9, "completion_tokens": 3, "total_tokens": 12}


def call(name="get_weather", arguments='{"city":"Paris"}', id="call_a", **more):
    return {"id": id, "type": "function", "function": {"name": name, "arguments": arguments}, **more}


def choice(content="Paris.", index=0, beside=None, **message):
    finish = "tool_calls" if message.get("tool_calls") else "stop"
    said = {"role": "assistant", "content": content, **message}
    return {"index": index, "message": said, "finish_reason": finish, **(beside or {})}


def body(*choices, **top):
    reply = {**ENVELOPE, "object": "chat.completion", "choices": list(choices) or [choice()], "usage": USAGE, **top}
    return Response((json.dumps(reply).encode(),))


def stream(*deltas, finish="stop", unfinished=None):
    choices = [{"index": 0, "delta": delta, "finish_reason": unfinished} for delta in ({"role": "assistant"}, *deltas)]
    choices.append({"index": 0, "delta": {}, "finish_reason": finish})
    chunks = [json.dumps({**ENVELOPE, "object": "chat.completion.chunk", "choices": [each]}) for each in choices]
    return Response(tuple(f"data: {data}\n\n".encode() for data in (*chunks, "[DONE]")))


def _exchange(response, asked):
    streamed = response.body.startswith(b"data:")
    sent = {"model": "m", "messages": [{"role": "user", "content": "Hello"}], "stream": streamed, **asked}
    request = Request(json.dumps(sent).encode(), "/v1/chat/completions")
    return Exchange(request, response)


def provider_case(response, provider="generic", **asked):
    judge = TrafficJudge(load_provider(provider))
    return judge.judge(judge.read(_exchange(response, asked)), "recorded", ScenarioInfo(title=""))[0].case


def adapter_case(adapter, response, provider="generic", **asked):
    name, factory = (adapter, None) if isinstance(adapter, str) else ("adapter", factory_for(adapter, "adapter"))
    via = "stream" if response.body.startswith(b"data:") else "invoke"
    seen = TrafficJudge(load_provider(provider)).read(_exchange(response, asked))
    return runner().run(Job(replay_of(seen, None, "recorded", Path(), "Recorded"), name, via), factory)
