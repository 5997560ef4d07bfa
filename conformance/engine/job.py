"""A case that is still to be run."""

from dataclasses import dataclass, replace
from typing import get_args

from conformance.drivers.base import CallPath
from conformance.drivers.registry import driver_for
from conformance.judging.case_key import CaseKey
from conformance.judging.case_setup import CaseSetup
from conformance.suite.schema import Split


@dataclass(frozen=True)
class Job:
    setup: CaseSetup
    adapter: str | None = None
    """None for the provider's case."""
    via: str | None = None
    under_test: bool = True

    @property
    def key(self) -> CaseKey:
        driven = self.adapter is not None
        return replace(self.setup.key, adapter=self.adapter, via=self.via, driven=driven, under_test=self.under_test)

    @property
    def id(self) -> str:
        return self.key.id

    @property
    def call_path(self) -> CallPath:
        """Only an adapter's case has one."""
        return driver_for(str(self.adapter)).call_paths[str(self.via)]

    @property
    def deadline(self) -> float:
        return self.setup.deadline

    @property
    def time_limit(self) -> float:
        """For all the conversations of its case."""
        conversations = len(get_args(Split)) if self.setup.scenario.resplit else 1
        return self.deadline * conversations + self.setup.extra_timeout

    @property
    def batch(self) -> object:
        """Jobs with an equal one share what is slow to pickle and render."""
        return id(self.setup)
