"""Compares `conformance live` with llmprobe, on our own test server.

    npm install --prefix DIR llmprobe@0.6.12
    python -m benchmarks.live --llmprobe DIR/node_modules/.bin/llmprobe

It counts what a default run leaves unsent, and times both tools against a slow server.
Then it plants each fault in turn, and runs both tools with their default depth, and ours again with all checks if
it found nothing. It fails if we miss a fault, report anything else, or report anything of a sound server.
"""

import argparse
import contextlib
import io
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.command import conformance_in_process
from tests.live.vendor import FAULTS, SOUND, Vendor, is_judged_rightly

ALL_CHECKS = ("--max-requests", "300")


def our_arguments(url: str, folder: str) -> list[str]:
    return ["live", "generic:m", "--base-url", url, "--adapter", "none", "--out", f"{folder}/report"]


def our_cases(url: str, folder: str, *options: str) -> list[dict]:
    with contextlib.redirect_stdout(io.StringIO()):
        conformance_in_process(*our_arguments(url, folder), *options)
    return json.loads(Path(folder, "report/results.json").read_text())["cases"]


def our_findings(url: str, folder: str, *options: str) -> set[str]:
    findings = (each for case in our_cases(url, folder, *options) for each in case["findings"])
    return {each["rule"] for each in findings if each["blame"] == "provider"}


def reach_and_time(llmprobe: str | None, folder: str) -> None:
    for trait in ("sound", "thinks"):
        with Vendor(trait) as vendor:
            codes = [case.get("reason_code") for case in our_cases(vendor.url, folder)]
        print(f"{trait}: {codes.count('never-sent') + codes.count('cap-reached')} of {len(codes)} are left unsent")
    with Vendor("remote") as vendor:
        start = time.monotonic()
        subprocess.run([sys.executable, "-m", "conformance", *our_arguments(vendor.url, folder)], capture_output=True)
        print(f"At 200 ms a reply, we take {time.monotonic() - start:.1f} s")
        if llmprobe:
            start = time.monotonic()
            run_llmprobe(llmprobe, vendor.url, folder)
            print(f"and llmprobe takes {time.monotonic() - start:.1f} s")


def run_llmprobe(program: str, url: str, folder: str) -> str:
    command = [program, url, "--model", "m", "--no-bench", "--no-save", "--json"]
    environment = {"PATH": os.environ["PATH"], "HOME": folder, "DO_NOT_TRACK": "1"}
    return subprocess.run(command, capture_output=True, text=True, env=environment, stdin=subprocess.DEVNULL).stdout


def llmprobe_findings(program: str, url: str, folder: str) -> set[str]:
    """Its failed assertions of any level, and the features that it finds missing."""
    report = json.loads(run_llmprobe(program, url, folder))
    failures = {
        f"{each['id']}: {failure['id']}" for each in report["conformance"]["results"] for failure in each["failures"]
    }
    return failures | {name for tier in report["coverage"]["byTier"] for name in tier["missing"]}


def faults(llmprobe: str | None, only: list[str], folder: str) -> int:
    """llmprobe finds a fault if it reports anything that it does not report of the sound server."""
    with Vendor() as sound:
        usual = llmprobe_findings(llmprobe, sound.url, folder) if llmprobe else set()
    print(f"llmprobe reports of the sound server: {sorted(usual)}\n\n| Server | Ours | llmprobe |\n|---|---|---|")
    wrong = theirs_found = 0
    for name in only or [*SOUND, *FAULTS]:
        with Vendor(name) as vendor:
            ours = our_findings(vendor.url, folder)
            beyond_cap = name in FAULTS and not ours
            ours = our_findings(vendor.url, folder, *ALL_CHECKS) if beyond_cap else ours
            theirs = llmprobe_findings(llmprobe, vendor.url, folder) - usual if llmprobe and name in FAULTS else set()
        right = is_judged_rightly(name, ours)
        wrong, theirs_found = wrong + (not right), theirs_found + bool(theirs)
        mark = ("" if right else "WRONG: ") + ("with all checks: " if beyond_cap else "")
        print(f"| {name} | {mark}{', '.join(sorted(ours)) or '-'} | {min(theirs, default='-')} |", flush=True)
    print(f"\nWe judged {wrong} wrongly. llmprobe found {theirs_found} of the faults.")
    return int(wrong > 0)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--llmprobe", help="its program; without it, only ours is run")
    parser.add_argument("--only", nargs="*", default=[], help="these faults alone")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        reach_and_time(given.llmprobe, folder)
        return faults(given.llmprobe, given.only, folder)


if __name__ == "__main__":
    sys.exit(main())
