"""Which models to call, where, and with which key."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from conformance.core.credentials import in_urls, public_url
from conformance.core.http import Request
from conformance.engine.config_secrets import secrets_in
from conformance.engine.settings import Settings
from conformance.modes.headers import UserHeaders
from conformance.protocols.base import WireProtocol
from conformance.protocols.base_url import BaseUrl
from conformance.protocols.registry import DEFAULT_PROTOCOL, PROTOCOLS, find_protocol
from conformance.providers import GENERIC, InputError, Provider, load_provider

MODELS_VARIABLE = "CONFORMANCE_MODELS"
THINKING_VARIABLE = "CONFORMANCE_THINKING"
AUTO = "auto"
"""In place of a protocol's name: each one that the endpoint turns out to serve."""
DEFAULT_REQUESTS = 100
DEFAULT_TOKENS = 1024
DEFAULT_DEADLINE = 600.0


@dataclass(frozen=True)
class Model:
    provider: str
    """A name, or a file's path."""
    name: str
    protocol: str = DEFAULT_PROTOCOL.name

    def __str__(self) -> str:
        return f"{self.provider}:{self.name}"


@dataclass(frozen=True)
class LiveOptions:
    base_url: str | None = None
    api_key_env: str | None = None
    thinking: bool = False
    record: Path | None = None
    record_mode: str = "all"
    """vcrpy's word, for the cassettes in `record`: `none` only replays, `once` and `new_episodes` record what is
    missing, `all` and `rewrite` record again."""
    max_requests: int | None = None
    max_tokens: int | None = None
    requests_per_minute: float | None = None
    repeats: int = 1
    providers: Sequence[str] = ()
    """Provider files that models may name, or that stand in for `generic`."""
    via: Sequence[str] = ()
    deadline: float | None = None
    about: Mapping[str, str] = field(default_factory=dict)
    secrets: Sequence[str] = field(default=(), repr=False)
    """Those of a models config, which adapters send and the endpoint may echo."""
    headers: UserHeaders = field(default_factory=UserHeaders)

    @classmethod
    def of(cls, settings: Settings, **more: Any) -> Self:
        """From the settings that the command and pytest both heed."""
        return cls(
            base_url=settings.base_url,
            api_key_env=settings.api_key_env,
            thinking=settings.thinking or _thinking_from_environment(),
            max_requests=settings.max_requests,
            max_tokens=settings.max_tokens,
            requests_per_minute=settings.requests_per_minute,
            secrets=secrets_in(settings.config),
            headers=UserHeaders.parse(settings.header),
            providers=settings.provider,
            deadline=settings.deadline,
            **more,
        )

    @property
    def request_cap(self) -> int:
        return self.max_requests or DEFAULT_REQUESTS * self.repeats


@dataclass(frozen=True)
class LiveEndpoint:
    url: str
    """The base URL, with any credentials."""
    key_variable: str | None
    key_needed: bool
    protocol: WireProtocol = DEFAULT_PROTOCOL
    headers: UserHeaders = field(default_factory=UserHeaders)

    @property
    def base_url(self) -> str:
        """Without any credentials."""
        return Request(b"").under(public_url(self.url)).url

    def as_sent(self, request: Request) -> Request:
        """A request under `base_url`, with the credentials that the URL and the key's variable hold."""
        relative = request.url.partition("?")[0].removeprefix(self.base_url.partition("?")[0])
        own = request.url.partition("?")[2].removeprefix(self.base_url.partition("?")[2]).lstrip("&")
        sent = self.protocol.authorize(replace(request, url=f"{relative}?{own}").under(self.url), self.key)
        return sent.with_headers(self.headers.values)

    @property
    def key(self) -> str:
        return os.environ.get(self.key_variable, "").strip() if self.key_variable else ""

    @property
    def secrets(self) -> list[str]:
        return [self.key, *in_urls(self.url), *self.headers.secrets]


def parse_models(texts: Iterable[str]) -> list[Model]:
    """`PROVIDER:MODEL` items, apart or with commas between. A model's name may hold `:` and `/`."""
    models = []
    for item in filter(None, (item.strip() for text in texts for item in text.split(","))):
        provider, _, name = (part.strip() for part in item.partition(":"))
        if not provider or not name:
            raise InputError(f"{item!r} is not PROVIDER:MODEL. For an unknown endpoint, write {GENERIC}:MODEL.")
        if any(character.isspace() for character in name) and ":" in name:
            raise InputError(f"{item!r} looks like several models. Put commas between them.")
        models.append(Model(provider, name))
    return list(dict.fromkeys(models))


def _thinking_from_environment() -> bool:
    value = os.environ.get(THINKING_VARIABLE, "").strip().lower()
    if value not in ("", "0", "1", "false", "true", "no", "yes", "off", "on"):
        raise InputError(f"{THINKING_VARIABLE} is {value!r}; set it to 1 or 0")
    return value in ("1", "true", "yes", "on")


def provider_of(model: Model, options: LiveOptions) -> Provider:
    named = {provider.name: provider for provider in map(load_provider, set(options.providers) - {"all"})}
    stands_in = model.provider == GENERIC and len(named) == 1
    provider = next(iter(named.values())) if stands_in else named.get(model.provider) or load_provider(model.provider)
    return dialect_of(model, provider)


def dialect_of(model: Model, provider: Provider) -> Provider:
    """The provider, with the sections for the model's protocol and name."""
    return provider.in_protocol(model.protocol).for_model(model.name)


def in_protocols(model: Model, names: Sequence[str], options: LiveOptions) -> list[Model]:
    """The model in each named protocol. If none is named, that is the one in the URL, or else its provider's first."""
    provider = provider_of(model, options).whole
    named = [find_protocol(name).name for name in names if name != AUTO]
    if AUTO in names:
        known = provider.protocol_names if provider.name != GENERIC else ()
        usual = [name for name, each in PROTOCOLS.items() if each.is_widespread or name in known]
        named += usual if options.base_url else provider.protocol_names
    base = BaseUrl.parse(options.base_url or "")
    default = base.protocol.name if base and base.protocol else provider.protocol_names[0]
    return [replace(model, protocol=name) for name in dict.fromkeys(named or [default])]


def endpoint_of(model: Model, provider: Provider, options: LiveOptions) -> LiveEndpoint:
    """A provider's usual key goes to that provider's own URL, and nowhere else."""
    protocol, base = find_protocol(model.protocol), options.base_url or provider.endpoint.url
    if not base:
        where = "" if protocol is DEFAULT_PROTOCOL else f" for {protocol.title}"
        raise InputError(f"{model} has no URL of its own{where}; give one with --base-url")
    if not (parsed := BaseUrl.parse(base)):
        raise InputError(f"{public_url(base)!r} is not a base URL such as http://localhost:8000/v1")
    if options.api_key_env and not options.api_key_env.isidentifier():
        raise InputError("--api-key-env takes the name of an environment variable, not a key")
    url = parsed.as_sdk_reads_it(protocol) if options.base_url else parsed.url
    variable = options.api_key_env or (None if options.base_url else provider.endpoint.key_variable_in_use)
    needed = bool(options.api_key_env or (variable and not provider.endpoint.key_optional))
    return LiveEndpoint(str(url.copy_with(fragment=None)), variable, needed, protocol, options.headers)
