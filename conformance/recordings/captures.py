"""Reads a response saved with no request: a stream, a JSON body or its chunks, alone, as curl shows it, or in a log."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from conformance.core.http import Exchange, Response
from conformance.core.json_values import NOT_JSON, parse_json
from conformance.core.limits import MAX_FRAMES
from conformance.core.sse import SSE
from conformance.protocols.registry import PROTOCOLS, framing_of, protocol_of_payload, protocol_of_request
from conformance.providers.files import InputError
from conformance.recordings import shapes
from conformance.recordings.curl import is_verbose, verbose_exchanges, without_meter
from conformance.recordings.documents import JsonValue, json_items, json_values
from conformance.recordings.interactions import response_headers
from conformance.recordings.logs import is_log_record, replies_in_log
from conformance.recordings.shapes import NotARecording
from conformance.recordings.unpacking import unpack

ASSUMED_ERROR_STATUS = 400  # an error body saved with no status must not pass for a success

_STATUS_LINE = re.compile(rb"\s*HTTP/\d(?:\.\d)? (\d{3})\b")
_BLANK_LINE = re.compile(rb"\n\r{0,2}\n|\Z")
_LINE_END = re.compile(rb"\r?\r\n|\r")
_STREAM_START = re.compile(rb"\s*(data|event|id|retry|):")
_STREAM_LINE = re.compile(rb"^(?:data|event|id|retry|):.*", re.M)
_LATER_HEAD = re.compile(rb"^HTTP/\d(?:\.\d)? \d{3}\b.*\n[\w-]+: ", re.M)
_YAML_START = re.compile(rb"(?:#.*\n|\n)*(?:---\s|(?:- )?[a-z_]+:(?: .*\n[a-z_]+:)*\n[ -] )")
_JSON_START = re.compile(rb"\s*[{\[]")
_NOT_A_RECORDING = (
    "is not a recording. Give a cassette, a HAR file, a batch's output, a log, or a saved stream or JSON body"
)
_MISTAKES = {
    rb"\A[0-9a-fA-F]{1,6}\n(data:|\{)": "holds HTTP's chunk sizes. Save the response without curl's `--raw`",
    rb"\Aversion https://git-lfs": "is a Git LFS pointer. Fetch the file with `git lfs pull`",
    rb"\A(([^\0]\0){8}|(\0[^\0]){8})": "looks like UTF-16 with no byte-order mark. Save it as UTF-8",
}


def read_capture(data: bytes, path: Path, notes: list[str]) -> list[Exchange]:
    """The exchanges in `data`, whose requests have no body. What is passed over is added to `notes`."""
    if is_verbose(data):
        found = verbose_exchanges(data)
        ours = [each for each in found if each.request is None or protocol_of_request(each.request)]
        if not ours:
            raise NotARecording("holds the log of `curl -v`, with no call to a model", path)
        notes += [f"{len(found) - len(ours)} other exchange(s)"] if ours != found else []
        return [Exchange(each.request, got) for each in ours for got in _responses(each.response, path, notes)]
    if (head := _LATER_HEAD.search(data)) and not _STATUS_LINE.match(data) and not _has_telltale(data[: head.start()]):
        _note_lines(notes, data[: head.start()])
        data = b"\n" * data.count(b"\n", 0, head.start()) + data[head.start() :]
    return [Exchange(None, each) for each in _responses(without_meter(data), path, notes)]


def _responses(data: bytes, path: Path, notes: list[str]) -> list[Response]:
    """The response in `data`, or several if it is a list of whole replies, or a log."""
    status, headers, start = _head(data)
    line = data.count(b"\n", 0, start) + 1
    body = unpack(data[start:], headers.get("content-encoding", ""), path)
    if framing_of(body) not in (None, SSE):  # what follows is for text
        return [Response((body,), status or 200, response_headers(headers))]
    body = _LINE_END.sub(b"\n", body)
    if status is None:
        return _bare(body, path, line, notes)
    if second := re.search(rb"^HTTP/\d(\.\d)? \d{3}\b", body, re.M):
        raise InputError("holds a second response. Save one a file", path, line + body.count(b"\n", 0, second.start()))
    if _STREAM_START.match(body):
        body = _without_text_after(body, notes)
        body = _stream(body, path) if status < 400 else _last_frame_ended(body)
    elif status >= 400 or (_JSON_START.match(body) and _has_telltale(body)):
        body = _first_value(body.strip(), path, notes)
        _refuse_other_api([parse_json(body)], path)
    else:
        body = _bare(body, path, line, notes)[0].body
    return [Response((body,), status, response_headers(headers))]


def _first_value(body: bytes, path: Path, notes: list[str]) -> bytes:
    """The headers show that these are the server's bytes, so even broken JSON is judged. What follows it is not."""
    with suppress(InputError, StopIteration):
        first = next(json_values(body, path))
        if isinstance(first.value, dict) and not _JSON_START.match(rest := body[len(first.source) :]):
            _note_lines(notes, rest)
            return first.source
    return body


