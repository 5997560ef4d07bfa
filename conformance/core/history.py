"""Steps through a scenario's turns, and keeps the history that an application would have."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from conformance.core.media import Media
from conformance.core.prompt import HistoryMessage
from conformance.core.reply import TextPart, ToolCall
from conformance.providers import Provider
from conformance.suite import Scenario, Turn
from conformance.suite.schema import File, HistoryEdit, Input, ScriptedCall


@dataclass(frozen=True)
class Step:
    """One turn, ready to be sent."""

    number: int
    """Counted from 1."""
    turn: Turn
    history: tuple[HistoryMessage, ...]
    new: tuple[HistoryMessage, ...]
    """The end of `history`: the messages that no earlier turn sent or received."""


NO_REPLY = HistoryMessage("")
"""What a turn gives that failed as it should. The application goes on from the history that it had."""

RunTools = Callable[[Turn, Sequence[ToolCall], list[HistoryMessage]], list[HistoryMessage]]
"""Given the last reply's calls and the messages that the scenario adds, returns the messages to add instead."""


def run_turns(
    scenario: Scenario, take_turn: Callable[[Step], HistoryMessage | None], run_tools: RunTools | None = None
) -> str | None:
    """The one turn loop. `take_turn` returns the assistant's message, `NO_REPLY`, or None to stop.

    Returns why a turn could not follow from the reply before it, if that is what ended the conversation.
    """
    history, sent = opening(scenario), 0
    for number, turn in enumerate(scenario.turns, 1):
        if turn.edit:
            history = edited(history, turn.edit)
            sent = len(history)
        if why := obstacle(turn, history):
            return why
        added = additions(turn, history)
        history += run_tools(turn, history[-1].calls if history else (), added) if run_tools else added
        answer = take_turn(Step(number, turn, tuple(_as_seen_by(turn, history)), tuple(history[sent:])))
        if answer is None:
            break
        history += [] if answer is NO_REPLY else [replace(answer, said_by=turn.provider)]
        sent = len(history)
    return None


def _as_seen_by(turn: Turn, history: Sequence[HistoryMessage]) -> list[HistoryMessage]:
    """To the provider that answers this turn, another's reply is like any message from before the conversation."""
    return [
        replace(each, said=None, said_elsewhere=each.said) if each.said and each.said_by != turn.provider else each
        for each in history
    ]


def echo_is_due(provider: Provider, message: HistoryMessage, with_tools: bool, thinking: bool | None) -> bool:
    """Whether the provider's echo level applies to this assistant message."""
    covered = {"all": True, "with_tools": with_tools, "tool_calls": bool(message.calls)}[provider.echo.messages]
    foreign = provider.echo.own_only and message.said is None
    return covered and thinking is not False and not foreign


def opening(scenario: Scenario) -> list[HistoryMessage]:
    """The messages before the first turn."""
    messages = [] if scenario.system is None else [HistoryMessage(scenario.system_role, scenario.system)]
    for number, earlier in enumerate(scenario.history, 1):
        messages += additions(earlier.model_copy(update={"cache": None}), messages)
        if reply := earlier.assistant:
            calls = tuple(scripted_call(call, f"earlier_{number}_{n}") for n, call in enumerate(reply.tool_calls, 1))
            messages.append(
                HistoryMessage(
                    "assistant", reply.text, calls=calls, reasoning=reply.reasoning, saved_as=earlier.saved_as
                )
            )
        messages = _marked(messages, earlier)
    return messages


def additions(given: Input, history: Sequence[HistoryMessage]) -> list[HistoryMessage]:
    """What the application adds: an answer to each scripted call of the last message, then its other messages."""
    messages = []
    for call in history[-1].calls if history else ():
        failed = call.name in given.tool_errors
        if call.name and (failed or call.name in given.tool_results):
            result = given.tool_errors[call.name] if failed else given.tool_results[call.name]
            text = result if isinstance(result, str) else json.dumps(result, ensure_ascii=False)
            answer = HistoryMessage("tool", text, call.name, given.as_parts, call.id, failed)
            images, files = given.tool_images.get(call.name, ()), _files(given.tool_files.get(call.name, ()))
            messages.append(replace(answer, images=images, files=files))
    if given.user is not None:
        question = HistoryMessage("user", given.user, given.name, given.as_parts)
        messages.append(replace(question, images=given.images, files=_files(given.files)))
    if given.system is not None:
        messages.append(HistoryMessage("system", given.system, as_parts=given.as_parts))
    return _marked(messages, given)


def media_in(given: Input) -> list[Media]:
    images = (Media("image", url) for urls in (given.images, *given.tool_images.values()) for url in urls)
    return [*images, *(each for files in (given.files, *given.tool_files.values()) for each in _files(files))]


def _files(files: Sequence[File]) -> tuple[Media, ...]:
    return tuple(Media.of(each.url, each.name) for each in files)


def _marked(messages: list[HistoryMessage], given: Input) -> list[HistoryMessage]:
    return [*messages[:-1], replace(messages[-1], cache_marks=(given.cache,))] if messages and given.cache else messages


def edited(history: Sequence[HistoryMessage], edit: HistoryEdit) -> list[HistoryMessage]:
    """The history after middleware has changed it. What the model said before the edit is no longer right to send."""
    *earlier, last = history
    last = replace(last, text=last.text if edit.text is None else edit.text, calls=_edited_calls(last.calls, edit))
    if said := last.said:
        if edit.text is not None:
            kept = (part for part in said.parts if not isinstance(part, TextPart))
            said = replace(said, parts=(*kept, TextPart(edit.text)), tagged=None)
        parts = (part for part in said.parts if not (isinstance(part, ToolCall) and part.name in edit.drop_calls))
        last = replace(last, said=replace(said, parts=tuple(parts)).with_calls(_edited_calls(said.calls, edit)))
    return [*earlier, last][edit.drop_first :]


def _edited_calls(calls: Sequence[ToolCall], edit: HistoryEdit) -> tuple[ToolCall, ...]:
    return tuple(
        replace(call, args=edit.args[call.name], raw=json.dumps(edit.args[call.name]))
        if call.name in edit.args
        else call
        for call in calls
        if call.name not in edit.drop_calls
    )


def obstacle(turn: Turn, history: Sequence[HistoryMessage]) -> str | None:
    """Why the conversation cannot go on to this turn, if it cannot."""
    calls = history[-1].calls if history else ()
    if turn.answers_calls and not calls:
        return "the model called no tool, so there was nothing to continue"
    # An application cannot run a broken call, so it may go on without answering one.
    if any(call.args is not None and call.name not in {*turn.tool_results, *turn.tool_errors} for call in calls):
        return "the model made a tool call that the scenario has no result for"
    if not all(call.id or not call.needs_id for call in calls):
        return "a tool call has no id, so no result can answer it"
    return None


def scripted_call(call: ScriptedCall, default_id: str | None) -> ToolCall:
    raw = json.dumps(call.args, ensure_ascii=False) if call.invalid is None else call.invalid
    return ToolCall(call.id or default_id, call.name, call.args if call.invalid is None else None, raw)


def short_id(id: str) -> str:
    """Nine letters and digits, which is what the strictest providers take."""
    return hashlib.sha256(id.encode(errors="replace")).hexdigest()[:9]


def accepted_id(id: str | None, provider: Provider) -> str | None:
    """A call's id, or a short one in its place if the provider would refuse it."""
    pattern = provider.tool_ids.pattern
    return short_id(id) if id and pattern and not pattern.fullmatch(id) else id
