"""What an endpoint check is."""

from collections.abc import Callable
from dataclasses import dataclass

from conformance.modes.live.checks.run import CheckRun
from conformance.rules.registry import Breach

PREFIX = "check-"

Test = Callable[[CheckRun], Breach | None]
"""Returns None if the feature works. Raises `Untested` if it cannot tell, and `NotSupported`."""


@dataclass(frozen=True)
class Check:
    name: str
    title: str
    """The feature, as the report's table names it."""
    group: str
    rule: str | None
    """The rule that `test` is about. None if it can find no fault."""
    test: Test
    requests: int = 1
    """What it takes on a sound endpoint. Confirming a fault may take a few more."""
    broken_by: tuple[str, ...] = ()
    """Rules about one reply that also mean that this feature is broken."""
    alone: bool = False
    """No other request is open meanwhile, since a queue distorts times and a batch changes what is sampled."""
    refines: str | None = None
    """The id of the check that shows whether the feature works at all. If it does not, this one is not sent."""

    @property
    def id(self) -> str:
        return PREFIX + self.name.replace("_", "-")
