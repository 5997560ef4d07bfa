"""Failures that arrive inside a 200, and the provider's own words for any failure.

Each error is also of the LangChain class for its cause, which is what retry and summarisation middleware look at.
"""

import json
import re
from typing import TYPE_CHECKING, Any

import openai
from langchain_core import exceptions
from langchain_openai.chat_models import base as stock

from .values import excerpt

# No two providers word this alike, and few give it a code.
_OVERFLOW = re.compile(
    r"""
      context[_ ]?(length|window|size)[_ ]?(is\ )?exceed | exceed_context_size
    | (exceed\w*|greater\ than|longer\ than)\ (\w+('s)?\ ){0,4}context\ (length|window|size|limit)
    | maximum\ (context|prompt|allowed\ input)\ length
    | (prompt|input)\ (is\ )?too\ long | prompt\ exceeds\ max\ length | range\ of\ input\ length
    | input\ tokens?\ (count\ \S+\ )?exceeds?\ the | exceeded\ model\ token\ limit
    | reduce\ the\ length\ of\ the\ messages
    """,
    re.IGNORECASE | re.VERBOSE,
)


def _if_released(module: object, name: str) -> type[Exception]:
    """LangChain's class of that name, or a stand-in where an older release lacks it."""
    return getattr(module, name, None) or type(name, (Exception,), {})


if TYPE_CHECKING:
    from langchain_core.exceptions import (
        IncompleteStreamError,
        ModelAuthenticationError,
        ModelConnectionError,
        ModelError,
        ModelInvalidRequestError,
        ModelNotFoundError,
        ModelPermissionDeniedError,
        ModelRateLimitError,
        ModelRefusalError,
    )
    from langchain_openai.chat_models.base import (
        OpenAIAPIContextOverflowError,
        OpenAIResponsesServerError,
        OpenAIStreamServerError,
    )
else:
    IncompleteStreamError = _if_released(exceptions, "IncompleteStreamError")
    ModelAuthenticationError = _if_released(exceptions, "ModelAuthenticationError")
    ModelError = _if_released(exceptions, "ModelError")
    ModelInvalidRequestError = _if_released(exceptions, "ModelInvalidRequestError")
    ModelNotFoundError = _if_released(exceptions, "ModelNotFoundError")
    ModelPermissionDeniedError = _if_released(exceptions, "ModelPermissionDeniedError")
    ModelRateLimitError = _if_released(exceptions, "ModelRateLimitError")
    ModelConnectionError = _if_released(exceptions, "ModelConnectionError")
    ModelRefusalError = _if_released(exceptions, "ModelRefusalError")
    OpenAIAPIContextOverflowError = getattr(stock, "OpenAIAPIContextOverflowError", exceptions.ContextOverflowError)
    OpenAIResponsesServerError = getattr(stock, "OpenAIResponsesServerError", ValueError)
    OpenAIStreamServerError = _if_released(stock, "OpenAIStreamServerError")

__all__ = ["IncompleteStreamError", "ModelConnectionError", "ModelRefusalError", "OpenAIResponsesServerError"]


class ProviderError(openai.APIError, ModelError):
    """The provider answered 200, but with an error or with something that is not a reply. `body` is what it sent."""

    is_retryable = True

    def __init__(self, message: str, request: Any, *, body: object = None) -> None:
        openai.APIError.__init__(self, message, request, body=body)  # a subclass's other parents take other arguments


class CutStreamError(ProviderError, IncompleteStreamError):
    """The stream ended with neither a finish reason nor `[DONE]`, so the reply may be incomplete."""


class MissingToolCallError(ProviderError):
    """`tool_choice` forced a call, and the model made none. `raw_message` is what it said."""


class ProviderServerError(ProviderError, OpenAIStreamServerError):
    pass


class ProviderRateLimitError(ProviderError, ModelRateLimitError):
    pass


class ProviderContextOverflowError(ProviderError, OpenAIAPIContextOverflowError):
    is_retryable = False


class ProviderInvalidRequestError(ProviderError, ModelInvalidRequestError):
    is_retryable = False


class ProviderAuthenticationError(ProviderError, ModelAuthenticationError):
    is_retryable = False


class ProviderPermissionError(ProviderError, ModelPermissionDeniedError):
    is_retryable = False


class ProviderNotFoundError(ProviderError, ModelNotFoundError):
    is_retryable = False


