"""Writes each protocol's `request_types.json` from its official SDK's types: `python scripts/request_types.py`"""

import json
import pkgutil
from importlib import metadata
from pathlib import Path
from types import GenericAlias
from typing import Any

import botocore.session
from pydantic import TypeAdapter, create_model

from conformance.protocols.request_specification import TYPES_FILE, Amendments
from conformance.providers.files import read_model

PROTOCOLS = Path(__file__).parents[1] / "conformance" / "protocols"
_PROSE = ("description", "title", "default", "format")
_SHAPE_TYPES = {"list": "array", "map": "object", "blob": "string", "long": "integer", "float": "number"}
_BOUNDS = {"string": ("minLength", "maxLength"), "array": ("minItems", "maxItems")}
_BOUNDS |= dict.fromkeys(("integer", "number"), ("minimum", "maximum"))


def generated() -> dict[Path, str]:
    """By file, what it should hold. An SDK that is no dependency of ours counts only where it is installed."""
    declared = {path: read_model(path, Amendments) for path in sorted(PROTOCOLS.glob("*/request.yaml"))}
    installed = (path for path, each in declared.items() if any(metadata.distributions(name=each.sdk)))
    return {path.with_name(TYPES_FILE): _document(declared[path]) for path in installed}


def _document(declared: Amendments) -> str:
    if isinstance(declared.sdk_type, dict):
        schema = _from_fields(declared.sdk_type)
    elif declared.sdk == "botocore":
        schema = _from_service_model(*declared.sdk_type.split(":"))
    else:
        schema = TypeAdapter(pkgutil.resolve_name(declared.sdk_type)).json_schema()
    types = {"request": schema, **dict(sorted(schema.pop("$defs").items()))}
    # A type a line, so that a new release of the SDK gives a diff that can be read.
    lines = (f"{json.dumps(name)}:{json.dumps(_bare(each), separators=(',', ':'))}" for name, each in types.items())
    body = ",\n".join(lines)
    return f'{{"version":"{metadata.version(declared.sdk)}","$defs":{{\n{body}\n}}}}\n'


def _from_fields(fields: dict[str, str | list[str]]) -> dict[str, Any]:
    def type_of(name: str | list[str]) -> Any:
        return GenericAlias(list, type_of(name[0])) if isinstance(name, list) else pkgutil.resolve_name(name)

    optional: dict[str, Any] = {key: (type_of(name), None) for key, name in fields.items()}
    schema: dict[str, Any] = create_model("request", **optional).model_json_schema()
    return schema


def _from_service_model(service: str, operation: str) -> dict[str, Any]:
    """botocore has no Python types. It has the service's own model, whose shapes become a JSON schema here."""
    definitions: dict[str, Any] = {}

    def schema_of(shape: Any) -> dict[str, Any]:
        if shape.type_name == "structure":
            return {} if shape.is_document_type else reference_to(shape)
        kind = _SHAPE_TYPES.get(shape.type_name, shape.type_name)
        names = dict(zip(("min", "max"), _BOUNDS.get(kind, ()), strict=False)) | {"enum": "enum", "pattern": "pattern"}
        limits = {names[key]: value for key, value in shape.metadata.items() if key in names}
        if "pattern" in limits and ("\\p{" in limits["pattern"] or "arn:" in limits["pattern"]):
            del limits["pattern"]  # Python cannot read the first kind, and recorders blank parts of the second
        return {"type": kind, **limits} | ({"items": schema_of(shape.member)} if kind == "array" else {})

    def reference_to(shape: Any) -> dict[str, Any]:
        if shape.name not in definitions:
            definitions[shape.name] = object_of(shape)
        return {"$ref": f"#/$defs/{shape.name}"}

    def object_of(shape: Any) -> dict[str, Any]:
        in_body = {name: each for name, each in shape.members.items() if "location" not in each.serialization}
        properties = {name: schema_of(each) | {"nullable": True} for name, each in in_body.items()}
        required = [name for name in shape.required_members if name in in_body]
        return {"type": "object", "properties": properties, "required": required}

    model = botocore.session.get_session().get_service_model(service)
    return object_of(model.operation_model(operation).input_shape) | {"$defs": definitions}


def _bare(schema: Any) -> Any:
    if isinstance(schema, list):
        return list(map(_bare, schema))
    if not isinstance(schema, dict):
        return schema
    bare = {key: _bare(value) for key, value in schema.items() if key not in _PROSE}
    if "const" in bare:
        bare["enum"] = [bare.pop("const")]
    if "properties" in schema:  # an object that declares its keys has no others
        bare["properties"] = {name: _bare(each) for name, each in schema["properties"].items()}
        bare.pop("additionalProperties", None)
    return bare


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8")
