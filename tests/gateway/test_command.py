"""Starting, the outputs, the baseline, reproductions and pytest."""

import socket
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from conformance.tap import server
from tests.gateway.proxies import UPSTREAM_KEY, Proxy, answering, error, free_port, replacing, translating
from tests.gateway.test_faults import REPLY_FAULTS, REQUEST_FAULTS, dropping, without_header

LOSES_USAGE = dropping("usage")


def test_a_gateway_that_is_down(command):
    outcome = command("gateway", f"http://127.0.0.1:{free_port()}", "--listen", free_port(), "--model=m")

    assert (outcome.status, outcome.results) == (3, None)
    assert "cannot be reached" in outcome.output
    assert "Start it, or correct the URL" in outcome.output


@pytest.mark.parametrize(
    ("status", "advice"),
    [(401, "--api-key-env"), (404, "Check the URL, --model, --protocol"), (502, "the base URL of the model m")],
)
def test_a_gateway_that_never_calls_us(through, status, advice):
    outcome = through(answering(lambda forward, request: error(status, "Not here.")), "")

    assert outcome.status == 3
    assert "never called us: http://127.0.0.1:" in outcome.output
    assert f"answered status {status}: Not here." in outcome.output
    assert advice in outcome.output


def test_a_gateway_that_says_nothing(command):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url, port = f"http://127.0.0.1:{silent.getsockname()[1]}", free_port()
        outcome = command("gateway", url, "--listen", port, "--model=m", "--deadline=0.2")

    assert outcome.status == 3
    assert f"has to be http://127.0.0.1:{port}/v1" in outcome.output


def test_a_gateway_that_speaks_another_protocol_than_was_named(through):
    outcome = through(translating("messages"), "", "--upstream-protocol=chat")

    assert outcome.status == 3
    assert "Give --upstream-protocol messages" in outcome.output


def test_a_gateway_that_dies_leaves_errors_and_is_not_waited_for_again(through):
    class Dying(Proxy):
        requests = 0

        def respond(self, request):
            self.requests += 1
            return self.forward(request) if self.requests < 3 else error(503, "Shutting down.")

    outcome = through(Dying, "parameter-*", "--deadline=0.5")

    assert (outcome.status, outcome.rules, outcome.verdicts) == (3, set(), {"pass", "error"})


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("localhost:4000 --listen 9 --model m", "has to look like http://"),
        ("http://me:hunter2@127.0.0.1:9 --listen 9 --model m", "cannot have a user"),
        ("http://127.0.0.1:9 --model m", "give --listen"),
        ("http://127.0.0.1:9 --listen 70000 --model m", "a port from 1 to 65535"),
        ("http://127.0.0.1:9 --listen 9 --model m --api-key-env hunter2", "is not set"),
        ("http://127.0.0.1:9 --listen 9 --model m --via agent", "unknown call path"),
        ("http://127.0.0.1:9 --listen 9 --model m --scenario plain-anwser", "plain-answer"),
        ("http://127.0.0.1:9 --listen 9 --model m --upstream-protocol mesages", "messages"),
        ("litellm --model opnai", "openai"),
    ],
)
def test_bad_usage_is_refused_before_anything_is_sent(command, arguments, cause):
    outcome = command("gateway", *arguments.split())

    assert outcome.status == 2
    assert cause in outcome.output
    assert "hunter2" not in outcome.output


def test_a_port_that_is_taken(command):
    with Proxy() as proxy:
        outcome = command("gateway", proxy.url, "--listen", proxy.url.rpartition(":")[2], "--model=m")

    assert outcome.status == 2
    assert "Give another --listen" in outcome.output


@pytest.mark.parametrize("ending", ["/", "/v1", "/v1/", "/v1/chat/completions"])
def test_any_of_the_gateways_urls_will_do(command, ending):
    with Proxy() as proxy:
        listen = f"127.0.0.1:{proxy.upstream_port}"
        outcome = command("gateway", proxy.url + ending, "--listen", listen, "--model=m", "--scenario=plain-answer")

    assert outcome.results.cases[0].turns[0].request.url == "/v1/chat/completions"


def test_the_key_is_sent_and_no_key_is_kept(through, monkeypatch, tmp_path):
    monkeypatch.setenv("GATEWAY_KEY", "sk-the-clients-key\n")

    def tell_both_keys(forward, request):
        if request.headers.get("authorization") != "Bearer sk-the-clients-key":
            return error(401, "No key.")
        answer = forward(request)
        return error(500, f"Failed for sk-the-clients-key with {UPSTREAM_KEY}") if answer[0] > 200 else answer

    outcome = through(answering(tell_both_keys), "rate-limited", "--api-key-env=GATEWAY_KEY")

    written = outcome.output + "".join(path.read_text() for path in tmp_path.rglob("*") if path.is_file())
    assert "Failed for ****" in written
    assert "sk-the-" not in written


