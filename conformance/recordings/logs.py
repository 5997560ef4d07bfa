"""Finds a model's replies amid other text, such as a server's log. Only their JSON is kept, so no framing is judged."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from conformance.core.http import Response
from conformance.core.json_values import MAX_JSON_DEPTH, depth_of, encode, string
from conformance.protocols.base import WireProtocol
from conformance.protocols.registry import PROTOCOLS, protocol_of_payload
from conformance.providers import Provider
from conformance.recordings import shapes

_START = re.compile(r'\{\s*"|"(?=[^"\\\n]{0,200}\{\\")|\[DONE\]')
"""Of an object, of a string that holds one, or of the mark that ends a stream."""
_RECORD_KEYS = frozenset({"level", "levelname", "severity", "msg", "log", "logger", "time", "timestamp", "@timestamp"})
_DECODER = json.JSONDecoder()
_END, _DAMAGED = object(), object()
_UNKNOWN = Provider(name="unknown")


@dataclass
class LoggedReplies:
    responses: list[Response] = field(default_factory=list)
    other_lines: int = 0
    damaged: int = 0
    """Streams with a chunk that the log cut short, or that cannot be told from another one. They are left out."""


@dataclass
class _Stream:
    protocol: WireProtocol
    chunks: list[dict[str, Any]] = field(default_factory=list)
    is_damaged: bool = False
    is_finished: bool = False

    def add(self, chunk: dict[str, Any]) -> None:
        self.chunks.append(chunk)
        decoded = self.protocol.decode(self.response([chunk]), _UNKNOWN)
        self.is_finished |= bool(decoded.finishes) or shapes.is_error(chunk)

    def opens_again(self, chunk: dict[str, Any]) -> bool:
        return "type" in chunk and chunk["type"] == self.chunks[0].get("type") != self.chunks[-1].get("type")

    def response(self, chunks: list[dict[str, Any]] | None = None) -> Response:
        return Response((self.protocol.frame_chunks(list(map(encode, chunks or self.chunks))),), framed=False)


def is_log_record(value: Any) -> bool:
    return isinstance(value, dict) and not _RECORD_KEYS.isdisjoint(value) and not shapes.kind_of(value)


def replies_in_log(data: bytes) -> LoggedReplies:
    text, logged = data.decode(errors="replace"), LoggedReplies()
    found = list(_found_in(text))
    used = sum(text.count("\n", start, end) + 1 for start, end in {span for span, _ in found})
    logged.other_lines = max(sum(bool(line.strip()) for line in text.split("\n")) - used, 0)
    for each in _grouped([value for _, value in found]):
        if isinstance(each, Response):
            logged.responses.append(each)
        elif each.is_damaged:
            logged.damaged += 1
        else:
            logged.responses.append(each.response())
    return logged


def _found_in(text: str, depth: int = 3) -> Iterator[tuple[tuple[int, int], Any]]:
    """Each reply, chunk and mark, with where it stands."""
    at, chunks_lead = 0, None
    while depth and (found := _START.search(text, at)):
        start, at = found.span()
        if found[0] == "[DONE]":
            yield (start, at), _END
            continue
        try:
            value, at = _DECODER.raw_decode(text, start)
        except (ValueError, RecursionError):
            at = end if (end := text.find("\n", start)) > 0 else len(text)
            rest = text[start:at].replace('\\"', '"').encode()
            yield from [((start, at), _DAMAGED)] * any(each.telltale.search(rest) for each in PROTOCOLS.values())
            continue
        # An error is the provider's only if it is logged as its chunks are. Any other may be the server's own.
        lead = re.sub(r"\d+", "", text[max(text.rfind("\n", 0, start) + 1, start - 200) : start])
        is_providers = (lead == chunks_lead or lead.rstrip().endswith("data:")) and not is_log_record(value)
        if is_providers and isinstance(value, dict) and isinstance(value.get("error"), dict):
            yield (start, at), value
        elif depth_of(value) <= MAX_JSON_DEPTH:
            chunks_lead = lead if shapes.kind_of(value) else chunks_lead
            yield from (((start, at), each) for each in _within(value, depth))


def _within(value: Any, depth: int) -> Iterator[Any]:
    if shapes.kind_of(value):
        yield value
    elif isinstance(value, str):
        yield from (each for _, each in _found_in(value, depth - 1))
    elif isinstance(value, dict):
        yield from (each for item in value.values() for each in _within(item, depth))


def _grouped(values: list[Any]) -> list[Response | _Stream]:
    """Streams may interleave where each chunk has its reply's id. Some servers change that id with every chunk."""
    ids = [string(each.get("id")) for each in values if isinstance(each, dict) and shapes.kind_of(each) != "reply"]
    by_id = len(set(ids)) * 2 <= len(ids) and sum(map(bool, ids)) * 2 > len(ids)
    grouped: list[Response | _Stream] = []
    streams: dict[str, _Stream] = {}
    key, starts_damaged = "", False
    for value in values:
        if value is _END:
            streams = {id: each for id, each in streams.items() if id and not each.is_finished}
        elif value is _DAMAGED:
            unfinished = [each for each in streams.values() if not each.is_finished]
            starts_damaged = not unfinished
            for each in unfinished or list(streams.values())[-1:]:
                each.is_damaged = True
        elif shapes.kind_of(value) == "reply":
            grouped.append(Response((encode(value),)))
        else:
            key = (string(value.get("id")) or key) if by_id else ""
            last, protocol = streams.get(key), protocol_of_payload(value)
            is_new = last is None or last.opens_again(value) or (protocol not in (None, last.protocol))
            if is_new and protocol:
                is_tangled = bool(last and not last.is_finished and last.protocol == protocol)
                if last and is_tangled:
                    last.is_damaged = True
                last = streams[key] = _Stream(protocol, is_damaged=starts_damaged or is_tangled)
                grouped.append(last)
                starts_damaged = False
            if last:
                last.add(value)
    return grouped
