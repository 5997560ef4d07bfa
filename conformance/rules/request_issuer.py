"""`request.*`: whether what one provider signed stays away from another, and whether each call has a signature."""

import re
from collections.abc import Iterator

from conformance.core.json_values import compact
from conformance.core.reply import ReasoningPart, Reply, ToolCall
from conformance.providers.schema import Refusal
from conformance.rules.contexts import RequestContext
from conformance.rules.evidence import Quoted
from conformance.rules.registry import REQUEST, Breach

FOREIGN_SIGNATURE = "Invalid `signature` in `thinking` block, call or reasoning item: another provider issued it."

_SEALED = re.compile(r'"([\w+/]{20,}=*)"')


def checks_signatures(context: RequestContext) -> bool:
    provider = context.provider
    return bool(provider.signatures.missing or "unknown_items" in provider.refuses)


def foreign_breach(value: str) -> Breach:
    refusal = Refusal(message=FOREIGN_SIGNATURE)
    return Breach("What another provider signed went to one that checks it.", "nothing", Quoted(value), refusal=refusal)


@REQUEST.rule("request.foreign-signature", survives_translation=False)
def foreign_signature(context: RequestContext) -> Breach | None:
    if not checks_signatures(context):
        return None
    own = {value for each in context.history if each.said for value in _sealed_in(each.said)}
    foreign = (value for each in context.history if each.said_elsewhere for value in _sealed_in(each.said_elsewhere))
    sent = next((value for value in foreign if value not in own and value in compact(context.request.json)), None)
    return foreign_breach(sent) if sent else None


def _sealed_in(reply: Reply) -> Iterator[str]:
    for part in reply.parts:
        if isinstance(part, ToolCall) or (isinstance(part, ReasoningPart) and part.signed):
            text = part.text if isinstance(part, ReasoningPart) else ""
            yield from (value for value in _SEALED.findall(compact(part.opaque)) if value not in text)


@REQUEST.rule("request.unsigned-call", unless=("request.tool-calls", "request.signature"), applies_to_gateway=False)
def unsigned_call(context: RequestContext) -> Breach | None:
    facts = context.provider.signatures
    for message in reversed(context.prompt.messages):
        if not facts.placeholder or message.role == "user":
            break
        if message.calls and not message.calls[0].opaque:
            summary = "A call of this turn that the provider did not sign went with no placeholder for a signature."
            return Breach(summary, compact({"extra_content": facts.placeholder}), "none", refusal=facts.missing)
    return None
