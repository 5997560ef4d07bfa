"""An assistant message's text and reasoning, for showing to a person."""

from collections.abc import Mapping
from typing import Any, TypedDict

from langchain_core.messages import BaseMessage

from .shared.tags import ThinkTags

_OLD_FIELDS = ("reasoning_content", "reasoning")


class Body(TypedDict):
    content: str
    reasoning_content: str


def parse_assistant_message_body(
    message: BaseMessage | Mapping[str, Any] | list[Any] | str | None, metadata: Mapping[str, Any] | None = None
) -> Body:
    """The text and the reasoning in a message, a stored row, or the content of either.

    Standard blocks win. Passing a row's history `metadata`, even an empty one, also recovers reasoning that was
    stored in an extension field or a leading think tag. What is malformed is passed over.
    """
    content = message.content if isinstance(message, BaseMessage) else message
    if isinstance(content, Mapping):
        content = content.get("content")
    text, reasoning = _joined(content, "text"), _joined(content, "reasoning")
    if not reasoning and isinstance(metadata, Mapping):
        reasoning = _joined(metadata.get("content"), "reasoning") or _in_fields(metadata) or _in_fields(message)
        tags = ThinkTags()
        tagged, answer = map("".join, zip(tags.feed(text), tags.close(), strict=True))
        if not reasoning or tagged.strip() == reasoning.strip():
            text, reasoning = answer, reasoning or tagged
    return {"content": text, "reasoning_content": reasoning}


def _joined(content: object, kind: str) -> str:
    pieces = []
    for block in content if isinstance(content, list) else [content]:
        if isinstance(block, str) and kind == "text":
            pieces.append(block)
        elif isinstance(block, Mapping) and block.get("type") == kind and isinstance(block.get(kind), str):
            pieces.append(block[kind])
    return "".join(pieces)


def _in_fields(holder: object) -> str:
    if isinstance(holder, BaseMessage):
        holder = holder.additional_kwargs
    if not isinstance(holder, Mapping):
        return ""
    found = (value for field in _OLD_FIELDS if isinstance(value := holder.get(field), str) and value)
    return next(found, "") or _in_fields(holder.get("additional_kwargs"))
