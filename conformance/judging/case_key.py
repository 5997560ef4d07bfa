"""Says which case is meant, before it has a verdict."""

from dataclasses import dataclass

from conformance.providers import Provider
from conformance.results.schema import ScenarioInfo, SourceName, Target, When, with_protocol


@dataclass(frozen=True)
class CaseKey:
    provider: Provider
    protocol: str
    model: str
    source: SourceName
    scenario: str
    """The id of a scenario, of an endpoint check, or of an exchange in somebody's traffic."""
    about: ScenarioInfo
    adapter: str | None = None
    """None for the provider's case."""
    via: str | None = None
    driven: bool = False
    """One of our drivers runs the adapter. A gateway, or a client whose traffic we only see, has none."""
    under_test: bool = True
    """It counts for the exit status. If not, it is run for comparison."""
    private: bool = False
    robustness: bool = False
    when: When = "ordinary"
    upstream_protocol: str | None = None
    is_check: bool = False
    rerun: str | None = None
    """Of an application's case: the command that runs it again."""

    @property
    def id(self) -> str:
        parts = (with_protocol(self.provider.name, self.protocol), self.model, self.scenario, self.adapter, self.via)
        return "/".join(filter(None, parts))

    @property
    def own_prompts(self) -> bool:
        """The requests are a scenario's or a check's. In a private run of recorded traffic, they are the user's."""
        return self.source != "recorded"

    @property
    def target(self) -> Target:
        return Target(
            provider=self.provider.name,
            protocol=self.protocol,
            model=self.model,
            source=self.source,
            private=self.private,
        )
