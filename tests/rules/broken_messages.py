"""Adapters that each hand the application one thing wrongly."""

import json
import unicodedata
from contextlib import suppress

from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from langchain_core.runnables import RunnableLambda
from langchain_openai import ChatOpenAI

from conformance.adapters import ChatCompletionsAdapter
from tests.engine.running import STREAMED, UNSTREAMED
from tests.rules.broken_requests import in_dialect
from tests.rules.tampering import blocks, breaks, reads, rewrite, yields

THOUGHT = "reasoning-then-answer"
SOME = ("invoke", "astream", "events")


def stock(model, base_url, api_key):
    return ChatOpenAI(model=model, base_url=base_url, api_key=api_key, stream_usage=True)


breaks("message.cut-stream", "eof-taken-as-success", via=["stream", "astream"])(stock)
breaks("message.tool-identity", "repeated-id-name-joined", via=["stream"])(stock)
breaks("message.tool-id-usable", "tool-id-missing", via=["stream"])(stock)
breaks("message.broken-call-runs", "truncated-args-repaired", via=["stream", "astream", "agent"])(stock)
breaks("message.filtered-call", "filtered-call-executed", via=["stream"])(stock)
breaks("message.usage", "cumulative-usage-frames", via=STREAMED)(stock)
breaks("message.usage-output", "usage-excludes-reasoning", "xai", via=STREAMED)(stock)
breaks("message.finish-reason", "finish-joined", via=["stream"])(stock)
breaks("message.think-tags", THOUGHT, "minimax")(in_dialect("generic"))


def rewrites(kind, name, change):
    def edit(message):
        rewrite(message, kind, change)

    edit.__name__ = f"{name}_{kind}"
    return reads(edit)


def nfc(text):
    return unicodedata.normalize("NFC", text)


breaks("message.text", "plain-answer")(rewrites("text", "strips", str.rstrip))
breaks("message.text", "non-ascii-text")(rewrites("text", "normalises", nfc))
breaks("message.text", "multi-turn", via=SOME)(rewrites("text", "collapses", lambda text: text.replace("\n\n", "\n")))
breaks("message.reasoning", THOUGHT)(rewrites("reasoning", "strips", str.rstrip))
breaks("message.reasoning", THOUGHT, via=SOME)(rewrites("reasoning", "doubles", lambda text: text * 2))
breaks("message.reasoning", THOUGHT, via=SOME)(rewrites("reasoning", "reverses", lambda text: text[::-1]))
for name, change in {
    "normalises": nfc,
    "shortens": lambda text: text[:1000],
    "drops_blank": lambda text: text if text.strip() else "",
}.items():
    breaks("message.reasoning", "reasoning-to-the-letter", via=["invoke"])(rewrites("reasoning", name, change))


@breaks("message.reasoning", "streaming-tool-call-then-continuation")
@reads
def drops_reasoning(message):
    message.content = [block for block in message.content if block["type"] != "reasoning"]


@breaks("message.reasoning", "missing-reasoning", via=["invoke"])
@breaks("message.reasoning", "plain-answer", via=UNSTREAMED)
@reads
def invents_reasoning(message):
    message.content = [{"type": "reasoning", "reasoning": "Thinking..."}, *message.content]


@breaks("message.reasoning", THOUGHT)
@reads
def takes_reasoning_for_text(message):
    for block in blocks(message, "reasoning"):
        block.update(type="text", text=block.pop("reasoning"))


@breaks("message.text", THOUGHT, via=UNSTREAMED)
@reads
def copies_reasoning_into_the_text(message):
    rewrite(message, "text", lambda text: blocks(message, "reasoning")[0]["reasoning"] + text)


@breaks("message.reasoning", THOUGHT, via=["invoke", "stream"])
@reads
def doubles_reasoning_beside_the_blocks(message):
    for block in blocks(message, "reasoning"):
        message.additional_kwargs["reasoning_content"] = block["reasoning"] * 2


@breaks("message.reasoning-blocks", THOUGHT, via=["invoke", "ainvoke", "stream", "astream", "agent"])
@reads
def keeps_reasoning_only_in_kwargs(message):
    for block in blocks(message, "reasoning"):
        message.content.remove(block)
        message.additional_kwargs["reasoning_content"] = block["reasoning"]


def drops_the_last(kind):
    def change(generations):
        chunks = list(generations)
        last = [chunk for chunk in chunks if blocks(chunk.message, kind)][-1]
        return (chunk for chunk in chunks if chunk is not last)

    change.__name__ = f"drops_the_last_piece_of_{kind}"
    return yields(change)


breaks("message.text", THOUGHT, via=STREAMED)(drops_the_last("text"))
breaks("message.reasoning", THOUGHT, via=STREAMED)(drops_the_last("reasoning"))


