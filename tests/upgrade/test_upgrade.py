"""Each test works in a real environment with openai 2.32.0, whichever set the tests themselves run in."""

import re
import shutil
import subprocess
from importlib.metadata import version

import pytest
from uv import find_uv_bin

from conformance.modes.upgrade.environment import changed_copy
from conformance.results.store import read_results
from tests.command import conformance_in_process

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("upgrade")]

NEW_SDK = "openai==3.76.1"
ADAPTERS = """
import httpx
import team_editable, team_pth
from langchain_openai import ChatOpenAI

def patient(model, base_url, api_key):
    return ChatOpenAI(model=model, base_url=base_url, api_key=api_key, timeout=httpx.Timeout(30, connect=5))

def plain(model, base_url, api_key):
    return ChatOpenAI(model=model, base_url=base_url, api_key=api_key)
"""
PROJECT = """
[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"
[project]
name = "team-editable"
version = "1.0"
dependencies = ["openai<3; python_version < '3'", "langchain-openai!=1.6.0", "provider-conformance"]
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """A team's environment: the old SDK, an editable package that is in no index, and a relative `.pth` file."""
    folder = tmp_path_factory.mktemp("a team")
    python = changed_copy(folder / "env", ["openai==2.32.0"]).python
    python.with_name("uv").symlink_to(find_uv_bin())  # a copy has no scripts
    (folder / "project/team_editable").mkdir(parents=True)
    (folder / "project/team_editable/__init__.py").touch()
    (folder / "project/pyproject.toml").write_text(PROJECT)
    subprocess.run([find_uv_bin(), "pip", "install", "-qp", python, "--no-deps", "-e", folder / "project"], check=True)
    (folder / "team_pth.py").touch()
    [site] = folder.glob("env/lib/*/site-packages")
    (site / "team.pth").write_text("../../../..\n")
    return python


def upgrade(python, folder, adapters, requirement):
    selection = [*(f"--adapter={each}" for each in adapters), "--scenario=missing-reasoning", "--via=invoke"]
    options = ["--with", requirement, "--jobs=1", "--out=my reports", "--markdown=diff.md"]
    command = [python, "-m", "conformance", "upgrade", *selection, *options]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 1, done.stdout + done.stderr
    return done.stdout


def files_of(python):
    files = (path for path in python.parents[1].rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path: path.stat().st_mtime_ns for path in files}


def verdicts(results):
    return {case.adapter: case.verdict for case in results.cases}


def test_a_new_sdk_breaks_one_adapter_and_the_teams_environment_is_untouched(python, tmp_path):
    (tmp_path / "app.py").write_text(ADAPTERS)
    untouched = files_of(python)

    answer = upgrade(python, tmp_path, ["app:patient", "app:plain"], NEW_SDK)

    before, after = (read_results(tmp_path / "my reports" / name) for name in ("before", "after"))
    assert verdicts(before) == {"app:patient": "pass", "app:plain": "pass"}
    assert verdicts(after) == {"app:patient": "error", "app:plain": "pass"}
    changed = dict(after.environment.packages.items() - before.environment.packages.items())
    assert changed["openai"] == "3.76.1"
    assert not {"pydantic", "langgraph", "provider-conformance"} & changed.keys()
    for said in (answer, (tmp_path / "diff.md").read_text()):
        assert all(word in said for word in ("app:patient", "could not be built", "2.32.0", "3.76.1"))
    assert files_of(python) == untouched


def test_an_adapter_that_no_longer_imports_is_the_answer(python, tmp_path):
    (tmp_path / "app.py").write_text(
        "import openai\nif openai.__version__ >= '3':\n    from openai import Gone\n" + ADAPTERS
    )
    answer = upgrade(python, tmp_path, ["app:plain"], NEW_SDK)
    assert "The cases no longer start with" in answer
    assert "cannot import name 'Gone'" in answer


def test_a_conflict_with_the_teams_package_is_the_answer(python, tmp_path):
    answer = upgrade(python, tmp_path, ["reference"], "langchain-openai==1.6.0")
    assert "Those versions cannot be installed here." in answer
    assert "team-editable 1.0 requires langchain-openai!=1.6.0" in answer


def test_an_adapter_that_does_not_import_here_is_bad_input(tmp_path, capsys):
    arguments = ["--adapter=no_such_module:Chat", f"--with=openai=={version('openai')}", "--out", tmp_path]
    assert conformance_in_process("upgrade", *arguments) == 2
    assert re.search(r"(?s)cannot run in this environment.*no_such_module", capsys.readouterr().err)


@pytest.mark.parametrize(
    ("requirements", "message"),
    [
        ([], "say what to change"),
        (["openai=3"], "is not a requirement"),
        (["--system"], "is not a requirement"),
        (["Provider_Conformance>=1"], "names this program"),
        (["conformance"], "names this program"),
    ],
)
def test_what_is_no_change_is_refused(tmp_path, capsys, requirements, message):
    assert conformance_in_process("upgrade", *(f"--with={each}" for each in requirements), "--out", tmp_path) == 2
    assert message in capsys.readouterr().err


def test_a_project_with_only_a_decorator_has_its_own_cases_compared(python, tmp_path):
    decorator = "@conformance.cases(adapter=patient, scenarios='missing-reasoning', via='invoke')"
    (tmp_path / "test_app.py").write_text(
        f"import conformance\n{ADAPTERS}\n{decorator}\ndef test_it(case): case.check()\n"
    )

    done = subprocess.run(
        [python, "-m", "conformance", "upgrade", "--with", NEW_SDK], cwd=tmp_path, capture_output=True, text=True
    )

    assert done.returncode == 1, done.stdout + done.stderr
    assert "Compared: test_app:patient, on generic." in done.stdout
    assert "your `conformance.cases` tests" in done.stdout


def test_latest_says_what_held_a_package_back(python, tmp_path, request):
    [site] = python.parents[1].glob("lib/*/site-packages")
    (package := site / "cautious-1.0.dist-info").mkdir()
    request.addfinalizer(lambda: shutil.rmtree(package))
    (package / "METADATA").write_text("Metadata-Version: 2.1\nName: cautious\nVersion: 1.0\nRequires-Dist: openai<3\n")
    selection = ["--adapter=langchain-openai", "--scenario=plain-answer", "--via=invoke", "--jobs=1"]

    done = subprocess.run(
        [python, "-m", "conformance", "upgrade", "--latest", *selection],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )

    said = " ".join(done.stdout.split())
    assert re.search(r"openai went to 2\.\S+, though 3\.\S+ exists: .*cautious 1.0 requires openai<3", said), done
