"""`message.*`: the message that the application got, against what the wire said."""

from collections import deque
from collections.abc import Callable
from functools import wraps
from itertools import groupby

from conformance.rules.evidence import Quoted
from conformance.rules.registry import MESSAGE, Breach, Check
from conformance.rules.seen import Received
from conformance.wire.dialect import split_tags
from conformance.wire.fields import compact, joined, same
from conformance.wire.http import parse_json
from conformance.wire.reply import Call, Usage

_TOTALS = ("input", "output", "total")


def rule(id: str, unless: tuple[str, ...] = ()) -> Callable[[Check[Received]], Check[Received]]:
    """Registers a check that applies only where there was a reply to read and the application got a message."""

    def register(check: Check[Received]) -> Check[Received]:
        @wraps(check)
        def on_messages(seen: Received) -> Breach | None:
            return None if seen.got.raised or seen.truth.raises == "must" else check(seen)

        return MESSAGE.rule(id, unless)(on_messages)

    return register


def _right(seen: Received) -> tuple[str, str]:
    """The reasoning and text that the application should have."""
    reply, reasoning = seen.truth.reply, seen.got.reasoning or seen.got.side_reasoning
    # Where think tags are not known to be the dialect they are text, but taking a leading one apart loses nothing.
    tags = split_tags(reply.text) if reasoning and not reply.reasoning else None
    if not tags and reply.tagged is None:
        return _but_for_a_half(reply.reasoning, reasoning), _but_for_a_half(reply.text, seen.got.text)
    right = tags or (reply.reasoning, reply.text)
    # The whitespace that touches a tag belongs to the tag.
    return (
        reasoning if reasoning.strip() == right[0].strip() else right[0],
        seen.got.text if seen.got.text.lstrip() == right[1].lstrip() else right[1],
    )


def _but_for_a_half(said: str, got: str) -> str:
    """A reply that ends between the halves of a surrogate pair ends in no character, so the half may go."""
    return got if "\ud800" <= said[-1:] <= "\udbff" and got.removesuffix("\ufffd") == said[:-1] else said


@rule("message.think-tags")
def think_tags(seen: Received) -> Breach | None:
    reply = seen.truth.reply
    if reply.tagged is not None and seen.got.text == reply.tagged != reply.text:
        return Breach("Reasoning in think tags was left in the answer.", Quoted(reply.text), Quoted(seen.got.text))
    return None


@rule("message.reasoning", unless=("message.think-tags",))
def reasoning(seen: Received) -> Breach | None:
    right, got = _right(seen)[0], seen.got.reasoning or seen.got.side_reasoning
    summary = "The reasoning was changed." if right else "Reasoning was made up."
    if got == right:
        # With `reasoning_details`, what is kept beside the blocks may be a summary, or only the signed part.
        if seen.got.side_reasoning in ("", right, seen.truth.reply.reasoning) or seen.truth.reply.details:
            return None
        got, summary = seen.got.side_reasoning, "The reasoning in additional_kwargs is not that of the blocks."
    elif not got:
        summary = "The reasoning was taken for text." if _leaked(seen) else "The reasoning was lost."
    frame = next((chunk.frame for chunk in seen.truth.reading.chunks if any(chunk.reasoning.values())), None)
    return Breach(summary, Quoted(right), Quoted(got), frame)


def _leaked(seen: Received) -> bool:
    reasoning, text = _right(seen)
    return seen.got.text.count(reasoning.strip()) > text.count(reasoning.strip()) if reasoning.strip() else False


@rule("message.reasoning-blocks", unless=("message.reasoning", "message.think-tags"))
def reasoning_blocks(seen: Received) -> Breach | None:
    if seen.got.side_reasoning and not seen.got.reasoning:
        return Breach("The reasoning is only in additional_kwargs.", "reasoning", "no reasoning in content_blocks")
    return None


@rule("message.text", unless=("message.think-tags",))
def text(seen: Received) -> Breach | None:
    right, got, reply = _right(seen)[1], seen.got.text, seen.truth.reply
    if got == right or (reply.refusal and got == right + reply.refusal):
        return None
    summary = "The text was changed." if got else "The text was lost."
    if _leaked(seen):
        if right in got and not (seen.got.reasoning or seen.got.side_reasoning):
            return None  # it was moved there, which `message.reasoning` reports
        summary = "Reasoning leaked into the text."
    return Breach(summary, Quoted(right), Quoted(got), _first_text_frame_missing_from(got, seen))


def _first_text_frame_missing_from(text: str, seen: Received) -> int | None:
    offset = 0
    for chunk in seen.truth.reading.chunks:
        if not text.startswith(chunk.text, offset):
            return chunk.frame
        offset += len(chunk.text)
    return None


