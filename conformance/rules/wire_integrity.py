"""`wire.*`: text that was read in the wrong encoding, and finish reasons that the counts contradict."""

import re

from conformance.rules.contexts import AnyResponseContext
from conformance.rules.evidence import Quoted
from conformance.rules.registry import WIRE, Breach

_SENTENCE_END = re.compile(r"""[.!?。！？…]["'”’)*]*\s*$""")
_FAR_BELOW_ANY_LIMIT = 100
"""Tokens. A server may have an output limit of its own, lower than the one asked for, but not this low."""


@WIRE.rule("wire.text-encoding", unless=("wire.utf8",), excuses_model="this reply")
def text_encoding(context: AnyResponseContext) -> Breach | None:
    reply = context.reply
    asked = "".join(message.text for message in context.asked.messages)
    if not context.prompt:
        return None
    for text in (reply.text, reply.reasoning, *(call.raw for call in reply.calls)):
        if not text.isascii() and _misread(text) and not _misread(asked):
            return Breach("Text in UTF-8 was read in another encoding.", Quoted(_misread(text)), Quoted(text))
    return None


def _misread(text: str) -> str | None:
    """What the text was before its UTF-8 was taken for Latin-1 or Windows-1252, if all of it reads that way."""
    for encoding in ("latin-1", "cp1252"):
        try:
            original = text.encode(encoding).decode()
        except UnicodeError:
            continue
        return original if original != text else None
    return None


@WIRE.rule(
    "wire.finish-length",
    unless=("wire.token-cap", "wire.finish-missing"),
    suppresses=("wire.cap-status", "wire.empty-answer"),
    excuses_model="this reply",
    subject="finish",
)
def finish_length(context: AnyResponseContext) -> Breach | None:
    """Only in our own requests: among many others, some reply will end exactly at its cap by chance."""
    cap, reply, turn = context.asked.max_tokens, context.reply, context.turn
    if not (cap and turn and reply.usage and context.succeeded) or reply.calls:
        return None
    made = max(reply.usage.get("output", 0), reply.usage.get("total", 0) - reply.usage.get("input", 0))
    ended = _SENTENCE_END.search(reply.text)
    if turn.expect.finish_reason == "length" and reply.finish == "stop" and made >= cap and not ended:
        summary = "A reply that was cut at the token cap says that it finished."
        return Breach(summary, "the reason for a cut reply", reply.finish_reason)
    if reply.finish == "length" and ended and not reply.reasoning and 0 < made < min(cap / 2, _FAR_BELOW_ANY_LIMIT):
        summary = "A reply that finished says that it was cut at the token cap."
        return Breach(summary, f"about {cap} tokens, or another finish reason", f"{made} tokens")
    return None
