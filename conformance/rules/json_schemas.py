"""Checks JSON schemas, and values against them.

jsonschema is imported where it is used, since importing it takes longer than a whole case and few cases need it.
"""

from collections.abc import Iterator
from typing import Any

from conformance.core.json_values import compact, mapping, string

SCHEMA_KEYWORDS = ("items", "additionalProperties", "propertyNames", "contains", "not", "if", "then", "else")
SCHEMA_LISTS = ("anyOf", "oneOf", "allOf", "prefixItems")
SCHEMA_MAPS = ("properties", "patternProperties", "dependentSchemas", "$defs", "definitions")
"""With the two above, the keywords that hold a schema, a list of them, or one by each name."""


def unmet_demand(value: Any, schema: Any) -> str | None:
    """The part of the schema that the value breaks, in the schema's words and none of the model's."""
    from jsonschema import Draft202012Validator
    from jsonschema.exceptions import best_match
    from referencing import Registry

    try:  # with an empty registry, a `$ref` to a URL is not fetched
        error = best_match(Draft202012Validator(schema, registry=Registry()).iter_errors(value))
    except Exception:  # the request's schema is broken, in one of many ways, so it demands nothing
        return None
    return f"{'.'.join(map(str, error.absolute_schema_path))}: {compact(error.validator_value)}" if error else None


def flaw_in(schema: Any) -> str | None:
    """The keyword that makes this no valid JSON schema, with its value."""
    from jsonschema import Draft202012Validator, SchemaError

    try:
        Draft202012Validator.check_schema(schema)
    except SchemaError as error:
        return f"{'.'.join(map(str, error.absolute_path))}: {compact(error.instance)}"
    return None


def subschemas(schema: Any, path: str = "", depth: int = 1) -> Iterator[tuple[str, dict[str, Any], int]]:
    """The schema and all those in it, each with its path and its level among objects. References are not followed."""
    if not isinstance(schema, dict):
        return
    yield path, schema, depth
    for key, value in schema.items():
        if key in SCHEMA_MAPS:
            for name, each in mapping(value).items():
                yield from subschemas(each, f"{path}.{key}.{name}", depth + (key == "properties"))
        elif key in (*SCHEMA_LISTS, "items") and isinstance(value, list):
            for at, each in enumerate(value):
                yield from subschemas(each, f"{path}.{key}.{at}", depth)
        elif key in SCHEMA_KEYWORDS:
            yield from subschemas(value, f"{path}.{key}", depth)


def referred_to(schema: dict[str, Any], root: Any) -> dict[str, Any] | None:
    """What its `$ref` points at. None if it has none, or that is not in the same document."""
    start, *steps = string(schema.get("$ref")).split("/")
    for step in steps:
        is_position = isinstance(root, list) and step in map(str, range(len(root)))
        root = root[int(step)] if is_position else mapping(root).get(step.replace("~1", "/").replace("~0", "~"))
    return root if start == "#" and isinstance(root, dict) else None


def is_recursive(root: dict[str, Any]) -> bool:
    def targets(schema: dict[str, Any]) -> list[dict[str, Any]]:
        used = {key: value for key, value in schema.items() if key not in ("$defs", "definitions")}
        return [target for _, each, _ in subschemas(used) if (target := referred_to(each, root))]

    refers, waiting = dict[int, set[int]](), [root]
    while waiting:
        if id(schema := waiting.pop()) not in refers:
            waiting += (found := targets(schema))
            refers[id(schema)] = set(map(id, found))
    while ends := [each for each, others in refers.items() if others.isdisjoint(refers)]:
        refers = {each: others for each, others in refers.items() if each not in ends}
    return bool(refers)
