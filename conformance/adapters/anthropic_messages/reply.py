"""What a streamed and a whole reply have in common: how it ended, and its token counts."""

import json
from types import SimpleNamespace
from typing import Any

from anthropic.types import Message, Usage
from langchain_core.messages import InvalidToolCall, UsageMetadata
from langchain_core.messages.tool import invalid_tool_call

from ..shared.arguments import parse_object
from ..shared.errors import BadReply, not_json, raise_reported
from ..shared.structured import CUT, REFUSED
from ..shared.values import Json, excerpt, mapping
from .blocks import new_call_id

_COUNTS = ("input_tokens", "output_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


def blocks_in(content: object) -> list[Json]:
    if isinstance(content, str):
        return [{"type": "text", "text": content}] if content else []
    return [block for block in content if isinstance(block, dict)] if isinstance(content, list) else []


def sdk_usage(usage: Json) -> Usage:
    """Usage as ChatAnthropic can add it up. It trusts a breakdown of cache writes over their total."""
    counts = {key: _count(usage[key]) for key in _COUNTS if key in usage}
    breakdown = mapping(usage.get("cache_creation"))
    agrees = sum(_count(count) or 0 for count in breakdown.values()) == counts.get("cache_creation_input_tokens")
    return Usage.construct(**{**usage, **counts, "cache_creation": breakdown if breakdown and agrees else None})


def _count(value: Any) -> int | None:
    try:
        return int(value)
    except (TypeError, ValueError, OverflowError):
        return None


def read_message(text: str) -> Json:
    """The message in the body of a 200."""
    try:
        body = json.loads(text)
    except (ValueError, RecursionError):
        raise not_json("The provider's answer", text) from None
    if "content" not in mapping(body) or body.get("error"):
        raise_reported(mapping(body))
        raise BadReply(f"The provider's answer is not a message: {excerpt(body)}", body)
    return dict(body)


class WholeReply:
    """An unstreamed message, in the shape that ChatAnthropic formats, less the calls that must not run."""

    def __init__(self, body: Json) -> None:
        self.invalid_calls: list[InvalidToolCall] = []
        self._usage = mapping(body.get("usage"))
        blocks, reason = blocks_in(body["content"]), body.get("stop_reason")
        mended = (self._mended(block, reason, last=block is blocks[-1]) for block in blocks)
        content = [block for block in mended if block]
        # The SDK would make a text block of any block that it does not know, so it gets only the envelope.
        envelope = Message.construct(**{**body, "content": []}).model_dump(warnings=False)
        usage = sdk_usage(self._usage)
        self.for_stock = SimpleNamespace(model_dump=lambda: {**envelope, "content": content}, usage=usage)

    def usage(self, stock: UsageMetadata) -> UsageMetadata | None:
        """ChatAnthropic's counts, with the thinking tokens that its older releases leave out."""
        thinking = _count(mapping(self._usage.get("output_tokens_details")).get("thinking_tokens"))
        if thinking is not None:
            stock.setdefault("output_token_details", {}).setdefault("reasoning", thinking)
        return stock if self._usage else None

    def _mended(self, block: Json, reason: object, *, last: bool) -> Json | None:
        kind = block.get("type")
        if kind in ("text", "thinking"):
            return {**block, str(kind): block.get(str(kind)) or ""}
        if kind != "tool_use":
            return {**block, "type": str(kind)}
        given, id = block.get("input") or {}, block.get("id") or new_call_id()
        args = parse_object(given) if isinstance(given, str) else given
        if problem := _problem(block.get("name"), args, reason, last=last):
            text = given if isinstance(given, str) else json.dumps(given, ensure_ascii=False, separators=(",", ":"))
            self.invalid_calls.append(invalid_tool_call(name=block.get("name"), args=text, id=id, error=problem))
            return None
        return {**block, "id": id, "input": args}


def _problem(name: object, args: object, reason: object, *, last: bool) -> str | None:
    # Input that the cap cut short still comes as an object, with what was finished of it.
    if reason in REFUSED or (last and reason in CUT):
        return f"The reply was stopped early (stop reason {reason!r})."
    if not name:
        return "The call has no name."
    return None if isinstance(args, dict) else "The arguments are not a JSON object."
