"""Waits for what another thread or process does."""

import time


def eventually(condition):
    due = time.monotonic() + 20
    while not condition() and time.monotonic() < due:
        time.sleep(0.02)
    return condition()
