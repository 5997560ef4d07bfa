"""What a live run publishes of one endpoint: its features, its speed, and how they changed over time."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

Support = Literal["broken", "not supported", "not tested", "supported"]


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Feature(_Record):
    """What one check or conversation showed."""

    id: str
    """The `scenario` of its provider case."""
    title: str
    group: str
    support: Support
    note: str = ""
    """What is broken, the words of the refusal, or why nothing was tested."""
    must: bool | None = None
    """Whether it kept every MUST. None if it put no MUST to the test."""
    sent: bool = True
    """False if the request cap left no room for it."""


class Speed(_Record):
    """Medians over the streamed replies. They are measurements, and decide no verdict."""

    streams: int
    first_token_seconds: float
    tokens_per_second: float | None = None
    """None if the replies arrived too quickly to time, or had no counts."""


class FeatureChange(_Record):
    id: str
    title: str
    before: Support
    after: Support
    last_seen: str
    """The last run that showed `before`."""
    date: str
    """The first run that showed `after`."""


class Scorecard(_Record):
    features: tuple[Feature, ...] = ()
    untested_basics: tuple[str, ...] = ()
    """The titles of the features that every application needs, and that the run could not test."""
    speed: Speed | None = None
    requests_for_all: int | None = None
    """The `--max-requests` that leaves nothing out. None if nothing was left out."""
    dates: tuple[str, ...] = ()
    """The runs that `changes` compares, oldest first. Empty for a single run."""
    changes: tuple[FeatureChange, ...] = ()

    @property
    def musts_tested(self) -> int:
        return sum(feature.must is not None for feature in self.features)

    @property
    def musts_passed(self) -> int:
        return sum(feature.must is True for feature in self.features)

    @property
    def not_sent(self) -> list[Feature]:
        return [feature for feature in self.features if not feature.sent]
