"""Sends a request through the SDK's client, with its retries, and reads the raw response.

The SDKs' own readers will not do: they hide how a stream ended, and fail on what many servers send.
"""

import asyncio
import time
from collections.abc import AsyncGenerator, AsyncIterator, Generator, Iterator
from contextlib import aclosing, closing, contextmanager, suppress
from itertools import chain
from typing import Any, Protocol

from langchain_core.language_models.chat_models import generate_from_stream
from langchain_core.outputs import ChatGenerationChunk, ChatResult

from .call import Call, ChunkReader, ResponseReader
from .errors import BadReply, MissingToolCallError
from .failures import Failures, http_library
from .sse import is_event_stream
from .values import Json, excerpt

_DRAIN_SECONDS = 0.1
"""A connection is used again only if its body was read to the end. A server may keep it open after the last frame."""


class Model(Protocol):
    def prepare(self, call: Call) -> ResponseReader: ...
    def resource(self, arguments: Json, *, is_async: bool) -> Any: ...
    def failures(self, *, is_async: bool) -> Failures: ...
    def response_info(self, response: Any) -> Json: ...
    def chunk_timeout(self) -> float | None: ...
    def chunk_timeout_error(self, chunks_received: int) -> Exception: ...


class Exchange:
    """One request and its response."""

    def __init__(self, model: Model, call: Call, *, is_async: bool) -> None:
        self._model, self._is_async = model, is_async
        self._reader = model.prepare(call)
        self._failures = model.failures(is_async=is_async)
        self._response: Any = None
        self._chunks: ChunkReader | None = None
        self._dropped: Exception | None = None
        self._owed: list[ChatGenerationChunk] = []
        """The chunks so far, if the reply owes a call."""

    def result(self) -> ChatResult:
        if self._reader.request.body.get("stream"):
            return generate_from_stream(self.stream())
        self._open()
        with self._reading():
            return self._whole(self._response.read())

    async def aresult(self) -> ChatResult:
        if self._reader.request.body.get("stream"):
            return generate_from_stream(iter([chunk async for chunk in self.astream()]))
        await self._aopen()
        with self._reading():
            return self._whole(await self._response.aread())

    def stream(self) -> Generator[ChatGenerationChunk]:
        self._open()
        chunks = self._chunks = self._reader.stream()
        try:
            with closing(self._response), self._reading():
                yield from chunks.open(self._model.response_info(self._response))
                body = self._response.iter_bytes()
                with self._until_dropped(chunks):
                    for data in body:
                        yield from self._noted(chunks.read(chunks.events.feed(data)))
                        if chunks.events.done:
                            break
                yield from self._ending(chunks)
                self._drain()
        except Exception:
            yield from chunks.abort()
            raise

    async def astream(self) -> AsyncGenerator[ChatGenerationChunk]:
        seconds, received = self._model.chunk_timeout() or None, 0
        try:
            async with aclosing(self._batches()) as batches:
                while True:
                    try:
                        async with asyncio.timeout(seconds) as limit:
                            batch = await anext(batches, None)
                    except TimeoutError as error:
                        if not limit.expired():
                            raise
                        raise self._model.chunk_timeout_error(received) from error
                    if batch is None:
                        return
                    received += len(batch)
                    for chunk in batch:
                        yield chunk
        except Exception:
            for chunk in self._chunks.abort() if self._chunks else ():
                yield chunk
            raise

    async def _batches(self) -> AsyncGenerator[list[ChatGenerationChunk]]:
        """The chunks of each read that held an event, so that keep-alive comments do not put off the time-out."""
        await self._aopen()
        chunks = self._chunks = self._reader.stream()
        batch: list[ChatGenerationChunk] = []
        try:
            with self._reading():
                yield chunks.open(self._model.response_info(self._response))
                body = self._response.aiter_bytes()
                with self._until_dropped(chunks):
                    async for data in body:
                        events = chunks.events.count
                        batch.extend(self._noted(chunks.read(chunks.events.feed(data))))
                        if chunks.events.done:
                            break
                        if chunks.events.count > events:
                            yield batch
                            batch = []
                batch.extend(self._ending(chunks))
                await self._adrain(body)
        except Exception:
            yield batch  # what came before the failure, in the same read
            raise
        finally:
            await self._response.aclose()
        yield batch

    def _open(self) -> None:
        while self._response is None:
            with self._sending() as send:
                self._response = send().http_response

    async def _aopen(self) -> None:
        while self._response is None:
            with self._sending() as send:
                self._response = (await send()).http_response

    @contextmanager
    def _sending(self) -> Iterator[Any]:
        """Raises a refusal, unless another request can get round it. That one is then the next to be sent."""
        request = self._reader.request
        resource = self._model.resource(request.arguments, is_async=self._is_async)
        try:
            yield lambda: resource.with_raw_response.create(**request.arguments)
        except self._failures.sdk.APIError as error:
            failure = self._failures.of_request(error)
            refused = getattr(error, "status_code", None) in (400, 404, 422)
            if refused and (call := request.call.after_refusal(str(failure))):
                self._reader = self._model.prepare(call)
                if self._reader.request.arguments != request.arguments:
                    return
            if failure is error:
                raise
            raise failure from error

    def _whole(self, content: bytes) -> ChatResult:
        text, info = content.decode("utf-8-sig", "replace"), self._model.response_info(self._response)
        if is_event_stream(text):
            chunks = self._reader.stream()
            read = chunks.read(chunks.events.feed(content))
            result = generate_from_stream(chain(chunks.open(info), read, chunks.close()))
        else:
            result = self._reader.result(text, info)
        self._require_owed_call(result)
        return result

    def _noted(self, chunks: Iterator[ChatGenerationChunk]) -> Iterator[ChatGenerationChunk]:
        if self._reader.request.owed_call is None:
            return chunks
        return (self._owed.append(chunk) or chunk for chunk in chunks)  # type: ignore[func-returns-value]

    def _ending(self, chunks: ChunkReader) -> Iterator[ChatGenerationChunk]:
        yield from self._noted(chunks.close())
        if self._owed:
            self._require_owed_call(generate_from_stream(iter(self._owed)))

    def _require_owed_call(self, result: ChatResult) -> None:
        if (choice := self._reader.request.owed_call) is None:
            return
        message: Any = result.generations[0].message
        if choice.is_met_by(call["name"] for call in (*message.tool_calls, *message.invalid_tool_calls)):
            return
        wanted = f"a call to {choice.name}" if choice.name else "a call"
        words = f"tool_choice asked for {wanted}, and the reply has none. {excerpt(str(message.text))}"
        raise BadReply(words.strip(), kind=MissingToolCallError, raw_message=message)

    def _drain(self) -> None:
        """A read that has begun keeps its time-out, so the rest is read afresh, with a short one."""
        response, deadline = self._response, time.monotonic() + _DRAIN_SECONDS
        if response.is_closed or response.http_version != "HTTP/1.1" or "network_stream" not in response.extensions:
            return
        extensions = response.request.extensions
        extensions["timeout"] = {**extensions.get("timeout", {}), "read": _DRAIN_SECONDS}
        with suppress(*self._connection_errors):
            for _ in response.stream:
                if time.monotonic() > deadline:
                    return

    async def _adrain(self, body: AsyncIterator[bytes]) -> None:
        with suppress(TimeoutError, *self._connection_errors):
            async with asyncio.timeout(_DRAIN_SECONDS):
                async for _ in body:
                    await asyncio.sleep(0)  # lets the time-out fire even if bytes never stop coming

    @contextmanager
    def _until_dropped(self, chunks: ChunkReader) -> Iterator[None]:
        """A dropped connection ends the body like any other end: the frames say whether the reply is whole."""
        try:
            yield
        except self._connection_errors as error:
            if self._failures.is_timeout(error, self._response):
                raise
            self._dropped, chunks.dropped = error, True

    @property
    def _connection_errors(self) -> tuple[type[Exception], ...]:
        """Some releases of an SDK wrap the HTTP library's errors even in a raw body."""
        return http_library(self._response).RequestError, self._failures.sdk.APIConnectionError

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except BadReply as bad:
            streamed = self._chunks is not None
            raise self._failures.of_reply(
                bad, self._response, streamed=streamed, dropped=self._dropped
            ) from self._dropped
        except self._connection_errors as error:
            raise self._failures.of_connection(error, self._response) from error
