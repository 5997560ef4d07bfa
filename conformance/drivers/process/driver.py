"""The facts about `cmd:COMMAND`."""

import os
import shlex
import shutil
from collections.abc import Collection
from typing import ClassVar, get_args

from conformance.drivers.base import PLAIN_PATHS, AdapterFactory, Driver
from conformance.providers import InputError
from conformance.providers.schema import ProtocolName

PREFIX = "cmd:"


class CommandDriver(Driver):
    name = "command"
    built_in: ClassVar[dict[str, str]] = {}
    call_paths = PLAIN_PATHS
    reports = frozenset[str]()  # each program says what it reports

    def claims(self, adapter: str) -> bool:
        return adapter.startswith(PREFIX)

    def protocols(self, adapter: str) -> Collection[str]:
        """What a program speaks is not known until it runs, so it may be tested in any protocol."""
        return get_args(ProtocolName)

    def load(self, adapter: str) -> AdapterFactory:
        from conformance.drivers.process.session import ProgramFactory

        return ProgramFactory(words_of_command(adapter, "adapter"))


def words_of_command(spec: str, kind: str) -> list[str]:
    """Raises `InputError` unless the first is a program. `kind` says in messages what the command is."""
    try:
        command = shlex.split(spec.removeprefix(PREFIX), posix=os.name == "posix")
    except ValueError as error:
        raise InputError(f"{kind} {spec} cannot be split into words: {error}") from None
    if not command:
        raise InputError(f"{kind} {spec} needs a command, as in 'cmd:node client.mjs'")
    command[0] = os.path.expanduser(command[0])  # noqa: PTH111  (`Path` would drop a leading `./`)
    if not shutil.which(command[0]):
        cause = "is not executable" if os.path.isfile(command[0]) else "was not found"  # noqa: PTH113
        advice = ", so put `env` before a variable" if "=" in command[0] else ""
        raise InputError(f"{kind} {spec}: the program {command[0]} {cause}. No shell runs the command{advice}")
    return command
