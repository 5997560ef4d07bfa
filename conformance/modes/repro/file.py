"""Tries a script out, and saves it without harming anybody's file."""

import hashlib
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from conformance.providers.files import InputError, read_bytes, replacing

_TIMEOUT = 120
_MARK = "# Written by `conformance repro`, which replaces this file only while it is unchanged: "


def default_path(scenario: str) -> Path:
    return Path(f"repro_{re.sub(r'[^a-z0-9]+', '_', scenario.lower())[:60].strip('_')}.py")


def check_path(path: Path) -> None:
    if not os.path.lexists(path):
        return
    text = read_bytes(path).decode(errors="replace") if path.is_file() and not path.is_symlink() else ""
    if text != _marked(text.rpartition(f"\n{_MARK}")[0]):
        raise InputError("was not written by `conformance repro`, or has been edited; give another --out", path)


def save(source: str, path: Path) -> None:
    check_path(path)
    try:
        with replacing(path) as draft:
            draft.write_bytes(_marked(source).encode())
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}; give another --out", path) from None


def run_and_get_error(source: str) -> str:
    """Runs the script in a new interpreter, and returns the exception that ended it, or `""`."""
    quiet = {"LANGSMITH_TRACING": "false", "LANGCHAIN_TRACING_V2": "false", "PYTHONIOENCODING": "utf-8"}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "repro.py")
        path.write_text(source, "utf-8")
        try:
            done = subprocess.run([sys.executable, path], capture_output=True, timeout=_TIMEOUT, env=os.environ | quiet)
        except subprocess.TimeoutExpired:
            return f"It did not finish in {_TIMEOUT} seconds."
    lines = done.stderr.decode(errors="replace").splitlines() if done.returncode else []
    return next((line for line in lines if line.startswith("AssertionError: ")), lines[-1] if lines else "")


def _marked(source: str) -> str:
    return f"{source}\n{_MARK}{hashlib.sha256(source.encode()).hexdigest()[:12]}\n"
