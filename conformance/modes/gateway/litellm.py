"""Installs LiteLLM in an environment of its own, and runs it on loopback with our tap as its only upstream."""

import os
import re
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import httpx
import yaml

from conformance.core.json_values import compact
from conformance.core.untested import Untested
from conformance.core.uv import run_uv
from conformance.drivers.environment import program_variables
from conformance.modes.gateway.address import Gateway
from conformance.protocols.base import WireProtocol
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import InputError
from conformance.providers.files import unknown
from conformance.tap.server import HOST

TESTED_VERSION = "1.108.22"
DEADLINE = 60.0
"""Seconds for one answer. LiteLLM imports much of itself during its first request."""
_START_SECONDS = 900  # it needs half a minute of CPU, which a busy machine may be slow to give
_REQUIREMENT = re.compile(r"litellm(?:==(?P<version>[0-9][0-9a-z.]*))?", re.IGNORECASE)

_BRIDGED = {"use_chat_completions_api": True}  # without it, a Responses request is forwarded as it is
MODELS: dict[str, tuple[str, dict[str, Any]]] = {
    "openai": ("chat", {"model": "openai/m", **_BRIDGED}),
    "hosted_vllm": ("chat", {"model": "hosted_vllm/m", **_BRIDGED}),
    "deepseek": ("chat", {"model": "deepseek/m", **_BRIDGED}),
    "anthropic": ("messages", {"model": "anthropic/m"}),
    "openai-responses": ("responses", {"model": "openai/responses/m"}),
    "gemini": ("gemini", {"model": "gemini/gemini-3-flash-preview"}),
    "bedrock": ("converse", {"model": f"bedrock/converse/{PROTOCOLS['converse'].simulated_model}"}),
}
"""By `--model`: the protocol that it is reached in, and LiteLLM's route. The first of each protocol is its default."""

_LOCAL_TABLES = ("MODEL_COST_MAP", "ANTHROPIC_BETA_HEADERS", "AUTOROUTER_PRESETS", "BLOG_POSTS", "POLICY_TEMPLATES")


@dataclass(frozen=True)
class Installation:
    folder: Path
    version: str


def is_requirement(text: str) -> bool:
    return _REQUIREMENT.fullmatch(text) is not None


def choose_models(named: Sequence[str], upstreams: Sequence[WireProtocol]) -> list[str]:
    for name in named:
        if name not in MODELS:
            raise InputError(unknown("LiteLLM route", name, MODELS))
    defaults = {protocol: name for name, (protocol, _) in reversed(MODELS.items())}
    if not named and (lacking := [each.title for each in upstreams if each.name not in defaults]):
        raise InputError(f"we have no LiteLLM route to {lacking[0]}. Start LiteLLM yourself, and give its URL")
    return list(named or dict.fromkeys(defaults[each.name] for each in upstreams)) or [defaults["chat"]]


def install(requirement: str, say: Callable[[str], None]) -> Installation:
    """The environment is kept in the user's cache folder, so only the first run of a version waits for it."""
    version = requirement.partition("==")[2] or TESTED_VERSION
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    folder = cache / "conformance" / f"litellm-{version}"
    if not (finished := folder / "installed").exists():
        say(f"Installing LiteLLM {version} in {folder}")
        uv = partial(run_uv, purpose="install LiteLLM")
        try:
            uv("venv", "--allow-existing", "--no-project", "--python", sys.executable, str(folder))
            uv("pip", "install", "--python", str(folder), f"litellm[proxy]=={version}")
        except InputError as error:
            raise Untested("error", error.cause.rstrip(".")) from None
        finished.touch()
    return Installation(folder, version)


def new_gateway() -> Gateway:
    """Two free ports, and a key that keeps the machine's other users out."""
    with socket.create_server((HOST, 0)) as one, socket.create_server((HOST, 0)) as other:
        url = f"http://{HOST}:{one.getsockname()[1]}"
        routes = {name: f"litellm_params: {compact(params)}" for name, (_, params) in MODELS.items()}
        return Gateway(url, HOST, other.getsockname()[1], f"sk-{secrets.token_hex(16)}", routes, is_root=True)


@contextmanager
def serving(installation: Installation, gateway: Gateway) -> Iterator[None]:
    port = httpx.URL(gateway.url).port
    assert port  # `new_gateway` chose it
    with tempfile.TemporaryDirectory(prefix="conformance-litellm-") as scratch:
        config, log = Path(scratch, "litellm.yaml"), Path(scratch, "log")
        config.write_text(yaml.safe_dump(_config(gateway)), "utf-8")
        command = [
            str(installation.folder / ("Scripts" if os.name == "nt" else "bin") / "litellm"),
            "--config",
            str(config),
            "--host",
            HOST,
            f"--port={port}",
        ]
        with log.open("wb") as output:
            process = subprocess.Popen(
                command,
                cwd=scratch,
                env=_variables(gateway, scratch),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        try:
            _await_port(process, port, log)
            yield
        finally:
            process.kill()  # it holds nothing that a shutdown would save
            process.wait()


def _config(gateway: Gateway) -> dict[str, Any]:
    def route(protocol: str, params: dict[str, Any]) -> dict[str, Any]:
        base = PROTOCOLS[protocol].path.sdk_base_url(gateway.upstream_url.removesuffix("/v1"))
        return {**params, "api_base": base, "api_key": "none"}

    return {
        "model_list": [{"model_name": name, "litellm_params": route(*each)} for name, each in MODELS.items()],
        "litellm_settings": {"telemetry": False, "use_chat_completions_url_for_anthropic_messages": True},
        "router_settings": {"num_retries": 0, "disable_cooldowns": True},
        "general_settings": {"master_key": "os.environ/LITELLM_MASTER_KEY"},
    }


def _variables(gateway: Gateway, home: str) -> dict[str, str]:
    """None of the user's own, which may hold vendors' keys. Whatever else it would fetch goes to the tap, and fails."""
    tap = gateway.upstream_url.removesuffix("/v1")
    return {
        **{f"LITELLM_LOCAL_{table}": "True" for table in _LOCAL_TABLES},
        "LITELLM_MASTER_KEY": gateway.key,
        "LITELLM_MODE": "PRODUCTION",  # or it looks for `.env` files
        "DO_NOT_TRACK": "1",
        **program_variables(),
        **dict.fromkeys(("HOME", "USERPROFILE"), home),
        "SYSTEMROOT": os.environ.get("SYSTEMROOT", ""),  # Python does not start on Windows without it
        "PATH": os.defpath,
        "HTTP_PROXY": tap,
        "HTTPS_PROXY": tap,
        "NO_PROXY": HOST,
    }


def _await_port(process: "subprocess.Popen[bytes]", port: int, log: Path) -> None:
    due = time.monotonic() + _START_SECONDS
    while process.poll() is None and time.monotonic() < due:
        with socket.socket() as attempt:
            if attempt.connect_ex((HOST, port)) == 0:
                return
        time.sleep(0.2)
    last_lines = " | ".join(log.read_text("utf-8", "replace").strip().splitlines()[-3:])
    raise Untested("error", f"LiteLLM did not start. Its log ends: {last_lines or 'nothing'}")
