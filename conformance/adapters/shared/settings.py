"""Takes a model's URL and key from its provider, and keeps OpenAI's away from every other provider."""

import os
import re
from collections.abc import Mapping
from typing import Any

from langchain_openai.chat_models.base import BaseChatOpenAI

from ...providers import InputError, Provider
from ..private_api import remove_default_headers

NAMESPACE = [__name__.partition(".")[0], "adapters"]
"""Where `loads` finds our classes. Stored models hold this name, so it must not follow a file that moves.
Its first part is the distribution that these files were installed with."""

URL_SPELLINGS = ("base_url", "api_base", "openai_api_base")
KEY_SPELLINGS = ("api_key", "openai_api_key")

OPENAI_KEY_VARIABLE = "OPENAI_API_KEY"
_OPENAI_URL = "https://api.openai.com/"
_OPENAI_URL_VARIABLES = ("OPENAI_API_BASE", "OPENAI_BASE_URL")  # in ChatOpenAI's order
_NO_KEY = "EMPTY"  # the SDK insists on a key, and would otherwise take OPENAI_API_KEY


def with_defaults(settings: Mapping[str, Any], dialect: Provider) -> dict[str, Any]:
    """Always names a URL and a key, so that the parent class never falls back on its own vendor's."""
    settings, endpoint = dict(settings), dialect.endpoint
    url = _take(settings, URL_SPELLINGS) or _default_url(dialect)
    if not url:
        raise InputError(f"provider {dialect.name!r} has no URL of its own: pass base_url")
    key = _take(settings, KEY_SPELLINGS) or os.environ.get(endpoint.key_variable_in_use or "")
    if not key and endpoint.key_variable and not endpoint.key_optional:
        raise InputError(f"provider {dialect.name!r} needs a key: set {endpoint.key_variable}, or pass api_key")
    return settings | {"provider": dialect.reference, "base_url": url, "api_key": key or _NO_KEY}


def secret_of(dialect: Provider) -> str:
    """The name that stands for the key in a serialised model. `loads` may look it up in the environment."""
    return dialect.endpoint.key_variable_in_use or re.sub(r"\W", "_", dialect.name.upper()) + "_API_KEY"


def with_own_secret(serialized: Any, field: str, dialect: Provider) -> Any:
    """Corrects the result of `to_json`, where a parent class's `lc_secrets` wins over a subclass's."""
    if "kwargs" in serialized:
        serialized["kwargs"].pop(field, None)
        serialized["kwargs"]["api_key"] = {"lc": 1, "type": "secret", "id": [secret_of(dialect)]}
    return serialized


def keep_openai_account_private(model: BaseChatOpenAI, settings: Mapping[str, Any]) -> None:
    """The SDK takes an organisation, a project and headers from the environment, and sends them to any URL."""
    model.openai_organization = settings.get("organization") or settings.get("openai_organization")
    for name in ("root_client", "root_async_client"):
        if name not in settings and (client := getattr(model, name)):
            client.organization, client.project = model.openai_organization, None
            forget_ambient_headers(client, "OPENAI_CUSTOM_HEADERS", model.default_headers)


def forget_ambient_headers(client: Any, variable: str, given: Mapping[str, str] | None) -> None:
    """An SDK takes headers from that variable, where they may hold a key, and sends them to any URL."""
    lines = filter(None, os.environ.get(variable, "").split("\n"))
    remove_default_headers(client, {line.partition(":")[0].strip() for line in lines}.difference(given or ()))


def _default_url(dialect: Provider) -> str | None:
    url = dialect.endpoint.url
    if url and url.startswith(_OPENAI_URL):
        return next(filter(None, map(os.environ.get, _OPENAI_URL_VARIABLES)), url)
    return url


def _take(settings: dict[str, Any], spellings: tuple[str, ...]) -> Any:
    return next(filter(None, [settings.pop(key, None) for key in spellings]), None)
