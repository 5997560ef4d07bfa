"""Keeps structured output honest. LangChain's parsers repair cut JSON, and answer None to a call that is invalid."""

import json
import re
from collections.abc import AsyncIterator, Iterator
from operator import itemgetter
from typing import Any

import openai
from langchain_core.exceptions import OutputParserException
from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.messages.tool import tool_call
from langchain_core.runnables import Runnable, RunnableGenerator, RunnableMap, RunnablePassthrough, RunnableSequence
from langchain_openai.chat_models.base import OpenAIRefusalError
from openai.types.chat import ChatCompletion
from pydantic import TypeAdapter

from .calls import INVALID_JSON_SUFFIX
from .errors import excerpt
from .media import listed
from .reply import CUT, FILTERED
from .tags import ThinkTags

_FENCED = re.compile(r"\s*```(?:json)?(.*)```\s*", re.DOTALL)


class CutStructuredReplyError(OutputParserException, openai.LengthFinishReasonError):
    """The token limit cut a structured reply. It is also what ChatOpenAI raises for that."""


class FilteredStructuredReplyError(OutputParserException, OpenAIRefusalError, openai.ContentFilterFinishReasonError):
    """A content filter stopped a structured reply. It is also each error that ChatOpenAI raises for that."""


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
        self._refusal = ""
        self._commentary: set[object] = set()

    def read(self, message: AIMessage) -> AIMessage:
        """The message or chunk as the parser should see it."""
        self._text.append(text := self._answer_in(message))
        fragments = message.tool_call_chunks if isinstance(message, AIMessageChunk) else []
        ended = not isinstance(message, AIMessageChunk) or message.chunk_position == "last"
        self._called = self._called or bool(fragments or message.tool_calls)
        if (reason := _finish_reason(message)) in (*CUT, *FILTERED):
            raise self._stopped_early(message, str(reason))
        marked_invalid = any((fragment["args"] or "").endswith(INVALID_JSON_SUFFIX) for fragment in fragments)
        if marked_invalid or (ended and message.invalid_tool_calls):
            raise self._failure("is a call whose arguments are cut short or not a JSON object")
        if ended and (refusal := message.additional_kwargs.get("refusal") or self._refusal):
            raise _with_message(OpenAIRefusalError(refusal), message)
        message = message.model_copy(update={"content": self._tags.feed(text)[1]})
        if ended and not self._called:
            return self._with_answer(message)
        return message

    def _answer_in(self, message: AIMessage) -> str:
        """Its text, less any commentary that comes before the answer. Only a block's first chunk has its phase."""
        pieces = []
        for block in listed(message.content):
            if isinstance(block, str):
                pieces.append(block)
            elif block.get("type") == "refusal":
                self._refusal += block.get("refusal") or ""
            elif "commentary" in (block.get("phase"), block.get("extras", {}).get("phase")):
                self._commentary.add(block.get("index", object()))
            elif block.get("type") == "text" and block.get("index") not in self._commentary:
                pieces.append(block["text"])
        return "".join(pieces)

    def _with_answer(self, message: AIMessage) -> AIMessage:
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

    def _stopped_early(self, message: AIMessage, reason: str) -> Exception:
        kind = CutStructuredReplyError if reason in CUT else FilteredStructuredReplyError
        error: Any = self._failure(f"was stopped early (finish reason {reason!r})", kind)
        choice = {"index": 0, "finish_reason": reason, "message": {"role": "assistant", "content": error.llm_output}}
        error.completion = ChatCompletion.construct(
            choices=[choice], usage=message.response_metadata.get("token_usage")
        )
        return _with_message(error, message)

    def _failure(self, cause: str, kind: type[OutputParserException] = OutputParserException) -> Exception:
        text = "".join(self._text)
        return kind(f"The structured reply {cause}. {excerpt(text)}".strip(), llm_output=text)


def _finish_reason(message: AIMessage) -> object:
    metadata = message.response_metadata
    return (metadata.get("incomplete_details") or {}).get("reason") or metadata.get("finish_reason")


def _with_message(error: Exception, message: AIMessage) -> Exception:
    """Older releases of LangChain take no `raw_message` argument."""
    vars(error)["raw_message"] = message
    return error