def test_results_hold_the_four_messages_and_the_report_has_the_grid(through):
    outcome = through(translating("chat"), "parameter-user", "--protocol=messages", "--protocol=responses", "--verbose")

    case = outcome.results.cases[0]
    turn = case.turns[0]
    assert case.id == "generic@messages/m/parameter-user/gateway-to-chat/invoke"
    assert (turn.client_request.body["metadata"], turn.request.url) == (
        {"user_id": "user-4711"},
        "/v1/chat/completions",
    )
    assert '"choices"' in turn.response.body
    assert '"stop_reason"' in turn.client_response.body
    assert "to chat (generic:m)  FAIL 0/2          FAIL 0/2" in outcome.output
    assert "from responses" in Path("reports/latest/index.html").read_text()
    assert len(ElementTree.parse("reports/latest/junit.xml").findall(".//failure")) == 4


def test_a_baseline_gates_on_what_changes(through):
    scenarios = "usage-counts parameter-seed"
    through(LOSES_USAGE, scenarios, "--update-baseline")

    assert through(LOSES_USAGE, scenarios).status == 0
    assert through(LOSES_USAGE, "usage-counts").status == 0
    assert through(LOSES_USAGE, f"{scenarios} plain-answer").status == 0
    assert through(replacing(b"Paris", b"Lyon"), f"{scenarios} plain-answer").status == 1
    assert "now passes message.usage" in through(Proxy, f"{scenarios} ordinary-reply").output


def test_diff_shows_a_regression_and_nothing_else(through, command):
    for name, proxy in {"old": Proxy, "same": Proxy, "new": LOSES_USAGE}.items():
        through(proxy, "chained-tool-calls", "--out", name)

    unchanged, changed = command("diff", "old", "same"), command("diff", "old", "new")

    assert (unchanged.status, changed.status) == (0, 1)
    assert "ref-" not in unchanged.output
    assert "message.usage" in changed.output


REPRODUCED = ("message.cut-stream", "gateway.retry-header", "gateway.request-echo", "request.once", "request.sent")


def run_script(proxy_class, path="chat/completions"):
    """Without site-packages, so that it cannot import us."""
    with proxy_class() as proxy:
        options = ["--url", f"{proxy.url}/v1/{path}", "--listen", str(proxy.upstream_port)]
        return subprocess.run([sys.executable, "-IS", "repro.py", *options], capture_output=True, text=True)


@pytest.mark.parametrize("rule", [*REPRODUCED, pytest.param("message.live", marks=pytest.mark.slow)])
def test_a_reproduction_fails_on_the_faulty_gateway_and_passes_on_a_sound_one(through, command, monkeypatch, rule):
    monkeypatch.setattr("conformance.judging.tap_session.CLIENT_WAIT", server.CLIENT_WAIT / 20)
    scenario, faulty = next(each[1:] for each in REPLY_FAULTS + REQUEST_FAULTS if each[0] == rule)
    case = [each for each in through(faulty, scenario).results.cases if each.findings][-1]

    assert command("repro", case.id, "--out", "repro.py").status == 0
    broken, mended = run_script(faulty), run_script(Proxy)
    assert f"AssertionError: {rule}:" in broken.stderr
    assert "--- 4. Gateway to client" in broken.stdout
    assert (mended.returncode, mended.stderr) == (0, "")


def test_a_reproduction_of_a_dropped_header(through, command):
    faulty = without_header("anthropic-beta")
    (case,) = through(faulty, "request-headers", "--protocol=messages", "--via=invoke").results.cases

    assert command("repro", case.id, "--out", "repro.py").status == 0
    assert "AssertionError: gateway.request-header:" in run_script(faulty, "messages").stderr
    assert run_script(Proxy, "messages").returncode == 0


TEST_FILE = """
import conformance

@conformance.gateway_cases({url!r}, listen={port}, model="m", scenarios=["usage-counts", "rate-limited"])
def test_gateway(case):
    case.check()
"""


@pytest.mark.slow
@pytest.mark.parametrize("options", [[], ["-n2"]], ids=["one process", "xdist"])
def test_pytest_runs_the_same_cases_with_the_commands_baseline(through, options):
    def pytest_run():
        arguments = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "test_gateway.py", *options]
        return subprocess.run(arguments, capture_output=True, text=True).stdout

    through(LOSES_USAGE, "usage-counts", "--via=stream", "--update-baseline")
    with LOSES_USAGE() as proxy:
        Path("test_gateway.py").write_text(TEST_FILE.format(url=proxy.url, port=proxy.upstream_port))
        output = pytest_run()

    assert "1 failed, 2 passed, 2 skipped, 1 xfailed" in output
    assert "message.usage (MUST, gateway)" in output
