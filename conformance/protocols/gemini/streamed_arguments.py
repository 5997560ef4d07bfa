"""Vertex can stream a call's arguments, as values at JSON paths. This makes whole calls of them."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from conformance.core.json_values import MAX_JSON_DEPTH, compact, mapping, mappings, string
from conformance.protocols.gemini.parts import WirePart

_STEP = re.compile(r"""\.([^.\[]+)|\[(\d{1,9})\]|\[['"](.*?)['"]\]""")

Located = tuple[int | None, WirePart]
"""A part, with the frame that it starts in."""


def with_whole_calls(parts: Iterable[Located]) -> Iterator[Located]:
    """A call that is never closed has its arguments as text, so that it cannot run."""
    opened: Located | None = None
    args: dict[str, Any] = {}
    for frame, part in parts:
        call = mapping(part.get("functionCall"))
        continues = opened and "functionCall" in part and not call.get("name")
        if opened and call.get("name"):
            yield _with_args(opened, args)
            opened = None
        if not (continues or call.get("willContinue") or call.get("partialArgs")):
            yield frame, part
            continue
        if opened is None:
            opened, args = (frame, part), dict(mapping(call.get("args")))
        opened = opened[0], part | opened[1]
        for piece in mappings(call.get("partialArgs")):
            args = mapping(_with_piece(args, _STEP.findall(string(piece.get("jsonPath")))[:MAX_JSON_DEPTH], piece))
        if not call.get("willContinue"):
            yield _with_args(opened, args)
            opened = None
    if opened:
        yield _with_args(opened, compact(args)[:-1])


def _with_args(opened: Located, args: Any) -> Located:
    frame, part = opened
    return frame, part | {"functionCall": mapping(part["functionCall"]) | {"args": args}}


def _with_piece(value: Any, steps: list[tuple[str, str, str]], piece: dict[str, Any]) -> Any:
    if not steps:
        if "stringValue" in piece:
            return string(value) + string(piece["stringValue"])
        return piece.get("numberValue", piece.get("boolValue"))
    (name, position, quoted), *rest = steps
    if position:
        items, at = value if isinstance(value, list) else [], int(position)
        return [*items[:at], _with_piece(items[at] if at < len(items) else None, rest, piece), *items[at + 1 :]]
    return mapping(value) | {name or quoted: _with_piece(mapping(value).get(name or quoted), rest, piece)}
