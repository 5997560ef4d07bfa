"""Stands in for the SDK's response, so that ChatAnthropic's own call paths, time-outs and callbacks run unchanged.

The SDK's reader will not do: it drops events that have no name, raises on `[DONE]`, and hides how a stream ended.
"""

import asyncio
import sys
import threading
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from typing import Any, Self

import anthropic
from langchain_core.messages import AIMessageChunk

from ..errors import (
    BadReply,
    CutStreamError,
    DroppedStreamError,
    ProviderError,
    add_providers_words,
    is_context_overflow,
)
from ..sse import is_event_stream
from .reply import WholeReply, mapping, read_message
from .stream import Ending, StreamReader

_DRAIN_SECONDS = 0.05
_OVERFLOW_WORDS = "prompt is too long"  # the only wording that ChatAnthropic knows for it

StreamItem = AIMessageChunk | Ending | None
"""None says only that the server is alive."""


class RawResponse:
    def __init__(self, response: Any, reader: StreamReader) -> None:
        self.headers = response.headers
        self._response, self._reader = response, reader
        self._dropped = False
        # `httpx` or `httpx2`, depending on the SDK's release.
        self._http = sys.modules[type(response).__module__.partition(".")[0]]

    def parse(self) -> Self:
        return self

    def whole(self) -> WholeReply | list[StreamItem]:
        """The reply to a request that was not streamed, or the items of a stream that came in its place."""
        with self._reading():
            if is_event_stream(self._response.content.decode("utf-8-sig", "replace")):
                return [*self._reader.feed(self._response.content), *self._reader.close()]
            return WholeReply(read_message(self._response.content))

    def __iter__(self) -> Iterator[StreamItem]:
        try:
            with closing(self._response), self._reading():
                body = self._response.iter_bytes()
                with self._until_dropped():
                    for data in body:
                        yield from self._reader.feed(data)
                        if self._reader.done:
                            break
                yield from self._reader.close()
                self._drain(body)
        except anthropic.APIError:
            yield from self._reader.abort()
            raise

    async def __aiter__(self) -> AsyncIterator[StreamItem]:
        try:
            with self._reading():
                body = self._response.aiter_bytes()
                with self._until_dropped():
                    async for data in body:
                        for chunk in self._reader.feed(data):
                            yield chunk
                        if self._reader.done:
                            break
                        if b"ping" in data:  # which puts off `stream_chunk_timeout`
                            yield None
                for item in self._reader.close():
                    yield item
                await self._adrain(body)
        except anthropic.APIError:
            for chunk in self._reader.abort():
                yield chunk
            raise
        finally:
            await self._response.aclose()

    def _drain(self, body: Iterator[bytes]) -> None:
        """A connection is used again only if its body was read to the end. A server may keep it open instead."""

        def read() -> None:
            with suppress(self._http.RequestError, anthropic.APIConnectionError):
                deque(body, maxlen=0)

        reader = threading.Thread(target=read, daemon=True)  # a read that has begun cannot be given a shorter time-out
        reader.start()
        reader.join(_DRAIN_SECONDS)

    async def _adrain(self, body: AsyncIterator[bytes]) -> None:
        with suppress(TimeoutError, self._http.RequestError, anthropic.APIConnectionError):
            async with asyncio.timeout(_DRAIN_SECONDS):
                async for _ in body:
                    await asyncio.sleep(0)  # lets the time-out fire even if bytes never stop coming

    @contextmanager
    def _until_dropped(self) -> Iterator[None]:
        """A dropped connection ends the body like any other end: the events say whether the reply is whole."""
        try:
            yield
        except (self._http.TimeoutException, anthropic.APITimeoutError) as error:
            raise anthropic.APITimeoutError(self._response.request) from error
        except (self._http.RequestError, anthropic.APIConnectionError):
            self._dropped = True

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except BadReply as bad:
            dropped = self._dropped and bad.kind is CutStreamError
            causes = (
                (DroppedStreamError, anthropic.APIConnectionError) if dropped else (bad.kind, anthropic.APIStatusError)
            )
            raise _error_class(*causes)(str(bad), self._response, bad.body) from None


@cache
def _error_class(ours: type[ProviderError], sdks: type[anthropic.APIError]) -> Callable[[str, Any, Any], Exception]:
    """Our class for the cause, which says whether to retry, joined with the one that ChatAnthropic would raise."""

    def initialise(error: Any, message: str, response: Any, body: Any) -> None:
        Exception.__init__(error, message)  # the constructors of the two cannot be chained
        error.message, error.body, error.response, error.request = message, body, response, response.request
        error.status_code, error.request_id = response.status_code, response.headers.get("request-id")
        error.type = (mapping(mapping(body).get("error")) or mapping(body)).get("type")

    return type(ours.__name__, (sdks, ours), {"__init__": initialise})


@contextmanager
def keeping_our_errors() -> Iterator[None]:
    """ChatAnthropic replaces every connection error with one of its own, which is no `CutStreamError`."""
    try:
        yield
    except anthropic.APIConnectionError as error:
        if isinstance(error.__cause__, ProviderError):
            raise error.__cause__ from None
        raise


@contextmanager
def in_providers_words() -> Iterator[None]:
    try:
        yield
    except anthropic.APIStatusError as error:
        add_providers_words(error)
        if is_context_overflow(error) and _OVERFLOW_WORDS not in error.message:
            error.message = f"{_OVERFLOW_WORDS}: {error.message}"
        raise
