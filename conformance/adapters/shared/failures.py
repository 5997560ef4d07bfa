"""Turns each failure into the exception that the application gets.

Applications catch and retry by an exception's class, its name or its status. So ours is also of the class that the
LangChain model would have raised, and has its name and attributes, whichever releases are installed.
"""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from langchain_core.exceptions import ContextOverflowError

from ..private_api import stock_error
from .errors import BadReply, CutStreamError, ModelConnectionError, add_providers_words, is_context_overflow

_FINAL = (ValueError, TypeError, LookupError)
"""LangGraph retries none of these, unless it is also a `ConnectionError`. Joining one must not cost a retry."""
_WANTS_RESPONSES = re.compile(r"v1/responses|responses api|only if reasoning_effort is none", re.IGNORECASE)


def http_library(response: Any) -> Any:
    """`httpx` or `httpx2`, depending on the SDK's release and on any client that the user gave."""
    return sys.modules[type(response).__module__.partition(".")[0]]


def also(ours: Exception, *others: Exception, named_as: Exception | None = None) -> Exception:
    """An exception with our message that is of all those classes, and has all their attributes."""
    errors = [ours, *others, *([named_as] if named_as else [])]
    if any(isinstance(each, _FINAL) for each in errors) and _is_retried(ours, named_as):
        errors.append(ConnectionError())
    joined = _joined_class(type(named_as or ours).__name__, *map(type, errors))(str(ours))
    for error in errors:
        vars(joined).update(
            {key: each for key, each in vars(error).items() if each is not None or key not in vars(joined)}
        )
    vars(joined)["message"] = str(ours)
    return joined


def _is_retried(ours: Exception, stock: Exception | None) -> bool:
    return bool(getattr(ours, "is_retryable", False)) or not isinstance(stock or ours, _FINAL)


@cache
def _joined_class(name: str, *classes: type[Exception]) -> type[Exception]:
    unique = list(dict.fromkeys(classes))
    bases = tuple(each for each in unique if not any(other is not each and issubclass(other, each) for other in unique))

    def initialise(error: Exception, message: str) -> None:
        Exception.__init__(error, message)  # the constructors of the bases cannot be chained

    return type(name, bases, {"__init__": initialise, "__module__": __name__})


@dataclass(frozen=True)
class Failures:
    """Those of one SDK."""

    sdk: Any
    """The `openai` or `anthropic` module."""
    client: Any
    protocol: str

    def of_request(self, error: Exception) -> Exception:
        """For an error that the SDK raised."""
        if not isinstance(error, self.sdk.APIStatusError):
            return stock_error(error, self.sdk)
        add_providers_words(error)
        if self.protocol == "chat" and _WANTS_RESPONSES.search(error.message):
            error.message += " To reach the Responses API, use ResponsesAdapter."
            error.args = (error.message,)
        stock = stock_error(error, self.sdk)
        if is_context_overflow(error) and not isinstance(stock, ContextOverflowError):  # it knows few of the wordings
            stock = also(ContextOverflowError(str(stock)), named_as=stock)
            vars(stock)["is_retryable"] = False
        return stock

    def is_timeout(self, error: Exception, response: Any) -> bool:
        return isinstance(error, http_library(response).TimeoutException | self.sdk.APITimeoutError)

    def of_connection(self, error: Exception, response: Any) -> Exception:
        """For a connection that failed in the middle of a body."""
        if isinstance(error, self.sdk.APIError):
            return stock_error(error, self.sdk)
        kind = self.sdk.APITimeoutError if self.is_timeout(error, response) else self.sdk.APIConnectionError
        ours = stock_error(kind(request=response.request), self.sdk)
        return also(ours, named_as=self._stock_error_in_stream(response, error))

    def of_reply(self, bad: BadReply, response: Any, *, streamed: bool, dropped: Exception | None = None) -> Exception:
        """For a 200 that holds an error, or no whole reply. `dropped` is how its connection failed."""
        ours = bad.kind(str(bad), response.request, body=bad.body)
        vars(ours)["raw_message"] = bad.raw_message  # where LangChain's own error for a cut stream has it
        if dropped and bad.kind is CutStreamError:
            return also(ours, ModelConnectionError(), named_as=self.of_connection(dropped, response))
        others = []
        if self.protocol == "messages":
            others.append(self.sdk.APIStatusError(str(bad), response=response, body=bad.body))
        stock = self._stock_error_in_stream(response, bad.frame) if streamed and bad.frame is not None else None
        return also(ours, *others, named_as=stock or bad.stock_error)

    def _stock_error_in_stream(self, response: Any, trouble: object) -> Exception | None:
        """Releases of an SDK differ in what they raise, so its own reader is shown the failure or the error's frame."""

        def body() -> Iterator[bytes]:
            if isinstance(trouble, Exception):
                raise trouble
            yield f"event: error\ndata: {json.dumps(trouble)}\n\n".encode()

        headers = {name: value for name, value in response.headers.items() if name != "content-encoding"}
        replay = http_library(response).Response(200, headers=headers, content=body(), request=response.request)
        try:
            list(self.sdk.Stream(cast_to=object, response=replay, client=self.client))
        except self.sdk.APIError as error:
            return stock_error(error, self.sdk)
        except Exception as error:
            return error if error is trouble else None
        return None
