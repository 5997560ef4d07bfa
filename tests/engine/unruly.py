"""Adapters that misbehave on the scenario `system-prompt`, and are the reference adapter on any other."""

import itertools
import os
import signal
import sys
import threading

from langchain_core.language_models import FakeListChatModel

from conformance.adapters import ChatCompletionsAdapter


class Unruly(ChatCompletionsAdapter):
    def _get_request_payload(self, messages, **kwargs):
        if messages[0].type == "system":
            self.misbehave()
        return super()._get_request_payload(messages, **kwargs)


class Raises(Unruly):
    def misbehave(self):
        raise ZeroDivisionError("oops")


class Hangs(Unruly):
    def misbehave(self):
        threading.Event().wait()


class Spins(Unruly):
    def misbehave(self):
        sum(itertools.repeat(0))  # in C, so no other thread of the process runs again


class Exits(Unruly):
    def misbehave(self):
        sys.exit(7)


class EndsTheProcess(Unruly):
    def misbehave(self):
        os._exit(7)


class IsKilled(Unruly):
    def misbehave(self):
        os.kill(os.getpid(), signal.SIGKILL)


class WaitsForCtrlC(Unruly):
    def misbehave(self):
        print("waiting", file=sys.stderr, flush=True)
        threading.Event().wait()


def cannot_be_built():
    raise ValueError("no licence")


def returns_nothing():
    pass


def never_calls():
    return FakeListChatModel(responses=["The answer is Paris."])
