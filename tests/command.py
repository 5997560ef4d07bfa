"""Runs the command without the seconds that each new process spends importing LangChain."""

import signal
import sys
from functools import cache
from unittest import mock

from conformance.cli import main
from conformance.drivers.registry import load_adapter
from conformance.engine.case_runner import CaseRunner


@cache
def _runner():
    return CaseRunner()


class _InProcess:
    """Stands in for the worker processes, which the tests that start the real command cover."""

    killed = False

    def __init__(self, adapters, count):
        self.adapters = adapters

    def __enter__(self):
        return self

    def __exit__(self, *error):
        pass

    def check(self):
        for adapter in self.adapters:
            load_adapter(adapter)

    def run(self, jobs):
        return map(_runner().run, jobs)


def conformance_in_process(*arguments):
    """The exit status."""
    argv, handler = ["conformance", *map(str, arguments)], signal.getsignal(signal.SIGTERM)
    try:
        with mock.patch("conformance.engine.run.Workers", _InProcess), mock.patch.object(sys, "argv", argv):
            main()
    except SystemExit as exit:
        return exit.code or 0
    finally:
        signal.signal(signal.SIGTERM, handler)
    raise AssertionError("the command did not exit")
