"""Reads a response as it was sent, with no knowledge of the provider. Any bytes can be decoded."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from conformance.core.decoded import CallFragment, Chunk, Finish, SentUsage
from conformance.core.error_bodies import error_in, error_message
from conformance.core.http import Response
from conformance.core.json_values import NOT_JSON, mapping, mappings, parse_json, string
from conformance.core.reply import Part, ReasoningPart, Reply
from conformance.core.sse import DONE, split_frames
from conformance.protocols.events import error_outside_data, is_streamed
from conformance.protocols.responses.items import CALL_TYPES, Item, counts_of, parts_of, reasoning_in, type_of
from conformance.protocols.responses.response import TERMINAL_EVENTS, OutputItem, ResponsesResponse
from conformance.protocols.responses.stream import TEXT, Event, ItemAssembler, StreamedItem


def decode(response: Response) -> ResponsesResponse:
    decoded = ResponsesResponse(response, is_streamed(response))
    error = _read_stream(decoded) if decoded.streamed else _read_body(decoded)
    if response.status >= 300 and error is None:
        error = error_message(response.body.decode(errors="replace") if decoded.body is NOT_JSON else decoded.body)
    decoded.output = _output(decoded)
    decoded.fragments = list(_fragments(decoded))
    decoded.answered = bool(decoded.output) or isinstance(decoded.envelope.get("output"), list) or bool(decoded.done_at)
    decoded.model = string(decoded.envelope.get("model"))
    decoded.as_sent = decoded.reply = _reply(decoded, [_with_ciphertext(each) for each in decoded.output], error)
    if decoded.streamed_items:
        streamed = _reply(decoded, [each.from_deltas() for each in decoded.streamed_items], error)
        decoded.alternatives = (streamed,) if _contradicts(streamed, decoded.reply) else ()
    elif decoded.chunks:
        decoded.chunks[-1].text, decoded.chunks[-1].reasoning = decoded.reply.text, decoded.reply.reasoning
    decoded.alternatives += _with_summaries_too(decoded.reply)
    return decoded


def _read_body(decoded: ResponsesResponse) -> str | None:
    decoded.body = parse_json(decoded.response.body.decode("utf-8-sig", errors="replace"))
    if not isinstance(decoded.body, dict):
        return None
    decoded.envelope = decoded.body
    decoded.chunks.append(Chunk(None, decoded.body, "", ""))
    _note_usage(decoded, None)
    return _note_ending(decoded, None, string(decoded.body.get("status")))


def _read_stream(decoded: ResponsesResponse) -> str | None:
    decoded.frames = split_frames(decoded.response.body)
    assembler, first_error = ItemAssembler(), None
    for frame in decoded.frames:
        error, data = None, (frame.data or "").strip()
        if data == DONE:
            break
        if data and isinstance(value := parse_json(data), dict):
            error = _add_event(decoded, assembler, Event(frame.number, value))
        elif data and frame.finished and frame.event != "error":
            decoded.unreadable.append(frame)
        if error is None and (frame.event == "error" or frame.junk):
            error = error_outside_data(frame)
        if error is not None and not first_error:
            first_error, decoded.error_at = error, decoded.error_at or frame.number
        if decoded.done_at:
            break
    decoded.streamed_items = assembler.items
    return first_error


def _add_event(decoded: ResponsesResponse, assembler: ItemAssembler, event: Event) -> str | None:
    """Notes one event, and returns the error in it."""
    field, delta = assembler.add(event) or (None, "")
    reasoning = delta if field and field.item_type == "reasoning" else ""
    decoded.events.append(event)
    decoded.chunks.append(Chunk(event.frame, event.data, delta if field is TEXT else "", reasoning))
    if envelope := mapping(event.data.get("response")):
        decoded.envelope = envelope
        _note_usage(decoded, event.frame)
    if event.type in TERMINAL_EVENTS:
        decoded.done_at = event.frame
        named = event.type.removeprefix("response.")
        status = string(envelope.get("status")) if named == "completed" else named
        return _note_ending(decoded, event.frame, named if status in ("", "in_progress") else status)
    # The failure of a tool that the server runs is an event too, and the response goes on.
    return error_in(event.data) if event.type in ("error", "response.error", "") else None


def _note_usage(decoded: ResponsesResponse, frame: int | None) -> None:
    if usage := mapping(decoded.envelope.get("usage")):
        decoded.usages.append(SentUsage(frame, usage))


def _note_ending(decoded: ResponsesResponse, frame: int | None, status: str) -> str | None:
    """Returns the error, if that is how the response ended."""
    envelope = decoded.envelope
    error = error_in(envelope) if envelope.get("error") or "output" not in envelope else None
    if status == "failed" or error is not None:
        return error or ""
    if status == "incomplete":
        status = string(mapping(envelope.get("incomplete_details")).get("reason")) or status
    if status:
        decoded.finishes.append(Finish(frame, status))
    return None


def _output(decoded: ResponsesResponse) -> list[OutputItem]:
    """The final items, each with the events that streamed it: by type and order, as ids and indexes may be wrong."""
    final = mappings(decoded.envelope.get("output")) if decoded.done_at or not decoded.streamed else []
    if not final:
        return [OutputItem(each.closing or each.from_deltas(), each) for each in decoded.streamed_items]
    by_id = {id: each for each in decoded.streamed_items if (id := string(each.opening.get("id")))}
    ids = [string(item.get("id")) for item in final]
    if len(set(ids)) == len(ids) and by_id.keys() >= set(ids):
        return [OutputItem(item, by_id[id]) for item, id in zip(final, ids, strict=True)]
    waiting: defaultdict[str, deque[StreamedItem]] = defaultdict(deque)
    for each in decoded.streamed_items:
        waiting[each.type].append(each)
    return [OutputItem(item, queue.popleft() if (queue := waiting[type_of(item)]) else None) for item in final]


def _with_ciphertext(item: OutputItem) -> Item:
    return item.final | {"encrypted_content": item.ciphertexts[0]} if item.ciphertexts else item.final


def _fragments(decoded: ResponsesResponse) -> Iterator[CallFragment]:
    calls = (each for each in decoded.output if type_of(each.final) in CALL_TYPES)
    for position, (item, streamed) in enumerate(calls):
        frames = [event.frame for event in streamed.events] if streamed else [decoded.done_at]
        for at, frame in enumerate(frames):
            yield CallFragment(frame, position, at == 0, type_of(item) == "custom_tool_call")


def _reply(decoded: ResponsesResponse, items: Sequence[Item], error: str | None) -> Reply:
    reason = decoded.finishes[-1].reason if decoded.finishes else None
    cut_short = reason != "completed" and (decoded.streamed or reason is not None)
    parts: list[Part] = [part for item in items for part in parts_of(item, cut_short and item is items[-1])]
    said = [reasoning_in(item) for item in items if type_of(item) == "reasoning"]
    channels = tuple(dict.fromkeys(channel for channel, text in said if text))
    if not channels and (outside := string(decoded.envelope.get("reasoning"))):  # elsewhere this key holds settings
        parts, channels = [ReasoningPart(outside), *parts], ("reasoning",)
    usage = counts_of(_last_usage(decoded))
    reply = Reply(tuple(parts), channels, usage=usage, finish_reason=reason, error=error)
    finish = decoded.kind_of(reason) if reason else None
    return replace(reply, finish="tool_calls" if finish == "stop" and reply.calls else finish)


def _last_usage(decoded: ResponsesResponse) -> dict[str, Any]:
    """Zeros on an opening event are a placeholder."""
    last = decoded.usages[-1] if decoded.usages else None
    return last.data if last and (last.frame == decoded.done_at or last.data.get("output_tokens")) else {}


def _contradicts(streamed: Reply, final: Reply) -> bool:
    """Whether the events said something that the final response takes back. To say less is no contradiction."""
    texts = [(streamed.text, final.text), (streamed.reasoning, final.reasoning), (streamed.refusal, final.refusal)]
    calls = [[(call.id, call.name, call.args) for call in reply.calls] for reply in (streamed, final)]
    return any(not whole.startswith(first) for first, whole in texts) or any(each not in calls[1] for each in calls[0])


def _with_summaries_too(reply: Reply) -> tuple[Reply, ...]:
    """Where an item has raw reasoning and a summary, a client that shows both, in either order, has lost nothing."""
    summaries = {part.text: reasoning_in(mapping(part.opaque) | {"content": None})[1] for part in reply.reasoning_parts}
    if all(summary in ("", text) for text, summary in summaries.items()):
        return ()

    def both(part: Part, order: str) -> Part:
        if not isinstance(part, ReasoningPart) or summaries[part.text] == part.text:
            return part
        return replace(part, text=order.format(raw=part.text, summary=summaries[part.text]))

    orders = ("{raw}{summary}", "{summary}{raw}")
    return tuple(replace(reply, parts=tuple(both(part, order) for part in reply.parts)) for order in orders)
