"""`wire.*`: text, reasoning and finish reasons, and whether the request's settings held."""

import re
from itertools import pairwise

from conformance.core.json_values import NOT_JSON, compact, is_json_object, mapping, parse_json
from conformance.core.prompt import ToolChoice
from conformance.core.think_tags import CLOSE, OPEN, split_tags
from conformance.rules.contexts import AnyResponseContext
from conformance.rules.evidence import Quoted
from conformance.rules.registry import WIRE, Breach

_MARKUP = re.compile(
    r"</?tool_call>|</?arg_(?:key|value)>|<function=|\[TOOL_CALLS\]"
    r"|<[|｜][^<>\s]{0,40}(?:tool|DSML)[^<>\s]{0,40}>|</?[|｜]DSML[|｜]"
)
_END_TOKEN = r"<[|｜][\w▁]{2,30}[|｜]>|<end_of_turn>|<start_of_turn>|<eos>|</s>|\[/?INST\]|\[e~\["
_SPECIAL_TOKEN = re.compile(rf"^\s*(?:{_END_TOKEN})|(?:{_END_TOKEN})\s*$|<\|(?:im_start|channel|start_header_id)\|>\w")
"""At an edge of the text, or opening another turn. Elsewhere, the model may be writing about such tokens."""
_GARBLED = re.compile(
    r"\ufffd|[\xc2\xc3][\x80-\xbf]|[\xe2-\xf0][\x80-\x9f][\x80-\xbf]|â€|Ġ[a-z]+Ġ|▁[a-z]+▁|<0x[0-9A-F]{2}>"
)
"""A replacement character, UTF-8 that was read as Latin-1, or a tokenizer's own spelling of spaces and bytes."""
# Some servers count the end token, or a speculative step, on top of the cap.
_CAP_SLACK = 2
_UNREAD = ("wire.json", "wire.choices", "wire.delta")
"""What seems to be missing may be in the frame that could not be read."""


@WIRE.rule("wire.reasoning-snapshots")
def reasoning_snapshots(context: AnyResponseContext) -> Breach | None:
    return _snapshots("reasoning", [(chunk.frame, chunk.reasoning) for chunk in context.decoded.chunks])


@WIRE.rule("wire.text-snapshots", excuses_model="this reply")
def text_snapshots(context: AnyResponseContext) -> Breach | None:
    return _snapshots("text", [(chunk.frame, chunk.text) for chunk in context.decoded.chunks])


def _snapshots(what: str, sent: list[tuple[int | None, str]]) -> Breach | None:
    frames, pieces = [frame for frame, piece in sent if piece], [piece for _, piece in sent if piece]
    # Two short pieces, such as "1" and "10", may begin alike by chance.
    enough = len(pieces) > 2 or (len(pieces) == 2 and len(pieces[0].strip()) > 3)
    if enough and pieces[0] != pieces[-1] and all(later.startswith(piece) for piece, later in pairwise(pieces)):
        return Breach(f"Each frame repeats all the {what} so far.", "the next piece", Quoted(pieces[:3]), frames[1])
    if len(pieces) > 3 and len(pieces[-1]) > 12 and pieces[-1] == "".join(pieces[:-1]):
        return Breach(f"The last frame repeats all the {what}.", "nothing more", Quoted(pieces[-1]), frames[-1])
    return None


@WIRE.rule("wire.special-tokens", unless=("wire.tool-markup",))
def special_tokens(context: AnyResponseContext) -> Breach | None:
    if context.asked.params.get("skip_special_tokens") is False:
        return None
    for text in (context.reply.text, context.reply.reasoning):
        token = found[0].strip() if (found := _SPECIAL_TOKEN.search(text)) else None
        is_html = token == "</s>" and "<s>" in text
        if token and not is_html and not any(token in message.text for message in context.asked.messages):
            frame = _frame_with(context, token)
            return Breach("A special token of the model is in the reply.", "text alone", Quoted(token), frame)
    return None


@WIRE.rule("wire.garbled-text", unless=("wire.utf8", "wire.cut", "wire.text-encoding"))
def garbled_text(context: AnyResponseContext) -> Breach | None:
    reply = context.reply
    for text in (reply.text, reply.reasoning, *(call.raw for call in reply.calls)):
        found = _GARBLED.search(text if context.finished else text.rstrip("\ufffd"))  # a cap may cut a character
        if found and not any(found[0] in message.text for message in context.asked.messages):
            actual = Quoted(text[max(0, found.start() - 20) : found.end() + 20])
            return Breach(
                "The reply has garbled characters.", "whole characters", actual, _frame_with(context, found[0])
            )
    return None


def _frame_with(context: AnyResponseContext, marker: str) -> int | None:
    """The frame in which the marker is complete, since frames may cut it."""
    tail = ""
    for chunk in context.decoded.chunks:
        tail = tail[-len(marker) :] + chunk.reasoning + chunk.text
        if marker in tail:
            return chunk.frame
    return None


@WIRE.rule("wire.think-tags")
def think_tags(context: AnyResponseContext) -> Breach | None:
    text = context.decoded.as_sent.text
    only_closed = CLOSE in text and OPEN not in text and not context.decoded.as_sent.reasoning
    if split_tags(text) or only_closed:
        frame = _frame_with(context, CLOSE if only_closed else OPEN)
        return Breach("Reasoning is in the text, in think tags.", "a field of its own", Quoted(text), frame)
    return None


