"""The stubs that nock and WireMock record, as entries of a vcrpy cassette."""

import re
from pathlib import Path
from typing import Any

from conformance.core.json_values import compact, mapping, mappings, string
from conformance.recordings.shapes import NOT_KEPT, from_base64
from conformance.recordings.unpacking import read_file

_HEX = re.compile(r"(?:[0-9a-fA-F]{2})+")
_WIREMOCK_URLS = ("url", "urlPath", "urlPattern", "urlPathPattern", "urlPathTemplate")


def from_nock(stub: dict[str, Any]) -> dict[str, Any]:
    url = string(stub.get("scope")).removesuffix(":443") + string(stub.get("path"))
    raw = stub.get("rawHeaders") or stub.get("headers")
    headers = dict(zip(map(str, raw[::2]), raw[1::2], strict=False)) if isinstance(raw, list) else raw
    request = {"method": stub.get("method", "POST"), "uri": url, "headers": stub.get("reqheaders")}
    return {
        "request": request | {"body": _nock_body(stub.get("body"))},
        "response": {"status": stub.get("status", 200), "headers": headers, "body": _nock_body(stub.get("response"))},
    }


def _nock_body(body: Any) -> str | bytes:
    """It keeps JSON parsed, and binary or compressed bytes in hex: whole, or as a list of their pieces."""
    pieces = body if isinstance(body, list) else [body]
    if pieces and all(isinstance(each, str) and _HEX.fullmatch(each) for each in pieces):
        return bytes.fromhex("".join(pieces))
    return _as_text(body)


def is_wiremock(stub: Any) -> bool:
    request, response = mapping(mapping(stub).get("request")), mapping(mapping(stub).get("response"))
    is_matcher = "bodyPatterns" in request or request.keys().isdisjoint(("body", "postData", "uri"))
    return is_matcher and any(key in request for key in _WIREMOCK_URLS) and isinstance(response.get("status", 200), int)


def from_wiremock(stub: dict[str, Any], path: Path) -> dict[str, Any]:
    sent, got = mapping(stub.get("request")), mapping(stub.get("response"))
    url = next((string(sent[key]) for key in _WIREMOCK_URLS if key in sent), "/")
    patterns = (each.get("equalToJson") or each.get("equalTo") for each in mappings(sent.get("bodyPatterns")))
    headers = {
        name: each["equalTo"] for name, each in mapping(sent.get("headers")).items() if "equalTo" in mapping(each)
    }
    method = "POST" if sent.get("method") in (None, "ANY") else sent["method"]
    return {
        "request": {
            "method": method,
            "uri": url,
            "headers": headers,
            "body": _as_text(next(filter(None, patterns), "")),
        },
        "response": {
            "status": got.get("status", 200),
            "headers": got.get("headers"),
            "body": _wiremock_body(got, path),
        },
    }


def _wiremock_body(response: dict[str, Any], path: Path) -> Any:
    if "base64Body" in response:
        return from_base64(response["base64Body"])
    if name := string(response.get("bodyFileName")):
        folders = ((each / "__files").resolve() for each in path.resolve().parents[:4])
        # A mapping is outside text, so it may name no file beyond that folder.
        files = (file for each in folders if (file := (each / name).resolve()).is_relative_to(each) and file.is_file())
        return next((read_file(file).decode(errors="surrogateescape") for file in files), NOT_KEPT)
    return _as_text(response.get("jsonBody", response.get("body"))) or NOT_KEPT


def _as_text(body: Any) -> str:
    return body if isinstance(body, str) else "" if body is None else compact(body)
