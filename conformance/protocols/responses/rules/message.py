"""`message.*`: what a reply holds for the next request, and whether the application still has it."""

from conformance.core.json_values import compact, string, strings_in
from conformance.protocols.responses.items import text_of, type_of
from conformance.protocols.responses.response import OutputItem, ResponsesResponse
from conformance.protocols.responses.rules.book import RESPONSES_RULES
from conformance.rules.contexts import MessageContext
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach

rule = RESPONSES_RULES.message.rule


def _items(context: MessageContext, kind: str) -> list[OutputItem]:
    """The reply's items of that type, if the application got a message to look for them in."""
    decoded = context.expected.decoded
    if context.got.raised or context.expected.raises == "must" or not isinstance(decoded, ResponsesResponse):
        return []
    return [each for each in decoded.output if type_of(each.final) == kind]


@rule("message.encrypted-reasoning", reads="everything", applies_to_gateway=False)
def encrypted_reasoning(context: MessageContext) -> Breach | None:
    items = [each for each in _items(context, "reasoning") if each.ciphertexts]
    held = set(strings_in(context.got.everything)) if items else set()
    for item in (each for each in items if held.isdisjoint(map(string, each.ciphertexts))):
        frame = item.streamed.events[-1].frame if item.streamed else None
        return Breach("The encrypted reasoning was lost or changed.", Quoted(item.ciphertexts[0]), "no copy", frame)
    return None


@rule("message.phase", reads="everything", unless=("message.text",), survives_translation=False)
def phase(context: MessageContext) -> Breach | None:
    items = [each for each in _items(context, "message") if text_of(each.final.get("content"))]
    phases = [phase for each in items if (phase := string(each.final.get("phase")))]
    held = set(strings_in(context.got.everything)) if phases else set()
    if lost := [phase for phase in phases if phase not in held]:
        return Breach("A message's phase was lost.", compact(phases), f"no {lost[0]}")
    if (
        len(set(phases)) > 1
        and context.got.text in held
        and not any(text_of(i.final["content"]) in held for i in items)
    ):
        return Breach("Messages of different phases were joined.", "a part for each", Quoted(context.got.text))
    return None
