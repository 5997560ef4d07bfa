"""Lines up the history that the application holds with the messages of a request.

They match one to one, except where a sound client has to change the history for a server to take it.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from conformance.core.prompt import HistoryMessage
from conformance.core.reply import ReasoningPart, ToolCall

Pair = tuple[HistoryMessage, HistoryMessage]


@dataclass
class _Group:
    """A message, and the tool results that follow it."""

    head: HistoryMessage
    results: list[HistoryMessage] = field(default_factory=list)


def line_up(history: Sequence[HistoryMessage], messages: Sequence[HistoryMessage], may_drop_empty: bool) -> list[Pair]:
    """Each message of the history with the one that was sent for it. Empty if they do not line up.

    `may_drop_empty`: the provider refuses an assistant message that says nothing.
    """
    if len(history) == len(messages) and all(map(_is_plain_copy, history, messages)):
        return list(zip(history, messages, strict=True))
    sides = _without_repairs(history, _with_parts_together(history, messages), may_drop_empty)
    given_roles, sent_roles = ([_role(message.role) for message in side] for side in sides)
    given, sent = ([(message.text, message.call_id or "") for message in side] for side in sides)
    reordered = given != sent and sorted(given) == sorted(sent)
    return [] if given_roles != sent_roles or reordered else list(zip(*sides, strict=True))


def with_ids_by_order(messages: Sequence[HistoryMessage]) -> tuple[HistoryMessage, ...]:
    """With each call named by its tool and its place among that tool's calls, and each result by the call it answers.

    Where ids are optional, clients drop them and make up their own, so only this can be compared.
    """
    renamed: list[HistoryMessage] = []
    waiting: list[tuple[ToolCall, str]] = []
    for message in messages:
        if message.calls:
            names = [call.name for call in message.calls]
            waiting = [
                (call, f"{call.name} {names[:at].count(call.name) + 1}") for at, call in enumerate(message.calls)
            ]
            message = replace(message, calls=tuple(replace(call, id=id) for call, id in waiting))
        elif message.role == "tool":
            named = [each for each in waiting if message.name in (None, each[0].name)]
            answered = next((each for each in named if each[0].id == message.call_id), named[0] if named else None)
            waiting = [each for each in waiting if each is not answered]
            message = replace(message, call_id=answered[1] if answered else message.name)
        renamed.append(message)
    return tuple(renamed)


def with_users_joined(history: Sequence[HistoryMessage]) -> list[HistoryMessage]:
    """With each run of user messages as one, whose lines may go as parts or with any white space between them."""
    joined: list[HistoryMessage] = []
    for message in history:
        if joined and message.role == joined[-1].role == "user":
            run = [joined.pop(), message]
            message = replace(_joined(run), text="\n".join(each.text for each in run), as_parts="lines")
        joined.append(message)
    return joined


def without_moved_system(
    history: Sequence[HistoryMessage], messages: Sequence[HistoryMessage], may_move_later: bool, may_move_first: bool
) -> tuple[Sequence[HistoryMessage], Sequence[HistoryMessage]]:
    """Both sides without each system message that went as part of another message, or as a user's.

    Those that open the history may always be merged. Others may move only where the provider could refuse them.
    """
    if [each.is_system for each in history] == [each.is_system for each in messages]:
        return history, messages
    opening = next((at for at, each in enumerate(history) if not each.is_system), len(history))
    given, sent = list(history), list(messages)
    for at, system in reversed(list(enumerate(history))):
        may_move = may_move_first or (at > 0 and (may_move_later or at < opening))
        if not (system.is_system and system.text and may_move):
            continue
        carriers = [n for n, each in enumerate(sent) if each.role != "assistant" and system.text in each.text]
        if carriers:
            del given[at]
            sent = _without_carried(sent, carriers[-1], given)
    return given, sent if len(given) == len(history) else _without_explanation(sent, given)


def _without_carried(sent: list[HistoryMessage], at: int, given: list[HistoryMessage]) -> list[HistoryMessage]:
    """With the message at that place cut down to what the history still has of it, and without a label before it."""
    carrier = sent[at]
    if any(each.is_system and each.text in carrier.text for each in given[1:]):
        return sent  # it carries another one too
    own = (each.text for each in given if _role(each.role) == _role(carrier.role) and each.text in carrier.text)
    text = max(own, key=len, default="")
    before = sent[at - 1] if at and _same_origin(sent[at - 1], carrier) and sent[at - 1].role == "user" else None
    is_label = before is not None and not any(before.text in each.text for each in given)
    return [*sent[: at - is_label], *([replace(carrier, text=text)] if text else []), *sent[at + 1 :]]


def _without_explanation(sent: list[HistoryMessage], given: list[HistoryMessage]) -> list[HistoryMessage]:
    """A client that moves a system message may tell the model so, in the first one."""
    if not (sent and given and sent[0].is_system):
        return sent
    if not given[0].is_system:
        return sent[1:]
    return [replace(sent[0], text=given[0].text), *sent[1:]] if given[0].text in sent[0].text else sent


def _is_plain_copy(given: HistoryMessage, sent: HistoryMessage) -> bool:
    """It went as it was given, and holds nothing that a client may have to change."""
    may_change = given.as_parts or given.media or any(call.args is None for call in given.calls)
    return (given.role, given.text, given.call_id) == (sent.role, sent.text, sent.call_id) and not may_change


def says_nothing(message: HistoryMessage) -> bool:
    return message.role == "assistant" and not (message.text or message.calls)


def _only_reasons(message: HistoryMessage) -> bool:
    """The reply ended inside its reasoning. Some protocols refuse reasoning that nothing follows."""
    parts = message.said.parts if message.said else ()
    return bool(parts or message.reasoning) and all(isinstance(part, ReasoningPart) for part in parts)


def _role(role: str) -> str:
    return "system" if role == "developer" else role


def _with_parts_together(history: Sequence[HistoryMessage], messages: Sequence[HistoryMessage]) -> list[HistoryMessage]:
    """Where clients merge user messages, each text part is read as a message. Only the history tells the two apart."""
    sent = list(messages)
    for count in (len(given.text_parts) for given in history if given.role == "user" and len(given.text_parts) > 1):
        for at, first in enumerate(sent):
            run = sent[at : at + count]
            if len(run) == count and all(each.role == "user" and _same_origin(each, first) for each in run):
                sent[at : at + count] = [_joined(run)]
                break
    return sent


def _joined(run: list[HistoryMessage]) -> HistoryMessage:
    marks = (
        mark if each is run[-1] else mark.model_copy(update={"part": number})
        for number, each in enumerate(run, 1)
        for mark in each.cache_marks
    )
    images, files = (url for each in run for url in each.images), (file for each in run for file in each.files)
    text = "".join(each.text for each in run)
    return replace(run[0], text=text, images=tuple(images), files=tuple(files), cache_marks=tuple(marks))


def _same_origin(one: HistoryMessage, other: HistoryMessage) -> bool:
    return bool(one.raw and other.raw) and one.raw[0] is other.raw[0]


def _without_repairs(
    history: Sequence[HistoryMessage], messages: Sequence[HistoryMessage], may_drop_empty: bool
) -> tuple[list[HistoryMessage], list[HistoryMessage]]:
    given: list[HistoryMessage] = []
    sent: list[HistoryMessage] = []
    waiting = deque(_groups(messages))
    for group in _groups(history):
        sound = _without_unanswered_broken_calls(group)
        may_be_dropped = says_nothing(sound) and (may_drop_empty or sound is not group.head or _only_reasons(sound))
        if may_be_dropped and not (waiting and waiting[0].head.role == "assistant"):
            continue
        if not waiting:
            return list(history), list(messages)
        back = waiting.popleft()
        if sound is not group.head:
            group.head = sound if len(back.head.calls) == len(sound.calls) else group.head
            back.results = _without_made_up_results(back.results, group.results, len(group.head.calls))
        if any(result.media for result in group.results) and waiting:
            _take_back_moved_media(group, back, waiting)
        given += [group.head, *group.results]
        sent += [back.head, *back.results]
    return given, sent + [message for group in waiting for message in (group.head, *group.results)]


def _groups(messages: Sequence[HistoryMessage]) -> list[_Group]:
    groups: list[_Group] = []
    for message in messages:
        if message.role == "tool" and groups:
            groups[-1].results.append(message)
        else:
            groups.append(_Group(message))
    return groups


def _without_unanswered_broken_calls(group: _Group) -> HistoryMessage:
    """Servers refuse a call that has no result. So a client may drop a broken one, or make up a result for it."""
    answered = {result.call_id for result in group.results}
    kept = tuple(call for call in group.head.calls if call.args is not None or call.id in answered)
    return group.head if len(kept) == len(group.head.calls) else replace(group.head, calls=kept)


def _without_made_up_results(
    sent: list[HistoryMessage], given: list[HistoryMessage], calls: int
) -> list[HistoryMessage]:
    real = [result for result in sent if any(result.text == each.text for each in given)]
    return real if len(given) < len(sent) <= calls else sent


def _take_back_moved_media(group: _Group, back: _Group, waiting: deque[_Group]) -> None:
    """Where a tool message cannot hold them, a client puts its media in a user message after the results."""
    has_explanation = len(waiting) > 1 and waiting[0].head.is_system
    carrier = waiting[has_explanation].head
    kept, given = (sum(len(result.media) for result in side.results) for side in (back, group))
    if carrier.role != "user" or not carrier.media or kept >= given:
        return
    for _ in range(1 + has_explanation):
        waiting.popleft()
    images, files = deque(carrier.images), deque(carrier.files)
    for at, (result, sent) in enumerate(zip(group.results, back.results, strict=False)):
        back.results[at] = replace(
            sent,
            images=sent.images or tuple(images.popleft() for _ in result.images if images),
            files=sent.files or tuple(files.popleft() for _ in result.files if files),
        )
