"""The seven clients themselves, in the environment that `scripts/clients/install.py` builds."""

import os
import shlex
import subprocess

import pytest

from conformance.results.store import read_results
from scripts.clients.install import FOLDER, PYTHON, ROOT, variables

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("clients")]

PROTOCOLS = {
    "openai": ("chat", "responses"),
    "anthropic": ("messages",),
    "pydantic-ai": ("chat", "messages", "responses"),
    "openai-agents": ("chat", "responses"),
    "litellm": ("chat", "messages", "responses"),
    "ai-sdk": ("chat", "messages", "responses"),
    "langchain-js": ("chat", "messages", "responses"),
}
DIVIDING = ("filtered-call-executed", "truncated-before-args", "responses-refusal", "reply-edited")
SOUND = ("parallel-tool-calls", "tool-choice-named")
FAULTY = ("cumulative-usage-frames", "echo-on-text-turn", "eof-taken-as-success", "truncated-args-repaired")
OWN_MODEL = """
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
export const make = ({ base_url: baseURL, model }) => createOpenAICompatible({ name: "own", baseURL })(`own-${model}`);
export const wrong = () => {};
"""


def require_clients():
    if not PYTHON.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("run scripts/clients/install.py first")


def conformance(out, *arguments, **environment):
    require_clients()
    command = [PYTHON, "-m", "conformance", *arguments, "--jobs=1", "--deadline=120", f"--out={out}"]
    done = subprocess.run(command, cwd=ROOT, env=os.environ | variables() | environment, capture_output=True, text=True)
    assert done.returncode in (0, 1, 3), done.stdout + done.stderr
    return read_results(out)


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    scenarios = (*SOUND, *FAULTY, *DIVIDING, "structured-output")
    names = {"adapter": PROTOCOLS, "protocol": PROTOCOLS["litellm"], "scenario": scenarios}
    options = (f"--{option}={value}" for option, values in names.items() for value in values)
    return conformance(tmp_path_factory.mktemp("clients"), "run", *options)


def cases(results, scenario, protocol="chat", via="stream"):
    return {
        case.adapter: case
        for case in results.cases
        if case.adapter and (case.scenario, case.protocol, case.via) == (scenario, protocol, via)
    }


def breaking(results, scenario, rule):
    found = cases(results, scenario)
    return {client for client, case in found.items() if rule in {finding.rule for finding in case.findings}}


def test_every_client_passes_sound_conversations_in_each_of_its_protocols(results):
    sound = [case for case in results.cases if case.scenario in SOUND and case.adapter]
    assert {(case.adapter, case.protocol, case.via) for case in sound} == {
        (client, protocol, via) for client, own in PROTOCOLS.items() for protocol in own for via in ("invoke", "stream")
    }
    assert [case.id for case in sound if case.verdict != "pass"] == []
    assert [case.reason for case in results.cases if case.verdict == "error"] == []


def test_the_drivers_repair_nothing(results):
    assert breaking(results, "cumulative-usage-frames", "message.usage") == {"pydantic-ai"}
    assert breaking(results, "truncated-args-repaired", "message.broken-call-runs") == {"langchain-js"}
    assert breaking(results, "echo-on-text-turn", "request.echo-advised") == {"openai-agents", "langchain-js"}
    takes_a_cut_stream = {"openai", "pydantic-ai", "openai-agents", "langchain-js"}
    assert breaking(results, "eof-taken-as-success", "message.cut-stream") == takes_a_cut_stream


def test_a_call_is_runnable_only_if_the_client_runs_it_or_marks_it_as_good(results):
    frameworks = {"pydantic-ai", "openai-agents", "langchain-js"}
    assert breaking(results, "filtered-call-executed", "message.filtered-call") == frameworks
    assert breaking(results, "truncated-before-args", "message.broken-call-runs") == frameworks | {"litellm"}


def test_a_refusal_that_is_handed_over_in_the_clients_own_way_is_no_failure(results):
    assert [client for client, case in cases(results, "responses-refusal", "responses").items() if case.findings] == []


def test_an_edit_is_carried_out_for_every_client_and_a_stale_copy_is_found(results):
    edited = [
        case for case in results.cases if case.adapter and (case.scenario, case.via) == ("reply-edited", "stream")
    ]
    assert {(case.adapter, case.protocol): case.verdict for case in edited if case.verdict != "pass"} == dict.fromkeys(
        [("ai-sdk", "responses"), ("langchain-js", "messages"), ("langchain-js", "responses")], "fail"
    )
    assert len(edited) == sum(map(len, PROTOCOLS.values()))


def test_what_a_client_has_no_place_for_is_skipped(results):
    structured = {client: case.verdict for client, case in cases(results, "structured-output").items()}
    assert structured == dict.fromkeys(PROTOCOLS.keys() - {"anthropic"}, "pass") | {"litellm": "skip"}
    assert "no place for the finish reason" in cases(results, "truncated-args-repaired")["openai-agents"].reason


def test_the_results_have_every_clients_version(results):
    wanted = {"openai", "anthropic", "pydantic-ai-slim", "openai-agents", "litellm", "ai", "@langchain/core", "node"}
    assert wanted <= results.environment.packages.keys()


def test_a_javascript_function_gives_the_model_and_the_packages_are_found_beside_it(tmp_path):
    (tmp_path / "node_modules").symlink_to(FOLDER / "node_modules")
    (own := tmp_path / "llm.mjs").write_text(OWN_MODEL)
    adapters = (f"--adapter=ai-sdk:{own}:{name}" for name in ("make", "wrong"))
    ran = conformance(tmp_path / "out", "run", *adapters, "--scenario=plain-answer", "--via=invoke", NODE_PATH="")
    made, wrong = sorted(ran.cases, key=lambda case: case.adapter)
    assert made.turns[0].request.body["model"] == "own-simulated"
    assert wrong.reason.endswith("The function returned undefined, not a language model")


def test_a_cell_of_the_table_names_a_setting_that_was_run_and_a_command_that_shows_the_refusal(tmp_path):
    code = """
from scripts.clients.client_table import run_command
from scripts.clients.measure import measure
from scripts.clients.setups import read_setups

setups = read_setups()
agents = next(each for each in setups.clients if each.name == "OpenAI Agents SDK")
cell = measure(agents, setups, ["moonshot"], planted=False).cells["moonshot"]
print(cell.headline, cell.without_setting, run_command(cell.as_guided.problems[0].cause.example.case), sep="\\n")
"""
    require_clients()
    done = subprocess.run([PYTHON, "-c", code], cwd=ROOT, env=os.environ | variables(), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    headline, without, command = done.stdout.splitlines()
    assert headline.startswith("Works with `should_replay_reasoning_content")
    assert without.startswith("Without it, refused: tool calls")
    (again,) = conformance(tmp_path, *shlex.split(command)[1:]).cases
    assert (again.model, again.turns[-1].response.status) == ("kimi-k2.6", 400)
