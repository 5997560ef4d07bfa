"""A command that runs until it is stopped keeps its results when the report's folder will not take them."""

import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from conformance.results.store import read_results
from tests.live.vendor import Vendor

FULL_DISK = """
import errno
from conformance.cli import main
from conformance.reporting import folder

def write_results(results, path, write=folder.write_results):
    if path.parent.name == "full":
        raise OSError(errno.ENOSPC, "No space left on device", str(path))
    write(results, path)

folder.write_results = write_results
if __name__ == "__main__":
    main()
"""


@pytest.mark.parametrize("command", ["serve", "watch"])
def test_the_results_go_to_a_temporary_folder(command, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    (tmp_path / "main.py").write_text(FULL_DISK)
    with Vendor() as vendor:
        own = ["--upstream", vendor.url] if command == "watch" else ["--scenario=plain-answer"]
        arguments = [sys.executable, "main.py", command, *own, "--out=full"]
        with subprocess.Popen(arguments, cwd=tmp_path, stdout=subprocess.PIPE, encoding="utf-8") as process:
            url = process.stdout.readline().split()[-1]
            body = {"model": "plain-answer", "messages": [{"role": "user", "content": "Hi"}]}
            httpx.post(f"{url}/chat/completions", json=body, trust_env=False)
            process.terminate()
            output = process.communicate(timeout=60)[0]

    [rescued] = Path(tmp_path).glob("conformance-*")
    assert process.returncode == 3
    assert "No space left on device" in re.sub(r"\s+", " ", output) and rescued.name in output
    assert read_results(rescued).cases
