import pytest
from typer.testing import CliRunner

from conformance.cli import app

pytestmark = pytest.mark.langchain

MIXED = 'adapter=ChatOpenAI, scenarios=["plain-answer", "reasoning-then-answer", "thinking-off"], via="invoke"'
PLAIN, LOST, SKIPPED = (
    f"generic/simulated/{scenario}/langchain-openai/invoke"
    for scenario in ("plain-answer", "reasoning-then-answer", "thinking-off")
)
WARNS = 'adapter=ChatOpenAI, scenarios="thought-signature-dropped", via="invoke"'


def test_each_case_is_an_item_and_a_failure_shows_only_findings(project):
    project.test(MIXED)
    ran = project.pytest()
    assert ran.status == 1
    assert ran.outcomes == {PLAIN: "passed", LOST: "failure", SKIPPED: "skipped", "live": "skipped"}
    assert "message.reasoning (MUST, adapter), turn 1" in ran.items[LOST][1]
    assert ".py" not in ran.items[LOST][1]
    assert "thinking" in ran.items[SKIPPED][1]
    assert "CONFORMANCE_MODELS" in ran.items["live"][1]
    assert not (project.root / "reports").exists()


def test_a_warning_passes_in_view_and_fails_when_strict(project):
    project.test(WARNS)
    ran = project.pytest("-W", "error::UserWarning")
    assert ran.status == 0
    assert "request.echo-advised" in ran.output
    assert project.pytest("--conformance-strict").status == 1


def test_a_case_that_cannot_run_fails_whatever_the_baseline(project):
    project.test('adapter=broken, scenarios="plain-answer", via="invoke"', "def broken(model): raise KeyError('k')")
    ran = project.pytest("--conformance-update-baseline")
    outcome, message = ran.items["generic/simulated/plain-answer/tests/test_app.py:broken/invoke"]
    assert (ran.status, outcome) == (1, "failure")
    assert "could not run" in message and "KeyError" in message


def test_a_test_that_checks_nothing_is_not_green(project):
    project.test(MIXED, body="pass")
    ran = project.pytest("--conformance-report=out")
    assert "never called case.check()" in ran.items[PLAIN][1]
    assert {case.verdict for case in project.results().cases} == {"error"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ('providers=["depseek"]', "Did you mean 'deepseek'"),
        ('scenarios="plain-answr"', "Did you mean 'plain-answer'"),
        ('via="steam"', "Did you mean 'stream'"),
        ('adapter="refrence"', "Did you mean 'reference'"),
        ("adapter=dict", "neither a chat model class"),
        ("providers=[]", "`providers` is empty"),
        ("providers=[3]", "names or paths"),
        ("adapter=[lambda: 1, lambda: 2]", "two adapters would both be called"),
    ],
)
def test_a_bad_name_is_a_collection_error(project, arguments, message):
    project.test(arguments)
    ran = project.pytest()
    assert ran.status == pytest.ExitCode.INTERRUPTED
    assert message in ran.output
    assert "conformance/plugin" not in ran.output


def test_a_missing_baseline_is_a_usage_error(project):
    project.test(MIXED)
    ran = project.pytest("--conformance-baseline=absent.yaml")
    assert ran.status == pytest.ExitCode.USAGE_ERROR
    assert "no such baseline" in ran.output


@pytest.mark.slow
def test_a_stale_entry_fails_the_run_only_if_its_case_ran(project):
    arguments = 'adapter=mine, scenarios=["plain-answer", "reasoning-then-answer"], via="invoke"'
    project.test(arguments, "def mine(**settings): return ChatOpenAI(**settings)")
    assert project.pytest("--conformance-update-baseline").status == 0
    ran = project.pytest()
    assert (ran.status, sorted(ran.outcomes.values())) == (0, ["passed", "skipped", "xfailed"])

    mended = "from conformance.adapters import ChatCompletionsAdapter as A\ndef mine(**settings): return A(**settings)"
    project.test(arguments, mended)
    assert project.pytest("-k", "plain-answer").status == 0
    ran = project.pytest()
    assert ran.status == 1
    assert "now passes message.reasoning" in ran.output


