import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.version import Version
from uv import find_uv_bin

from tests.packaging.test_install import run

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("name", ["oldest", "middle", "pinned"])
def test_installing_us_upgrades_no_supported_set(name):
    lines = (ROOT / "constraints" / f"{name}.txt").read_text().splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    ours = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    admitted = {each.name: pins[each.name] in each.specifier for each in ours}
    assert all(admitted.values()), admitted


LOCKS = {
    "DeerFlow": "langchain==1.3.14 langchain-anthropic==1.4.1 anthropic==0.97.0 langchain-core==1.4.9 "
    "langchain-openai==1.2.1 langchain-deepseek==1.0.1 langgraph==1.2.9 openai==2.32.0",
    "Yuxi": "langchain==1.3.10 langchain-anthropic==1.4.6 langchain-core==1.4.8 langchain-openai==1.2.2 "
    "langgraph==1.2.6",
}


@pytest.mark.parametrize("lock", LOCKS)
def test_the_oldest_set_is_no_newer_than_an_applications_lock(lock):
    oldest = dict(line.split("==") for line in (ROOT / "constraints/oldest.txt").read_text().splitlines()[1:])
    locked = dict(pin.split("==") for pin in LOCKS[lock].split())
    assert [name for name, version in locked.items() if Version(oldest[name]) > Version(version)] == []


@pytest.mark.slow
@pytest.mark.parametrize("lock", LOCKS)
def test_both_packages_resolve_beside_an_applications_lock(lock, tmp_path):
    (tmp_path / "lock.in").write_text("\n".join(LOCKS[lock].split()))
    for project, extras in ((ROOT, []), (ROOT / "packages/adapter", ["--extra", "anthropic"])):
        run(find_uv_bin(), "pip", "compile", "lock.in", project / "pyproject.toml", *extras, "-o", "out", cwd=tmp_path)
        assert set(LOCKS[lock].split()) <= set((tmp_path / "out").read_text().split())
