"""Blanks credentials in traffic and text, with a `*` for each byte, so that chunk sizes and times stay true."""

import re
from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from conformance.core import credentials
from conformance.core.event_stream import resealed
from conformance.core.http import Exchange, Request, Response, cut
from conformance.core.json_values import JsonPath, encode, map_leaves, parse_json

_STRING_FIELD = re.compile(rb'"(\w+)"\s*:\s*"((?:[^"\\]++|\\.)*+)"')
_FRAME_DATA = re.compile(rb"^data:(.*)", re.MULTILINE)
_HAS_SETTINGS = re.compile(rb'"(?:error|tools|metadata)"\s*:\s*[{\["][^}\]]')
_SETTINGS = ("error", "detail", "tools", "metadata")
"""Where a response may repeat a request, perhaps one that we never saw."""
_HARMLESS_CHARACTERS = 3

Span = tuple[int, int]


@dataclass(frozen=True, repr=False)
class Redactor:
    """Knows some secrets, and blanks them wherever they are echoed."""

    secrets: frozenset[str] = frozenset()

    def including(self, secrets: Iterable[str]) -> "Redactor":
        new = {each for each in map(str.strip, secrets) if not credentials.is_placeholder(each)} - self.secrets
        return Redactor(self.secrets | new) if new else self

    def learn(self, request: Request, but_not_in: str = "") -> "Redactor":
        """With the credentials of this request too, except any that is part of `but_not_in`."""
        in_body = (secret for _, secret in credentials.in_body(request.json))
        found = (*credentials.in_urls(request.url), *credentials.in_headers(request.headers), *in_body)
        return self.including(each for each in found if each not in but_not_in and each != request.json.get("model"))

    def exchange(self, exchange: Exchange) -> Exchange:
        """With no credential left, whether it was known before or the exchange carried it."""
        request = exchange.request
        redactor = (self.learn(request) if request else self).including(_in_response(exchange.response))
        return Exchange(request and redactor._request(request), redactor._response(exchange.response))

    def response(self, response: Response) -> Response:
        return self.exchange(Exchange(None, response)).response

    def text(self, text: str) -> str:
        if not self.secrets:
            return text
        text = self.data(text.encode(errors="surrogatepass")).decode(errors="surrogatepass")
        if "…" not in text:
            return text
        for secret in self.secrets:  # a finding's excerpt may begin or end inside one
            for size in range(len(secret), _HARMLESS_CHARACTERS, -1):
                text = text.replace(f"{secret[:size]}…", "*" * size + "…").replace(
                    f"…{secret[-size:]}", "…" + "*" * size
                )
        return text

    def data(self, data: bytes) -> bytes:
        return _blanked(data, self._spans(data))

    def _request(self, request: Request) -> Request:
        body = without_credential_fields(request.json)
        return replace(
            request,
            body=self.data(request.body if body is request.json else encode(body)),
            url=self.text(credentials.public_url(request.url)),
            headers={name: self.text(value) for name, value in credentials.public_headers(request.headers).items()},
        )

    def _response(self, response: Response) -> Response:
        headers = {name: self.text(value) for name, value in credentials.public_headers(response.headers).items()}
        if not (spans := [*self._spans(response.body), *self._spans_across_frames(response.body)]):
            return replace(response, headers=headers)
        body = resealed(response.body, _blanked(response.body, spans))
        return replace(response, headers=headers, chunks=cut(body, map(len, response.chunks)))

    @cached_property
    def _patterns(self) -> list[re.Pattern[bytes]]:
        return [re.compile(b"".join(map(_spellings, secret))) for secret in self.secrets]

    def _spans(self, data: bytes | bytearray) -> Iterator[Span]:
        for pattern in self._patterns:
            start = -1
            while found := pattern.search(data, start + 1):  # not `finditer`, which misses those that overlap
                start = found.start()
                yield found.span()

    def _spans_across_frames(self, body: bytes) -> Iterator[Span]:
        """A client joins the values of one field, frame after frame, so a secret may be whole only then."""
        if not self.secrets:
            return
        fields: dict[bytes, _JoinedField] = defaultdict(_JoinedField)
        for match in _STRING_FIELD.finditer(body):
            fields[match[1]].add(match[2], match.start(2))
        for field in fields.values():
            for start, end in self._spans(field.text):
                yield from field.in_body(start, end)


def without_credential_fields(body: dict[str, Any]) -> dict[str, Any]:
    """Blanks each credential where it stands, also one that is too short or plain to look for anywhere else."""
    found: dict[JsonPath, list[str]] = defaultdict(list)
    for path, secret in credentials.in_body(body):
        found[path].append(secret)

    def blanked(path: JsonPath, leaf: Any) -> Any:
        for secret in found.get(path, ()):
            leaf = re.sub(rf"(?<![^\W_]){re.escape(secret)}(?![^\W_]|://)", "*" * len(secret), leaf)
        return leaf

    return map_leaves(body, blanked) if found else body


class _JoinedField:
    """The values of one field, end to end, and where each came from."""

    def __init__(self) -> None:
        self.text = bytearray()
        self._starts, self._starts_in_body = array("q", [0]), array("q")

    def add(self, value: bytes, start_in_body: int) -> None:
        self.text += value
        self._starts.append(len(self.text))
        self._starts_in_body.append(start_in_body)

    def in_body(self, start: int, end: int) -> Iterator[Span]:
        while start < end:
            piece = bisect_right(self._starts, start) - 1
            stop, shift = min(end, self._starts[piece + 1]), self._starts_in_body[piece] - self._starts[piece]
            yield start + shift, stop + shift
            start = stop


def _in_response(response: Response) -> Iterator[str]:
    yield from credentials.in_headers({"set-cookie": response.headers.get("set-cookie", "")})
    if response.status < 400 and not _HAS_SETTINGS.search(response.body):
        return
    frames = (match[1] for match in _FRAME_DATA.finditer(response.body) if _HAS_SETTINGS.search(match[1]))
    for payload in map(parse_json, (response.body, *frames)):
        found = credentials.in_body(payload)
        yield from (secret for path, secret in found if response.status >= 400 or set(path[:2]) & set(_SETTINGS))


def _spellings(character: str) -> bytes:
    """A pattern for it as it is, and as a URL, JSON, or JSON inside JSON escapes it."""
    plain = character.encode(errors="replace")
    if plain.isalnum():
        return plain
    in_url = b"".join(b"%%(?:25)?%02x" % byte for byte in plain)
    in_json = rb"\\{1,4}(?:u%04x|%s)" % (ord(character), b"n" if plain == b"\n" else re.escape(plain))
    return b"(?:(?i:%s|%s)|%s)" % (in_url, in_json, re.escape(plain))


def _blanked(data: bytes, spans: Iterable[Span]) -> bytes:
    copy = bytearray(data)
    for start, end in spans:
        copy[start:end] = b"*" * (end - start)
    return bytes(copy)
