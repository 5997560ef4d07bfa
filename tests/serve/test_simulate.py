"""`conformance.simulate`, through the official SDKs."""

import asyncio
import subprocess
import sys
from pathlib import Path

import anthropic
import httpx
import openai
import pytest

import conformance
from conformance.providers import InputError

CASSETTES = Path(__file__).parents[2] / "cassettes/llamacpp/smol"
HELLO = {"reply": {"text": "Hello there."}}
QUESTION = [{"role": "user", "content": "Hi"}]
CALL = {"reply": {"reasoning": "I need it.", "tool_calls": [{"name": "look", "args": {"at": "it"}}]}}
TOOLS = [{"type": "function", "function": {"name": "look", "parameters": {"type": "object"}}}]


@pytest.fixture(scope="module")
def sdk():
    with openai.OpenAI(base_url="http://127.0.0.1:9/v1", api_key="made-up") as client:
        yield lambda provider: client.with_options(base_url=provider.base_url)


def say(client, messages=QUESTION, stream=False, **more):
    reply = client.chat.completions.create(model="my-real-model", messages=messages, stream=stream, **more)
    if not stream:
        return reply.choices[0].message.content
    return "".join(choice.delta.content or "" for chunk in reply for choice in chunk.choices)


@pytest.mark.parametrize("stream", [False, True])
def test_it_fails_once_and_the_sdks_own_retry_gets_the_answer(sdk, stream):
    with conformance.simulate("openai", [{"status": 429, "headers": {"retry-after-ms": 1}}, HELLO]) as provider:
        assert say(sdk(provider), stream=stream) == "Hello there."
    provider.check()
    assert [(each.status, each["model"]) for each in provider.requests] == [
        (429, "my-real-model"),
        (200, "my-real-model"),
    ]


def test_it_refuses_what_the_real_one_refuses_and_that_takes_no_reply(sdk):
    with conformance.simulate("deepseek", replies=[CALL, HELLO]) as provider:
        client = sdk(provider)
        reply = (
            client.chat.completions.create(model="my-real-model", messages=QUESTION, tools=TOOLS)
            .choices[0]
            .message.to_dict()
        )
        result = {"role": "tool", "tool_call_id": reply["tool_calls"][0]["id"], "content": "Seen."}
        with pytest.raises(openai.BadRequestError, match="reasoning_content"):
            say(client, [*QUESTION, reply | {"reasoning_content": None}, result], tools=TOOLS)
        assert say(client, [*QUESTION, reply, result], tools=TOOLS) == "Hello there."
        with pytest.raises(openai.APIStatusError, match="no reply left for request 4"):
            say(client)
    assert [(each.rule, each.turn) for each in provider.findings] == [("request.echo", 2)]
    with pytest.raises(AssertionError, match=r"request\.echo \(MUST\), request 2"):
        provider.check()


@pytest.mark.parametrize("stream", [False, True])
def test_a_connection_breaks_in_either_form(stream):
    with conformance.simulate(replies=[HELLO | {"end": "cut"}]) as provider, pytest.raises(httpx.RemoteProtocolError):
        httpx.post(f"{provider.base_url}/chat/completions", json={"messages": QUESTION, "stream": stream}, verify=False)


def test_frames_a_scenario_and_no_script(sdk):
    with conformance.simulate(replies=[{"frames": [{"content": "As"}, {"content": " written"}]}]) as provider:
        assert say(sdk(provider), stream=True) == "As written"
    with conformance.simulate("vllm", scenario="plain-answer") as provider:
        assert say(sdk(provider))
    with conformance.simulate("vllm") as provider:
        assert say(sdk(provider)) == say(sdk(provider)) == "This is a simulated answer."


