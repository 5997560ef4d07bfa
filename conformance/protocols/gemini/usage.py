"""Gemini counts thoughts outside the output, its own tools' prompts outside the input, and the cache inside it."""

from typing import Any

from conformance.core.json_values import integer
from conformance.core.reply import TokenCounts

TOOL_PROMPT = "toolUsePromptTokenCount"
_KEYS = {
    "input": "promptTokenCount",
    "output": "candidatesTokenCount",
    "total": "totalTokenCount",
    "cached": "cachedContentTokenCount",
    "reasoning": "thoughtsTokenCount",
}


def counts_of(usage: dict[str, Any]) -> TokenCounts | None:
    counts = {name: count for name, key in _KEYS.items() if (count := integer(usage.get(key))) is not None}
    if "reasoning" in counts:
        counts["output"] = counts.get("output", 0) + counts["reasoning"]
    return counts or None


def usage_of(counts: TokenCounts) -> dict[str, int]:
    apart = {**counts, "output": counts.get("output", 0) - counts.get("reasoning", 0)}
    return {key: apart[name] for name, key in _KEYS.items() if name in apart}