@breaks("message.text", "multi-chunk-merge", via=["stream"])
@yields
def drops_repeated_pieces(chunks):
    before = None
    for chunk in chunks:
        if not chunk.text or chunk.text != before:
            yield chunk
        before = chunk.text


@breaks("message.text", "plain-answer", via=["astream"])
class DropsTheFirstChunkOnlyWhenAsync(ChatCompletionsAdapter):
    async def _astream(self, *args, **kwargs):
        chunks = super()._astream(*args, **kwargs)
        await anext(chunks)
        async for chunk in chunks:
            yield chunk


@breaks("message.refusal", "refusal")
@reads
def drops_the_refusal(message):
    message.additional_kwargs.pop("refusal", None)
    message.content = []


def edits_calls(change):
    """For messages that were not streamed."""

    def edit(message):
        message.content = [block for block in message.content if block["type"] != "tool_call"]
        change(message.tool_calls)

    edit.__name__ = change.__name__
    return reads(edit)


@breaks("message.tool-calls", "parallel-tool-calls", via=UNSTREAMED)
@edits_calls
def reverses_calls(calls):
    calls.reverse()


@breaks("message.tool-calls", "argument-types", via=UNSTREAMED)
@edits_calls
def drops_repeated_calls(calls):
    calls[:] = {json.dumps(call["args"]): call for call in calls}.values()


@breaks("message.tool-identity", "parallel-tool-calls", via=UNSTREAMED)
@edits_calls
def numbers_calls_itself(calls):
    for number, call in enumerate(calls):
        call["id"] = f"call_{number}"


@breaks("message.tool-arguments", "parallel-tool-calls", via=UNSTREAMED)
@edits_calls
def swaps_arguments(calls):
    if calls:
        calls[0]["args"], calls[1]["args"] = calls[1]["args"], calls[0]["args"]


for name, key, change in [
    ("takes_true_for_1", "gift", int),
    ("takes_1_for_true", "count", bool),
    ("takes_numbers_for_text", "count", str),
    ("rounds_numbers", "price", lambda number: round(number, 6)),
    ("takes_null_for_empty_text", "note", lambda _: ""),
    ("normalises_arguments", "title", nfc),
    ("strips_arguments", "title", str.strip),
    ("reads_large_integers_as_floats", "codes", lambda codes: json.loads(json.dumps(codes), parse_int=float)),
]:

    def edit(calls, key=key, change=change):
        for call in calls[:1]:
            call["args"][key] = change(call["args"][key])

    edit.__name__ = name
    breaks("message.tool-arguments", "argument-types", via=["invoke"])(edits_calls(edit))


class EditsFragments(ChatOpenAI):
    def _convert_chunk_to_generation_chunk(self, chunk, *args):
        for choice in chunk["choices"]:
            for fragment in choice["delta"].get("tool_calls") or ():
                self.edit(fragment)
        return super()._convert_chunk_to_generation_chunk(chunk, *args)


@breaks("message.tool-arguments", "arguments-cut-inside-a-string", via=["stream", "astream", "agent"])
class ClosesEachFragment(EditsFragments):
    def edit(self, fragment):
        if fragment["function"]["arguments"].count('"') == 3:
            fragment["function"]["arguments"] += '"}'


@breaks("message.tool-arguments", "resplit-tool-arguments", via=["stream"])
class DropsEmptyObjects(EditsFragments):
    """Only some ways of cutting the arguments put a `{}` on a frame of its own, or a space."""

    def edit(self, fragment):
        if fragment["function"]["arguments"].strip() in ("{}", ""):
            fragment["function"]["arguments"] = ""


@breaks("message.tool-calls", "parallel-tool-calls", via=["stream", "events"])
class IgnoresTheIndex(EditsFragments):
    def edit(self, fragment):
        if fragment["index"]:
            fragment.update(index=0, id=None, function={"arguments": ""})


@breaks("message.invalid-call", "bad-args-become-empty", via=UNSTREAMED)
@reads
def blanks_invalid_arguments(message):
    for call in message.invalid_tool_calls:
        call["args"] = ""


@breaks("message.broken-call-runs", "bad-args-become-empty", via=UNSTREAMED)
@reads
def runs_invalid_calls_without_arguments(message):
    message.tool_calls = [call | {"args": {}, "type": "tool_call"} for call in message.invalid_tool_calls]
    message.invalid_tool_calls = []


@breaks("message.tool-calls", "bad-args-become-empty", via=UNSTREAMED)
@reads
def drops_invalid_calls(message):
    message.invalid_tool_calls = []


@breaks("message.usage", "plain-answer")
@reads
def drops_usage(message):
    message.usage_metadata = None


