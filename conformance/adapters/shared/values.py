"""Helpers for JSON values of any shape."""

import json
from collections.abc import Mapping
from typing import Any

Json = dict[str, Any]

THINKING_PARTS = ("thinking", "reasoning", "reasoning_content")
_EXCERPT = 1000


def mapping(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def merged(base: Mapping[str, Any], over: Mapping[str, Any]) -> Json:
    """`over` laid on `base` at every depth. Neither is changed."""
    result = dict(base)
    for key, value in over.items():
        both = isinstance(value, Mapping) and isinstance(result.get(key), Mapping)
        result[key] = merged(result[key], value) if both else value
    return result


def without(value: Mapping[str, Any], *keys: str) -> Json:
    return {key: each for key, each in value.items() if key not in keys}


def body_of(arguments: Mapping[str, Any]) -> Json:
    """The JSON body that an SDK makes of these arguments."""
    return {**arguments, **(arguments.get("extra_body") or {})}


def text_of(value: object) -> str:
    """The text in a string, or in lists and mappings around strings, as providers wrap reasoning."""
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        return "".join(map(text_of, value))
    if isinstance(value, dict):
        for key in ("text", "summary", *THINKING_PARTS, "content"):
            if text := text_of(value.get(key)):
                return text
    return ""


def text_part(text: str) -> Json:
    return {"type": "text", "text": text}


def blocks_of(content: object) -> list[Json]:
    """A message's content, with each string as a text block."""
    return [text_part(block) if isinstance(block, str) else block for block in listed(content)]


def excerpt(value: object) -> str:
    return (value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))[:_EXCERPT]
