"""What a gateway does to connections, large bodies and headers, and faults that every exchange has."""

import json
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from conformance.tap import server
from tests.gateway.proxies import Proxy, answering, editing_requests, error, free_port
from tests.programs import require_program

NGINX = """
daemon off; pid nginx.pid; error_log error.log; master_process off;
events {{}}
http {{
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path f; uwsgi_temp_path u; scgi_temp_path s;
    server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass http://127.0.0.1:{upstream}; {settings} }} }}
}}
"""


@pytest.fixture(autouse=True)
def short_patience(monkeypatch):
    monkeypatch.setattr("conformance.judging.tap_session.CLIENT_WAIT", server.CLIENT_WAIT / 10)


def reading_to_the_end(forward, request):
    status, headers, pieces = forward(request)

    def passed_on():
        try:
            for piece in pieces:  # noqa: UP028  `yield from` would close them
                yield piece
        finally:
            list(pieces)

    return status, headers, passed_on()


def test_an_upstream_that_is_left_running_after_the_client_hung_up(through, monkeypatch):
    assert through(Proxy, "client-hangs-up").verdicts == {"pass"}
    monkeypatch.setattr("conformance.modes.gateway.hang_up.SECONDS_TO_NOTICE", 0.3)
    assert through(answering(reading_to_the_end), "client-hangs-up").rules == {"gateway.hang-up"}


def test_a_request_that_is_refused_for_one_screenshot(through):
    small = answering(lambda forward, it: error(413, "Too large.") if len(it.body) > 2**20 else forward(it))

    assert through(small, "large-request").rules == {"gateway.request-size"}
    assert through(Proxy, "large-request").verdicts == {"pass"}


def test_a_block_that_is_made_up(through):
    def invent(forward, request):
        status, headers, pieces = forward(request)
        body = json.loads(b"".join(pieces))
        body["content"].append({"type": "web_search_tool_result", "tool_use_id": "srvtoolu_1", "content": []})
        return status, headers, [json.dumps(body).encode()]

    outcome = through(answering(invent), "plain-answer", "--protocol=messages", "--via=invoke")

    assert outcome.rules == {"gateway.block-invented"}


def test_a_fault_in_every_request_is_reported_once_whatever_its_rule(through):
    proxy = editing_requests(lambda body: body.pop("max_tokens"))

    outcome = through(proxy, "conversations/*", "--protocol=messages", "--via=invoke")

    failed = {case.scenario for case in outcome.results.cases if case.verdict == "fail"}
    assert (outcome.status, failed - {"token-cap"}) == (1, {"ordinary-reply"})


def test_a_case_that_such_a_fault_spoils_does_not_pass(through):
    proxy = answering(lambda forward, it: error(500, "Oops.") if b'"tools"' in it.body else forward(it))

    verdicts = {
        case.scenario: case.verdict for case in through(proxy, "single-tool-call", "--via=invoke").results.cases
    }

    assert verdicts == {"single-tool-call": "inconclusive", "ordinary-reply": "fail"}


def test_a_gateway_that_routes_by_a_header(through, monkeypatch):
    secret = "virtual-key-9Zx4-secret"
    monkeypatch.setenv("ROUTE", secret)
    routed = answering(lambda forward, it: forward(it) if it.headers.get("x-route") == secret else error(400, "Where?"))

    assert "--header" in through(routed, "plain-answer").output
    assert through(routed, "plain-answer", "--header", "x-route: $ROUTE").verdicts == {"pass"}
    assert not [file for file in Path().rglob("*") if file.is_file() and secret.encode() in file.read_bytes()]


@contextmanager
def nginx(folder, settings):
    port, upstream = free_port(), free_port()
    (folder / "nginx.conf").write_text(NGINX.format(port=port, upstream=upstream, settings=settings))
    with subprocess.Popen([require_program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as process:
        try:
            while process.poll() is None and not (folder / "nginx.pid").exists():
                time.sleep(0.02)
            yield f"http://127.0.0.1:{port}", "--listen", upstream, "--model=m"
        finally:
            process.terminate()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "rules"),
    [
        ("", {"message.live", "message.stops-at-done", "gateway.request-size"}),
        ("proxy_buffering off; client_max_body_size 32m;", set()),
    ],
    ids=["default", "unbuffered"],
)
def test_nginx(command, tmp_path, settings, rules):
    with nginx(tmp_path, settings) as address:
        outcome = command("gateway", *address)

    assert (outcome.rules, outcome.status) == (rules, int(bool(rules)))
