"""`wire.*`: text, reasoning and finish reasons, and whether the request's settings held."""

import re
from itertools import pairwise

from conformance.rules.evidence import Quoted
from conformance.rules.registry import WIRE, Breach
from conformance.rules.seen import Answered, switched_thinking
from conformance.rules.truth import OPENAI_FINISH_REASONS
from conformance.wire.dialect import CLOSE, OPEN, reasoning_pieces, split_tags
from conformance.wire.fields import compact, mapping
from conformance.wire.http import NOT_JSON, is_json_object, parse_json
from conformance.wire.render import reasoning_channels

_MARKUP = re.compile(
    r"</?tool_call>|</?arg_(?:key|value)>|<function=|\[TOOL_CALLS\]"
    r"|<[|｜][^<>\s]{0,40}(?:tool|DSML)[^<>\s]{0,40}>|</?[|｜]DSML[|｜]"
)
# Some servers count the end token, or a speculative step, on top of the cap.
_CAP_SLACK = 2
_UNREAD = ("wire.json", "wire.choices", "wire.delta")
"""What seems to be missing may be in the frame that could not be read."""


@WIRE.rule("wire.content-string")
def content_string(seen: Answered) -> Breach | None:
    for chunk in seen.reading.chunks:
        if not isinstance(content := chunk.delta.get("content"), str | None):
            return Breach("The content is not a string.", "a string or null", Quoted(content), chunk.frame)
    return None


@WIRE.rule("wire.reasoning-string")
def reasoning_string(seen: Answered) -> Breach | None:
    for chunk in seen.reading.chunks:
        for field in ("reasoning_content", "reasoning"):
            if not isinstance(value := chunk.delta.get(field), str | None):
                return Breach("The reasoning is not a string.", "a string or null", Quoted(value), chunk.frame)
    return None


@WIRE.rule("wire.reasoning-field")
def reasoning_field(seen: Answered) -> Breach | None:
    known, sent = reasoning_channels(seen.provider), seen.reading.reply
    if seen.provider.reasoning.field and known and sent.reasoning and not set(known) & set(seen.reply.channels):
        return Breach("Reasoning arrived in another field than the provider's file says.", known[0], sent.channels[0])
    return None


@WIRE.rule("wire.reasoning-snapshots")
def reasoning_snapshots(seen: Answered) -> Breach | None:
    pieces = reasoning_pieces(seen.reading)
    if len(pieces) > 2 and pieces[0] != pieces[-1] and all(b.startswith(a) for a, b in pairwise(pieces)):
        return Breach("Each frame repeats all the reasoning so far.", "the next piece", Quoted(pieces[:3]))
    return None


@WIRE.rule("wire.think-tags")
def think_tags(seen: Answered) -> Breach | None:
    text = seen.reading.reply.text
    only_closed = CLOSE in text and OPEN not in text and not seen.reading.reply.reasoning
    if split_tags(text) or only_closed:
        return Breach("Reasoning is in the text, in think tags.", "a field of its own", Quoted(text))
    return None


@WIRE.rule("wire.tool-markup")
def tool_markup(seen: Answered) -> Breach | None:
    reply = seen.reply
    # Without tools no parser runs, and a model may well write about tags. So may reasoning that leads to a real call.
    texts = [call.raw for call in reply.calls] + [call.name or "" for call in reply.calls]
    if seen.asked.get("tools") and (seen.finished or seen.asked.get("tool_choice") == "none"):
        texts += [reply.text, "" if reply.calls else reply.reasoning]
    for text in texts:
        if marker := _MARKUP.search(text):
            return Breach(
                "The chat template's tool markup is in the reply.", "structured calls only", Quoted(marker[0])
            )
    return None


@WIRE.rule(
    "wire.empty-answer",
    unless=(*_UNREAD, "wire.tool-markup", "wire.json-mode", "wire.tool-choice", "wire.finish-calls"),
)
def empty_answer(seen: Answered) -> Breach | None:
    reply = seen.reply
    other = any(chunk.delta.get(key) for chunk in seen.reading.chunks for key in ("audio", "images", "function_call"))
    if seen.finished and not (reply.text.strip() or reply.calls or reply.refusal or other or seen.asked.get("stop")):
        actual = "only reasoning" if reply.reasoning else "nothing"
        return Breach("The reply finished with no answer.", "text, a call or an error", actual)
    return None


