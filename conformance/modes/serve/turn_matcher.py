"""Follows an unknown client through a scenario, and judges only what can be known of its requests.

The client writes its own prompts, tools and results, so each of those is taken to be just what it meant to send.
What is left to judge is the dialect, and whether our replies came back intact.
"""

import hashlib
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

from conformance.core.http import Exchange, Request
from conformance.core.json_values import encode
from conformance.core.prompt import HistoryMessage
from conformance.core.reply import Reply
from conformance.judging.earlier_replies import as_held
from conformance.judging.unknown_client import broken_rules, request_context, tested_by
from conformance.protocols.base import ResponseOptions, WireProtocol
from conformance.providers import Provider
from conformance.results.schema import Capability
from conformance.rules.registry import BrokenRule
from conformance.rules.trouble import trouble_in
from conformance.sources.base import TurnRequest
from conformance.sources.simulated import SimulatedSource
from conformance.suite import Scenario, Turn
from conformance.suite import schema as written
from conformance.tap.server import Answer

_EXCHANGES_KEPT = 256
_CLOSING = Turn(user="", reply=written.ScriptedReply(text="The scenario is over."))
"""Answers all that comes after the last turn. Starting again would keep an agent calling tools for ever."""


@dataclass(frozen=True)
class MatchedTurn:
    asked: TurnRequest
    broken: dict[str, BrokenRule]
    tested: set[Capability]
    history: Sequence[HistoryMessage]


class TurnMatcher:
    def __init__(self, protocol: WireProtocol, provider: Provider, scenario: Scenario) -> None:
        self._protocol, self._provider = protocol, provider
        self._scenario = scenario.model_copy(update={"turns": (*scenario.turns, _CLOSING)})
        self._source = self._default_source = SimulatedSource(provider, self._scenario, protocol)
        self._answered: dict[bytes, set[tuple[int, ResponseOptions]]] = {}
        """The replies given, by the conversation before them. Recognises our reply even if the client corrupted it."""
        self._earlier: deque[Exchange] = deque(maxlen=_EXCHANGES_KEPT)
        """For clients that refer to a stored response in place of sending the history."""
        self._failed: dict[bytes, int] = {}
        """By conversation, the turn that has just failed it. If the scenario has a turn after that, a retry gets it."""

    def follow(self, request: Request) -> MatchedTurn:
        self._source = self._default_source.for_request(request)
        self._provider = self._source.provider
        prompt = self._protocol.parse_request(request, self._provider, self._earlier)
        history, done = self._history(prompt.messages)
        context = request_context(request, prompt, self._provider, history)
        done = max(done, self._failed.pop(_digests(prompt.messages)[-1], 0))
        number = min(done + 1, len(self._scenario.turns))
        asked = TurnRequest(self._protocol, self._provider, self._scenario, number, request, prompt)
        return MatchedTurn(asked, broken_rules(self._protocol, context, may_trim=False), tested_by(context), history)

    def answer(self, matched: MatchedTurn) -> Answer:
        asked = matched.asked
        if refusal := self._source.refusal(asked, matched.broken.values()):
            return refusal
        given = self._answered.setdefault(_digests(asked.prompt.messages)[-1], set())
        given.add((asked.number, self._source.options(asked.number, asked.prompt)))
        answer = self._source.answer(asked)
        self._earlier.append(Exchange(asked.request, answer.response()))
        has_next = asked.number < len(self._scenario.turns) - 1
        if has_next and trouble_in(self._protocol.decode(answer.response(), self._provider)):
            self._failed[_digests(asked.prompt.messages)[-1]] = asked.number
        return answer

    def _history(self, messages: Sequence[HistoryMessage]) -> tuple[list[HistoryMessage], int]:
        """What the client should have sent, and the number of the last reply of ours in it."""
        history: list[HistoryMessage] = []
        done, calls = 0, list[str | None]()
        for message, before in zip(messages, _digests(messages), strict=False):
            entry = as_held(message, self._provider)
            if entry.role == "assistant":
                if ours := self._recognised(message, before, done):
                    done, entry = ours[0], _expected(ours[1], entry)
                calls = [call.id for call in entry.calls] if entry.said else []
            elif entry.role == "tool" and not any(each.calls for each in history):
                dropped = self._reply(1, ResponseOptions(streamed=False, thinking=self._scenario.thinking))
                if entry.call_id in [call.id for call in dropped.calls]:
                    history.append(HistoryMessage.of(dropped))
                    done = 1
            elif entry.role == "tool" and calls and entry.call_id not in calls:
                entry = replace(entry, call_id=calls[0])
            history.append(entry)
        return history, done

    def _recognised(self, message: HistoryMessage, before: bytes, done: int) -> tuple[int, Reply] | None:
        """Which of our replies this is. None for the client's own, such as an example in its prompt."""
        given, turns = self._answered.get(before), len(self._scenario.turns)
        later = [
            (number, ResponseOptions(streamed, thinking=self._scenario.thinking))
            for number in range(min(done + 1, turns), turns + 1)
            for streamed in (False, True)
        ]
        replies = [(number, self._reply(number, form)) for number, form in given or later]
        found = replies if given else [each for each in replies if _likeness(each[1], message)[0]]
        return max(found, key=lambda each: (_likeness(each[1], message), -each[0]), default=None)

    def _reply(self, number: int, options: ResponseOptions) -> Reply:
        decoded = self._protocol.decode(self._source.response(number, options), self._provider)
        return self._source.expected_of(number, options, decoded).reply


def _likeness(reply: Reply, message: HistoryMessage) -> tuple[int, int]:
    """How much of the reply's content is in the message, and how many of the fields that its reasoning came in."""
    ids, reasoning = [call.id for call in message.calls], message.echoed
    text = message.text.strip()
    signs = (
        *(call.id is not None and call.id in ids for call in reply.calls),
        bool(text) and text in (reply.text.strip(), (reply.tagged or "").strip()),
        bool(reply.reasoning) and reply.reasoning in reasoning.values(),
    )
    return sum(signs), len(reasoning.keys() & set(reply.channels))


def _digests(messages: Sequence[HistoryMessage]) -> list[bytes]:
    """One for each start of the conversation, from the empty one on. A system message may change between turns."""
    running = hashlib.sha256()
    digests = [running.digest()]
    for message in messages:
        if message.role not in ("system", "developer"):
            running.update(encode([message.role, message.text]))
        digests.append(running.digest())
    return digests


def _expected(reply: Reply, sent: HistoryMessage) -> HistoryMessage:
    """Our reply, with the client's word taken for whatever it had to make up or repair."""
    if len(sent.calls) != len(reply.calls):
        return HistoryMessage.of(reply)
    ids = [call.id for call in reply.calls]
    calls = tuple(
        replace(
            ours,
            id=ours.id if ours.id and ids.count(ours.id) == 1 else theirs.id,
            name=ours.name or theirs.name,
            args=ours.repair if ours.repair and ours.repair == theirs.args else ours.args,
        )
        for ours, theirs in zip(reply.calls, sent.calls, strict=True)
    )
    return replace(HistoryMessage.of(reply), calls=calls)
