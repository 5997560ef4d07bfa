"""Keeps keys out of all that `watch` stores, and the user's content out of its report."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl

from conformance.core.http import Exchange, Request
from conformance.recordings.scrubbing import cookies_in, cut, public_headers, public_url, scrub, scrub_text
from conformance.recordings.split_secrets import scrub_across_frames
from conformance.results.schema import Case
from conformance.runner.records import shape

_KEY_FIELD = re.compile(r"api.?key|authorization|secret|password|token$", re.IGNORECASE)


def without_keys(exchange: Exchange) -> Exchange:
    """Blanks each key and session cookie that the exchange carried, wherever it appears."""
    request, response = exchange.request, exchange.response
    assert request  # the relay saw it
    cookies = [*cookies_in(request.headers), *cookies_in(response.headers)]
    keys = [*_keys_in_head(request), *_keys_in_body(request.json), *cookies]
    headers = {name: scrub_text(value, keys) for name, value in public_headers(response.headers).items()}
    response = replace(response, chunks=cut(scrub(response.body, keys), map(len, response.chunks)), headers=headers)
    return Exchange(
        replace(request, body=scrub(request.body, keys), url=scrub_text(public_url(request.url), keys)),
        scrub_across_frames(response, keys),
    )


def _keys_in_head(request: Request) -> Iterator[str]:
    for fields in (request.headers, dict(parse_qsl(request.url.partition("?")[2]))):
        for name in fields.keys() - public_headers(fields).keys():
            yield fields[name].rpartition(" ")[2]  # after a scheme such as `Bearer`


def _keys_in_body(fields: dict[str, Any]) -> Iterator[str]:
    """A gateway may take a provider's key in the body. Lists hold the conversation, and are not searched."""
    for name, value in fields.items():
        if isinstance(value, dict):
            yield from _keys_in_body(value)
        elif isinstance(value, str) and _KEY_FIELD.search(name):
            yield value.rpartition(" ")[2]


def without_prompts(case: Case) -> Case:
    """In `live` the prompts are our own. Here they are the user's, so a private report keeps only their shape."""
    turns = tuple(
        turn.model_copy(update={"request": turn.request.model_copy(update={"body": shape(turn.request.body)})})
        if turn.request
        else turn
        for turn in case.turns
    )
    return case.model_copy(update={"turns": turns})
