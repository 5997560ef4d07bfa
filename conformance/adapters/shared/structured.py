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
from pydantic import BaseModel, TypeAdapter, ValidationError

from .arguments import INVALID_JSON_SUFFIX
from .errors import ModelRefusalError
from .failures import also
from .tags import ThinkTags
from .tools import TEXT_MAY_REPLACE_CALL
from .values import excerpt, listed

CUT = ("length", "model_length", "max_tokens", "max_output_tokens", "model_context_window_exceeded")
FILTERED = ("content_filter", "sensitive")
REFUSED = ("refusal", "schema_enforcement_failed")
"""Anthropic's stop reasons for a reply that it ended."""

_FENCED = re.compile(r"\s*```(?:json)?(.*)```\s*", re.DOTALL)


class _InvalidReplyError(ValidationError, OutputParserException):
    """`also` cannot make this class, since only pydantic can build its error."""


_InvalidReplyError.__name__ = "ValidationError"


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


def guarded(chain: Runnable[Any, Any], *, tool: str | None, schema: object, include_raw: bool) -> Runnable[Any, Any]:
    """LangChain's `model | parser` with a check between the two. `tool` names the call that carries the object."""
    assert isinstance(chain, RunnableSequence)
    model = chain.first.bind(**{TEXT_MAY_REPLACE_CALL: True}) if tool else chain.first
    validator = schema if isinstance(schema, type) and issubclass(schema, BaseModel) else None

    def check_reply(messages: Iterator[AIMessage]) -> Iterator[AIMessage]:
        check = _Check(tool, validator)
        yield from map(check.read, messages)

    async def acheck_reply(messages: AsyncIterator[AIMessage]) -> AsyncIterator[AIMessage]:
        check = _Check(tool, validator)
        async for message in messages:
            yield check.read(message)

    parser: Runnable[Any, Any] = RunnableSequence(RunnableGenerator(check_reply, acheck_reply), *chain.steps[1:])
    if not include_raw:
        return model | parser
    parsed = RunnablePassthrough.assign(parsed=itemgetter("raw") | parser, parsing_error=lambda _: None)
    failed = RunnablePassthrough.assign(parsed=lambda _: None)
    return RunnableMap(raw=model) | parsed.with_fallbacks([failed], exception_key="parsing_error")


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
        if (reason := _finish_reason(message)) in (*CUT, *FILTERED, *REFUSED):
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
        except ValidationError as error:
            raise self._invalid(error) from error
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
        failure = self._failure(f"was stopped early (finish reason {reason!r})")
        answer = {"role": "assistant", "content": failure.llm_output}
        choice = {"index": 0, "finish_reason": reason, "message": answer}
        completion = ChatCompletion.construct(choices=[choice], usage=message.response_metadata.get("token_usage"))
        in_messages = "stop_reason" in message.response_metadata
        if reason in CUT:
            cut = openai.LengthFinishReasonError(completion=completion)
            error = also(failure, cut, named_as=None if in_messages else cut)
        elif in_messages:
            error = also(failure, named_as=ModelRefusalError(str(failure)))
        else:
            filtered = openai.ContentFilterFinishReasonError.__new__(openai.ContentFilterFinishReasonError)
            error = also(failure, OpenAIRefusalError(str(failure)), named_as=filtered)
        vars(error)["completion"] = completion
        return _with_message(error, message)

    def _invalid(self, error: ValidationError) -> Exception:
        details: Any = error.errors()
        try:
            invalid = _InvalidReplyError.from_exception_data(error.title, details)
        except KeyError:  # an error type of the application's own
            return error
        vars(invalid).update(vars(self._failure("is not the JSON that was asked for")))
        return invalid

    def _failure(self, cause: str) -> OutputParserException:
        text = "".join(self._text)
        return OutputParserException(f"The structured reply {cause}. {excerpt(text)}".strip(), llm_output=text)


def _finish_reason(message: AIMessage) -> object:
    metadata = message.response_metadata
    incomplete = (metadata.get("incomplete_details") or {}).get("reason")
    return incomplete or metadata.get("stop_reason") or metadata.get("finish_reason")


def _with_message(error: Exception, message: AIMessage) -> Exception:
    """Older releases of LangChain take no `raw_message` argument."""
    vars(error)["raw_message"] = message
    return error
