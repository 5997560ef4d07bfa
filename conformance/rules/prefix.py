"""Where a prompt stops being a continuation of the one before it. A cache serves nothing past that place.

Prompts are read in the order in which providers cache them: tools, then messages. What the model does not see is left
out: cache marks, which rightly move from turn to turn, and whether a text went as a string or as parts.
"""

import os.path
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from conformance.core.json_values import compact
from conformance.core.prompt import HistoryMessage, Prompt
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach

_MEDIA_WEIGHT = 4000
"""An image or a page costs about a thousand tokens, however many bytes it has."""
_SECTIONS = {"system": "the system prompt", "developer": "the system prompt", "tool": "a tool's result"}


@dataclass(frozen=True)
class PrefixBreak:
    section: str
    """The kind of place, in fixed words: `the tools`, `the system prompt`, `a user message` and so on."""
    place: str
    """The place in the earlier prompt, such as `tool 2` or `message 3`."""
    earlier: str
    later: str
    """With `earlier`, what each prompt has there."""
    share_lost: float
    """Of the earlier prompt's tokens, estimated by characters, those that come after the first difference."""

    def breach(self) -> Breach:
        note = f"at {self.place}; a cache loses about {max(self.share_lost, 0.01):.0%} of the tokens"
        summary = f"The start of the prompt changed between turns, in {self.section}."
        return Breach(summary, Quoted(self.earlier), Quoted(self.later, note))


class _Piece(NamedTuple):
    section: str
    place: str
    kind: str
    text: str
    weight: int


_NOTHING = _Piece("", "", "", "", 0)


def prefix_break(earlier: Prompt, later: Prompt) -> PrefixBreak | None:
    """None if `later` starts with all of `earlier`. Both have to be of one conversation with one model."""
    thinned = _without_old_reasoning(later)
    before, after = list(_pieces(earlier, thinned)), _pieces(later, thinned)
    kept = 0.0
    for at, (was, now) in enumerate(zip_longest(before, after, fillvalue=_NOTHING)):
        if was is _NOTHING:
            return None
        if (was.kind, was.text) != (now.kind, now.text):
            same = len(os.path.commonprefix([was.text, now.text])) if was.kind == now.kind else 0  # noqa: RUF071
            if at == len(before) - 1 and same == len(was.text):
                return None  # the last message only grew
            kept += same if was.weight == len(was.text) else 0
            place = now if now.kind == "tool definition" else was
            share = 1 - kept / max(sum(each.weight for each in before), 1)
            return PrefixBreak(place.section, place.place, was.text, now.text, share)
        kept += was.weight
    return None


def _without_old_reasoning(later: Prompt) -> set[int]:
    """The replies of finished turns that go without reasoning. Most providers take it out of those themselves."""
    last_user = max((at for at, each in enumerate(later.messages) if each.role == "user"), default=0)
    return {at for at, each in enumerate(later.messages[:last_user]) if not each.reasoning}


def _pieces(prompt: Prompt, thinned: set[int]) -> Iterator[_Piece]:
    for number, tool in enumerate(prompt.leading_tools, 1):
        text = compact(tool)  # with its keys in the order sent, which is how the model is shown it
        yield _Piece("the tools", f"tool {number}", "tool definition", text, len(text))
    for at, message in enumerate(prompt.messages):
        section = _SECTIONS.get(message.role, "an earlier reply" if message.role == "assistant" else "a user message")
        for kind, text in _contents(message, with_reasoning=at not in thinned):
            weight = _MEDIA_WEIGHT if kind == "media" else len(text)
            yield _Piece(section, f"message {at + 1}", f"{message.role} {kind}", text, weight)


def _contents(message: HistoryMessage, with_reasoning: bool) -> Iterator[tuple[str, str]]:
    said = [("reasoning", message.reasoning if with_reasoning else ""), ("name", message.name or "")]
    said += [("call id", message.call_id or ""), ("text", message.text)]
    said += [("media", each.url) for each in message.media]
    said += [("call", f"{call.id} {call.name} {call.raw}") for call in message.calls]
    return ((kind, text) for kind, text in said if text)
