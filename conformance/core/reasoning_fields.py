"""Reads reasoning from a JSON message, in every field and shape that providers and clients use for it."""

from collections.abc import Mapping
from typing import Any

from conformance.core.json_values import one_or_more, string

_THINKING_PARTS = ("thinking", "reasoning", "reasoning_content")


def reasoning_of(message: dict[str, Any]) -> dict[str, str]:
    """The reasoning in each channel that is present, the most common channel first."""
    found: dict[str, str] = {}
    if (value := message.get("reasoning_content")) is not None:
        found["reasoning_content"] = _flatten(value)
    if (value := message.get("reasoning")) is not None:
        found["reasoning"] = _flatten(value)
    if value := message.get("reasoning_details"):
        found["reasoning_details"] = _flatten(value)
    content = one_or_more(message.get("content"))
    if content and (parts := [part for part in content if part.get("type") in _THINKING_PARTS]):
        found["content_parts"] = _flatten(parts)
    return found


def first_reasoning(by_channel: Mapping[str, str]) -> str:
    return next(filter(None, by_channel.values()), "")


def _flatten(value: Any, depth: int = 8) -> str:
    if depth and isinstance(value, list):
        return "".join(_flatten(item, depth - 1) for item in value)
    if depth and isinstance(value, dict):
        keys = ("text", "summary", *_THINKING_PARTS, "content")
        return next((text for key in keys if (text := _flatten(value.get(key), depth - 1))), "")
    return string(value)
