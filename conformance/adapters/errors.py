"""Failures that arrive inside a 200, and the provider's own words for any failure."""

import json
from typing import Any

import openai

_EXCERPT = 1000


class ProviderError(openai.APIError):
    """The provider answered 200, but with an error or with something that is not a reply. `body` is what it sent."""


class CutStreamError(ProviderError):
    """The stream ended with neither a finish reason nor `[DONE]`, so the reply may be incomplete."""

    is_retryable = True


class BadReply(Exception):
    """What the readers raise. They do not know the request, which a `ProviderError` needs."""

    def __init__(self, message: str, body: object = None, kind: type[ProviderError] = ProviderError) -> None:
        super().__init__(message)
        self.body, self.kind = body, kind


def raise_reported(body: dict[str, Any]) -> None:
    """Raises if this body or frame reports a failure."""
    if error := body.get("error"):
        raise reported(error, body)
    status = body.get("base_resp")
    if isinstance(status, dict) and status.get("status_code") not in (None, 0, "0"):
        raise reported(status, body)
    if not body.get("choices") and _is_flat_error(body):
        raise reported(body, body)


def reported(error: object, body: object) -> BadReply:
    words = words_of(error) or words_of(body)
    detail = "" if isinstance(error, str) else f" {excerpt(error)}"
    return BadReply(f"The provider reported an error: {words}{detail}", error)


def _is_flat_error(body: dict[str, Any]) -> bool:
    if "error" in (body.get("object"), body.get("type")) or body.get("success") is False:
        return True
    return "choices" not in body and any(isinstance(body.get(key), str) for key in ("message", "msg", "detail"))


def words_of(error: object) -> str:
    """The message in an error of any shape."""
    if isinstance(error, list):
        return "; ".join(filter(None, map(words_of, error)))
    if isinstance(error, dict):
        keys = ("error", "message", "msg", "status_msg", "detail", "base_resp", "param")
        return words_of([error.get(key) for key in keys])
    return error if isinstance(error, str) else ""


def excerpt(value: object) -> str:
    return (value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))[:_EXCERPT]


def add_providers_words(error: openai.APIStatusError) -> None:
    """The SDK shows a JSON body's `repr`, with quotes and newlines escaped, and may show nothing of another body."""
    text = error.response.text.strip()
    try:
        words = words_of(json.JSONDecoder().raw_decode(text.removeprefix("data:").lstrip())[0]) or excerpt(text)
    except (ValueError, RecursionError):
        words = excerpt(text)
    if words not in error.message:
        error.message = f"{words} ({error.message})"
        error.args = (error.message,)
