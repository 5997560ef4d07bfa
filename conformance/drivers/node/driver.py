"""Finds Node and the user's own copy of a JavaScript client, and starts the program that drives it."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from conformance.core.untested import Untested
from conformance.drivers.base import PLAIN_PATHS, AdapterFactory, Driver
from conformance.providers import InputError

OLDEST_NODE = (22, 15)
"""The clients need 22, and `resolve.mjs` needs `registerHooks`."""
_INSTALL_NODE = "Install it with: nvm install 22, or conda install -c conda-forge nodejs=22"
_START_SECONDS = 120.0
_HERE = Path(__file__).parent


@dataclass(frozen=True)
class NodeClient:
    about: str
    packages: tuple[str, ...]
    """The first is always needed. Each of the others serves a protocol, and is imported only for that."""


CLIENTS = {
    "ai-sdk": NodeClient("Vercel's AI SDK", ("ai", "@ai-sdk/openai-compatible", "@ai-sdk/openai", "@ai-sdk/anthropic")),
    "langchain-js": NodeClient("LangChain.js", ("@langchain/core", "@langchain/openai", "@langchain/anthropic")),
}


class NodeDriver(Driver):
    """Runs `CLIENT`, and the user's own set-up as `CLIENT:path/file.mjs:function`."""

    name = "node"
    built_in: ClassVar[dict[str, str]] = {name: client.about for name, client in CLIENTS.items()}
    call_paths = PLAIN_PATHS
    reports = frozenset[str]()  # each program says what it reports

    def claims(self, adapter: str) -> bool:
        return adapter.partition(":")[0] in CLIENTS

    def protocols(self, adapter: str) -> Collection[str]:
        return "chat", "messages", "responses"

    def versions(self, adapter: str) -> Mapping[str, str]:
        name, _, own = adapter.partition(":")
        client = CLIENTS[name]
        if not (project := _project(client, own)):
            return {}
        manifests = {name: project / "node_modules" / name / "package.json" for name in client.packages}
        versions = {name: json.loads(file.read_bytes())["version"] for name, file in manifests.items() if file.exists()}
        return versions | {"node": _node_version()}

    def load(self, adapter: str) -> AdapterFactory:
        from conformance.drivers.process.session import ProgramFactory

        name, _, own = adapter.partition(":")
        client, arguments = CLIENTS[name], _own_model(own, adapter)
        if problem := node_problem(name):
            raise InputError(problem)
        if not (project := _project(client, own)):
            raise InputError(f"{name} is not installed here. Install it with: npm install {' '.join(client.packages)}")
        command = ["node", "--import", (_HERE / "resolve.mjs").as_uri(), str(_HERE / f"{name}.mjs"), *arguments]
        factory = ProgramFactory(command, {"CONFORMANCE_NODE_PROJECT": str(project), "DO_NOT_TRACK": "1"})
        try:
            factory.start(_START_SECONDS)  # now, so that the import does not count against the first case
        except Untested as failure:
            raise InputError(f"adapter {adapter} will not start: {failure.reason}") from None
        return factory


def _own_model(own: str, adapter: str) -> list[str]:
    """The user's file and the name of its export."""
    if not own:
        return []
    file, export = match.groups() if (match := re.fullmatch(r"(.+):([\w$]+)", own)) else (own, "default")
    if not Path(file).is_file():
        raise InputError(f"adapter {adapter}: there is no such file", file)
    return [str(Path(file).resolve()), export]


def _project(client: NodeClient, own: str) -> Path | None:
    """The nearest folder whose `node_modules` has the client: from the user's file or here upwards, or `NODE_PATH`."""
    named = (Path(each).resolve().parent for each in os.environ.get("NODE_PATH", "").split(os.pathsep) if each)
    folders = (*(Path(own).resolve().parents if own else ()), Path.cwd(), *Path.cwd().parents, *named)
    return next((folder for folder in folders if (folder / "node_modules" / client.packages[0]).is_dir()), None)


def node_problem(name: str) -> str | None:
    """Why `name` cannot run on this machine's Node, with the command that mends it."""
    needs = f"{name} needs Node {'.'.join(map(str, OLDEST_NODE))} or later"
    if not shutil.which("node"):
        return f"{needs}, and there is no `node` on PATH. {_INSTALL_NODE}"
    version = _node_version()
    if tuple(map(int, re.findall(r"\d+", version))) < OLDEST_NODE:
        return f"{needs}, and this is {version or 'of no known version'}. {_INSTALL_NODE}"
    return None


def _node_version() -> str:
    done = subprocess.run(["node", "--version"], capture_output=True, text=True, check=False)
    return done.stdout.strip().removeprefix("v")
