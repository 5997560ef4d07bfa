"""`request.*`: whether a request reached the provider, and what a real provider made of it."""

import re
from typing import Any

from conformance.core.json_values import mappings
from conformance.rules.contexts import DeliveryContext
from conformance.rules.evidence import Quoted
from conformance.rules.registry import DELIVERY, Breach

_NOT_TAKEN = re.compile(
    r"unsupported|not support|unrecogni[sz]ed|unknown (field|name|param|argument)|not permitted|(not|only) allowed"
    r"|cannot specify",
    re.IGNORECASE,
)
_IN_EVERY_REQUEST = frozenset({"model", "role", "content", "type"})


@DELIVERY.rule("request.sent")
def sent(context: DeliveryContext) -> Breach | None:
    if context.got.raised and not context.paths:
        exception = Quoted(f"{context.got.raised}: {context.got.error}")
        return Breach(f"The adapter raised {context.got.raised} before it sent anything.", "a request", exception)
    return None


@DELIVERY.rule("request.endpoint")
def endpoint(context: DeliveryContext) -> Breach | None:
    if context.paths and not any(map(context.endpoint.parse, context.paths)):
        return Breach("The request went to another API.", str(context.endpoint), context.paths[-1])
    return None


@DELIVERY.rule("request.once")
def once(context: DeliveryContext) -> Breach | None:
    if context.replies > 1:
        return Breach("A request was sent again after a sound reply.", "one request", f"{context.replies} requests")
    return None


@DELIVERY.rule("request.refused-field")
def field_named_by_error(context: DeliveryContext) -> Breach | None:
    """No file lists all that a provider refuses, but its own error often says which field it does not take."""
    if not (context.recorded and context.recorded.request):
        return None
    error = context.recorded.response.body.decode(errors="replace")
    optional = _optional_fields(context.recorded.request.json, context.history_key)
    named = [field for field in optional if _names(error, field)]
    if named and _NOT_TAKEN.search(error):
        return Breach("The provider's error names a field that it does not take.", "status 200", ", ".join(named))
    return None


def _optional_fields(body: dict[str, Any], history_key: str) -> list[str]:
    holders = (body, *mappings(body.get(history_key)))
    return sorted({key for holder in holders for key in holder} - _IN_EVERY_REQUEST - {history_key})


def _names(error: str, field: str) -> bool:
    """Without `_` a name may be an ordinary word, so it counts only in quotes, or after a dot or a colon."""
    before = r"\b" if "_" in field else r"(?<!role )(?:['\"`.]|: )"
    ends_a_path = r"\b(?!\"\s*:|\[|\.\w)"  # and is no key of the error's own JSON
    return re.search(before + re.escape(field) + ends_a_path, error) is not None


@DELIVERY.rule("request.accepted", unless=("request.refused-field",))
def accepted(context: DeliveryContext) -> Breach | None:
    if context.refused is not None and context.broke_dialect:
        return Breach("The provider refused a request that broke its dialect.", "status 200", Quoted(context.refused))
    return None
