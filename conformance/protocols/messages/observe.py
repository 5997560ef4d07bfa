"""Works out how an endpoint frames calls, usage and thinking, from the responses that it gave."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from conformance.protocols.messages.response import MessagesResponse


def observe(responses: Sequence[MessagesResponse]) -> dict[str, dict[str, Any]]:
    replies = [decoded for decoded in responses if decoded.as_sent.error is None]
    streams = [decoded for decoded in replies if decoded.streamed]
    pieces = [count for decoded in streams for count in Counter(each.call for each in decoded.fragments).values()]
    placements = Counter(_placement(decoded) for decoded in streams if len(decoded.usages) > 1)
    placement = next((each for each, _ in placements.most_common(1)), None)
    signed = [part.signed for decoded in replies for part in decoded.as_sent.reasoning_parts]
    return {
        "tool_calls": {"whole": max(pieces) <= 2} if pieces else {},  # its start, and one delta
        "usage": {"placement": placement} if placement else {},
        "signatures": {"on_thinking": any(signed)} if signed else {},
    }


def _placement(decoded: MessagesResponse) -> str | None:
    """None for Anthropic's own way: the input count at the start, and again at the end."""
    first, last = (usage.data.get("input_tokens") for usage in (decoded.usages[0], decoded.usages[-1]))
    return "tail" if last is None else None if first == last else "finish"
