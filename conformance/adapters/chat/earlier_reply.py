"""Which parts of an earlier reply the next recipient can use."""

from dataclasses import dataclass

from langchain_core.messages import AIMessage

from ...providers import GENERIC, Provider
from ..shared.origin import REASONING_FIELDS, Recipient, origins, reasoning_of
from ..shared.values import Json, text_of, without
from .calls import SIGNATURE_KEYS
from .reasoning import PLAIN_FIELDS

_SIGNATURES = ("signatures", "extra_content")
_ISSUERS_ONLY = ("fields", "call_fields", "images_in", "audio")
"""The keys of an origin that mean nothing to another endpoint."""


@dataclass(frozen=True)
class EarlierReply:
    """An assistant message, whichever class saved it."""

    reasoning: str
    channels: list[str]
    native: Json
    """The part of its origin that the recipient understands."""
    returning: bool
    """It is going back to the endpoint that sent it."""


def read_earlier(message: AIMessage, recipient: Recipient) -> EarlierReply:
    stored = origins(message) or [_infer_origin(message)]
    native: Json = {}
    for origin in stored:
        kept = _understood(origin, recipient)
        details = [*native.get("details", []), *kept.get("details", [])]
        by_call = {key: native.get(key, {}) | kept.get(key, {}) for key in ("signatures", "call_fields")}
        native |= kept | by_call | {"details": details}
    channels = [channel for origin in stored for channel in origin.get("channels", [])]
    return EarlierReply(reasoning_of(message), channels, native, any(map(recipient.issued, stored)))


def _infer_origin(message: AIMessage) -> Json:
    """What can be told of a message that another class saved."""
    extras, issuer = message.additional_kwargs, message.response_metadata.get("model_provider")
    details, calls = extras.get("reasoning_details"), extras.get("tool_calls") or []
    return {
        "provider": [issuer] if details and issuer not in (None, "openai") else [],  # any ChatOpenAI says "openai"
        "channels": [field for field in REASONING_FIELDS if text_of(extras.get(field))],
        "empty_field": next((field for field in PLAIN_FIELDS if extras.get(field) == ""), None),
        "details": details if isinstance(details, list) else [],
        "signatures": {call.get("id"): {key: call[key] for key in SIGNATURE_KEYS if key in call} for call in calls},
    }


def _understood(origin: Json, recipient: Recipient) -> Json:
    provider, lineage = recipient.provider, origin.get("provider") or []
    issued = recipient.issued(origin)
    unknown = "endpoint" not in origin and lineage in ([], [GENERIC])  # then it may well be the recipient's
    same_layout = issued or not lineage or lineage[0] == provider.name or recipient.is_vendor_of(origin)
    kept = without(origin, "details", *_SIGNATURES, *_ISSUERS_ONLY) if same_layout else {}
    reads_details = not provider.reasoning.field or "reasoning_details" in layouts(provider)
    keys = [*(_ISSUERS_ONLY if issued else ()), *(["details"] if issued or (unknown and reads_details) else [])]
    if issued or (unknown and provider.name == GENERIC):
        keys += _SIGNATURES if provider.echo.level != "never" else ()
    if (issued or unknown or recipient.issued_as_generic(origin)) and provider.signatures.on_tool_call:
        keys += _SIGNATURES
    return kept | {key: origin[key] for key in keys if key in origin}


def layouts(provider: Provider) -> tuple[str | None, ...]:
    return (provider.reasoning.field, provider.reasoning.mirror, provider.echo.field, *provider.echo.also)
