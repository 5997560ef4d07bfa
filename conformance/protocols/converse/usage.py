"""Token counts. Converse splits the prompt into three counts that do not overlap, where ours has their sum."""

from typing import Any

from conformance.core.json_values import integer
from conformance.core.reply import TokenCounts

FIELDS = {
    "input": "inputTokens",
    "output": "outputTokens",
    "total": "totalTokens",
    "cached": "cacheReadInputTokens",
    "cache_write": "cacheWriteInputTokens",
}
REPEATED = {"cached": "cacheReadInputTokenCount", "cache_write": "cacheWriteInputTokenCount"}
"""Bedrock sends these too, with the same values. They are no further tokens."""


def counts_of(usage: dict[str, Any]) -> TokenCounts | None:
    counts = {name: count for name, key in FIELDS.items() if (count := integer(usage.get(key))) is not None}
    if not counts:
        return None
    prompt, output = sum(counts.get(name, 0) for name in ("input", *REPEATED)), counts.get("output", 0)
    return {"total": prompt + output, **counts, "input": prompt, "output": output}


def usage_of(counts: TokenCounts) -> dict[str, Any]:
    usage = {key: counts[name] for name, key in (*FIELDS.items(), *REPEATED.items()) if name in counts}
    return usage | {"inputTokens": counts["input"] - sum(counts.get(name, 0) for name in REPEATED)}
