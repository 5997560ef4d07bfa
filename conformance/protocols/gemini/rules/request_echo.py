"""`request.*`: whether signatures and ids go back, on the parts that bore them."""

from collections.abc import Iterator
from typing import NamedTuple

from conformance.core.json_values import compact
from conformance.core.reply import Part, ToolCall
from conformance.protocols.gemini.parts import STAND_INS, signature_of
from conformance.protocols.gemini.rules.book import GEMINI_RULES
from conformance.providers.schema import Refusal
from conformance.rules.contexts import RequestContext
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach
from conformance.rules.request_issuer import checks_signatures, foreign_breach

rule = GEMINI_RULES.request.rule
_CALLS_CHANGED = ("request.tool-calls", "request.content-parts")


class _Lost(NamedTuple):
    part: Part
    instead: str
    """What a call went back with in its place."""
    is_checked: bool
    """It is on a call since the user last spoke, and this model checks those."""


def _lost(context: RequestContext) -> Iterator[_Lost]:
    """The signatures of earlier replies that did not go back. Middleware may have taken out the part that bore one."""
    pairs, is_edited = context.pairs, any(turn.edit for turn in context.scenario.turns)
    spoke_at = max((at for at, (given, _) in enumerate(pairs) if given.role == "user"), default=0)
    for at, (given, sent) in enumerate(pairs):
        if not given.said:
            continue
        calls = given.said.calls
        for said, back in zip(calls, sent.calls, strict=True) if len(calls) == len(sent.calls) else ():
            # Clients may put parallel calls in another order, so it may be on any call that is the same.
            twins = (each for each in sent.calls if (each.name, each.args) == (said.name, said.args))
            if signature_of(said) and signature_of(said) not in map(signature_of, (back, *twins)):
                yield _Lost(said, signature_of(back), at > spoke_at and bool(context.provider.signatures.missing))
        returned = set(map(signature_of, sent.parts))
        for part in () if is_edited else given.said.parts:
            if not isinstance(part, ToolCall) and signature_of(part) not in ("", *returned):
                yield _Lost(part, "", is_checked=False)


@rule("request.signature", replaces_shared=True, checked_by_provider=True, unless=_CALLS_CHANGED)
def signature(context: RequestContext) -> Breach | None:
    for part, instead, _ in filter(lambda each: each.is_checked, _lost(context)):
        expected, remedy = (
            Quoted(signature_of(part)),
            "Keep the part whole: `thoughtSignature` is beside `functionCall`.",
        )
        if instead in STAND_INS:
            summary = "A tool call went back with a stand-in for its signature, so the model loses its reasoning."
            return Breach(summary, expected, "the stand-in", remedy=remedy)
        if instead:
            refusal = Refusal(message="Corrupted thought signature.")
            return Breach(
                "A signature was changed on its way back.", expected, Quoted(instead), None, refusal, remedy=remedy
            )
        refusal_for_none = context.provider.signatures.missing
        summary = "A tool call went back without its signature."
        return Breach(summary, expected, "none", refusal=refusal_for_none, remedy=remedy)
    return None


@rule("request.opaque-value", unless=(*_CALLS_CHANGED, "request.signature", "request.text"))
def unchecked_signature(context: RequestContext) -> Breach | None:
    for part, _, _ in _lost(context):
        bearer = "a call" if isinstance(part, ToolCall) else "a part that is no call"
        remedy = "Send each part back with its `thoughtSignature`, even one whose text is empty."
        return Breach(
            f"The signature of {bearer} was not sent back.", Quoted(signature_of(part)), "none", remedy=remedy
        )
    return None


@rule(
    "request.unsigned-call",
    replaces_shared=True,
    unless=(*_CALLS_CHANGED, "request.signature"),
    passes_on_refusal=True,
    applies_to_gateway=False,
)
def unsigned_call(context: RequestContext) -> Breach | None:
    facts = context.provider.signatures
    for message in reversed(context.prompt.messages):
        if not (facts.placeholder and facts.missing) or (message.role == "user" and message.text):
            break
        if message.calls and not any(map(signature_of, message.calls)):
            summary = "A call of this turn went with no signature, and no stand-in for one."
            remedy = "Give a call that Gemini did not make the `thoughtSignature` skip_thought_signature_validator."
            return Breach(summary, compact(facts.placeholder), "none", refusal=facts.missing, remedy=remedy)
    return None


@rule("request.foreign-signature", survives_translation=False)
def foreign_signature(context: RequestContext) -> Breach | None:
    """The shared check looks for the very text, and a client may have changed the alphabet."""
    foreign = compact(
        [part.opaque for each in context.history if each.said_elsewhere for part in each.said_elsewhere.parts]
    )
    own = {signature_of(part) for each in context.history if each.said for part in each.said.parts}
    sent = (signature_of(part) for message in context.prompt.messages for part in message.parts)
    found = next((each for each in sent if each and each not in own and compact(each) in foreign), None)
    return foreign_breach(found) if found and checks_signatures(context) else None


@rule("request.call-id", unless=("request.history", "request.tool-calls"), survives_translation=False)
def call_id(context: RequestContext) -> Breach | None:
    messages = context.prompt.messages
    on_calls = {call.id for message in messages for call in message.calls}
    on_results = {message.call_id for message in messages if message.role == "tool"}
    for at, (given, sent) in enumerate(context.pairs):
        calls = given.said.calls if given.said and len(given.said.calls) == len(sent.calls) else ()
        results = [each for each, _ in context.pairs[at + 1 : at + 1 + len(calls)] if each.role == "tool"]
        for id in filter(None, (call.id for call in calls)):
            if id not in on_calls or (len(results) == len(calls) and id not in on_results):
                return Breach("A call's id did not go back on the call and its result.", Quoted(id), "none, or another")
    return None
