"""The keys of `setups.yaml`: which providers, clients and scenarios the table has."""

from pathlib import Path

from conformance.providers.files import FileModel, read_model


class Column(FileModel):
    """A provider, under a real model's name."""

    title: str
    model: str
    provider: str | None = None
    """By default the column's key."""
    protocol: str | None = None
    """By default the provider's first."""


class Use(FileModel):
    """Something that an application does with a model."""

    name: str
    scenarios: tuple[str, ...]
    essential: str | None = None
    """One more scenario. No client is said to work unless this one was judged."""
    everyday: bool = True
    """It decides what a cell says, and runs both streamed and not. The others are listed below that."""
    ignored: tuple[str, ...] = ()
    """Rules whose findings do this use no harm."""

    @property
    def all_scenarios(self) -> tuple[str, ...]:
        return (*filter(None, [self.essential]), *self.scenarios)


class Setting(FileModel):
    """Something to try where a set-up does harm. It replaces the set-up's adapter, its protocol, or both."""

    code: str
    adapter: str | None = None
    protocol: str | None = None


class Setup(FileModel):
    """A client as its own guide sets it up for these providers."""

    providers: tuple[str, ...]
    code: str
    """What its users call it."""
    adapter: str
    """As `--adapter` takes it."""
    protocol: str | None = None
    settings: tuple[Setting, ...] = ()


class Client(FileModel):
    name: str
    ours: bool = False
    planted: dict[str, str]
    """By protocol, the adapter that meets the planted faults."""
    setups: tuple[Setup, ...]


class Setups(FileModel):
    providers: dict[str, Column]
    uses: tuple[Use, ...]
    clients: tuple[Client, ...]


def selector(scenario: str) -> str:
    """As `--scenario` takes it at the checkout's root."""
    own = f"scenarios/{scenario}.yaml"
    return f"scripts/clients/{own}" if (Path(__file__).parent / own).exists() else scenario


def read_setups() -> Setups:
    return read_model(Path(__file__).with_suffix(".yaml"), Setups)
