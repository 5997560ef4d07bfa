"""The layouts in which recorders keep exchanges. Each is turned into vcrpy's, which is the only one that we read."""

import re
from pathlib import Path
from typing import Any

from conformance.core.json_values import mapping, mappings, parse_json, string
from conformance.providers.files import InputError
from conformance.recordings import stubs
from conformance.recordings.shapes import NOT_KEPT, from_base64

_HEX = re.compile(r"(?:[0-9a-f]{2})*")


def entries_of(document: Any, path: Path) -> tuple[str, list[Any]] | None:
    """The key that holds the exchanges, and those. None if this is no recorder's document."""
    match document:
        case {"interactions": list(entries)}:  # vcrpy and go-vcr
            return "interactions", entries
        case {"http_interactions": list(entries)}:  # Ruby VCR
            return "http_interactions", entries
        case {"log": {"entries": list(entries)}}:
            return "entries", entries
        case {"interactions": _} | {"http_interactions": _}:
            raise InputError("is a damaged cassette: `interactions` is not a list")
        case {"requests": list(requests), "responses": list(responses)}:  # as langchain-tests writes them
            if len(requests) != len(responses):
                raise InputError(f"has {len(requests)} requests but {len(responses)} responses")
            return "responses", [
                {"request": sent, "response": got} for sent, got in zip(requests, responses, strict=True)
            ]
        case [{"scope": str(), "path": _}, *_]:
            return "", [stubs.from_nock(mapping(each)) for each in document]
        case {"mappings": list(entries)}:
            return "", [stubs.from_wiremock(mapping(each), path) for each in entries]
        case {"request": dict(), "response": dict()} if stubs.is_wiremock(document):
            return "", [stubs.from_wiremock(document, path)]
        case [first, *_] if stubs.is_wiremock(first):
            return "", [stubs.from_wiremock(mapping(each), path) for each in document]
        case [{"request": _, "response": _} | {"when": _, "then": _}, *_]:  # vcrpy before 1.0, and httpmock
            return "", list(document)
    return None


def started(entry: Any) -> str:
    """A HAR file's entries may be in any order."""
    return string(mapping(entry).get("startedDateTime"))


def method_and_url(entry: Any) -> tuple[str, str]:
    match entry:
        case {"request": {"method": str(method)} as sent, "response": dict()} if url := _url(sent):
            return method.upper(), url
        case {"when": {"method": str(method), "path": str(path)}, "then": dict()}:
            return method.upper(), path
    raise InputError("needs a `request` with a `method` and a `uri`, and a `response`")


def messages_of(entry: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The request and the response of an entry that `method_and_url` took, with vcrpy's keys."""
    if "when" in entry:
        return _from_httpmock(entry["when"]), _from_httpmock(entry["then"])
    sent, got = entry["request"], entry["response"]
    if isinstance(got.get("headers"), list) and isinstance(got.get("content", {}), dict):
        request = {"headers": _har_headers(sent, "cookie"), "body": mapping(sent.get("postData")).get("text")}
        return request, {
            "status": got.get("status"),
            "headers": _har_headers(got, "set-cookie"),
            "body": _har_body(got),
        }
    # In go-vcr, `status` is the whole status line.
    return {"body": None, **_from_ruby(sent)}, _from_ruby(got) | ({"status": got["code"]} if "code" in got else {})


def _url(request: dict[str, Any]) -> str:
    return string(request.get("uri")) or string(request.get("url"))


def _from_ruby(message: dict[str, Any]) -> dict[str, Any]:
    encoded = mapping(message.get("body")).get("base64_string")
    return message if encoded is None else message | {"body": from_base64(encoded)}


def _from_httpmock(message: dict[str, Any]) -> dict[str, Any]:
    body = from_base64(message["body_base64"]) if message.get("body_base64") else message.get("body")
    return {"status": message.get("status"), "headers": _named_values(message.get("header")), "body": body}


def _named_values(pairs: Any) -> dict[str, list[Any]]:
    headers: dict[str, list[Any]] = {}
    for pair in mappings(pairs):
        headers.setdefault(string(pair.get("name")).lower(), []).append(pair.get("value"))
    return headers


def _har_headers(message: dict[str, Any], cookie_header: str) -> dict[str, list[Any]]:
    """With the cookies that are listed apart, so that they are blanked wherever a body repeats them."""
    headers = _named_values(message.get("headers"))
    cookies = [f"{each.get('name')}={each.get('value')}" for each in mappings(message.get("cookies"))]
    return headers | {cookie_header: [*headers.get(cookie_header, []), *cookies]}


def _har_body(response: dict[str, Any]) -> Any:
    content = mapping(response.get("content"))
    text = string(content.get("text"))
    if not text or response.get("status") == 0:  # which a browser writes for a request that it gave up
        return NOT_KEPT
    # Polly keeps a binary body as a JSON list of its pieces: in base64, or in hex before version 6.
    pieces = parse_json(text) if text.startswith('["') else None
    pieces = pieces if isinstance(pieces, list) and all(isinstance(each, str) for each in pieces) else None
    if content.get("encoding") == "base64":
        return b"".join(map(from_base64, pieces or [text]))
    return bytes.fromhex("".join(pieces)) if pieces and all(map(_HEX.fullmatch, pieces)) else text
