"""The only code that talks to a real endpoint. It holds the key, and decides what counts as an answer."""

import threading
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import httpx

from conformance.core.decoded import DecodedResponse
from conformance.core.error_causes import ErrorReading, read_error
from conformance.core.http import Exchange, Request, Response
from conformance.core.redaction import Redactor
from conformance.core.reply import Reply
from conformance.core.think_tags import split_tags
from conformance.core.untested import Untested
from conformance.modes.live.budget import Budget
from conformance.modes.live.models import LiveEndpoint
from conformance.modes.live.reading import Listener, read_live_response
from conformance.modes.live.retries import Retries
from conformance.providers import Provider
from conformance.tap.guard import exempt

Expecting = Literal["reply", "refusal", "anything"]
"""What a sound endpoint answers. `anything`: the request only asks whether a route is there."""
NO_ROUTE = frozenset({404, 405, 501})
DROPPED = 599
"""Stands for the status of a request whose connection the server closed without a response."""
_FAILURES_IN_A_ROW = 3


@dataclass
class Spent:
    requests: int = 0
    input_tokens: int = 0
    output_tokens: int = 0


class Upstream:
    def __init__(
        self,
        endpoint: LiveEndpoint,
        provider: Provider,
        budget: Budget,
        client: httpx.Client,
        deadline: float,
        secrets: Sequence[str] = (),
    ) -> None:
        self.endpoint, self.budget, self.spent = endpoint, budget, Spent()
        self.redactor = Redactor().including((*endpoint.secrets, *secrets))
        self.replied = False
        """A model has answered, so the key, the account and the URL are in order."""
        self.reasoned = False
        """Some reply showed reasoning, or counted it."""
        self.unserved = False
        """The first request found no such route."""
        self.unsteady = False
        """A request failed and then went through, so a failure says little about the request."""
        self.controls: Callable[[], Sequence[Request]] = tuple
        """Gives the plainest requests there are, which differ only in the name of their token cap."""
        self._about_requests: set[str] = set()
        """The words of errors that a control request has shown to be about a request, and not about the account."""
        self._provider, self._client, self._deadline = provider, client, deadline
        self._serial_lock, self._stats_lock = threading.Lock(), threading.Lock()
        self._failures = 0
        self._decoded: dict[int, DecodedResponse] = {}
        self._halted, self._why = threading.Event(), ""
        if endpoint.key_needed and not endpoint.key:
            self.halt(f"{endpoint.key_variable} is not set")
        elif not (endpoint.key.isascii() and endpoint.key.isprintable()):
            self.halt(f"{endpoint.key_variable} holds characters that no key has")

    @property
    def halted(self) -> str:
        """Why nothing more is sent, or `""`."""
        return self._why

    def halt(self, why: str) -> None:
        if not self._halted.is_set():
            self._why = why
            self._halted.set()

    def request(self, fields: Mapping[str, Any], headers: Mapping[str, str]) -> Request:
        """`fields` are as `WireProtocol.flatten` gives them."""
        return self.endpoint.protocol.unflatten(fields).under(self.endpoint.base_url).with_headers(headers)

    def send(
        self,
        request: Request,
        expecting: Expecting = "reply",
        crashes: Collection[int] = (),
        listener: Listener | None = None,
    ) -> Exchange:
        """Returns a success, a refusal of this very request, or a status in `crashes`. Otherwise raises `Untested`.

        `listener` gets only the response that is returned.
        """
        with self.budget.slots, exempt():
            with self._serial_lock:  # requests go one at a time until one gets through, so a wrong key costs one
                if not self.replied or self.budget.rate_limited:
                    return Exchange(request, self._answer(request, expecting, crashes, listener))
            return Exchange(request, self._answer(request, expecting, crashes, listener))

    def decode(self, response: Response) -> DecodedResponse:
        """Each response is read by several checks, summaries and the learner, and decoded once."""
        if id(response) not in self._decoded:
            self._decoded[id(response)] = self.endpoint.protocol.decode(response, self._provider)
        return self._decoded[id(response)]  # which holds the response, so its id is never used again

    def quotable(self, request: Request) -> bool:
        """Whether an error about this request may be shown. Errors can quote the history, and so the model."""
        prompt = self.endpoint.protocol.parse_request(request, self._provider)
        return all(message.role != "assistant" for message in prompt.messages)

    def _answer(
        self, request: Request, expecting: Expecting, crashes: Collection[int], listener: Listener | None
    ) -> Response:
        response = self._with_retries(request, crashes, listener)
        if response.status < 300:
            return response
        if response.status not in crashes and expecting != "anything":
            self._require_working_account(request, error := read_error(response), expecting)
            if response.status == 401 and expecting == "reply":  # the key works, and providers do send a lone 401
                response = self._with_retries(request, crashes, listener)
            elif error.reached_token_cap:
                raise Untested("inconclusive", f"the provider sends no reply that is cut this short: {error.words}")
        if listener and response.status >= 300:
            listener(Response((), response.status, response.headers))
            listener(response)
        return response

    def _require_working_account(self, request: Request, error: ErrorReading, expecting: Expecting) -> None:
        """Halts, unless the error is about the request. Where its words leave doubt, a control request decides."""
        if not self.replied and error.cause != "not supported":
            self.unserved = error.status in NO_ROUTE and error.cause != "unknown model"
            if error.cause in ("bad key", "unknown model") or error.status in (401, *NO_ROUTE):
                raise self._stop(self._trouble(request, error))
        expected = ("bad request", "unknown model") if expecting == "refusal" else ()
        if self.replied and (
            error.cause in ("not supported", "too long", *expected) or error.words in self._about_requests
        ):
            return
        for control in self.controls():
            response = self._with_retries(control, (), None)
            refusal = read_error(response) if response.status >= 300 else None
            if refusal is None or refusal.reached_token_cap:
                self._about_requests |= {error.words} if error.status != 401 else set()
                return
            if not any(name in refusal.words for name in self.endpoint.protocol.token_limits):
                break
        raise self._stop(f"even to a plain request, {self._trouble(request, error)}")

    def _with_retries(self, request: Request, crashes: Collection[int], listener: Listener | None) -> Response:
        """Waits out what passes: a rate limit, an overload, a failed connection."""

        def pass_on(part: Response) -> None:
            if listener and part.status < 300:
                listener(part)

        retries = Retries()
        while True:
            response, why = self._attempt(request, crashes, pass_on)
            if response and (not why or (listener and response.status < 300)):
                self._failures = 0
                self.unsteady |= retries.failures > 0 and not retries.rate_limited
                return response
            if (wait := retries.wait_after(response)) is None:
                raise self._give_up(why)
            self.budget.rate_limited |= retries.rate_limited
            self._halted.wait(wait)

    def _attempt(self, request: Request, crashes: Collection[int], listener: Listener) -> tuple[Response | None, str]:
        """The response, if one came, and why it is no answer, if it is none."""
        self._reserve_request()
        try:
            response = self._exchange(request, listener)
        except Untested as over_limit:  # each further request might take as long
            raise self._give_up(over_limit.reason) from None
        except httpx.TransportError as error:
            if DROPPED in crashes and isinstance(error, httpx.RemoteProtocolError | httpx.ReadError):
                return Response((), DROPPED, ending="cut"), ""
            why = self.redactor.text(f"{self.endpoint.base_url} did not answer: {type(error).__name__}: {error}")
            if isinstance(error, httpx.ReadTimeout):  # the model may still be working on it, at the user's cost
                raise self._give_up(why) from None
            return None, why
        decoded = self._count(response)
        # Some providers put an error of the account in a 200.
        if response.status < 300 and (decoded.as_sent.error is None or decoded.streamed or decoded.as_sent.parts):
            return response, ""
        reading = read_error(response)
        if reading.cause == "no credit" or (reading.cause == "bad key" and not self.replied):
            raise self._stop(self._trouble(request, reading))
        is_passing = reading.cause == "rate limit" or (reading.passes and response.status not in crashes)
        return response, self._trouble(request, reading) if is_passing or 300 <= response.status < 400 else ""

    def _give_up(self, why: str) -> Untested:
        self._failures += 1
        return self._stop(why) if not self.replied or self._failures >= _FAILURES_IN_A_ROW else Untested("error", why)

    def _stop(self, why: str) -> Untested:
        self.halt(why)
        return Untested("error", why)

    def _trouble(self, request: Request, error: ErrorReading) -> str:
        why = f"the provider answered with {error}"
        if 300 <= error.status < 400:
            return f"{why}, and redirects are not followed; give the final URL"
        if error.status in (401, 403) and not self.endpoint.key:
            why += " to a request with no key (name its variable with --api-key-env)"
        if error.cause == "rate limit":
            why += "; to run more slowly, give --requests-per-minute"
        return f"{why}: {error.words[:200]}" if error.words and self.quotable(request) else why

    def _reserve_request(self) -> None:
        if self.halted or self._halted.wait(self.budget.next_turn()):
            raise Untested("error", self.halted)
        self.budget.take()
        with self._stats_lock:
            self.spent.requests += 1

    def _exchange(self, request: Request, listener: Listener) -> Response:
        endpoint, start = self.endpoint, time.monotonic()
        sent = endpoint.as_sent(request.with_headers({"accept-encoding": "identity"}))
        redactor = self.redactor.learn(sent)
        with self._client.stream(sent.method, sent.url, content=sent.body or None, headers=sent.headers) as arriving:
            return read_live_response(arriving, start, self._deadline, endpoint.protocol, redactor, listener)

    def _count(self, response: Response) -> DecodedResponse:
        """Adds up what the response cost."""
        decoded = self.decode(response)
        usage = decoded.as_sent.usage or {}
        with self._stats_lock:
            self.replied |= decoded.answered and decoded.as_sent.error is None
            self.reasoned |= shows_reasoning(decoded.as_sent)
            self.spent.input_tokens += usage.get("input", 0)
            self.spent.output_tokens += max(usage.get("output", 0), usage.get("total", 0) - usage.get("input", 0))
        return decoded


def shows_reasoning(reply: Reply) -> bool:
    reasoning = reply.reasoning or (split_tags(reply.text) or ("",))[0]
    return bool(reasoning.strip() or (reply.usage or {}).get("reasoning"))
