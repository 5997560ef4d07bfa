"""One run of one check: sends its requests, and sorts out the answers that are no reply."""

import threading
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from conformance.core.error_causes import read_error
from conformance.core.http import Exchange, Request
from conformance.core.json_values import compact
from conformance.core.prompt import HistoryMessage, Prompt
from conformance.core.reply import Reply
from conformance.core.untested import Untested
from conformance.modes.live.session import LiveSession
from conformance.modes.live.upstream import DROPPED, Expecting
from conformance.protocols.base import WireProtocol
from conformance.rules.contexts import AnyResponseContext, ResponseContext
from conformance.rules.registry import Breach
from conformance.suite import Turn

QUESTION = "What is the capital of France?"
STORY = "Invent a long story about a strange animal."
FEW_TOKENS = 32
"""Enough to see a status, the prompt's size, and whether two replies differ."""

_CRASHES = frozenset({500, DROPPED})
_CRASHES_TO_BE_SURE = 3

OnRefusal = Literal["not supported", "fault", "inconclusive"]


class NotSupported(Exception):
    """The endpoint clearly refused an optional feature, which is no fault."""


class Concluded(Exception):
    """A finding was reported that leaves nothing more to test."""


@dataclass(frozen=True)
class CheckResponse:
    request: Request
    context: AnyResponseContext

    @property
    def status(self) -> int:
        return self.context.decoded.response.status

    @property
    def outcome(self) -> str:
        return "a closed connection" if self.status == DROPPED else f"status {self.status}"

    @property
    def reply(self) -> Reply:
        return self.context.reply

    @property
    def error_words(self) -> str:
        return read_error(self.context.decoded.response).words[:200]

    @cached_property
    def said(self) -> str:
        """All that the model wrote, wherever the server's parsers put it."""
        calls = (f"{call.name}({compact(call.args)})" for call in self.reply.calls)
        return self.reply.reasoning.strip() + self.reply.text.strip() + "".join(calls)

    def tokens(self, count: str) -> int:
        return (self.reply.usage or {}).get(count, 0)


class SharedAnswers:
    """Those that several checks of one session compare with. Each is paid for once."""

    def __init__(self) -> None:
        self._known: dict[str, CheckResponse | Exception] = {}
        self._locks: dict[str, threading.Lock] = defaultdict(threading.Lock)
        self._guard = threading.Lock()

    def get(self, name: str, fetch: Callable[[], CheckResponse]) -> CheckResponse:
        with self._guard:
            lock = self._locks[name]
        with lock:
            if name not in self._known:
                try:
                    self._known[name] = fetch()
                except (Untested, NotSupported, Concluded) as error:
                    self._known[name] = error
        if isinstance(known := self._known[name], Exception):
            raise known
        return known


