"""A rule's expectation in one case, as Python that a script can assert."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Claim:
    actual: str
    """An expression. Outside text gets into it by `repr` only."""
    expected: Any
    test: str = "actual == expected"
    """Where it does not use `expected`, that is a description for the reader."""
