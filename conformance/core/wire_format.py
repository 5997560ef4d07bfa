"""How a protocol declares the fields of its replies, and the one walk that holds a response against them.

Every value on the wire is then accounted for. A declared field is compared by a rule, is envelope, or is `traced`
to the application. Any other is a vendor's own: it is traced if it lies in `content`, and else listed as not judged.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

Origin = Literal["specification", "vendor content", "vendor envelope"]

FURTHER_CHOICES = "choices[1:]"
"""The path of what the choices after the first one hold."""

_TYPE_NAMES = {str: "a string", int: "an integer", float: "a number", bool: "true or false", list: "a list"}


@dataclass(frozen=True)
class Field:
    """What the specification says of one value. Null counts as absent."""

    json_type: type | None = None
    """None: any, or a rule of its own checks it."""
    values: tuple[str, ...] = ()
    minimum: float = -math.inf
    maximum: float = math.inf
    is_required: bool = False
    is_traced: bool = False
    fields: Mapping[str, "Field"] | None = None
    item: "Field | None" = None
    variants: Mapping[str, "Field"] | None = None
    is_content: bool = False

    @property
    def origin_of_unknowns(self) -> Origin:
        return "vendor content" if self.is_content else "vendor envelope"


def text(*values: str) -> Field:
    """A string, and one of `values` if any are given."""
    return Field(str, values)


def whole(minimum: float = 0, maximum: float = math.inf) -> Field:
    return Field(int, minimum=minimum, maximum=maximum)


def number(minimum: float = -math.inf, maximum: float = math.inf) -> Field:
    return Field(float, minimum=minimum, maximum=maximum)


def record(**fields: Field) -> Field:
    """An object. Its undeclared keys are not judged."""
    return Field(dict, fields=fields)


def content(**fields: Field) -> Field:
    """An object that holds what the model said, such as a message, block or call. Its undeclared keys are traced."""
    return Field(dict, fields=fields, is_content=True)


def list_of(item: Field) -> Field:
    return Field(list, item=item)


def by_type(variants: Mapping[str, Field], is_content: bool = True) -> Field:
    """An object whose `type` key says which of these it is. One of another type is a vendor's own, as a whole."""
    return Field(dict, variants=variants, is_content=is_content)


def required(declared: Field) -> Field:
    return replace(declared, is_required=True)


def traced(declared: Field) -> Field:
    """A field of the specification that no rule compares. What it holds has to reach the application somehow."""
    return replace(declared, is_traced=True)


def untyped(declared: Field) -> Field:
    """For an object or list whose type has a rule of its own. What it holds is still walked."""
    return replace(declared, json_type=None)


ANY = Field()
FLAG = Field(bool)
OBJECT = Field(dict)


@dataclass(frozen=True)
class ExtraValue:
    """A value on the wire that no rule compares and that is not envelope."""

    path: str
    """Its keys, joined by dots, with no list positions."""
    value: Any
    frame: int | None
    origin: Origin


@dataclass(frozen=True)
class Mismatch:
    """A value that the specification does not allow."""

    path: str
    value: Any
    frame: int | None
    kind: Literal["type", "range", "enumeration", "missing"]
    allowed: str


@dataclass
class Inventory:
    """What a response holds beyond, or against, its protocol's declared fields."""

    extras: list[ExtraValue] = field(default_factory=list)
    mismatches: list[Mismatch] = field(default_factory=list)

    @classmethod
    def of(cls, declared: Field, payloads: Iterable[tuple[int | None, Any]]) -> "Inventory":
        """From each frame's number and JSON."""
        inventory = cls()
        for frame, data in payloads:
            inventory._walk(declared, data, "", frame, in_traced=False)
        return inventory

    @classmethod
    def mismatches_in(cls, declared: Field, data: Any) -> list[Mismatch]:
        inventory = cls()
        inventory._walk(declared, data, "", None, in_traced=True)  # so that no extra value is noted
        return inventory.mismatches

    def _walk(self, declared: Field, value: Any, path: str, frame: int | None, in_traced: bool) -> None:
        if declared.json_type and (fault := _fault(declared, value)):
            self.mismatches.append(Mismatch(path, value, frame, *fault))
        if declared.is_traced and not in_traced:
            self._note(ExtraValue(path, value, frame, "specification"))
            in_traced = True
        if declared.item and type(value) is list:
            for item in value:
                self._walk(declared.item, item, path, frame, in_traced)
        elif declared.variants is not None and type(value) is dict:
            self._walk_variant(declared, value, path, frame, in_traced)
        elif declared.fields is not None and type(value) is dict:
            self._walk_fields(declared, value, f"{path}." if path else "", frame, in_traced)

    def _walk_variant(self, declared: Field, value: Any, path: str, frame: int | None, in_traced: bool) -> None:
        kind = str(value.get("type") or "")
        path = f"{path}[{kind}]" if path else kind
        if variant := (declared.variants or {}).get(kind):
            rest = value.copy()
            rest.pop("type", None)
            self._walk(variant, rest, path, frame, in_traced)
        elif not in_traced:
            self._note(ExtraValue(path, value, frame, declared.origin_of_unknowns))

    def _walk_fields(self, declared: Field, value: Any, prefix: str, frame: int | None, in_traced: bool) -> None:
        fields = declared.fields or {}
        for key, item in value.items():
            if item is None:
                continue
            if known := fields.get(key):
                self._walk(known, item, prefix + key, frame, in_traced)
            elif not in_traced:
                self._note(ExtraValue(prefix + key, item, frame, declared.origin_of_unknowns))
        for key, known in fields.items():
            if known.is_required and value.get(key) is None:
                self.mismatches.append(Mismatch(prefix + key, None, frame, "missing", _type_name(known)))

    def _note(self, extra: ExtraValue) -> None:
        if not _is_empty(extra.value):
            self.extras.append(extra)


def _fault(declared: Field, value: Any) -> tuple[Literal["type", "range", "enumeration"], str] | None:
    if not _has_type(value, declared.json_type):
        return "type", _type_name(declared)
    if declared.values and value not in declared.values:
        return "enumeration", ", ".join(declared.values)
    if declared.json_type in (int, float) and not declared.minimum <= value <= declared.maximum:
        limits = (("at least", declared.minimum), ("at most", declared.maximum))
        return "range", " and ".join(f"{word} {limit}" for word, limit in limits if math.isfinite(limit)) or "a number"
    return None


def _has_type(value: Any, json_type: type | None) -> bool:
    """As JSON Schema has it, 1 is a number and 1.0 is an integer."""
    if type(value) in (int, float) and json_type in (int, float):
        return json_type is float or value % 1 == 0
    return type(value) is json_type


def _type_name(declared: Field) -> str:
    return _TYPE_NAMES.get(declared.json_type, "an object") if declared.json_type else "a value"


def _is_empty(value: Any) -> bool:
    if isinstance(value, dict | list):
        return all(map(_is_empty, value.values() if isinstance(value, dict) else value))
    return not value
