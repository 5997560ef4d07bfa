"""What Windows does differently, emulated."""

import ast
import socket
from contextlib import closing
from pathlib import Path

import conformance
from conformance.engine.case_runner import CaseRunner
from conformance.engine.offline import plan_offline
from conformance.engine.plan import Selection


def tcp_socketpair(*args):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        client = socket.socket()
        client.connect(listener.getsockname())
        return listener.accept()[0], client


def test_async_cases_run_where_a_socketpair_is_a_tcp_connection(monkeypatch):
    monkeypatch.setattr(socket, "socketpair", tcp_socketpair)
    for name in ("AF_UNIX", "MSG_NOSIGNAL"):
        monkeypatch.delattr(socket, name, raising=False)
    jobs = plan_offline(Selection(["reference"], scenarios=["plain-answer"], via=["ainvoke", "astream"])).jobs

    with closing(CaseRunner()) as runner:  # a new one, whose thread has no event loop yet
        assert [runner.run(job).verdict for job in jobs] == ["pass", "pass"]


POSIX_MODULES = {"fcntl", "grp", "pty", "pwd", "resource", "termios", "tty"}
POSIX_NAMES = {"fork", "getuid", "killpg", "setsid", "getpgid", "mkfifo", "O_NOFOLLOW", "AF_UNIX", "add_signal_handler"}
POSIX_NAMES |= {"SIGKILL", "SIGHUP", "SIGALRM", "SIGUSR1", "sched_getaffinity"}


def test_what_windows_lacks_is_used_only_on_a_line_that_checks_for_it():
    unguarded = []
    for file in Path(conformance.__file__).parent.rglob("*.py"):
        source = file.read_text("utf-8")
        for node in ast.walk(ast.parse(source)):
            imported = [each.name for each in node.names] if isinstance(node, ast.Import) else []
            if POSIX_MODULES & {*imported, getattr(node, "module", None)} or getattr(node, "attr", None) in POSIX_NAMES:
                line = source.splitlines()[node.lineno - 1]
                if "os.name" not in line and "hasattr(" not in line:
                    unguarded.append(f"{file.name}: {line.strip()}")
    assert unguarded == []
