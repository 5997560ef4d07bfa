"""Keeps the garbage collector out of the way while a long stream is decoded."""

import gc
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

Argument = TypeVar("Argument")
Result = TypeVar("Result")


def without_collections(decode: Callable[[Argument], Result]) -> Callable[[Argument], Result]:
    """Decoded frames hold no cycles, and walking them at each collection doubles the cost of a long stream."""

    @wraps(decode)
    def paused(argument: Argument) -> Result:
        collecting = gc.isenabled()
        gc.disable()
        try:
            return decode(argument)
        finally:
            if collecting:
                gc.enable()

    return paused
