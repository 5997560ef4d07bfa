"""Keeps the garbage collector out of the way while a long stream is decoded."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_collections() -> Iterator[None]:
    """Decoded frames hold no cycles, and walking them at each collection doubles the cost of a long stream."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
