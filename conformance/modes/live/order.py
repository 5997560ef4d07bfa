"""The checks and conversations in order of priority, and the evidence that a conversation needs."""

from functools import cache
from pathlib import Path

from conformance.providers.files import FileModel, read_yaml, validate
from conformance.results.schema import Capability
from conformance.suite import Scenario

OTHER_CHECKS = "other checks"
"""The place in the order of those that it does not name."""


class ListedConversation(FileModel):
    title: str
    group: str
    broken_by: tuple[str, ...] = ()
    """SHOULD rules that mean that the feature is broken, as any MUST does."""
    switches_off: Capability | None = None
    """It shows something only if the model does this in another conversation."""
    switches_on: Capability | None = None
    """It shows something only if the model answers without this in another conversation."""
    is_basic: bool = False
    """A run that could not test it does not say that the endpoint passed."""


@cache
def listed() -> dict[str, ListedConversation | None]:
    """By id, in order of priority. A check describes itself, so it has None."""
    path = Path(__file__).with_suffix(".yaml")
    return {id: entry and validate(entry, ListedConversation, path) for id, entry in read_yaml(path).items()}


def evidence_for(scenario: Scenario) -> str | None:
    """The check without which the conversation shows nothing: a model that obeys its prompt would pass it anyway."""
    for turn in scenario.turns:
        if turn.response_format:
            return "check-json-mode" if turn.uses_json_mode else "check-schema-nesting"
        if turn.stop:
            return "check-stop-list"
        if turn.tool_choice == "required":
            return "check-forced-call"
    return None
