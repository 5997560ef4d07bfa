"""A program that runs beside us, and the lines that we exchange with it."""

import errno
import json
import os
import re
import signal
import subprocess
import threading
import weakref
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from pydantic import ValidationError

from conformance.core.json_values import parse_json
from conformance.drivers.environment import program_variables
from conformance.drivers.process.lines import VERSION, Ask, FromProgram, Line

MAX_ANSWER_BYTES = 64 * 2**20
"""For all the lines that answer one of ours, so that a program in a loop cannot fill the memory."""
_STDERR_BYTES = 2000
_OUTPUT_BYTES = 2**20
_EXIT_WAIT = 1.0
_PASSED_ON = re.compile(
    r"PATH|PATHEXT|COMSPEC|USER|LOGNAME|USERNAME|LANG|LC_ALL|LC_CTYPE|TZ|PWD|TMPDIR|TE?MP|(\w+_)?HOME|XDG_\w+_DIRS?"
    r"|SYSTEMROOT|WINDIR|USERPROFILE|(LOCAL)?APPDATA|PROGRAM(DATA|FILES)|(DY)?LD_LIBRARY_PATH|VIRTUAL_ENV|CONDA_PREFIX"
    r"|CLASSPATH|PYTHONPATH|NODE_PATH|GEM_PATH|GO(PATH|ROOT|CACHE|MODCACHE)|(DOTNET|PYENV|RBENV)_ROOT|NVM_DIR"
)
"""The variables that a program gets of our environment. Any other may hold a key, however its value looks."""


class ProgramError(Exception):
    """The program broke the protocol. The message goes after "the program"."""


class Program:
    def __init__(self, command: Sequence[str], variables: Mapping[str, str], folder: Path) -> None:
        self._process = _start(command, variables, folder)
        assert self._process.stdin and self._process.stdout and self._process.stderr
        self._input, self._output = self._process.stdin, self._process.stdout
        self._answer_bytes = 0
        self._stderr: deque[int] = deque(maxlen=_STDERR_BYTES)
        self._reader = threading.Thread(target=_keep_end, args=(self._process.stderr, self._stderr), daemon=True)
        self._reader.start()
        self._stop = weakref.finalize(self, _stop, self._process, _watchdog(self._process))

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def stop(self) -> str:
        """Returns the end of its standard error."""
        self._stop()
        self._reader.join(_EXIT_WAIT)
        return bytes(self._stderr).decode(errors="replace").strip()

    def forget_stderr(self) -> None:
        self._stderr.clear()

    @contextmanager
    def time_limit(self, seconds: float, failure: str) -> Iterator[None]:
        """Kills the program when the time is up, which ends any read or write that waits for it."""
        expired = threading.Event()

        def expire() -> None:
            expired.set()
            _kill(self._process)

        timer = threading.Timer(seconds, expire)
        timer.daemon = True
        timer.start()
        try:
            yield
        except ProgramError:
            if expired.is_set():
                raise ProgramError(failure) from None
            raise
        finally:
            timer.cancel()

    def write(self, line: Line) -> None:
        """The line goes with the next one, unless it asks for an answer."""
        self._answer_bytes = 0
        with suppress(OSError):  # if it has ended, the next read says how
            self._input.write(json.dumps(line.model_dump(exclude_none=True)).encode() + b"\n")
            if isinstance(line, Ask):
                self._input.flush()

    def read(self) -> Any:
        """The next line that is not blank."""
        while (text := self._output.readline(MAX_ANSWER_BYTES + 1)) and not text.strip():
            pass
        self._answer_bytes += len(text)
        if self._answer_bytes > MAX_ANSWER_BYTES:
            raise ProgramError(f"printed over {MAX_ANSWER_BYTES // 2**20} MiB in one turn")
        if text:
            return _parse(text)
        try:
            raise ProgramError(f"ended with status {self._process.wait(_EXIT_WAIT)}")
        except subprocess.TimeoutExpired:
            raise ProgramError("closed its standard output") from None


