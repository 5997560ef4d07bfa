"""Sends a request through ChatOpenAI's client, with its retries and its error types, and reads the raw response.

Every private name that the adapter takes from LangChain's and the SDK's modules is imported here.
"""

import asyncio
import sys
from collections.abc import AsyncGenerator, AsyncIterator, Generator, Iterable, Iterator
from contextlib import aclosing, closing, contextmanager, suppress
from itertools import chain
from typing import Any, Protocol

import openai
from langchain_core.language_models.chat_models import generate_from_stream
from langchain_core.outputs import ChatGenerationChunk, ChatResult
from langchain_openai.chat_models import base as stock
from langchain_openai.chat_models._client_utils import _astream_with_chunk_timeout
from openai.lib._parsing import type_to_response_format_param

from .errors import BadReply, ProviderError, RequestTooLongError, add_providers_words, is_context_overflow
from .sse import EventStream, is_event_stream

_DRAIN_SECONDS = 0.1


class ChunkReader(Protocol):
    """Turns the frames of one stream into chunks."""

    events: EventStream
    frames: int
    dropped: bool

    def open(self, info: dict[str, Any]) -> list[ChatGenerationChunk]: ...
    def read(self, frames: Iterable[Any]) -> Iterator[ChatGenerationChunk]: ...
    def close(self) -> Iterator[ChatGenerationChunk]: ...
    def abort(self) -> list[ChatGenerationChunk]: ...


class ResponseReader(Protocol):
    """One request, and how to read its response."""

    @property
    def request(self) -> Any:
        """Its `arguments` are for the SDK's `create`."""

    def result(self, text: str, info: dict[str, Any]) -> ChatResult: ...
    def stream(self) -> ChunkReader: ...


def response_format_of(schema: type) -> Any:
    return type_to_response_format_param(schema)


class _Model(Protocol):
    model_name: str
    include_response_headers: bool
    stream_chunk_timeout: float | None

    def _ensure_sync_client_available(self) -> None: ...
    def _resource(self) -> Any: ...
    def _async_resource(self) -> Any: ...


def fetch(model: _Model, reader: ResponseReader) -> ChatResult:
    model._ensure_sync_client_available()
    with _langchain_errors():
        response = model._resource().with_raw_response.create(**reader.request.arguments).http_response
        with _reading(response):
            return _result(reader, response.read(), _info(model, response))


async def afetch(model: _Model, reader: ResponseReader) -> ChatResult:
    with _langchain_errors():
        response = (await model._async_resource().with_raw_response.create(**reader.request.arguments)).http_response
        with _reading(response):
            return _result(reader, await response.aread(), _info(model, response))


def _result(reader: ResponseReader, content: bytes, info: dict[str, Any]) -> ChatResult:
    text = content.decode("utf-8-sig", "replace")
    if not is_event_stream(text):
        return reader.result(text, info)
    chunks = reader.stream()
    return generate_from_stream(chain(chunks.open(info), chunks.read(chunks.events.feed(content)), chunks.close()))


def stream(model: _Model, reader: ResponseReader) -> Generator[ChatGenerationChunk]:
    model._ensure_sync_client_available()
    chunks = reader.stream()
    try:
        with _langchain_errors():
            response = model._resource().with_raw_response.create(**reader.request.arguments).http_response
            with closing(response), _reading(response):
                yield from chunks.open(_info(model, response))
                with _until_dropped(response, chunks):
                    for data in response.iter_bytes():
                        yield from chunks.read(chunks.events.feed(data))
                        if chunks.events.done:
                            break
                yield from chunks.close()
    except Exception:
        yield from chunks.abort()
        raise


async def astream(model: _Model, reader: ResponseReader) -> AsyncGenerator[ChatGenerationChunk]:
    chunks = reader.stream()
    batches = _batches(model, reader, chunks)
    timed: Any = _astream_with_chunk_timeout(batches, model.stream_chunk_timeout, model_name=model.model_name)
    try:
        async with aclosing(batches), aclosing(timed):
            async for batch in timed:
                for chunk in batch:
                    yield chunk
    except Exception:
        for chunk in chunks.abort():
            yield chunk
        raise


async def _batches(model: _Model, reader: ResponseReader, chunks: ChunkReader) -> AsyncGenerator[list[Any]]:
    """The chunks of each read that held a frame, so that keep-alive comments do not put off the time-out."""
    batch: list[ChatGenerationChunk] = []
    with _langchain_errors():
        response = (await model._async_resource().with_raw_response.create(**reader.request.arguments)).http_response
        try:
            with _reading(response):
                yield chunks.open(_info(model, response))
                body = response.aiter_bytes()
                with _until_dropped(response, chunks):
                    async for data in body:
                        frames = chunks.frames
                        batch.extend(chunks.read(chunks.events.feed(data)))
                        if chunks.events.done:
                            break
                        if chunks.frames > frames:
                            yield batch
                            batch = []
                batch.extend(chunks.close())
                await _drain(body, response)
        except openai.APIError:
            yield batch  # what came before the failure, in the same read
            raise
        finally:
            await response.aclose()
    yield batch


async def _drain(body: AsyncIterator[bytes], response: Any) -> None:
    """A connection is used again only if its body was read to the end. A server may keep it open after `[DONE]`."""
    with suppress(TimeoutError, _http_library(response).RequestError):
        async with asyncio.timeout(_DRAIN_SECONDS):
            async for _ in body:
                await asyncio.sleep(0)  # lets the time-out fire even if bytes never stop coming


def _info(model: _Model, response: Any) -> dict[str, Any]:
    info = {"headers": dict(response.headers)} if model.include_response_headers else {}
    if add_gateway_metadata := getattr(stock, "_add_gateway_metadata", None):  # not in older releases
        add_gateway_metadata(info, response)
    return info


def _http_library(response: Any) -> Any:
    """`httpx` or `httpx2`, depending on the SDK's release and on any client that the user gave."""
    return sys.modules[type(response).__module__.partition(".")[0]]


@contextmanager
def _until_dropped(response: Any, chunks: ChunkReader) -> Iterator[None]:
    """A dropped connection ends the body like any other end: the frames say whether the reply is whole."""
    http = _http_library(response)
    try:
        yield
    except http.TimeoutException as error:
        raise openai.APITimeoutError(response.request) from error
    except (http.NetworkError, http.RemoteProtocolError):
        chunks.dropped = True


@contextmanager
def _reading(response: Any) -> Iterator[None]:
    try:
        yield
    except BadReply as bad:
        failure = bad.kind(str(bad), response.request, body=bad.body)
        vars(failure)["raw_message"] = bad.raw_message  # where LangChain's own error for a cut stream has it
        raise failure from None
    except _http_library(response).RequestError as error:
        raise openai.APIConnectionError(request=response.request) from error


@contextmanager
def _langchain_errors() -> Iterator[None]:
    try:
        yield
    except ProviderError:
        raise
    except openai.APIError as error:
        if isinstance(error, openai.APIStatusError):
            add_providers_words(error)
            if is_context_overflow(error):
                raise RequestTooLongError(error.message, response=error.response, body=error.body) from error
        if isinstance(error, openai.BadRequestError):
            stock._handle_openai_bad_request(error)
        stock._handle_openai_api_error(error)
        raise
