"""Sends a request through ChatOpenAI's client, with its retries and its error types, and reads the raw response.

Every private name that the adapter takes from LangChain's and the SDK's modules is imported here.
"""

import sys
from collections.abc import AsyncGenerator, Generator, Iterator
from contextlib import aclosing, closing, contextmanager
from typing import Any

import openai
from langchain_core.outputs import ChatGenerationChunk, ChatResult
from langchain_openai import ChatOpenAI
from langchain_openai.chat_models import base as stock
from langchain_openai.chat_models._client_utils import _astream_with_chunk_timeout
from openai.lib._parsing import type_to_response_format_param

from conformance.adapters.errors import BadReply, add_providers_words
from conformance.adapters.messages import Reader, StreamReader


def response_format_of(schema: type) -> Any:
    return type_to_response_format_param(schema)


def fetch(model: ChatOpenAI, reader: Reader) -> ChatResult:
    model._ensure_sync_client_available()
    with _langchain_errors():
        response = model.client.with_raw_response.create(**reader.request.arguments).http_response
        with _reading(response):
            return reader.result(response.read(), _info(model, response))


async def afetch(model: ChatOpenAI, reader: Reader) -> ChatResult:
    with _langchain_errors():
        response = (await model.async_client.with_raw_response.create(**reader.request.arguments)).http_response
        with _reading(response):
            return reader.result(await response.aread(), _info(model, response))


def stream(model: ChatOpenAI, reader: Reader) -> Generator[ChatGenerationChunk]:
    model._ensure_sync_client_available()
    chunks = StreamReader(reader)
    try:
        with _langchain_errors():
            response = model.client.with_raw_response.create(**reader.request.arguments).http_response
            with closing(response), _reading(response):
                yield from chunks.open(_info(model, response))
                with _until_dropped(response):
                    for data in response.iter_bytes():
                        yield from chunks.read(chunks.events.feed(data))
                        if chunks.events.done:
                            break
                yield from chunks.close()
    except Exception:
        yield from chunks.abort()
        raise


async def astream(model: ChatOpenAI, reader: Reader) -> AsyncGenerator[ChatGenerationChunk]:
    chunks = StreamReader(reader)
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


async def _batches(model: ChatOpenAI, reader: Reader, chunks: StreamReader) -> AsyncGenerator[list[Any]]:
    """The chunks of each read that held a frame, so that keep-alive comments do not put off the time-out."""
    batch: list[ChatGenerationChunk] = []
    with _langchain_errors():
        response = (await model.async_client.with_raw_response.create(**reader.request.arguments)).http_response
        try:
            with _reading(response):
                yield chunks.open(_info(model, response))
                with _until_dropped(response):
                    async for data in response.aiter_bytes():
                        frames = chunks.frames
                        batch.extend(chunks.read(chunks.events.feed(data)))
                        if chunks.events.done:
                            break
                        if chunks.frames > frames:
                            yield batch
                            batch = []
                batch.extend(chunks.close())
        except openai.APIError:
            yield batch  # what came before the failure, in the same read
            raise
        finally:
            await response.aclose()
    yield batch


def _info(model: ChatOpenAI, response: Any) -> dict[str, Any]:
    info = {"headers": dict(response.headers)} if model.include_response_headers else {}
    if add_gateway_metadata := getattr(stock, "_add_gateway_metadata", None):  # not in older releases
        add_gateway_metadata(info, response)
    return info


def _http_library(response: Any) -> Any:
    """`httpx` or `httpx2`, depending on the SDK's release and on any client that the user gave."""
    return sys.modules[type(response).__module__.partition(".")[0]]


@contextmanager
def _until_dropped(response: Any) -> Iterator[None]:
    """A dropped connection ends the body like any other end: the frames say whether the reply is whole."""
    http = _http_library(response)
    try:
        yield
    except http.TimeoutException as error:
        raise openai.APITimeoutError(response.request) from error
    except (http.NetworkError, http.RemoteProtocolError):
        return


@contextmanager
def _reading(response: Any) -> Iterator[None]:
    try:
        yield
    except BadReply as bad:
        raise bad.kind(str(bad), response.request, body=bad.body) from None
    except _http_library(response).RequestError as error:
        raise openai.APIConnectionError(request=response.request) from error


@contextmanager
def _langchain_errors() -> Iterator[None]:
    try:
        yield
    except openai.APIError as error:
        if isinstance(error, openai.APIStatusError):
            add_providers_words(error)
        if isinstance(error, openai.BadRequestError):
            stock._handle_openai_bad_request(error)
        stock._handle_openai_api_error(error)
        raise
