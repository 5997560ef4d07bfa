"""An adapter that misbehaves costs one case, which gets a clear verdict."""

import socket

import pytest
from langchain_openai import ChatOpenAI

from tests.engine import unruly
from tests.engine.running import run

pytestmark = pytest.mark.langchain

PATHS = ["invoke", "astream", "events", "agent"]


@pytest.fixture
def other_server():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield server


def assert_the_next_case_passes():
    assert [case.verdict for case in run("reference", "generic", "plain-answer", PATHS)] == ["pass"] * 4


def test_an_exception_is_a_finding_with_its_message():
    for case in run(unruly.Raises, "generic", "system-prompt", PATHS):
        (finding,) = case.findings
        assert (case.verdict, finding.rule) == ("fail", "request.sent")
        assert "ZeroDivisionError: oops" in finding.actual


@pytest.mark.parametrize(
    ("adapter", "reason"),
    [
        (unruly.cannot_be_built, "could not be built: ValueError: no licence"),
        (unruly.returns_nothing, "returned NoneType, not a chat model"),
        (unruly.never_calls, "without calling the tap"),
        (unruly.Exits, "SystemExit"),
    ],
)
def test_what_could_not_run_is_an_error(adapter, reason):
    for case in run(adapter, "generic", "system-prompt", PATHS):
        assert (case.verdict, case.findings, case.tested) == ("error", (), ())
        assert reason in case.reason
    assert_the_next_case_passes()


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_an_adapter_that_aims_elsewhere_reaches_nothing(other_server, host):
    address = f"{host}:{other_server.getsockname()[1]}"

    def aims_elsewhere(model, api_key):
        return ChatOpenAI(model=model, api_key=api_key, base_url=f"http://{address}/v1", timeout=2)

    for case in run(aims_elsewhere, "generic", "plain-answer", PATHS):
        assert case.verdict == "error"
        assert f"tried to reach {address}" in case.reason
    with pytest.raises(BlockingIOError):
        other_server.accept()
    assert_the_next_case_passes()


def test_the_guard_is_lifted_after_a_case(other_server):
    assert_the_next_case_passes()

    with socket.create_connection(other_server.getsockname()) as connection:
        assert connection.getpeername() == other_server.getsockname()


def test_a_mistake_of_ours_in_judging_a_request_is_an_error_and_not_the_adapters_fault(monkeypatch):
    monkeypatch.setattr("conformance.judging.turn_judge.TurnJudge.request", lambda *_: 1 / 0)

    [case] = run("reference", "generic", "plain-answer", ["invoke"])

    assert (case.verdict, case.findings) == ("error", ())
    assert "ZeroDivisionError" in case.reason
