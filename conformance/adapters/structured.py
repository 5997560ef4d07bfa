"""Keeps structured output honest. LangChain's parsers repair cut JSON, and answer None to a call that is invalid."""

import json
import re
from collections.abc import AsyncIterator, Iterator
from operator import itemgetter
from typing import Any

from langchain_core.exceptions import OutputParserException
from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.messages.tool import tool_call
from langchain_core.runnables import Runnable, RunnableGenerator, RunnableMap, RunnablePassthrough, RunnableSequence
from langchain_openai.chat_models.base import OpenAIRefusalError
from pydantic import TypeAdapter

from conformance.adapters.calls import SPOILER
from conformance.adapters.errors import excerpt
from conformance.adapters.reply import CUT, FILTERED
from conformance.adapters.tags import ThinkTags

_FENCED = re.compile(r"\s*```(?:json)?(.*)```\s*", re.DOTALL)


def parse_answer(text: str, schema: type | None) -> Any:
    """The JSON value in an answer, after any think section and inside any code fence. Nothing is repaired."""
    tags = ThinkTags()
    answer = tags.feed(text)[1] + tags.close()[1]
    if fenced := _FENCED.fullmatch(answer):
        answer = fenced[1]
    return TypeAdapter(schema).validate_json(answer) if schema else json.loads(answer)


def parsed_or_none(text: str, schema: type) -> Any:
    try:
        return parse_answer(text, schema)
    except ValueError:
        return None


def guarded(
    chain: Runnable[Any, Any], *, tool: str | None, schema: type | None, include_raw: bool
) -> Runnable[Any, Any]:
    """LangChain's `model | parser` with a check between the two. `tool` names the call that carries the object."""
    assert isinstance(chain, RunnableSequence)

    def check_reply(messages: Iterator[AIMessage]) -> Iterator[AIMessage]:
        check = _Check(tool, schema)
        yield from map(check.read, messages)

    async def acheck_reply(messages: AsyncIterator[AIMessage]) -> AsyncIterator[AIMessage]:
        check = _Check(tool, schema)
        async for message in messages:
            yield check.read(message)

    parser: Runnable[Any, Any] = RunnableSequence(RunnableGenerator(check_reply, acheck_reply), *chain.steps[1:])
    if not include_raw:
        return chain.first | parser
    parsed = RunnablePassthrough.assign(parsed=itemgetter("raw") | parser, parsing_error=lambda _: None)
    failed = RunnablePassthrough.assign(parsed=lambda _: None)
    return RunnableMap(raw=chain.first) | parsed.with_fallbacks([failed], exception_key="parsing_error")


class _Check:
    def __init__(self, tool: str | None, schema: type | None) -> None:
        self._tool, self._schema = tool, schema
        self._tags = ThinkTags()
        self._text: list[str] = []
        self._called = False

    def read(self, message: AIMessage) -> AIMessage:
        """The message or chunk as the parser should see it."""
        self._text.append(message.text)
        fragments = message.tool_call_chunks if isinstance(message, AIMessageChunk) else []
        ended = not isinstance(message, AIMessageChunk) or message.chunk_position == "last"
        self._called = self._called or bool(fragments or message.tool_calls)
        if (reason := message.response_metadata.get("finish_reason")) in (*CUT, *FILTERED):
            raise self._failure(f"was stopped early (finish reason {reason!r})")
        spoilt = any((fragment["args"] or "").endswith(SPOILER) for fragment in fragments)
        if spoilt or (ended and message.invalid_tool_calls):
            raise self._failure("is a call whose arguments are cut short or not a JSON object")
        others = [block for block in message.content if isinstance(block, dict) and block["type"] == "refusal"]
        answer = {"type": "text", "text": self._tags.feed(str(message.text))[1], "index": "lc_text"}
        message = message.model_copy(update={"content": [answer, *others]})
        if ended and not self._called:
            return self._with_answer(message)
        return message

    def _with_answer(self, message: AIMessage) -> AIMessage:
        if refusal := message.additional_kwargs.get("refusal"):
            raise OpenAIRefusalError(refusal)
        try:
            value = parse_answer("".join(self._text), None if self._tool else self._schema)
        except ValueError as error:
            raise self._failure(f"is not the JSON that was asked for ({error})") from error
        if not self._tool:
            return message
        if not isinstance(value, dict):
            raise self._failure("is not a JSON object")
        # Where a call cannot be forced, the model may write the object as its answer.
        call = tool_call(name=self._tool, args=value, id=None)
        return type(message)(content=message.content, tool_calls=[call])

    def _failure(self, cause: str) -> OutputParserException:
        text = "".join(self._text)
        return OutputParserException(f"The structured reply {cause}. {excerpt(text)}".strip(), llm_output=text)
