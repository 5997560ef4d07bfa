"""What only the real command, with its worker processes, can show."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")]

UNRULY = Path(__file__).with_name("unruly.py")
BEFORE_AND_AFTER = ("plain-answer", "system-prompt", "usage-counts")


def arguments(*adapters):
    named = [f"--adapter={UNRULY}:{name}" for name in adapters]
    return [*named, *(f"--scenario={id}" for id in BEFORE_AND_AFTER), "--via=invoke"]


def start(folder, *given):
    command = [sys.executable, "-m", "conformance", "run", *given]
    return subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def finish(process, folder):
    with process:
        try:
            said = process.communicate(timeout=300)[0]
        finally:
            process.kill()
    assert "Traceback" not in said
    return process.returncode, json.loads((folder / "reports/latest/results.json").read_text())


def reasons(results):
    """Of the cases that did not pass."""
    cases = (case for case in results["cases"] if case["verdict"] != "pass")
    return {(case["scenario"], case["adapter"].rpartition(":")[2], case["verdict"]): case["reason"] for case in cases}


def test_an_adapter_that_hangs_spins_or_ends_its_process_costs_one_case(tmp_path):
    process = start(tmp_path, *arguments("Spins", "Hangs", "EndsTheProcess"), "--deadline=5", "--jobs=2")

    status, results = finish(process, tmp_path)

    assert (status, results["complete"], len(results["cases"])) == (3, True, 9)
    assert reasons(results) == {
        ("system-prompt", "Hangs", "error"): "the adapter did not finish in 5 seconds",
        ("system-prompt", "Spins", "error"): "the adapter did not finish in 5 seconds",
        ("system-prompt", "EndsTheProcess", "error"): "the process ended during this case, with status 7",
    }


def test_a_killed_worker_leaves_incomplete_results_with_every_other_case(tmp_path):
    status, results = finish(start(tmp_path, *arguments("IsKilled"), "--jobs=1"), tmp_path)

    assert (status, results["complete"], len(results["cases"])) == (3, False, 3)
    assert list(reasons(results)) == [("system-prompt", "IsKilled", "error")]


def test_ctrl_c_keeps_the_finished_cases(tmp_path):
    process = start(tmp_path, *arguments("WaitsForCtrlC"), "--jobs=1")
    assert "waiting\n" in iter(process.stdout.readline, "")
    process.send_signal(signal.SIGINT)

    status, results = finish(process, tmp_path)

    assert (status, results["complete"], results["planned"]) == (130, False, 3)
    assert [(case["scenario"], case["verdict"]) for case in results["cases"]] == [("plain-answer", "pass")]


def test_the_number_of_workers_changes_no_result(tmp_path):
    given = ["--provider=deepseek", "--scenario=multi-chunk-*", "--scenario=cumulative-*", "--scenario=echo-lost-*"]
    runs = []
    for jobs in (1, 2):
        status, results = finish(start(tmp_path, *given, f"--jobs={jobs}"), tmp_path)
        runs.append((status, results | {"started": None}))

    assert runs[0] == runs[1]
    assert {case["verdict"] for case in runs[0][1]["cases"]} >= {"pass", "fail"}
