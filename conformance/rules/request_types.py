"""`request.*`: what a mismatch with the protocol's types means at this provider."""

from conformance.core.request_types import MismatchKind, RequestMismatch, dotted
from conformance.providers import Provider
from conformance.providers.schema import Refusable, Refusal
from conformance.rules.contexts import RequestContext
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach

SAME_CAUSE = tuple(
    f"request.{name}"
    for name in (
        "history", "text", "images", "files", "tool-calls", "tool-results", "tool-arguments", "tools", "tool-choice",
        "response-format", "content-parts", "role", "user-names", "token-limit", "refused-field", "media",
        "echo-forbidden", "tool-pairing",
    )
)  # fmt: skip
"""Rules that say what was lost or refused, where the types could say only that its shape is wrong."""

_SUMMARIES: dict[MismatchKind, str] = {
    "type": "`{}` does not have the shape that the protocol defines.",
    "missing": "The required `{}` is missing.",
    "omitted": "The required `{}` is missing.",
    "value": "`{}` has a value that the protocol lacks.",
    "unknown type": "`{}` has a value that the protocol lacks in that place.",
    "place": "`{}` has a value that the protocol lacks in that place.",
    "null": "`{}` is null, which the protocol does not allow.",
    "unknown field": "`{}` is no field of the protocol.",
}
_REFUSED_AS: dict[MismatchKind, Refusable] = {
    "value": "invalid_values",
    "place": "invalid_values",
    "null": "null_values",
    "unknown type": "unknown_types",
    "unknown field": "unknown_fields",
}


def clients_own(context: RequestContext, mismatches: list[RequestMismatch]) -> list[RequestMismatch]:
    """Without what the scenario has the application pass as it is, and what the provider is known to take."""
    turn = context.turn
    return [
        each
        for each in beyond_dialect(context.provider, mismatches)
        if not (each.path and each.path[0] in turn.params)
        and not (each.kind == "value" and turn.max_tokens and each.value == turn.max_tokens)
    ]


def beyond_dialect(provider: Provider, mismatches: list[RequestMismatch]) -> list[RequestMismatch]:
    if not mismatches:
        return []
    switches = (provider.thinking.switch(True), provider.thinking.switch(False), provider.parameters.always)
    own = [(key, value) for switch in switches for key, value in switch.items()]
    extensions = tuple(f"{path}." for path in (*provider.extensions.paths, *provider.parameters.renamed.values()))
    return [
        each
        for each in mismatches
        if not f"{each.field}.".startswith(extensions)
        and not any(each.field == key and (each.kind == "unknown field" or each.value == value) for key, value in own)
    ]


def refused(context: RequestContext, mismatches: list[RequestMismatch]) -> Breach | None:
    for each in mismatches:
        if refusal := _refusal(context.provider, each):
            message = f"{dotted(each.path)}: expected {each.allowed}."
            return breach_of(each, refusal.model_copy(update={"message": message}))
    return None


def doubtful(context: RequestContext, mismatches: list[RequestMismatch]) -> Breach | None:
    """Fields and types of a vendor's own are too common to be doubted."""
    is_known = "invalid_values" in context.provider.refuses
    doubted = (each for each in mismatches if each.kind in ("value", "place", "null") or each.is_lenient)
    return None if is_known else next(map(breach_of, doubted), None)


def _refusal(provider: Provider, mismatch: RequestMismatch) -> Refusal | None:
    if mismatch.kind in ("type", "missing"):
        return provider.refuses.get("invalid_values") if mismatch.is_lenient else Refusal()
    if mismatch.kind == "unknown field" and len(mismatch.path) == 1:
        return provider.refuses.get("unknown_parameters")
    return provider.refuses.get(_REFUSED_AS[mismatch.kind]) if mismatch.kind in _REFUSED_AS else None


def breach_of(mismatch: RequestMismatch, refusal: Refusal | None = None) -> Breach:
    actual = "null" if mismatch.kind == "null" else '""' if mismatch.value == "" else Quoted(mismatch.value)
    summary = _SUMMARIES[mismatch.kind].format(mismatch.field)
    return Breach(summary, f"{dotted(mismatch.path)}: {mismatch.allowed}", actual, refusal=refusal)
