"""`request.*`: whether the history and settings arrive, given what Converse cannot carry."""

from dataclasses import replace

from conformance.core.prompt import HistoryMessage
from conformance.core.reply import TextPart
from conformance.core.think_tags import split_tags
from conformance.protocols import signed_thinking
from conformance.protocols.citations import changed_citation
from conformance.protocols.converse.blocks import TOOL_NAME
from conformance.protocols.converse.decode import THINKING_TAGS
from conformance.protocols.converse.rules.book import CONVERSE_RULES
from conformance.rules import request_history, request_values
from conformance.rules.contexts import RequestContext
from conformance.rules.registry import Breach

_LONGEST_PADDING = 60

signed_thinking.hold_to_signed_thinking(CONVERSE_RULES)


@CONVERSE_RULES.request.rule("request.text", replaces_shared=True, unless=("request.images", "request.files"))
def text(context: RequestContext) -> Breach | None:
    sent_for = {id(given): sent.text for given, sent in context.pairs}

    def nearest(given: HistoryMessage) -> str:
        sent = own = sent_for[id(given)]
        if given.reasoning and context.provider.echo.level in ("may", "never") and (tags := split_tags(sent)):
            own = tags[1]  # which is the only way to remind a model that reads no reasoning block
        return sent if _is_fair_copy(given, own) else given.text

    return request_history.changed_text(context, also_right=nearest)


def _is_fair_copy(given: HistoryMessage, sent: str) -> bool:
    """Blank text is refused, so it is left out or padded. Nova's tags may have been read as reasoning."""
    if not given.text.strip():
        return len(sent) <= (0 if given.calls and not given.text else _LONGEST_PADDING)
    parts = given.said.parts if given.said else [TextPart(given.text)]
    kept = "".join(part.text for part in parts if isinstance(part, TextPart) and part.text.strip())
    if given.role != "assistant":
        return sent == kept
    untagged = THINKING_TAGS.sub("", kept)
    return sent in (kept, kept.rstrip()) or (untagged != kept and sent.strip() == untagged.strip())


@CONVERSE_RULES.request.rule("request.history", replaces_shared=True, subject="history")
def history(context: RequestContext) -> Breach | None:
    """Calls and results are refused in a request with no tools, so a client may tell of them in text."""
    if context.pairs or context.prompt.tools or not any(given.calls for given in context.history):
        return request_history.history(context)
    told = "\n".join(message.text for message in context.prompt.messages)
    said = (words for given in context.history for words in (given.text, *(call.name or "" for call in given.calls)))
    return None if all(words.strip() in told for words in said) else request_history.history(context)


@CONVERSE_RULES.request.rule("request.tool-calls", replaces_shared=True, unless=("request.tool-arguments",))
def tool_calls(context: RequestContext) -> Breach | None:
    """A call whose name Bedrock would refuse may go back under any other."""
    if all(TOOL_NAME.fullmatch(call.name or "") for given in context.history for call in given.calls):
        return request_history.tool_calls(context)
    renamed = [_with_names_of(sent, given) for given, sent in context.pairs]
    return request_history.tool_calls(replace(context, history=renamed)) if renamed else None


def _with_names_of(sent: HistoryMessage, given: HistoryMessage) -> HistoryMessage:
    names = {at: call.name for at, call in enumerate(sent.calls)}
    calls = (
        call if TOOL_NAME.fullmatch(call.name or "") else replace(call, name=names.get(at))
        for at, call in enumerate(given.calls)
    )
    return replace(given, calls=tuple(calls))


def _leaves_tools_out(context: RequestContext) -> bool:
    """That is the only way to forbid calls."""
    return context.turn.tool_choice == "none" and not context.prompt.tools


@CONVERSE_RULES.request.rule("request.tools", replaces_shared=True, about_setup=True, needs_intent=True)
def tools(context: RequestContext) -> Breach | None:
    return None if _leaves_tools_out(context) else request_values.tools(context)


@CONVERSE_RULES.request.rule("request.tool-choice", replaces_shared=True, needs_intent=True)
def tool_choice(context: RequestContext) -> Breach | None:
    needs_tools = context.turn.tool_choice == "none" and any(given.calls for given in context.history)
    return None if _leaves_tools_out(context) or needs_tools else request_history.chosen_tool(context)


@CONVERSE_RULES.request.rule("request.response-format", replaces_shared=True)
def response_format(context: RequestContext) -> Breach | None:
    """Only a schema can be asked for."""
    return request_values.changed_answer_schema(context)


@CONVERSE_RULES.request.rule("request.citations", survives_translation=False)
def citations(context: RequestContext) -> Breach | None:
    return changed_citation(context, "citations")
