"""Installs `packages/adapter` in each way that a user would, and runs it far from the checkout."""

import ast
import json
import shutil
import sys
import tomllib
from importlib.metadata import distributions

import pytest
from langchain_core.load import dumps, loads
from uv import find_uv_bin

import conformance.adapters
from conformance.adapters import ChatCompletionsAdapter
from tests.adapters.server import Server, call, says
from tests.packaging.test_install import ROOT, run

SHARED = [path for name in ("adapters", "providers") for path in (ROOT / "conformance" / name).rglob("*.py")]
APPLICATION = """
import importlib.util, json, sys
from pathlib import Path
from langchain_core.load import dumps, loads
import conformance_adapter
from conformance_adapter import ChatCompletionsAdapter

model = ChatCompletionsAdapter(provider="deepseek", model="m", base_url=sys.argv[1], api_key="made-up")
model = loads(
    dumps(model), allowed_objects=[type(model)], valid_namespaces=["conformance_adapter"],
    secrets_map={"DEEPSEEK_API_KEY": "made-up"},
)
reply = model.invoke(["hi", loads(Path("theirs.json").read_text(), allowed_objects="messages")])
Path("ours.json").write_text(dumps(reply))
try:
    conformance_adapter.MessagesAdapter
except ImportError as error:
    advice = str(error)
harness = ["conformance", "pytest", "vcr", "uv", "typer", "langgraph", "anthropic"]
found = [name for name in harness if importlib.util.find_spec(name)]
Path("facts.json").write_text(json.dumps({"exports": conformance_adapter.__all__, "found": found, "advice": advice}))
"""


def project(folder):
    return tomllib.loads((folder / "pyproject.toml").read_text())["project"]


def test_it_has_the_harnesss_version_and_bounds():
    alone, harness = project(ROOT / "packages/adapter"), project(ROOT)
    assert (alone["version"], alone["requires-python"]) == (harness["version"], harness["requires-python"])
    assert {*alone["dependencies"], *alone["optional-dependencies"]["anthropic"]} <= set(harness["dependencies"])


def test_the_shared_files_import_only_what_is_installed_with_them():
    installed = {"httpx", "langchain_core", "langchain_deepseek", "langchain_openai", "openai", "pydantic", "yaml"}
    for path in SHARED:
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        names = [node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level]
        names += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
        extra = {"anthropic", "langchain_anthropic"} if path.parent.name == "anthropic_messages" else set()
        outside = {name.partition(".")[0] for name in names} - sys.stdlib_module_names - {"pydantic_core"}
        assert outside <= installed | extra, path


@pytest.fixture(scope="module")
def ways(tmp_path_factory):
    """By way of installing, what is given to the installer. The wheel is built from the sdist."""
    folder = tmp_path_factory.mktemp("checkout")
    for name in ("conformance/adapters", "conformance/providers", "packages"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / ".gitignore", folder)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "--message", "Test"]):
        run(*git, *step, cwd=folder)
    dist = tmp_path_factory.mktemp("dist")
    run(find_uv_bin(), "build", "--python", sys.executable, "--out-dir", dist, cwd=folder / "packages/adapter")
    return {
        "path": folder / "packages/adapter",
        "wheel": next(dist.glob("*.whl")),
        "sdist": next(dist.glob("*.tar.gz")),
        "git": f"git+{folder.as_uri()}#subdirectory=packages/adapter",
    }


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("alone")
    versions = {f"{each.name}=={each.version}" for each in distributions() if each.name != "provider-conformance"}
    (folder / "versions.txt").write_text("\n".join(versions))
    run(find_uv_bin(), "venv", "--python", sys.executable, "env", cwd=folder)
    return folder


@pytest.fixture
def server():
    with Server() as server:
        server.answer(says({"reasoning_content": "r", "content": "a", **call(0, "c", "f", "{}")}))
        yield server
        server.shutdown()


def install(requirement, *options, cwd):
    run(find_uv_bin(), "pip", "install", "--reinstall-package", "conformance-adapter", *options, requirement, cwd=cwd)


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*beta")
@pytest.mark.parametrize("way", ["path", "wheel", "sdist", "git"])
def test_it_runs_alone_and_trades_messages_with_the_harnesss_copy(ways, environment, server, way):
    install(ways[way], "--python", "env", "--constraint", "versions.txt", cwd=environment)
    model = ChatCompletionsAdapter(provider="deepseek", model="m", base_url=server.url, api_key="made-up")
    (environment / "theirs.json").write_text(dumps(model.invoke("hi")))

    run(environment / "env/bin/python", "-I", "-c", APPLICATION, server.url, cwd=environment)

    model.invoke(["hi", loads((environment / "ours.json").read_text(), allowed_objects="messages")])
    _, alone, harness = server.requests
    assert alone == harness
    assert alone["messages"][1]["reasoning_content"] == "r"
    facts = json.loads((environment / "facts.json").read_text())
    assert (facts["exports"], facts["found"]) == (conformance.adapters.__all__, [])
    assert "langchain-anthropic" in facts["advice"]


@pytest.mark.slow
def test_the_harness_tests_the_lone_copy_as_a_class_and_from_a_config(ways, tmp_path):
    install(ways["wheel"], "--python", sys.executable, "--no-deps", "--target", ".", cwd=tmp_path)
    use = "conformance_adapter:ChatCompletionsAdapter"
    entry = {"name": "alone", "use": use, "model": "m", "provider": "deepseek", "supports_thinking": True}
    (tmp_path / "config.yaml").write_text(json.dumps({"models": [entry]}))
    options = ["--provider", "deepseek", "--scenario", "missing-reasoning", "--via", "stream", "--jobs", "1"]
    command = "import sys; sys.path.insert(1, sys.argv.pop(1)); from conformance.cli import main; main()"

    run(sys.executable, "-c", command, ROOT, "run", *options, "--adapter", use, "--config", "config.yaml", cwd=tmp_path)

    cases = json.loads((tmp_path / "reports/latest/results.json").read_bytes())["cases"]
    verdicts = {case["adapter"]: case["verdict"] for case in cases}
    assert (verdicts[use], verdicts["config.yaml:alone"]) == ("pass", "pass")
