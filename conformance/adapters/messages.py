"""Makes LangChain's messages out of one response."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any, cast

from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.messages.tool import invalid_tool_call, tool_call
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult

from .choices import candidates
from .content_forms import Content, ContentForm
from .errors import BadReply, CutStreamError, DroppedStreamError, excerpt
from .media import Block
from .origin import ORIGIN
from .reasoning import text_of
from .reply import ReplyState, checked
from .request import PreparedRequest
from .sse import EventStream
from .structured import parsed_or_none

_LEFT_TO_LANGCHAIN = {"function_call": dict, "name": str}
_BLANK = ChatGenerationChunk(message=AIMessageChunk(content=[]))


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
    logprobs_at_end: bool
    """A stream has all its logprobs on the last chunk, and none before."""

    def stream(self) -> "StreamReader":
        return StreamReader(self)

    def result(self, text: str, info: dict[str, Any]) -> ChatResult:
        """The reply in a body that was not streamed."""
        body = _whole_body(text)
        groups = candidates(body["choices"], several_asked=self.request.several_choices)
        results = [self._candidate(body, choices, info) for choices in groups]
        generations = [each.generations[0] for each in results]
        if len(groups) > 1 and not self.request.several_choices:  # `invoke` returns only the first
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
        if origin := reply.origin() | ({"conversation": request.conversation} if request.conversation else {}):
            fields[ORIGIN] = [{"provider": list(reply.provider.lineage), "endpoint": request.endpoint, **origin}]
        return fields


class StreamReader:
    """Turns the bytes of one stream into chunks."""

    def __init__(self, reader: Reader) -> None:
        self.events = EventStream()
        self.frames = 0
        self.dropped = False
        """The connection failed before the end of the body."""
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
            first, *_ = candidates(body["choices"], several_asked=self._reader.request.several_choices)
            blocks = reply.read_whole(body, first)
        else:
            self._check_ending()
        blocks += reply.close()
        self._settled = True
        # Not in the last chunk, where LangChain would take a fragment for a whole call.
        yield from map(self._chunk, self._form.chunks(blocks, last=True))
        yield self._last_chunk()

    def abort(self) -> list[ChatGenerationChunk]:
        """Marks the calls so far as invalid, for a caller who catches the error and keeps the chunks."""
        fragments = [] if self._settled else self._reply.calls.close(cut=True, stopped="The stream failed.")
        return [self._chunk(each) for each in self._form.chunks([*map(dict, fragments)], last=True)]

    def _check_ending(self) -> None:
        if not (self.events.done or self._reply.finish_reason):
            if self.dropped or self._reader.needs_ending:
                raise self._cut()
            self._reply.maybe_cut = True
        if not self.frames:
            raise BadReply("The stream ended without a single frame.")

    def _cut(self) -> BadReply:
        cause = "The stream ended with neither a finish reason nor [DONE], so the reply was cut short."
        kind = DroppedStreamError if self.dropped else CutStreamError
        bad = BadReply(f"{cause} {excerpt(self.events.stray_text)}".strip(), kind=kind)
        bad.raw_message = AIMessageChunk(content=self._reply.text)
        return bad

    def _chunks_with_extras(self, blocks: list[Block], function_call: object) -> Iterator[ChatGenerationChunk]:
        logprobs = self._reply.logprobs
        if logprobs and self._reader.logprobs_at_end:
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
        fields: dict[str, Any] = {
            "content": content,
            "tool_call_chunks": fragments,
            "tool_calls": [],
            "invalid_tool_calls": [],
            "additional_kwargs": additional_kwargs,
            "response_metadata": self._form.metadata(ended=False),
        }
        # Validation is most of a chunk's cost. All that it would add here is `tool_calls`, which needs a name.
        named = fragments and any(fragment["name"] for fragment in fragments)
        message = AIMessageChunk(**fields) if named else cast(AIMessageChunk, _BLANK.message.model_copy(update=fields))
        self._reader.annotate(message, self._reply)
        text = content if isinstance(content, str) else "".join([block.get("text", "") for block in content])
        return _BLANK.model_copy(update={"message": message, "text": text, "generation_info": info})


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
        body = checked(json.loads(text))
    except (ValueError, RecursionError):
        raise BadReply(f"The provider's reply is not JSON: {excerpt(text) or 'it is empty'}", text) from None
    choices = body.get("choices")
    choices = [each for each in choices if isinstance(each, dict)] if isinstance(choices, list) else []
    if not choices or not all(isinstance(choice.get("message"), dict) for choice in choices):
        raise BadReply(f"The provider's reply has no choice with a message: {excerpt(body)}", body)
    return body | {"choices": sorted(choices, key=lambda choice: bool(choice.get("index")))}
