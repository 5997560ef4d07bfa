"""The one reading of an error: why a provider turned a request down, from its status and its words.

Statuses alone mislead. Providers answer a wrong key with 400, a spent account with 429 and a missing feature with 404.
Words can be new, so what they do not settle is `other`, and whoever can send a request then tries a plain one.
"""

import email.utils
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from conformance.core.http import Response
from conformance.core.json_values import keys_of, parse_json, walk

Cause = Literal[
    "bad key",
    "no credit",
    "rate limit",
    "overload",
    "unknown model",
    "too long",
    "not supported",
    "bad request",
    "other",
]

_PROSE_KEYS = ("message", "Message", "msg", "error", "detail", "details", "status_msg", "errorMessage", "title")
_CODE_KEYS = ("code", "type", "param", "reason", "status", "__type")
_ECHO_KEYS = frozenset({"input", "request", "messages", "ctx"})
"""Where an error repeats the request, whose words say nothing of the cause."""
_LONGEST_READ = 2**16

_NO_CREDIT = (
    r"credit balance|insufficient (account |user )?(quota|balance|funds|credits?)|hard limit|arrearage|payment required"
    r"|(out of|more|enough|depleted\b.{0,30}|included|pre ?paid) credits?|no (credits?|balance) (left|remaining)"
    r"|(spend(ing)?|usage|billing|budget) limits?|budget (has been |was )?exceeded|exceeded budget|recharge|top up"
    r"|balance is (too low|insufficient|not enough)|余额不足|欠费"
)
_RATE_LIMIT = r"rate ?limit|too many (concurrent )?requests|resource exhausted|throttl|(requests|tokens) per (sec|min)"
_BAD_KEY = r"api ?key|authenticat|unauthori[sz]ed|credentials|subscription key|(access|bearer|security|auth) token|令牌"
_TOO_LONG = (
    r"context (length|window|size)|(prompt|input|messages?|request|conversation)( is| was)? too (long|large)"
    r"|too many (input |prompt )?tokens|input (length|token count).{0,30}exceed|maximum (prompt|input) length"
    r"|reduce the length"
)
_UNKNOWN_MODEL = (
    r"model not (found|exists?|available)|(invalid|unknown|no such|not supported|unsupported) model\b(?! features)"
    r"|\bmodel\b (\S+ ){0,3}(does not exist|(is |was )?not found)|models/\S+ is not found|supported (api )?model names"
    r"|not a valid model|model identifier is invalid|deployment ?not ?found|no endpoints found for|模型不存在"
)
_NOT_SUPPORTED = (
    r"(not|n't|n’t|no longer)( \w+){0,2} (support|enabled|available|allowed|permitted|implemented|compatible)"
    r"|unsupported|incompatible|unavailable now|only.{0,60}support|supports? only|that (supports?|can handle)"
    r"|(unknown|unrecogni[sz]ed|unexpected) (request )?(parameter|argument|field|keyword|name)"
    r"|content must be a string|expected to be either|is valid \w+ or \w+|不支持"
)
_BAD_REQUEST = (
    r"invalid|validation|must |should |required|missing|expected|cannot be empty|out of range|malformed|pars(e|ing)"
    r"|\b(messages|role|content|tools?|schema|json|body|field|parameter|format)\b"
)
_OVERLOAD = r"overload|at capacity|server is busy|temporarily unavailable"
_MODELS_DOING = (
    r"failed generation|(tool use|json validate|output parse|tool call validation) failed"
    r"|content (filter|policy|management)|moderation|inappropriate|data inspection|sensitive"
)
_LOCATION = re.compile(r"""loc\\*["']: ?[(\[](.{1,400}?)[)\]]\s*[,}]""", re.DOTALL)
_CAP_REACHED = re.compile(r"(max.tokens|output limit).{0,40}(was|were) reached", re.IGNORECASE)
_WAIT = re.compile(r"(?:retry|try again) (?:in|after) (\d+(?:\.\d+)?) ?(ms|s)|retryDelay\W+(\d+(?:\.\d+)?)(s)")
_BY_STATUS: dict[int, Cause] = {402: "no credit", 408: "overload", 413: "too long", 415: "not supported"}


@dataclass(frozen=True)
class ErrorReading:
    cause: Cause
    words: str
    """The provider's own. If a gateway wrapped its upstream's error, they are the upstream's."""
    status: int
    places: tuple[str, ...] = ()
    """The paths in the request that it gives apart from its words, such as `messages.0.role`."""
    blames_model: bool = False
    """It is about what the model wrote, or about a content filter, though its status is that of a bad request."""

    @property
    def is_about_request(self) -> bool:
        """As far as the error shows, another request would have been answered."""
        in_doubt = self.cause == "other" and self.status in (400, 422)
        return in_doubt or self.cause in ("too long", "not supported", "bad request")

    @property
    def passes(self) -> bool:
        """The same request may be answered later."""
        return self.cause in ("rate limit", "overload")

    @property
    def reached_token_cap(self) -> bool:
        """OpenAI may answer with 400 in place of a reply that was cut very short."""
        return bool(_CAP_REACHED.search(self.words))

    def __str__(self) -> str:
        named = {"bad key": "a bad key", "rate limit": "a rate limit", "unknown model": "an unknown model"}
        return f"status {self.status}" + ("" if self.cause == "other" else f" ({named.get(self.cause, self.cause)})")


