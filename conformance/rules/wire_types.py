"""`wire.*`: every frame, against the types that its protocol declares."""

from conformance.rules.contexts import AnyResponseContext
from conformance.rules.evidence import Quoted
from conformance.rules.registry import WIRE, Breach

_SUMMARIES = {
    "type": "`{}` has the wrong type.",
    "range": "`{}` is out of range.",
    "enumeration": "`{}` has a value that the specification lacks.",
    "missing": "`{}` is missing.",
}


def _first_mismatch(context: AnyResponseContext, *kinds: str) -> Breach | None:
    if not context.succeeded:
        return None
    for each in context.decoded.inventory.mismatches:
        if each.kind in kinds:
            actual = '""' if each.value == "" else Quoted(each.value)
            return Breach(_SUMMARIES[each.kind].format(each.path), each.allowed, actual, each.frame)
    return None


@WIRE.rule("wire.type", unless=("wire.numbers",), split_from="wire.usage-sum")
def wrong_type(context: AnyResponseContext) -> Breach | None:
    return _first_mismatch(context, "type", "range")


@WIRE.rule("wire.value", unless=("wire.finish-value", "wire.tool-type", "wire.choices", "wire.usage-once"))
def wrong_value(context: AnyResponseContext) -> Breach | None:
    return _first_mismatch(context, "enumeration", "missing")
