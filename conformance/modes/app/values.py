"""Makes up a value that fits a JSON schema, for structured output and for side calls that ask for one."""

import math
import re
from typing import Any

from conformance.core.json_values import mapping, mappings

_MAX_DEPTH = 12
_FORMATS = {
    "date": "2026-01-02",
    "date-time": "2026-01-02T03:04:05Z",
    "time": "03:04:05Z",
    "duration": "P1D",
    "email": "someone@example.com",
    "uri": "https://example.com/",
    "uuid": "123e4567-e89b-42d3-a456-426614174000",
    "ipv4": "192.0.2.1",
}
_SAYS_GO_ON = re.compile(r"(?<![a-z])(safe|ok|allow|valid|relevant|approv|pass|accept|done|complete|on_topic)", re.I)
"""A guardrail or a critic has to let the conversation through, so flags with these names are true."""


def value_for(schema: Any, text: str) -> Any:
    """Each string that is free to hold anything holds `text`."""
    return _Maker(mapping(schema), text).make(schema, "", 0)


def fits(value: Any, schema: Any) -> bool:
    """False too if the schema is invalid, or refers to something outside itself."""
    from jsonschema import Draft202012Validator
    from referencing import Registry

    try:
        return bool(Draft202012Validator(schema, registry=Registry()).is_valid(value))
    except Exception:  # an invalid schema makes the validator fail in any way
        return False


class _Maker:
    def __init__(self, root: dict[str, Any], text: str) -> None:
        self._root, self._text = root, text

    def make(self, given: Any, name: str, depth: int) -> Any:
        schema = self._resolved(given)
        if choices := self._choices(schema):
            return choices[0]
        if depth > _MAX_DEPTH:
            return None
        if options := mappings(schema.get("anyOf") or schema.get("oneOf")):
            # Deep down, null is the way out of a schema that holds itself.
            options.sort(key=lambda each: (each.get("type") == "null") != (depth > 3))
            return self.make(options[0], name, depth + 1)
        kinds = schema.get("type") or ("object" if "properties" in schema else "string")
        match next((each for each in kinds if each != "null"), "null") if isinstance(kinds, list) else kinds:
            case "object":
                wanted = mapping(schema.get("properties")).items()
                required = schema.get("required") or ()
                return {key: self.make(each, key, depth + 1) for key, each in wanted if depth < 3 or key in required}
            case "array":
                return self._array(schema, name, depth)
            case "integer" | "number" as kind:
                return _number(schema, whole=kind == "integer")
            case "boolean":
                return bool(_SAYS_GO_ON.search(name))
            case "null":
                return None
        if (shape := schema.get("format")) in _FORMATS:
            return _FORMATS[shape]
        return self._text.ljust(schema.get("minLength") or 0, ".")[: schema.get("maxLength")]

    def _array(self, schema: dict[str, Any], name: str, depth: int) -> list[Any]:
        if fixed := mappings(schema.get("prefixItems")):
            return [self.make(each, name, depth + 1) for each in fixed]
        # A side call that picks tools has to leave the named ones in, so every choice is taken.
        if choices := self._choices(self._resolved(schema.get("items"))):
            return choices[: schema.get("maxItems")]
        count = min(schema.get("minItems") or int(depth < 3), 100)
        return [self.make(schema.get("items"), name, depth + 1) for _ in range(count)][: schema.get("maxItems")]

    def _choices(self, schema: dict[str, Any]) -> list[Any]:
        options = [schema, *map(self._resolved, mappings(schema.get("anyOf") or schema.get("oneOf")))]
        return [value for each in options for value in ([each["const"]] if "const" in each else each.get("enum") or ())]

    def _resolved(self, given: Any) -> dict[str, Any]:
        schema = mapping(given)
        for part in mappings(schema.get("allOf")):
            part = self._followed(part)
            schema = schema | part | {"properties": mapping(schema.get("properties")) | mapping(part.get("properties"))}
        return self._followed(schema)

    def _followed(self, schema: dict[str, Any]) -> dict[str, Any]:
        if not isinstance(reference := schema.get("$ref"), str):
            return schema
        target = self._root
        for key in reference.split("/")[1:]:
            target = mapping(target.get(key))
        return target


def _number(schema: dict[str, Any], whole: bool) -> float:
    above, below = schema.get("exclusiveMinimum", -math.inf), schema.get("exclusiveMaximum", math.inf)
    low, high = schema.get("minimum", above), schema.get("maximum", below)
    step = schema.get("multipleOf") or 1
    near = [step * (low // step + each) for each in (0, 1)] if math.isfinite(low) else []
    near += [step * (high // step - each) for each in (0, 1)] if math.isfinite(high) else []
    value = next((each for each in (step, *near) if low <= each <= high and above < each < below), (low + high) / 2)
    return int(value) if whole and math.isfinite(value) else value
