"""Installs the product as a user would, with no extras, and runs it far from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import distributions
from pathlib import Path

import pytest
from uv import find_uv_bin

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
DATA = ("scenarios", "cassettes")


def run(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def source(tmp_path):
    """The working tree's sources, so that what is not yet committed is tested too."""
    folder = tmp_path / "source"
    for name in ("conformance", *DATA):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    return folder


def install_and_run(requirement, source, folder):
    versions = {f"{each.name}=={each.version}" for each in distributions() if each.name != "provider-conformance"}
    (folder / "versions.txt").write_text("\n".join(versions))
    run(find_uv_bin(), "venv", "--python", sys.executable, "env", cwd=folder)
    run(find_uv_bin(), "pip", "install", "--python", "env", "--constraint", "versions.txt", requirement, cwd=folder)
    shutil.rmtree(source)

    run(folder / "env/bin/conformance", "run", "--scenario=missing-reasoning", "--provider=deepseek", cwd=folder)

    cases = json.loads((folder / "reports/latest/results.json").read_bytes())["cases"]
    assert {case["verdict"] for case in cases if case["adapter"] == "reference"} - {"skip"} == {"pass"}
    assert (folder / "reports/latest/index.html").is_file()


def test_a_wheel_built_from_the_sdist_holds_every_file_and_runs(source, tmp_path):
    files = [path.relative_to(source).as_posix() for path in source.rglob("[!.]*") if path.is_file()]
    shipped = {f"conformance/{name.removeprefix('conformance/')}" for name in files if "/" in name}
    run(find_uv_bin(), "build", "--python", sys.executable, "--out-dir", tmp_path / "dist", cwd=source)
    [wheel] = tmp_path.glob("dist/*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert shipped <= set(archive.namelist())
    install_and_run(wheel, source, tmp_path)


def test_it_installs_from_a_git_url_and_runs(source, tmp_path):
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "--message", "Test"]):
        run(*git, *step, cwd=source)
    install_and_run(f"git+{source.as_uri()}", source, tmp_path)
