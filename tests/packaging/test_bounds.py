import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("name", ["oldest", "middle", "pinned"])
def test_installing_us_upgrades_no_supported_set(name):
    lines = (ROOT / "constraints" / f"{name}.txt").read_text().splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    ours = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    admitted = {each.name: pins[each.name] in each.specifier for each in ours}
    assert all(admitted.values()), admitted
