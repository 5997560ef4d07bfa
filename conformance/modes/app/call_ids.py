"""Follows a call to its result where its id does not: some protocols have none, and some clients make their own."""

from collections import deque
from dataclasses import replace

from conformance.core.prompt import Prompt
from conformance.rules.app_context import AppRequest


def with_call_ids(prompt: Prompt) -> Prompt:
    """A call without an id is named by its place, and results without one answer the calls before them in order."""
    messages, waiting = [], deque[str | None]()
    for at, message in enumerate(prompt.messages):
        if message.calls:
            calls = tuple(replace(call, id=call.id or f"{at}.{n}") for n, call in enumerate(message.calls))
            message, waiting = replace(message, calls=calls), deque(call.id for call in calls)
        elif message.role == "tool" and not message.call_id and waiting:
            message = replace(message, call_id=waiting.popleft())
        messages.append(message)
    return replace(prompt, messages=tuple(messages))


def adopt_call_ids(earlier: AppRequest, later: Prompt) -> None:
    """If `later` goes on from that request with its calls under other ids, those are the calls' ids from now on."""
    known = {call.id for message in earlier.prompt.messages for call in message.calls}
    new = [call for message in later.messages for call in message.calls if call.id not in known]
    are_the_same = [call.name for call in new] == [call.name for call in earlier.calls]
    if are_the_same and {call.id for call in new}.isdisjoint(call.id for call in earlier.calls):
        earlier.calls = tuple(replace(ours, id=theirs.id) for ours, theirs in zip(earlier.calls, new, strict=True))
