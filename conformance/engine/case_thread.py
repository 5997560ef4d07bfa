"""Runs a case on a thread that can be left behind, which those of `concurrent.futures` cannot."""

import ctypes
import queue
import threading
from collections.abc import Callable


class _Abandoned(BaseException):
    """Not an `Exception`, which a client's retry loop would catch."""


class CaseThread:
    def __init__(self) -> None:
        self.error: BaseException | None = None
        """What the last work raised."""
        self._work: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._ended: queue.SimpleQueue[BaseException | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="conformance-case", daemon=True)
        self._thread.start()

    def start(self, work: Callable[[], None]) -> None:
        self._work.put(work)

    def has_ended(self, timeout: float) -> bool:
        try:
            self.error = self._ended.get(timeout=timeout)
        except queue.Empty:
            return False
        return True

    def abandon(self) -> None:
        """Ends its work as soon as that runs Python again, so that a loop does not outlive the network guard."""
        if not self.has_ended(0):
            ident = ctypes.c_ulong(self._thread.ident or 0)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, ctypes.py_object(_Abandoned))

    def _serve(self) -> None:
        while True:
            try:
                self._work.get()()
            except BaseException as error:  # also `sys.exit()` in a client
                self._ended.put(error)
            else:
                self._ended.put(None)
