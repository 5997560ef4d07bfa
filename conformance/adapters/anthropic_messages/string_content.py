"""`output_version="v0"`: the content is a string, and the blocks that have to go back are kept in the metadata."""

from typing import Any, TypeVar

from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.messages.base import merge_content

from .reply import blocks_in

Message = TypeVar("Message", bound=BaseMessage)

BLOCKS = "anthropic_content"


class StringContent:
    """Rewrites one message, or the chunks of one stream."""

    def __init__(self) -> None:
        self._pieces: list[Any] = []

    def rewrite(self, message: AIMessage, *, last: bool) -> None:
        blocks = blocks_in(message.content)
        self._pieces += blocks
        message.content = _words(blocks, "text")
        if reasoning := _words(blocks, "thinking"):
            message.additional_kwargs["reasoning_content"] = reasoning
        # With this mark, `content_blocks` would look for reasoning and calls in the content alone.
        message.response_metadata.pop("model_provider", None)
        if last:
            message.response_metadata[BLOCKS] = merge_content([], self._pieces)


def with_blocks(message: Message) -> Message:
    """The message with its blocks as content again. Text that the application has changed replaces theirs."""
    if not (blocks := message.response_metadata.get(BLOCKS)):
        return message
    if message.text != _words(blocks, "text"):
        first = next((at for at, block in enumerate(blocks) if block["type"] in ("text", "tool_use")), len(blocks))
        rest = (block for block in blocks[first:] if block["type"] != "text")
        blocks = [*blocks[:first], {"type": "text", "text": str(message.text)}, *rest]
    metadata = {**message.response_metadata, "model_provider": "anthropic", "output_version": "v0"}
    return message.model_copy(update={"content": blocks, "response_metadata": metadata})


def _words(blocks: list[Any], kind: str) -> str:
    return "".join(block.get(kind, "") for block in blocks if block["type"] == kind)
