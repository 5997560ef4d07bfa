"""The manual says what the code does."""

import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import typer.main

from conformance.cli import app
from conformance.engine.settings import read_settings
from tests.command import conformance_in_process
from tests.live.endpoint import Endpoint

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


def test_generated_pages_are_fresh(tmp_path):
    subprocess.run([sys.executable, ROOT / "scripts/reference.py", tmp_path], check=True)
    fresh = {path.relative_to(tmp_path): path.read_bytes() for path in tmp_path.glob("*/*")}
    assert len(fresh) == 7
    assert [name for name, text in fresh.items() if (ROOT / "docs" / name).read_bytes() != text] == [], (
        "run `make docs`"
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text(encoding="utf-8")):
        file, _, anchor = target.partition("#")
        linked = page.parent / file if file else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], target


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if page.relative_to(ROOT).as_posix() not in readme] == []


def test_every_command_shown_parses():
    commands = typer.main.get_command(app).commands
    lines = [line for page in PAGES for block in blocks(page, "sh") for line in block.replace("\\\n", "").splitlines()]
    shown = [
        shlex.split(found[1], comments=True)
        for line in lines
        if (found := re.search(r"(?:^| |/)conformance (.*)", line))
    ]
    assert len(shown) > 10
    for name, *arguments in shown:
        commands[name].make_context(name, arguments)


def test_the_function_and_settings_of_the_running_page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(blocks("docs/running.md", "python")[0])
    strictly = ["--scenario=usage-counts", "--via=stream", "--strict"]
    assert conformance_in_process("run", "--adapter=mine.py:make", *strictly) == 0
    assert conformance_in_process("run", "--adapter=langchain-openai", *strictly) == 1  # it asks for no usage
    Path("pyproject.toml").write_text(toml := blocks("docs/running.md", "toml")[0])
    assert list(read_settings(tmp_path).provider) == tomllib.loads(toml)["tool"]["conformance"]["provider"]


def test_the_vendors_guide(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    endpoint = Endpoint()
    lines = [line for block in blocks("docs/vendors.md", "sh") for line in block.splitlines()]
    for line in (line for line in lines if line.startswith("conformance live")):
        arguments = shlex.split(line.replace("http://localhost:8000/v1", endpoint.url))[1:]
        assert conformance_in_process(*arguments, "--scenario", "echo-on-text-turn", "--via", "stream") == 0, line
    names = {}
    exec(blocks("docs/vendors.md", "python")[0], names)
    assert names["model"].invoke("Hello").content_blocks[0]["type"] == "reasoning"
    endpoint.shutdown()
    endpoint.server_close()
