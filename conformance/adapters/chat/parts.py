"""Shapes the content parts of an outgoing message. No two parts are ever run together into one text."""

from typing import Any

from langchain_core.messages import BaseMessage

from ...providers import Provider
from ..shared.history import with_content
from ..shared.inputs import CACHE_MARKS, as_image_url, as_text, marks_of, standard_blocks, unsendable, url_of
from ..shared.values import blocks_of, text_part

Part = dict[str, Any]

_MESSAGE_MARKS = (*CACHE_MARKS, "prefix", "partial")  # the last two ask the model to continue this message
_LANGCHAINS_KEYS = ("id", "index", "annotations", "extras")
_OWN_PARTS = ("image_url", "input_audio", "video_url")


def with_chat_blocks(message: BaseMessage) -> BaseMessage:
    """A user's, a tool's or a system message, with blocks that ChatOpenAI renders or passes on."""
    if isinstance(message.content, str):
        return message
    return with_content(message, [each for block in blocks_of(message.content) for each in _chat_blocks(block)])


def _chat_blocks(block: Part) -> list[Part]:
    if block.get("type") in _OWN_PARTS or (block.get("type") == "file" and "file" in block):
        return [block]
    return list(map(_chat_block, standard_blocks(block)))


def _chat_block(block: Part) -> Part:
    match block:
        case {"type": "text-plain", "text": _}:
            return as_text(block)
        case {"type": "image"} if url_of(block):
            return as_image_url(block)
        case {"type": "video"} if url_of(block):
            return {"type": "video_url", "video_url": {"url": url_of(block)}} | marks_of(block)
        case {"type": "image" | "video"}:
            raise unsendable(block, "Chat Completions", "this form")
    return block


def message_marks(message: BaseMessage) -> dict[str, Any]:
    """Applications keep their own data in `additional_kwargs` too, so only these keys go out."""
    return {mark: value for mark in _MESSAGE_MARKS if (value := message.additional_kwargs.get(mark))}


def parts_of(rendered: list[Any], message: BaseMessage) -> list[Part]:
    """ChatOpenAI's rendering of a user, system or tool message's blocks, with the marks that it dropped."""
    return [_part(part) | marks_of(block) for part, block in zip(rendered, message.content, strict=True)]


def as_content(parts: list[Part], provider: Provider) -> str | list[Part]:
    """A string, which every server takes, wherever it says as much as the list."""
    if any(part.get("type") != "text" for part in parts):
        return parts
    parts = [part for part in parts if part.get("text")]
    if "content_list" in provider.refuses or not parts or (len(parts) == 1 and parts[0].keys() == {"type", "text"}):
        return "\n".join(part["text"] for part in parts)
    return parts


def _part(block: Part) -> Part:
    if block.get("type") == "custom_tool_call_output" and isinstance(block.get("output"), str):
        return text_part(block["output"])  # what langchain-openai's `custom_tool` returns
    if block.get("type") == "text":
        return {key: value for key, value in block.items() if key not in _LANGCHAINS_KEYS}
    return block
