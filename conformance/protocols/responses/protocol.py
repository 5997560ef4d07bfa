"""OpenAI's Responses, as a wire protocol."""

import re
from typing import Any

from conformance.core.api_path import ApiPath
from conformance.core.http import Request, Response
from conformance.core.json_values import mapping, mappings, string
from conformance.protocols.base import PayloadKind, WireProtocol
from conformance.protocols.events import frame_events
from conformance.protocols.responses import build_request, parse_request, simulate
from conformance.protocols.responses.decode import decode
from conformance.protocols.responses.response import ResponsesResponse
from conformance.protocols.responses.rules import RESPONSES_RULES
from conformance.protocols.responses.rules.events import breaks_strict_clients
from conformance.providers import Provider

_OPENAI_ERROR = {"error": {"message": "$message", "type": "invalid_request_error", "param": None, "code": None}}


class ResponsesProtocol(WireProtocol):
    name = "responses"
    title = "Responses"
    path = ApiPath("/responses")
    rules = RESPONSES_RULES
    features = frozenset({
        "refusal", "reasoning-signature", "broken-arguments", "custom-call", "tool-images", "json-mode", "part-order",
        "phase", "error-code", "no-usage", "usage-reasoning", "document-link", "cut-call",
    })  # fmt: skip
    stream_end = re.compile(rb'"type": ?"response\.(?:completed|incomplete|failed)"[^\r\n]*(?:\r\n\r\n|\n\n|\r\r)')
    telltale = re.compile(rb'"type"\s*:\s*"response\.|"object"\s*:\s*"response"')
    history_key = "input"
    token_limits = ("max_output_tokens",)
    lowest_cap = 16
    structured_output_fields = ("text", "tools", "parallel_tool_calls")

    build_body = staticmethod(build_request.build_body)
    parse_request = staticmethod(parse_request.parse_request)
    adapt = staticmethod(simulate.adapt)
    foreign_signatures = staticmethod(simulate.foreign_signatures)
    render = staticmethod(simulate.render)
    frame_chunks = staticmethod(frame_events)

    def malformed(self, request: Request) -> str | None:
        given = request.json.get("input")
        if not given and any(request.json.get(key) for key in ("previous_response_id", "prompt", "conversation")):
            return None
        if not given or not (isinstance(given, str) or given == mappings(given)):
            return "The body has to be a JSON object with `input`, a string or a list of objects."
        return None

    def render_error(self, status: int, message: str, provider: Provider) -> bytes:
        return provider.errors.filled(status, message, _OPENAI_ERROR)

    def render_too_long(self, provider: Provider) -> bytes:
        return super().render_too_long(provider).replace(b'"code":null', b'"code":"context_length_exceeded"')

    def decode(self, response: Response, provider: Provider) -> ResponsesResponse:
        decoded = decode(response)
        decoded.damaged = breaks_strict_clients(decoded)
        return decoded

    def payload_kind(self, value: Any) -> PayloadKind | None:
        data = mapping(value)
        kind = string(data.get("type"))
        if kind.startswith("response.") or (kind == "error" and "sequence_number" in data):
            return "chunk"
        return "reply" if data.get("object") == "response" else None
