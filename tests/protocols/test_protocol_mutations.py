"""A seeded sample of the mutants that `benchmarks/protocol_mutations.py` runs in full, and some that once survived."""

import random
from functools import partial

import pytest

from tests.protocols.mutations import ADAPTERS, Mutant, alter, at, lose, repeat, text_mutants

pytestmark = pytest.mark.langchain

SAMPLE = [mutant for protocol in ADAPTERS for mutant in random.Random(1).sample(list(text_mutants(protocol)), 8)]
CITATION = "history[assistant].content[text].citations[web_search_result_location]"


@pytest.mark.parametrize("mutant", SAMPLE, ids=lambda each: each.name)
def test_a_quiet_change_is_found(mutant):
    assert mutant.found_by()


@pytest.mark.parametrize(
    ("scenario", "path", "edit", "rule"),
    [
        ("messages-server-tool", f"{CITATION}.encrypted_index", alter, "request.citations"),
        ("messages-server-tool", CITATION, repeat, "request.citations"),
        ("messages-server-tool", CITATION, lose, None),
        ("messages-signed-thinking", "history[user].content[tool_result].is_error", alter, "request.tool-results"),
        ("responses-server-tool", "history[web_search_call].action", alter, "request.server-blocks"),
        ("responses-server-tool", "history[web_search_call].action", lose, None),
        ("responses-refusal", "history[assistant].content[refusal].refusal", alter, "request.text"),
        ("responses-compaction", "history[compaction].encrypted_content", alter, "request.encrypted-reasoning"),
    ],
)
def test_a_value_that_is_changed_on_its_way_back_is_found(scenario, path, edit, rule):
    mutant = Mutant(path, scenario.partition("-")[0], "out", partial(at, [path], edit))

    assert mutant.broken_rules(scenario) == ({rule} if rule else set())
