"""Writes a reply the way Bedrock would. An event is its payload under its name, as boto3 gives it."""

from collections.abc import Iterator, Sequence
from typing import Any

from conformance.core.event_stream import write_frame
from conformance.core.json_values import compact, encode, is_json_object, mapping, mappings, parse_json
from conformance.core.reply import Reply
from conformance.core.split import cut_text
from conformance.protocols.converse.blocks import CHANNEL, Block, blocks_of, kind_of, text_of
from conformance.protocols.converse.usage import usage_of
from conformance.providers import Provider
from conformance.suite.schema import Split

Event = dict[str, Any]

MESSAGE_START: Event = {"messageStart": {"role": "assistant"}}
_NO_COUNTS = {"input": 0, "output": 0, "total": 0}
_PADDING = {"p": "abcdefgh"}
_ERROR_TYPES = {
    401: "UnrecognizedClientException",
    403: "AccessDeniedException",
    404: "ResourceNotFoundException",
    408: "ModelTimeoutException",
    424: "ModelErrorException",
    429: "ThrottlingException",
    503: "ServiceUnavailableException",
    529: "ServiceUnavailableException",
}


def reply_body(reply: Reply) -> dict[str, Any]:
    content = blocks_of(reply.parts)
    for use, call in zip(_calls_in(content), reply.calls, strict=True):
        if call.args is None and reply.finish != "length":  # a server that could not parse it passes the text on
            use["input"] = parse_json(call.raw) if is_json_object(call.raw) else call.raw
    return {"output": {"message": {"role": "assistant", "content": content}}, **stop_fields(reply), **metadata(reply)}


def stop_fields(reply: Reply) -> dict[str, Any]:
    return {"stopReason": reply.finish_reason} if reply.finish_reason else {}


def metadata(reply: Reply) -> dict[str, Any]:
    return {"usage": usage_of(reply.usage or _NO_COUNTS), "metrics": {"latencyMs": 1}}


def content_events(reply: Reply, split: Split, provider: Provider) -> Iterator[Event]:
    content = blocks_of(reply.parts)
    for use, call in zip(_calls_in(content), reply.calls, strict=True):
        use["input"] = "" if call.args == {} else call.raw
    for index, block in enumerate(content):
        yield from block_events(index, block, "whole" if "toolUse" in block and provider.tool_calls.whole else split)


def block_events(index: int, block: Block, split: Split) -> Iterator[Event]:
    """A call's `input` may be text, which is then sent as it is."""
    start, deltas = _taken_apart(block, split)
    if start:
        yield {"contentBlockStart": {"contentBlockIndex": index, "start": start}}
    yield from ({"contentBlockDelta": {"contentBlockIndex": index, "delta": delta}} for delta in deltas)
    yield {"contentBlockStop": {"contentBlockIndex": index}}


def _taken_apart(block: Block, split: Split) -> tuple[Block, list[dict[str, Any]]]:
    if use := dict(mapping(block.get("toolUse"))):
        input = use.pop("input", "")
        pieces = ["", *cut_text(input if isinstance(input, str) else compact(input), split)]
        return {"toolUse": use}, [{"toolUse": {"input": piece}} for piece in pieces]
    if result := dict(mapping(block.get("toolResult"))):
        deltas = [{"toolResult": result.pop("content", [])}]
        return {"toolResult": result}, deltas
    if reasoning := mapping(block.get(CHANNEL)):
        said = dict(mapping(reasoning.get("reasoningText")))
        texts = [{"text": piece} for piece in cut_text(str(said.pop("text", "")), split)]
        return {}, [{CHANNEL: each} for each in (*texts, said if "reasoningText" in reasoning else reasoning) if each]
    citations = [{"citation": each} for each in mappings(mapping(block.get("citationsContent")).get("citations"))]
    return {}, [*citations, *({"text": piece} for piece in cut_text(text_of(block), split) or [""])]


def event_frame(event: Any) -> bytes:
    name, payload = next(iter(mapping(event).items()), ("", event))
    is_exception = name.endswith("Exception")
    padded = payload | _PADDING if isinstance(payload, dict) and not is_exception else payload
    return write_frame(name, encode(padded), is_exception)


def frame_events(chunks: Sequence[bytes]) -> bytes:
    return b"".join(
        write_frame("", chunk) if not isinstance(event := parse_json(chunk), dict) else event_frame(event)
        for chunk in chunks
    )


def render_error(status: int, message: str, provider: Provider) -> bytes:
    return provider.errors.filled(status, message, default={"message": "$message"})


def error_headers(status: int) -> dict[str, str]:
    """boto3 picks the exception's class by this."""
    other = "ValidationException" if status < 500 else "InternalServerException"
    return {"x-amzn-errortype": _ERROR_TYPES.get(status, other)}


def _calls_in(content: list[Block]) -> list[dict[str, Any]]:
    return [block["toolUse"] for block in content if kind_of(block) == "toolUse"]
