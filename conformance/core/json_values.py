"""Reads, compares and writes JSON from outside. Every function here accepts any value."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any

MAX_JSON_DEPTH = 128
"""Far more than any reply or schema has, and little enough to compare, pickle and write within the stack."""

JsonPath = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""

NOT_JSON: Any = type("NotJson", (), {"__repr__": lambda _: "NOT_JSON"})()
_COMPACT = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":"), default=repr)


def parse_json(text: str | bytes, **options: Any) -> Any:
    """The value, or `NOT_JSON`. Like Python's clients, it takes `NaN` and `Infinity`."""
    try:
        value = json.loads(text, **options)
    except (ValueError, RecursionError):
        return NOT_JSON
    brackets = text.count(b"{") + text.count(b"[") if isinstance(text, bytes) else text.count("{") + text.count("[")
    return NOT_JSON if brackets > MAX_JSON_DEPTH and depth_of(value) > MAX_JSON_DEPTH else value


def is_json_object(text: str) -> bool:
    """By the standard, which has no `NaN` or `Infinity`."""
    return isinstance(parse_json(text, parse_constant=int), dict)  # `int` refuses them all


def depth_of(value: Any) -> int:
    """How many objects and lists lie inside one another."""
    depth, level = 0, [value]
    while level := [each for each in level if isinstance(each, dict | list)]:
        level = [child for each in level for child in (each.values() if isinstance(each, dict) else each)]
        depth += 1
    return depth


def walk(
    value: Any, path: JsonPath = (), stop_at: Callable[[dict[str, Any]], bool] | None = None
) -> Iterator[tuple[JsonPath, Any]]:
    """Each leaf with its path, in the order of the text. An object for which `stop_at` holds counts as a leaf."""
    if isinstance(value, dict) and not (stop_at and stop_at(value)):
        for key, item in value.items():
            yield from walk(item, (*path, str(key)), stop_at)
    elif isinstance(value, list | tuple):
        for position, item in enumerate(value):
            yield from walk(item, (*path, position), stop_at)
    else:
        yield path, value


def map_leaves(value: Any, change: Callable[[JsonPath, Any], Any], path: JsonPath = ()) -> Any:
    """A copy with `change(path, leaf)` in place of each leaf."""
    if isinstance(value, dict):
        return {key: map_leaves(item, change, (*path, str(key))) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [map_leaves(item, change, (*path, position)) for position, item in enumerate(value)]
    return change(path, value)


def map_strings(value: Any, change: Callable[[str], Any]) -> Any:
    return map_leaves(value, lambda _, leaf: change(leaf) if isinstance(leaf, str) else leaf)


def strings_in(value: Any) -> Iterator[str]:
    return (leaf for _, leaf in walk(value) if isinstance(leaf, str))


def keys_of(path: JsonPath) -> list[str]:
    return [step for step in path if isinstance(step, str)]


def mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def mappings(value: Any) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def one_or_more(value: Any) -> list[dict[str, Any]]:
    """A list of one may have been sent without its brackets."""
    return [value] if isinstance(value, dict) else mappings(value)


def string(value: Any) -> str:
    return value if isinstance(value, str) else ""


def integer(value: Any) -> int | None:
    """A count or an index, also as `12.0` or `"12"`."""
    if value is None:
        return None
    if isinstance(value, str):
        return int(value) if value.isdecimal() and len(value) < 19 else None
    return int(value) if type(value) in (int, float) and abs(value) < 2**63 and value % 1 == 0 else None


def joined(pieces: Iterable[str]) -> str:
    """The pieces as one text. A server that counts in UTF-16 may cut between the halves of a surrogate pair."""
    text = "".join(pieces)
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


def same(one: Any, other: Any) -> bool:
    """Whether two values are the same JSON. To `==`, `true` is `1`, and `NaN` is not itself."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(same(value, other[key]) for key, value in one.items())
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    return isinstance(one, bool) == isinstance(other, bool) and (one == other or (one != one and other != other))


def includes(body: Any, wanted: Any) -> bool:
    """Whether `body` has all the keys of `wanted`, at every depth, with the same values."""
    if isinstance(wanted, dict):
        return isinstance(body, dict) and all(includes(body.get(key), value) for key, value in wanted.items())
    if isinstance(wanted, list):
        return isinstance(body, list) and len(body) == len(wanted) and all(map(includes, body, wanted))
    return same(body, wanted)


def compact(value: Any) -> str:
    return _COMPACT.encode(value)


def encode(value: Any) -> bytes:
    return compact(value).encode(errors="backslashreplace")  # which is JSON's own escape for a lone surrogate
