"""What every wire protocol provides. The rest of the harness knows a protocol only through this."""

import inspect
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Literal

from conformance.core.api_path import ApiPath
from conformance.core.decoded import DecodedResponse
from conformance.core.dotted_paths import value_at, with_value
from conformance.core.framing import Framing
from conformance.core.http import Exchange, Request, Response
from conformance.core.json_values import encode, mappings, string
from conformance.core.prompt import Prompt
from conformance.core.reply import Reply
from conformance.core.sse import SSE
from conformance.providers import Provider
from conformance.providers.facts import CacheMarkForm
from conformance.providers.files import M, read_model
from conformance.rules.registry import RuleBook
from conformance.suite import Scenario, Turn
from conformance.suite.schema import Split

PayloadKind = Literal["chunk", "reply", "unclear"]
ProtocolFeature = Literal[
    "refusal", "reasoning-signature", "call-signature", "broken-arguments", "custom-call", "tool-error", "tool-images",
    "user-name", "json-mode", "stop", "stop-hit", "part-order", "phase", "beta-header", "paused", "error-code",
    "no-usage", "usage-reasoning", "usage-cache_write", "usage-audio_input", "usage-audio_output", "audio", "video",
    "document-link", "cut-call",
]  # fmt: skip
"""What only some protocols can express. `modes/gateway/translation.yaml` puts each in words."""


@dataclass(frozen=True)
class ResponseOptions:
    """All that a simulated reply depends on in a request."""

    streamed: bool
    with_usage: bool = True
    as_call: bool = False
    """Structured output was asked for as a tool call."""
    split: Split | None = None
    thinking: bool | None = None
    reply_id: str = "simulated"
    """What follows the protocol's prefix in the reply's id. An application may tell its messages apart by that."""


