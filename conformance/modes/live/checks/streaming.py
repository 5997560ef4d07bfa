"""Whether a stream really streams, and says what the unstreamed reply says."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from conformance.core.prompt import Prompt
from conformance.core.untested import Untested
from conformance.modes.live.checks.check import Check
from conformance.modes.live.checks.inputs import BEYOND_ASCII
from conformance.modes.live.checks.run import FEW_TOKENS, STORY, CheckResponse, CheckRun, asking, smallest_cap
from conformance.modes.live.checks.sampling import greedy, steadiest
from conformance.modes.live.speed import arrival_times
from conformance.protocols.base import WireProtocol
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach
from conformance.suite.tools import shared_tool

GROUP = "Streaming"
ASKING_FOR_A_CALL = asking(
    "What is the weather in Paris? Use the get_weather tool.", tools=(shared_tool("get_weather"),)
)
_DICTATION = "Repeat this exactly: The old boat lay on the sand, by the grey sea, for nineteen winters."
"""For a model that cannot be made to give the same story twice."""
_LONG = 96
_TIMEABLE = 0.05
"""Seconds. Shorter differences may be the scheduler's or the network's."""
_BURST = 0.1
"""A reply whose text all arrives within this share of the wait for it came at once."""
_TRIES = 3
_PAIRS = 5
"""An endpoint that picks between two replies by chance gives five like pairs of unlike replies once in 500 runs."""


def checks(protocol: WireProtocol) -> Iterator[Check]:
    test = partial(streams, smallest_cap(protocol))
    yield Check("streaming", "Text arrives as it is made", GROUP, "wire.streams", test, alone=True)
    yield Check("stream-text", "The same text as unstreamed", GROUP, "wire.stream-text", same_story, 2, alone=True)
    title = "The same text beyond ASCII"
    yield Check("stream-utf8", title, GROUP, "wire.stream-text", same_beyond_ascii, 2, ("wire.text-encoding",), True)
    yield Check("stream-call", "The same call as unstreamed", GROUP, "wire.stream-text", same_call, 2, alone=True)


def streams(short_cap: int, run: CheckRun) -> Breach | None:
    """A fast model behind a slow start also sends its text at once. Only a buffer makes a long reply start later."""
    long_waits, short_waits = [], []
    for _ in range(_TRIES):
        long = run.judge(run.ask(asking(STORY, streamed=True), tokens=_LONG))
        times = arrival_times(long.context.decoded)
        if len(times) == 1 and len(long.said.split()) >= _LONG // 2:
            return Breach("The stream holds the whole reply in one frame.", "a frame every few tokens", "one frame")
        if len(times) > 1 and times[-1] - times[0] > max(_BURST * times[0], _TIMEABLE / 5):
            return None
        if not times or times[0] < _TIMEABLE:
            raise Untested("inconclusive", "the reply came too quickly to tell whether it was held back")
        long_waits.append(times[0])
        short = run.ask(asking(STORY, streamed=True), tokens=short_cap, on_refusal="inconclusive")
        short_waits += arrival_times(short.context.decoded)[:1]
        if long.tokens("reasoning") and not long.reply.reasoning:
            raise Untested("inconclusive", "the wait for the first token may be hidden reasoning")
        if not short_waits or min(long_waits) < max(1.5 * min(short_waits), min(short_waits) + _TIMEABLE):
            raise Untested("inconclusive", "the text came at once, but no later than that of a short reply")
    expected = f"the first text after about {min(short_waits):.2f} s, as for a short reply"
    return Breach("The stream is held back until the reply is whole.", expected, f"all after {min(long_waits):.2f} s")


def same_story(run: CheckRun) -> Breach | None:
    if steadiest(run):
        return _same_text(run, asking(STORY), FEW_TOKENS, greedy(run))
    return _same_text(run, asking(_DICTATION), None, run.ask(_DICTATION, None, None, "inconclusive"))


def same_beyond_ascii(run: CheckRun) -> Breach | None:
    fields = steadiest(run)
    tokens = _LONG if fields else None
    return _same_text(run, asking(BEYOND_ASCII), tokens, run.ask(BEYOND_ASCII, fields, tokens, "inconclusive"))


def same_call(run: CheckRun) -> Breach | None:
    return _same_text(run, ASKING_FOR_A_CALL, None, whole_call(run))


def whole_call(run: CheckRun) -> CheckResponse:
    fields = steadiest(run)
    answer = run.shared("call", lambda: run.ask(ASKING_FOR_A_CALL, fields, None, "inconclusive"))
    if not (answer.reply.calls and answer.context.finished):
        raise Untested("inconclusive", "the model made no call")
    return answer


def _same_text(run: CheckRun, prompt: Prompt, tokens: int | None, whole: CheckResponse) -> Breach | None:
    """A difference counts only if each form keeps giving its own text, since few servers are fully deterministic."""
    fields = steadiest(run)

    def ask(streamed: bool) -> CheckResponse:
        return run.ask(replace(prompt, streamed=streamed), fields, tokens, "inconclusive")

    def said(answer: CheckResponse) -> str:
        """Only at temperature 0 does a model reason the same way twice."""
        return answer.said if fields else answer.said.removeprefix(answer.reply.reasoning.strip())

    def alike(one: CheckResponse, other: CheckResponse) -> bool:
        return _alike(said(one), said(other), one.reply.finish == other.reply.finish == "length")

    if not said(whole):
        raise Untested("inconclusive", "the reply has no text to compare")
    stream = run.judge(ask(True))
    if alike(whole, stream):
        return None
    for _ in range(_PAIRS - 1):
        for earlier, other, streamed in ((whole, stream, False), (stream, whole, True)):
            if alike(again := ask(streamed), other):
                return None
            if said(again) != said(earlier):
                raise Untested("inconclusive", "replies to the same request differ, streamed or not")
    return Breach("A stream says something else than the unstreamed reply.", Quoted(whole.said), Quoted(stream.said))


def _alike(one: str, other: str, at_cap: bool) -> bool:
    """At a token cap, a stream's parser may still be holding the start of a tag or of a character."""
    shorter, longer = sorted((one.rstrip("\ufffd"), other.rstrip("\ufffd")), key=len)
    held = longer.startswith(shorter) and not longer[len(shorter) :].strip()[:1].isalnum()
    return shorter == longer or (held and at_cap)
