"""`request.*`: whether the request holds all that the application gave, to the letter and in order."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from conformance.core.json_values import compact, includes, same
from conformance.core.prompt import HistoryMessage, ToolChoice
from conformance.core.reply import ToolCall
from conformance.core.think_tags import split_tags
from conformance.rules.alignment import says_nothing
from conformance.rules.contexts import RequestContext, once_per_context
from conformance.rules.evidence import Quoted
from conformance.rules.registry import REQUEST, Breach, gravest
from conformance.rules.request_echo import echoes
from conformance.rules.request_extras import is_in


@REQUEST.rule("request.model")
def model(context: RequestContext) -> Breach | None:
    if context.model is not None and context.prompt.model != context.model:
        return Breach("The request names another model.", context.model, compact(context.prompt.model))
    return None


@REQUEST.rule("request.history", subject="history")
def history(context: RequestContext) -> Breach | None:
    if context.pairs:
        return None
    given = ", ".join(message.role for message in context.history)
    roles = ", ".join(message.role for message in context.prompt.messages)
    actual = "the same messages in another order" if roles == given else roles or "no messages"
    return Breach("Messages were dropped, added or reordered.", given, actual)


@REQUEST.rule("request.text", unless=("request.images", "request.files"))
def text(context: RequestContext) -> Breach | None:
    return changed_text(context)


def changed_text(context: RequestContext, also_right: Callable[[HistoryMessage], str] | None = None) -> Breach | None:
    """`also_right` is for a protocol that cannot carry every text. It gives the nearest one that it can."""
    # Where the echo is a MUST, reasoning that went into the text instead already has its finding.
    must = context.provider.echo.level == "must"
    misplaced = {id(echo.sent) for echo in echoes(context) if echo.due and echo.only_in_text} if must else set()
    breaches = []
    for given, sent in context.pairs:
        is_right = _same_text(given, sent.text, context) or (also_right and sent.text == also_right(given))
        if not is_right and id(sent) not in misplaced:
            summary = f"The text of {'an' if given.role == 'assistant' else 'a'} {given.role} message was changed."
            breaches.append(Breach(summary, Quoted(given.text), Quoted(sent.text)))
    return gravest(breaches)


def _same_text(given: HistoryMessage, content: str, context: RequestContext) -> bool:
    if content == given.text or (
        given.said and content in (given.said.text, given.said.tagged, given.said.refusal or None)
    ):
        return True
    if len(given.text_parts) > 1:
        return _kept_apart(given.text_parts, content, context.request.json)
    if says_nothing(given) and "empty_assistant" in context.provider.refuses:
        return True  # it has to be dropped or padded
    if given.role == "tool" and given.media and given.text in content:
        return True  # a client that moves the media says here where they went
    in_tags = context.provider.reasoning.in_tags or (given.said and split_tags(given.said.text))
    tags = (
        split_tags(content, context.provider.reasoning.opened_by_prompt)
        if given.role == "assistant" and in_tags
        else None
    )
    return tags is not None and tags[1].lstrip() == given.text.lstrip()


def _kept_apart(parts: list[str], content: str, body: Any) -> bool:
    """Whether text parts went as parts, or as one string with whitespace between them."""
    if content == "".join(parts):
        return all(is_in({"text": part}, body) for part in set(parts))
    return re.fullmatch(r"\s+".join(map(re.escape, parts)), content) is not None


@once_per_context
def _calls(context: RequestContext) -> list[tuple[ToolCall, ToolCall]]:
    """Each call of the history with the one that was sent for it."""
    return [
        pair
        for given, sent in context.pairs
        if sent.calls and len(sent.calls) == len(given.calls)
        for pair in zip(_in_order(given, sent), sent.calls, strict=True)
    ]


def _in_order(given: HistoryMessage, sent: HistoryMessage) -> Sequence[ToolCall]:
    """A message lists its invalid calls after the valid ones. They may also go back where the wire had them."""
    if len(given.calls) == 1:
        return given.calls
    by_id, ids = {call.id: call for call in given.calls}, [call.id for call in given.said.calls] if given.said else []
    as_said = ids == [call.id for call in sent.calls] and len(by_id) == len(ids) and by_id.keys() == set(ids)
    return [by_id[id] for id in ids] if as_said else given.calls


@REQUEST.rule("request.tool-calls", unless=("request.tool-arguments",))
def tool_calls(context: RequestContext) -> Breach | None:
    for given, sent in context.pairs:
        if len(sent.calls) != len(given.calls):
            summary = "Tool calls were dropped from the history or added."
            return Breach(summary, f"{len(given.calls)} calls", str(len(sent.calls)))
    if not _calls(context):
        return None
    pattern = context.provider.tool_ids.pattern
    written = {call.id: call.raw for given in context.history if given.said for call in given.said.calls}
    custom = {call.id for given in context.history if given.said for call in given.said.calls if call.free_text}
    for call, back in _calls(context):
        may_map = pattern and not pattern.fullmatch(call.id or "")
        if (back.name or "") != (call.name or "") or not (may_map or (back.id or "") == (call.id or "")):
            expected, actual = (Quoted({"id": each.id, "name": each.name}) for each in (call, back))
            return Breach("A call went back with another id or name.", expected, actual)
        if call.id in custom and not back.free_text:
            return Breach("A call to a custom tool went back as a function call.", '"type":"custom"', "a function")
        if breach := _arguments(call, back, written.get(call.id, call.raw)):
            return breach
    return None


def _arguments(call: ToolCall, back: ToolCall, written: str) -> Breach | None:
    """What the model wrote is always right. For servers that parse the history, an invalid call may also go as `{}`,
    or as an object that holds its text."""
    if back.raw == written or (call.args is None and (back.raw == "{}" or written in (back.args or {}).values())):
        return None
    if call.args is None:
        summary = "An invalid call went back with text that the model did not write."
        return Breach(summary, Quoted(written), Quoted(back.raw))
    if not same(back.args, call.args):
        actual = back.raw if back.args is None else back.args
        return Breach("A call went back with other arguments.", Quoted(call.args), Quoted(actual))
    return None


@REQUEST.rule("request.tool-results", unless=("request.tool-calls",))
def tool_results(context: RequestContext) -> Breach | None:
    ids_sent: dict[str | None, list[str | None]] = {}
    for call, back in _calls(context):
        ids_sent.setdefault(call.id, []).append(back.id)
    for given, sent in context.pairs:
        if given.role == "tool" and sent.call_id not in (ids := ids_sent.get(given.call_id, [given.call_id])):
            return Breach("A tool result does not name its call.", repr(ids[0]), repr(sent.call_id))
    return None


@REQUEST.rule("request.tool-choice", needs_intent=True)
def chosen_tool(context: RequestContext) -> Breach | None:
    is_chosen = context.turn.tool_choice or context.prompt.tool_choice
    if context.turn.structured or not (context.scenario.tools and is_chosen):
        return None
    wanted, actual = ToolChoice.of(context.turn.tool_choice or "auto"), context.prompt.tool_choice or ToolChoice()
    offered = [tool.get("name") for tool in context.prompt.tools]
    forces_the_only_tool = actual.mode == "required" and wanted.mode == "named" and offered == [wanted.name]
    if actual != wanted and not forces_the_only_tool:
        return Breach("The tool choice was dropped or changed.", str(wanted), str(actual))
    return None


@REQUEST.rule("request.parameters")
def parameters(context: RequestContext) -> Breach | None:
    stop = context.prompt.stop
    if context.turn.stop and stop != context.turn.stop:
        return Breach("The stop sequences were dropped or changed.", compact(context.turn.stop), compact(stop or None))
    for key, value in context.turn.params.items():
        if not includes(context.request.json.get(key), value):
            return Breach(
                "A parameter was dropped or changed.",
                compact({key: value}),
                compact({key: context.request.json.get(key)}),
            )
    return None
