"""`message.*`: the message that the application got, against what the wire said."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from itertools import groupby
from typing import Any

from conformance.core.json_values import compact, joined, parse_json, same
from conformance.core.reply import Reply, TokenCounts, ToolCall
from conformance.core.think_tags import split_tags
from conformance.core.wire_format import FURTHER_CHOICES
from conformance.rules.contexts import MessageContext, once_per_context
from conformance.rules.evidence import Quoted
from conformance.rules.registry import MESSAGE, Breach, Check
from conformance.rules.tracing import traces_in

_TOTALS = ("input", "output", "total")


def rule(id: str, **policy: Any) -> Callable[[Check[MessageContext]], Check[MessageContext]]:
    """Registers a check that applies only where there was a reply to read and the application got a message."""

    def register(check: Check[MessageContext]) -> Check[MessageContext]:
        @wraps(check)
        def on_messages(context: MessageContext) -> Breach | None:
            return None if context.got.raised or context.expected.raises == "must" else check(context)

        return MESSAGE.rule(id, **policy)(on_messages)

    return register


@once_per_context
def _right(context: MessageContext) -> tuple[str, str]:
    """The reasoning and text that the application should have."""
    reply, reasoning = context.expected.reply, context.got.reasoning or context.got.side_reasoning
    # Where think tags are not known to be the dialect they are text, but taking a leading one apart loses nothing.
    tags = split_tags(reply.text) if reasoning and not reply.reasoning else None
    if not tags and reply.tagged is None:
        return _as_allowed(reply.reasoning, reasoning, reply), _as_allowed(reply.text, context.got.text, reply)
    right = tags or (reply.reasoning, reply.text)
    # The whitespace that touches a tag belongs to the tag.
    return (
        reasoning if reasoning.strip() == right[0].strip() else right[0],
        context.got.text if context.got.text.lstrip() == right[1].lstrip() else right[1],
    )


def _as_allowed(said: str, got: str, reply: Reply) -> str:
    """`got`, if it differs from what was said only in a way that a client is free to choose."""
    drops_half_a_surrogate_pair = "\ud800" <= said[-1:] <= "\udbff" and got.removesuffix("\ufffd") == said[:-1]
    # Such as a transcript of audio as the text, or reasoning in a field that we do not know.
    reads_an_extra_field = got and not said and any(got == trace.text for trace in traces_in(reply))
    return got if drops_half_a_surrogate_pair or reads_an_extra_field else said


@rule("message.think-tags")
def think_tags(context: MessageContext) -> Breach | None:
    reply = context.expected.reply
    if reply.tagged is not None and context.got.text == reply.tagged != reply.text:
        return Breach("Reasoning in think tags was left in the answer.", Quoted(reply.text), Quoted(context.got.text))
    return None


@rule("message.reasoning", unless=("message.think-tags",), reads="reasoning")
def reasoning(context: MessageContext) -> Breach | None:
    right, got = _right(context)[0], context.got.reasoning or context.got.side_reasoning
    summary = "The reasoning was changed." if right else "Reasoning was made up."
    if got == right:
        # Of reasoning with an opaque value, what is kept beside the blocks may be a summary, or only the signed part.
        if context.got.side_reasoning in ("", right, context.expected.reply.reasoning) or any(
            part.opaque for part in context.expected.reply.reasoning_parts
        ):
            return None
        got, summary = context.got.side_reasoning, "The reasoning in additional_kwargs is not that of the blocks."
    elif not got:
        summary = "The reasoning was taken for text." if _leaked(context) else "The reasoning was lost."
    frame = next((chunk.frame for chunk in context.expected.decoded.chunks if chunk.reasoning), None)
    return Breach(summary, Quoted(right), Quoted(got), frame)


def _leaked(context: MessageContext) -> bool:
    reasoning, text = _right(context)
    return context.got.text.count(reasoning.strip()) > text.count(reasoning.strip()) if reasoning.strip() else False


@rule(
    "message.reasoning-blocks",
    unless=("message.reasoning", "message.think-tags"),
    reads="side_reasoning",
    applies_to_gateway=False,
)
def reasoning_blocks(context: MessageContext) -> Breach | None:
    if context.got.side_reasoning and not context.got.reasoning:
        return Breach("The reasoning is only in additional_kwargs.", "reasoning", "no reasoning in content_blocks")
    return None


@rule("message.text", unless=("message.think-tags",))
def text(context: MessageContext) -> Breach | None:
    right, got, reply = _right(context)[1], context.got.text, context.expected.reply
    if got == right or (reply.refusal and got == right + reply.refusal):
        return None
    summary = "The text was changed." if got else "The text was lost."
    if _leaked(context):
        if right in got and not (context.got.reasoning or context.got.side_reasoning):
            return None  # it was moved there, which `message.reasoning` reports
        summary = "Reasoning leaked into the text."
    return Breach(summary, Quoted(right), Quoted(got), _first_text_frame_missing_from(got, context))


def _first_text_frame_missing_from(text: str, context: MessageContext) -> int | None:
    offset = 0
    for chunk in context.expected.decoded.chunks:
        if not text.startswith(chunk.text, offset):
            return chunk.frame
        offset += len(chunk.text)
    return None


@rule("message.refusal", reads="refusal")
def refusal(context: MessageContext) -> Breach | None:
    said = context.expected.reply.refusal
    if said and said != context.got.refusal and said not in context.got.text:
        return Breach("The model's refusal was lost.", Quoted(said), Quoted(context.got.refusal))
    return None


def _filtered(context: MessageContext) -> bool:
    return "content_filter" in map(context.expected.decoded.kind_of, context.expected.finish_reasons)


def _compared(calls: tuple[ToolCall, ...], context: MessageContext) -> tuple[ToolCall, ...]:
    """The application's calls, but for those made from a traced field, such as a further choice or `function_call`."""
    reply = context.expected.reply
    if len(context.got.calls + context.got.invalid_calls) <= len(reply.calls) or not reply.extras:
        return calls
    ids, traced = {call.id for call in reply.calls}, compact([extra.value for extra in reply.extras])
    return tuple(call for call in calls if call.id in ids or f'"name":{compact(call.name)}' not in traced)


