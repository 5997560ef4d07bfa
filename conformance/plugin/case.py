"""What a test is given as `case`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from conformance.live import Model
from conformance.results import schema
from conformance.runner.job import Job

if TYPE_CHECKING:
    from conformance.drivers.spec import Recipe  # the xdist controller has no use for LangChain


@dataclass(eq=False, repr=False)
class Case:
    """`id` and `check` are public. The rest is the plugin's."""

    job: Job
    recipe: "Recipe | None"
    judge: Callable[["Case"], None]
    model: Model | None = None
    """The live model whose replies it needs."""
    blocked: bool = field(default=False, init=False)
    """pytest-recording blocks the network for its item."""
    outcome: schema.Case | None = field(default=None, init=False)

    @property
    def id(self) -> str:
        """The case's id, as in results and for `conformance repro`."""
        return self.job.id

    @property
    def name(self) -> str:
        """The item's id. A live case may have the same id as a recorded one."""
        return f"live/{self.id}" if self.model else self.id

    def check(self) -> None:
        """Runs the case, and fails, xfails or skips the test as its verdict says."""
        __tracebackhide__ = True
        self.judge(self)

    def __repr__(self) -> str:
        return f"<case {self.id}>"