@WIRE.rule("wire.finish-missing", unless=_UNREAD)
def finish_missing(seen: Answered) -> Breach | None:
    if seen.succeeded and not seen.reading.finishes:
        return Breach("The reply has no finish reason.", "a finish reason", "none", seen.reading.done_at)
    return None


@WIRE.rule("wire.finish-once")
def finish_once(seen: Answered) -> Breach | None:
    finishes = seen.reading.finishes
    if len(finishes) > 1 and seen.succeeded:
        actual = ", ".join(reason for _, reason in finishes[:4]) + (", ..." if len(finishes) > 4 else "")
        return Breach("The finish reason is sent more than once.", "one finish reason", actual, finishes[1][0])
    for chunk in seen.reading.chunks if finishes else ():
        more = chunk.text or chunk.delta.get("tool_calls") or any(chunk.reasoning.values())
        if more and (chunk.frame or 0) > (finishes[0][0] or 0):
            return Breach("The reply goes on after its finish reason.", "nothing more", "more content", chunk.frame)
    return None


@WIRE.rule("wire.finish-value")
def finish_value(seen: Answered) -> Breach | None:
    for frame, reason in seen.reading.finishes if seen.reply.error is None else ():
        if reason not in OPENAI_FINISH_REASONS:
            return Breach(
                "The finish reason is not one of the format's.", ", ".join(OPENAI_FINISH_REASONS), reason, frame
            )
    return None


@WIRE.rule("wire.finish-calls", unless=(*_UNREAD, "wire.finish-once", "wire.tool-markup"))
def finish_calls(seen: Answered) -> Breach | None:
    reply, frame = seen.reply, seen.reading.finishes[-1][0] if seen.reading.finishes else None
    forced = seen.asked.get("tool_choice") not in (None, "auto", "none")  # OpenAI itself then says `stop`
    if reply.calls and reply.finish_reason == "stop" and not forced:
        return Breach("A reply with tool calls finishes with `stop`.", "tool_calls", "stop", frame)
    if not reply.calls and reply.finish_reason == "tool_calls":
        return Breach("A reply with no tool call finishes with `tool_calls`.", "a call", "none", frame)
    return None


@WIRE.rule("wire.token-cap")
def token_cap(seen: Answered) -> Breach | None:
    cap, usage = seen.asked.get("max_tokens") or seen.asked.get("max_completion_tokens"), seen.reading.reply.usage
    if type(cap) is not int or cap <= 0 or not usage or seen.asked.get("n") not in (None, 1):
        return None
    # Providers differ on whether reasoning counts against the cap, so only the answer is held to it.
    if seen.reply.reasoning and not usage.get("reasoning") and not (seen.turn and seen.turn.max_tokens):
        return None
    answer = usage.get("output", 0) - (0 if seen.provider.usage.reasoning_apart else usage.get("reasoning", 0))
    if answer > cap + _CAP_SLACK:
        return Breach("The token cap had no effect.", f"at most {cap} tokens", f"{answer} tokens")
    return None


@WIRE.rule("wire.stop-sequence")
def stop_sequence(seen: Answered) -> Breach | None:
    stops = seen.asked.get("stop")
    for stop in stops if isinstance(stops, list) else [stops]:
        if isinstance(stop, str) and stop and stop in seen.reply.text:
            return Breach(
                "The text runs past a stop sequence.", f"an end before {compact(stop)}", Quoted(seen.reply.text)
            )
    return None


@WIRE.rule("wire.json-mode", unless=(*_UNREAD, "wire.think-tags"))
def json_mode(seen: Answered) -> Breach | None:
    reply, kind = seen.reply, mapping(seen.asked.get("response_format")).get("type")
    answered = seen.finished and not reply.calls and not reply.refusal
    if kind in ("json_object", "json_schema") and answered and parse_json(reply.text) is NOT_JSON:
        return Breach("JSON was asked for, and the text is not JSON.", "JSON", Quoted(reply.text))
    if kind == "json_object" and answered and not is_json_object(reply.text):
        return Breach("A JSON object was asked for, and the text is another value.", "an object", Quoted(reply.text))
    return None


@WIRE.rule("wire.thinking-off")
def thinking_off(seen: Answered) -> Breach | None:
    if switched_thinking(seen.asked, seen.provider) is False and seen.reply.reasoning.strip():
        return Breach("The model reasoned with thinking switched off.", "no reasoning", Quoted(seen.reply.reasoning))
    return None
