"""Shows each client's most common failures again, with the scripts in `confirm/`, which use no code of the harness.

Run `install.py` first. Arguments name clients; by default all are run. Exits 1 if a failure has gone, or if one of a
client's three most common failures in `reports/compatibility.md` has no script.
"""

import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

from install import FOLDER, HERE, PYTHON, ROOT, variables

MOST_COMMON = 3


def failures_in_table(client: str) -> Counter[str]:
    """By summary, the number of cases, in all protocols."""
    table = (ROOT / "reports/compatibility.md").read_text(encoding="utf-8")
    failures = Counter[str]()
    for section in re.findall(rf"^### {client} in .*?\n\n(.*?)\n\n", table, re.MULTILINE | re.DOTALL):
        for summary, cases in re.findall(r"\| fail `.*?`: (.*?) \| (\d+) \|", section):
            failures[summary.replace("\\", "")] += int(cases)
    return failures


def unconfirmed(failures: Counter[str], confirmed: list[str]) -> list[str]:
    """Of failures that tie for third place, any will do."""
    ranked = sorted(failures, key=lambda summary: (-failures[summary], summary not in confirmed))
    return [summary for summary in ranked[:MOST_COMMON] if summary not in confirmed]


def check(client: str, script: Path) -> bool:
    command = [PYTHON if script.suffix == ".py" else "node", script]
    done = subprocess.run(command, env=os.environ | variables(), stdout=subprocess.PIPE, text=True)
    confirmed = re.findall(r"^confirmed: (.*?\.) \(", done.stdout, re.MULTILINE)
    missing = unconfirmed(failures_in_table(client), confirmed)
    print(client, *done.stdout.splitlines(), *(f"NO SCRIPT: {each}" for each in missing), sep="\n  ", flush=True)
    return not (done.returncode or missing or "NOT CONFIRMED" in done.stdout)


def main(clients: list[str]) -> int:
    shutil.rmtree(FOLDER / "confirm", ignore_errors=True)
    folder = shutil.copytree(HERE / "confirm", FOLDER / "confirm")  # beside `node_modules`
    scripts = {each.stem.removeprefix("check_").replace("_", "-"): each for each in sorted(folder.glob("check_*"))}
    if unknown := set(clients) - scripts.keys():
        sys.exit(f"No such client: {', '.join(sorted(unknown))}. There are: {', '.join(scripts)}")
    passed = [check(client, scripts[client]) for client in clients or scripts]
    passed += [] if clients else [check(script.stem, script) for script in sorted(folder.glob("requests_*"))]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
