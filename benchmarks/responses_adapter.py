"""ResponsesAdapter's CPU against stock ChatOpenAI's, side by side: `python benchmarks/responses_adapter.py`"""

import json
from functools import cache
from typing import Any

from canned_streams import compare, serving
from langchain_openai import ChatOpenAI

from conformance.adapters import ResponsesAdapter
from conformance.protocols.events import event_frame
from conformance.protocols.responses.render import item_events, opening_envelope, opening_events

KINDS = ("text", "summary", "arguments")


@cache
def canned(kind: str, count: int) -> bytes:
    words = " word" * count
    items: dict[str, dict[str, Any]] = {
        "text": {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": words}]},
        "summary": {"type": "reasoning", "summary": [{"type": "summary_text", "text": words}]},
        "arguments": {"type": "function_call", "call_id": "c", "name": "f", "arguments": json.dumps({"a": words})},
    }
    item = items[kind] | {"id": "item"}
    response = opening_envelope("resp") | {"status": "completed", "output": [item]}
    ending = {"type": "response.completed", "response": response}
    events = [*opening_events("resp"), *item_events(item, 0, "words"), ending]
    return b"".join(event_frame(event | {"sequence_number": number}) for number, event in enumerate(events))


if __name__ == "__main__":
    with serving(canned) as url:
        settings: dict[str, Any] = {"model": "m", "base_url": url, "api_key": "made-up", "use_responses_api": True}
        compare((kind, ResponsesAdapter(**settings), ChatOpenAI(**settings)) for kind in KINDS)
