"""Writes a scenario's turn as a Responses response: from its reply, or from the events that it spells out."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace

from conformance.core.json_values import encode, mapping, string
from conformance.core.prompt import Prompt
from conformance.core.reply import Part, ReasoningPart, RefusalPart, Reply, TextPart, ToolCall
from conformance.protocols.base import ResponseOptions
from conformance.protocols.events import event_frame, in_pieces, scripted_frame
from conformance.protocols.responses.items import COUNTS, RAW_REASONING, Item, ItemCall
from conformance.protocols.responses.render import (
    Json,
    closing_events,
    final_envelope,
    item_events,
    opening_envelope,
    opening_events,
    output_of,
)
from conformance.protocols.responses.response import TERMINAL_EVENTS, ResponsesResponse
from conformance.providers import Provider
from conformance.suite import Turn
from conformance.suite.schema import ScriptedFrame, Split

_FINISH_REASONS = {"stop": "completed", "tool_calls": "completed", "length": "max_output_tokens"}
"""A scenario that runs in every protocol uses Chat Completions' words."""


def adapt(reply: Reply, turn: Turn, provider: Provider, options: ResponseOptions) -> Reply:
    reason = reply.finish_reason or reply.finish
    if reason is None and reply.error is None and turn.end in ("done", "hold") and turn.raises != "must":
        reason = "completed"  # a response that ends always has a status
    reason = _FINISH_REASONS.get(reason, reason) if reason else None
    finish = ResponsesResponse.kind_of(reason) if reason else None
    reply = replace(reply, finish_reason=reason, finish="tool_calls" if finish == "stop" and reply.calls else finish)
    if reply.usage:
        reply = replace(reply, usage={name: count for name, count in reply.usage.items() if name in COUNTS})
    if turn.written:
        return reply
    parts = [part for part in reply.parts if provider.reasoning.field != "none" or not isinstance(part, ReasoningPart)]
    seed = _seed(reply, turn)
    return replace(reply, parts=tuple(_with_item(part, seed, at, provider) for at, part in enumerate(parts)))


def _seed(reply: Reply, turn: Turn) -> str:
    """Makes ids that differ from turn to turn, and are the same in every run."""
    facts = (turn.model_dump(), reply.usage, [call.id for call in reply.calls])
    return hashlib.sha256(encode(facts)).hexdigest()[:16]


def _with_item(part: Part, seed: str, position: int, provider: Provider) -> Part:
    if isinstance(part, TextPart | RefusalPart):
        return replace(part, opaque={"id": f"msg_{seed}"})
    if isinstance(part, ToolCall):
        item = {"type": "function_call", "id": f"fc_{seed}{position}", "status": "completed"}
        item |= {"call_id": part.id or "", "name": part.name or "", "arguments": part.raw}
        return ItemCall(part.id, part.name, part.args, part.raw, item=item)
    if not isinstance(part, ReasoningPart):
        return part
    reasoning: Item = {"type": "reasoning", "id": f"rs_{seed}{position}", "summary": []}
    if provider.reasoning.field == RAW_REASONING:
        return ReasoningPart(part.text, reasoning | {"content": [{"type": "reasoning_text", "text": part.text}]})
    reasoning["summary"] = [{"type": "summary_text", "text": part.text}]
    reasoning["encrypted_content"] = base64.b64encode(f"simulated {seed}{position}".encode()).decode()
    return ReasoningPart(part.text, reasoning, signed=True)


def foreign_signatures(prompt: Prompt, provider: Provider) -> list[str]:
    parts = (part for message in prompt.messages for part in message.parts if isinstance(part, ReasoningPart))
    sent = (string(mapping(part.opaque).get("encrypted_content")) for part in parts)
    return [each for each in sent if each and not each.startswith(base64.b64encode(b"simulated").decode())]


def render(reply: Reply, turn: Turn, provider: Provider, options: ResponseOptions) -> tuple[bytes, ...]:
    id, split = f"resp_{_seed(reply, turn)}", options.split or turn.split
    if reply.usage:  # a provider sends each count that it has, even at 0
        reply = replace(reply, usage={**dict.fromkeys(provider.usage.standard_details, 0), **reply.usage})
    output = [] if turn.written else output_of(reply)
    if not options.streamed:
        return (encode(final_envelope(id, reply, output)),)
    cut: Split = "words" if split == "bytes" else split
    ends = reply.finish_reason is not None or reply.error is not None
    if turn.frames is None:
        events: list[Json | bytes] = list(_events(id, reply, output, cut, provider, ends))
    else:
        events = _written(id, turn.frames, reply, cut, ends)
    frames = [f"{provider.framing.keep_alive}\n\n".encode()] if provider.framing.keep_alive else []
    frames += _numbered(events)
    pause_at = len(frames) - 1
    if turn.end == "hold":  # `[DONE]` may follow the terminal event, so a client is free to wait for it
        frames.append(b"data: [DONE]\n\n")
    return in_pieces(frames, turn, split, pause_at)


def _events(id: str, reply: Reply, output: list[Item], split: Split, provider: Provider, ends: bool) -> list[Json]:
    events = opening_events(id)
    for index, item in enumerate(output):
        whole = provider.tool_calls.whole and item["type"] == "function_call"
        events += item_events(item, index, "whole" if whole else split)
    while reply.finish_reason is None and events[-1]["type"].endswith(".done"):
        events.pop()  # a stream that breaks or fails does so in the middle of its last item
    return events + closing_events(final_envelope(id, reply, output)) if ends else events


def _written(id: str, frames: Sequence[ScriptedFrame], reply: Reply, split: Split, ends: bool) -> list[Json | bytes]:
    """The frames as written, with the opening and the terminal event if they leave those to us."""
    events: list[Json | bytes] = []
    for frame in frames:
        keys = frame.model_extra or {}
        if keys.keys() == {"item"}:
            index = sum(mapping(each).get("type") == "response.output_item.added" for each in events)
            events += item_events(mapping(keys["item"]), index, split)
        else:
            events.append(dict(keys) or scripted_frame(frame))
    output = [
        event["item"] for event in map(mapping, events) if _is(event, "response.output_item.done") and "item" in event
    ]
    final = final_envelope(id, reply, output)
    for event in map(mapping, events):
        if _is(event, *TERMINAL_EVENTS):
            event["response"] = final | {"status": event["type"].removeprefix("response.")} | _envelope(event)
        elif _is(event, "response.created", "response.in_progress"):
            event["response"] = opening_envelope(id) | _envelope(event)
    opening = [] if any(_is(each, "response.created") for each in events) else opening_events(id)
    closed = any(_is(each, "error", *TERMINAL_EVENTS) for each in events)
    return [*opening, *events, *(closing_events(final) if ends and not closed else [])]


def _envelope(event: Json) -> Json:
    return mapping(event.get("response"))


def _is(event: Json | bytes, *types: str) -> bool:
    if isinstance(event, bytes):
        return any(f'"{each}"'.encode() in event for each in types)
    return event.get("type") in types


def _numbered(events: Sequence[Json | bytes]) -> Iterator[bytes]:
    for number, event in enumerate(events):
        if isinstance(event, bytes):
            yield event
        else:
            yield event_frame(event | {"sequence_number": event.get("sequence_number", number)})
