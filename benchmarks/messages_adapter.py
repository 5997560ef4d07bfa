"""MessagesAdapter's CPU against stock ChatAnthropic's, side by side: `python benchmarks/messages_adapter.py`"""

import json
from functools import cache
from typing import Any

from canned_streams import compare, serving
from langchain_anthropic import ChatAnthropic

from conformance.adapters import MessagesAdapter

BLOCKS: dict[str, tuple[dict[str, Any], str, str]] = {
    "text": ({"type": "text", "text": ""}, "text_delta", "text"),
    "thinking": ({"type": "thinking", "thinking": "", "signature": ""}, "thinking_delta", "thinking"),
    "arguments": ({"type": "tool_use", "id": "c", "name": "f", "input": {}}, "input_json_delta", "partial_json"),
}
TOOLS = [{"name": "f", "description": "A tool.", "input_schema": {"type": "object"}}]


def event(kind: str, **fields: Any) -> bytes:
    return f"event: {kind}\ndata: {json.dumps({'type': kind, **fields})}\n\n".encode()


@cache
def canned(kind: str, count: int) -> bytes:
    block, delta, key = BLOCKS[kind]
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": "r", "type": "message", "role": "assistant", "model": "m", "content": [], "usage": usage}
    pieces = ['{"a": "', *["word "] * count, '"}']
    return b"".join(
        [
            event("message_start", message=message),
            event("content_block_start", index=0, content_block=block),
            *(event("content_block_delta", index=0, delta={"type": delta, key: piece}) for piece in pieces),
            event("content_block_stop", index=0),
            event("message_delta", delta={"stop_reason": "end_turn"}, usage=usage),
            event("message_stop"),
        ]
    )


if __name__ == "__main__":
    with serving(canned) as url:
        settings: dict[str, Any] = {"model": "m", "base_url": url, "api_key": "made-up"}
        ours, stock = MessagesAdapter(**settings), ChatAnthropic(**settings)
        with_tools = ours.bind_tools(TOOLS), stock.bind_tools(TOOLS)  # without them, text streams as strings
        compare([("text", ours, stock), ("thinking", *with_tools), ("arguments", *with_tools)])
