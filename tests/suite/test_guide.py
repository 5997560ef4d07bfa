"""The examples in the guide to scenarios and provider files."""

import contextlib
import json
import re
import shlex
from pathlib import Path

import pytest

from tests.command import conformance_in_process

GUIDE = (Path(__file__).parents[2] / "docs/scenarios.md").read_text(encoding="utf-8")
FILES = {name: text for text, name in re.findall(r"```yaml\n(# (\S+\.yaml)\n.*?)```", GUIDE, re.S)}
COMMANDS = re.findall(r"```sh\n(.*?)\n```", GUIDE, re.S)


def run(command, folder):
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    with contextlib.chdir(folder):
        assert conformance_in_process(*shlex.split(command)[1:]) in (0, 1)
    return json.loads((folder / "reports/latest/results.json").read_bytes())["cases"]


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_passes(command, tmp_path):
    assert {case["verdict"] for case in run(command, tmp_path)} == {"pass"}


def test_the_example_provider_fails_an_adapter_that_does_not_echo(tmp_path):
    cases = run(COMMANDS[-1].replace("reference", "langchain-openai") + " --via invoke", tmp_path)

    assert [case["verdict"] for case in cases] == ["fail"]
    assert "request.echo" in [finding["rule"] for finding in cases[0]["findings"]]
