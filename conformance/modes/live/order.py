"""Which checks and conversations tell most, as `order.yaml` lists them."""

from functools import cache
from pathlib import Path

from conformance.providers.files import FileModel, read_yaml, validate
from conformance.results.schema import Capability


class ListedConversation(FileModel):
    title: str
    group: str
    broken_by: tuple[str, ...] = ()
    """SHOULD rules that mean that the feature is broken, as any MUST does."""
    switches_off: Capability | None = None
    """It shows something only if the model does this in another conversation."""


@cache
def listed() -> dict[str, ListedConversation | None]:
    """By id, the most telling first. A check describes itself, so it has None."""
    path = Path(__file__).with_suffix(".yaml")
    return {id: entry and validate(entry, ListedConversation, path) for id, entry in read_yaml(path).items()}
