"""Claude's signed thinking, in Messages and in Converse: how it is simulated, and whether it goes back as it came.

A part's opaque value is `{"signature": ...}`, or `{"data": ...}` if the thinking is redacted.
"""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from conformance.core.json_values import mapping, string
from conformance.core.prompt import Prompt
from conformance.core.reply import OtherPart, Part, ReasoningPart, RefusalPart, Reply, TextPart, ToolCall
from conformance.providers import Provider
from conformance.rules.contexts import RequestContext, once_per_context
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach, RuleBook
from conformance.rules.request_echo import may_be_unbound

_ECHO = ("request.echo", "request.echo-advised", "request.echo-exact")


def said_as_blocks(reply: Reply, provider: Provider, is_cut: bool) -> tuple[Part, ...]:
    """A scenario's parts as this provider says them. `is_cut`: an unstreamed reply reached the token cap."""
    hides_reasoning = provider.reasoning.field == "none"
    kept = (part for part in reply.parts if not (hides_reasoning and isinstance(part, ReasoningPart)))
    return tuple(_adapted(part, provider, is_cut) for part in kept)


def _adapted(part: Part, provider: Provider, is_cut: bool) -> Part:
    if isinstance(part, ReasoningPart) and provider.signatures.on_thinking:
        return ReasoningPart(part.text, {"signature": _signature(part.text, provider)}, signed=True)
    if isinstance(part, RefusalPart):
        return TextPart(part.text)
    if isinstance(part, ToolCall) and part.args is None and is_cut:
        return replace(part, raw="{}")
    return part


def _signature(thinking: str, provider: Provider) -> str:
    """The same in every run, and for all providers that may pass a request on to Anthropic."""
    signer = "" if provider.signatures.missing else provider.lineage[-1]
    return base64.b64encode(hashlib.sha256((signer + thinking).encode(errors="replace")).digest()).decode()


def foreign_signatures(prompt: Prompt, provider: Provider) -> list[str]:
    parts = (part for message in prompt.messages for part in message.parts if isinstance(part, ReasoningPart))
    sent = ((part.text, string(mapping(part.opaque).get("signature"))) for part in parts)
    return [signature for text, signature in sent if signature not in ("", _signature(text, provider))]


def hold_to_signed_thinking(book: RuleBook[Any]) -> None:
    """Registers the rules."""
    book.request.rule("request.thinking-blocks", suppresses=_ECHO)(thinking_blocks)
    same_cause = ("request.thinking-blocks", "request.server-blocks", "request.tool-calls")
    book.request.rule("request.block-order", unless=same_cause, suppresses=_ECHO)(block_order)


@dataclass(frozen=True)
class ReturnedReply:
    """A reply of this conversation, and the message that went back for it."""

    said: Reply
    sent: Reply
    in_open_turn: bool
    """The model is still working on this turn: only tool results have followed. Earlier turns may be thinned out."""
    may_be_unbound: bool


@once_per_context
def returned_replies(context: RequestContext) -> list[ReturnedReply]:
    last_user = max((at for at, (given, _) in enumerate(context.pairs) if given.role == "user"), default=0)
    return [
        ReturnedReply(given.said, Reply(sent.parts), at > last_user, may_be_unbound(given, context))
        for at, (given, sent) in enumerate(context.pairs)
        if given.said
    ]


def thinking_blocks(context: RequestContext) -> Breach | None:
    refusal = context.provider.signatures.missing
    for each in returned_replies(context):
        signed = [part for part in each.said.reasoning_parts if part.signed]
        back = [part for part in each.sent.reasoning_parts if part not in each.said.reasoning_parts or part.signed]
        required = refusal and each.in_open_turn and not each.may_be_unbound and context.prompt.thinking is not False
        if signed and (back or required) and (fault := _thinking_fault(signed, back)):
            return Breach(fault, _shown(signed), _shown(back), refusal=refusal)
    if not refusal:
        return None
    for given, sent in context.pairs:
        if given.said is None and any(isinstance(part, ReasoningPart) and not part.signed for part in sent.parts):
            summary = "Another model's reasoning went as a thinking block, with no signature."
            return Breach(summary, "no thinking block", "an unsigned one", refusal=refusal)
    return None


def _thinking_fault(signed: list[ReasoningPart], back: list[ReasoningPart]) -> str | None:
    """Their order is another rule's."""
    signatures = [part.opaque for part in signed]
    if any(not part.signed for part in back):
        return "A thinking block went back without its signature."
    if any(part.opaque not in signatures for part in back):
        return "A signature was changed on its way back."
    if any(part not in signed for part in back):
        return "Signed thinking was changed on its way back."
    if missing := [part for part in signed if part not in back]:
        return f"{'Redacted' if 'data' in missing[0].opaque else 'Signed'} thinking was not sent back."
    return "A thinking block went back twice." if len(back) > len(signed) else None


def _shown(parts: Sequence[ReasoningPart]) -> Quoted:
    return Quoted(
        [{**({"thinking": part.text} if part.text else {}), **mapping(part.opaque)} for part in parts] or None
    )


def block_order(context: RequestContext) -> Breach | None:
    for each in returned_replies(context):
        if _outline(each.sent) == _outline(each.said):
            continue
        if not (each.sent.other_parts or any(part.signed for part in each.sent.reasoning_parts)):
            continue
        # If the text was edited, where it stands says nothing.
        edited = any(turn.edit for turn in context.scenario.turns)
        with_text = not edited and _letters(each.sent.text) == _letters(each.said.text)
        said, sent = (list(_places(reply, each.said, with_text)) for reply in (each.said, each.sent))
        remaining = iter(said)
        if not all(place in remaining for place in sent):
            expected, actual = (
                ", ".join(_name(part, each.said) for part in side.parts) for side in (each.said, each.sent)
            )
            refusal = context.provider.signatures.missing
            return Breach("The blocks went back in another order.", expected, actual, refusal=refusal)
    return None


def _outline(reply: Reply) -> list[object]:
    """Replies with the same outline have their blocks in the same order."""
    return [ToolCall if isinstance(part, ToolCall) else part for part in reply.parts]


def _places(reply: Reply, said: Reply, with_text: bool) -> Iterator[tuple[str, int]]:
    """Each block but text, with how much text is before it. Clients may join texts, and leave out blank ones."""
    before = 0
    for part in reply.parts:
        if isinstance(part, TextPart):
            before += _letters(part.text) if with_text else 0
        elif not isinstance(part, ReasoningPart) or part in said.reasoning_parts:
            yield _name(part, said), before


def _letters(text: str) -> int:
    return len("".join(text.split()))


def _name(part: Part, said: Reply) -> str:
    if isinstance(part, ReasoningPart):
        return f"thinking {said.reasoning_parts.index(part) + 1}" if part in said.reasoning_parts else "thinking"
    return part.kind if isinstance(part, OtherPart) else "tool_use" if isinstance(part, ToolCall) else "text"
