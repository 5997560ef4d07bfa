"""Reads the files in which recorders keep requests with their responses: cassettes, HAR and stubs."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, NonNegativeInt, ValidationError

from conformance.core.http import Ending, Exchange, Request, Response, cut
from conformance.core.json_values import parse_json
from conformance.core.redaction import Redactor
from conformance.protocols.registry import framing_of, protocol_of_exchange, protocol_of_request
from conformance.providers.files import InputError, line_in
from conformance.recordings import layouts, shapes
from conformance.recordings.documents import json_values, load_yaml
from conformance.recordings.unpacking import check_frames, check_unpacked, unpack

NOTES_KEY = "conformance"

_YAML_CASSETTE = re.compile(rb"^((http_)?interactions:|responses:|- request:|when:|request:\s*$|mappings:)", re.M)
_JSON_DOCUMENT = re.compile(rb"\s*(\[\s*)?\{")
_JSON_CASSETTE = re.compile(
    rb'"((http_)?interactions|responses|entries|mappings)"\s*:\s*\[|"(scope|bodyPatterns|url|urlPath\w*|urlPattern)"\s*:'
)
_SURELY_CASSETTE = re.compile(
    rb'^((http_)?interactions:|responses:|- request:|when:)|"((http_)?interactions|responses|entries)"\s*:\s*\['
    rb"|rawHeaders|bodyPatterns",
    re.M,
)
"""A file that only may be one, and does not parse, is left to the other readers."""
_HTTPMOCK = re.compile(rb"(---\s+)?when:")
# They describe the body as it travelled, and we keep it decoded.
_TRANSPORT_HEADERS = ("content-encoding", "content-length", "transfer-encoding")


class Notes(BaseModel):
    """What our own cassettes add to an interaction. It is under `response`, where vcrpy keeps keys it does not know."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    format: Literal[1]
    provider: str
    protocol: str = "chat"
    model: str
    scenario: str
    fingerprint: str
    about: dict[str, str] = {}
    turn: int
    streamed: bool
    probe: str | None = None
    ending: Ending
    framed: bool = True
    chunks: list[NonNegativeInt]
    times: list[float] = []


@dataclass(frozen=True)
class Interaction:
    index: int
    """Its place in the file, counted from 0."""
    exchange: Exchange | None
    """None for traffic that is in no protocol that we read."""
    notes: Notes | None = None
    bodiless: bool = False
    """The file does not hold its response's body, so there is nothing to judge."""


def read_interactions(data: bytes, path: Path) -> list[Interaction] | None:
    """None if `data` is not a cassette."""
    is_json = bool(_JSON_DOCUMENT.match(data))
    if not (_JSON_CASSETTE if is_json else _YAML_CASSETTE).search(data):
        return None
    try:
        found = layouts.entries_of(next(json_values(data, path)).value if is_json else _yaml(data, path), path)
    except InputError as error:
        if not _SURELY_CASSETTE.search(data):
            return None
        raise InputError(error.cause, path, error.line) from None
    if found is None:
        return None
    interactions, size = [], 0
    for index, entry in sorted(enumerate(found[1]), key=lambda each: layouts.started(each[1])):
        try:
            interaction = _interaction(index, entry, path)
        except InputError as error:
            line = line_in(data, found[0], index) if found[0] and not is_json else None
            raise InputError(f"interaction {index + 1} {error.cause}", path, line) from None
        if exchange := interaction.exchange:
            size += len(exchange.response.body) + (len(exchange.request.body) if exchange.request else 0)
            check_unpacked(size, path)
            check_frames(exchange.response.body, path)
        interactions.append(interaction)
    return interactions


def response_headers(headers: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in headers.items() if name not in _TRANSPORT_HEADERS}


def _yaml(data: bytes, path: Path) -> Any:
    if not (_HTTPMOCK.match(data) or re.search(rb"^request:\s*$", data, re.M)):
        return load_yaml(data, path)
    # httpmock and WireMock write a document an exchange. As one list, they count together against the limits.
    lines, is_first = [], True
    for line in data.splitlines(keepends=True):
        if line.rstrip() == b"---":
            lines.append(b"#\n")
            is_first = True
        elif is_first and line.strip() and not line.startswith(b"#"):
            lines.append(b"- " + line)
            is_first = False
        else:
            lines.append(b"  " + line)
    return load_yaml(b"".join(lines), path)


