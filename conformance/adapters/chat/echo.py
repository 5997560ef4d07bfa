"""Puts an earlier reply's reasoning where the next provider reads it."""

import copy
from typing import Any

from ...providers import Provider
from ..shared.origin import Recipient
from ..shared.tags import CLOSE, OPEN
from ..shared.values import text_of, text_part
from .earlier_reply import EarlierReply, layouts
from .reasoning import PLAIN_FIELDS, RARE_FIELDS, THINKING_BLOCKS


def echo_reasoning(sent: dict[str, Any], earlier: EarlierReply, recipient: Recipient) -> None:
    """Adds to `sent`, whose content is a list of parts."""
    echo = recipient.provider.echo
    if echo.level == "never" or (echo.messages == "tool_calls" and "tool_calls" not in sent):
        return
    if echo.own_only and not earlier.returning:
        return
    for channel in _channels(earlier, recipient.provider):
        _echo(sent, channel, earlier, even_empty=echo.empty and recipient.thinking is not False)


def _channels(earlier: EarlierReply, provider: Provider) -> list[str]:
    """Where this message's reasoning goes."""
    echo, native = provider.echo, earlier.native
    # These two hold more than the text, so they go back as they came wherever the provider reads them.
    richer = "reasoning_details" if native.get("details") else "think_tags" if native.get("tags") else None
    wanted: list[str]
    if echo.field:
        wanted = [richer if richer in echo.also else echo.field]
    else:
        wanted = [richer or _channel_it_came_in(earlier, provider)]
        mirrored = earlier.channels[:1] == ["reasoning"] and text_of(native.get("details")) == earlier.reasoning
        if richer == "reasoning_details" and earlier.channels and not mirrored:
            wanted.append(earlier.channels[0])
    allowed = [channel for channel in dict.fromkeys(wanted) if channel not in echo.forbidden]
    others = (echo.field, *echo.also, *earlier.channels)
    return allowed or [channel for channel in others if channel and channel not in echo.forbidden][:1]


def _channel_it_came_in(earlier: EarlierReply, provider: Provider) -> str:
    channel: str = next(iter(earlier.channels), earlier.native.get("empty_field") or "reasoning_content")
    facts = provider.reasoning
    if channel in PLAIN_FIELDS or channel in layouts(provider):
        return channel
    if channel in (*RARE_FIELDS, THINKING_BLOCKS):
        usual = facts.field if facts.field and facts.field != "none" else "reasoning_content"
        return channel if earlier.returning else usual
    # Another provider's layout would be refused here, or be read as part of the answer.
    is_its_own = earlier.native.get("provider") == list(provider.lineage)
    if facts.field and facts.field != "none":
        return channel if is_its_own else facts.field
    return (
        channel if channel == "reasoning_details" or (is_its_own and channel != "think_tags") else "reasoning_content"
    )


def _echo(sent: dict[str, Any], channel: str, earlier: EarlierReply, *, even_empty: bool) -> None:
    reasoning, native, parts = earlier.reasoning, earlier.native, sent["content"]
    if channel in (*PLAIN_FIELDS, *RARE_FIELDS):
        if reasoning or even_empty or native.get("empty_field") == channel:
            sent[channel] = reasoning
    elif channel == "reasoning_details":
        if native.get("details") or reasoning:
            sent[channel] = copy.deepcopy(native.get("details")) or [{"type": "reasoning.text", "text": reasoning}]
    elif channel == "think_tags":
        if native.get("tags") or reasoning:
            opening, closing = native.get("tags") or (OPEN, CLOSE)
            if not parts or parts[0]["type"] != "text":
                parts.insert(0, text_part(""))
            parts[0]["text"] = f"{opening}{reasoning}{closing}{parts[0]['text']}"
    elif channel == "content_parts" and reasoning:
        parts.insert(0, {"type": "thinking", "thinking": [text_part(reasoning)]})
