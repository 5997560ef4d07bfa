"""Writes a reply the way a provider would: as a response object, or as the events that lead up to one."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from conformance.core.json_values import mapping, mappings, string
from conformance.core.reply import Part, RefusalPart, Reply, TextPart
from conformance.core.split import cut_text
from conformance.protocols.responses.build_request import content_part
from conformance.protocols.responses.items import Item, ItemCall, type_of, usage_of
from conformance.protocols.responses.stream import TEXT, TEXT_FIELDS, TextField
from conformance.suite.schema import Split

Json = dict[str, Any]

_STEMS = {field: stem for stem, field in reversed(TEXT_FIELDS.items())}
_PART_STEMS = {"content": "response.content_part", "summary": "response.reasoning_summary_part"}
_SETTINGS: Json = {
    "background": False,
    "frequency_penalty": 0,
    "instructions": None,
    "max_output_tokens": None,
    "max_tool_calls": None,
    "metadata": {},
    "parallel_tool_calls": True,
    "presence_penalty": 0,
    "previous_response_id": None,
    "prompt_cache_key": None,
    "reasoning": {"effort": None, "summary": None},
    "safety_identifier": None,
    "service_tier": "default",
    "store": True,
    "temperature": 1,
    "text": {"format": {"type": "text"}},
    "tool_choice": "auto",
    "tools": [],
    "top_logprobs": 0,
    "top_p": 1,
    "truncation": "disabled",
}
"""What a response repeats of its request, at the defaults. Open Responses requires them all."""
_STATUSES = ("completed", "incomplete", "queued", "in_progress", "cancelled")


def output_of(reply: Reply) -> list[Item]:
    """The items of a reply from `adapt`, whose parts hold their ids."""
    items: list[Item] = []
    for is_message, run in groupby(reply.parts, lambda part: isinstance(part, TextPart | RefusalPart)):
        parts = list(run)
        if is_message:
            content = list(map(_output_part, parts))
            marks = {"type": "message", "role": "assistant", "status": "completed", **mapping(parts[0].opaque)}
            items.append(marks | {"content": content})
        else:
            items += [part.item if isinstance(part, ItemCall) else part.opaque for part in parts]
    if items and "status" in items[-1] and status_of(reply) != "completed":
        items[-1] = items[-1] | {"status": "incomplete"}
    return items


def _output_part(part: Part) -> Item:
    return content_part(part) | {"logprobs": []} if isinstance(part, TextPart) else content_part(part)


def status_of(reply: Reply) -> str:
    if reply.error is not None:
        return "failed"
    reason = reply.finish_reason or "in_progress"
    return reason if reason in _STATUSES else "incomplete"


def opening_envelope(id: str) -> Json:
    state: Json = {"status": "in_progress", "error": None, "incomplete_details": None, "output": [], "usage": None}
    state["completed_at"] = None
    return {"id": id, "object": "response", "created_at": 1, "model": "simulated", **state, **_SETTINGS}


def final_envelope(id: str, reply: Reply, output: Sequence[Item]) -> Json:
    status = status_of(reply)
    envelope = opening_envelope(id) | {"status": status, "output": list(output)}
    envelope["completed_at"] = 2 if status == "completed" else None
    if reply.error is not None:
        envelope["error"] = {"code": "server_error", "message": reply.error}
    elif status == "incomplete" and reply.finish_reason != status:
        envelope["incomplete_details"] = {"reason": reply.finish_reason}
    return envelope | {"usage": usage_of(reply.usage) if reply.usage else None}


def opening_events(id: str) -> list[Json]:
    return [{"type": f"response.{name}", "response": opening_envelope(id)} for name in ("created", "in_progress")]


def closing_events(envelope: Json) -> list[Json]:
    """The terminal event. OpenAI announces a failure first, in an event that has its message in both known places."""
    status = envelope["status"] if envelope["status"] in ("incomplete", "failed") else "completed"
    terminal = {"type": f"response.{status}", "response": envelope}
    if error := envelope["error"]:
        return [{"type": "error", **error, "param": None, "error": {"type": error["code"], **error}}, terminal]
    return [terminal]


def item_events(item: Item, index: int, split: Split) -> Iterator[Json]:
    """All the events of one item, from `output_item.added` to `output_item.done`."""
    place = {"item_id": item.get("id"), "output_index": index}
    fields = [field for field in _STEMS if field.item_type == type_of(item)]
    empty = {field.parts or field.key: [] if field.parts else "" for field in fields}
    opening = {key: empty.get(key, value) for key, value in item.items() if key != "encrypted_content"}
    opening |= {"status": "in_progress"} if "status" in item else {}
    yield {"type": "response.output_item.added", "output_index": index, "item": opening}
    for field in (each for each in fields if not each.parts):
        yield from _text_events(field, item, place, split)
    for parts, stem in _PART_STEMS.items():
        for position, part in enumerate(mappings(item.get(parts))):
            for field in (each for each in fields if (each.parts, each.part_type) == (parts, part.get("type"))):
                at = place | {f"{parts}_index": position}
                blank: Json = {field.key: ""} | ({"annotations": []} if field is TEXT else {})
                yield {"type": f"{stem}.added", **at, "part": part | blank}
                yield from _text_events(field, part, at, split)
                yield {"type": f"{stem}.done", **at, "part": part}
    yield {"type": "response.output_item.done", "output_index": index, "item": item}


def _text_events(field: TextField, holder: Json, place: Json, split: Split) -> Iterator[Json]:
    stem, text = _STEMS[field], string(holder.get(field.key))
    place = place | {"logprobs": []} if field is TEXT else place
    yield from ({"type": f"{stem}.delta", **place, "delta": piece} for piece in cut_text(text, split))
    for position, annotation in enumerate(mappings(holder.get("annotations"))):
        at = {key: value for key, value in place.items() if key != "logprobs"}
        yield {"type": f"{stem}.annotation.added", **at, "annotation_index": position, "annotation": annotation}
    name = {"name": holder["name"]} if field.key == "arguments" and "name" in holder else {}
    yield {"type": f"{stem}.done", **place, **name, field.key: text}