@WIRE.rule("wire.tool-markup", excuses_model="this reply")
def tool_markup(context: AnyResponseContext) -> Breach | None:
    reply = context.reply
    # Without tools no parser runs, and a model may well write about tags. So may reasoning that leads to a real call.
    texts = [call.raw for call in reply.calls] + [call.name or "" for call in reply.calls]
    if context.asked.tools and (context.finished or context.asked.tool_choice == ToolChoice("none")):
        texts += [reply.text, "" if reply.calls else reply.reasoning]
    for text in texts:
        if marker := _MARKUP.search(text):
            summary = "The chat template's tool markup is in the reply."
            return Breach(summary, "structured calls only", Quoted(marker[0]), _frame_with(context, marker[0]))
    return None


@WIRE.rule(
    "wire.empty-answer",
    unless=(*_UNREAD, "wire.tool-markup", "wire.json-mode", "wire.tool-choice", "wire.finish-calls"),
    excuses_model="this reply",
)
def empty_answer(context: AnyResponseContext) -> Breach | None:
    reply = context.reply
    if context.finished and not (
        reply.text.strip() or reply.calls or reply.refusal or reply.other_parts or context.asked.stop
    ):
        actual = "only reasoning" if reply.reasoning else "nothing"
        return Breach("The reply finished with no answer.", "text, a call or an error", actual)
    return None


@WIRE.rule("wire.finish-missing", unless=_UNREAD, subject="finish")
def finish_missing(context: AnyResponseContext) -> Breach | None:
    if context.succeeded and not context.decoded.finishes:
        return Breach("The reply has no finish reason.", "a finish reason", "none", context.decoded.done_at)
    return None


@WIRE.rule("wire.finish-calls", unless=(*_UNREAD, "wire.finish-once", "wire.tool-markup"), subject="finish")
def finish_calls(context: AnyResponseContext) -> Breach | None:
    reply, frame = context.reply, context.decoded.finishes[-1].frame if context.decoded.finishes else None
    forced = (context.asked.tool_choice or ToolChoice()).forced  # OpenAI itself then says `stop`
    if reply.calls and reply.finish == "stop" and not forced:
        right = next(reason for reason, kind in context.decoded.FINISH_KINDS.items() if kind == "tool_calls")
        return Breach(
            f"A reply with tool calls finishes with `{reply.finish_reason}`.", right, reply.finish_reason, frame
        )
    if not reply.calls and reply.finish == "tool_calls":
        return Breach(f"A reply with no tool call finishes with `{reply.finish_reason}`.", "a call", "none", frame)
    return None


@WIRE.rule("wire.token-cap", excuses_model="this reply")
def token_cap(context: AnyResponseContext) -> Breach | None:
    cap, usage = context.asked.max_tokens, context.decoded.as_sent.usage
    if cap is None or cap <= 0 or not usage or context.asked.candidates != 1:
        return None
    if context.reply.other_parts:  # with a tool that the provider runs itself, the count is of several replies
        return None
    # Providers differ on whether reasoning counts against the cap, so only the answer is compared with it.
    if context.reply.reasoning and not usage.get("reasoning") and not (context.turn and context.turn.max_tokens):
        return None
    answer = usage.get("output", 0) - (0 if context.provider.usage.reasoning_apart else usage.get("reasoning", 0))
    if answer > cap + _CAP_SLACK:
        return Breach(
            "The token cap had no effect.",
            f"at most {cap} tokens",
            f"{answer} tokens",
            context.decoded.usages[-1].frame,
        )
    return None


@WIRE.rule("wire.stop-sequence")
def stop_sequence(context: AnyResponseContext) -> Breach | None:
    for stop in context.asked.stop:
        if stop and stop in context.reply.text:
            summary, frame = "The text runs past a stop sequence.", _frame_with(context, stop)
            return Breach(summary, f"an end before {compact(stop)}", Quoted(context.reply.text), frame)
    return None


@WIRE.rule("wire.json-mode", unless=(*_UNREAD, "wire.think-tags"))
def json_mode(context: AnyResponseContext) -> Breach | None:
    reply, kind = context.reply, mapping(context.asked.response_format).get("type")
    answered = context.finished and not (reply.calls or reply.refusal or reply.other_parts)
    if kind in ("json_object", "json_schema") and answered and parse_json(reply.text) is NOT_JSON:
        return Breach("JSON was asked for, and the text is not JSON.", "JSON", Quoted(reply.text))
    if kind == "json_object" and answered and not is_json_object(reply.text):
        return Breach("A JSON object was asked for, and the text is another value.", "an object", Quoted(reply.text))
    return None


@WIRE.rule("wire.thinking-off")
def thinking_off(context: AnyResponseContext) -> Breach | None:
    if context.asked.thinking is False and context.reply.reasoning.strip():
        summary = "The model reasoned with thinking switched off."
        frame = next((chunk.frame for chunk in context.decoded.chunks if chunk.reasoning), None)
        return Breach(summary, "no reasoning", Quoted(context.reply.reasoning), frame)
    return None
