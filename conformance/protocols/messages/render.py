"""Writes a reply the way a Messages provider would."""

from collections.abc import Iterator
from typing import Any

from conformance.core.json_values import compact, is_json_object, mappings, parse_json, string
from conformance.core.reply import Reply, TokenCounts
from conformance.core.split import cut_text
from conformance.protocols.messages.blocks import Block, blocks_of
from conformance.protocols.messages.usage import usage_of
from conformance.providers import Provider
from conformance.suite.schema import Split

Event = dict[str, Any]

MESSAGE_STOP: Event = {"type": "message_stop"}
_NO_COUNTS = {"input": 0, "output": 0}
# Anthropic's schema requires these fields even where they say nothing.
_UNSET_USAGE = dict.fromkeys(
    (
        "cache_creation_input_tokens",
        "cache_read_input_tokens",
        "output_tokens_details",
        "server_tool_use",
    )
)
_UNSET_AT_START = dict.fromkeys(("cache_creation", "inference_geo", "service_tier"))
_UNSET_IN_BLOCK: dict[str, Block] = {"text": {"citations": None}, "tool_use": {"caller": {"type": "direct"}}}
_ERROR_TYPES = {
    401: "authentication_error",
    402: "billing_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    504: "timeout_error",
    529: "overloaded_error",
}


def message_body(reply: Reply, id: str, stop_sequence: str | None = None) -> dict[str, Any]:
    content = blocks_of(reply.parts)
    for block, call in zip(_calls_in(content), reply.calls, strict=True):
        if call.args is None and reply.finish != "length":  # a server that could not parse it passes the text on
            block["input"] = parse_json(call.raw) if is_json_object(call.raw) else call.raw
    return {
        "id": f"msg_{id}",
        "type": "message",
        "role": "assistant",
        "model": "simulated",
        "content": list(map(_with_unset_fields, content)),
        **_ending(reply, stop_sequence),
        "diagnostics": None,
        "usage": _UNSET_USAGE | _UNSET_AT_START | usage_of(reply.usage or _NO_COUNTS),
    }


def _ending(reply: Reply, stop_sequence: str | None) -> dict[str, Any]:
    return {"stop_reason": reply.finish_reason, "stop_sequence": stop_sequence, "stop_details": None, "container": None}


def _with_unset_fields(block: Block) -> Block:
    return block | {key: value for key, value in _UNSET_IN_BLOCK.get(block["type"], {}).items() if key not in block}


def message_start(usage: TokenCounts | None, id: str, provider: Provider) -> Event:
    known = usage and provider.usage.placement != "finish"
    so_far = {name: count for name, count in (usage or {}).items() if name != "reasoning"} | {"output": 1}
    return {"type": "message_start", "message": message_body(Reply(usage=so_far if known else None), id)}


def content_events(reply: Reply, split: Split, provider: Provider) -> Iterator[Event]:
    content = blocks_of(reply.parts)
    for block, call in zip(_calls_in(content), reply.calls, strict=True):
        block["input"] = "" if call.args == {} else call.raw
    for index, block in enumerate(content):
        whole = block["type"] == "tool_use" and provider.tool_calls.whole
        yield from block_events(index, _with_unset_fields(block), "whole" if whole else split)


def block_events(index: int, block: Block, split: Split) -> Iterator[Event]:
    """A call's `input` may be text, which is then sent as it is."""
    start, deltas = _taken_apart(block, split)
    yield {"type": "content_block_start", "index": index, "content_block": start}
    yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
    yield {"type": "content_block_stop", "index": index}


def _taken_apart(block: Block, split: Split) -> tuple[Block, list[dict[str, Any]]]:
    if block.get("type") == "text":
        citations = [{"type": "citations_delta", "citation": each} for each in mappings(block.get("citations"))]
        texts = [{"type": "text_delta", "text": piece} for piece in cut_text(string(block.get("text")), split)]
        return {**block, "text": "", **({"citations": []} if citations else {})}, citations + texts
    if block.get("type") == "thinking":
        deltas = [
            {"type": "thinking_delta", "thinking": piece} for piece in cut_text(string(block.get("thinking")), split)
        ]
        signature = [{"type": "signature_delta", "signature": block["signature"]}] if block.get("signature") else []
        return {**block, "thinking": "", "signature": ""}, deltas + signature
    if "input" in block:
        text = block["input"] if isinstance(block["input"], str) else compact(block["input"])
        pieces = ["", *cut_text(text, split)]  # Anthropic opens every input with an empty piece
        return {**block, "input": {}}, [{"type": "input_json_delta", "partial_json": piece} for piece in pieces]
    return block, []


def message_delta(reply: Reply, stop_sequence: str | None, provider: Provider) -> Event:
    usage = usage_of(reply.usage or _NO_COUNTS)
    if provider.usage.placement == "tail":
        usage = {key: value for key, value in usage.items() if key.startswith("output")}
    return {"type": "message_delta", "delta": _ending(reply, stop_sequence), "usage": _UNSET_USAGE | usage}


def error_event(status: int, message: str) -> Event:
    kind = _ERROR_TYPES.get(status, "invalid_request_error" if 400 <= status < 500 else "api_error")
    return {"type": "error", "error": {"type": kind, "message": message}}


def render_error(status: int, message: str, provider: Provider) -> bytes:
    return provider.errors.filled(status, message, default=error_event(status, "$message"))


def _calls_in(content: list[Block]) -> list[Block]:
    return [block for block in content if block["type"] == "tool_use"]
