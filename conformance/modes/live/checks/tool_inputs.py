"""Whether each part of a conversation with tools reaches the model."""

import json
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from conformance.core.prompt import HistoryMessage, Prompt
from conformance.core.reply import ToolCall
from conformance.modes.live.checks import notes
from conformance.modes.live.checks.check import Check
from conformance.modes.live.checks.run import FEW_TOKENS, QUESTION, CheckResponse, CheckRun
from conformance.protocols.base import WireProtocol
from conformance.rules.registry import Breach

_PLACES = {
    "tool-result": ("a tool's result", notes.ARRIVES),
    "tool-description": ("a tool's description", notes.COUNTED),
    "tool-parameters": ("the description of a tool's parameter", notes.COUNTED),
    "second-tool": ("a second tool", notes.COUNTED),
    "tool-arguments": ("an earlier call's arguments", notes.COUNTED),
    "text-beside-call": ("text beside an earlier call", notes.COUNTED),
}
_SECOND_RESULT = "second-result"


def checks(protocol: WireProtocol) -> Iterator[Check]:
    title = "Tools, and earlier calls with their results"
    yield Check("tool-history", title, notes.GROUP, notes.ARRIVES, _in_every_place, 2, broken_by=(notes.COUNTED,))
    yield Check(_SECOND_RESULT, "The results of parallel calls", notes.GROUP, notes.ARRIVES, _in_second_result)


def _in_every_place(run: CheckRun) -> None:
    """One request has a note in every place. Only if its count is off does each place get a request of its own."""
    short = _with_short_notes(run)
    full = _ask(run, {place: notes.note(place) for place in _PLACES}, QUESTION, FEW_TOKENS)
    one_note = notes.growth(run.plain(), notes.long_question(run))
    if one_note >= notes.MIN_GROWTH and round(notes.growth(short, full) / one_note) == len(_PLACES):
        return
    for place, (words, rule) in _PLACES.items():
        if breach := notes.arrives(run, words, partial(_ask_in, run, place), short):
            run.report(rule, breach)


def _in_second_result(run: CheckRun) -> Breach | None:
    """It is asked apart, because some chat templates refuse parallel calls."""
    ask = partial(_ask_in, run, _SECOND_RESULT)
    long = ask(notes.note("the second result"), QUESTION, FEW_TOKENS)
    one_note = notes.growth(run.plain(), notes.long_question(run))
    if notes.MIN_GROWTH <= one_note <= notes.growth(_with_short_notes(run), long):
        return None
    return notes.arrives(run, "the second result", ask, ask(notes.SHORT_NOTE, QUESTION, FEW_TOKENS))


def _with_short_notes(run: CheckRun) -> CheckResponse:
    return run.shared("a conversation with tools", lambda: _ask(run, {}, QUESTION, FEW_TOKENS))


def _ask_in(run: CheckRun, place: str, text: str, question: str, tokens: int | None) -> CheckResponse:
    return _ask(run, {place: text}, question, tokens)


def _ask(run: CheckRun, texts: Mapping[str, str], question: str, tokens: int | None) -> CheckResponse:
    # A provider may refuse calls that its own model did not make, which says nothing about tools.
    return run.ask(
        _prompt(dict.fromkeys(_PLACES, notes.SHORT_NOTE) | dict(texts), question), None, tokens, "inconclusive"
    )


def _prompt(texts: Mapping[str, str], question: str) -> Prompt:
    results = [(_call("call12345", texts["tool-arguments"]), texts["tool-result"])]
    if _SECOND_RESULT in texts:
        results.append((_call("call67890", "boats"), texts[_SECOND_RESULT]))
    messages = (
        HistoryMessage("user", "Look something up."),
        HistoryMessage("assistant", texts["text-beside-call"], calls=tuple(call for call, _ in results)),
        *(HistoryMessage("tool", result, call.name, call_id=call.id) for call, result in results),
        HistoryMessage("assistant", "I have looked it up."),
        HistoryMessage("user", question),
    )
    tools = (
        _tool("look_up", texts["tool-description"], texts["tool-parameters"]),
        _tool("write_down", texts["second-tool"], notes.SHORT_NOTE),
    )
    return Prompt(messages, tools=tools)


def _call(id: str, topic: str) -> ToolCall:
    return ToolCall(id, "look_up", {"topic": topic}, json.dumps({"topic": topic}))


def _tool(name: str, description: str, topic: str) -> dict[str, Any]:
    parameters = {"type": "object", "properties": {"topic": {"type": "string", "description": topic}}}
    return {"name": name, "description": description, "parameters": parameters}
