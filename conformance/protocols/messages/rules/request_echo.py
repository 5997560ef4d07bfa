"""`request.*`: whether the blocks of an earlier reply go back unchanged and in order."""

from conformance.core.json_values import includes
from conformance.core.prompt import HistoryMessage
from conformance.core.reply import Reply, TextPart
from conformance.protocols.citations import changed_citation
from conformance.protocols.messages.blocks import Block, is_server_call
from conformance.protocols.messages.parse_request import MessagesPrompt
from conformance.protocols.messages.rules.book import MESSAGES_RULES
from conformance.protocols.signed_thinking import hold_to_signed_thinking, returned_replies
from conformance.rules.contexts import RequestContext
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach
from conformance.rules.request_history import changed_text

_SERVER_FIELDS = ("type", "id", "name", "input", "tool_use_id", "content", "encrypted_content")

hold_to_signed_thinking(MESSAGES_RULES)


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


@MESSAGES_RULES.request.rule(
    "request.server-blocks", unless=("request.content-parts", "request.tool-arguments"), survives_translation=False
)
def server_blocks(context: RequestContext) -> Breach | None:
    for each in returned_replies(context):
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