@once_per_context
def _pairs(context: MessageContext) -> list[tuple[ToolCall, ToolCall]]:
    """Each call of the reply with the application's, valid or not. Empty if their numbers differ."""
    if not (said := context.expected.reply.calls):
        return []
    valid, invalid = (deque(_compared(calls, context)) for calls in (context.got.calls, context.got.invalid_calls))
    if len(said) != len(valid) + len(invalid) or _filtered(context):
        return []
    pairs = []
    for call in said:  # a message keeps the two kinds in separate lists, each in order
        lists = [each for each in ((valid, invalid) if call.args is not None else (invalid, valid)) if each]
        pairs.append((call, next((each for each in lists if call.id and each[0].id == call.id), lists[0]).popleft()))
    return pairs


def _shown(*calls: ToolCall) -> Quoted:
    return Quoted([[call.name, call.raw if call.args is None else call.args] for call in calls] or None)


def _frame(context: MessageContext, call: ToolCall) -> int | None:
    position = context.expected.reply.calls.index(call)
    return next((each.frame for each in reversed(context.expected.decoded.fragments) if each.call == position), None)


@rule("message.tool-calls", ends_conversation=True, subject="calls")
def tool_calls(context: MessageContext) -> Breach | None:
    said, got = context.expected.reply.calls, _compared(context.got.calls + context.got.invalid_calls, context)
    if not (said or got) or _filtered(context):
        return None
    if len(got) != len(said):
        summary = "Tool calls were lost or merged." if len(got) < len(said) else "Tool calls were split or made up."
        if got:
            return Breach(summary, _shown(*said), _shown(*got))
        return Breach(summary, _shown(*said), _shown(), remedy=_remedy_for_no_calls(context), harm="loses")
    said_ids, got_ids = ([str(call.id) for call in calls] for calls in zip(*_pairs(context), strict=True))
    if said_ids != got_ids and sorted(said_ids) == sorted(got_ids):
        return Breach("The tool calls were reordered.", _shown(*said), _shown(*got))
    return None


def _remedy_for_no_calls(context: MessageContext) -> str:
    on_wire, said = context.expected.decoded.as_sent, context.expected.reply.calls
    if any(call.free_text for call in said):
        return "Read calls of the type `custom` too. Their name and input are under `custom`, not `function`."
    if any(extra.path == FURTHER_CHOICES for extra in context.expected.reply.extras):
        return "Look for calls in every choice, since some gateways spread one reply over several."
    if not on_wire.calls:
        return "The calls came as markup in the text. Parse it, or switch on the server's tool parser."
    return "Hand on every call of the reply, whatever the finish reason. One that cannot run is an invalid call."


@rule("message.tool-identity", unless=("message.tool-calls",), ends_conversation=True)
def tool_identity(context: MessageContext) -> Breach | None:
    ids = [call.id for call in context.expected.reply.calls]
    for said, got in _pairs(context):
        keeps_id = not said.id or said.id == got.id or (ids.count(said.id) > 1 and got.id)
        if not keeps_id or (said.name and said.name != got.name):
            summary = f"A tool call's id or name was {'changed' if got.id and got.name else 'blanked'}."
            expected, actual = (Quoted({"id": call.id, "name": call.name}) for call in (said, got))
            return Breach(summary, expected, actual, _frame(context, said))
    return None


