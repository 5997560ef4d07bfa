import json
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from conformance.recordings import read_cassette
from tests.waiting import eventually

ADAPTERS = ("--adapter", "reference", "--adapter", "langchain-openai")
MINE = "title: Mine\nturns:\n  - user: Say hello.\n    reply: {text: Hello.}\n"


def verdicts(run):
    return {case["id"]: (case["verdict"], [each["rule"] for each in case["findings"]]) for case in run.results["cases"]}


@pytest.mark.slow
def test_cassettes_replay_to_the_same_verdicts(serve, live, command):
    def cuts_plain_streams(handler, body):
        frames = handler.frames(body)[:2]
        pieces = [frames[0][:20], frames[0][20:], frames[1]]
        return body.get("stream") and "tools" not in body and handler.stream(pieces, pause=0.02, end=False)

    endpoint = serve(intercept=cuts_plain_streams)
    first = live(endpoint, *ADAPTERS, "--scenario", "plain-answer", "--record", "tapes", "--about", "version=9.1")
    sent = len(endpoint.bodies)
    second = command("run", "--cassettes", "tapes", *ADAPTERS, out="again")
    assert verdicts(second) == verdicts(first)
    assert verdicts(second)["generic/m/plain-answer"] == ("fail", ["wire.cut"])
    assert ({case["source"] for case in second.results["cases"]}, len(endpoint.bodies)) == ({"recorded"}, sent)
    cassette = read_cassette(first.out.parent / "tapes/generic/m/plain-answer.yaml")
    cut = cassette.turns[0].exchange.response
    assert (cut.ending, len(cut.chunks), len(cut.chunks[0]), cassette.about["version"]) == ("cut", 3, 20, "9.1")


def test_a_stale_cassette_says_how_to_record_it_again(serve, live, command, tmp_path):
    scenario = tmp_path / "mine.yaml"
    scenario.write_text(MINE)
    live(serve(), "--record", "tapes", "--via", "invoke", scenario=scenario)
    scenario.write_text(MINE.replace("Hello.", "Hi.").replace("Mine", "Retitled"))
    assert command("run", "--cassettes", "tapes", "--scenario", scenario).status == 0
    scenario.write_text(MINE.replace("Say hello.", "Say goodbye."))
    run = command("run", "--cassettes", "tapes", "--scenario", scenario)
    assert run.status == 3
    assert "conformance live generic:m --scenario mine --record" in run.output


def test_an_outage_leaves_the_earlier_cassette(serve, live, tmp_path):
    live(serve(), "--record", "tapes", "--via", "invoke")
    cassette = tmp_path / "tapes/generic/m/streaming-tool-call-then-continuation.yaml"
    before = cassette.read_bytes()
    live(serve(), "--record", "tapes", "--via", "invoke", "--max-requests", 3)
    assert cassette.read_bytes() == before
    assert len(read_cassette(tmp_path / "tapes/.unfinished" / cassette.relative_to(tmp_path / "tapes")).turns) == 3


@pytest.mark.slow
def test_the_real_command_with_workers(serve, tmp_path):
    endpoint = serve()
    arguments = [
        "live",
        "generic:m",
        "--base-url",
        endpoint.url,
        "--scenario",
        "*-continuation",
        *ADAPTERS,
        "--jobs",
        "2",
    ]
    done = subprocess.run(
        [sys.executable, "-m", "conformance", *arguments], cwd=tmp_path, capture_output=True, text=True
    )
    cases = json.loads((tmp_path / "reports/latest/results.json").read_text())["cases"]
    assert done.returncode == 1, done.stderr
    assert {(case["adapter"], case["verdict"]) for case in cases} == {
        (None, "pass"),
        ("reference", "pass"),
        ("langchain-openai", "fail"),
    }
    assert 4 < len(endpoint.bodies) <= 8


def test_ctrl_c_keeps_what_was_paid_for(serve, tmp_path):
    stuck, release = threading.Event(), threading.Event()

    def thinks_for_ever(handler, body):
        if "tools" in body:  # the two scenarios are asked at once, and the plain one has to end first
            eventually(lambda: any(tmp_path.glob("tapes/**/plain-answer.yaml")))
        if body["messages"][-1]["role"] == "tool":
            stuck.set()
            release.wait(60)

    endpoint = serve(intercept=thinks_for_ever)
    scenarios = ["--scenario", "plain-answer", "--scenario", "*-continuation", "--adapter", "none"]
    arguments = ["live", "generic:m", "--base-url", endpoint.url, "--record", "tapes", "--jobs", "1", *scenarios]
    with subprocess.Popen([sys.executable, "-m", "conformance", *arguments], cwd=tmp_path) as process:
        assert stuck.wait(120)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
    release.set()
    results = json.loads((tmp_path / "reports/latest/results.json").read_text())
    assert (results["complete"], [case["scenario"] for case in results["cases"]]) == (False, ["plain-answer"])
    assert results["planned"] > len(results["cases"])
    kept = {path.stem: len(read_cassette(path).turns) for path in (tmp_path / "tapes").rglob("*.yaml")}
    assert kept == {"plain-answer": 2, "streaming-tool-call-then-continuation": 2}


OUTAGES = {
    "no credit": lambda handler, body: handler.fail(400, "Your credit balance is too low."),
    "refused": lambda handler, body: handler.fail(400, "Closed for the day."),
    "error with 200": lambda handler, body: handler.fail(200, "The upstream is down."),
    "sign-in page": lambda handler, body: handler.stream([b"<html>Please sign in</html>"]),
    "nothing": lambda handler, body: handler.stream([]),
    "half a body": lambda handler, body: handler.stream([b"".join(handler.frames(body))[:300]], end=False),
}


@pytest.mark.parametrize("outage", OUTAGES)
def test_a_failed_recording_never_replaces_a_good_cassette(serve, live, tmp_path, outage):
    arguments = ("--record", "tapes", "--adapter", "none", "--scenario", "invalid-request")
    live(serve(), *arguments, scenario="plain-answer")
    before = {path: path.read_bytes() for path in (tmp_path / "tapes/generic").rglob("*.yaml")}
    live(serve(intercept=OUTAGES[outage]), *arguments, scenario="plain-answer")
    assert len(before) == 2
    assert {path: path.read_bytes() for path in before} == before


def test_a_good_recording_replaces_the_earlier_one(serve, live, tmp_path):
    for version in ("1", "2"):
        live(serve(), "--record", "tapes", "--adapter", "none", f"--about=version={version}", scenario="plain-answer")
    assert read_cassette(tmp_path / "tapes/generic/m/plain-answer.yaml").about["version"] == "2"


@pytest.mark.langchain
def test_cassettes_of_the_first_release_still_play(command):
    run = command(
        "run", "--cassettes", Path(__file__).with_name("old_cassettes"), "--adapter=reference", "--via=stream"
    )
    assert (run.status, len(run.cases("reference")), run.outcomes("reference")) == (0, 4, {("pass",)})