for section, key in [
    (None, "input_tokens"),
    (None, "output_tokens"),
    (None, "total_tokens"),
    ("input_token_details", "cache_read"),
    ("input_token_details", "cache_creation"),
    ("input_token_details", "audio"),
    ("output_token_details", "reasoning"),
    ("output_token_details", "audio"),
]:

    def edit(message, section=section, key=key):
        if usage := message.usage_metadata:
            usage.get(section, usage)[key] = 0

    edit.__name__ = f"zeroes_{section or 'the'}_{key}"
    breaks("message.usage-details" if section else "message.usage", "usage-counts", via=SOME)(reads(edit))


def finishes(name, reason):
    def change(generations):
        for generation in generations:
            if (generation.generation_info or {}).get("finish_reason"):
                generation.generation_info["finish_reason"] = reason
            yield generation

    change.__name__ = name
    return yields(change)


breaks("message.finish-reason", "token-cap")(finishes("always_says_stop", "stop"))
breaks("message.finish-reason", "single-tool-call", via=SOME)(finishes("always_says_stop", "stop"))
breaks("message.finish-reason", "plain-answer", via=SOME)(finishes("drops_the_finish_reason", None))


@breaks("message.parsed", "structured-output", via=["invoke"])
class StripsParsedValues(ChatCompletionsAdapter):
    def with_structured_output(self, *args, **kwargs):
        def strip(output):
            return output | {"parsed": {key: value.strip() for key, value in output["parsed"].items()}}

        return super().with_structured_output(*args, **kwargs) | RunnableLambda(strip)


@breaks("message.raised", "non-ascii-text")
@reads
def knows_only_ascii(message):
    message.text.encode("ascii")


@breaks("message.error-swallowed", "rate-limited", via=["invoke"])
@breaks("message.error-swallowed", "error-frame-swallowed", via=["stream", "events"])
class SwallowsErrors(ChatCompletionsAdapter):
    def _generate(self, *args, **kwargs):
        with suppress(Exception):
            return super()._generate(*args, **kwargs)
        return ChatResult(generations=[ChatGeneration(message=AIMessage(""))])

    def _stream(self, *args, **kwargs):
        with suppress(Exception):
            yield from super()._stream(*args, **kwargs)


@breaks("message.error-detail", "bad-key", via=["invoke"])
class HidesTheProvidersMessage(ChatCompletionsAdapter):
    def _generate(self, *args, **kwargs):
        with suppress(Exception):
            return super()._generate(*args, **kwargs)
        raise RuntimeError("The call failed.")


@breaks("message.timeout", "stream-stalls", via=["stream"])
def ignores_its_timeout(model, base_url, api_key, timeout):
    return ChatCompletionsAdapter(model=model, base_url=base_url, api_key=api_key)


@breaks("message.stops-at-done", "done-but-socket-open", via=["stream"])
class ReadsUntilTheConnectionCloses(ChatOpenAI):
    def _stream(self, messages, stop=None, run_manager=None, **kwargs):
        body = self._get_request_payload(messages, stop=stop, stream=True, **kwargs)
        with self.client.with_streaming_response.create(**body) as response:
            for line in response.iter_lines():
                if line.startswith("data: {"):
                    yield self._convert_chunk_to_generation_chunk(json.loads(line[6:]), AIMessageChunk, None)


@breaks("message.live", "deltas-arrive-as-sent", via=["stream"])
@yields
def buffers_the_stream(chunks):
    yield from list(chunks)


@breaks("message.live", "reasoning-arrives-as-sent", via=STREAMED)
@yields
def buffers_the_reasoning(chunks):
    held = None
    for chunk in chunks:
        if blocks(chunk.message, "reasoning"):
            held = held + chunk if held else chunk
        else:
            yield from [held, chunk] if held else [chunk]
            held = None


@breaks("message.delta-order", THOUGHT, via=STREAMED)
@breaks("message.delta-order", "reasoning-arrives-as-sent", via=["stream"])
@yields
def gives_the_reasoning_last(chunks):
    held = []
    for chunk in chunks:
        if blocks(chunk.message, "reasoning"):
            held.append(chunk)
            continue
        if chunk.message.chunk_position == "last":
            yield sum(held[1:], held[0])
        yield chunk


@breaks("message.deltas", "plain-answer", via=["agent"])
class ReportsEachTokenTwice(ChatCompletionsAdapter):
    def _generate_with_cache(self, messages, stop=None, run_manager=None, **kwargs):
        result = super()._generate_with_cache(messages, stop, run_manager, **kwargs)
        again = ChatGenerationChunk(message=AIMessageChunk(result.generations[0].text))
        run_manager.on_llm_new_token(again.text, chunk=again)
        return result


@breaks("message.history-changed", "multi-turn", via=["invoke", "ainvoke", "stream", "astream", "agent"])
class MarksTheCallersMessages(ChatCompletionsAdapter):
    def _get_request_payload(self, messages, **kwargs):
        messages[-1].additional_kwargs["sent"] = True
        return super()._get_request_payload(messages, **kwargs)