class OneRun:
    """A program that is given all its input at once, and then runs to its end."""

    def __init__(self, command: Sequence[str], variables: Mapping[str, str], folder: Path) -> None:
        self._process = _start(command, variables, folder)
        self._watchdog = _watchdog(self._process)

    def finish(self, given: str) -> tuple[int, str, str]:
        """Its status, and the ends of its standard output and error. Its children are stopped with it."""
        process, ends = self._process, [deque[int](maxlen=size) for size in (_OUTPUT_BYTES, _STDERR_BYTES)]
        streams = zip((process.stdout, process.stderr), ends, strict=True)
        readers = [threading.Thread(target=_keep_end, args=each, daemon=True) for each in streams]
        for reader in readers:
            reader.start()
        assert process.stdin
        with suppress(OSError), process.stdin:
            process.stdin.write(given.encode())
        try:
            status = process.wait()
            _kill(process)
            for reader in readers:
                reader.join(_EXIT_WAIT)
        finally:
            _stop(process, self._watchdog)
        output, errors = (bytes(end).decode(errors="replace") for end in ends)
        return status, output, errors

    def stop(self) -> None:
        """From another thread."""
        if self._process.returncode is None:
            _kill(self._process)


def _start(command: Sequence[str], variables: Mapping[str, str], folder: Path) -> subprocess.Popen[bytes]:
    pipe = subprocess.PIPE
    inherited = {name: value for name, value in os.environ.items() if _PASSED_ON.fullmatch(name)}
    inherited |= program_variables()
    try:
        return subprocess.Popen(
            command,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            cwd=folder,
            env=inherited | {"PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1", **variables},
            start_new_session=True,  # so that its own children can be stopped with it
        )
    except OSError as error:
        hint = " (a script needs a #! line)" if error.errno == errno.ENOEXEC else ""
        raise ProgramError(f"could not be started: {error.strerror}{hint}") from None


class Junk(ProgramError):
    """The program printed something that is not in the protocol."""

    def __init__(self, cause: str, line: bytes) -> None:
        super().__init__(cause)
        self.line = line.decode(errors="replace").strip()[:200]


def _parse(text: bytes) -> Line:
    try:
        return FromProgram.model_validate_json(text).root
    except ValidationError:
        return _parse_in_steps(text)


def _parse_in_steps(text: bytes) -> Line:
    """Says what is wrong with a line. It also takes half a surrogate pair, which pydantic's own parser refuses."""
    if not isinstance(value := parse_json(text), dict):
        raise Junk("printed a line that is no JSON object (logs belong on standard error)", text)
    if value.get("type") == "hello" and value.get("version", VERSION) != VERSION:
        raise Junk(f"speaks another version of the protocol than {VERSION}", text)
    try:
        return FromProgram.model_validate(value).root
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "type"
        raise Junk(f"printed a line that does not fit the schema ({place}: {first['msg']})", text) from None


def _keep_end(stream: IO[bytes], end: deque[int]) -> None:
    with stream:
        while piece := os.read(stream.fileno(), 2**16):
            end.extend(piece[-(end.maxlen or 0) :])


def _watchdog(process: subprocess.Popen[bytes]) -> subprocess.Popen[bytes] | None:
    """Kills the program if we are killed ourselves. A program that hangs would not notice that its input has ended."""
    if os.name != "posix":
        return None
    command = ["/bin/sh", "-c", f"read line; kill -s KILL -- -{process.pid}"]
    null = subprocess.DEVNULL
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=null, stderr=null, env={}, start_new_session=True)


def _kill(process: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL) if os.name == "posix" else process.kill()


def _stop(process: subprocess.Popen[bytes], watchdog: subprocess.Popen[bytes] | None) -> None:
    for each in filter(None, (process, watchdog)):
        _kill(each)
        each.wait()
        for stream in filter(None, (each.stdin, each.stdout)):
            with suppress(OSError):
                stream.close()
