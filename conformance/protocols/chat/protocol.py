"""OpenAI's Chat Completions, as a wire protocol."""

import re
from collections.abc import Sequence

from conformance.core.api_path import ApiPath
from conformance.core.http import Response
from conformance.protocols.base import WireProtocol
from conformance.protocols.chat import build_request, observe, parse_request, recognise, simulate
from conformance.protocols.chat.decode import decode
from conformance.protocols.chat.dialect import interpret
from conformance.protocols.chat.render import DONE_FRAME, Renderer
from conformance.protocols.chat.response import ChatResponse
from conformance.protocols.chat.rules import CHAT_RULES
from conformance.providers import Provider


class ChatProtocol(WireProtocol):
    name = "chat"
    title = "Chat Completions"
    path = ApiPath("/chat/completions")
    rules = CHAT_RULES
    features = frozenset({
        "refusal", "call-signature", "broken-arguments", "custom-call", "user-name", "json-mode", "stop", "error-code",
        "no-usage", "usage-reasoning", "usage-audio_input", "usage-audio_output", "audio", "video", "cut-call",
    })  # fmt: skip
    stream_end = re.compile(rb"(?:^|[\r\n])data: ?\[DONE\](?:\r\n\r\n|\n\n|\r\r)$")
    telltale = re.compile(rb'"choices"\s*:|"chat\.completion|"chatcmpl')
    token_limits = ("max_completion_tokens", "max_tokens")
    structured_output_fields = ("response_format", "tools", "parallel_tool_calls")
    echo_channels = ("reasoning_content", "reasoning")

    token_limit_field = staticmethod(build_request.token_limit_field)
    build_body = staticmethod(build_request.build_body)
    parse_request = staticmethod(parse_request.parse_request)
    adapt = staticmethod(simulate.adapt)
    foreign_signatures = staticmethod(simulate.foreign_signatures)
    render = staticmethod(simulate.render)
    payload_kind = staticmethod(recognise.payload_kind)
    observe = staticmethod(observe.observe)

    def render_error(self, status: int, message: str, provider: Provider) -> bytes:
        return Renderer(provider).error(status, message)

    def render_too_long(self, provider: Provider) -> bytes:
        return super().render_too_long(provider).replace(b'"code":null', b'"code":"context_length_exceeded"')

    def decode(self, response: Response, provider: Provider) -> ChatResponse:
        decoded = decode(response)
        decoded.reply = interpret(decoded, provider)
        return decoded

    def frame_chunks(self, chunks: Sequence[bytes]) -> bytes:
        return b"".join(b"data: %s\n\n" % chunk for chunk in chunks) + DONE_FRAME
