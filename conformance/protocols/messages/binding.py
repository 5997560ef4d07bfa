"""Finds thinking that goes back behind another prefix than the one that it was made behind."""

from collections.abc import Sequence
from typing import Any

from conformance.core.http import Exchange
from conformance.core.json_values import compact, mapping, mappings, string
from conformance.protocols.messages.blocks import Block, blocks_in

_THINKING = ("thinking", "redacted_thinking")


def changed_before_thinking(body: dict[str, Any], earlier: Sequence[Exchange]) -> str | None:
    """What has changed before the last thinking that is known to be from one of those exchanges.

    The provider took that exchange's request, so the thinking in it needs no second look.
    """
    if mapping(mapping(body.get("thinking")).get("block_binding")).get("prefix_mismatch_behavior") == "drop_block":
        return None
    messages = mappings(body.get("messages"))
    for at in reversed(range(len(messages))):
        seals = [seal.encode(errors="replace") for seal in _seals(messages[at : at + 1]) if seal]
        issuers = [each.request for each in earlier if seals and each.request and seals[0] in each.response.body]
        changes = [_change(issuer.json, {**body, "messages": messages[:at]}) for issuer in issuers]
        if changes:
            return changes[-1] if all(changes) else None
    return None


def repeats_prefix(body: dict[str, Any], earlier: Sequence[Exchange]) -> bool:
    """Whether all before its last reply is the request of the latest of those exchanges."""
    messages = mappings(body.get("messages"))
    at = max((at for at, each in enumerate(messages) if each.get("role") == "assistant"), default=0)
    latest = earlier[-1].request if earlier else None
    return latest is not None and not _change(latest.json, {**body, "messages": messages[:at]})


def _change(then: dict[str, Any], now: dict[str, Any]) -> str | None:
    if _tools(then) != _tools(now):
        return "the tools"
    if _unmarked(then.get("system")) != _unmarked(now.get("system")):
        return "the system prompt"
    before, after = (mappings(each.get("messages")) for each in (then, now))
    if _said(before) != _said(after):
        return "an earlier message"
    kept, made = _seals(after), _seals(before)
    return None if kept == made[len(made) - len(kept) :] else "the earlier thinking"  # its start may be left out


def _tools(body: dict[str, Any]) -> list[str]:
    return sorted(compact(sorted(tool.items())) for tool in _unmarked(mappings(body.get("tools"))))


def _said(messages: list[dict[str, Any]]) -> list[tuple[Any, Block]]:
    blocks = ((each.get("role"), block) for each in messages for block in _unmarked(each.get("content")))
    return [(role, block) for role, block in blocks if block.get("type") not in _THINKING]


def _seals(messages: list[dict[str, Any]]) -> list[str]:
    blocks = (block for each in messages for block in blocks_in(each.get("content")))
    return [string(block.get("signature") or block.get("data")) for block in blocks if block.get("type") in _THINKING]


def _unmarked(content: Any) -> list[Block]:
    """Cache marks may move, and a string is the same as its one text block."""
    return [
        {key: _unmarked(value) if key == "content" else value for key, value in block.items() if key != "cache_control"}
        for block in blocks_in(content)
    ]
