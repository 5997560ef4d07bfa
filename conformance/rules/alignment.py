"""Lines up the history that the application holds with the messages of a request.

They match one to one, except where a sound client has to change the history for a server to take it.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from conformance.core.prompt import HistoryMessage
from conformance.core.reply import ReasoningPart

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


def _is_plain_copy(given: HistoryMessage, sent: HistoryMessage) -> bool:
    """It went as it was given, and holds nothing that a client may have to change."""
    may_change = given.as_parts or given.images or any(call.args is None for call in given.calls)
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
                text, images = "".join(each.text for each in run), sum((each.images for each in run), ())
                sent[at : at + count] = [replace(first, text=text, images=images)]
                break
    return sent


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
        if any(result.images for result in group.results) and waiting:
            _take_back_moved_images(group, back, waiting)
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


def _take_back_moved_images(group: _Group, back: _Group, waiting: deque[_Group]) -> None:
    """Where a tool message takes only text, a client puts its images in a user message after the results."""
    carrier = waiting[0].head
    if carrier.role != "user" or not carrier.images or any(result.images for result in back.results):
        return
    waiting.popleft()
    images = deque(carrier.images)
    for at, result in enumerate(group.results[: len(back.results)]):
        moved = tuple(images.popleft() for _ in result.images if images)
        back.results[at] = replace(back.results[at], images=moved)
