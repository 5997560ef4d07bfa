"""Each test works in a real environment with openai 2.32.0, whichever set the tests themselves run in."""

import pickle
import subprocess
from importlib.metadata import version

import pytest
from uv import find_uv_bin

from conformance.providers.files import InputError
from conformance.results.store import read_results
from conformance.runner.environment import changed_copy
from conformance.runner.upgrade import Broken, Compared, Conflict, try_upgrade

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
CALLER = """
import pathlib, pickle, sys
from conformance.providers.files import InputError
from conformance.runner.upgrade import try_upgrade
try:
    answer = try_upgrade(*pickle.load(sys.stdin.buffer), pathlib.Path("my reports").absolute())
except InputError as error:
    answer = error
pickle.dump(answer, sys.stdout.buffer)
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


def upgrade(python, folder, adapters, *requirements):
    arguments = [
        *(f"--adapter={each}" for each in adapters),
        "--scenario=missing-reasoning",
        "--via=invoke",
        "--jobs=1",
    ]
    asked = pickle.dumps((arguments, requirements))
    return pickle.loads(subprocess.check_output([python, "-c", CALLER], input=asked, cwd=folder))


def files_of(python):
    files = (path for path in python.parents[1].rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path: path.stat().st_mtime_ns for path in files}


def verdicts(path):
    return {case.adapter: case.verdict for case in read_results(path).cases}


def test_a_new_sdk_breaks_one_adapter_and_the_teams_environment_is_untouched(python, tmp_path):
    (tmp_path / "app.py").write_text(ADAPTERS)
    untouched = files_of(python)

    answer = upgrade(python, tmp_path, ["app:patient", "app:plain"], NEW_SDK)

    assert isinstance(answer, Compared), answer
    assert verdicts(answer.before) == {"app:patient": "pass", "app:plain": "pass"}
    assert verdicts(answer.after) == {"app:patient": "error", "app:plain": "pass"}
    assert read_results(answer.after).environment.packages["openai"] == "3.76.1"
    assert answer.moved["openai"] == ("2.32.0", "3.76.1")
    assert not {"pydantic", "langgraph", "team-editable", "provider-conformance"} & answer.moved.keys()
    assert files_of(python) == untouched


def test_an_adapter_that_no_longer_imports_is_the_answer(python, tmp_path):
    (tmp_path / "app.py").write_text(
        "import openai\nif openai.__version__ >= '3':\n    from openai import Gone\n" + ADAPTERS
    )
    answer = upgrade(python, tmp_path, ["app:plain"], NEW_SDK)
    assert isinstance(answer, Broken), answer
    assert "cannot import name 'Gone'" in answer.message


def test_a_conflict_with_the_teams_package_is_the_answer(python, tmp_path):
    answer = upgrade(python, tmp_path, ["reference"], "langchain-openai==1.6.0")
    assert isinstance(answer, Conflict), answer
    assert "team-editable 1.0 requires langchain-openai!=1.6.0" in answer.message


def test_an_adapter_that_does_not_import_here_is_bad_input(tmp_path):
    with pytest.raises(InputError, match=r"(?s)cannot run in this environment.*no_such_module"):
        try_upgrade(["--adapter=no_such_module:Chat"], [f"openai=={version('openai')}"], tmp_path)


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
def test_what_is_no_change_is_refused(tmp_path, requirements, message):
    with pytest.raises(InputError, match=message):
        try_upgrade([], requirements, tmp_path)
