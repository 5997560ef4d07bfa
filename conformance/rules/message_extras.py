"""`message.*`: whether the fields that no other rule compares reached the application."""

from conformance.core.wire_format import FURTHER_CHOICES
from conformance.rules.contexts import MessageContext, once_per_context
from conformance.rules.evidence import Quoted
from conformance.rules.message_content import rule
from conformance.rules.registry import Breach
from conformance.rules.tracing import Holder, Trace, traces_in


@once_per_context
def owed_to_application(context: MessageContext) -> list[Trace]:
    """The traces that a client has to hand on. One that asked for several choices has other ways to give those."""
    return [
        trace
        for trace in traces_in(context.expected.reply)
        if (trace.extra.origin != "vendor envelope" or trace.facts(context.provider))
        and not (trace.extra.path == FURTHER_CHOICES and context.turn.params.get("n", 1) != 1)
    ]


def _level(trace: Trace, context: MessageContext) -> str:
    if facts := trace.facts(context.provider):
        return facts.keep
    return "must" if trace.extra.origin == "specification" else "should"


def _lost(context: MessageContext, level: str) -> Breach | None:
    if not (traces := [trace for trace in owed_to_application(context) if _level(trace, context) == level]):
        return None
    got = context.got
    message = Holder([got.everything, got.text, got.reasoning, [call.raw for call in got.calls + got.invalid_calls]])
    if not (lost := [trace for trace in traces if not message.has(trace)]):
        return None
    names = ", ".join(f"`{name}`" for name in list(dict.fromkeys(trace.name for trace in lost))[:3])
    said = {trace.path: trace.pieces[0] if len(trace.pieces) == 1 else list(trace.pieces) for trace in lost}
    return Breach(f"The value of {names} was lost.", Quoted(said), "nothing", lost[0].extra.frame)


@rule("message.field", unless=("message.tool-calls",), reads="everything", survives_translation=False)
def field(context: MessageContext) -> Breach | None:
    return _lost(context, "must")


@rule("message.model", reads="everything", applies_to_gateway=False)
def model(context: MessageContext) -> Breach | None:
    """Only where the first frame has a blank name. A client that reports none would otherwise be told every time."""
    decoded = context.expected.decoded
    starts_blank = any(chunk.data.get("model") == "" for chunk in decoded.chunks[:1])
    if starts_blank and decoded.model and not Holder(context.got.everything).has_name(decoded.model):
        return Breach(
            "The name of the model that answered was lost.", decoded.model, "nothing", decoded.chunks[0].frame
        )
    return None


@rule("message.vendor-field", unless=("message.tool-calls",), reads="everything", survives_translation=False)
def vendor_field(context: MessageContext) -> Breach | None:
    return _lost(context, "should")