def test_a_run_that_stops_early_is_incomplete(project):
    project.test(MIXED, body='case.check() if "plain" in case.id else __import__("signal").raise_signal(2)')
    ran = project.pytest("--conformance-report=out", "--conformance-update-baseline")
    results = project.results()
    assert ran.status == pytest.ExitCode.INTERRUPTED
    assert (results.complete, results.planned, [case.id for case in results.cases]) == (False, 3, [PLAIN])
    assert not (project.root / "conformance-baseline.yaml").exists()


@pytest.mark.slow
def test_settings_are_relative_to_the_rootdir_and_the_command_agrees(project, monkeypatch):
    project.write("own/mine.yaml", "title: Mine\nturns: [{user: Hi, reply: {reasoning: Hm., text: Hello.}}]")
    project.write("own/house.yaml", "extends: deepseek")
    project.settings(
        'scenario = ["own/mine.yaml"]\nprovider = "own/house.yaml"\nvia = "stream"\nbaseline = "own/b.yaml"'
    )
    project.test("adapter=Mine", "class Mine(ChatOpenAI): pass")
    monkeypatch.chdir(project.root / "tests")
    ran = project.pytest("--conformance-update-baseline", "--conformance-report=../out")
    assert ran.outcomes["house/simulated/mine/tests/test_app.py:Mine/stream"] == "xfailed"

    monkeypatch.chdir(project.root)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    command = CliRunner().invoke(app, ["run", "--adapter", "tests/test_app.py:Mine", "--jobs", "1"])
    assert command.exit_code == 0, command.output
    ours, theirs = project.results().cases, project.results("reports/latest").cases
    assert [(case.id, case.findings) for case in ours] == [(case.id, case.findings) for case in theirs]
    assert (project.root / "out/index.html").exists()


def test_an_async_test_can_check_an_async_call_path(project):
    project.write(
        "tests/test_app.py",
        """
        import conformance, pytest

        @pytest.mark.asyncio
        @conformance.cases(adapter="reference", scenarios="single-tool-call", via="astream")
        async def test_it(case):
            case.check()
        """,
    )
    assert project.pytest().outcomes["generic/simulated/single-tool-call/reference/astream"] == "passed"


@pytest.mark.slow
def test_a_crashed_worker_leaves_an_incomplete_report(project):
    project.test(MIXED, body='__import__("os")._exit(1) if "thinking-off" in case.id else case.check()')
    ran = project.pytest("-n1", "--max-worker-restart=0", "--conformance-report=out", process=True)
    results = project.results()
    assert ran.status != 0
    assert (results.complete, results.planned, [case.id for case in results.cases]) == (False, 3, [PLAIN, LOST])


def test_installed_and_unused_it_imports_nothing_and_leaves_other_fixtures_alone(project):
    project.write(
        "tests/test_app.py",
        """
        import sys, pytest, conformance

        @pytest.fixture
        def case():
            return "theirs"

        def test_it(case):
            assert case == "theirs"
            ours = sorted(name for name in sys.modules if name.startswith("conformance"))
            assert ours == ["conformance", "conformance.pytest_plugin"]
            assert not [name for name in sys.modules if name.startswith(("langchain", "pydantic", "yaml"))]
        """,
    )
    project.settings("misspelt = true")
    ran = project.pytest("-p", "no:recording", "-p", "no:anyio", process=True)
    assert (ran.status, ran.outcomes) == (0, {"test_it": "passed"}), ran.output
    assert "= conformance =" not in ran.output


def test_a_models_name_reaches_the_adapter(project):
    build = "def build(model, base_url, api_key):\n    assert model == 'org/m-1'\n"
    build += "    return ChatOpenAI(model=model, base_url=base_url, api_key=api_key)"
    project.test('adapter=build, model="org/m-1", scenarios="plain-answer", via="invoke"', build)
    assert project.pytest().outcomes["generic/org/m-1/plain-answer/tests/test_app.py:build/invoke"] == "passed"
