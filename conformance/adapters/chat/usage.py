"""Finds a reply's token counts and puts them in OpenAI's shape."""

from typing import Any

_INPUT, _OUTPUT = "prompt_tokens_details", "completion_tokens_details"
_OTHER_NAMES = {
    (_INPUT, "cached_tokens"): (
        "prompt_cache_hit_tokens",
        "cached_tokens",
        "num_cached_tokens",
        "cache_read_input_tokens",
    ),
    (_INPUT, "cache_write_tokens"): ("cache_creation_input_tokens", "cache_creation_tokens", "cache_write_tokens"),
    (_OUTPUT, "reasoning_tokens"): ("reasoning_tokens",),
}

_PRICED_TIERS = ("flex", "priority")  # older LangChain fails on these without a cached and a reasoning count


class UsageTracker:
    """Counts are totals so far, never increments, so the last one sent is the one that holds."""

    def __init__(self) -> None:
        self._standard: dict[str, Any] = {}
        self._elsewhere: dict[str, Any] = {}

    def read(self, frame: dict[str, Any], choice: dict[str, Any]) -> None:
        for key, value in frame.items():
            if value and isinstance(value, dict):
                if key == "usage":
                    _update(self._standard, value)
                else:
                    _update(self._elsewhere, value.get("usage"))
        if "usage" in choice:
            _update(self._elsewhere, choice["usage"])

    def counts(self, *, reasoning_apart: bool, tier: str | None) -> dict[str, Any] | None:
        usage = dict(self._elsewhere)
        _update(usage, self._standard)
        for name, other in (("prompt_tokens", "input_tokens"), ("completion_tokens", "output_tokens")):
            usage[name] = _count(usage.get(name, usage.get(other)))
        usage["total_tokens"] = _count(usage.get("total_tokens"))
        if all(usage[name] is None for name in ("prompt_tokens", "completion_tokens", "total_tokens")):
            return None
        for (section, name), others in _OTHER_NAMES.items():
            details = _only_counts(usage.get(section))
            found = [details.get(name), *(_count(usage.get(key, details.get(key))) for key in others)]
            known = [count for count in found if count is not None]
            if known or (tier in _PRICED_TIERS and name != "cache_write_tokens"):
                details[name] = next(filter(None, known), 0)
            usage[section] = details or None
        return _with_reasoning_in_output(usage) if reasoning_apart else usage


def _with_reasoning_in_output(usage: dict[str, Any]) -> dict[str, Any]:
    prompt, completion = usage["prompt_tokens"] or 0, usage["completion_tokens"] or 0
    reasoning = (usage[_OUTPUT] or {}).get("reasoning_tokens", 0)
    if usage["total_tokens"] == prompt + completion and reasoning <= completion:
        return usage  # the total shows that this model has counted it already
    total = max(usage["total_tokens"] or 0, prompt + completion + reasoning)
    return usage | {"completion_tokens": completion + reasoning, "total_tokens": total}


def _update(counts: dict[str, Any], newer: object) -> None:
    if not isinstance(newer, dict) or (counts and not any(map(_count, newer.values()))):
        return  # zeros after real counts are a placeholder
    counts.pop("total_tokens", None)
    for key, value in newer.items():
        if isinstance(value, dict) and isinstance(counts.get(key), dict):
            counts[key] = counts[key] | {name: count for name, count in value.items() if count is not None}
        elif value is not None:
            counts[key] = value


def _only_counts(details: object) -> dict[str, int]:
    items = details.items() if isinstance(details, dict) else ()
    return {name: count for name, value in items if (count := _count(value)) is not None}


def _count(value: object) -> int | None:
    if isinstance(value, str) and value.isdecimal():
        return int(value)
    return int(value) if isinstance(value, int) or (isinstance(value, float) and value.is_integer()) else None