@rule("message.refusal")
def refusal(seen: Received) -> Breach | None:
    said = seen.truth.reply.refusal
    if said and said != seen.got.refusal and said not in seen.got.text:
        return Breach("The model's refusal was lost.", Quoted(said), Quoted(seen.got.refusal))
    return None


def _filtered(seen: Received) -> bool:
    return not seen.truth.finish_reasons.isdisjoint(("content_filter", "sensitive"))


def _pairs(seen: Received) -> list[tuple[Call, Call]]:
    """Each call of the reply with the application's, valid or not. Empty if their numbers differ."""
    said, valid, invalid = seen.truth.reply.calls, deque(seen.got.calls), deque(seen.got.invalid_calls)
    if len(said) != len(valid) + len(invalid) or _filtered(seen):
        return []
    pairs = []
    for call in said:  # a message keeps the two kinds in separate lists, each in order
        lists = [each for each in ((valid, invalid) if call.args is not None else (invalid, valid)) if each]
        pairs.append((call, next((each for each in lists if call.id and each[0].id == call.id), lists[0]).popleft()))
    return pairs


def _shown(*calls: Call) -> Quoted:
    return Quoted([[call.name, call.raw if call.args is None else call.args] for call in calls] or None)


def _frame(seen: Received, call: Call) -> int | None:
    position = seen.truth.reply.calls.index(call)
    return next((each.frame for each in reversed(seen.truth.reading.fragments) if each.call == position), None)


@rule("message.tool-calls")
def tool_calls(seen: Received) -> Breach | None:
    said, got = seen.truth.reply.calls, seen.got.calls + seen.got.invalid_calls
    if _filtered(seen):
        return None
    if len(got) != len(said):
        summary = "Tool calls were lost or merged." if len(got) < len(said) else "Tool calls were split or made up."
        return Breach(summary, _shown(*said), _shown(*got))
    said_ids, got_ids = (
        ([str(call.id) for call in calls] for calls in zip(*_pairs(seen), strict=True)) if said else ([], [])
    )
    if said_ids != got_ids and sorted(said_ids) == sorted(got_ids):
        return Breach("The tool calls were reordered.", _shown(*said), _shown(*got))
    return None


@rule("message.tool-identity", unless=("message.tool-calls",))
def tool_identity(seen: Received) -> Breach | None:
    ids = [call.id for call in seen.truth.reply.calls]
    for said, got in _pairs(seen):
        keeps_id = not said.id or said.id == got.id or (ids.count(said.id) > 1 and got.id)
        if not keeps_id or (said.name and said.name != got.name):
            summary = f"A tool call's id or name was {'changed' if got.id and got.name else 'blanked'}."
            expected, actual = (Quoted({"id": call.id, "name": call.name}) for call in (said, got))
            return Breach(summary, expected, actual, _frame(seen, said))
    return None


@rule("message.tool-id-usable", unless=("message.tool-calls", "message.tool-identity"))
def tool_id_usable(seen: Received) -> Breach | None:
    ids = [call.id for call in seen.got.calls]
    if not all(ids) or len(set(ids)) < len(ids):
        said = f"{compact([call.id for call in seen.truth.reply.calls])}, which leaves the ids to the adapter"
        return Breach("A tool call has no id of its own, so no result can answer it.", said, compact(ids))
    return None


@rule("message.tool-arguments", unless=("message.tool-calls",))
def tool_arguments(seen: Received) -> Breach | None:
    for said, got in _pairs(seen):
        if said.args is None or (got.args is None and seen.truth.raises == "may" and seen.turn.raises):
            continue
        # The arguments of a call that looks empty may be what arrived with no name.
        doubtful = not said.raw.strip() and not all(call.name for call in seen.truth.reply.calls)
        if got.args is None and said.name and not doubtful:
            return Breach(
                "A good tool call was marked invalid.", Quoted(said.args), Quoted(got.raw), _frame(seen, said)
            )
        if got.args is not None and not same(got.args, said.args):
            summary = "A tool call's arguments were changed."
            return Breach(summary, Quoted(said.args), Quoted(got.args), _frame(seen, said))
    return None


@rule("message.broken-call-runs", unless=("message.tool-calls",))
def broken_call_runs(seen: Received) -> Breach | None:
    for said, got in _pairs(seen):
        if said.args is None and got.args is not None and not same(got.args, said.repair):
            summary = "Cut or broken arguments became a runnable call."
            return Breach(summary, Quoted(said.raw), Quoted(got.args), _frame(seen, said))
    return None


@rule("message.invalid-call", unless=("message.tool-calls",))
def invalid_call(seen: Received) -> Breach | None:
    for said, got in _pairs(seen):
        # Merged chunks are parsed leniently, so an adapter may have to add a tail to keep a call invalid.
        if said.args is None and got.args is None and not said.repair and not got.raw.startswith(said.raw.rstrip()):
            summary = "An invalid call lost the text of its arguments."
            return Breach(summary, Quoted(said.raw), Quoted(got.raw), _frame(seen, said))
    return None