@rule("message.tool-id-usable", unless=("message.tool-calls", "message.tool-identity"), ends_conversation=True)
def tool_id_usable(context: MessageContext) -> Breach | None:
    ids = [call.id for call in context.got.calls if call.id or call.needs_id]
    if not all(ids) or len(set(ids)) < len(ids):
        said = f"{compact([call.id for call in context.expected.reply.calls])}, which leaves the ids to the adapter"
        return Breach("A tool call has no id of its own, so no result can answer it.", said, compact(ids))
    return None


@rule("message.tool-arguments", unless=("message.tool-calls",))
def tool_arguments(context: MessageContext) -> Breach | None:
    for said, got in _pairs(context):
        if said.free_text:  # clients have no common key for a custom tool's input
            if not got.raw.startswith(said.raw) and said.raw not in (got.args or {}).values():
                summary = "A custom tool's input was lost or changed."
                return Breach(summary, Quoted(said.raw), Quoted(got.args or got.raw), _frame(context, said))
            continue
        may_be_withheld = context.expected.decoded.reports_failure or (
            context.expected.raises == "may" and context.turn.raises
        )
        if said.args is None or (got.args is None and may_be_withheld):
            continue
        # The arguments of a call that looks empty may be what arrived with no name.
        doubtful = not said.raw.strip() and not all(call.name for call in context.expected.reply.calls)
        if got.args is None and said.name and not doubtful:
            return Breach(
                "A good tool call was marked invalid.", Quoted(said.args), Quoted(got.raw), _frame(context, said)
            )
        if got.args is not None and not same(got.args, said.args):
            summary = "A tool call's arguments were changed."
            return Breach(summary, Quoted(said.args), Quoted(got.args), _frame(context, said))
    return None


@rule("message.broken-call-runs", unless=("message.tool-calls",), ends_conversation=True)
def broken_call_runs(context: MessageContext) -> Breach | None:
    for said, got in _pairs(context):
        if said.args is None and got.args is not None and not same(got.args, said.repair):
            summary = "Cut or broken arguments became a runnable call."
            arguments = Quoted(said.raw) if said.raw else "a call that was cut before its arguments"
            return Breach(summary, arguments, Quoted(got.args), _frame(context, said))
    return None


@rule("message.invalid-call", unless=("message.tool-calls",), reads="invalid_calls", survives_translation=False)
def invalid_call(context: MessageContext) -> Breach | None:
    for said, got in _pairs(context):
        # Merged chunks are parsed leniently, so an adapter may have to add a tail to keep a call invalid.
        if said.args is None and got.args is None and not said.repair and not got.raw.startswith(said.raw.rstrip()):
            summary = "An invalid call lost the text of its arguments."
            return Breach(summary, Quoted(said.raw), Quoted(got.raw), _frame(context, said))
    return None


@rule("message.filtered-call")
def filtered_call(context: MessageContext) -> Breach | None:
    if context.got.calls and _filtered(context):
        return Breach("A call from a filtered reply is runnable.", "content_filter", _shown(*context.got.calls))
    return None


def _totals(usage: TokenCounts | None) -> str:
    if not usage:
        return "no usage"
    return f"{usage.get('total', '?')} tokens ({usage.get('input', '?')} in, {usage.get('output', '?')} out)"


def _reasoning_tokens_left_out(context: MessageContext) -> bool:
    if not context.provider.usage.reasoning_apart:
        return False
    sent, said, got = (
        context.expected.decoded.as_sent.usage or {},
        context.expected.reply.usage or {},
        context.got.usage or {},
    )
    return got.get("output") == sent.get("output") != said.get("output")


def _countable(context: MessageContext) -> TokenCounts:
    """The counts that the wire said, and that the client has a field for."""
    said = context.expected.reply.usage or {}
    return {name: count for name, count in said.items() if name not in context.got.uncounted}


def _is_multiple(got: TokenCounts, said: TokenCounts) -> bool:
    """Each frame repeats the input count or leaves it out, so a sum is a multiple of it, and an estimate is not."""
    return not said.get("input") or got.get("input", 0) % said["input"] == 0


