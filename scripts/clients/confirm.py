"""Shows some of each client's failures again, with the scripts in `confirm/`, which use no code of the harness.

Run `install.py` first. Arguments name clients; by default all are run. Exits 1 if a failure has gone.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from install import FOLDER, HERE, PYTHON, variables


def check(client: str, script: Path) -> bool:
    command = [PYTHON if script.suffix == ".py" else "node", script]
    done = subprocess.run(command, env=os.environ | variables(), stdout=subprocess.PIPE, text=True)
    print(client, *done.stdout.splitlines(), sep="\n  ", flush=True)
    return not (done.returncode or "NOT CONFIRMED" in done.stdout)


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