@rule("message.filtered-call")
def filtered_call(seen: Received) -> Breach | None:
    if _filtered(seen) and seen.got.calls:
        return Breach("A call from a filtered reply is runnable.", "content_filter", _shown(*seen.got.calls))
    return None


def _totals(usage: Usage | None) -> str:
    if not usage:
        return "no usage"
    return f"{usage.get('total', '?')} tokens ({usage.get('input', '?')} in, {usage.get('output', '?')} out)"


def _left_apart(seen: Received) -> bool:
    sent, said, got = seen.truth.reading.reply.usage or {}, seen.truth.reply.usage or {}, seen.got.usage or {}
    return seen.provider.usage.reasoning_apart and got.get("output") == sent.get("output") != said.get("output")


@rule("message.usage")
def usage(seen: Received) -> Breach | None:
    said, got, sent = seen.truth.reply.usage, seen.got.usage or {}, seen.truth.reading.usages
    if not said:
        return None
    wrong = [name for name in _TOTALS if name in said and got.get(name) != said[name]]
    all_but_input = said.get("total", 0) - said.get("input", 0)
    folded_in = seen.provider.usage.reasoning_apart and got.get("output") == all_but_input
    if not wrong or (wrong == ["output"] and (folded_in or _left_apart(seen))):
        return None
    if not got:
        summary = "The usage was lost."
    elif len(sent) > 1 and got.get("total", 0) > said.get("total", 0):
        summary = "The usage of several frames was added up."
    else:
        summary = "The token counts were changed."
    frames = f", as totals on {len(sent)} frames" if len(sent) > 1 else ""
    return Breach(summary, _totals(said) + frames, _totals(got), sent[-1].frame if sent else None)


@rule("message.usage-details", unless=("message.usage",))
def usage_details(seen: Received) -> Breach | None:
    said, got = seen.truth.reply.usage or {}, seen.got.usage or {}
    if wrong := [name for name in said if name not in _TOTALS and got.get(name, 0) != said[name]]:
        expected, actual = (", ".join(f"{name} {side.get(name, 'absent')}" for name in wrong) for side in (said, got))
        return Breach("Cached, reasoning or audio counts were lost or changed.", expected, actual)
    return None


@rule("message.usage-output", unless=("message.usage",))
def usage_output(seen: Received) -> Breach | None:
    if _left_apart(seen):
        summary = "The output count leaves the reasoning tokens out."
        return Breach(summary, _totals(seen.truth.reply.usage), _totals(seen.got.usage))
    return None


@rule("message.finish-reason")
def finish_reason(seen: Received) -> Breach | None:
    right, got = seen.truth.finish_reasons, seen.got.finish_reason
    if not right or got in right or (got == "tool_calls" and "stop" in right and seen.truth.reply.calls):
        return None
    sent = seen.truth.reading.finishes
    summary = f"The finish reason was {'changed' if got else 'lost'}."
    if len(sent) > 1 and got == "".join(reason for _, reason in sent):
        summary = "Repeated finish reasons were joined."
    return Breach(summary, " or ".join(sorted(right)), got or "nothing", sent[-1][0] if sent else None)


@rule("message.parsed", unless=("message.text", "message.think-tags", "message.tool-calls", "message.tool-arguments"))
def parsed(seen: Received) -> Breach | None:
    right = parse_json(seen.turn.reply.text)
    if seen.turn.structured and not same(seen.got.parsed, right if isinstance(right, dict) else None):
        return Breach("The structured output is not the reply's JSON.", Quoted(right), Quoted(seen.got.parsed))
    return None


@rule("message.deltas", unless=("message.text", "message.reasoning", "message.think-tags"))
def deltas(seen: Received) -> Breach | None:
    if seen.got.deltas is None:
        return None
    for kind, whole in (("reasoning", seen.got.reasoning), ("text", seen.got.text)):
        streamed = joined(piece for each, piece in seen.got.deltas if each == kind)
        if whole != streamed and (whole or kind == "text"):
            return Breach(f"The {kind} deltas do not add up to the final message.", Quoted(whole), Quoted(streamed))
    return None


@rule("message.delta-order", unless=("message.text", "message.reasoning", "message.think-tags", "message.deltas"))
def delta_order(seen: Received) -> Breach | None:
    kinds = [kind for kind, _ in groupby(kind for kind, _ in seen.got.deltas or () if kind != "tool")]
    first = next((chunk for chunk in seen.truth.reading.chunks if chunk.text or any(chunk.reasoning.values())), None)
    if first and not first.text and kinds[:2] == ["text", "reasoning"]:
        return Breach("Reasoning was streamed after the text that it preceded.", "reasoning first", "text first")
    return None
