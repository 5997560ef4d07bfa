"""Remembers the replies in somebody's traffic, and finds them again in the requests that follow."""

import hashlib
import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from conformance.core.error_causes import ErrorReading
from conformance.core.http import Exchange, Request
from conformance.core.json_values import encode
from conformance.core.prompt import HistoryMessage, Prompt
from conformance.core.reply import Reply
from conformance.core.think_tags import split_tags
from conformance.providers import Provider
from conformance.rules.prefix import prefix_break

MAX_REPLIES = 500
MAX_BYTES = 32 * 2**20
"""Past either limit the oldest reply is forgotten. A request that holds it is then judged without it."""

_OPENING, _RARE_WORD = 40, 8
"""Characters in which a reply's first word is looked for, and those that it needs to tell the reply from others."""
_REFERENCE = re.compile(rb'(?:id|encrypted_content|signature)"\s*:\s*"([\w.:=+-]{1,100})')


@dataclass(frozen=True)
class _Remembered:
    exchange: Exchange
    prompt: Prompt
    reply: Reply
    origin: tuple[str, str | None]
    """The provider and the model. What one model signed or thought need not go back to another."""
    answers: str
    """A digest of the message before it."""
    named: set[bytes]
    issued: set[bytes]
    """The ids in its request, and those in its response."""

    @property
    def size(self) -> int:
        return len(self.exchange.response.body) + (len(self.exchange.request.body) if self.exchange.request else 0)


class EarlierReplies:
    """Conversations may interleave, branch or lose their start, so a reply is known by what it says and answers."""

    def __init__(self, are_distinct: bool = False) -> None:
        """`are_distinct`: the replies are our own, to one client, so none is like another or like its own by chance."""
        self._are_distinct = are_distinct
        self._replies: deque[_Remembered] = deque()
        self._bytes = 0
        self._errors: dict[bytes, ErrorReading] = {}

    def named_by(self, request: Request) -> list[Exchange]:
        """The exchanges that a server may look up for this request: those whose ids it holds, and theirs in turn."""
        wanted, found = _references(request.body), []
        for each in reversed(self._replies):
            if not wanted.isdisjoint(each.issued):
                found.append(each.exchange)
                wanted |= each.named
        return found[::-1]

    def remember(self, exchange: Exchange, prompt: Prompt, reply: Reply, provider: Provider) -> None:
        origin, answers = (provider.name, prompt.model), _last_input(prompt.messages)
        named = _references(exchange.request.body if exchange.request else b"")
        issued = _references(exchange.response.body)
        self._replies.append(_Remembered(exchange, prompt, reply, origin, answers, named, issued))
        self._bytes += self._replies[-1].size
        while len(self._replies) > MAX_REPLIES or self._bytes > MAX_BYTES:
            self._bytes -= self._replies.popleft().size

    def note_error(self, request: Request, error: ErrorReading) -> ErrorReading | None:
        """Returns the error that the very same request got before, if it did."""
        key = hashlib.sha256(request.url.encode(errors="replace") + request.body).digest()
        before, self._errors[key] = self._errors.pop(key, None), error
        if len(self._errors) > MAX_REPLIES:
            del self._errors[next(iter(self._errors))]
        return before

    def history(self, prompt: Prompt, provider: Provider) -> tuple[HistoryMessage, ...]:
        """What the client should have sent: each earlier reply as it came, and the other messages as they are."""
        return tuple(
            _as_it_came(found.reply, sent) if found else as_held(sent, provider)
            for sent, found in zip(prompt.messages, self._sources(prompt, provider), strict=True)
        )

    def continued_by(self, prompt: Prompt, provider: Provider) -> Prompt | None:
        """The prompt that got the last reply in this one."""
        replies = zip(prompt.messages, self._sources(prompt, provider), strict=True)
        last = next((found for sent, found in reversed(list(replies)) if sent.role == "assistant"), None)
        if last is None:
            return None
        # Several conversations may have had the same question and reply. The closest is the one that goes on.
        twins = [each.prompt for each in self._replies if each is last or _are_twins(each, last)]
        return min(twins, key=lambda each: found.share_lost if (found := prefix_break(each, prompt)) else 0)

    def _sources(self, prompt: Prompt, provider: Provider) -> Iterator[_Remembered | None]:
        """For each message, the reply that it stands for."""
        index: dict[str, list[_Remembered]] = {}
        own = [each for each in reversed(self._replies) if each.origin == (provider.name, prompt.model)]
        for each in own:
            for key in (each.answers, *_ids(each.reply)):
                index.setdefault(key, []).append(each)
        for at, sent in enumerate(prompt.messages):
            if sent.role != "assistant":
                yield None
                continue
            answers = _last_input(prompt.messages[:at])
            yield _find(sent, answers, index) or (_find_distinct(sent, answers, own) if self._are_distinct else None)


