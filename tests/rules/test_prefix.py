"""Where a prompt's prefix first changes, and the share that a cache then loses."""

from dataclasses import replace

import pytest

from conformance.core.prompt import HistoryMessage, Prompt
from conformance.core.reply import ToolCall
from conformance.rules.prefix import prefix_break
from conformance.suite.cache_mark import CacheMark

SYSTEM, QUESTION = HistoryMessage("system", "s" * 600), HistoryMessage("user", "q" * 400)
NEXT = (HistoryMessage("assistant", "Yes."), HistoryMessage("user", "More?"))
EARLIER = Prompt((SYSTEM, QUESTION))


def test_a_prompt_that_only_grows_keeps_its_prefix_wherever_its_marks_move():
    marked = Prompt((SYSTEM, replace(QUESTION, as_parts=True, cache_marks=(CacheMark(),))))
    assert prefix_break(marked, Prompt((SYSTEM, QUESTION, *NEXT))) is None


@pytest.mark.parametrize(
    ("messages", "section", "place", "share"),
    [
        ((replace(SYSTEM, text="s" * 100 + "t" * 500), QUESTION), "the system prompt", "message 1", 0.9),
        ((replace(SYSTEM, text=SYSTEM.text + "!"), QUESTION), "the system prompt", "message 1", 0.4),
        ((SYSTEM, replace(QUESTION, text="q" * 300)), "a user message", "message 2", 0.1),
        ((QUESTION,), "the system prompt", "message 1", 1),
    ],
)
def test_all_that_follows_the_first_difference_is_lost(messages, section, place, share):
    found = prefix_break(EARLIER, Prompt((*messages, *NEXT)))
    assert (found.section, found.place, found.share_lost) == (section, place, pytest.approx(share))


def test_tools_come_first_and_the_order_of_their_keys_counts():
    one, other = {"name": "a", "parameters": {"x": 1, "y": 2}}, {"name": "a", "parameters": {"y": 2, "x": 1}}
    for tools in ((other,), (one, {"name": "b"}), ()):
        found = prefix_break(replace(EARLIER, tools=(one,)), replace(EARLIER, tools=tools))
        assert found.section == "the tools"
        assert found.share_lost > 0.95


def test_a_tool_that_is_offered_from_the_middle_changes_no_prefix():
    assert prefix_break(EARLIER, replace(EARLIER, tools=({"name": "a"},), later_tools=1)) is None


def test_reasoning_may_be_left_out_once_its_turn_is_over():
    call = HistoryMessage("assistant", calls=(ToolCall("1", "a", {}, "{}"),), reasoning="Hm.")
    result = HistoryMessage("tool", "Done.", call_id="1")
    earlier, thinned = Prompt((QUESTION, call, result)), (QUESTION, replace(call, reasoning=""), result)
    assert prefix_break(earlier, Prompt((*thinned, *NEXT))) is None
    assert prefix_break(earlier, Prompt((*thinned, call, result))).section == "an earlier reply"
