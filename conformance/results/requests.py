"""Finds where two runs of a case sent different requests."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from conformance.results.schema import Case, RequestRecord

_ABSENT: Any = object()
# Adapters make these up for calls that have no id, so they differ in every run.
_UUID = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}|(?<=_)[0-9a-f]{24}\b")


class Edit(NamedTuple):
    turn: int
    path: str
    """Such as `$.messages[1].content`, where `$` is the body; or `url` or `headers.NAME`."""
    old: str | None
    """The value as JSON, or None if it was absent."""
    new: str | None


def request_edits(old: Case, new: Case) -> Iterator[Edit]:
    before, after = _requests(old), _requests(new)
    for turn in sorted(before.keys() | after.keys()):
        ones, others = before.get(turn, []), after.get(turn, [])
        if len(ones) != len(others):
            yield Edit(turn, "requests in the turn", str(len(ones)), str(len(others)))
            continue
        for one, other in zip(ones, others, strict=True):
            # A live model words each reply anew, and its replies are in the later requests.
            ignored = other.history_key if new.source == "live" and turn > 1 else None
            yield from (Edit(turn, *each) for each in json_differences(_parts(one, ignored), _parts(other, ignored)))


def _requests(case: Case) -> dict[int, list[RequestRecord]]:
    found: dict[int, list[RequestRecord]] = {}
    for turn in case.turns:
        if turn.request:
            found.setdefault(turn.number, []).append(turn.request)
    return found


def _parts(request: RequestRecord, ignored: str | None) -> dict[str, Any]:
    body = request.body
    if isinstance(body, dict):
        body = {key: value for key, value in body.items() if key != ignored}
    return {"url": request.url, "headers": request.headers, "$": body}


def json_differences(old: Any, new: Any) -> Iterator[tuple[str, str | None, str | None]]:
    """Each path at which they differ, with both values as JSON. An absent one is None."""
    pending = [("", old, new)]
    while pending:
        path, old, new = pending.pop()
        if isinstance(old, dict) and isinstance(new, dict):
            inner = [(_step(path, key), old.get(key, _ABSENT), new.get(key, _ABSENT)) for key in {**old, **new}]
            pending += reversed(inner)
        elif isinstance(old, list) and isinstance(new, list):
            inner = [(f"{path}[{n}]", _item(old, n), _item(new, n)) for n in range(max(len(old), len(new)))]
            pending += reversed(inner)
        elif not _same(old, new):
            yield path, _show(old), _show(new)


def _same(old: Any, new: Any) -> bool:
    if isinstance(old, str) and isinstance(new, str):
        return old == new or _UUID.sub("\0", old) == _UUID.sub("\0", new)
    return bool(old == new) and isinstance(old, bool) == isinstance(new, bool)  # to Python, True is 1


def _item(items: list[Any], number: int) -> Any:
    return items[number] if number < len(items) else _ABSENT


def _step(path: str, key: str) -> str:
    if not path:
        return key
    return f"{path}.{key}" if re.fullmatch(r"[\w-]+", key) else f"{path}[{json.dumps(key)}]"


def _show(value: Any) -> str | None:
    return None if value is _ABSENT else json.dumps(value, ensure_ascii=False)
