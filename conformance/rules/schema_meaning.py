"""Whether a JSON schema that a client sent still means what the application's did.

Clients inline references, drop titles, and spell unions and constants in other ways. So each side is read as a list
of alternatives with no reference or union in them, and those are compared keyword by keyword.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from itertools import combinations, islice, product
from typing import Any

from conformance.core.json_values import compact, mapping, mappings, same, string
from conformance.rules.json_schemas import SCHEMA_KEYWORDS, SCHEMA_LISTS, SCHEMA_MAPS, referred_to

Schema = dict[str, Any]

_SAYS_NOTHING = {"title", "$schema", "$id", "$comment", "$defs", "definitions", "discriminator", "nullable"}
_ANNOTATIONS = {"description", "default", "examples", "deprecated"}
"""Adding one of these rules no value out."""
_IMPLIES_TYPE = {"enum", "properties", "items"}
_MAX_NESTING, _MAX_ALTERNATIVES = 32, 200


@dataclass(frozen=True)
class SchemaChange:
    path: str
    given: Any
    sent: Any


@dataclass(frozen=True)
class Leeway:
    """The rewriting that the provider requires."""

    refused: frozenset[str] = frozenset()
    """Keywords that may be dropped."""
    is_strict: bool = False
    """Optional properties may become required, take null and lose their defaults."""
    closes_maps: bool = False
    cuts_recursion: bool = False


def changed_meaning(given: Any, sent: Any, leeway: Leeway, path: str) -> SchemaChange | None:
    """The first place at which the two differ."""
    return None if same(given, sent) else _Comparison(given, sent, leeway).schemas(given, sent, path)


@dataclass
class _Comparison:
    given_root: Any
    sent_root: Any
    leeway: Leeway
    _found: dict[tuple[int, int], SchemaChange | None] = field(default_factory=dict)
    _open: list[int] = field(default_factory=list)

    def schemas(self, given: Any, sent: Any, path: str) -> SchemaChange | None:
        if not (isinstance(given, dict) and isinstance(sent, dict)):
            return None if same(given, sent) else SchemaChange(path, given, sent)
        pair, target = (id(given), id(sent)), id(referred_to(given, self.given_root) or given)
        if pair not in self._found and not (self.leeway.cuts_recursion and target in self._open):
            self._found[pair] = None  # while it is being compared, which ends a recursion
            self._open.append(target)
            self._found[pair] = self._unions(given, sent, path)
            self._open.pop()
        return self._found.get(pair)

    def _unions(self, given: Schema, sent: Schema, path: str) -> SchemaChange | None:
        wanted, offered = list(_alternatives(given, self.given_root)), list(_alternatives(sent, self.sent_root))
        if self.leeway.is_strict and {"type": "null"} not in wanted:
            offered = [each for each in offered if each != {"type": "null"}] or offered
        changes = [[self._keywords(one, other, path) for other in offered] for one in wanted]
        if len(wanted) > 1 and len(offered) != len(wanted) and any(map(all, changes)):
            return SchemaChange(path, given, sent)
        for one, row in zip(wanted, changes, strict=True):
            if all(row):  # the alternative of the same type, and then the deepest change, is the one that was meant
                ranked = zip(offered, filter(None, row), strict=True)
                return max(ranked, key=lambda each: (each[0].get("type") == one.get("type"), len(each[1].path)))[1]
        if any(map(all, zip(*changes, strict=True))):
            return SchemaChange(path, given, sent)
        loosened = "oneOf" in given and "oneOf" not in sent and "oneOf" not in self.leeway.refused
        if loosened and not all(self._exclude_each_other(*pair) for pair in combinations(wanted, 2)):
            return SchemaChange(f"{path}.oneOf", given["oneOf"], None)
        return None

    def _exclude_each_other(self, one: Schema, other: Schema) -> bool:
        def constants(schema: Schema, name: str) -> list[Any]:
            options = _alternatives(mapping(mapping(schema.get("properties")).get(name)), self.given_root)
            return [value for each in options for value in each.get("enum", [None])]

        if "enum" in one and "enum" in other:
            return not any(value in other["enum"] for value in one["enum"])
        tags = ((constants(one, name), constants(other, name)) for name in mapping(one.get("properties")))
        differ = any(None not in (*left, *right) and not any(each in right for each in left) for left, right in tags)
        return differ or one.get("type") != other.get("type")

    def _keywords(self, given: Schema, sent: Schema, path: str) -> SchemaChange | None:
        for key in dict.fromkeys([*given, *sent]):
            here, was, now = f"{path}.{key}", given.get(key), sent.get(key)
            if key not in sent:
                change = None if self._may_drop(key, given, sent) else SchemaChange(here, was, None)
            elif key not in given:
                change = None if self._may_add(key, given, sent) else SchemaChange(here, None, now)
            else:
                change = self._values(key, was, now, here)
            if change:
                return change
        return None

    def _values(self, key: str, given: Any, sent: Any, path: str) -> SchemaChange | None:
        if key == "additionalProperties" and sent is False and self.leeway.closes_maps:
            return None
        if key in SCHEMA_MAPS and isinstance(given, dict) and isinstance(sent, dict):
            names = dict.fromkeys([*given, *sent])
            inner = (self.schemas(given.get(name), sent.get(name), f"{path}.{name}") for name in names)
        elif key in (*SCHEMA_LISTS, "items") and len(mappings(given)) == len(mappings(sent)) > 0:
            inner = (self.schemas(*pair, f"{path}.{at}") for at, pair in enumerate(zip(given, sent, strict=False)))
        elif key in SCHEMA_KEYWORDS:
            return self.schemas(given, sent, path)
        else:
            return None if self._says_the_same(key, given, sent) else SchemaChange(path, given, sent)
        return next(filter(None, inner), None)

    def _says_the_same(self, key: str, given: Any, sent: Any) -> bool:
        if key in ("enum", "required") and isinstance(given, list) and isinstance(sent, list):
            was, now = set(map(compact, given)), set(map(compact, sent))
            return was == now or (key == "required" and self.leeway.is_strict and was < now)
        return string(given) in string(sent) if key == "description" else same(given, sent)

    def _may_drop(self, key: str, given: Schema, sent: Schema) -> bool:
        added_words = string(sent.get("description")).replace(string(given.get("description")), "", 1)
        return (
            key in self.leeway.refused
            or (key in added_words and key not in ("type", *SCHEMA_MAPS))  # the model still reads it there
            or (key == "default" and (self.leeway.is_strict or given[key] is None))
            or (key == "type" and "enum" in sent)
            or (key == "additionalProperties" and given[key] in (True, {}))
        )

    def _may_add(self, key: str, given: Schema, sent: Schema) -> bool:
        if key == "additionalProperties":  # no sound call has a property that the schema does not name
            return sent[key] in (True, {}) or (
                sent[key] is False and ("properties" in given or self.leeway.closes_maps)
            )
        return (
            key in _ANNOTATIONS
            or (key == "type" and not _IMPLIES_TYPE.isdisjoint(given))
            or (key == "required" and self.leeway.is_strict)
            or (key == "properties" and not sent[key])
            or (key == "items" and "prefixItems" in given)
        )


def _alternatives(schema: Schema, root: Any, inside: tuple[int, ...] = ()) -> Iterator[Schema]:
    """`inside` has the schemas that led here, so that one which is only a reference to itself ends."""
    own = {key: value for key, value in schema.items() if _says_something(key, value)}
    if schema.get("nullable") is True:
        yield {"type": "null"}
    inside, groups = (*inside, id(schema)), []
    if (target := referred_to(schema, root)) is not None and id(target) not in inside and len(inside) < _MAX_NESTING:
        del own["$ref"]
        groups.append([target])
    unions = ("anyOf", "oneOf", *(["allOf"] if len(mappings(own.get("allOf"))) == 1 else []))
    groups += [mappings(own.pop(key)) for key in unions if mappings(own.get(key))]
    options = ((each for branch in group for each in _alternatives(branch, root, inside)) for group in groups)
    for inner in islice(product(*(islice(each, _MAX_ALTERNATIVES) for each in options)), _MAX_ALTERNATIVES):
        yield from [{"type": "null"}] if {"type": "null"} in inner else _by_type(reduce(_merged, (*inner, own), {}))


def _says_something(key: str, value: Any) -> bool:
    is_default = (key, value) in (("required", []), ("items", {}), ("items", True), ("description", ""))
    return not (key in _SAYS_NOTHING or key.startswith("x-") or is_default)


def _merged(inner: Schema, outer: Schema) -> Schema:
    merged = inner | outer
    if isinstance(inner.get("properties"), dict) and isinstance(outer.get("properties"), dict):
        merged["properties"] = outer["properties"] | inner["properties"]
    if isinstance(inner.get("required"), list) and isinstance(outer.get("required"), list):
        merged["required"] = outer["required"] + inner["required"]
    return merged


def _by_type(schema: Schema) -> Iterator[Schema]:
    if "const" in schema:
        schema["enum"] = [schema.pop("const")]
    if not isinstance(schema.get("enum", []), list):
        schema["enum"] = [schema["enum"]]
    if not isinstance(types := schema.get("type"), list) or not types:
        yield {"type": "null"} if types == "null" else schema
        return
    values = {"enum": [each for each in schema["enum"] if each is not None]} if "enum" in schema else {}
    yield from ({"type": "null"} if each == "null" else schema | values | {"type": each} for each in types)
