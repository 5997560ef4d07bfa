"""The only code that talks to a real endpoint. It holds the key, and decides what counts as an answer."""

import threading
import time
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import httpx

from conformance.core.decoded import DecodedResponse
from conformance.core.http import Exchange, Request, Response
from conformance.core.redaction import Redactor
from conformance.core.untested import Untested
from conformance.modes.live.budget import Budget
from conformance.modes.live.models import LiveEndpoint
from conformance.modes.live.reading import Listener, read_live_response
from conformance.modes.live.retries import Retries, is_about_key, is_out_of_credit
from conformance.providers import Provider
from conformance.tap.guard import exempt

REFUSALS = frozenset({400, 422})
"""The statuses with which an endpoint turns down a request for what it holds."""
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
        self.unserved = False
        """The first request found no such route."""
        self.unsteady = False
        """A request failed and then went through, so a failure says little about the request."""
        self._provider, self._client, self._deadline = provider, client, deadline
        self._serial_lock, self._stats_lock = threading.Lock(), threading.Lock()
        self._reached, self._failures = False, 0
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

    def send(self, request: Request, answers: Collection[int] = REFUSALS, listener: Listener | None = None) -> Exchange:
        """Returns a success, or a response with one of the statuses in `answers`. Otherwise raises `Untested`.

        `listener` gets only the response that is returned.
        """
        with self.budget.slots, exempt():
            with self._serial_lock:  # requests go one at a time until one gets through, so a wrong key costs one
                if not self._reached or self.budget.rate_limited:
                    return Exchange(request, self._with_retries(request, answers, listener))
            return Exchange(request, self._with_retries(request, answers, listener))

    def decode(self, response: Response) -> DecodedResponse:
        """Each response is read by several checks, summaries and the learner, and decoded once."""
        if id(response) not in self._decoded:
            self._decoded[id(response)] = self.endpoint.protocol.decode(response, self._provider)
        return self._decoded[id(response)]  # which holds the response, so its id is never used again

    def quotable(self, request: Request) -> bool:
        """Whether an error about this request may be shown. Errors can quote the history, and so the model."""
        prompt = self.endpoint.protocol.parse_request(request, self._provider)
        return all(message.role != "assistant" for message in prompt.messages)

    def _with_retries(self, request: Request, answers: Collection[int], listener: Listener | None) -> Response:
        def pass_on(part: Response) -> None:
            if listener and (part.status < 300 or part.status in answers):
                listener(part)

        retries = Retries()
        while True:
            response, why = self._attempt(request, answers, pass_on)
            if response and not why:
                self._reached, self._failures = True, 0
                self.unsteady |= retries.failures > 0 and not self.budget.rate_limited
                return response
            if self.halted or (wait := retries.wait_after(response)) is None:
                raise self._give_up(why, response)
            self.budget.rate_limited |= bool(response and response.status == 429)
            self._halted.wait(wait)

    def _attempt(self, request: Request, answers: Collection[int], listener: Listener) -> tuple[Response | None, str]:
        """The response, if one came, and why it is no answer, if it is none."""
        self._reserve_request()
        try:
            response = self._exchange(request, listener)
        except Untested as over_limit:  # each further request might take as long
            raise self._give_up(over_limit.reason, None) from None
        except httpx.TransportError as error:
            if DROPPED in answers and isinstance(error, httpx.RemoteProtocolError | httpx.ReadError):
                return Response((), DROPPED, ending="cut"), ""
            why = self.redactor.text(f"{self.endpoint.base_url} did not answer: {type(error).__name__}: {error}")
            if isinstance(error, httpx.ReadTimeout):  # the model may still be working on it, at the user's cost
                raise self._give_up(why, None) from None
            return None, why
        error_text = self._count(response)
        if response.status < 300:
            return response, ""
        if is_out_of_credit(error_text) or response.status == 402:
            self.halt(self._trouble(request, response, error_text))
        elif response.status in answers and (self._reached or not is_about_key(error_text)):
            return response, ""
        return response, self._trouble(request, response, error_text)

    def _give_up(self, why: str, response: Response | None) -> Untested:
        self._failures += 1
        self.unserved |= not self._reached and response is not None and response.status in NO_ROUTE
        if not self._reached or self._failures >= _FAILURES_IN_A_ROW or (response and response.status == 401):
            self.halt(why)
        return Untested("error", why)

    def _trouble(self, request: Request, response: Response, message: str) -> str:
        why = f"the provider answered with status {response.status}"
        if 300 <= response.status < 400:
            return f"{why}, and redirects are not followed; give the final URL"
        if response.status in (401, 403) and not self.endpoint.key:
            why += " to a request with no key (name its variable with --api-key-env)"
        if response.status == 429:
            why += " (to run more slowly, give --requests-per-minute)"
        return f"{why}: {message[:200]}" if message and self.quotable(request) else why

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

    def _count(self, response: Response) -> str:
        """Adds up what the response cost, and returns the message of its error, if it has one."""
        decoded = self.decode(response)
        usage = decoded.as_sent.usage or {}
        with self._stats_lock:
            self.replied |= decoded.answered and decoded.as_sent.error is None
            self.spent.input_tokens += usage.get("input", 0)
            self.spent.output_tokens += max(usage.get("output", 0), usage.get("total", 0) - usage.get("input", 0))
        return decoded.as_sent.error or ""
