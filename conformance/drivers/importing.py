"""Imports what a user names as `module:Name` or `path/file.py:Name`, and finds which settings it takes."""

import hashlib
import importlib
import importlib.util
import inspect
import shlex
import sys
import traceback
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path
from types import ModuleType
from typing import Any

from conformance.providers import InputError
from conformance.providers.files import unknown

SETTINGS = ("model", "base_url", "api_key", "provider", "thinking", "timeout", "protocol")
"""The fields of `AdapterSettings` that a user's function can ask for."""
FILE_MODULE_PREFIX = "conformance_adapter_"


def settings_taken_by(function: Callable[..., Any]) -> list[str]:
    """Those that it names. `**kwargs` stands for the three that every client takes."""
    parameters = inspect.signature(function).parameters
    takes_any = any(each.kind is each.VAR_KEYWORD for each in parameters.values())
    return [name for name in SETTINGS if name in parameters or (takes_any and name in SETTINGS[:3])]


def require_installed(client: str, package: str, requirement: str) -> str:
    """For a client that is no dependency of ours. Returns the command that installs it."""
    install = f"pip install {shlex.quote(requirement)}"
    if not all(map(importlib.util.find_spec, accumulate(package.split("."), "{}.{}".format))):  # parents first
        raise InputError(f"{client} is not installed. Install it with: {install}")
    return install


def import_target(target: str, spec: str, kind: str = "adapter") -> Any:
    """`spec` is the adapter or application as the user typed it, for messages."""
    where, _, name = target.rpartition(":")
    spec = f"{kind} {spec}"
    module = _import(where, spec)
    if not hasattr(module, name):
        own = [each for each in dir(module) if not each.startswith("_") and callable(getattr(module, each))]
        raise InputError(f"{spec}: {unknown('name', name, own)}", getattr(module, "__file__", None))
    return getattr(module, name)


def _import(where: str, spec: str) -> ModuleType:
    is_file = where.endswith(".py")
    if is_file and not Path(where).is_file():
        raise InputError(f"{spec}: there is no such file", where)
    if (folder := str(Path(where).resolve().parent if is_file else Path.cwd())) not in sys.path:
        sys.path.append(folder)  # so that the user's own modules import, as they do for their application
    try:
        return _import_file(Path(where).resolve()) if is_file else importlib.import_module(where)
    except (Exception, SystemExit) as error:
        raise InputError(f"{spec} will not import: {type(error).__name__}: {error}", *_place(error)) from None


def _import_file(path: Path) -> ModuleType:
    name = f"{FILE_MODULE_PREFIX}{hashlib.sha256(bytes(path)).hexdigest()[:12]}"
    if name not in sys.modules:
        found = importlib.util.spec_from_file_location(name, path)
        assert found and found.loader  # true of every .py file
        sys.modules[name] = importlib.util.module_from_spec(found)
        try:
            found.loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _place(error: BaseException) -> tuple[str | None, int | None]:
    """The line of the user's module at which its import failed."""
    if isinstance(error, SyntaxError):
        return error.filename, error.lineno
    frames = (frame for frame in traceback.extract_tb(error.__traceback__) if frame.name == "<module>")
    return next(((frame.filename, frame.lineno) for frame in frames), (None, None))
