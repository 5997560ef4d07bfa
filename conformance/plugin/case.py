"""What a test is given as `case`."""

from collections.abc import Callable
from dataclasses import dataclass, field

from conformance.drivers.base import AdapterFactory
from conformance.engine.job import Job
from conformance.judging.case_key import CaseKey
from conformance.modes.live import Model
from conformance.results import schema


@dataclass(eq=False, repr=False)
class PytestCase:
    """`id` and `check` are public. The rest is the plugin's."""

    key: CaseKey
    judge: Callable[["PytestCase"], None]
    job: Job | Callable[[], schema.Case]
    """A gateway's or an application's case has no adapter to drive, and runs itself."""
    factory: AdapterFactory | None = None
    model: Model | None = None
    """The live model whose replies it needs."""
    blocked: bool = field(default=False, init=False)
    """pytest-recording or pytest-socket blocks the network for its item."""
    outcome: schema.Case | None = field(default=None, init=False)

    @property
    def id(self) -> str:
        """The case's id, as in results and for `conformance repro`."""
        return self.key.id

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
