"""Decides what is a credential, and finds those in headers, URLs and JSON. `redaction` blanks them."""

import base64
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

from conformance.core.json_values import JsonPath, keys_of, string, strings_in, walk

_WORD_BREAK = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|[-. ]")
_CREDENTIAL = re.compile(
    r"(^|_)(auth(orization|entication)?|bearer|cookies?|credentials?|jwt|pass(word|wd|phrase)?|pwd|secrets?)(_|$)"
    r"|(^|_|api|access|app|auth|secret)(key|token)(_id|_?\d+)?$|api_?keys$|secret$|password$|connection_string$"
)
_ONLY_LOOKS_LIKE_ONE = re.compile(
    r"(cache|idempotency|partition|primary|public|routing|sort)_key$|(bos|eos|pad|stop|max|page)_token$|token_id$"
    r"|(^|_)(type|mode|method|scheme|name|env|url)$|^pass_"
)
_CREDENTIAL_IN_A_URL = frozenset({"code", "sig", "signature"})
"""In a body, these are a program, an error's code or a model's signed reasoning."""
_PLACEHOLDER = re.compile(r".{0,5}|[A-Za-z][a-z_-]{0,11}|[A-Z_-]{0,12}|\d{0,12}|\*+")

_SCHEME = re.compile(r"(?i)^(basic|bearer|token|(api-?)?key) +")
_COOKIE_VALUE = re.compile(r'="?([^\s;,"]{16,})')
_USERINFO = re.compile(r"(?<=://)[^/?#\s\"]*@")
_PARAMETER = re.compile(r"[?&;]([\w.%-]+)=([\w.~%+/=:!$-]+)")
_URL = re.compile(r"://\S+")
_WHOLE_URL = re.compile(r"[\w+]+://\S+")
_SCHEMA_KEYS = frozenset({"properties", "patternProperties", "$defs", "definitions", "schema", "input_schema"})


@lru_cache(maxsize=4096)
def names_credential(name: str, in_body: bool = False) -> bool:
    """Whether a header, URL parameter, setting or JSON key of this name holds a credential."""
    words = _WORD_BREAK.sub("_", name).lower()
    if not in_body and words.rpartition("_")[2] in _CREDENTIAL_IN_A_URL:
        return True
    return bool(_CREDENTIAL.search(words)) and not _ONLY_LOOKS_LIKE_ONE.search(words)


def is_placeholder(value: str) -> bool:
    """Such as `x`, `EMPTY`, `ollama` or `123456`. To blank these wherever they occur would corrupt what we judge."""
    return bool(_PLACEHOLDER.fullmatch(value))


def public_url(url: str) -> str:
    """`url` without its user, password and credential parameters."""
    base, _, query = _USERINFO.sub("", url, count=1).partition("?")
    kept = "&".join(pair for pair in query.split("&") if not names_credential(unquote(pair.partition("=")[0])))
    return f"{base}?{kept}" if kept else base


def public_headers(headers: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in headers.items() if not names_credential(name)}


def in_headers(headers: Mapping[str, str]) -> Iterator[str]:
    for name, value in headers.items():
        if names_credential(name):
            for each in value.split(", "):  # a header that was sent twice
                yield from in_field(name, each if "cookie" in name else _without_custom_scheme(each))


def in_field(name: str, value: str) -> Iterator[str]:
    """The secrets in the value of a field that holds a credential."""
    if "cookie" in name.lower() and "=" in value:  # a setting such as a time zone may rightly be in a prompt too
        yield from filter(_has_digit, _COOKIE_VALUE.findall(value))
        return
    yield (secret := _SCHEME.sub("", value.strip()))
    if value.lower().startswith("basic "):
        with suppress(ValueError):
            user, _, password = base64.b64decode(secret).decode().partition(":")
            yield password or user


def in_urls(text: str) -> Iterator[str]:
    """The passwords and credential parameters of every URL in `text`."""
    for userinfo in _USERINFO.findall(text):
        user, _, password = userinfo.removesuffix("@").partition(":")
        yield from (password or user, unquote(password or user))
        yield base64.b64encode(unquote(f"{user}:{password}").encode(errors="replace")).decode()  # as a client sends it
    for name, value in _PARAMETER.findall(text):
        if names_credential(unquote(name)):
            yield from (value, unquote(value))


def holds_credential(path: JsonPath) -> bool:
    """Whether a string at this place in JSON or YAML is one. A schema's property is not, whatever its name."""
    keys = keys_of(path)
    if not keys or _ONLY_LOOKS_LIKE_ONE.search(keys[-1]) or not _SCHEMA_KEYS.isdisjoint(keys[:-2]):
        return False
    return any(names_credential(key, in_body=True) for key in keys if key != "key") or keys[-1] == "key"


def in_body(body: Any) -> Iterator[tuple[JsonPath, str]]:
    """Each secret in a JSON body, and the place of the string that holds it.

    What a model wrote is not searched, nor a later copy of it. It went by unblanked in an earlier reply, and the two
    have to stay the same to be compared.
    """
    from_model: list[str] = []
    for path, value in walk(body, stop_at=_is_from_model):
        if isinstance(value, dict):
            from_model += strings_in(value)
        elif isinstance(value, str):
            found = (each for each in _in_string(path, value) if each)
            yield from ((path, each) for each in found if is_placeholder(each) or not _is_in(each, from_model))


def _in_string(path: JsonPath, text: str) -> Iterator[str]:
    if holds_credential(path) and (path[-1] != "key" or _has_digit(text) or holds_credential(path[:-1])):
        yield from in_field(keys_of(path)[-1], text)
    elif _WHOLE_URL.fullmatch(text):
        yield from in_urls(text)
    else:  # prose and code are full of examples, such as `?token=YOUR_TOKEN_HERE`
        found = (each for url in _URL.findall(text) for each in in_urls(url))
        yield from (each for each in found if _has_digit(each) and not is_placeholder(each))


def _is_from_model(value: dict[str, Any]) -> bool:
    return value.get("role") in ("assistant", "model") or string(value.get("type")).endswith(("_call", "reasoning"))


def _is_in(secret: str, texts: list[str]) -> bool:
    return any(secret in text for text in texts)


def _without_custom_scheme(value: str) -> str:
    return value if _SCHEME.match(value) else value.rpartition(" ")[2]


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))