# The first pattern that matches an error's code, status or type decides. Any other error may pass, so it is retryable.
_KINDS: dict[str, type[ProviderError]] = {
    r"\b401\b|authenticat|invalid_api_key": ProviderAuthenticationError,
    r"\b40[23]\b|permission|insufficient_quota|billing": ProviderPermissionError,
    r"\b429\b|rate_?limit|resource_exhausted": ProviderRateLimitError,
    r"\b5\d\d\b|server_?error|overloaded|unavailable": ProviderServerError,
    r"\b404\b|not_?found": ProviderNotFoundError,
    r"tool_use_failed": ProviderError,  # filed as an invalid request, but it is the model that failed
    r"\b4(00|13|22)\b|invalid_(request|argument)|bad_?request": ProviderInvalidRequestError,
}


class BadReply(Exception):
    """What the readers raise. They do not know the request, which a `ProviderError` needs."""

    def __init__(
        self,
        message: str,
        body: object = None,
        kind: type[ProviderError] = ProviderError,
        *,
        stock_error: Exception | None = None,
        raw_message: object = None,
    ) -> None:
        super().__init__(message)
        self.body, self.kind = body, kind
        self.stock_error = stock_error
        """What the LangChain model raises for such a reply, where that is not up to the SDK."""
        self.raw_message = raw_message
        """What had arrived of the reply."""
        self.frame: object = None
        """The frame or body in which the provider reported the error."""


def not_json(what: str, text: str) -> BadReply:
    words = f"{what} is not JSON: {excerpt(text) or 'it is empty'}"
    return BadReply(words, text, stock_error=json.JSONDecodeError(words, text, 0))


def cut_stream(cause: str, stray_text: str = "", raw_message: object = None) -> BadReply:
    words = f"{cause} {excerpt(stray_text)}".strip()
    stock_error = IncompleteStreamError() if hasattr(exceptions, "IncompleteStreamError") else None
    return BadReply(words, kind=CutStreamError, stock_error=stock_error, raw_message=raw_message)


def empty_stream(kind: type[ProviderError] = CutStreamError) -> BadReply:
    words = "No generations found in stream."  # as LangChain words it, since applications look for that
    return BadReply(f"{words} It ended without a single frame.", kind=kind, stock_error=ValueError(words))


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
    bad = BadReply(f"The provider reported an error: {words}{detail}", error, _kind_of(error, words))
    bad.frame = error if body is None else body
    return bad


def _kind_of(error: object, words: str) -> type[ProviderError]:
    labels = _labels(error)
    kind = next((kind for pattern, kind in _KINDS.items() if re.search(pattern, labels, re.IGNORECASE)), ProviderError)
    overflow = kind is not ProviderRateLimitError and _OVERFLOW.search(f"{labels} {words}")
    return ProviderContextOverflowError if overflow else kind


def _labels(error: object) -> str:
    if not isinstance(error, dict):
        return ""
    own = (str(error.get(key) or "") for key in ("code", "status", "status_code", "type"))
    return " ".join([*own, _labels(error.get("error"))])


def is_context_overflow(error: Any) -> bool:
    """Whether an SDK's status error says that the prompt does not fit the model."""
    return error.status_code != 429 and bool(_OVERFLOW.search(f"{_labels(error.body)} {error.message}"))


def _is_flat_error(body: dict[str, Any]) -> bool:
    if "error" in (body.get("object"), body.get("type")) or body.get("success") is False:
        return True
    return "choices" not in body and any(isinstance(body.get(key), str) for key in ("message", "msg", "detail"))


def words_of(error: object) -> str:
    """The message in an error of any shape. A gateway may keep the upstream's own in `metadata.raw`."""
    if isinstance(error, list):
        return "; ".join(filter(None, map(words_of, error)))
    if isinstance(error, dict):
        keys = ("error", "message", "msg", "status_msg", "detail", "base_resp", "metadata", "raw", "param")
        return words_of([error.get(key) for key in keys])
    return error if isinstance(error, str) else ""


def add_providers_words(error: Any) -> None:
    """An SDK shows a JSON body's `repr`, with quotes and newlines escaped, and may show nothing of another body."""
    text = error.response.text.strip()
    try:
        words = words_of(json.JSONDecoder().raw_decode(text.removeprefix("data:").lstrip())[0]) or excerpt(text)
    except (ValueError, RecursionError):
        words = excerpt(text)
    if words not in error.message:
        error.message = f"{words} ({error.message})"
        error.args = (error.message,)
