"""Writes a reply the way a provider would."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from conformance.core.json_values import encode
from conformance.core.reply import Reply, TokenCounts, ToolCall
from conformance.core.split import cut_text
from conformance.core.think_tags import CLOSE, OPEN
from conformance.protocols.chat.dialect import reasoning_channels
from conformance.providers import Provider
from conformance.suite.schema import Split

DONE_FRAME = b"data: [DONE]\n\n"
_SIGNATURE = "c2ltdWxhdGVkIHNpZ25hdHVyZQ=="
_OPENAI_ERROR = {"error": {"message": "$message", "type": "invalid_request_error", "param": None, "code": None}}

Json = dict[str, Any]


def frame(chunk: Any) -> bytes:
    return b"data: " + encode(chunk) + b"\n\n"


@dataclass(frozen=True)
class Renderer:
    provider: Provider
    model: str = "simulated"
    thinking: bool | None = None
    id: str = "simulated"

    def body(self, reply: Reply) -> bytes:
        message: Json = {"role": "assistant", "content": self._tags(reply) + reply.text or None}
        if reply.reasoning:
            message |= self._reasoning(reply.reasoning, whole=True)
            if isinstance(message["content"], list) and reply.text:
                message["content"].append({"type": "text", "text": reply.text})
        message["refusal"] = reply.refusal or None
        if reply.calls:
            message["tool_calls"] = [self._call(call, call.raw) for call in reply.calls]
        choice = {"index": 0, "message": message, "logprobs": None, "finish_reason": reply.finish_reason}
        usage = {"usage": self._usage(reply.usage)} if reply.usage else {}
        body = self.chunk([choice], object="chat.completion", system_fingerprint=None, **usage)
        return encode(body | self.provider.framing.body_keys)

    def stream(self, reply: Reply, split: Split = "words") -> list[bytes]:
        """The frames before `[DONE]`."""
        framing = self.provider.framing
        role = {"role": "assistant"} if framing.role_on_every_delta else {}
        deltas = [{"role": "assistant", "content": ""}, *(role | delta for delta in self._deltas(reply, split))]
        chunks = [self.delta(delta) for delta in deltas]
        if reply.usage and self.provider.usage.placement == "every_frame":
            for number, chunk in enumerate(chunks):
                output = reply.usage["output"] * number // len(chunks)
                so_far = {"input": reply.usage["input"], "output": output, "total": reply.usage["input"] + output}
                chunk["usage"] = self._usage(so_far)
        chunks = [framing.first_frame, *chunks] if framing.first_frame else chunks
        chunks += self.ending(reply.finish_reason, reply.usage)
        chunks += [framing.last_frame] if framing.last_frame else []
        return ([f"{framing.keep_alive}\n\n".encode()] if framing.keep_alive else []) + list(map(frame, chunks))

    def ending(self, finish_reason: str | None, usage: TokenCounts | None) -> list[Json]:
        """The finish chunk, and the usage wherever this provider puts it."""
        finish = self.delta({}, finish_reason) if finish_reason else None
        return [*([finish] if finish else []), *(self.place_usage(usage, finish) if usage else [])]

    def place_usage(self, usage: TokenCounts, finish: Json | None) -> list[Json]:
        """Adds the counts to the finish chunk if they belong there, and returns the chunks that follow it."""
        facts, counts = self.provider.usage, self._usage(usage)
        places = {facts.placement or "tail", facts.also} if finish else {"tail"}
        if finish and places & {"finish", "every_frame"}:
            finish["usage"] = counts
        if finish and "choice" in places:
            finish["choices"][0]["usage"] = counts
        tail = [self.chunk([], usage=counts)] if "tail" in places else []
        tail += [self.delta({"content": ""}) | {"usage": counts}] if "tail_with_choice" in places else []
        if facts.vendor_key:
            (finish or tail[0])[facts.vendor_key] = {"usage": counts}
        return tail

    def error(self, status: int, message: str) -> bytes:
        """An error body in this provider's shape."""
        return self.provider.errors.filled(status, message, _OPENAI_ERROR)

    def delta(self, delta: Json, finish_reason: str | None = None) -> Json:
        return self.chunk([{"index": 0, "delta": delta, "finish_reason": finish_reason}])

    def chunk(self, choices: list[Json], **more: Any) -> Json:
        envelope = {"id": f"chatcmpl-{self.id}", "object": "chat.completion.chunk", "created": 1, "model": self.model}
        return {**envelope, "choices": choices, **more}

    def _deltas(self, reply: Reply, split: Split) -> Iterator[Json]:
        pieces = cut_text(reply.reasoning, split)
        for piece in accumulate(pieces) if self.provider.reasoning.snapshots else pieces:
            if delta := self._reasoning(piece, whole=False):
                yield delta
        if pieces and self.provider.reasoning.signed and "reasoning_details" in reasoning_channels(self.provider):
            yield {"reasoning_details": [{"type": "reasoning.text", "index": 0, "signature": _SIGNATURE}]}
        yield from ({"content": piece} for piece in cut_text(self._tags(reply) + reply.text, split))
        yield from ({"refusal": piece} for piece in cut_text(reply.refusal, split))
        for index, call in enumerate(reply.calls):
            position = {"index": index} if self.provider.tool_calls.index else {}
            yield from ({"tool_calls": [position | fragment]} for fragment in self._fragments(call, split))

    def _fragments(self, call: ToolCall, split: Split) -> Iterator[Json]:
        facts = self.provider.tool_calls
        if facts.whole:
            yield self._call(call, call.raw)
            return
        yield self._call(call, "" if facts.first_arguments else None)
        for piece in cut_text(call.raw, split):
            function = {**_later("name", facts.later_name, call.name), "arguments": piece}
            yield {**_later("id", facts.later_id, call.id), "function": function}

    def _call(self, call: ToolCall, arguments: str | None) -> Json:
        function = {"name": call.name} | ({} if arguments is None else {"arguments": arguments})
        extra = {"extra_content": call.opaque} if call.opaque else {}
        return {"id": call.id, "type": "function", "function": function, **extra}

    def _reasoning(self, text: str, whole: bool) -> Json:
        fields: Json = {}
        for channel in reasoning_channels(self.provider):
            if channel == "reasoning_details":
                signature = {"signature": _SIGNATURE} if whole and self.provider.reasoning.signed else {}
                fields[channel] = [{"type": "reasoning.text", "index": 0, "text": text, **signature}]
            elif channel == "content_parts":
                fields["content"] = [{"type": "thinking", "thinking": [{"type": "text", "text": text}]}]
            elif channel != "think_tags":
                fields[channel] = text
        return fields

    def _tags(self, reply: Reply) -> str:
        if "think_tags" not in reasoning_channels(self.provider):
            return ""
        if self.provider.reasoning.opened_by_prompt:  # the model has to close it, even with nothing to say there
            return reply.reasoning + CLOSE if reply.reasoning or self.thinking is not False else ""
        return reply.reasoning and OPEN + reply.reasoning + CLOSE

    def _usage(self, usage: TokenCounts) -> Json:
        facts = self.provider.usage
        apart = usage.get("reasoning", 0) if facts.reasoning_apart else 0
        sent: Json = {"prompt_tokens": usage["input"], "completion_tokens": usage["output"] - apart}
        sent["total_tokens"] = usage["total"]
        for name, section, key in (
            ("cached", "prompt_tokens_details", "cached_tokens"),
            ("cache_write", "prompt_tokens_details", "cache_write_tokens"),
            ("audio_input", "prompt_tokens_details", "audio_tokens"),
            ("reasoning", "completion_tokens_details", "reasoning_tokens"),
            ("audio_output", "completion_tokens_details", "audio_tokens"),
        ):
            if name in usage and (name in facts.standard_details or name not in facts.own_keys):
                sent.setdefault(section, {})[key] = usage[name]
        return sent | {key: usage[name] for name, key in facts.own_keys.items() if name in usage}


def _later(key: str, habit: str, value: str | None) -> Json:
    return {} if habit == "absent" else {key: {"null": None, "empty": "", "repeated": value}[habit]}
