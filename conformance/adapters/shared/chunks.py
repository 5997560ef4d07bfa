"""Makes a stream's chunks. Pydantic's validation would be most of a frame's cost."""

from typing import Any, cast

from langchain_core.messages import AIMessageChunk
from langchain_core.outputs import ChatGenerationChunk

from .values import Json

_BLANK = ChatGenerationChunk(message=AIMessageChunk(content=[]))


def message_chunk(
    content: Any, fragments: list[Any], additional_kwargs: Json, response_metadata: Json, id: str | None = None
) -> AIMessageChunk:
    fields: Json = {
        "id": id,
        "content": content,
        "tool_call_chunks": fragments,
        "tool_calls": [],
        "invalid_tool_calls": [],
        "additional_kwargs": additional_kwargs,
        "response_metadata": response_metadata,
    }
    # All that validation would add here is `tool_calls`, which needs a name.
    if fragments and any(fragment["name"] for fragment in fragments):
        return AIMessageChunk(**fields)
    return cast(AIMessageChunk, _BLANK.message.model_copy(update=fields))


def generation_chunk(message: AIMessageChunk, info: Json | None = None) -> ChatGenerationChunk:
    content: Any = message.content
    text = content if isinstance(content, str) else "".join([b["text"] for b in content if b["type"] == "text"])
    return _BLANK.model_copy(update={"message": message, "text": text, "generation_info": info})
