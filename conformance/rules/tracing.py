"""Follows the values that no other rule compares: did they reach the application, and did they go back?

Clients rename and rearrange such fields freely, so a value is looked for anywhere, by its strings and fractions.
Any message holds some whole numbers and flags by chance, so those are looked for together with their key.
"""

import base64
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from conformance.core.json_values import parse_json
from conformance.core.reply import Reply
from conformance.core.wire_format import ExtraValue
from conformance.providers import Provider
from conformance.providers.schema import VendorField

_LABELS = frozenset({"type", "object", "role", "format", "status"})
"""Keys whose values only say what kind of thing this is. A client may have its own words for them."""
_OPAQUE_KEY = re.compile(r"signature|encrypted|opaque|redacted", re.IGNORECASE)
_MEDIA_OR_ID = re.compile(r"(?i:image|audio|video|file|b64|base64|hash|url|\bid\b|_id\b)|Id\b")
_TOKEN = re.compile(r"(?=.*[a-z])(?=.*[A-Z])(?=.*\d)[\w+/-]{24,}={0,2}", re.ASCII)
_SHORT = 8
"""A string of fewer characters could be found inside another word by chance."""
_MAX_LISTED = 50
_MAX_DEPTH = 64


@dataclass(frozen=True)
class Trace:
    """The strings or fractions that one key of an extra field held over all frames, or its whole number or flag."""

    extra: ExtraValue
    """The first value that had the key."""
    path: str
    pieces: tuple[str | float, ...]

    @property
    def name(self) -> str:
        return self.extra.path.rpartition(".")[2][:60]

    @property
    def text(self) -> str:
        return "".join(map(str, self.pieces))

    @property
    def is_whole_number(self) -> bool:
        """A flag is one too."""
        return isinstance(self.pieces[0], int)

    @cached_property
    def looks_opaque(self) -> bool:
        if self.is_whole_number:
            return False
        if _OPAQUE_KEY.search(self.path.rpartition(".")[2]) or _OPAQUE_KEY.search(self.name):
            return True
        return not _MEDIA_OR_ID.search(self.path) and any(_TOKEN.fullmatch(str(piece)) for piece in self.pieces)

    def facts(self, provider: Provider) -> VendorField | None:
        """What the provider's file says of the field, or of a key inside it."""
        keys = self.path[len(self.extra.path) :].split(".")
        return next(filter(None, map(provider.vendor_fields.get, [*reversed(keys), self.name])), None)


class Holder:
    """Any plain data, in which traces are looked for."""

    def __init__(self, data: Any) -> None:
        self._data = data
        self._leaves = _leaves_in(data)

    @cached_property
    def _text(self) -> str:
        return "\0".join(map(str, self._leaves))

    def has(self, trace: Trace) -> bool:
        """A stream's pieces may have been joined, so each may be a part of a longer string."""
        if trace.is_whole_number:
            held = {(_last_key(path), number) for path, number in _whole_numbers(self._data, "")}
            return all((_last_key(trace.path), number) in held for number in trace.pieces)
        pieces = (_searchable(piece) for piece in dict.fromkeys(trace.pieces) if str(piece).strip())
        return all(self._has(piece, whole_word=len(trace.pieces) == 1) for piece in pieces)

    def has_name(self, name: str) -> bool:
        """As a string of its own, which may have a prefix such as `openai/`."""
        return any(leaf == name or str(leaf).endswith((f"/{name}", f":{name}")) for leaf in self._leaves)

    def _has(self, piece: str | float, whole_word: bool) -> bool:
        if piece in self._leaves or not isinstance(piece, str):
            return piece in self._leaves
        if whole_word and len(piece) < _SHORT:
            return re.search(rf"(?<!\w){re.escape(piece)}(?!\w)", self._text) is not None
        return piece in self._text or json.dumps(piece)[1:-1] in self._text


def traces_in(reply: Reply) -> list[Trace]:
    """Of the reply's extra values, all that can be followed. What repeats its text or calls is compared there."""
    if not reply.extras:
        return []
    found: dict[str, tuple[ExtraValue, list[str | float]]] = {}
    for extra in reply.extras:
        for path, leaf in _leaves_by_path(extra.value, extra.path):
            pieces = found.setdefault(path, (extra, []))[1]
            # Base64 in several padded pieces may be decoded, joined and encoded again, which changes all but the first.
            if not (pieces and path.endswith((".data", ".redactedContent")) and str(pieces[-1]).endswith("=")):
                pieces.append(leaf)
    numbers = _traces_of_numbers(reply.extras, {extra.path for extra, _ in found.values()})
    traces = [Trace(extra, path, tuple(pieces)) for path, (extra, pieces) in found.items()]
    traces = [each for each in traces if each.text.strip()]
    if all(each.looks_opaque for each in traces):
        return numbers + traces
    compared = Holder([reply.text, reply.reasoning, reply.refusal, [[c.id, c.name, c.raw] for c in reply.calls]])
    return numbers + [each for each in traces if each.looks_opaque or not compared.has(each)]