def read_error(response: Response) -> ErrorReading:
    """Of a response that is an error, whatever its status."""
    text = response.body[:_LONGEST_READ].decode(errors="replace")
    layers = list(_layers(text))
    prose = [each for layer in layers for each in _strings(layer, _PROSE_KEYS)]
    codes = [each for layer in layers for each in _strings(layer, _CODE_KEYS)]
    # The innermost layer that has words is the upstream's own.
    words = next((found for layer in reversed(layers) if (found := _words_of(layer))), "" if layers else text.strip())
    said, labels = _plain(" ".join(prose) or words), _plain(" ".join(codes))
    cause = _cause(response, said, f"{said} {labels}")
    # A gateway rewrites what it passes on, so its upstream's complaint about the shape may be of the gateway's making.
    is_relayed = '"raw"' in text and len(layers) > 1
    cause = "other" if cause == "bad request" and is_relayed else cause
    places = (*(each for layer in layers for each in _strings(layer, ("param",)) if " " not in each), *_locations(text))
    blames_model = bool(re.search(_MODELS_DOING, f"{said} {labels}") or _CAP_REACHED.search(words))
    return ErrorReading(cause, words, response.status, places, blames_model)


def seconds_to_wait(response: Response) -> float | None:
    """How long the provider asks to be left alone, in a header or in its words."""
    value = response.headers.get("retry-after", "")
    with suppress(ValueError):
        return max(0.0, float(response.headers.get("retry-after-ms", "")) / 1000)
    with suppress(ValueError):
        return max(0.0, float(value))
    with suppress(ValueError):
        return max(0.0, email.utils.parsedate_to_datetime(value).timestamp() - time.time())
    found = _WAIT.search(response.body[:_LONGEST_READ].decode(errors="replace"))
    return found and float(found[1] or found[3]) / (1000 if found[2] == "ms" else 1)


def _cause(response: Response, said: str, with_codes: str) -> Cause:
    status = response.status

    def says(pattern: str, words: str = with_codes) -> bool:
        return re.search(pattern, words) is not None

    if status in _BY_STATUS:
        return "rate limit" if says(_RATE_LIMIT) else _BY_STATUS[status]
    # Waiting mends no account, so an error that names a time to wait is a rate limit, whatever else it says.
    if says(_NO_CREDIT) and not (status == 429 and seconds_to_wait(response) is not None):
        return "no credit"
    if status == 429 or says(_RATE_LIMIT):
        return "overload" if says(_OVERLOAD) else "rate limit"
    in_order: dict[Cause, str] = {
        "too long": _TOO_LONG,
        "unknown model": _UNKNOWN_MODEL,
        "bad key": _BAD_KEY,
        "overload": _OVERLOAD,
        "not supported": _NOT_SUPPORTED,
    }
    for cause, pattern in in_order.items():
        if says(pattern) and (status < 500 or cause != "not supported" or status == 501):
            return "bad request" if cause == "not supported" and says("validation error", said) else cause
    if status >= 500:
        return "not supported" if status == 501 else "overload"
    # Nearly every 400 has the type `invalid_request_error`, so only the words count here.
    own = re.sub(r"^.*invalid ?parameter:", "", said)
    return "bad request" if status in (400, 422) and says(_BAD_REQUEST, own) else "other"


def _layers(text: str, depth: int = 4) -> Iterator[Any]:
    """The JSON in the text, and then any that its strings hold in turn."""
    start, end = min((at for at in map(text.find, "{[") if at >= 0), default=-1), max(map(text.rfind, "}]"))
    value = parse_json(text[start : end + 1], strict=False) if depth and 0 <= start < end else None
    if isinstance(value, dict) or (isinstance(value, list) and any(isinstance(each, dict) for each in value)):
        yield value
        for path, leaf in walk(value):
            if isinstance(leaf, str) and _ECHO_KEYS.isdisjoint(path):
                yield from _layers(leaf, depth - 1)


def _strings(layer: Any, names: tuple[str, ...]) -> Iterator[str]:
    for path, leaf in walk(layer):
        keys = keys_of(path)
        is_wanted = keys and (keys[-1] in names or (names is _PROSE_KEYS and keys[-1] == "raw"))
        if is_wanted and isinstance(leaf, str) and leaf.strip() and _ECHO_KEYS.isdisjoint(keys):
            yield leaf.strip()


def _words_of(layer: Any) -> str:
    """Some providers have a fixed message, and the cause in `param` or, from an upstream, in `raw`."""
    explained = (each for each in _strings(layer, ("param",)) if " " in each)
    return ": ".join(dict.fromkeys([*_strings(layer, _PROSE_KEYS), *explained]))


def _locations(text: str) -> Iterator[str]:
    """pydantic's, whether they come as JSON or as Python's own notation inside a string."""
    for found in _LOCATION.finditer(text):
        yield ".".join(step.strip(" \n\"'\\") for step in found[1].split(","))


def _plain(text: str) -> str:
    """In lower case and without URLs, with codes such as `RateLimit` and `rate_limit` as words."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", re.sub(r"https?://\S+", "", text))
    return " ".join(spaced.lower().split())
