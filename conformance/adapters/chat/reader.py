"""Makes LangChain's messages out of one response."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any, cast

from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.messages.tool import invalid_tool_call, tool_call
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult

from ..shared.call import PreparedRequest
from ..shared.chunks import generation_chunk, message_chunk
from ..shared.errors import BadReply, ProviderError, cut_stream, empty_stream, not_json
from ..shared.origin import ORIGIN
from ..shared.sse import EventStream
from ..shared.structured import parsed_or_none
from ..shared.values import excerpt, mapping, text_of
from .choices import candidates
from .content_forms import Content, ContentForm
from .media import Block
from .reply import ReplyState, checked, several_choices

_LEFT_TO_LANGCHAIN = {"function_call": dict, "name": str}


@dataclass(frozen=True)
class Reader:
    """Reads the response to one request."""

    request: PreparedRequest
    form: Callable[[ReplyState], ContentForm]
    stock_result: Callable[[dict[str, Any], dict[str, Any]], ChatResult]
    """ChatOpenAI's reading of a clean body. Metadata comes from there, so that whatever LangChain adds is kept."""
    annotate: Callable[[AIMessage, ReplyState], None]
    needs_ending: bool
    """A stream with neither a finish reason nor `[DONE]` is an error."""

    def stream(self) -> "StreamReader":
        return StreamReader(self)

    def result(self, text: str, info: dict[str, Any]) -> ChatResult:
        """The reply in a body that was not streamed."""
        body = _whole_body(text)
        groups = candidates(body["choices"], several_asked=several_choices(self.request))
        results = [self._candidate(body, choices, info) for choices in groups]
        generations = [each.generations[0] for each in results]
        if len(groups) > 1 and not several_choices(self.request):  # `invoke` returns only the first
            generations[0].message.response_metadata["other_choices"] = list(chain.from_iterable(groups[1:]))
        return ChatResult(generations=generations, llm_output=results[0].llm_output)

    def _candidate(self, body: dict[str, Any], choices: list[dict[str, Any]], info: dict[str, Any]) -> ChatResult:
        reply, sent = ReplyState(self.request), choices[0]["message"]
        form = self.form(reply)
        blocks = [*reply.read_whole(body, choices), *reply.close()]
        others = {key: sent[key] for key, kind in _LEFT_TO_LANGCHAIN.items() if isinstance(sent.get(key), kind)}
        result = self.summary(reply, form, info, others)
        calls = [tool_call(name=c.name, args=c.args, id=c.id) for c in reply.calls.all if c.args is not None]
        stock, said = cast(AIMessage, result.generations[0].message), form.whole(blocks, [*map(dict, calls)])
        message = AIMessage(
            content=said.content,
            name=stock.name,
            tool_calls=calls,
            invalid_tool_calls=[
                invalid_tool_call(name=call.name or None, args=call.written, id=call.id, error=call.problem)
                for call in reply.calls.all
                if call.problem
            ],
            additional_kwargs={"refusal": None} | stock.additional_kwargs | said.additional_kwargs,
            response_metadata=stock.response_metadata,
            usage_metadata=stock.usage_metadata,
        )
        self.annotate(message, reply)
        info = {**(result.generations[0].generation_info or {}), "logprobs": reply.logprobs}
        result.generations[0] = ChatGeneration(message=message, generation_info=info)
        return result

    def summary(self, reply: ReplyState, form: ContentForm, info: dict[str, Any], fields: dict[str, Any]) -> ChatResult:
        """Everything about an ended reply but its content and calls."""
        calls = [{"id": call.id, "function": {"name": call.name, "arguments": "{}"}} for call in reply.calls.all]
        message = {"role": "assistant", "refusal": reply.refusal, "tool_calls": calls, "audio": reply.media.audio()}
        apart = reply.provider.usage.reasoning_apart
        body = {
            **reply.envelope,
            "choices": [{"message": message | fields, "finish_reason": reply.finish_reason}],
            "usage": reply.usage.counts(reasoning_apart=apart, tier=reply.envelope.get("service_tier")),
        }
        result = self.stock_result(body, dict(info))
        stock = cast(AIMessage, result.generations[0].message)
        written = ((body["usage"] or {}).get("prompt_tokens_details") or {}).get("cache_write_tokens")
        details = stock.usage_metadata.get("input_token_details", {}) if stock.usage_metadata else {}
        if written is not None and not any(key.endswith("cache_creation") for key in details):
            details["cache_creation"] = written  # older LangChain does not read it
        stock.additional_kwargs |= form.closing_fields() | self._own_fields(reply)
        taken = {"output_version", *(result.llm_output or ()), *(result.generations[0].generation_info or ())}
        unknown = {key: value for key, value in reply.metadata().items() if key not in taken}
        stock.response_metadata = unknown | form.metadata(ended=True)
        return result

    def _own_fields(self, reply: ReplyState) -> dict[str, Any]:
        request, fields = self.request, dict[str, Any]()
        if reply.refusal:
            fields["refusal"] = reply.refusal
        if request.schema:
            fields["parsed"] = None if reply.cut else parsed_or_none(reply.text, request.schema)
        if (issued := reply.origin()) or request.notes:
            fields[ORIGIN] = request.origin(issued)
        return fields