def _are_twins(one: _Remembered, other: _Remembered) -> bool:
    said = [(each.origin, each.answers, each.reply.text, _ids(each.reply)) for each in (one, other)]
    return said[0] == said[1]


def as_held(sent: HistoryMessage, provider: Provider) -> HistoryMessage:
    """A message of unknown origin. The client is taken to hold just what it sent."""
    tags = split_tags(sent.text, provider.reasoning.opened_by_prompt) if provider.reasoning.in_tags else None
    reasoning = sent.reasoning or (tags[0] if tags and sent.role == "assistant" else "")
    return replace(sent, reasoning=reasoning, parts=(), echoed={}, raw=())


def _find(sent: HistoryMessage, answers: str, index: dict[str, list[_Remembered]]) -> _Remembered | None:
    """One sign alone can be chance: ids repeat, and so do questions and short answers."""
    candidates = [each for key in (answers, *_ids(sent)) for each in index.get(key, ())]
    best = max(candidates, key=lambda each: _likeness(each, sent, answers), default=None)
    return best if best and _likeness(best, sent, answers)[0] >= 2 else None


def _find_distinct(sent: HistoryMessage, answers: str, replies: Sequence[_Remembered]) -> _Remembered | None:
    """One sign is enough, so a reply is known though the client has edited it, or the message before it."""

    def is_it(each: _Remembered) -> bool:
        reply = each.reply
        if not (reply.text or reply.calls or sent.text or sent.calls):
            return each.answers == answers
        opening = _words(reply.text[:_OPENING])[:1]
        return (
            not set(_ids(reply)).isdisjoint(_ids(sent))
            or bool(reply.reasoning and reply.reasoning == sent.reasoning)
            or bool(reply.text and reply.text.strip() == sent.text.strip())
            or bool(opening and len(opening[0]) >= _RARE_WORD and opening == _words(sent.text[:_OPENING])[:1])
        )

    return max(filter(is_it, replies), key=lambda each: _likeness(each, sent, answers), default=None)


def _likeness(earlier: _Remembered, sent: HistoryMessage, answers: str) -> tuple[int, bool, bool]:
    reply, text = earlier.reply, sent.text.strip()
    signs = (
        earlier.answers == answers,
        not set(_ids(reply)).isdisjoint(_ids(sent)),
        any((said.name, said.args) == (back.name, back.args) for said in reply.calls for back in sent.calls),
        bool(text) and text in (reply.text.strip(), (reply.tagged or "").strip()),
    )
    # A question that was asked twice may get the same call twice, and only ids, signatures or reasoning tell which.
    is_signed_alike = any(said.opaque and said.opaque == back.opaque for said in reply.parts for back in sent.parts)
    return sum(signs), is_signed_alike, reply.reasoning == sent.reasoning


def _as_it_came(reply: Reply, sent: HistoryMessage) -> HistoryMessage:
    """The reply, with the client's word taken for ids, for calls that it had to repair, and for punctuation."""
    message = HistoryMessage.of(reply)
    if sent.text != reply.text and _words(sent.text) == _words(
        reply.text
    ):  # some recorders straighten quotes, and only in requests
        message = replace(message, text=sent.text)
    if len(sent.calls) != len(reply.calls):
        return message
    ids = _ids(reply)
    if len(set(ids)) == len(reply.calls) and set(ids) == set(_ids(sent)):
        reply = reply.with_calls(sorted(reply.calls, key=lambda call: _ids(sent).index(call.id or "")))
    calls = tuple(
        replace(said if said.args is not None else back, id=back.id, name=said.name or back.name)
        for said, back in zip(reply.calls, sent.calls, strict=True)
    )
    return replace(message, calls=calls, said=reply)


def _references(body: bytes) -> set[bytes]:
    return set(_REFERENCE.findall(body))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text)


def _ids(holder: Reply | HistoryMessage) -> list[str]:
    return [call.id for call in holder.calls if call.id]


def _last_input(messages: Sequence[HistoryMessage]) -> str:
    """System messages do not count, since clients add reminders and take them out again."""
    last = next((each for each in reversed(messages) if each.role in ("user", "tool")), HistoryMessage(""))
    return hashlib.sha256(encode([last.role, last.text, last.call_id])).hexdigest()
