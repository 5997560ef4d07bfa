"""The one record of which endpoint issued a reply. Signatures, ids and stored state go back only to their issuer."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass

from langchain_core.messages import AIMessage, BaseMessage

from ...providers import GENERIC, Provider
from .values import THINKING_PARTS, Json, listed, text_of

ORIGIN = "reply_origin"
"""The record's key. Checkpoints hold it, so its shape is fixed. It is a list because LangChain, when it merges two
messages, joins lists but garbles mappings."""
THINKING_ORIGIN = "thinking_origin"
"""In the metadata of a Messages reply: the provider's name, which is all that some stored messages have."""
FRESH_START = "fresh_start"
"""In a record: the endpoint refused what it seemed to have issued before this reply."""
REASONING_FIELDS = ("reasoning_content", "reasoning", "reasoning_details")

_NOBODY = {"endpoint": "", "model": ""}


@dataclass(frozen=True)
class Recipient:
    """Where a request is going."""

    provider: Provider
    """As it treats this request."""
    model: str
    endpoint: str
    thinking: bool | None
    """What the request says of thinking."""

    @property
    def thinks(self) -> bool:
        return bool(self.provider.thinking.default if self.thinking is None else self.thinking)

    @property
    def record(self) -> Json:
        return {"provider": list(self.provider.lineage), "endpoint": self.endpoint, "model": self.model}

    def issued(self, origin: Json) -> bool:
        if self.provider.name == GENERIC:
            return self.issued_as_generic(origin)
        if "model" in origin:
            return self.is_vendor_of(origin) and self._is_at(origin)
        # A stored record may lack the model, and even the URL. Then a hosted vendor's name has to do.
        is_hosted = (self.provider.endpoint.url or "").startswith("https:")
        return self.is_vendor_of(origin) and (is_hosted or "endpoint" not in origin or self._is_at(origin))

    def issued_as_generic(self, origin: Json) -> bool:
        """It came from this URL, when the application named no provider."""
        return origin.get("provider") == [GENERIC] and self._is_at(origin)

    def _is_at(self, origin: Json) -> bool:
        """Behind a gateway's one URL, each family of models is another vendor."""
        same_family = _family(origin.get("model", self.model)) == _family(self.model)
        return origin.get("endpoint") == self.endpoint and same_family

    def is_vendor_of(self, origin: Json) -> bool:
        lineage, provider = origin.get("provider") or [GENERIC], self.provider
        related = lineage[0] in provider.lineage or provider.name in lineage
        return related and GENERIC not in (lineage[0], provider.name)


def _family(model: object) -> str:
    """`claude` for both `anthropic/claude-opus-5` and `claude-haiku-4-5`."""
    return re.split(r"[^a-z]", str(model).lower().rpartition("/")[2])[0]


def endpoint_id(base_url: str | None) -> str:
    """Stands for a URL in stored messages, since the URL itself may hold a secret."""
    return hashlib.sha256((base_url or "").rstrip("/").encode()).hexdigest()[:12]


def origins(message: BaseMessage) -> list[Json]:
    """Empty for a message that another class saved, or that was written by hand."""
    stored = message.additional_kwargs.get(ORIGIN) or message.response_metadata.get(ORIGIN)
    if not stored and (name := message.response_metadata.get(THINKING_ORIGIN, GENERIC)) != GENERIC:
        return [{"provider": [name]}]
    return [origin for origin in listed(stored) if isinstance(origin, dict)]


def disowned(message: BaseMessage) -> BaseMessage:
    """A copy that no endpoint has issued."""
    if not isinstance(message, AIMessage):
        return message
    records = [origin | _NOBODY for origin in origins(message) or [{"provider": [GENERIC]}]]
    return message.model_copy(update={"additional_kwargs": message.additional_kwargs | {ORIGIN: records}})


def without_refused_state(messages: Sequence[BaseMessage], recipient: Recipient) -> list[BaseMessage]:
    """What the recipient has refused once is not offered to it again."""
    for at in reversed(range(len(messages))):
        if any(origin.get(FRESH_START) and recipient.issued(origin) for origin in origins(messages[at])):
            return [*map(disowned, messages[:at]), *messages[at:]]
    return list(messages)


def reasoning_in(content: object) -> str:
    blocks = content if isinstance(content, list) else []
    return "".join(
        text_of(block) for block in blocks if isinstance(block, dict) and block.get("type") in THINKING_PARTS
    )


def reasoning_of(message: BaseMessage) -> str:
    """The text of a message's reasoning, whichever class saved it."""
    beside = (text_of(message.additional_kwargs.get(field)) for field in REASONING_FIELDS)
    return reasoning_in(message.content) or next(filter(None, beside), "")