def _interaction(index: int, entry: Any, path: Path) -> Interaction:
    method, url = layouts.method_and_url(entry)
    request = Request(b"", url, method)
    # A filter may have blanked the URL. Then only the bodies can say which API this was.
    blanked = "/" not in url and method == "POST"
    if not (blanked or protocol_of_request(request) or NOTES_KEY in entry.get("response", ())):
        return Interaction(index, None)
    sent, got = layouts.messages_of(entry)
    if got.get("body") is shapes.NOT_KEPT:
        return Interaction(index, None, bodiless=True)
    notes, status = _notes(got), _status(got)
    if not notes and 300 <= status < 400:
        return Interaction(index, None)
    sent_headers, got_headers = _headers(sent), _headers(got)
    request = Request(_body(sent, sent_headers, path), url, method, sent_headers)
    body = _body(got, {}, path, packed=False) if notes else _body(got, got_headers, path)
    response = Response((body,), status, response_headers(got_headers))
    if notes:
        return Interaction(index, Redactor().exchange(Exchange(request, _as_it_arrived(response, notes))), notes)
    if blanked:
        if not any(map(shapes.kind_of, _values(body))):
            return Interaction(index, None)
        api = protocol_of_exchange(Exchange(None, response)).path
        request = replace(request, url=api.version + api.filled(None, framing_of(body) is not None))
    exchange = Redactor().exchange(Exchange(request, response))
    # A request whose body was filtered out would look like one that asked for no stream and no tools.
    return Interaction(index, exchange if request.json else replace(exchange, request=None))


def _values(body: bytes) -> Iterator[Any]:
    yield parse_json(body)
    yield from shapes.payloads(body)


def _status(response: dict[str, Any]) -> int:
    status = response.get("status_code", response.get("status"))
    code = str(status.get("code") if isinstance(status, dict) else status)
    if not re.fullmatch(r"[1-9][0-9][0-9]", code):
        raise InputError("has no HTTP status in its response")
    return int(code)


def _headers(message: dict[str, Any]) -> dict[str, str]:
    headers = message.get("headers") or {}
    if not isinstance(headers, dict):
        raise InputError("has `headers` that are not a mapping")
    joined = {
        _text(name).lower(): ", ".join(map(_text, values if isinstance(values, list) else [values]))
        for name, values in headers.items()
    }
    return {name: value for name, value in joined.items() if value != "**REDACTED**"}


def _text(value: object) -> str:
    return value.decode("latin-1") if isinstance(value, bytes) else str(value)


def _body(message: dict[str, Any], headers: Mapping[str, str], path: Path, packed: bool = True) -> bytes:
    if "parsed_body" in message:
        return _dumped(message["parsed_body"])
    if "body" not in message and "content" not in message:
        raise InputError("has no body in its response")
    stored = message.get("body", message.get("content"))
    if isinstance(stored, dict) and "string" in stored:
        stored = stored["string"]
    body = _bytes(stored)
    return unpack(body, headers.get("content-encoding", ""), path) if packed and not isinstance(stored, str) else body


def _bytes(stored: Any) -> bytes:
    match stored:
        case None:
            return b""
        case bytes():
            return stored
        case str():
            try:
                return stored.encode(errors="surrogateescape")
            except UnicodeEncodeError:
                return stored.encode(errors="surrogatepass")
        case {"state": [content, *_]} | {"args": [content]}:  # a BytesIO or an iterator, as PyYAML writes them
            return b"".join(map(_bytes, content)) if isinstance(content, list) else _bytes(content)
    return _dumped(stored)


def _dumped(value: Any) -> bytes:
    try:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")
    except (TypeError, ValueError, RecursionError):
        raise InputError("has a body that is neither text, bytes nor JSON") from None


def _notes(response: dict[str, Any]) -> Notes | None:
    if NOTES_KEY not in response:
        return None
    try:
        return Notes.model_validate(response[NOTES_KEY])
    except ValidationError as invalid:
        error = invalid.errors()[0]
    if error["loc"] == ("format",) and type(error["input"]) is int:
        raise InputError(f"is in cassette format {error['input']!r}; this version reads format 1. Upgrade to read it")
    raise InputError(f"has a damaged `{'.'.join(map(str, [NOTES_KEY, *error['loc']]))}`: {error['msg']}")


def _as_it_arrived(response: Response, notes: Notes) -> Response:
    if sum(notes.chunks) != len(response.body):
        sizes = f"a body of {len(response.body)} bytes, but {sum(notes.chunks)} were recorded"
        raise InputError(f"has {sizes}. It was changed since; record it again")
    chunks = cut(response.body, notes.chunks)
    return replace(response, chunks=chunks, times=tuple(notes.times), ending=notes.ending, framed=notes.framed)
