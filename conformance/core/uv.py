"""Runs uv, which builds the environments that other versions are tested in."""

import subprocess

from uv import find_uv_bin

from conformance.providers import InputError


def run_uv(*arguments: str, purpose: str) -> None:
    command = [find_uv_bin(), "--quiet", "--color=never", *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if done.returncode:
        raise InputError(f"uv could not {purpose}:\n{done.stderr.strip()}")
