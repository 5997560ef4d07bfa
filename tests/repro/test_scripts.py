import ast
import re
import sys
import threading
from contextlib import closing, suppress
from pathlib import Path

import pytest

from conformance.engine.case_runner import CaseRunner
from conformance.engine.job import Job
from conformance.engine.offline import plan_offline, simulated
from conformance.engine.plan import Selection
from conformance.modes.repro.fault import faults_of, on_simplest_path, shrunk
from conformance.modes.repro.script import script_for
from conformance.providers import InputError, load_provider
from conformance.suite import find_scenarios
from tests.protocols.chat.decoding import decode

pytestmark = pytest.mark.langchain

FAULTY = Path(__file__).with_name("faulty.py")


@pytest.fixture(scope="module")
def runner():
    with closing(CaseRunner()) as runner:
        yield runner


@pytest.fixture(autouse=True)
def _undo_what_scripts_set(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(sys, "path", list(sys.path))


def failure_of(source):
    """The message of the assertion that the script fails, or None."""
    names = {}
    try:
        with suppress(SystemExit):
            exec(compile(source, "repro.py", "exec"), names)
    except AssertionError as error:
        return str(error)
    finally:
        if loop := names.get("loop"):
            loop.close()
        if server := names.get("server"):
            threading.Thread(target=lambda: (server.shutdown(), server.server_close())).start()
    return None


def with_reference(source, provider):
    def built(line):
        given = line[1] if "provider=" in line[1] else f"provider={provider!r}, {line[1]}"
        return f"from conformance.adapters import ChatCompletionsAdapter\nmodel = ChatCompletionsAdapter({given})"

    return re.sub(r"^model = \w+\((.*)\)$", built, source, count=1, flags=re.MULTILINE)


def job_of(provider, scenario, adapter="langchain-openai", via="stream"):
    return Job(simulated(load_provider(provider), find_scenarios([str(scenario)])[0]), adapter, via)


def check(runner, fault):
    source, rule = script_for(runner, fault, fault.job.id), fault.finding.rule
    assert (failure_of(source) or "").startswith(f"{rule}: "), source
    assert failure_of(with_reference(source, fault.job.setup.provider.name)) is None, source
    return source


def imported(source):
    nodes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Import | ast.ImportFrom)]
    return {getattr(node, "module", node.names[0].name).partition(".")[0] for node in nodes} - sys.stdlib_module_names


@pytest.mark.slow
def test_each_kind_of_stock_failure_gives_a_script_that_fails_for_that_reason(runner):
    kinds = {}
    selection = Selection(["langchain-openai"], ["generic", "deepseek"], via=["invoke", "stream"])
    for job in (job for job in plan_offline(selection).jobs if job.adapter):
        with suppress(InputError):
            for rule, fault in faults_of(runner, job).items():
                kinds.setdefault((rule, fault.finding.summary), fault)
    rules = {rule for rule, _ in kinds}
    assert len(rules) >= 15 and {"request.echo", "request.token-limit", "message.usage", "message.cut-stream"} <= rules
    for fault in kinds.values():
        assert imported(check(runner, shrunk(runner, fault))) == {"langchain_core", "langchain_openai"}


