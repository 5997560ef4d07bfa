"""Runs a user's own application: a function that builds it, or a command."""

from functools import cache

from conformance.drivers.application.base import Application, AppSettings
from conformance.drivers.application.command import CommandApplication
from conformance.drivers.application.function import FunctionApplication
from conformance.drivers.importing import import_target
from conformance.drivers.process.driver import PREFIX, words_of_command
from conformance.providers import InputError
from conformance.tap import guard

__all__ = ["AppSettings", "Application", "FunctionApplication", "is_command", "load_application"]


def is_command(spec: str) -> bool:
    return spec.startswith(PREFIX)


@cache
def load_application(spec: str) -> Application:
    if is_command(spec):
        return CommandApplication(words_of_command(spec, "application"), spec)
    if not all(spec.rpartition(":")):
        raise InputError(f"application {spec}: give module:function, path/file.py:function or cmd:COMMAND")
    try:
        with guard.only(None):
            return FunctionApplication(import_target(spec, spec, "application"), spec)
    except guard.StrayConnection as stray:
        raise InputError(f"application {spec} tried to reach {stray} while it was imported") from None
