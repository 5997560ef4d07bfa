"""`cmd:COMMAND`: a sound program passes, a faulty client fails, and a broken program costs one case."""

import json
import re
import shlex
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import jsonschema
import pytest

from conformance.drivers.process.session import MAX_FAILED_STARTS
from conformance.drivers.registry import load_adapter
from conformance.engine.job import Job
from conformance.engine.offline import simulated
from conformance.providers import InputError, load_provider
from conformance.suite import find_scenarios
from tests.engine.running import rules, runner
from tests.waiting import eventually

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs/clients.md").read_text(encoding="utf-8")


def program(fault=""):
    return f"cmd:{shlex.join([sys.executable, '-S', str(Path(__file__).with_name('client.py')), fault])}"


def case(adapter, scenario, provider="generic", **changes):
    setup = replace(simulated(load_provider(provider), find_scenarios([scenario])[0]), **changes)
    return runner().run(Job(setup, adapter, "invoke"))


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout.strip()
    return state[:1] not in ("", "Z")


def test_the_programs_own_history_is_what_is_judged():
    assert case(program(), "chained-tool-calls", "deepseek").verdict == "pass"
    assert rules(case(program("forget"), "chained-tool-calls", "deepseek")) == {"request.echo"}


def test_an_edit_is_sent_only_to_a_program_that_takes_edits():
    assert case(program(), "reply-edited").verdict == "pass"
    assert "request.text" in rules(case(program("forget"), "reply-edited"))
    assert case(program("plain"), "reply-edited").verdict == "skip"


def test_a_program_that_does_not_speak_the_default_protocol_says_which_to_give():
    untested = case(program("no-chat"), "plain-answer")
    assert (untested.verdict, untested.reason.endswith("--protocol messages")) == ("error", True)


def test_a_program_that_streams_for_ever_is_stopped(monkeypatch):
    monkeypatch.setattr("conformance.drivers.process.program.MAX_ANSWER_BYTES", 2**20)
    assert "printed over 1 MiB in one turn" in case(program("flood"), "plain-answer").reason


def test_what_the_program_does_not_report_is_never_passed():
    assert case(program(), "reasoning-then-answer").verdict == "pass"
    untested = case(program("plain"), "reasoning-then-answer")
    assert (untested.verdict, untested.tested) == ("skip", ())
    assert "usage" not in case(program(), "plain-answer").tested
    assert case(program(), "structured-output").verdict == "skip"


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("crash", "ended with status 3"),
        ("junk", "no JSON object (logs belong on standard error): Loading..."),
        ("misspell", "does not fit the schema (message.content"),
        ("stale", "lacks the id of the current turn"),
    ],
)
def test_a_broken_program_costs_one_case_and_shows_its_stderr(fault, words):
    broken = case(program(fault), "plain-answer")
    assert broken.verdict == "error"
    assert words in broken.reason
    assert broken.reason.endswith("something went wrong")
    assert case(program(fault), "single-tool-call").verdict == "pass"


def test_half_a_character_and_counts_that_are_no_numbers_are_findings_and_not_errors():
    odd = case(program("odd-values"), "plain-answer")
    assert (rules(odd), odd.turns[0].got.usage) == ({"message.usage"}, {"total": 7})


def test_a_program_that_hangs_is_stopped_with_its_children():
    assert case(program("hang"), "single-tool-call").verdict == "pass"
    hung = case(program("hang"), "plain-answer", deadline=3)
    assert (hung.verdict, "did not answer before the deadline" in hung.reason) == ("error", True)
    assert eventually(lambda: not is_running(re.search(r"child (\d+)", hung.reason)[1]))
    assert case(program("hang"), "single-tool-call").verdict == "pass"


def test_a_program_that_hangs_does_not_outlive_us():
    script = (
        "import pathlib, time; from conformance.drivers.process.program import Program\n"
        "program = Program(['sleep', '100'], {}, pathlib.Path()); print(program.pid, flush=True)\n"
        "time.sleep(100)"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as parent:
        pid = parent.stdout.readline().strip()
        assert is_running(pid)
        parent.kill()
    assert eventually(lambda: not is_running(pid))


def test_a_program_that_never_starts_is_given_up(tmp_path):
    adapter = f"cmd:sh -c 'echo start >> {tmp_path}/starts; echo no licence >&2'"
    reasons = {case(adapter, "plain-answer").reason for _ in range(MAX_FAILED_STARTS + 2)}
    assert reasons == {"the program ended with status 0. Its stderr ends: no licence"}
    assert len((tmp_path / "starts").read_text().split()) == MAX_FAILED_STARTS
    assert "another version of the protocol" in case(program("newer"), "plain-answer").reason


def test_a_private_run_keeps_none_of_the_programs_output():
    reason = case(program("junk"), "plain-answer", private=True).reason
    assert "Loading" not in reason
    assert "went wrong" not in reason


def test_the_program_gets_variables_by_name_whatever_they_hold(monkeypatch, tmp_path):
    secrets = {"OPENAI_API_KEY": "sk-one", "GW": "two", "DATABASE": "pg://me:three@db/", "KEY_FILE": __file__}
    secrets |= {"BASIC_AUTH": f"{tmp_path}:four", "VAULT": str(tmp_path)}
    for name, value in (secrets | {"JAVA_HOME": str(tmp_path)}).items():
        monkeypatch.setenv(name, value)
    given = json.loads(case(program("environment"), "plain-answer").reason)
    assert given["JAVA_HOME"] == str(tmp_path)
    assert given.keys().isdisjoint(secrets)


@pytest.mark.parametrize(
    ("adapter", "words"),
    [
        ("cmd:", "needs a command"),
        ("cmd:no-such-program x", "was not found"),
        ("cmd:node 'a", "cannot be split"),
        ("cmd:A=1 node", "put `env` before"),
    ],
)
def test_a_bad_command_is_refused_before_any_case(adapter, words):
    with pytest.raises(InputError, match=words):
        load_adapter(adapter)


def test_the_guides_lines_fit_the_published_schema():
    validator = jsonschema.Draft202012Validator(json.loads((ROOT / "docs/schemas/command.json").read_text()))
    lines = [json.loads(line) for line in re.findall(r"^[<>] (\{.*)", GUIDE, re.MULTILINE)]
    assert {line["type"] for line in lines} >= {"hello", "start", "turn", "delta", "message"}
    assert all(map(validator.is_valid, lines))
    assert not validator.is_valid({"type": "message", "id": 1, "content": "misspelt"})
