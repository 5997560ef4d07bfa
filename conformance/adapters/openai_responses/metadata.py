"""A reply's metadata and usage. ChatOpenAI works them out from a clean response, so whatever LangChain adds is kept."""

from typing import Any, cast

from langchain_core.messages import AIMessage
from openai.types.responses import Response

from ..private_api import read_response
from ..shared.values import Json
from .items import unknown_fields
from .reply import ReplyState

_TYPES: dict[str, Any] = {
    **dict.fromkeys(("id", "model", "object", "service_tier", "status", "user"), str),
    **dict.fromkeys(("incomplete_details", "metadata"), dict),
    "created_at": int | float,
}
_KNOWN = (*Response.model_fields, "output_text", "store", "frequency_penalty", "presence_penalty")
# They tell ChatOpenAI how the reply ended.
_CALL = {"type": "function_call", "call_id": "", "name": "", "arguments": "{}"}
_REFUSAL = {"type": "message", "id": "", "content": [{"type": "refusal", "refusal": ""}]}


def stock_message(reply: ReplyState) -> AIMessage:
    """A message with the reply's `response_metadata` and `usage_metadata`, and no real content."""
    envelope = reply.envelope
    clean = {key: envelope[key] for key, kind in _TYPES.items() if isinstance(envelope.get(key), kind)}
    output = [*([_CALL] if reply.calls else []), *([_REFUSAL] if any(each.refusal for each in reply.messages) else [])]
    usage = _counts(envelope.get("usage"))
    response = Response.construct(**clean, output=output, usage=_complete(usage) if usage else None)
    message = cast(AIMessage, read_response(response).generations[0].message)
    written = usage.get("input_tokens_details", {}).get("cache_write_tokens")
    details = message.usage_metadata.get("input_token_details", {}) if message.usage_metadata else {}
    if written is not None and not any(key.endswith("cache_creation") for key in details):
        details["cache_creation"] = written  # older LangChain does not read it
    as_sent = {"token_usage": envelope["usage"]} if usage else {}
    message.response_metadata = unknown_fields(envelope, _KNOWN) | message.response_metadata | as_sent
    return message


def _complete(usage: Json) -> Json:
    """Older releases of LangChain fail on a count that is missing."""
    counts = {name: usage.get(name, 0) for name in ("input_tokens", "output_tokens")}
    return {"total_tokens": sum(counts.values()), **counts, **usage}


def _counts(usage: object) -> Json:
    """The usage without anything that is not a count or a section of counts."""
    if not isinstance(usage, dict):
        return {}
    counts: Json = {}
    for key, value in usage.items():
        if key.endswith("_details"):
            counts[key] = _counts(value)
        elif key.endswith("_tokens") and str(value).removesuffix(".0").isdecimal():
            counts[key] = int(str(value).removesuffix(".0"))
    return counts
