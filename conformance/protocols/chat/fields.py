"""Reads the fields of one delta or message, in every spelling that providers use. Any JSON is safe here."""

from collections.abc import Iterable, Sequence
from typing import Any

from conformance.core.json_values import integer, joined, mapping, string
from conformance.core.reply import Part, ReasoningPart, TokenCounts

_COUNTS = {
    "input": ["prompt_tokens"],
    "output": ["completion_tokens"],
    "total": ["total_tokens"],
    "cached": [
        "prompt_tokens_details.cached_tokens",
        "prompt_cache_hit_tokens",
        "cached_tokens",
        "num_cached_tokens",
        "cache_read_input_tokens",
    ],
    "cache_write": [
        "prompt_tokens_details.cache_write_tokens",
        "prompt_tokens_details.cache_creation_input_tokens",
        "prompt_tokens_details.cache_creation_tokens",
        "cache_creation_input_tokens",
        "cache_write_tokens",
    ],
    "reasoning": ["completion_tokens_details.reasoning_tokens", "reasoning_tokens"],
    "audio_input": ["prompt_tokens_details.audio_tokens"],
    "audio_output": ["completion_tokens_details.audio_tokens"],
}
_PLACES = [(name, *path.rpartition(".")[::2]) for name, paths in _COUNTS.items() for path in paths]


def text_of(content: Any) -> str:
    if isinstance(content, list):
        return "".join(map(text_of, content))
    if isinstance(content, dict) and content.get("type") in ("text", "output_text", None):
        return text_of(content.get("text"))
    return string(content)


def reassemble(pieces: list[dict[str, Any]]) -> tuple[dict[str, Any], ...]:
    """Streamed `reasoning_details` as whole entries. The pieces of one entry share a type and an index."""
    entries: list[list[dict[str, Any]]] = []
    unsigned: dict[str, list[dict[str, Any]]] = {}
    for piece in pieces:
        key = f"{piece.get('type', 'reasoning.text')}/{piece.get('index')}"
        if key not in unsigned:
            entries.append(unsigned.setdefault(key, []))
        unsigned[key].append(piece)
        if piece.get("signature") or piece.get("data"):
            del unsigned[key]
    return tuple(map(_entry, entries))


def _entry(pieces: list[dict[str, Any]]) -> dict[str, Any]:
    entry = {key: value for piece in pieces for key, value in piece.items() if value not in (None, "")}
    texts = {key: joined(string(piece.get(key)) for piece in pieces) for key in ("text", "summary") if key in entry}
    return entry | texts


def counts_of(usage: dict[str, Any]) -> TokenCounts | None:
    counts: dict[str, int] = {}
    for name, parent, key in _PLACES:
        holder = mapping(usage.get(parent)) if parent else usage
        if key in holder and (value := integer(holder[key])) is not None and not counts.get(name):
            counts[name] = value
    return counts or None


def signatures_in(details: Any) -> list[tuple[Any, Any]]:
    """Each signature or encrypted value in `reasoning_details`, with the text that it signs."""
    return [
        (value, entry.get("text") or entry.get("summary") or "")
        for entry in details
        if (value := entry.get("signature") or entry.get("data"))
    ]


def reasoning_parts(text: str, details: Sequence[dict[str, Any]]) -> tuple[ReasoningPart, ...]:
    """A message has one reasoning part at most, and its `reasoning_details` are that part's opaque value."""
    return (ReasoningPart(text, tuple(details) or None, bool(signatures_in(details))),) if text or details else ()


def details_of(parts: Iterable[Part]) -> tuple[dict[str, Any], ...]:
    return tuple(entry for part in parts if isinstance(part, ReasoningPart) for entry in part.opaque or ())
