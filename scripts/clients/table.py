"""Installs the clients, runs the whole suite through each, and writes the client table under `reports/`.

Arguments go to `conformance run`, as in `--jobs 1`.
"""

import os
import re
import subprocess
import sys

from client_table import client_markdown, client_page, client_table
from install import PYTHON, ROOT, install, variables

from conformance.results.schema import Results
from conformance.results.store import read_results

OUT = ROOT / "reports/latest/clients"
MARKDOWN, PAGE = ROOT / "reports/compatibility.md", ROOT / "reports/clients.html"
BEGIN, END = "<!-- The client table begins. scripts/clients/table.py writes it. -->", "<!-- The client table ends. -->"
PACKAGES = {
    "openai": "openai",
    "anthropic": "anthropic",
    "pydantic-ai": "pydantic-ai-slim",
    "openai-agents": "openai-agents",
    "litellm": "litellm",
    "ai-sdk": "ai",
    "langchain-js": "@langchain/core",
    "langchain-openai": "langchain-openai",
    "langchain-anthropic": "langchain-anthropic",
    "reference": "provider-conformance",
}


def run(arguments: list[str]) -> Results:
    options = [f"--adapter={client}" for client in PACKAGES]
    options += [f"--protocol={name}" for name in ("chat", "messages", "responses")]
    options += ["--provider=generic", "--via=invoke", "--via=stream", "--deadline=60", f"--out={OUT}", *arguments]
    done = subprocess.run([PYTHON, "-m", "conformance", "run", *options], cwd=ROOT, env=os.environ | variables())
    if done.returncode not in (0, 1):  # 1 means failures, which are what the table shows
        sys.exit(done.returncode)
    return read_results(OUT)


def write(results: Results) -> None:
    installed = results.environment.packages
    versions = {client: f"{package} {installed[package]}" for client, package in PACKAGES.items()}
    table = client_table(results, versions)
    PAGE.write_text(client_page(table), encoding="utf-8")
    others = re.sub(rf"{BEGIN}.*{END}\n+", "", MARKDOWN.read_text(encoding="utf-8"), flags=re.DOTALL)
    heading, _, rest = others.partition("\n\n")
    MARKDOWN.write_text(
        f"{heading}\n\n{BEGIN}\n\n{client_markdown(table, PAGE.name)}\n{END}\n\n{rest}", encoding="utf-8"
    )


if __name__ == "__main__":
    install()
    write(run(sys.argv[1:]))
