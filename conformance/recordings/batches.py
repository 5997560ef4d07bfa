"""Reads the output of a batch job: a result a line, as OpenAI and Anthropic write them."""

import re
from pathlib import Path
from typing import Any

from conformance.core.http import Exchange, Response
from conformance.core.json_values import encode, integer
from conformance.core.redaction import Redactor
from conformance.providers.files import InputError
from conformance.recordings import shapes
from conformance.recordings.captures import ASSUMED_ERROR_STATUS, at_most_frames
from conformance.recordings.documents import JsonValue, json_items, json_values
from conformance.recordings.interactions import Interaction
from conformance.recordings.unpacking import check_frames

_BATCH = re.compile(rb'[\s\[]*\{.*?"custom_id"\s*:', re.DOTALL)


def read_batch(data: bytes, path: Path) -> list[Interaction] | None:
    """None if `data` is not a batch's output."""
    if not _BATCH.match(data):
        return None
    results = at_most_frames(json_values(data, path), path)
    if len(results) == 1 and isinstance(results[0].value, list):
        results = at_most_frames(json_items(results[0], path), path)
    match results[0].value:
        case {"custom_id": _, "body": _} | {"custom_id": _, "params": _}:
            raise shapes.NotARecording("is the input of a batch, which holds no replies. Give its output file", path)
        case {"custom_id": _}:
            return [_interaction(index, result, path) for index, result in enumerate(results)]
    return None


def _interaction(index: int, result: JsonValue, path: Path) -> Interaction:
    body: Any
    match result.value:
        case {"response": {"body": body} as response} if body:
            status = integer(response.get("status_code")) or 200
        case {"result": {"message": body}}:
            status = 200
        case {"result": {"error": body}}:
            status = ASSUMED_ERROR_STATUS
        case {"custom_id": _}:  # it expired or was cancelled, so no model answered it
            return Interaction(index, None, bodiless=True)
        case _:
            raise InputError("has a line that is no result of a batch: it lacks `custom_id`", path, result.line)
    if status < 400 and not shapes.kind_of(body):
        return Interaction(index, None)
    check_frames(sent := encode(body), path)
    return Interaction(index, Exchange(None, Redactor().response(Response((sent,), status))))