@dataclass(frozen=True)
class WireProtocol(ABC):
    """An instance has no state, so it can be pickled to workers."""

    name: ClassVar[str]
    title: ClassVar[str]
    path: ClassVar[ApiPath]
    framing: ClassVar[Framing] = SSE
    """Also the `FRAMING` of what `decode` returns."""
    rules: ClassVar[RuleBook[Any]]
    """The shared rules, and those that read this protocol's own JSON."""
    features: ClassVar[frozenset[ProtocolFeature]] = frozenset()
    stream_end: ClassVar[re.Pattern[bytes]]
    """Matches the last bytes of a stream that has said that it is over."""
    telltale: ClassVar[re.Pattern[bytes]]
    """Found in this protocol's responses, even in one whose JSON is broken."""
    history_key: ClassVar[str] = "messages"
    """Where a request's body has the conversation."""
    token_limits: ClassVar[tuple[str, ...]] = ("max_tokens",)
    """The fields that cap a reply, the newest first."""
    lowest_cap: ClassVar[int] = 1
    """The lowest token cap that the protocol's own vendor accepts."""
    nested_fields: ClassVar[Mapping[str, str]] = {}
    """The dotted paths of the token cap, `temperature`, `top_p` and the like, if the body nests them."""
    structured_output_fields: ClassVar[tuple[str, ...]] = ()
    """The top-level fields that a client may use to ask for structured output."""
    cache_marks: ClassVar[tuple[CacheMarkForm, ...]] = ()
    """Those that every provider of it takes."""
    echo_channels: ClassVar[tuple[str, ...]] = ()
    """The fields in which a live run tries sending reasoning back, where providers differ on that."""
    simulated_model: ClassVar[str | None] = None
    """A real model's name to give clients in a simulation, where they choose their behaviour by it."""
    calls_need_ids: ClassVar[bool] = True
    """False if a result can answer its call by name and order."""
    is_widespread: ClassVar[bool] = True
    """Many servers offer it beside another protocol, so a live run asks an endpoint whether it does."""

    def supports(self, feature: ProtocolFeature) -> bool:
        return feature in self.features

    def runs(self, scenario: Scenario) -> bool:
        can_stop = self.supports("stop") or not any(turn.stop for turn in scenario.turns)
        return scenario.runs_in(self.name) and (can_stop or scenario.protocols is not None)

    def cannot_ask(self, scenario: Scenario) -> str | None:
        """Why no request of this protocol can say what the scenario has the application ask, if none can."""
        return None

    def client_environment(self, api_key: str) -> Mapping[str, str | None]:
        """The variables that keep its clients from looking for the user's credentials. None removes one."""
        return {}

    def read_data(self, file_name: str, model: type[M]) -> M:
        """A YAML file in the protocol's folder. Without the file, every key has its default."""
        path = Path(inspect.getfile(type(self))).with_name(file_name)
        return read_model(path, model) if path.exists() else model()

    def matches(self, request: Request) -> bool:
        return request.method == "POST" and self.path.parse(request.url) is not None

    def auth(self, key: str) -> dict[str, str]:
        """The headers that every request needs. `key` may be empty."""
        return {"authorization": f"Bearer {key}"} if key else {}

    def authorize(self, request: Request, key: str) -> Request:
        """The request as it is sent. Its URL and body are final, so a protocol can sign them."""
        return request.with_headers(self.auth(key))

    def token_limit_field(self, provider: Provider) -> str:
        return self.token_limits[0]

    def build_request(self, prompt: Prompt, provider: Provider) -> Request:
        """What a client that knows the provider's dialect sends, with no key, and a URL relative to the base URL."""
        return self._request(self.build_body(prompt, provider), prompt.model, prompt.streamed)

    def respelled(self, body: dict[str, Any]) -> dict[str, Any]:
        """A request's body in one spelling, where the service reads several."""
        return body

    def flatten(self, request: Request) -> dict[str, Any]:
        """The body, with `model`, `stream` and the `nested_fields` at its top, wherever the protocol has them."""
        fields, url = dict(self.respelled(request.json)), self.path.parse(request.url)
        for name, path in self.nested_fields.items():
            if (value := value_at(fields, path)) is not None:
                fields = with_value(fields, path, None) | {name: value}
        in_url = {"model": url.model, "stream": url.streamed} if url else {}
        return fields | {name: value for name, value in in_url.items() if value}

    def unflatten(self, fields: Mapping[str, Any]) -> Request:
        """The reverse of `flatten`."""
        body = dict(fields)
        model = body.pop("model", None) if self.path.has_model else None
        streamed = body.pop("stream", False) if self.path.streamed else False
        for name, path in self.nested_fields.items():
            if (value := body.pop(name, None)) is not None:
                body = with_value(body, path, value)
        return self._request(body, model, streamed)

    def _request(self, body: dict[str, Any], model: str | None, streamed: bool) -> Request:
        return Request(encode(body), self.path.filled(model, streamed), headers={"content-type": "application/json"})

    def expected_fields(self, prompt: Prompt, turn: Turn, provider: Provider) -> set[str]:
        """The top-level fields that a faultless client may send in that turn."""
        structured = self.structured_output_fields if turn.structured else ()
        return {*self.build_body(prompt, provider), *structured, *(self.token_limits if turn.max_tokens else ())}

    def model_of(self, request: Request) -> str:
        return string(self.flatten(request).get("model"))

    def provider_for(self, provider: Provider, request: Request) -> Provider:
        """The provider as it treats this request: with the overrides for its model and its body."""
        return provider.for_model(self.model_of(request), request.json or None)

    @abstractmethod
    def build_body(self, prompt: Prompt, provider: Provider) -> dict[str, Any]: ...

    @abstractmethod
    def parse_request(self, request: Request, provider: Provider, earlier: Sequence[Exchange] = ()) -> Prompt:
        """Never raises, whatever the body holds.

        `earlier` has the exchanges so far, for a request that refers to a conversation kept by the server.
        """

    def malformed(self, request: Request) -> str | None:
        """Why no server could answer this request, if none could."""
        history = request.json.get(self.history_key)
        if not history or history != mappings(history):
            return f"The body has to be a JSON object with `{self.history_key}`, a list of objects."
        return None

    @abstractmethod
    def adapt(self, reply: Reply, turn: Turn, provider: Provider, options: ResponseOptions) -> Reply:
        """A scenario's reply as this provider says it: with its signatures and its word for the finish reason."""

    def foreign_signatures(self, prompt: Prompt, provider: Provider) -> list[str]:
        """The signatures and encrypted reasoning in a request that `adapt` cannot have made for this provider."""
        return []

    @abstractmethod
    def render(self, reply: Reply, turn: Turn, provider: Provider, options: ResponseOptions) -> tuple[bytes, ...]:
        """The body of the response, in the pieces in which it is sent. `reply` comes from `adapt`."""

    @abstractmethod
    def render_error(self, status: int, message: str, provider: Provider) -> bytes: ...

    def error_headers(self, status: int) -> dict[str, str]:
        return {}

    def error_response(self, status: int, message: str, provider: Provider) -> Response:
        return Response((self.render_error(status, message, provider),), status, self.error_headers(status))

    def render_too_long(self, provider: Provider) -> bytes:
        """The body of the 400 for a prompt that is too long, as clients of this protocol recognise it."""
        return self.render_error(
            400, "The prompt is too long: it exceeds the model's maximum context length.", provider
        )

    @abstractmethod
    def decode(self, response: Response, provider: Provider) -> DecodedResponse:
        """Never raises, whatever the bytes are."""

    @abstractmethod
    def payload_kind(self, value: Any) -> PayloadKind | None:
        """What a JSON value saved without its request is. None if it is not this protocol's."""

    @abstractmethod
    def frame_chunks(self, chunks: Sequence[bytes]) -> bytes:
        """The stream that would carry these chunks, each JSON on one line."""

    def observe(self, responses: Sequence[Any]) -> dict[str, dict[str, Any]]:
        """By section of a provider file, the facts that these decoded responses show. Some may be errors."""
        return {}
