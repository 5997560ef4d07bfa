"""Google's JSON has several spellings for one value. These functions give the one that this folder reads."""

import base64
import binascii
import re
from typing import Any

_USERS_OWN = frozenset({
    "args", "response", "parameters", "parametersJsonSchema", "responseSchema", "responseJsonSchema", "labels",
    "partMetadata",
})  # fmt: skip
"""The keys inside these are the application's or the model's."""
_LISTS = frozenset({"contents", "parts", "tools", "functionDeclarations", "stopSequences", "allowedFunctionNames"})
_UNDERSCORE = re.compile(r"_([a-z0-9])")


def camel_case(key: str) -> str:
    return _UNDERSCORE.sub(lambda found: found[1].upper(), key.lstrip("_")) if "_" in key else key


def respelled(value: Any) -> Any:
    """With keys in camelCase, without nulls, and with brackets around a list of one that came without them."""
    if isinstance(value, list):
        return list(map(respelled, value))
    if not isinstance(value, dict):
        return value
    fields = {}
    for written, item in value.items():
        key = camel_case(written)
        if item is not None:
            item = item if key in _USERS_OWN else respelled(item)
            fields[key] = [item] if key in _LISTS and isinstance(item, dict | str) else item
    return fields


def standard_base64(text: str) -> str:
    """The service also takes the URL-safe alphabet, and no padding. What is no base64 stays as it is."""
    standard = text.replace("-", "+").replace("_", "/").rstrip("=")
    standard += "=" * (-len(standard) % 4)
    return standard if bytes_of(standard) is not None else text


def bytes_of(text: str) -> bytes | None:
    try:
        return base64.b64decode(text, validate=True)
    except (binascii.Error, ValueError):
        return None
