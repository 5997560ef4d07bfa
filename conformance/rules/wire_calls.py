"""`wire.*`: tool calls."""

import json
from collections.abc import Iterator

from conformance.core.decoded import CallFragment
from conformance.core.json_values import compact, is_json_object
from conformance.core.prompt import ToolChoice
from conformance.core.reply import ToolCall
from conformance.rules.contexts import AnyResponseContext
from conformance.rules.evidence import Quoted, tool_names
from conformance.rules.registry import WIRE, Breach
from conformance.rules.wire_request import strict_tool


def _openings(context: AnyResponseContext) -> list[CallFragment]:
    return [fragment for fragment in context.decoded.fragments if fragment.first]


@WIRE.rule("wire.tool-id", unless=("wire.tool-index",))
def tool_id(context: AnyResponseContext) -> Breach | None:
    ids: set[str] = set()
    for call, fragment in zip(context.reply.calls, _openings(context), strict=True):
        if not call.id or call.id in ids:
            summary = "Two calls share an id." if call.id else "A call has no id."
            return Breach(summary, "an id of its own", compact(call.id), fragment.frame)
        ids.add(call.id)
    return None


@WIRE.rule("wire.tool-name", unless=("wire.tool-index",))
def tool_name(context: AnyResponseContext) -> Breach | None:
    for call, fragment in zip(context.reply.calls, _openings(context), strict=True):
        if not call.name and not fragment.free_text and context.finished:
            return Breach("A call has no name.", "the tool's name", "none", fragment.frame)
    return None


@WIRE.rule(
    "wire.tool-arguments-json",
    unless=("wire.tool-arguments-string", "wire.tool-markup", "wire.json"),
    excuses_model="this reply",
    subject="arguments",
)
def tool_arguments_json(context: AnyResponseContext) -> Breach | None:
    for call, frame in calls_with_bad_json(context, by_model=False):
        summary = "The arguments of a finished call are no JSON object."
        return Breach(summary, "a JSON object, or the finish reason `length`", Quoted(call.raw), frame)
    return None


def calls_with_bad_json(context: AnyResponseContext, by_model: bool) -> Iterator[tuple[ToolCall, int | None]]:
    """Each call of a finished reply whose arguments are no JSON object, with its first frame.

    The specification lets a model write bad JSON. It is the provider's fault under `strict`, or if it spoilt the text.
    """
    if not context.finished:
        return
    for call, fragment in zip(context.reply.calls, _openings(context), strict=True):
        if not fragment.free_text and not is_json_object(call.raw):
            by_provider = strict_tool(context.asked, call.name) or _spoilt_in_transit(call, context.decoded.streamed)
            if by_model != bool(by_provider):
                yield call, fragment.frame


def _spoilt_in_transit(call: ToolCall, streamed: bool) -> bool:
    """Whether the arguments are empty, cut, sent twice or encoded twice. Any other bad JSON is the model's own."""
    text = call.raw.strip()
    try:
        return isinstance(json.loads(text, strict=False), str) and call.repair is not None
    except json.JSONDecodeError as error:
        is_cut = error.pos == len(text) or error.msg.startswith("Unterminated string")
        is_glued = streamed and text[error.pos :].startswith("{") and error.msg == "Extra data"
        return is_cut or is_glued or call.repair is not None
    except (ValueError, RecursionError):
        return False


@WIRE.rule("wire.tool-choice", excuses_model="this reply")
def tool_choice(context: AnyResponseContext) -> Breach | None:
    choice, names = context.asked.tool_choice or ToolChoice(), [call.name for call in context.reply.calls]
    named = choice.name if choice.mode == "named" else None
    if choice.mode == "none" and names:
        actual = tool_names(names, context.asked.tool_names)
        return Breach("`tool_choice: none` was ignored.", "no call", actual, _openings(context)[0].frame)
    # The call to a tool that the provider runs itself is among the other parts.
    if (
        context.finished
        and not (context.reply.refusal or context.reply.other_parts)
        and (choice.mode == "required" or named)
    ):
        if not names:
            return Breach("A forced tool choice was ignored.", f"a call to {named or 'a tool'}", "no call")
        if named and any(name != named for name in names):
            return Breach(
                "A forced tool choice was ignored.", f"a call to {named}", tool_names(names, context.asked.tool_names)
            )
    return None


@WIRE.rule("wire.tool-offered", unless=("wire.tool-index", "wire.tool-name", "wire.tool-markup", "wire.tool-choice"))
def tool_offered(context: AnyResponseContext) -> Breach | None:
    names, offered = [call.name for call in context.reply.calls], context.asked.tool_names
    # A tool that is no function, such as a vendor's own search, may be called by any name.
    if context.finished and context.asked.messages and all(offered) and any(name not in offered for name in names):
        frame = next(each.frame for each, name in zip(_openings(context), names, strict=True) if name not in offered)
        return Breach("A call names a tool that was not offered.", compact(offered), tool_names(names, offered), frame)
    return None
