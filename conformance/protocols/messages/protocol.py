"""Anthropic's Messages, as a wire protocol."""

import re
from typing import Any

from conformance.core.api_path import ApiPath
from conformance.core.http import Request, Response
from conformance.core.json_values import mapping, string
from conformance.protocols import events, signed_thinking
from conformance.protocols.base import PayloadKind, WireProtocol
from conformance.protocols.messages import build_request, observe, parse_request, render, simulate
from conformance.protocols.messages.decode import decode
from conformance.protocols.messages.response import MessagesResponse
from conformance.protocols.messages.rules import MESSAGES_RULES
from conformance.providers import Provider

API_VERSION = "2023-06-01"
_EVENT_TYPE = re.compile(r"message_(start|delta|stop)|content_block_(start|delta|stop)|ping")


class MessagesProtocol(WireProtocol):
    name = "messages"
    title = "Messages"
    path = ApiPath("/messages", sdk_adds_version=True)
    rules = MESSAGES_RULES
    features = frozenset({
        "reasoning-signature", "tool-error", "tool-images", "stop", "stop-hit", "part-order", "beta-header", "paused",
        "usage-cache_write", "document-link", "cut-call",
    })  # fmt: skip
    stream_end = re.compile(rb'"message_stop"[^\r\n]*(?:\r\n\r\n|\n\n|\r\r)$')
    telltale = re.compile(
        rb'"message_start"|"content_block_(?:start|delta)"|"stop_reason"\s*:'
        rb'|\A\{\s*"type":\s*"error",\s*"error":|"type":\s*"error"\s*\}\Z'
    )
    cache_marks = ("cache_control",)
    structured_output_fields = ("output_config", "tools")

    build_body = staticmethod(build_request.build_body)
    parse_request = staticmethod(parse_request.parse_request)
    adapt = staticmethod(simulate.adapt)
    foreign_signatures = staticmethod(signed_thinking.foreign_signatures)
    render_error = staticmethod(render.render_error)
    render = staticmethod(simulate.render)
    observe = staticmethod(observe.observe)
    frame_chunks = staticmethod(events.frame_events)

    def matches(self, request: Request) -> bool:
        return super().matches(request) and "/threads/" not in request.path  # which is OpenAI's Assistants API

    def auth(self, key: str) -> dict[str, str]:
        """Hosts read one header or the other. Anthropic reads both: its SDK has sent each."""
        return {"anthropic-version": API_VERSION, **super().auth(key)} | ({"x-api-key": key} if key else {})

    def decode(self, response: Response, provider: Provider) -> MessagesResponse:
        return decode(response)

    def payload_kind(self, value: Any) -> PayloadKind | None:
        kind = string(mapping(value).get("type"))
        if _EVENT_TYPE.fullmatch(kind):
            return "chunk"
        # An output item of Responses has the type `message` too, and no stop reason or usage.
        return "reply" if kind == "message" and ("stop_reason" in value or "usage" in value) else None
