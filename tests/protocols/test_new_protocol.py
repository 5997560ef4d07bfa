"""Follows the manual's recipe for a new protocol in a copy of the package, and runs each command on it."""

import hashlib
import json
import os
import shlex
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import conformance
from conformance.results.store import read_results
from conformance.suite import shipped

pytestmark = pytest.mark.slow

TOY = Path(__file__).with_name("toy")
KEY = "toy-key-0123456789abcdef"
MODEL, MODEL_IN_URL = "acme/bot:1", "acme%2Fbot%3A1"
WEATHER = """
title: A call, and then an answer
tools: [get_weather]
turns:
  - {user: "Is it cold in Oslo?", reply: {tool_calls: [{name: get_weather, args: {city: Oslo}}]}}
  - {tool_results: {get_weather: "-3"}, reply: {text: "Yes, it is."}}
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    root = tmp_path_factory.mktemp("installed")
    package = shutil.copytree(Path(conformance.__file__).parent, root / "conformance")
    shutil.copytree(shipped("scenarios"), package / "scenarios", dirs_exist_ok=True)
    (package / "cassettes").mkdir(exist_ok=True)

    shutil.copytree(TOY, package / "protocols" / "toy")
    registry = package / "protocols" / "registry.py"
    listed = registry.read_text().replace("ResponsesProtocol()", "ResponsesProtocol(), ToyProtocol()")
    registry.write_text(listed.replace("\nPROTOCOLS", "from .toy.protocol import ToyProtocol\n\nPROTOCOLS", 1))
    with (package / "providers" / "builtin" / "generic.yaml").open("a") as generic:
        generic.write("  toy: {}\n")
    return root


@pytest.fixture
def command(installed, tmp_path):
    """Returns the cases by id."""
    (tmp_path / "weather.yaml").write_text(WEATHER)

    def run(*arguments, status=0):
        done = subprocess.run(
            [sys.executable, "-m", "conformance", *map(str, arguments), "--out", "out"],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(installed), "TOY_KEY": KEY},
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == status, done.stdout + done.stderr
        return {case.id: case for case in read_results(tmp_path / "out" / "results.json").cases}

    return run


def outcomes(cases):
    return {id: [case.verdict, *(finding.rule for finding in case.findings)] for id, case in cases.items()}


@contextmanager
def serving(answer):
    """`answer` takes the path, the headers and the body, and returns the status, the content type and the body."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            status, kind, body = answer(self.path, self.headers, self.rfile.read(int(self.headers["content-length"])))
            self.send_response(status)
            self.send_header("content-type", kind)
            self.send_header("content-length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def is_signed(path, headers, body):
    signed = KEY.encode() + path.partition("?")[0].encode() + body
    return headers["x-toy-signature"] == hashlib.sha256(signed).hexdigest()


def stream_of(*payloads):
    return b"".join(b"\xff" + len(each).to_bytes(4, "big") + each.encode() for each in map(json.dumps, payloads))


def refusal(status, message):
    return status, "application/json", json.dumps({"error": {"message": message}}).encode()


def endpoint(path, headers, body):
    """Its one fault is that it ignores the token cap of a stream."""
    if not is_signed(path, headers, body):
        return refusal(403, "The signature is wrong.")
    if path not in (f"/v7/bots/{MODEL_IN_URL}/say", f"/v7/bots/{MODEL_IN_URL}/drawl?as=frames"):
        return refusal(404, "There is no such bot.")
    request = json.loads(body)
    if request.keys() != {"turns", "tools", "settings"} or type(cap := request["settings"]["cap"]) is not int:
        return refusal(400, "The request is invalid.")
    whole, streamed = ["The ", "capital ", "of ", "France ", "is ", "the ", "city ", "of ", "Paris."], "drawl" in path
    words = whole if streamed else whole[:cap]
    tokens = {"input": 10, "output": len(words), "total": 10 + len(words)}
    last = {"tokens": tokens, "over": "stop" if words == whole else "length"}
    if streamed:
        return 200, "application/x-toy", stream_of(*({"words": word} for word in words), last)
    return 200, "application/json", json.dumps({"words": "".join(words), **last}).encode()


def test_run_tells_a_sound_client_from_a_faulty_one(command, tmp_path):
    (tmp_path / "acme.yaml").write_text("serves_chat: false\nprotocols: {toy: {}}")
    sound = f"cmd:{shlex.join([sys.executable, str(TOY / 'client.py')])}"
    selection = ["--provider=acme.yaml", "--scenario=weather.yaml", "--scenario=token-cap", "--jobs=1"]

    cases = command("run", "--adapter", sound, "--adapter", f"{sound} --forgetful", *selection, status=1).values()

    assert {case.protocol for case in cases} == {"toy"}
    assert [case.verdict for case in cases if case.adapter == sound] == ["pass"] * 4
    failed = {(case.scenario, case.via, case.findings[0].rule) for case in cases if case.verdict != "pass"}
    assert failed == {("weather", via, "request.tool-calls") for via in ("invoke", "stream")}


TOY_AGENT = """
import json, urllib.request

def make(model, base_url):
    turns = []

    def ask(text):
        turns.append({"who": "user", "words": text})
        while True:
            body = json.dumps({"turns": turns, "tools": [{"name": "look"}]}).encode()
            with urllib.request.urlopen(f"{base_url}/v7/bots/{model}/say", body) as response:
                reply = json.load(response)
            calls = [{"name": call["name"], "args": call["args"] or {"at": "it"}} for call in reply["calls"]]
            turns.append({"who": "assistant", "words": reply["words"], "calls": calls})
            if not calls:
                return reply["words"]
            turns.extend({"who": "tool", "words": "It is sunny."} for _ in calls)
    return ask
"""


def test_app_follows_an_agent_whose_calls_have_no_ids(command, tmp_path):
    (tmp_path / "agent.py").write_text(TOY_AGENT)
    situations = [f"--scenario=app-{each}" for each in ("tool-loop", "cut-call", "cut-reply", "prompt-too-long")]
    cases = command("app", "agent.py:make", "--protocol=toy", '--tool=look={"at": "the sky"}', *situations, status=1)

    assert {case.scenario: outcomes(cases)[id] for id, case in cases.items()} == {
        "app-tool-loop": ["pass"],
        "app-prompt-too-long": ["pass"],
        "app-cut-call": ["fail", "app.unsound-call"],
        "app-cut-reply": ["fail", "app.cut-reply"],
    }


def test_live_checks_an_endpoint_and_audit_reads_what_it_recorded(command, tmp_path):
    scenarios = ["plain-answer", "check-plain", "check-cap*", "check-unknown-model", "check-invalid-token-cap"]
    with serving(endpoint) as url:
        options = ["--base-url", url, "--api-key-env=TOY_KEY", "--protocol=toy", "--adapter=none", "--record=tapes"]
        cases = command("live", f"generic:{MODEL}", *options, *(f"--scenario={each}" for each in scenarios), status=1)

    assert {case.scenario: outcomes(cases)[id] for id, case in cases.items()} == {
        "plain-answer": ["pass"],
        "check-plain": ["pass"],
        "check-cap": ["pass"],
        "check-cap-streamed": ["fail", "wire.token-cap"],
        "check-unknown-model": ["pass"],
        "check-invalid-token-cap": ["pass"],
    }

    wrong_sum = {"tokens": {"input": 1, "output": 1, "total": 3}, "over": "stop"}
    (tmp_path / "saved").write_bytes(stream_of({"words": "Paris.\r"}, wrong_sum))
    cases = command("audit", "tapes", "saved", "--adapter=none", status=0)

    recorded = [case for case in cases.values() if "plain-answer" in case.scenario and not case.adapter]
    assert {(case.protocol, case.model, case.verdict) for case in recorded} == {("toy", MODEL, "pass")}
    assert sorted(case.turns[0].streamed for case in recorded) == [False, True]
    (saved,) = (case for case in cases.values() if case.scenario == "saved#1")
    assert [finding.rule for finding in saved.findings] == ["wire.usage-sum"]
    assert saved.turns[0].response.frames[0].text == '{"words": "Paris.\\r"}'


def test_gateway_finds_what_one_route_loses(command):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def gateway(path, headers, body):
        if not is_signed(path, headers, body):
            return refusal(403, "The signature is wrong.")
        request = json.loads(body) | ({"settings": {}} if path.startswith("/v7/bots/lossy/") else {})
        with closing(HTTPConnection("127.0.0.1", port)) as upstream:
            upstream.request("POST", path, json.dumps(request))
            response = upstream.getresponse()
            return response.status, response.headers["content-type"], response.read()

    with serving(gateway) as url:
        options = ["--listen", port, "--api-key-env=TOY_KEY", "--protocol=toy", "--model=sound", "--model=lossy"]
        cases = command("gateway", url, *options, "--scenario=weather.yaml", "--scenario=token-cap", status=1)

    assert [case.verdict for case in cases.values() if case.model == "sound"] == ["pass"] * 4
    failed = {(case.scenario, case.via, case.findings[0].rule) for case in cases.values() if case.verdict != "pass"}
    assert failed == {("token-cap", via, "request.token-limit") for via in ("invoke", "stream")}


def test_the_other_protocols_are_not_disturbed(command):
    with serving(lambda *request: refusal(400, "Not today.")) as url:
        cases = command("live", "generic:m", "--base-url", url, "--scenario=check-plain", "--adapter=none", status=3)

    assert list(outcomes(cases).values()) == [["error"]]
