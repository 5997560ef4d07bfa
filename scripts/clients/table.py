"""Installs the clients, runs each against the main providers, and writes the client table under `reports/`.

With `--client` or `--provider` it runs only those cells, and writes them to `reports/latest/`.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path

from install import FOLDER, HERE, PYTHON, ROOT, install, variables
from uv import find_uv_bin

_NO_TELEMETRY = {
    "DO_NOT_TRACK": "1",
    "LANGSMITH_TRACING": "false",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
}


def install_provider_packages() -> None:
    files = ["--constraint", FOLDER / "constraints.txt", "--constraint", HERE / "requirements.txt"]
    files += ["--requirement", HERE / "provider-packages.txt"]
    subprocess.run([find_uv_bin(), "pip", "install", "--quiet", "--python", PYTHON, *files], check=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--client", action="append", default=[], help="a name in setups.yaml; repeatable")
    parser.add_argument("--provider", action="append", default=[], help="a key in setups.yaml; repeatable")
    parser.add_argument("--gateway", type=Path, help="what `conformance report --table` wrote of a gateway run")
    arguments = parser.parse_args()
    arguments.gateway = arguments.gateway and str(arguments.gateway.resolve())
    install()
    install_provider_packages()
    command = [PYTHON, "-m", "scripts.clients.write_table", json.dumps(vars(arguments))]
    return subprocess.run(command, cwd=ROOT, env=os.environ | variables() | _NO_TELEMETRY).returncode


if __name__ == "__main__":
    sys.exit(main())
