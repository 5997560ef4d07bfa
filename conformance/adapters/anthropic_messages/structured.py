"""Keeps structured output honest. LangChain's parsers repair cut JSON, and answer None to a call that is invalid."""

from collections.abc import AsyncIterator, Iterator
from operator import itemgetter
from typing import Any

from langchain_core.exceptions import OutputParserException
from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.runnables import Runnable, RunnableGenerator, RunnableMap, RunnablePassthrough, RunnableSequence

from ..calls import INVALID_JSON_SUFFIX
from .reply import CUT, STOPPED


def guarded(chain: Runnable[Any, Any], *, include_raw: bool) -> Runnable[Any, Any]:
    """ChatAnthropic's `model | parser` with a check between the two."""
    assert isinstance(chain, RunnableSequence)
    parser: Runnable[Any, Any] = RunnableSequence(RunnableGenerator(_check_reply, _acheck_reply), *chain.steps[1:])
    if not include_raw:
        return chain.first | parser
    parsed = RunnablePassthrough.assign(parsed=itemgetter("raw") | parser, parsing_error=lambda _: None)
    failed = RunnablePassthrough.assign(parsed=lambda _: None)
    return RunnableMap(raw=chain.first) | parsed.with_fallbacks([failed], exception_key="parsing_error")


def _check_reply(messages: Iterator[AIMessage]) -> Iterator[AIMessage]:
    yield from map(_checked, messages)


async def _acheck_reply(messages: AsyncIterator[AIMessage]) -> AsyncIterator[AIMessage]:
    async for message in messages:
        yield _checked(message)


def _checked(message: AIMessage) -> AIMessage:
    if (reason := message.response_metadata.get("stop_reason")) in (*CUT, *STOPPED):
        raise OutputParserException(f"The structured reply was stopped early (stop reason {reason!r}).")
    if isinstance(message, AIMessageChunk):
        invalid = any((fragment["args"] or "").endswith(INVALID_JSON_SUFFIX) for fragment in message.tool_call_chunks)
    else:
        invalid = bool(message.invalid_tool_calls)
    if invalid:
        raise OutputParserException("The structured reply is a call whose arguments are cut short or not an object.")
    return message