@rule("message.usage", reads="usage")
def usage(context: MessageContext) -> Breach | None:
    said, got, sent = _countable(context), context.got.usage or {}, context.expected.decoded.usages
    if not said:
        return None
    wrong = [name for name in _TOTALS if name in said and got.get(name) != said[name]]
    all_but_input = said.get("total", 0) - said.get("input", 0)
    folded_in = context.provider.usage.reasoning_apart and got.get("output") == all_but_input
    if not wrong or (wrong == ["output"] and (folded_in or _reasoning_tokens_left_out(context))):
        return None
    if not got:
        summary = "The usage was lost."
    elif len(sent) > 1 and got.get("total", 0) > said.get("total", 0) and _is_multiple(got, said):
        summary = "The usage of several frames was added up."
    else:
        summary = "The token counts were changed."
    frames = f", as totals on {len(sent)} frames" if len(sent) > 1 else ""
    return Breach(summary, _totals(said) + frames, _totals(got), sent[-1].frame if sent else None)


@rule("message.usage-details", unless=("message.usage",), reads="usage")
def usage_details(context: MessageContext) -> Breach | None:
    said, got = _countable(context), context.got.usage or {}
    if wrong := [name for name in said if name not in _TOTALS and got.get(name, 0) != said[name]]:
        expected, actual = (", ".join(f"{name} {side.get(name, 'absent')}" for name in wrong) for side in (said, got))
        frame = next((each.frame for each in reversed(context.expected.decoded.usages)), None)
        breach = Breach("Cached, reasoning or audio counts were lost or changed.", expected, actual, frame)
        return replace(breach, capability="caching") if {"cached", "cache_write"} & set(wrong) else breach
    return None


@rule("message.usage-output", unless=("message.usage",), reads="usage")
def usage_output(context: MessageContext) -> Breach | None:
    if _reasoning_tokens_left_out(context):
        summary = "The output count leaves the reasoning tokens out."
        return Breach(summary, _totals(context.expected.reply.usage), _totals(context.got.usage))
    return None


@rule("message.finish-reason", reads="finish_reason", subject="finish")
def finish_reason(context: MessageContext) -> Breach | None:
    right, got = context.expected.finish_reasons, context.got.finish_reason
    if got is None and context.got.finish:  # the client has words of its own, so kinds are compared
        right, got = frozenset(map(context.expected.decoded.kind_of, right)), context.got.finish
        right |= {"content_filter"} if right and context.expected.reply.refusal else set()
    calls = context.expected.reply.calls or context.got.calls
    if not right or got in right or (got == "tool_calls" and "stop" in right and calls):
        return None
    sent = context.expected.decoded.finishes
    summary = f"The finish reason was {'changed' if got else 'lost'}."
    if len(sent) > 1 and got == "".join(reason for _, reason in sent):
        summary = "Repeated finish reasons were joined."
    return Breach(summary, " or ".join(sorted(right)), got or "nothing", sent[-1].frame if sent else None)


@rule(
    "message.parsed",
    unless=("message.text", "message.think-tags", "message.tool-calls", "message.tool-arguments"),
    reads="parsed",
    applies_to_gateway=False,
)
def parsed(context: MessageContext) -> Breach | None:
    if not context.turn.structured:
        return None
    right = parse_json(context.turn.reply.text)
    if not same(context.got.parsed, right if isinstance(right, dict) else None):
        return Breach("The structured output is not the reply's JSON.", Quoted(right), Quoted(context.got.parsed))
    return None


@rule("message.deltas", unless=("message.text", "message.reasoning", "message.think-tags"))
def deltas(context: MessageContext) -> Breach | None:
    if context.got.deltas is None:
        return None
    for kind, whole in (("reasoning", context.got.reasoning), ("text", context.got.text)):
        streamed = joined(piece for each, piece in context.got.deltas if each == kind)
        if whole != streamed and (whole or kind == "text") and (streamed, whole) != _on_the_wire(context, kind):
            return Breach(f"The {kind} deltas do not add up to the final message.", Quoted(whole), Quoted(streamed))
    return None


def _on_the_wire(context: MessageContext, kind: str) -> tuple[str, str]:
    """The provider's own deltas and final value. Where they differ, a client that hands both on has changed nothing."""
    decoded = context.expected.decoded
    chunks = (chunk for chunk in decoded.chunks if chunk.frame is None or chunk.frame != decoded.done_at)
    return joined(getattr(chunk, kind) for chunk in chunks), getattr(decoded.as_sent, kind)


@rule("message.delta-order", unless=("message.text", "message.reasoning", "message.think-tags", "message.deltas"))
def delta_order(context: MessageContext) -> Breach | None:
    kinds = [kind for kind, _ in groupby(kind for kind, _ in context.got.deltas or () if kind != "tool")]
    if kinds[:2] != ["text", "reasoning"]:
        return None
    first = next((chunk for chunk in context.expected.decoded.chunks if chunk.text or chunk.reasoning), None)
    if first and not first.text:
        return Breach("Reasoning was streamed after the text that it preceded.", "reasoning first", "text first")
    return None
