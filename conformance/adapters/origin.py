"""Who sent an earlier reply, and which of its parts the next recipient can use."""

from dataclasses import dataclass
from typing import Any

from langchain_core.messages import AIMessage

from ..providers import GENERIC, Provider
from .calls import SIGNATURE_KEYS
from .reasoning import PLAIN_FIELDS, THINKING_PARTS, text_of

ORIGIN = "reply_origin"
"""The key in `additional_kwargs` that says who sent a reply and how. It is stored in checkpoints, so its shape is
fixed. It holds a list because LangChain, when it merges two messages, joins lists but garbles mappings."""

_FIELDS = (*PLAIN_FIELDS, "reasoning_details")
_SIGNATURES = ("signatures", "extra_content")
SENDERS_ONLY = ("fields", "call_fields", "images_in", "audio")
"""The keys of an origin that mean nothing to another endpoint."""


@dataclass(frozen=True)
class Recipient:
    """Where a request is going."""

    provider: Provider
    thinking: bool | None
    endpoint: str


@dataclass(frozen=True)
class EarlierReply:
    """An assistant message, whichever class saved it."""

    reasoning: str
    channels: list[str]
    native: dict[str, Any]
    """The part of its origin that only its issuer understands. Empty for any other provider."""
    returning: bool
    """It is going back to the endpoint that sent it."""


def origins(message: AIMessage) -> list[dict[str, Any]]:
    stored = message.additional_kwargs.get(ORIGIN)
    return [origin for origin in stored if isinstance(origin, dict)] if isinstance(stored, list) else []


def reasoning_in(content: object) -> str:
    blocks = content if isinstance(content, list) else []
    return "".join(
        text_of(block) for block in blocks if isinstance(block, dict) and block.get("type") in THINKING_PARTS
    )


def read_earlier(message: AIMessage, recipient: Recipient) -> EarlierReply:
    extras = message.additional_kwargs
    fields = [field for field in _FIELDS if text_of(extras.get(field))]
    reasoning = reasoning_in(message.content) or (text_of(extras[fields[0]]) if fields else "")
    stored = origins(message) or [_infer_origin(message, fields)]
    native: dict[str, Any] = {}
    returning = False
    for origin in stored:
        kept = _understood(origin, recipient.provider)
        if sent_by(origin, recipient):
            kept |= {key: origin[key] for key in SENDERS_ONLY if key in origin}
            returning = True
        details = [*native.get("details", []), *kept.get("details", [])]
        by_call = {key: native.get(key, {}) | kept.get(key, {}) for key in ("signatures", "call_fields")}
        native |= kept | by_call | {"details": details}
    channels = [channel for origin in stored for channel in origin.get("channels", [])]
    return EarlierReply(reasoning, channels, native, returning)


def sent_by(origin: dict[str, Any], recipient: Recipient) -> bool:
    """Two `generic` endpoints have nothing in common, so only the URL tells them apart."""
    if recipient.provider.name == GENERIC:
        return origin.get("provider") == [GENERIC] and origin.get("endpoint") == recipient.endpoint
    return _same_vendor(origin, recipient.provider)


def _same_vendor(origin: dict[str, Any], provider: Provider) -> bool:
    lineage = origin.get("provider") or [GENERIC]
    return GENERIC not in (lineage[0], provider.name) and (lineage[0] in provider.lineage or provider.name in lineage)


def _infer_origin(message: AIMessage, fields: list[str]) -> dict[str, Any]:
    """What can be told of a message that another class saved."""
    extras, issuer = message.additional_kwargs, message.response_metadata.get("model_provider")
    details, calls = extras.get("reasoning_details"), extras.get("tool_calls") or []
    return {
        "provider": [issuer] if details and issuer not in (None, "openai") else [],  # any ChatOpenAI says "openai"
        "channels": fields,
        "empty_field": next((field for field in PLAIN_FIELDS if extras.get(field) == ""), None),
        "details": details if isinstance(details, list) else [],
        "signatures": {call.get("id"): {key: call[key] for key in SIGNATURE_KEYS if key in call} for call in calls},
    }


def _understood(origin: dict[str, Any], provider: Provider) -> dict[str, Any]:
    """The part of an origin that means something to this provider."""
    lineage, kept = origin.get("provider") or [], {}
    issuer = next(iter(lineage), GENERIC)
    own = issuer == provider.name or _same_vendor(origin, provider)
    if own or not lineage:
        kept = {key: value for key, value in origin.items() if key not in (*_SIGNATURES, *SENDERS_ONLY)}
    if not own and provider.reasoning.field and "reasoning_details" not in layouts(provider):
        kept.pop("details", None)
    # A provider that refuses a call without its signature also gets those whose issuer is unknown.
    if (own and provider.echo.level != "never") or (provider.signatures.on_tool_call and (own or issuer == GENERIC)):
        kept |= {key: origin[key] for key in _SIGNATURES if key in origin}
    return kept


def layouts(provider: Provider) -> tuple[str | None, ...]:
    return (provider.reasoning.field, provider.reasoning.mirror, provider.echo.field, *provider.echo.also)