def _without_text_after(stream: bytes, notes: list[str]) -> bytes:
    """Such as a shell's prompt. An error in JSON may be the provider's, so that stays."""
    end = max((found.end() for found in _STREAM_LINE.finditer(stream)), default=len(stream))
    if not stream[end:].strip() or shapes.is_error(parse_json(stream[end:])):
        return stream
    _note_lines(notes, stream[end:])
    return stream[:end]


def _note_lines(notes: list[str], text: bytes | int) -> None:
    count = text if isinstance(text, int) else sum(bool(line.strip()) for line in text.splitlines())
    notes += [f"{count} line(s) of other text"] if count else []


def _head(data: bytes) -> tuple[int | None, dict[str, str], int]:
    """The last block of headers, and where the body starts. A proxy, a 100 or a redirect puts a block before it."""
    status, lines, start = None, [], 0
    while (first := _STATUS_LINE.match(data, start)) and (blank := _BLANK_LINE.search(data, first.end())):
        status, lines, start = int(first[1]), data[first.end() : blank.start()].splitlines()[1:], blank.end()
    fields = (line.decode("latin-1").partition(":") for line in lines)
    return status, {name.strip().lower(): value.strip() for name, colon, value in fields if colon}, start


def _bare(body: bytes, path: Path, line: int, notes: list[str]) -> list[Response]:
    if not body.strip():
        raise InputError("is empty" if line == 1 else "has headers and no body", path)
    for pattern, cause in _MISTAKES.items():
        if found := re.search(pattern, body, re.M):
            raise InputError(cause, path, line + body.count(b"\n", 0, found.start()))
    if _JSON_START.match(body) and b"\0" not in body[:2]:
        return _from_json_or_log(body, path, line, notes)
    first = _STREAM_LINE.search(body)
    if first and not _has_telltale(body[: first.start()]):
        around: list[str] = []
        _note_lines(around, body[: first.start()])
        stream = _without_text_after(body[first.start() :], around)
        if all(map(_is_providers_line, stream.split(b"\n"))) and (_has_telltale(stream) or not around):
            notes += around
            return [Response((_stream(stream, path),))]
    return _from_log(body, path, notes)


def _is_providers_line(line: bytes) -> bool:
    """With no headers to vouch for the bytes, a line that is no part of SSE may be anybody's."""
    if not line.strip() or _STREAM_LINE.match(line):
        return True
    return shapes.is_error(value := parse_json(line)) and not is_log_record(value)


def _from_json_or_log(body: bytes, path: Path, line: int, notes: list[str]) -> list[Response]:
    try:
        values = _json(body, path, line)
    except InputError as error:
        logged = None if "is over" in error.cause else replies_in_log(body)
        is_one_document = body.lstrip().startswith((b"{\n", b"[\n", b"[{")) and logged and len(logged.responses) != 1
        if not logged or not logged.responses or is_one_document or (logged.damaged and not logged.other_lines):
            raise
        return _from_log(body, path, notes)
    if len(values) > 1 and any(is_log_record(each.value) for each in values):
        return _from_log(body, path, notes)
    return _from_json(values, path)