class StreamReader:
    """Turns the bytes of one stream into chunks."""

    def __init__(self, reader: Reader) -> None:
        self.events = EventStream()
        self.frames = 0
        self.dropped = False
        self._reader = reader
        self._reply = ReplyState(reader.request)
        self._form = reader.form(self._reply)
        self._logprobs: list[dict[str, Any]] = []
        self._settled = False

    def open(self, info: dict[str, Any]) -> list[ChatGenerationChunk]:
        """A chunk for the response's headers, if they were asked for."""
        return [self._chunk(self._form.empty(), info)] if info else []

    def read(self, frames: Iterable[Any]) -> Iterator[ChatGenerationChunk]:
        for frame in frames:
            self.frames += 1
            blocks, delta = self._reply.read_frame(frame)
            if self._reply.logprobs or delta.get("function_call"):
                yield from self._chunks_with_extras(blocks, _legacy_call(delta.get("function_call")))
            else:
                yield from map(self._chunk, self._form.chunks(blocks))

    def close(self) -> Iterator[ChatGenerationChunk]:
        reply = self._reply
        if not self.events.done:
            yield from self.read(self.events.close())
        if self.events.done:
            yield from self.read(reply.choices.take_misnumbered(finished=bool(reply.finish_reason)))
        blocks: list[Block] = []
        if not self.frames and self.events.stray_text.strip():  # the server ignored `stream`
            body = _whole_body(self.events.stray_text)
            first, *_ = candidates(body["choices"], several_asked=several_choices(self._reader.request))
            blocks = reply.read_whole(body, first)
        else:
            self._check_ending()
        blocks += reply.close()
        self._settled = True
        # Not in the last chunk, where LangChain would take a fragment for a whole call.
        yield from map(self._chunk, self._form.chunks(blocks, last=True))
        yield self._last_chunk()

    def abort(self) -> list[ChatGenerationChunk]:
        fragments = [] if self._settled else self._reply.calls.close(cut=True, stopped="The stream failed.")
        return [self._chunk(each) for each in self._form.chunks([*map(dict, fragments)], last=True)]

    def _check_ending(self) -> None:
        ended = self.events.done or self._reply.finish_reason
        if not self.frames:
            raise empty_stream(ProviderError) if ended else empty_stream()
        if not ended:
            if self.dropped or self._reader.needs_ending:
                cause = "The stream ended with neither a finish reason nor [DONE], so the reply was cut short."
                raise cut_stream(cause, self.events.stray_text, AIMessageChunk(content=self._reply.text))
            self._reply.maybe_cut = True

    def _chunks_with_extras(self, blocks: list[Block], function_call: object) -> Iterator[ChatGenerationChunk]:
        logprobs = self._reply.logprobs
        if logprobs and self._reader.request.call.as_events:  # events keep only the latest chunk's
            self._logprobs.append(logprobs)
            logprobs = None
        *earlier, last = [*self._form.chunks(blocks)] or [self._form.empty()]
        if function_call:
            last.additional_kwargs["function_call"] = function_call
        yield from map(self._chunk, earlier)
        yield self._chunk(last, {"logprobs": logprobs} if logprobs else None)

    def _last_chunk(self) -> ChatGenerationChunk:
        result = self._reader.summary(self._reply, self._form, {}, {})
        stock = cast(AIMessage, result.generations[0].message)
        message = AIMessageChunk(
            content=self._form.empty().content,
            additional_kwargs=stock.additional_kwargs,
            response_metadata=stock.response_metadata,
            usage_metadata=stock.usage_metadata,
            chunk_position="last",
        )
        self._reader.annotate(message, self._reply)
        info = {**(result.llm_output or {}), **(result.generations[0].generation_info or {})}
        info["logprobs"] = _joined_logprobs(self._logprobs)
        return ChatGenerationChunk(message=message, generation_info={key: info[key] for key in info if info[key]})

    def _chunk(self, said: Content, info: dict[str, Any] | None = None) -> ChatGenerationChunk:
        content, additional_kwargs, fragments = said
        message = message_chunk(content, fragments, additional_kwargs, self._form.metadata(ended=False))
        self._reader.annotate(message, self._reply)
        return generation_chunk(message, info)


def _joined_logprobs(pieces: list[dict[str, Any]]) -> dict[str, Any]:
    joined: dict[str, Any] = {}
    for key, value in chain.from_iterable(piece.items() for piece in pieces):
        if isinstance(value, list):
            joined.setdefault(key, []).extend(value)
    return joined


def _legacy_call(fragment: object) -> dict[str, str] | None:
    """A piece of a call in the format that came before `tool_calls`."""
    if not fragment or not isinstance(fragment, dict):
        return None
    return {key: text_of(fragment.get(key)) for key in ("name", "arguments")}


def _whole_body(text: str) -> dict[str, Any]:
    """A body whose choices, in order, each have a message."""
    try:
        sent = json.loads(text)
    except (ValueError, RecursionError):
        raise not_json("The provider's reply", text) from None
    try:
        body = checked(sent)
    except BadReply as bad:
        bad.stock_error = _stock_error(mapping(sent))
        raise
    choices = body.get("choices")
    choices = [each for each in choices if isinstance(each, dict)] if isinstance(choices, list) else []
    if not choices or not all(isinstance(choice.get("message"), dict) for choice in choices):
        words = f"The provider's reply has no choice with a message: {excerpt(body)}"
        raise BadReply(words, body, stock_error=_stock_error(body))
    return body | {"choices": sorted(choices, key=lambda choice: bool(choice.get("index")))}


def _stock_error(body: dict[str, Any]) -> Exception | None:
    """What ChatOpenAI raises for a body that is no reply."""
    if body.get("error"):
        return ValueError()
    return TypeError() if body.get("choices") is None else IndexError() if body["choices"] == [] else None
