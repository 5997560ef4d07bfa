"""Installs the clients, at pinned versions, under `.clients/`. The tests and `table.py` run them from there."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from uv import find_uv_bin

from conformance.drivers.node.driver import node_problem

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
FOLDER = ROOT / ".clients"
PYTHON = FOLDER / "python/bin/python"
NODE = FOLDER / "node"
_TOO_NEW = ("cachetools", "tenacity")
"""Our pins of these do not suit LiteLLM and google-genai, which is why the clients have an environment of their own."""


def variables() -> dict[str, str]:
    """What a command needs in its environment to run the clients."""
    return {
        "PATH": f"{NODE / 'bin'}{os.pathsep}{os.environ['PATH']}",
        "NODE_PATH": str(FOLDER / "node_modules"),
        "PYTHONDONTWRITEBYTECODE": "",  # uv compiles nothing, so every start would compile all the clients
    }


def install() -> None:
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / ".gitignore").write_text("*\n")
    with ThreadPoolExecutor() as pool:
        for done in [pool.submit(_install_python), pool.submit(_install_node)]:
            done.result()


def _install_python() -> None:
    _run(find_uv_bin(), "venv", "--quiet", "--allow-existing", "--python", sys.executable, FOLDER / "python")
    pins = (ROOT / "constraints/pinned.txt").read_text().splitlines()
    (FOLDER / "constraints.txt").write_text("\n".join(pin for pin in pins if not pin.startswith(_TOO_NEW)))
    files = ("--constraint", FOLDER / "constraints.txt", "--requirement", HERE / "requirements.txt")
    _run(find_uv_bin(), "pip", "install", "--quiet", "--python", PYTHON, "--editable", ROOT, *files)


def _install_node() -> None:
    if not NODE.exists() and (problem := node_problem("The table")):
        if not shutil.which("micromamba"):
            sys.exit(problem)
        _run("micromamba", "create", "--yes", "--quiet", "--prefix", NODE, "--channel", "conda-forge", "nodejs=22")
    for name in ("package.json", "package-lock.json"):
        shutil.copy(HERE / name, FOLDER)
    _run("npm", "ci", "--loglevel=error", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline")


def _run(*command: object) -> None:
    subprocess.run(list(map(str, command)), cwd=FOLDER, env=os.environ | variables(), check=True)


if __name__ == "__main__":
    install()