@pytest.mark.parametrize(
    ("adapter", "provider", "scenario", "rule"),
    [
        ("Unsent", "generic", "plain-answer", "request.sent"),
        ("Repeats", "generic", "plain-answer", "request.once"),
        ("Model", "generic", "plain-answer", "request.model"),
        ("History", "generic", "system-prompt", "request.history"),
        ("Text", "generic", "plain-answer", "request.text"),
        ("Tools", "generic", "single-tool-call", "request.tools"),
        ("ToolChoice", "generic", "tool-choice-named", "request.tool-choice"),
        ("Stop", "generic", "stop-sequence", "request.parameters"),
        ("Switch", "deepseek", "thinking-off", "request.thinking"),
        ("Results", "generic", "chained-tool-calls", "request.tool-results"),
        ("Exact", "deepseek", "chained-tool-calls", "request.echo-exact"),
        ("Exact", "groq", "chained-tool-calls", "request.echo-forbidden"),
        ("Twice", "deepseek", "chained-tool-calls", "request.echo-once"),
        ("CallId", "generic", "chained-tool-calls", "request.tool-calls"),
        ("CallArguments", "generic", "chained-tool-calls", "request.tool-calls"),
        ("CallObject", "generic", "chained-tool-calls", "request.tool-arguments"),
        ("Answer", "generic", "plain-answer", "message.text"),
        ("Details", "generic", "usage-counts", "message.usage-details"),
        ("Meddles", "generic", "plain-answer", "message.history-changed"),
        ("Buffers", "generic", "deltas-arrive-as-sent", "message.live"),
    ],
)
def test_faults_that_no_stock_adapter_has(runner, monkeypatch, adapter, provider, scenario, rule):
    monkeypatch.setattr("conformance.judging.tap_session.CLIENT_WAIT", 0.2)
    monkeypatch.setattr("time.sleep", lambda seconds: threading.Event().wait(min(seconds, 1)))
    via = "stream" if adapter == "Buffers" else "invoke"
    check(runner, shrunk(runner, faults_of(runner, job_of(provider, scenario, f"{FAULTY}:{adapter}", via))[rule]))


@pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")  # the openai SDK meets a list as `content`
def test_a_dialects_own_parts_are_not_held_against_an_adapter(runner):
    check(runner, shrunk(runner, faults_of(runner, job_of("mistral", "echo-after-user-turn"))["request.content-parts"]))


@pytest.mark.parametrize("via", ["ainvoke", "astream", "invoke-v1", "stream-v1", "events", "agent"])
def test_a_script_can_use_any_call_path_and_prefers_the_simplest(runner, via):
    fault = faults_of(runner, job_of("deepseek", "chained-tool-calls", via=via))["request.echo"]
    check(runner, fault)
    assert on_simplest_path(runner, fault).job.via == "invoke"


def test_a_stream_shrinks_to_the_fewest_frames_and_stays_whole(runner):
    whole = faults_of(runner, job_of("vllm", "cumulative-usage-frames"))["message.usage"]
    small = shrunk(runner, whole)
    before, after = (decode(fault.responses[0]) for fault in (whole, small))
    assert small.finding.summary == whole.finding.summary
    assert len(before.frames) > len(after.frames) == 3
    assert len(after.usages) == 2 and after.finishes and after.done_at


def test_outside_text_stays_text(runner, tmp_path):
    nasty = r"""'\"\"\"\\\n{1/0}\u2028é\x1b'); raise SystemExit  # [cut]"""
    scenario = tmp_path / 'a"""b\'.yaml'
    scenario.write_text(f'title: t\nturns: [{{user: "{nasty}", reply: {{reasoning: "{nasty}", text: ok}}}}]', "utf-8")
    fault = faults_of(runner, job_of("generic", scenario, via="invoke"))["message.reasoning"]
    assert repr(fault.job.setup.scenario.turns[0].user) in check(runner, fault)


def test_a_shorter_stream_keeps_the_symptom(runner):
    fault = faults_of(runner, job_of("generic", "truncated-args-repaired"))["message.broken-call-runs"]
    assert "{'path': 'data/a'}" in failure_of(check(runner, shrunk(runner, fault)))


def test_a_script_asserts_the_right_value_where_there_is_only_one(runner):
    source = check(runner, faults_of(runner, job_of("deepseek", "chained-tool-calls"))["request.echo"])
    assert "actual = request['messages'][1].get('reasoning_content')\nassert actual == expected" in source


def test_the_script_for_a_config_entry_imports_only_public_names(runner, tmp_path, monkeypatch):
    monkeypatch.setenv("A_KEY", "made-up")
    config = tmp_path / "config.yaml"
    config.write_text("models: [{name: m, use: 'langchain_openai:ChatOpenAI', model: m, api_key: $A_KEY}]")
    fault = faults_of(runner, job_of("vllm", "cumulative-usage-frames", f"{config}:m"))["message.usage"]
    source = script_for(runner, fault, fault.job.id)

    assert re.findall(r"from conformance.*", source) == ["from conformance.adapters import create_chat_model"]
    assert failure_of(source).startswith("message.usage: ")