def test_a_cassette_is_replayed_in_the_form_that_is_asked_for(sdk, tmp_path):
    path = CASSETTES / "plain-answer.yaml"
    answers = []
    for stream in (False, True):
        with conformance.simulate("llamacpp", cassette=path) as provider:
            answers.append(say(sdk(provider), stream=stream))
    assert all(answer and answer.split()[0] in path.read_text(encoding="utf-8") for answer in answers)

    saved = tmp_path / "reply.json"
    saved.write_text('{"choices": [{"index": 0, "message": {"content": "Recorded."}, "finish_reason": "stop"}]}')
    with conformance.simulate(cassette=saved) as provider:
        assert say(sdk(provider), stream=True) == "Recorded."


@pytest.mark.parametrize("path", ["chat/completions", "messages", "responses"])
def test_equal_replies_have_different_ids(path):
    body = (
        {"model": "m", "input": "Hi"} if path == "responses" else {"model": "m", "max_tokens": 9, "messages": QUESTION}
    )
    with conformance.simulate() as provider, httpx.Client(verify=False) as client:
        assert len({client.post(f"{provider.base_url}/{path}", json=body).json()["id"] for _ in range(2)}) == 2


def test_other_protocols_under_asyncio():
    async def ask(messages, responses):
        async with (
            anthropic.AsyncAnthropic(base_url=messages.base_url, api_key="made-up") as first,
            openai.AsyncOpenAI(base_url=responses.base_url, api_key="made-up") as second,
        ):
            return await asyncio.gather(
                first.messages.create(model="m", max_tokens=9, messages=QUESTION),
                second.responses.create(model="m", input="Hi"),
            )

    with (
        conformance.simulate("anthropic", [HELLO]) as messages,
        conformance.simulate("openai", [HELLO], protocol="responses") as responses,
    ):
        first, second = asyncio.run(ask(messages, responses))
    assert first.content[0].text == second.output_text == "Hello there."


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"replies": [{"replay": {}}]}, r"replies\[0\]: .*Did you mean 'reply'"),
        ({"replies": [HELLO, {"status": 99}]}, r"replies\[1\]\.status"),
        ({"replies": HELLO}, "is a list"),
        ({"replies": [], "scenario": "plain-answer"}, "only one of"),
        ({"scenario": "echo-*"}, "and one is needed"),
        ({"provider": "mistral", "protocol": "messages"}, "known to serve only"),
        ({"cassette": CASSETTES / "plain-answer.yaml", "protocol": "responses"}, "are in the protocol chat"),
    ],
)
def test_bad_input(arguments, words):
    with pytest.raises(InputError, match=words), conformance.simulate(**arguments):
        pass


BLOCKED = """
import json, socket, sys, urllib.request
import pytest, conformance

@pytest.fixture
def provider():
    with conformance.simulate("deepseek") as provider:
        yield provider

def test_ours_is_reached_and_no_other(provider):
    body = json.dumps({"messages": [{"role": "user", "content": "Hi"}]}).encode()
    with urllib.request.urlopen(provider.base_url + "/chat/completions", body) as response:
        assert response.status == 200
    with pytest.raises(RuntimeError, match="A test tried"), socket.socket() as other:
        other.connect(("127.0.0.1", 9))
    assert not [name for name in sys.modules if name.startswith(("langchain", "langgraph", "openai"))]

def test_the_block_is_back_afterwards():
    with conformance.simulate():
        pass
    with pytest.raises(RuntimeError, match="A test tried"), socket.socket() as other:
        other.connect(("127.0.0.1", 9))

@pytest.mark.enable_socket
def test_and_can_still_be_lifted():
    assert socket.getaddrinfo("127.0.0.1", 9)
"""


@pytest.mark.parametrize("block", ["--disable-socket", pytest.param("--allow-hosts=127.0.0.2", marks=pytest.mark.slow)])
def test_under_pytest_socket_and_without_langchain(tmp_path, block, monkeypatch):
    (tmp_path / "test_blocked.py").write_text(BLOCKED)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    command = [sys.executable, "-m", "pytest", "-p", "pytest_socket", block]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert "3 passed" in done.stdout, done.stdout
