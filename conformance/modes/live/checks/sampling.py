"""Sampling parameters. One reply cannot show them, so replies to one open question are compared."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from conformance.core.untested import Untested
from conformance.modes.live.checks.check import Check, Test
from conformance.modes.live.checks.run import STORY, CheckResponse, CheckRun, NotSupported, OnRefusal
from conformance.modes.live.protocol_checks import Fields, protocol_checks
from conformance.protocols.base import WireProtocol
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach

GREEDY = {"temperature": 0}
_WARM, _HOT = {"temperature": 1}, {"temperature": 2}
_SAME_TO_BE_SURE = 5
_DIFFERENT_TO_BE_SURE, _MOST_SAMPLES, _USUAL_REPLY = 6, 9, 3
"""Replies vary if the first six all differ, or if none comes three times in nine. A server that batches, and so
strays from its usual reply one time in five, is taken for that about once in 500 runs."""
_LONG = 128
_OTHER_SEEDS = (8, 9, 10, 11)
_NARROWEST = {"top_p": 0.000001, "top_k": 1}
_STRONGEST: dict[str, Any] = {
    "logit_bias": {"1000": 100},  # every vocabulary has this token
    "frequency_penalty": -2,  # a reward for repeating shows in any text, and a penalty only in repetitive text
    "presence_penalty": -2,
}
_MILDER = {"frequency_penalty": 0.5, "presence_penalty": 0.5}
_RULE = "wire.sampling"


def checks(protocol: WireProtocol) -> Iterator[Check]:
    tests: dict[str, tuple[Test, int]] = {
        "temperature": (temperature, 2),
        "seed": (seed, 4),
        **{name: (partial(narrows, name), 1) for name in _NARROWEST},
        **{name: (partial(changes, name), 1) for name in _STRONGEST},
    }
    for name in protocol_checks(protocol).sampling:
        rule = "wire.seed" if name == "seed" else _RULE
        yield Check(name, f"`{name}`", "Parameters", rule, *tests[name], alone=True)


def greedy(run: CheckRun, number: int = 0) -> CheckResponse:
    try:
        return _sample(run, GREEDY, number)
    except NotSupported:
        raise Untested("inconclusive", "the endpoint refuses temperature 0, which this comparison needs") from None


def steadiest(run: CheckRun) -> Fields:
    """Temperature 0, unless the model refuses it."""
    try:
        _sample_or_silence(run, GREEDY, 0)
    except NotSupported:
        return {}
    return GREEDY


def _sample_or_silence(
    run: CheckRun, fields: Fields, number: int, on_refusal: OnRefusal = "not supported"
) -> CheckResponse:
    return run.shared(f"{fields} {number}", lambda: run.ask(STORY, fields, on_refusal=on_refusal))


def _sample(run: CheckRun, fields: Fields, number: int, on_refusal: OnRefusal = "not supported") -> CheckResponse:
    answer = _sample_or_silence(run, fields, number, on_refusal)
    if not answer.said:
        raise Untested("inconclusive", "the reply has no text to compare")
    return answer


def _texts(run: CheckRun, fields: Fields, count: int) -> Counter[str]:
    return Counter(_sample(run, fields, number).said for number in range(count))


def _ignored(run: CheckRun, fields: Fields, setting: str) -> Breach:
    """For a setting that should give one reply, and has given two."""
    for count in range(2, _MOST_SAMPLES + 1):
        texts = _texts(run, fields, count)
        if max(texts.values()) >= _USUAL_REPLY:
            raise Untested("inconclusive", f"replies with {setting} are mostly the same, but not always")
        if len(texts) == count == _DIFFERENT_TO_BE_SURE:
            break
    return Breach(f"{setting} had no effect.", "one reply", f"{len(texts)} different in {texts.total()}")


def _steady_text(run: CheckRun) -> str:
    if greedy(run).said != greedy(run, 1).said:
        raise Untested("inconclusive", "replies at temperature 0 differ, so no other difference says anything")
    return greedy(run).said


def _require_variety(run: CheckRun, text: str) -> None:
    if all(_sample(run, _WARM, number, "inconclusive").said == text for number in range(3)):
        raise Untested("inconclusive", "the model gives the same reply however it is sampled")


def _require_long_reply(run: CheckRun) -> None:
    """A short reply, or one that fits any question, may be all that a weak model has to say."""
    answer = greedy(run)
    if answer.reply.finish != "length" or run.plain().said.startswith(answer.said):
        raise Untested("inconclusive", "the model's reply is too short or too fixed to show a difference")


def temperature(run: CheckRun) -> Breach | None:
    if len(_texts(run, GREEDY, 2)) > 1:
        return _ignored(run, GREEDY, "`temperature: 0`")
    text = greedy(run).said
    hotter = [(_WARM, 0), (_WARM, 1), *((_HOT, number) for number in range(_SAME_TO_BE_SURE - 2))]
    if any(_sample(run, fields, number, "inconclusive").said != text for fields, number in hotter):
        return None
    _require_long_reply(run)
    return Breach("A high `temperature` had no effect.", "replies that differ", f"the same {_SAME_TO_BE_SURE} times")


def seed(run: CheckRun) -> Breach | None:
    seeded = _WARM | {"seed": 7}
    texts = _texts(run, seeded, 3)
    if len(texts) > 1:
        return _ignored(run, seeded, "`seed`")
    text = next(iter(texts))
    if any(_sample(run, _WARM | {"seed": other}, 0).said != text for other in _OTHER_SEEDS):
        return None
    if len({text, *_texts(run, _WARM, 3)}) < 4:
        raise Untested("inconclusive", "the model's replies vary too little to show what a seed does")
    return Breach("Every `seed` gets the same reply.", "replies that differ", f"one for {len(_OTHER_SEEDS) + 1} seeds")


def narrows(name: str, run: CheckRun) -> Breach | None:
    """With only the likeliest token left, sampling has no choice."""
    fields = {"temperature": None, name: _NARROWEST[name]}
    first, text = _sample(run, fields, 0), _steady_text(run)
    if first.said != text:
        return _ignored(run, fields, f"`{name}`")
    _require_variety(run, text)
    return None


def changes(name: str, run: CheckRun) -> Breach | None:
    def long_story() -> CheckResponse:
        return run.ask(STORY, GREEDY, _LONG, "inconclusive")

    greedy(run)  # so that a refusal below is about the parameter
    try:
        changed = run.ask(STORY, GREEDY | {name: _STRONGEST[name]})
    except NotSupported:
        if name not in _MILDER:
            raise
        return _changes_in_smaller_range(name, run, lambda: run.shared("long story", long_story))
    if changed.said != _steady_text(run):
        return None
    _require_long_reply(run)
    # A model's opening words can be so certain that no penalty moves them.
    if run.ask(STORY, GREEDY | {name: _STRONGEST[name]}, _LONG).said != run.shared("long story", long_story).said:
        return None
    return Breach(f"`{name}` had no effect.", "another reply than without it", Quoted(changed.said))


def _changes_in_smaller_range(name: str, run: CheckRun, unchanged: Callable[[], CheckResponse]) -> Breach | None:
    """A mild penalty may rightly change nothing, so it can show no fault."""
    changed, accepted = (
        run.ask(STORY, GREEDY | {name: _MILDER[name]}, _LONG),
        f"{_MILDER[name]} is accepted and {_STRONGEST[name]} is not",
    )
    _steady_text(run)
    if changed.said == unchanged().said:
        raise Untested("inconclusive", f"{accepted}, and so mild a setting changed nothing")
    run.remark = f"in a smaller range: {accepted}"
    return None
