"""The CPU that one class on one provider costs under pytest: `python benchmarks/pytest_cost.py [OTHER_CHECKOUT]`

The other checkout needs a `.venv`. Each figure is the least of some rounds, after a run that fills the bytecode caches.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

TEST = """
import conformance
{definition}

@conformance.cases(adapter=adapter, providers="deepseek")
def test_adapter(case):
    case.check()
"""
CHAT_OPENAI = "from langchain_openai import ChatOpenAI as adapter"
CHAT_DEEPSEEK = {
    "the class": "from langchain_deepseek import ChatDeepSeek as adapter",
    "module:Name": 'adapter = "langchain_deepseek:ChatDeepSeek"',
    "a subclass": "from langchain_deepseek import ChatDeepSeek\nclass adapter(ChatDeepSeek): pass",
    "a function": (
        "from langchain_deepseek import ChatDeepSeek\n"
        "def adapter(model, base_url, api_key): return ChatDeepSeek(model=model, api_base=base_url, api_key=api_key)"
    ),
}


def run(python: Path, definition: str, *options: str) -> tuple[float, str]:
    """Seconds of CPU, and pytest's tally."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "test_adapter.py").write_text(TEST.format(definition=definition))
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "LANGSMITH_TRACING": "false"}
        command = [python, "-m", "pytest", "-q", *options]
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    assert done.returncode in (0, 1) and "could not run" not in done.stdout, done.stdout + done.stderr
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return seconds, done.stdout.splitlines()[-1].partition(" in ")[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="?", type=Path, help="a checkout to compare with")
    parser.add_argument("--rounds", type=int, default=2)
    arguments, python = parser.parse_args(), Path(sys.executable)
    subjects = {"ChatOpenAI": (python, CHAT_OPENAI)}
    if arguments.other:
        subjects[f"ChatOpenAI in {arguments.other}"] = (arguments.other.absolute() / ".venv/bin/python", CHAT_OPENAI)
    for subject in subjects.values():
        run(*subject, "-k", "plain-answer or json-mode")
    subjects |= {f"ChatDeepSeek as {way}": (python, definition) for way, definition in CHAT_DEEPSEEK.items()}
    rounds = [{name: run(*subject) for name, subject in subjects.items()} for _ in range(arguments.rounds)]
    least = {name: min(each[name] for each in rounds) for name in subjects}
    for name, (seconds, tally) in least.items():
        print(f"{name}: {seconds:.1f} s, {seconds / least['ChatOpenAI'][0]:.2f} times the first ({tally})")
    print("Goals: at least 1 for the other checkout, and at most 1.3 for ChatDeepSeek")


if __name__ == "__main__":
    main()