def _traces_of_numbers(extras: Iterable[ExtraValue], followed: set[str]) -> list[Trace]:
    """Of the vendors' fields that hold nothing else. One that changes from frame to frame has no one right value."""
    by_path: dict[str, list[ExtraValue]] = {}
    for extra in extras:
        if extra.origin != "specification" and extra.path not in followed:
            by_path.setdefault(extra.path, []).append(extra)
    steady = [first for first, *later in by_path.values() if all(each.value == first.value for each in later)]
    return [
        Trace(extra, path, (number,)) for extra in steady for path, number in _whole_numbers(extra.value, extra.path)
    ]


def of_unknown_type(extras: Iterable[ExtraValue]) -> list[str]:
    """What a provider's case cannot judge: the paths of the fields that the specification does not have."""
    return not_judged(extra for extra in extras if extra.origin != "specification")


def not_judged(extras: Iterable[ExtraValue], traced: Iterable[Trace] = ()) -> list[str]:
    """The paths of the extra values, but for those that were traced."""
    judged = {trace.extra.path for trace in traced}
    return sorted({extra.path[:100] for extra in extras if extra.path not in judged})[:_MAX_LISTED]


def _searchable(piece: str | float) -> str | float:
    """Clients take a `data:` URL apart, and base64 that is encoded again may end differently."""
    if not isinstance(piece, str):
        return piece
    text = piece.partition(";base64,")[2] if piece.startswith("data:") and ";base64," in piece else piece
    return text.rstrip("=")[:-1] if text.endswith("=") and len(text) > 2 * _SHORT else text


def _is_leaf(value: Any) -> bool:
    """A string or a fraction."""
    return bool(value) if isinstance(value, str) else isinstance(value, float) and value % 1 > 0


def _parsed(value: Any) -> Any:
    """What JSON text holds, since a client may parse it, or write it again with other spacing. Else the value."""
    if isinstance(value, str) and value[:1] in ("{", "[") and isinstance(parsed := parse_json(value), dict | list):
        return parsed
    return value


def _leaves_by_path(value: Any, path: str, depth: int = _MAX_DEPTH) -> Iterator[tuple[str, str | float]]:
    """Without the labels."""
    value = _parsed(value)
    if isinstance(value, dict) and depth:
        for key, item in value.items():
            if key not in _LABELS:
                yield from _leaves_by_path(item, f"{path}.{_labelled(key, value)}", depth - 1)
    elif isinstance(value, list | tuple) and depth:
        for item in value:
            yield from _leaves_by_path(item, path, depth - 1)
    elif _is_leaf(value):
        yield path, value


def _leaves_in(data: Any) -> set[str | float]:
    """With the labels, and with JSON text both whole and taken apart."""
    leaves: set[str | float] = set()
    level = [data]
    for _ in range(_MAX_DEPTH + 1):
        below: list[Any] = []
        for value in level:
            if isinstance(value, dict):
                below += [item for item in value.values() if item is not None]
            elif isinstance(value, (list, tuple)):
                below += value
            elif isinstance(value, bytes):  # AWS's clients decode what the wire has in base64
                leaves.add(base64.b64encode(value).decode())
            elif _is_leaf(value):
                leaves.add(value)
                if (parsed := _parsed(value)) is not value:
                    below.append(parsed)
        if not (level := below):
            break
    return leaves


def _whole_numbers(value: Any, path: str, depth: int = _MAX_DEPTH) -> Iterator[tuple[str, int]]:
    """Each but 0 and false, which a client may leave out, and `index`, which only places a piece of a stream."""
    if isinstance(value, dict) and depth:
        for key, item in value.items():
            yield from _whole_numbers(item, f"{path}.{key}", depth - 1) if key != "index" else ()
    elif isinstance(value, list | tuple) and depth:
        for item in value:
            yield from _whole_numbers(item, path, depth - 1)
    elif isinstance(value, int) and value:
        yield path, value


def _last_key(path: str) -> str:
    """The same in snake case and in camel case."""
    return path.rpartition(".")[2].replace("_", "").lower()


def _labelled(key: Any, parent: dict[Any, Any]) -> Any:
    """`data` says nothing of itself, so in a block such as `redacted_thinking` it goes by the block's type."""
    kind = parent.get("type")
    return kind.replace(".", "_") if key == "data" and isinstance(kind, str) and _OPAQUE_KEY.search(kind) else key
