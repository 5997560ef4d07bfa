import re
import shlex
import textwrap
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from conformance.cli import app

pytestmark = pytest.mark.langchain

GUIDE = (Path(__file__).parents[2] / "docs/app-teams.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)


def commands(block):
    return [shlex.split(line, comments=True) for line in block.splitlines()]


@pytest.fixture
def team(project):
    project.write("myapp/models.py", "from langchain_openai import ChatOpenAI\nclass MyChatModel(ChatOpenAI): pass")
    project.write("tests/test_conformance.py", blocks("python")[0])
    project.settings('scenario = "reasoning-then-answer"\nvia = "stream"')  # only to be quick
    return project


@pytest.mark.slow
def test_from_red_to_green_ci(team):
    steps = next(block for block in blocks("sh") if "--conformance-update-baseline" in block)
    assert [team.pytest(*command[1:]).status for command in commands(steps)] == [1, 0, 0]
    assert "myapp.models:MyChatModel" in (team.root / "conformance-baseline.yaml").read_text()

    job = yaml.safe_load(blocks("yaml")[0])["jobs"]["conformance"]["steps"]
    assert team.pytest(*next(step["run"] for step in job if "pytest" in step.get("run", "")).split()[1:]).status == 0
    assert (team.root / "reports/latest/report.md").is_file()


def test_a_function_as_the_adapter_and_the_settings(team):
    team.write("tests/test_usage.py", blocks("python")[1])
    team.settings(textwrap.dedent(blocks("toml")[0]).removeprefix("[tool.conformance]"))
    ran = team.pytest("tests/test_usage.py", "--conformance-update-baseline")
    assert ran.status == 0
    assert "deepseek/simulated/usage-counts/tests/test_usage.py:production_model/stream" in ran.items
    assert (team.root / "tests/conformance-baseline.yaml").is_file()


@pytest.mark.slow
def test_reports_of_several_jobs_merge_and_compare(team):
    *jobs, merge = commands(next(block for block in blocks("sh") if "conformance report" in block))
    for job in jobs:
        team.pytest(*job[1:])
    CliRunner().invoke(app, merge[1:], catch_exceptions=False)
    assert {case.provider for case in team.results("reports/all").cases} == {"deepseek", "vllm"}

    (team.root / "reports/all").rename(team.root / "reports/before")
    team.pytest("--conformance-report=reports/after")
    (diff,) = commands(next(block for block in blocks("sh") if "conformance diff" in block))
    assert CliRunner().invoke(app, diff[1:]).exit_code == 0
