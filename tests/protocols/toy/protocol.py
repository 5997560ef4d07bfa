"""A made-up protocol that shares nothing with the real ones, for `test_new_protocol.py` to register.

The model and the choice to stream are in the URL, settings are nested, requests are signed, and streams are binary.
"""

import hashlib
import re
from dataclasses import replace
from types import MappingProxyType
from urllib.parse import urlsplit

from conformance.core.api_path import ApiPath
from conformance.core.decoded import CallFragment, Chunk, DecodedResponse, Finish, SentUsage
from conformance.core.error_bodies import error_message
from conformance.core.framing import Frame, Framing
from conformance.core.json_values import compact, encode, integer, mapping, mappings, parse_json, string
from conformance.core.prompt import HistoryMessage, Prompt
from conformance.core.reply import Reply, ToolCall
from conformance.protocols.base import WireProtocol
from conformance.rules import SHARED_RULES
from conformance.rules.registry import RuleBook


def framed(data):
    return b"\xff" + len(data).to_bytes(4, "big") + data


class LengthPrefixed(Framing):
    content_type = "application/x-toy"

    def is_stream(self, body):
        return body.startswith(b"\xff\x00")

    def split(self, body):
        frames, start = [], 0
        while start < len(body):
            end = start + 5 + int.from_bytes(body[start + 1 : start + 5], "big")
            data = body[start + 5 : end].decode(errors="replace")
            frames.append(Frame(len(frames) + 1, body[start:end], min(end, len(body)), data, finished=end <= len(body)))
            start = end
        return frames

    def ends_frame(self, frames):
        return all(frame.finished for frame in self.split(bytes(frames)))

    def meter(self):
        return lambda piece: None

    def as_text(self, frame):
        return frame.data

    def from_text(self, text):
        return framed(text.encode())


class ToyResponse(DecodedResponse):
    END_MARK = "a frame with `over`"
    FINISH_KINDS = MappingProxyType({kind: kind for kind in ("stop", "tool_calls", "length")})
    FRAMING = LengthPrefixed()


def written(calls):
    return [{"id": call.id, "name": call.name, "args": call.args} for call in calls]


def calls_in(holder):
    calls = mappings(holder.get("calls"))
    return tuple(
        ToolCall(each.get("id"), each.get("name"), each.get("args"), compact(each.get("args"))) for each in calls
    )


class ToyProtocol(WireProtocol):
    name = "toy"
    title = "Toy"
    path = ApiPath("/bots/{model}/say", "/bots/{model}/drawl?as=frames", version="/v7", sdk_adds_version=True)
    framing = ToyResponse.FRAMING
    rules = RuleBook(SHARED_RULES)
    stream_end = telltale = re.compile(rb'"over": ?"')
    history_key = "turns"
    token_limits = ("cap",)
    nested_fields = MappingProxyType({"cap": "settings.cap", "temperature": "settings.heat"})

    def auth(self, key):
        return {}

    def authorize(self, request, key):
        signed = key.encode() + urlsplit(request.url).path.encode() + request.body
        return request.with_headers({"x-toy-signature": hashlib.sha256(signed).hexdigest()})

    def build_body(self, prompt, provider):
        turns = [
            {"who": each.role, "words": each.text, "calls": written(each.calls), "answers": each.call_id}
            for each in prompt.messages
        ]
        settings = {"settings": {"cap": prompt.max_tokens}} if prompt.max_tokens else {}
        return {"turns": turns, "tools": list(prompt.tools), **settings, **prompt.params}

    def parse_request(self, request, provider, earlier=()):
        fields = self.flatten(request)
        messages = (
            HistoryMessage(
                str(each.get("who")),
                string(each.get("words")),
                calls=calls_in(each),
                call_id=each.get("answers"),
                parts=Reply.of(string(each.get("words")), calls=calls_in(each)).parts,
                raw=(each,),
            )
            for each in mappings(fields.get("turns"))
        )
        return Prompt(
            tuple(messages),
            fields.get("model"),
            tuple(mappings(fields.get("tools"))),
            max_tokens=integer(fields.get("cap")),
            streamed=bool(fields.get("stream")),
            params={key: value for key, value in request.json.items() if key != "turns"},
        )

    def adapt(self, reply, turn, provider, options):
        reason = reply.finish_reason or reply.finish
        return replace(reply, finish_reason=reason, finish=ToyResponse.kind_of(reason))

    def render(self, reply, turn, provider, options):
        last = {"calls": written(reply.calls), "tokens": reply.usage, "over": reply.finish_reason}
        if not options.streamed:
            return (encode({"words": reply.text, **last}),)
        words = ({"words": word} for word in re.findall(r"\s*\S+|\s+", reply.text))
        return tuple(framed(encode(each)) for each in (*words, last))

    def render_error(self, status, message, provider):
        return encode({"error": {"message": message}})

    def decode(self, response, provider):
        decoded = ToyResponse(response, self.framing.is_stream(response.body))
        if decoded.streamed:
            decoded.frames = self.framing.split(response.body)
            payloads = [(frame.number, mapping(parse_json(frame.data))) for frame in decoded.frames if frame.finished]
        else:
            decoded.body = parse_json(response.body)
            payloads = [(None, mapping(decoded.body))]
        if response.status >= 400:
            decoded.reply = decoded.as_sent = Reply(error=error_message(decoded.body))
            return decoded
        decoded.chunks = [Chunk(number, data, string(data.get("words")), "") for number, data in payloads]
        number, last = payloads[-1] if payloads else (None, {})
        if reason := last.get("over"):
            decoded.finishes, decoded.done_at = [Finish(number, reason)], number
            decoded.usages = [SentUsage(number, mapping(last.get("tokens")))]
        decoded.fragments = [CallFragment(number, at, True, False) for at in range(len(calls_in(last)))]
        decoded.answered = bool(payloads)
        decoded.reply = decoded.as_sent = Reply.of(
            "".join(chunk.text for chunk in decoded.chunks),
            calls=calls_in(last),
            usage=last.get("tokens"),
            finish_reason=reason,
            finish=reason and ToyResponse.kind_of(reason),
        )
        return decoded

    def payload_kind(self, value):
        return "reply" if "over" in mapping(value) else None

    def frame_chunks(self, chunks):
        return b"".join(map(framed, chunks))
