"""Works out how an endpoint frames tool calls and usage, from the responses that it gave."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from conformance.protocols.chat.response import ChatResponse


def observe(responses: Sequence[ChatResponse]) -> dict[str, dict[str, Any]]:
    streams = [decoded for decoded in responses if decoded.streamed and decoded.as_sent.error is None]
    refusals = [decoded.as_sent.error or "" for decoded in responses if decoded.response.status >= 400]
    fragments = [fragment for decoded in streams for fragment in decoded.fragments]
    calls = {"whole": all(each.first for each in fragments), "index": all("index" in each.data for each in fragments)}
    placements = Counter(_placement(decoded) for decoded in streams if decoded.as_sent.usage)
    return {
        "tool_calls": calls if fragments else {},
        "usage": {"placement": placements.most_common(1)[0][0]} if placements else {},
        "refuses": {"stream_options": {}} if any("stream_options" in each for each in refusals) else {},
    }


def _placement(decoded: ChatResponse) -> str:
    last = decoded.usages[-1]
    if len(decoded.usages) > 2:
        return "every_frame"
    if last.place == "choice":
        return "choice"
    if decoded.finishes and last.frame == decoded.finishes[0].frame:
        return "finish"
    return "tail_with_choice" if any(chunk.choice for chunk in decoded.chunks if chunk.frame == last.frame) else "tail"
