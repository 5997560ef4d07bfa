"""Words a provider's fault as the `curl` command that asks for the same reply."""

import json
import re
import shlex
from collections.abc import Mapping
from urllib.parse import urlsplit

from conformance.core.credentials import public_url
from conformance.core.http import Request
from conformance.core.json_values import encode
from conformance.modes.headers import variables_for
from conformance.protocols.base import WireProtocol
from conformance.providers import Provider
from conformance.results.schema import Case, Finding, RequestRecord

_ANY_KEY = "API_KEY"


def requests_behind(case: Case, finding: Finding) -> list[RequestRecord]:
    """One request, both forms of the turn if the rule compares them, or all that a check compared."""
    if case.is_check:
        return [turn.request for turn in case.turns if turn.request]
    turns = [each for each in case.turns if each.number == finding.turn and finding.streamed in (None, each.streamed)]
    return [turn.request for turn in turns if turn.request]


def holds_model_text(request: RequestRecord, protocol: WireProtocol, provider: Provider) -> bool:
    prompt = protocol.parse_request(Request(encode(request.body)), provider)
    return any(message.role == "assistant" for message in prompt.messages)


def curl(request: RequestRecord, protocol: WireProtocol, provider: Provider, about: Mapping[str, str]) -> str:
    """`about` is the target's."""
    parts = protocol.path.parse(request.url)
    path = protocol.path.filled(parts.model, parts.streamed) if parts else protocol.path.plain
    own = provider.endpoint.url and Request(b"", path).under(provider.endpoint.url).url
    url = public_url(request.url) if request.url.startswith(("http://", "https://")) else own
    variable = provider.endpoint.key_variable or _ANY_KEY
    # A provider's key goes only to its own host, and a recording can name any.
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", variable) or (own and url and _origin(url) != _origin(own)):
        variable = _ANY_KEY
    headers = {"Content-Type": "application/json", **request.headers}
    words = [
        "curl --silent --show-error --no-buffer --globoff " + (_quoted(url) if url else f'"$BASE_URL{path}"'),
        *(f'--header "{name}: {value}"' for name, value in protocol.auth(f"${variable}").items()),
        *(f"--header {_quoted(f'{name}: {value}')}" for name, value in headers.items()),
        *(f'--header {_quoted(f"{name}: ")}"${variable}"' for name, variable in variables_for(about).items()),
    ]
    if request.body is not None:  # a body that is no JSON is kept as text
        words.append(
            f"--data-raw {_quoted(request.body if isinstance(request.body, str) else json.dumps(request.body))}"
        )
    return " \\\n  ".join(words)


def _origin(url: str) -> tuple[str, ...]:
    try:
        return urlsplit(url)[:2]
    except ValueError:
        return ()


def _quoted(text: str) -> str:
    return shlex.quote("".join(filter(str.isprintable, text)))
