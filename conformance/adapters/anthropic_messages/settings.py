"""Takes the model's URL and key from its provider, and keeps Anthropic's away from every other."""

import os
from collections.abc import Mapping
from typing import Any

from ...providers import Provider
from ..shared.settings import with_defaults

ANTHROPIC_KEY_VARIABLE = "ANTHROPIC_API_KEY"
_ANTHROPIC_URL = "https://api.anthropic.com"
_URL_VARIABLES = ("ANTHROPIC_API_URL", "ANTHROPIC_BASE_URL")  # in ChatAnthropic's order
_SPELLINGS = {"anthropic_api_url": "base_url", "anthropic_api_key": "api_key"}
_OTHER_CREDENTIALS = ("auth_token", "anthropic_auth_token", "credentials", "client", "async_client")


def stock_settings(settings: Mapping[str, Any], dialect: Provider) -> dict[str, Any]:
    """Always names a URL and a credential, so that ChatAnthropic never falls back on Anthropic's."""
    given = {_SPELLINGS.get(name, name): value for name, value in settings.items() if value is not None}
    client = given.get("client") or given.get("async_client")
    given.setdefault("base_url", str(client.base_url) if client else _default_url(dialect))
    if not given.get("api_key") and any(name in given for name in _OTHER_CREDENTIALS):
        return with_defaults(given | {"api_key": "unused"}, dialect) | {"api_key": ""}
    return with_defaults(given, dialect)


def _default_url(dialect: Provider) -> str | None:
    """As the SDK takes it, which adds `/v1` itself."""
    url = dialect.endpoint.url and dialect.endpoint.url.rstrip("/").removesuffix("/v1")
    return next(filter(None, map(os.environ.get, _URL_VARIABLES)), url) if url == _ANTHROPIC_URL else url
