import pytest
from langchain_core.messages import AIMessage

from conformance.adapters import parse_assistant_message_body

BLOCKS = [{"type": "reasoning", "reasoning": " r\n"}, {"type": "text", "text": "a"}, {"type": "text", "text": " b"}]


@pytest.mark.parametrize(
    ("message", "metadata", "text", "reasoning"),
    [
        (AIMessage(BLOCKS), None, "a b", " r\n"),
        ({"content": BLOCKS}, None, "a b", " r\n"),
        (BLOCKS, {"reasoning_content": "old"}, "a b", " r\n"),
        ("a b", {"content": BLOCKS, "reasoning_content": "old"}, "a b", " r\n"),
        ("<think>r</think>a", None, "<think>r</think>a", ""),
        ("<think>r</think>a", {}, "a", "r"),
        ("<think>r", {}, "", "r"),
        ("a <think>b</think>", {}, "a <think>b</think>", ""),
        ("<think>r</think>a", {"reasoning": "r"}, "a", "r"),
        ("a", {"additional_kwargs": {"reasoning_content": "r"}}, "a", "r"),
        (AIMessage("a", additional_kwargs={"reasoning_content": "r"}), None, "a", ""),
        (AIMessage("a", additional_kwargs={"reasoning_content": "r"}), {}, "a", "r"),
        ("a", {"additional_kwargs": [1], "reasoning_content": 7, "content": [None, {"type": "reasoning"}]}, "a", ""),
        ("a", "not a mapping", "a", ""),
        (None, None, "", ""),
    ],
)
def test_text_and_reasoning_for_display(message, metadata, text, reasoning):
    assert parse_assistant_message_body(message, metadata) == {"content": text, "reasoning_content": reasoning}
