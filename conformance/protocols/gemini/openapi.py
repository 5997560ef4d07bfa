"""The subset of OpenAPI in `parameters` and `responseSchema`: what it means as JSON Schema, and what it lacks."""

from collections.abc import Iterator
from typing import Any

from conformance.core.json_values import integer, mapping
from conformance.protocols.gemini.spelling import camel_case
from conformance.rules.json_schemas import subschemas

_COUNTS = ("minItems", "maxItems", "minLength", "maxLength", "minProperties", "maxProperties")
"""These may be written as strings."""
_LACKED = (
    "$schema", "additionalProperties", "propertyNames", "const", "exclusiveMinimum", "exclusiveMaximum",
    "patternProperties",
)  # fmt: skip


def as_json_schema(schema: Any) -> Any:
    if not isinstance(schema, dict):
        return schema
    converted: dict[str, Any] = {}
    for key, value in ((camel_case(key), value) for key, value in schema.items() if value is not None):
        if key == "type" and isinstance(value, str):
            converted |= {} if value == "TYPE_UNSPECIFIED" else {key: value.lower()}
        elif key in ("properties", "defs") and isinstance(value, dict):
            converted["$defs" if key == "defs" else key] = {name: as_json_schema(each) for name, each in value.items()}
        elif key == "ref" and isinstance(value, str):
            converted["$ref"] = value.replace("#/defs/", "#/$defs/")
        elif key == "anyOf" and isinstance(value, list):
            converted[key] = list(map(as_json_schema, value))
        elif key in _COUNTS and integer(value) is not None:
            converted[key] = integer(value)
        elif key != "propertyOrdering" and (key, value) != ("format", "enum"):
            converted[key] = as_json_schema(value) if key in ("items", "additionalProperties") else value
    if converted.pop("nullable", False) is True:
        return {"anyOf": [converted, {"type": "null"}]}
    return converted


def faults_in(schema: Any) -> Iterator[tuple[str, str]]:
    """What the service refuses in it, each with its path."""
    for path, node, _ in subschemas(as_json_schema(mapping(schema))):
        yield from ((f"`{keyword}`", f"{path}.{keyword}") for keyword in _LACKED if keyword in node)
        if isinstance(node.get("type"), list):
            yield "a list of types", f"{path}.type"
        if node.get("type") == "array" and "items" not in node:
            yield "an array without `items`", path
