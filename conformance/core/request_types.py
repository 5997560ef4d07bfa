"""The one walk that holds a request's body against its protocol's types.

The types are a subset of JSON Schema. A general validator says only that no member of a union fits. This walk picks
the member that the client meant, so that it can name the field, and it tells kinds of mismatch apart, since providers
differ in which they refuse.
"""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from conformance.core.json_values import JsonPath, keys_of

Schema = Mapping[str, Any]
MismatchKind = Literal["unknown type", "type", "missing", "place", "value", "unknown field", "null", "omitted"]
"""`place`: a block that this role may not hold. `omitted`: the types require it, and their own vendor does not."""

_GRAVITY: dict[MismatchKind, int] = {"unknown type": 1000, "type": 100, "missing": 100, "place": 10, "value": 10}
_TAGS = ("type", "role")
"""The keys that say which member of a union an object is."""
_JSON_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", list: "array", dict: "object"}
_IN_WORDS = {"string": "a string", "boolean": "true or false", "integer": "an integer", "number": "a number"}
_IN_WORDS |= {"array": "a list", "object": "an object", "null": "null"}
_BOUNDS = {
    "string": ("minLength", "maxLength", " characters"),
    "array": ("minItems", "maxItems", " item(s)"),
    "number": ("minimum", "maximum", ""),
    "integer": ("minimum", "maximum", ""),
}


@dataclass(frozen=True)
class RequestMismatch:
    path: JsonPath
    kind: MismatchKind
    allowed: str
    value: Any = None
    is_lenient: bool = False
    """Its type is wrong or it is missing, and yet some hosts take it."""

    @property
    def field(self) -> str:
        """Its path without list positions."""
        return ".".join(keys_of(self.path))


def dotted(path: JsonPath) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).removeprefix(".")


class RequestTypes:
    """Beyond JSON Schema, a field may be `omittable`, `lenient` or `nullable`, or have `excludedTypes` of items."""

    def __init__(self, definitions: Mapping[str, Schema]) -> None:
        self._definitions = definitions
        self._members: dict[int, list[Schema]] = {}
        self._tags: dict[int, list[Any] | None] = {}

    def mismatches(self, body: Any) -> list[RequestMismatch]:
        return list(self._walk(self._definitions["request"], body, ()))

    def _members_of(self, schema: Schema) -> list[Schema]:
        if id(schema) not in self._members:
            if "$ref" in schema:
                members = self._members_of(self._definitions[schema["$ref"].rpartition("/")[2]])
            else:
                members = [member for each in schema.get("anyOf", ()) for member in self._members_of(each)] or [schema]
            self._members[id(schema)] = members
        return self._members[id(schema)]

    def _walk(self, schema: Schema, value: Any, path: JsonPath) -> Iterator[RequestMismatch]:
        members, kind = self._members_of(schema), _json_type(value)
        fitting = [each for each in members if each.get("type", kind) in (kind, kind == "integer" and "number")]
        if not fitting:
            yield RequestMismatch(path, "null" if value is None else "type", _in_words(members), value)
        elif kind == "object":
            yield from self._object(fitting, value, path)
        elif limit := _broken_limit(schema, fitting, value, kind):
            yield RequestMismatch(path, "type" if value == [] else "value", limit, value)
        elif kind == "array":
            yield from min((list(self._items(each, schema, value, path)) for each in fitting), key=_gravity)

    def _items(self, member: Schema, schema: Schema, items: list[Any], path: JsonPath) -> Iterator[RequestMismatch]:
        for at, item in enumerate(items if member.get("items") else ()):
            if isinstance(item, dict) and item.get("type") in schema.get("excludedTypes", ()):
                yield RequestMismatch((*path, at, "type"), "place", "a block that this role may hold", item["type"])
            else:
                yield from self._walk(member["items"], item, (*path, at))

    def _object(self, members: list[Schema], value: dict[str, Any], path: JsonPath) -> Iterator[RequestMismatch]:
        if any("properties" not in each for each in members):
            return
        for tag in (each for each in _TAGS if value.get(each) is not None):
            tagged = [(each, self._words(each["properties"][tag])) for each in members if tag in each["properties"]]
            meant = [each for each, words in tagged if words is None or value[tag] in words]
            if tagged and not meant:
                allowed = ", ".join(dict.fromkeys(str(word) for _, words in tagged for word in words or ()))
                yield RequestMismatch((*path, tag), "type" if tag == "role" else "unknown type", allowed, value[tag])
                return
            members = meant or members
        # Members that share their tags are one thing to the server, so each may have the keys of another.
        known = {key: schema for each in reversed(members) for key, schema in each["properties"].items()}
        found = [(list(self._fields(each, known, value, path)), value.keys() - each["properties"]) for each in members]
        yield from min(found, key=lambda each: (_gravity(each[0]), len(each[1])))[0]
        unknown = (key for key in value if key not in known)
        yield from (RequestMismatch((*path, key), "unknown field", "no such field", value[key]) for key in unknown)

    def _fields(
        self, member: Schema, known: Schema, value: dict[str, Any], path: JsonPath
    ) -> Iterator[RequestMismatch]:
        for key, schema in {**known, **member["properties"]}.items():
            is_required = key in member.get("required", ())
            if not is_required and (key not in value or (value[key] is None and schema.get("nullable"))):
                continue
            here = (*path, key)
            found = self._walk(schema, value[key], here) if key in value else [RequestMismatch(here, "null", "")]
            for each in found:
                if each.path == here and each.kind == "null" and is_required:
                    kind: MismatchKind = "omitted" if schema.get("omittable") else "missing"
                    each = RequestMismatch(here, kind, _in_words(self._members_of(schema)))
                is_lenient = each.path == here and each.kind in ("type", "missing") and schema.get("lenient")
                yield replace(each, is_lenient=True) if is_lenient else each

    def _words(self, schema: Schema) -> list[Any] | None:
        """None if any string will do."""
        if id(schema) not in self._tags:
            members = [each for each in self._members_of(schema) if each.get("type") != "null"]
            is_closed = all("enum" in each for each in members)
            self._tags[id(schema)] = [word for each in members for word in each["enum"]] if is_closed else None
        return self._tags[id(schema)]


def _json_type(value: Any) -> str:
    return "integer" if type(value) is float and value.is_integer() else _JSON_TYPES.get(type(value), "null")


def _broken_limit(schema: Schema, members: list[Schema], value: Any, kind: str) -> str | None:
    if all("enum" in each and value not in each["enum"] for each in members):
        return ", ".join(str(word) for each in members for word in each["enum"])
    if kind == "string" and "pattern" in schema and not re.fullmatch(schema["pattern"], value):
        return f"a match for {schema['pattern']}"
    low, high, unit = _BOUNDS.get(kind, ("", "", ""))
    if low in schema or high in schema:
        size = len(value) if unit else value
        if not schema.get(low, -math.inf) <= size <= schema.get(high, math.inf):
            limits = (f"{word} {schema[key]}" for word, key in (("at least", low), ("at most", high)) if key in schema)
            return " and ".join(limits) + unit
    return None


def _in_words(members: list[Schema]) -> str:
    kinds = (_IN_WORDS.get(each.get("type", ""), "a value") for each in members if each.get("type") != "null")
    return " or ".join(dict.fromkeys(kinds))


def _gravity(mismatches: list[RequestMismatch]) -> int:
    return sum(_GRAVITY.get(each.kind, 1) for each in mismatches)