class CheckRun:
    def __init__(self, session: LiveSession, shared: SharedAnswers) -> None:
        self.session, self.provider = session, session.provider
        self.answers: list[CheckResponse] = []
        self.broken: dict[str, tuple[Breach, CheckResponse]] = {}
        """By rule, with the answer that shows it."""
        self.remark: str | None = None
        """What there is to add, if the feature works."""
        self._last_own: CheckResponse | None = None
        """The latest answer that is not shared with other checks. A finding points at it by default."""
        self._shared, self._caller, self._upstream = shared, session.caller, session.upstream

    def report(self, rule: str, breach: Breach, answer: CheckResponse | None = None) -> None:
        self.broken.setdefault(rule, (breach, answer or self._last_own or self.answers[-1]))

    def judge(self, answer: CheckResponse, turn: Turn | None = None) -> CheckResponse:
        """Holds it to the rules that read one reply. Replies that were sampled to be gibberish are not."""
        context = replace(answer.context, turn=turn)
        for rule, broken in self.session.protocol.rules.wire.judge(context).items():
            self.report(rule, broken.breach, answer)
        words, counted = len(answer.reply.text.split()), answer.tokens("output")
        has_counts = counted or answer.tokens("input")
        if has_counts and words > 3 * counted:  # no tokenizer puts three words in a token
            breach = Breach("The output count is too small for the text.", f"about {words} or more", str(counted))
            self.report("wire.usage-plausible", breach, answer)
        return answer

    def shared(self, name: str, fetch: Callable[[], CheckResponse]) -> CheckResponse:
        last_own = self._last_own
        try:
            answer = self._shared.get(name, fetch)
        except Concluded:
            if self.broken:
                raise
            raise Untested("inconclusive", "a request that this check shares with another one failed") from None
        self._last_own = last_own  # `fetch` may have sent the shared request through this run
        if not any(answer is each for each in self.answers):
            self.answers.append(answer)
        return answer

    def plain(self) -> CheckResponse:
        """The answer to a plain question, whatever it is. It also settles which of our extras the endpoint takes."""
        return self.shared("plain", self._ask_plainly)

    def require_working_endpoint(self) -> None:
        """If a plain request fails, a refusal of any other says nothing about what it asked for."""
        if not self._shared.get("plain", self._ask_plainly).context.succeeded:
            raise Untested("inconclusive", "the endpoint does not answer a plain request")

    def body(
        self, prompt: Prompt | str, fields: Mapping[str, Any] | None = None, tokens: int | None = FEW_TOKENS
    ) -> dict[str, Any]:
        """A field that is None is taken out. With `tokens=None`, the reply has the run's whole token cap."""
        self.require_working_endpoint()
        body = self._caller.with_extras(self._caller.body(self._caller.suited(asking(prompt))), tokens)
        body |= {self.provider.parameters.renamed.get(name, name): value for name, value in (fields or {}).items()}
        return {name: value for name, value in body.items() if value is not None}

    def ask(
        self,
        prompt: Prompt | str,
        fields: Mapping[str, Any] | None = None,
        tokens: int | None = FEW_TOKENS,
        on_refusal: OnRefusal = "not supported",
    ) -> CheckResponse:
        return self.reply_to(self.request(self.body(prompt, fields, tokens)), on_refusal)

    def request(self, body: dict[str, Any]) -> Request:
        return self._upstream.request(body, self._caller.headers())

    def reply_to(self, request: Request, on_refusal: OnRefusal = "not supported") -> CheckResponse:
        """Returns only a reply. Anything else ends the check."""
        answer = self.send_valid(request)
        if answer.context.succeeded:
            return answer
        self.judge(answer)
        if answer.status < 400:
            raise Untested("inconclusive", "the response held no reply")
        refusal = f"{answer.status}: {answer.error_words}"
        if on_refusal == "fault":
            self.report("wire.accepts-request", Breach("A correct request was refused.", "status 200", refusal))
            raise Concluded
        if on_refusal == "inconclusive":
            raise Untested("inconclusive", f"a request that this check needs was refused with {refusal}")
        raise NotSupported(refusal)

    def send_valid(self, request: Request, expecting: Expecting = "reply") -> CheckResponse:
        """Returns a success or a refusal. A crash is a finding if it repeats while a plain request works."""
        answer = self.send_until_sure(request, expecting, _CRASHES_TO_BE_SURE)
        if answer.status not in _CRASHES:
            return answer
        actual = f"{answer.outcome}: {answer.error_words}".removesuffix(": ")
        breach = Breach("A valid request makes the server fail.", "a reply, or a 4xx", actual)
        self.report("wire.server-error", breach, answer)
        raise Concluded

    def send_until_sure(
        self, request: Request, expecting: Expecting, tries: int, also: tuple[int, ...] = ()
    ) -> CheckResponse:
        """Returns a crash only if every try gets one, on an endpoint that has not failed by chance."""
        crashes: list[CheckResponse] = []
        while len(crashes) < tries:
            if len(crashes) == 1 and expecting == "reply":
                self._ask_plainly()
            self._last_own = answer = self._answer(self._upstream.send(request, expecting, (*_CRASHES, *also)))
            self.answers.append(answer)
            if answer.status not in (*_CRASHES, *also):
                self._upstream.unsteady |= bool(crashes)
                return answer
            crashes.append(answer)
        # A server may close the connection after a 500, so that the next try meets only that.
        self._last_own = answer = min(crashes, key=lambda each: each.status == DROPPED)
        if self._upstream.unsteady:
            raise Untested("inconclusive", f"it got {answer.outcome}, but other requests fail at times too")
        return answer

    def if_answered(self, name: str, fetch: Callable[[], CheckResponse]) -> CheckResponse | None:
        """The reply to a request that asks several checks' questions at once. If there is none, each asks its own."""
        broken, answers = dict(self.broken), list(self.answers)
        try:
            return self.shared(name, fetch)
        except (NotSupported, Concluded, Untested) as failure:
            if isinstance(failure, Untested) and failure.verdict != "inconclusive":
                raise
        self.broken, self.answers, self._last_own = broken, answers, None
        return None

    def _ask_plainly(self) -> CheckResponse:
        body = self._caller.body(self._caller.suited(asking(QUESTION)))
        return self._answer(self._caller.send(body, self._caller.headers()))

    def _answer(self, exchange: Exchange) -> CheckResponse:
        assert exchange.request  # we sent it
        prompt = self.session.protocol.parse_request(exchange.request, self.provider)
        decoded = self._upstream.decode(exchange.response)
        return CheckResponse(exchange.request, ResponseContext(decoded, self.provider, prompt))


def smallest_cap(protocol: WireProtocol) -> int:
    """A cap that nearly any reply reaches."""
    return max(protocol.lowest_cap, 5)


def asking(prompt: Prompt | str, **options: Any) -> Prompt:
    return prompt if isinstance(prompt, Prompt) else Prompt((HistoryMessage("user", prompt),), **options)
