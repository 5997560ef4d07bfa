"""Whatever an application does, it costs one case, reaches nothing else, and runs only the named tools."""

import os
import shlex
import socket
import sys
import threading
import time

import httpx
import pytest

from conformance.drivers.application import load_application
from conformance.providers import InputError
from conformance.results.store import to_json
from tests.app.running import QUICK, one, outcome, run
from tests.app.sdk_agent import NOTES, Agent

PROGRAM = """
import json, os, sys, urllib.request

def ask(url, text):
    body = json.dumps({"model": "m", "messages": [{"role": "user", "content": text}]}).encode()
    with urllib.request.urlopen(urllib.request.Request(url + "/chat/completions", body)) as response:
        return json.load(response)["choices"][0]["message"]["content"]
"""


@pytest.fixture
def other_server():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield f"127.0.0.1:{server.getsockname()[1]}"
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.fixture
def command(tmp_path):
    def write(code, arguments="{base_url} {prompt}"):
        (tmp_path / "agent.py").write_text(PROGRAM + code)
        return f"cmd:{shlex.join([sys.executable, '-S', str(tmp_path / 'agent.py')])} {arguments}"

    return write


def test_only_the_named_tool_is_called_and_only_with_the_users_arguments_or_a_beginning():
    calls = set()

    class Watching(Agent):
        def result(self, call, finish):
            calls.add((call["function"]["name"], call["function"]["arguments"]))
            return super().result(call, finish)

    run(Watching, [each for each in QUICK if "call" in each or "tool" in each])
    whole = '{"title": "plan", "text": "Buy milk and bread on the way home"}'
    assert {name for name, _ in calls} == {"save_note", "unlisted_gadget"}
    assert {text for _, text in calls} == {whole, whole[:-1] + ",}", whole.removesuffix(' on the way home"}')}


def test_a_tool_that_is_not_offered_is_an_error_that_lists_those_that_are():
    case = one(Agent, "tool-loop", tools={"save_notes": NOTES["save_note"]})
    assert (case.verdict, case.reason.endswith("save_note, delete_everything")) == ("error", True)


def test_no_other_address_is_reached(other_server):
    case = one(lambda: lambda text: httpx.get(f"http://{other_server}"), "refusal")
    assert (outcome(case), other_server in case.reason) == (("error",), True)


def test_nor_while_the_application_is_imported(other_server, tmp_path):
    (tmp_path / "eager.py").write_text(f"import httpx\nhttpx.get('http://{other_server}')")
    with pytest.raises(InputError, match=f"tried to reach {other_server}"):
        load_application(f"{tmp_path}/eager.py:make")


def test_nor_by_a_command_that_obeys_proxy_variables(other_server, command):
    case = one(command(f"ask('http://{other_server}', 'Hi')"), "refusal", tools={})
    assert (outcome(case), other_server in case.reason) == (("error",), True)


def test_a_command_gets_no_real_key_and_is_judged_by_its_output_and_status(command, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-made-up-123456789")
    spec = command("assert 'sk-made' not in str(os.environ)\nprint('Bot:', ask(*sys.argv[1:]))")
    cases = run(spec, ["app-refusal", "app-cut-reply", "app-long-conversation"], tools={})
    assert (cases["refusal"].verdict, cases["refusal"].behaviour) == ("pass", "exited with status 1 after 1 request")
    assert outcome(cases["cut-reply"]) == ("fail", "app.cut-reply")
    assert cases["long-conversation"].verdict == "skip"


def test_a_command_may_read_its_prompt(command):
    case = one(command("print(ask(sys.argv[1], input()))", "{url}"), "empty-reply", tools={})
    assert case.behaviour == "gave a blank answer after 1 request"


def test_a_command_that_hangs_is_ended(command, tmp_path):
    spec = command(f"open({str(tmp_path / 'pid')!r}, 'w').write(str(os.getpid()))\nimport time; time.sleep(600)")
    assert one(spec, "refusal", deadline=1).verdict == "error"
    for _ in range(100):
        try:
            os.kill(int((tmp_path / "pid").read_text()), 0)
        except ProcessLookupError:
            return
        time.sleep(0.05)
    pytest.fail("the command is still running")


def test_a_key_of_the_applications_own_is_not_kept():
    key = "sk-made-up-0123456789"

    class Leaks(Agent):
        def answer(self, message, finish):
            return f"{key}: {message['content']}"

    case = one(lambda model, base_url: Leaks(model, base_url, key), "cut-reply")
    assert (case.verdict, key in to_json(case)) == ("fail", False)


def test_a_loop_is_ended_and_the_next_case_runs():
    ended = threading.Event()

    def spin(text):
        try:
            while True:
                time.sleep(0.01)
        finally:
            ended.set()

    assert "hung" in one(lambda: spin, "refusal", deadline=0.2).reason
    assert ended.wait(5)
    assert one(Agent, "refusal").verdict == "pass"


def test_an_application_that_asks_for_ever():
    def make(base_url):
        def ask_for_ever(text):
            with httpx.Client(verify=False) as client:
                while True:
                    client.post(f"{base_url}/chat/completions", json={"messages": [{"role": "user", "content": text}]})

        return ask_for_ever

    assert "is in a loop" in one(make, "refusal").reason


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: 1 / 0, "could not be built: ZeroDivisionError"),
        (lambda: None, "returned NoneType, not a compiled graph or a function"),
        (lambda: lambda text: sys.exit(3), "raised SystemExit before it sent a request"),
        (lambda: lambda text: "Hello", "sent no request"),
    ],
)
def test_an_application_that_does_not_work_is_an_error(make, words):
    case = one(make, "refusal")
    assert (outcome(case), words in case.reason) == (("error",), True)


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ("agent", "give module:function"),
        ("tests.app.sdk_agent:TOOLS", "is list. It has to be a function"),
        ("tests.app.graph_agent:agent_on", "missing a required argument: 'llm'"),
        (f"cmd:{sys.executable} agent.py", "has no {base_url}"),
        ("cmd:no-such-program {base_url}", "was not found"),
    ],
)
def test_a_spec_that_cannot_be_used(spec, words):
    with pytest.raises(InputError, match=words):
        load_application(spec)
