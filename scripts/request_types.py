"""Writes each protocol's `request_types.json` from its official SDK's types: `python scripts/request_types.py`"""

import json
import pkgutil
from importlib import metadata
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from conformance.protocols.request_specification import TYPES_FILE, Amendments
from conformance.providers.files import read_model

PROTOCOLS = Path(__file__).parents[1] / "conformance" / "protocols"
_PROSE = ("description", "title", "default", "format")


def generated() -> dict[Path, str]:
    """By file, what it should hold."""
    declared = sorted(PROTOCOLS.glob("*/request.yaml"))
    return {path.with_name(TYPES_FILE): _document(read_model(path, Amendments)) for path in declared}


def _document(declared: Amendments) -> str:
    schema = TypeAdapter(pkgutil.resolve_name(declared.sdk_type)).json_schema()
    types = {"request": schema, **dict(sorted(schema.pop("$defs").items()))}
    # A type a line, so that a new release of the SDK gives a diff that can be read.
    lines = (f"{json.dumps(name)}:{json.dumps(_bare(each), separators=(',', ':'))}" for name, each in types.items())
    body = ",\n".join(lines)
    return f'{{"version":"{metadata.version(declared.sdk)}","$defs":{{\n{body}\n}}}}\n'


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
