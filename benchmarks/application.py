"""How long all situations take for one provider: `python benchmarks/application.py`

The application is `create_agent` with LangChain's retry and summarisation middleware, and every default delay.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from conformance.results.matrix import count
from conformance.results.store import read_results

APPLICATION = Path(__file__).parents[1] / "tests/app/graph_agent.py"
NOTE = json.dumps({"title": "plan", "text": "Buy milk and bread on the way home"})

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as out:
        options = ["--provider=deepseek", "--model=deepseek-chat", f"--tool=save_note={NOTE}", f"--out={out}"]
        started = time.monotonic()
        subprocess.run([sys.executable, "-m", "conformance", "app", f"{APPLICATION}:make", *options], check=True)
        print(f"{time.monotonic() - started:.1f} s for {count(read_results(Path(out)).cases)}; the goal is 30 s")
