"""Reads and writes the value at a path such as `tools.0.strict` in a JSON value."""

from typing import Any


def value_at(body: Any, path: str) -> Any:
    """None if there is none."""
    for key in path.split("."):
        if isinstance(body, list) and key.isdecimal() and int(key) < len(body):
            body = body[int(key)]
        else:
            body = body.get(key) if isinstance(body, dict) else None
    return body


def with_value(body: Any, path: str, value: Any) -> Any:
    """A copy with that value at the path, or without the key if the value is None."""
    key, _, rest = path.partition(".")
    value = with_value(value_at(body, key), rest, value) if rest else value
    if isinstance(body, list) and key.isdecimal():
        return [value if at == int(key) else item for at, item in enumerate(body)]
    changed = {**(body if isinstance(body, dict) else {}), key: value}
    return {name: item for name, item in changed.items() if name != key or value is not None}
