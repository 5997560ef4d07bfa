"""Some models bind each thinking block to all that precedes it, and refuse it once any of that has changed.

So a reply's record holds a digest of its request, and its thinking goes back only behind the same digest. The API can
drop such blocks itself, but only with a beta header that a gateway may not pass on.
"""

import hashlib
import json
from collections.abc import Sequence
from typing import Any

from langchain_core.messages import BaseMessage

from ..shared.origin import origins
from ..shared.values import Json, blocks_of, mapping, without
from .string_content import with_blocks

THINKING = ("thinking", "redacted_thinking")


class _Prefix:
    """A request, read from its start. Cache marks and the order of the tools do not count."""

    def __init__(self, body: Json) -> None:
        self._digest = hashlib.sha256()
        self._last_thinking = ""
        self._add(sorted(json.dumps(_plain(tool), sort_keys=True, default=str) for tool in body.get("tools") or ()))
        self._add(_plain(blocks_of(body.get("system"))))

    @property
    def binding(self) -> Json:
        return {"prefix": self._digest.hexdigest()[:16], "after": self._last_thinking}

    def holds_for(self, origin: Json) -> bool:
        """Thinking may be left out from the front, but not from between other thinking."""
        same_chain = self._last_thinking in ("", origin.get("after"))
        return bool(origin["prefix"] == self.binding["prefix"] and same_chain)

    def read(self, message: Json) -> None:
        for block in blocks_of(message["content"]):
            if block.get("type") in THINKING:
                self._last_thinking = hashlib.sha256(seal_of(block).encode()).hexdigest()[:16]
            else:
                self._add([message["role"], _plain(block)])

    def _add(self, value: Any) -> None:
        self._digest.update(json.dumps(value, sort_keys=True, default=str).encode())


def binding_of(body: Json) -> Json:
    """For the record of the reply to that request."""
    prefix = _Prefix(body)
    for message in body["messages"]:
        prefix.read(message)
    return prefix.binding


def without_unbound_thinking(body: Json, history: Sequence[BaseMessage]) -> list[Json]:
    """The messages of `body`, which was written from `history`. Thinking whose prefix is unknown stays."""
    bindings: dict[str, list[Json]] = {}
    for given in history:
        if bound := [origin for origin in origins(given) if "prefix" in origin]:
            for seal in filter(None, map(seal_of, blocks_of(with_blocks(given).content))):
                bindings.setdefault(seal, []).extend(bound)
    prefix, messages = _Prefix(body), []
    for message in body["messages"]:
        blocks = blocks_of(message["content"])
        known = [origin for block in blocks for origin in bindings.get(seal_of(block), ())]
        if known and not any(map(prefix.holds_for, known)):
            message = message | {"content": [block for block in blocks if block["type"] not in THINKING]}
        prefix.read(message)
        messages.append(message)
    return messages


def seal_of(block: Json) -> str:
    """The signature or sealed text of a thinking block, in Anthropic's form or the standard one."""
    block = mapping(block.get("value")) or block
    if block.get("type") not in (*THINKING, "reasoning"):
        return ""
    return str(block.get("signature") or block.get("data") or mapping(block.get("extras")).get("signature") or "")


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_plain, value))
    if not isinstance(value, dict):
        return value
    return without(value, "cache_control") | (
        {"content": _plain(blocks_of(value["content"]))} if "content" in value else {}
    )
