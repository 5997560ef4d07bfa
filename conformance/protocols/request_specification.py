"""Holds a protocol's requests against the two files in its folder that specify them.

`request_types.json` is generated from the official SDK by `scripts/request_types.py`. `request.yaml` names that SDK's
type, and adds what types cannot say.
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import Field

from conformance.core.request_types import RequestMismatch, RequestTypes
from conformance.providers.files import FileModel, read_model
from conformance.rules import refused_request, request_types
from conformance.rules.contexts import DeliveryContext, RequestContext, once_per_context
from conformance.rules.registry import RuleBook

TYPES_FILE = "request_types.json"


class Amendments(FileModel):
    """A field is named `TYPE.key`. `TYPE` is `request`, a class of the SDK or the `type` that it has on the wire, and
    both halves may be globs."""

    sdk: str
    sdk_type: str | dict[str, str | list[str]]
    """Or the type of each top-level field, where the SDK has none for the body. Brackets stand for a list."""
    omittable: tuple[str, ...] = ()
    """The types require these, and the protocol's own vendor does without them."""
    lenient: tuple[str, ...] = ()
    """Only that vendor is known to insist on these, and on their types."""
    beta_header: str | None = None
    """With this header, a request may hold fields and types that no SDK has yet."""
    fields: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """Keywords to add to a field, such as its range. With a `type` they replace it, or declare a new one."""


def hold_to_specification(
    book: RuleBook[Any], folder: Path, unless: tuple[str, ...], respell: Callable[[Any], Any] = lambda body: body
) -> None:
    """Registers the rules. `unless` has the protocol's own rules that say more of the same faults.

    `respell` gives a body in the types' own spelling, where the service reads several.
    """

    @once_per_context
    def mismatches(context: RequestContext) -> list[RequestMismatch]:
        found = types_in(folder).mismatches(respell(context.request.json))
        if _amendments(folder).beta_header in context.request.headers:
            found = [each for each in found if each.kind not in ("unknown field", "unknown type")]
        return request_types.clients_own(context, found)

    unless = (*unless, *request_types.SAME_CAUSE)
    book.request.rule("request.well-formed", unless=unless, passes_on_refusal=True)(
        lambda context: request_types.refused(context, mismatches(context))
    )
    book.request.rule("request.defined-values", unless=(*unless, "request.well-formed"))(
        lambda context: request_types.doubtful(context, mismatches(context))
    )
    book.delivery.rule("request.well-formed", suppresses=("request.refused-field", "request.accepted"))(
        lambda context: refused_request.mismatch_behind_error(_respelled(context, respell), types_in(folder))
    )


def _respelled(context: DeliveryContext, respell: Callable[[Any], Any]) -> DeliveryContext:
    refused = context.recorded
    return replace(context, recorded=replace(refused, body=respell(refused.body))) if refused else context


@cache
def _amendments(folder: Path) -> Amendments:
    return read_model(folder / "request.yaml", Amendments)


@cache
def types_in(folder: Path) -> RequestTypes:
    types = json.loads((folder / TYPES_FILE).read_bytes())["$defs"]
    declared = _amendments(folder)
    flags = [(name, {flag: True}) for flag in ("omittable", "lenient") for name in getattr(declared, flag)]
    for name, keywords in (*declared.fields.items(), *flags):
        _amend(types, name, keywords)
    return RequestTypes(types)


def _amend(types: dict[str, Any], name: str, keywords: dict[str, Any]) -> None:
    owner, _, key = name.rpartition(".")
    fields = [each["properties"] for each in _named(types, owner)]
    if "type" in keywords:
        found = [(properties, key) for properties in fields]
    else:
        found = [(properties, each) for properties in fields for each in properties if fnmatchcase(each, key)]
    assert found, f"request.yaml amends {name}, which the SDK's types no longer have"
    for properties, each in found:
        properties[each] = dict(keywords) if "type" in keywords else properties[each] | keywords


def _named(types: dict[str, Any], glob: str) -> Iterator[dict[str, Any]]:
    for name, schema in types.items():
        names = (name.rpartition("__")[2], *schema.get("properties", {}).get("type", {}).get("enum", ()))
        if "properties" in schema and any(fnmatchcase(each, glob) for each in names):
            yield schema
