"""`request.*`: whether the blocks of an earlier reply go back unchanged and in order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from conformance.core.json_values import includes, mapping
from conformance.core.prompt import HistoryMessage
from conformance.core.reply import OtherPart, Part, ReasoningPart, Reply, TextPart, ToolCall
from conformance.protocols.citations import changed_citation
from conformance.protocols.messages.blocks import Block, is_server_call
from conformance.protocols.messages.parse_request import MessagesPrompt
from conformance.protocols.messages.rules.book import MESSAGES_RULES
from conformance.rules.contexts import RequestContext, once_per_context
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach
from conformance.rules.request_echo import may_be_unbound
from conformance.rules.request_history import changed_text

_ECHO = ("request.echo", "request.echo-advised", "request.echo-exact")
_SERVER_FIELDS = ("type", "id", "name", "input", "tool_use_id", "content", "encrypted_content")


@dataclass(frozen=True)
class _Returned:
    """A reply of this conversation, and the message that went back for it."""

    said: Reply
    sent: Reply
    in_open_turn: bool
    """The model is still working on this turn: only tool results have followed. Earlier turns may be thinned out."""
    may_be_unbound: bool


@once_per_context
def _returned(context: RequestContext) -> list[_Returned]:
    last_user = max((at for at, (given, _) in enumerate(context.pairs) if given.role == "user"), default=0)
    return [
        _Returned(given.said, Reply(sent.parts), at > last_user, may_be_unbound(given, context))
        for at, (given, sent) in enumerate(context.pairs)
        if given.said
    ]


@MESSAGES_RULES.request.rule("request.text", replaces_shared=True, unless=("request.images", "request.files"))
def text(context: RequestContext) -> Breach | None:
    return changed_text(context, also_right=_without_blank_blocks)


def _without_blank_blocks(given: HistoryMessage) -> str:
    """Anthropic refuses a block that is only whitespace, though its own replies may have one."""
    parts = given.said.parts if given.said else [TextPart(given.text)]
    return "".join(part.text for part in parts if isinstance(part, TextPart) and part.text.strip())


@MESSAGES_RULES.request.rule("request.citations", survives_translation=False)
def citations(context: RequestContext) -> Breach | None:
    return changed_citation(context, "citations", optional=("file_id",))  # which a request may not hold


@MESSAGES_RULES.request.rule("request.tool-results", unless=("request.tool-calls",))
def result_called_error(context: RequestContext) -> Breach | None:
    if any(sent.failed and not given.failed for given, sent in context.pairs):
        return Breach("The result of a tool that succeeded went as an error.", "no is_error", "is_error: true")
    return None


@MESSAGES_RULES.request.rule("request.thinking-blocks", suppresses=_ECHO)
def thinking_blocks(context: RequestContext) -> Breach | None:
    refusal = context.provider.signatures.missing
    for each in _returned(context):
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


@MESSAGES_RULES.request.rule(
    "request.thinking-prefix",
    unless=("request.thinking-blocks", "request.history", "request.role", "request.text", "request.tools"),
    passes_on_refusal=True,
    survives_translation=False,
)
def thinking_prefix(context: RequestContext) -> Breach | None:
    refusal, prompt = context.provider.signatures.bound, context.prompt
    if refusal and isinstance(prompt, MessagesPrompt) and (change := prompt.changed_before_thinking):
        summary = "Thinking went back after a change to what came before it."
        return Breach(summary, "the same prefix, or no thinking", f"a change to {change}", refusal=refusal)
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


@MESSAGES_RULES.request.rule(
    "request.block-order",
    unless=("request.thinking-blocks", "request.server-blocks", "request.tool-calls"),
    suppresses=_ECHO,
)
def block_order(context: RequestContext) -> Breach | None:
    for each in _returned(context):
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


@MESSAGES_RULES.request.rule(
    "request.server-blocks", unless=("request.content-parts", "request.tool-arguments"), survives_translation=False
)
def server_blocks(context: RequestContext) -> Breach | None:
    for each in _returned(context):
        said, sent = (_server_blocks(reply, each.in_open_turn) for reply in (each.said, each.sent))
        # A finished turn is valid without any of them. Only the model's memory of what it found is lost.
        if not said or not (sent or each.in_open_turn):
            continue
        if len(said) != len(sent):
            expected, actual = (", ".join(str(block.get("type")) for block in side) for side in (said, sent))
            summary = "Blocks of a tool that the server runs were dropped or added."
            return Breach(summary, expected, actual or "none", refusal=context.provider.refuses.get("unpaired_calls"))
        for block in said:
            if not any(includes(back, block) for back in sent):
                back = sent[said.index(block)]
                return Breach("A block of a tool that the server runs was changed.", Quoted(block), Quoted(back))
    return None


def _server_blocks(reply: Reply, in_open_turn: bool) -> list[Block]:
    """Their essential fields. A call that was still waiting when the user spoke again may be left out."""
    blocks = [part.opaque for part in reply.other_parts]
    answered = [block.get("tool_use_id") for block in blocks]
    return [
        {key: block[key] for key in _SERVER_FIELDS if block.get(key) is not None}
        for block in blocks
        if in_open_turn or not is_server_call(block) or block.get("id") in answered
    ]