def _from_log(body: bytes, path: Path, notes: list[str]) -> list[Response]:
    if _YAML_START.match(body):  # some other recorder's cassette, whose strings are folded and escaped
        raise NotARecording(_NOT_A_RECORDING, path)
    logged = replies_in_log(body)
    damaged = f"{logged.damaged} stream(s) that the log cuts short or mixes with another"
    if not logged.responses:
        raise InputError(f"holds only {damaged}", path) if logged.damaged else NotARecording(_NOT_A_RECORDING, path)
    _note_lines(notes, logged.other_lines)
    notes += [damaged] if logged.damaged else []
    return logged.responses


def _stream(body: bytes, path: Path) -> bytes:
    for value in shapes.payloads(body):
        _refuse_other_api([value], path)
        if shapes.kind_of(value) or shapes.is_error(value):
            return _last_frame_ended(body)
    if _has_telltale(body) or re.match(rb"\s*data: ?\[DONE\]", body):
        return _last_frame_ended(body)
    raise NotARecording("is not a recording of a model's reply: no `data:` line holds a chunk", path)


def _last_frame_ended(stream: bytes) -> bytes:
    """Editors and shells trim the last blank line. A stream that stops inside its JSON was cut, and stays so."""
    stream = stream.lstrip(b"\n")
    field, _, value = stream.rpartition(b"\n")[2].partition(b":")
    whole = not field.strip() or value.strip() == b"[DONE]" or parse_json(value.decode("latin-1")) is not NOT_JSON
    return stream.rstrip() + b"\n\n" if whole else stream


def _json(body: bytes, path: Path, line: int) -> list[JsonValue]:
    try:
        values = at_most_frames(json_values(body.rstrip().removesuffix(b"\n[DONE]"), path, line), path)
    except InputError as error:
        if _has_telltale(body) or "is over" in error.cause:
            raise
        raise NotARecording(f"is not a recording, and {error.cause}", path, error.line) from None
    only = values[0].value
    if len(values) == 1 and isinstance(only, list) and any(map(shapes.kind_of, only)):
        return at_most_frames(json_items(values[0], path), path)
    return values


def at_most_frames(values: Iterator[JsonValue], path: Path) -> list[JsonValue]:
    taken = list(islice(values, MAX_FRAMES + 1))
    if len(taken) > MAX_FRAMES:
        raise InputError(f"is over the limit of {MAX_FRAMES:,} frames", path, taken[-1].line)
    return taken


def _from_json(found: list[JsonValue], path: Path) -> list[Response]:
    values = [each.value for each in found]
    kinds = set(map(shapes.kind_of, values))
    if len(found) == 1 and shapes.is_error(values[0]) and "chunk" not in kinds:
        return [Response((found[0].source,), ASSUMED_ERROR_STATUS)]
    if not (protocol := next(filter(None, map(protocol_of_payload, values)), None)):
        _refuse_other_api(values[0] if isinstance(values[0], list) else values, path)
        raise NotARecording(_NOT_A_RECORDING, path)
    if stray := next((each for each in found if not isinstance(each.value, dict)), None):
        raise InputError("has a value that is not a JSON object among its chunks", path, stray.line)
    if "chunk" in kinds or (len(found) > 1 and "reply" not in kinds):
        lines = [b"".join(map(bytes.strip, each.source.split(b"\n"))) for each in found]
        return [Response((protocol.frame_chunks(lines),), framed=False)]
    replies = [(Response((each.source,)), shapes.is_error(each.value)) for each in found]
    return [replace(reply, status=ASSUMED_ERROR_STATUS) if failed else reply for reply, failed in replies]


def _refuse_other_api(values: list[object], path: Path) -> None:
    if name := next(filter(None, map(shapes.other_api, values)), None):
        raise NotARecording(f"is not a recording that we read: it comes from {name}", path)


def _has_telltale(body: bytes) -> bool:
    """Whether this is meant to be a recording, though it may be too damaged to parse."""
    cassette = re.search(rb'"interactions"\s*:', body)
    return bool(cassette) or any(protocol.telltale.search(body) for protocol in PROTOCOLS.values())
