"""What is private: all of a request or reply but what its protocol declares to be structure.

A protocol's `structure.yaml` has the keys that it defines, nested as on the wire, with lists left out. Each leaf is a
`Kind`. Any other key may be the user's or the model's, and is masked with all that it holds. The key `.`
gives the kind of a plain value that may stand in place of an object.
"""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from conformance.core.json_values import compact, walk

Kind = Literal["word", "name", "number", "label", "text"]
"""Kept, if the value looks like one: a `word` of the protocol, such as a role; the `name` of a model or response; a
`number` or flag. Masked: a `label`, which is a tool's name or a call's id, by its hash; and `text`, by its length."""

Declared = Kind | dict[str, Any]

_KEPT_STRINGS = {
    "word": re.compile(r"[a-z][a-z0-9_./-]{0,63}|[A-Z_]{1,64}"),
    "name": re.compile(r"[\w./:@+=-]{1,200}"),
    "number": re.compile(r"-?[0-9]{1,10}"),
}


class Structure(BaseModel):
    """With nothing declared, everything is masked."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    request: dict[str, Any] = {}
    reply: dict[str, Any] = {}
    """Of an unstreamed body and of every frame."""


def digest(text: str) -> str:
    return f"<{len(text)} characters, sha256 {hashlib.sha256(text.encode(errors='replace')).hexdigest()[:12]}>"


@dataclass
class Masker:
    """Masks JSON, and remembers what it kept and what it hid, for the sentences that are written about that JSON."""

    public: set[str]
    """Keys and labels that tell nothing. The words and names that are kept join them."""
    hidden: set[str] = field(default_factory=set)

    def mask(self, value: Any, declared: Declared) -> Any:
        if value is None or value in ("", [], {}):
            return value
        if isinstance(value, list) and declared != "text":
            return [self.mask(item, declared) for item in value]
        if isinstance(value, dict) and isinstance(declared, dict):
            return {
                key if key in declared else self.label(key): self.mask(item, declared.get(key, "text"))
                for key, item in value.items()
            }
        if isinstance(declared, dict):
            declared = declared.get(".", "text")
        if isinstance(value, str) and declared == "label":
            return self.label(value)
        if isinstance(declared, str) and _is_kept(value, declared):
            self.public.add(str(value))
            return value
        self.hidden.update(keys_and_values(value))
        return f"<{len(value if isinstance(value, str) else compact(value))} characters>"

    def label(self, text: str) -> str:
        if text in self.public:
            return text
        self.hidden.add(text)
        return digest(text)


def keys_and_values(value: Any) -> Iterator[str]:
    """Each as text."""
    for path, leaf in walk(value):
        yield from (step for step in path if isinstance(step, str))
        yield leaf if isinstance(leaf, str) else compact(leaf)


def _is_kept(value: Any, kind: str) -> bool:
    if isinstance(value, str):
        return kind in _KEPT_STRINGS and bool(_KEPT_STRINGS[kind].fullmatch(value))
    return kind == "number" and isinstance(value, int | float)
