"""Writes a reply the way Gemini would."""

from collections.abc import Iterator
from typing import Any

from conformance.core.json_values import encode
from conformance.core.reply import Reply, TokenCounts
from conformance.core.split import cut_text
from conformance.protocols.gemini.parts import SIGNATURE, WirePart, wire_part
from conformance.protocols.gemini.usage import usage_of
from conformance.providers import Provider
from conformance.suite.schema import Split

_STATUSES = {
    401: "UNAUTHENTICATED",
    403: "PERMISSION_DENIED",
    404: "NOT_FOUND",
    429: "RESOURCE_EXHAUSTED",
    503: "UNAVAILABLE",
    504: "DEADLINE_EXCEEDED",
    529: "UNAVAILABLE",
}


def reply_object(parts: list[WirePart], id: str, reason: str | None, usage: dict[str, Any] | None) -> dict[str, Any]:
    """An unstreamed body, or one chunk."""
    content = {"role": "model"} | ({"parts": parts} if parts else {})
    candidate = {"content": content, **({"finishReason": reason} if reason else {}), "index": 0}
    counts = {"usageMetadata": usage} if usage else {}
    return {"candidates": [candidate], **counts, "modelVersion": "simulated", "responseId": id}


def data_frame(value: Any) -> bytes:
    return b"data: %s\r\n\r\n" % encode(value)


def content_chunks(reply: Reply, id: str, split: Split, provider: Provider) -> list[dict[str, Any]]:
    """All but the last chunk, which `closing_parts` is for."""
    pieces = [piece for part in map(wire_part, reply.parts) for piece in _pieces(part, split)]
    usage = reply.usage if provider.usage.placement in (None, "every_frame") else None
    return [
        reply_object([piece], id, None, _so_far(usage, at / (len(pieces) + 1)) if usage else None)
        for at, piece in enumerate(pieces, 1)
    ]


def closing_parts(reply: Reply) -> list[WirePart]:
    """A stream ends on an empty text, which bears the signature of the text before it."""
    signed = [part for part in map(wire_part, reply.parts) if "text" in part and SIGNATURE in part]
    return [part | {"text": ""} for part in signed] or [{"text": ""}]


def _pieces(part: WirePart, split: Split) -> Iterator[WirePart]:
    if "text" not in part:
        yield part
        return
    unsigned = {key: value for key, value in part.items() if key != SIGNATURE}
    yield from (unsigned | {"text": piece} for piece in cut_text(part["text"], split))


def _so_far(usage: TokenCounts, share: float) -> dict[str, int]:
    to_come = int((usage.get("output", 0) - usage.get("reasoning", 0)) * (1 - share))
    return usage_of({name: count - to_come * (name in ("output", "total")) for name, count in usage.items()})


def error_object(status: int, message: str) -> dict[str, Any]:
    word = _STATUSES.get(status, "INVALID_ARGUMENT" if status < 500 else "INTERNAL")
    return {"error": {"code": status, "message": message, "status": word}}


def render_error(status: int, message: str, provider: Provider) -> bytes:
    return provider.errors.filled(status, message, default=error_object(status, "$message"))
