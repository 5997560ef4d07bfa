"""Gemini's generateContent, as a wire protocol."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, ClassVar

from conformance.core.http import Request, Response
from conformance.core.json_values import mapping, mappings
from conformance.protocols.base import PayloadKind, WireProtocol
from conformance.protocols.gemini import build_request, parse_request, render, simulate
from conformance.protocols.gemini.decode import decode
from conformance.protocols.gemini.response import GeminiResponse
from conformance.protocols.gemini.rules import GEMINI_RULES
from conformance.protocols.gemini.spelling import respelled
from conformance.providers import Provider
from conformance.suite import Scenario

_TOO_LONG = "The input token count (1250074) exceeds the maximum number of tokens allowed (1048576)."
_OTHER_URLS = re.compile(r"/(?:tunedModels|endpoints)/[^/]+:(?:generateContent|streamGenerateContent)$")
"""Those of a tuned model, on the Developer API and on Vertex."""
_USERS_VARIABLES = (
    "GOOGLE_APPLICATION_CREDENTIALS", "GOOGLE_CLOUD_PROJECT", "GOOGLE_CLOUD_LOCATION", "GOOGLE_GENAI_USE_VERTEXAI",
    "GOOGLE_GENAI_USE_ENTERPRISE", "GOOGLE_GENAI_CLIENT_MODE", "GOOGLE_GEMINI_BASE_URL", "GOOGLE_VERTEX_BASE_URL",
    "GOOGLE_USE_INTERACTIONS_API",
)  # fmt: skip


class GeminiProtocol(WireProtocol):
    name = "gemini"
    title = "Gemini"
    path = parse_request.PATH
    rules = GEMINI_RULES
    features = frozenset({
        "call-signature", "tool-error", "tool-images", "json-mode", "stop", "part-order", "no-usage",
        "usage-reasoning", "audio", "video", "document-link",
    })  # fmt: skip
    stream_end = re.compile(rb'"finishReason"[^\r\n]*"totalTokenCount"[^\r\n]*(?:\r\n\r\n|\n\n|\r\r)$')
    telltale = re.compile(rb'"candidates"\s*:\s*\[\s*\{|"usageMetadata"\s*:|"promptFeedback"\s*:')
    history_key = "contents"
    nested_fields: ClassVar[Mapping[str, str]] = {
        "max_tokens": "generationConfig.maxOutputTokens",
        "temperature": "generationConfig.temperature",
        "top_p": "generationConfig.topP",
        "top_k": "generationConfig.topK",
        "seed": "generationConfig.seed",
        "stop": "generationConfig.stopSequences",
    }
    structured_output_fields = ("generationConfig", "tools", "toolConfig")
    simulated_model = "gemini-3-flash-preview"
    calls_need_ids = False
    is_widespread = False

    build_body = staticmethod(build_request.build_body)
    parse_request = staticmethod(parse_request.parse_request)
    adapt = staticmethod(simulate.adapt)
    foreign_signatures = staticmethod(simulate.foreign_signatures)
    render_error = staticmethod(render.render_error)
    render = staticmethod(simulate.render)

    def matches(self, request: Request) -> bool:
        return super().matches(request) or (request.method == "POST" and bool(_OTHER_URLS.search(request.path)))

    def auth(self, key: str) -> dict[str, str]:
        return {"x-goog-api-key": key} if key else {}

    def client_environment(self, api_key: str) -> Mapping[str, str | None]:
        keys = dict.fromkeys(("GOOGLE_API_KEY", "GEMINI_API_KEY"), api_key)
        return {**dict.fromkeys(_USERS_VARIABLES), **keys, "NO_GCE_CHECK": "true"}

    def cannot_ask(self, scenario: Scenario) -> str | None:
        for earlier, turn in pairwise(scenario.turns):
            if turn.answers_calls and any(call.invalid is not None for call in earlier.reply.tool_calls):
                return "Gemini sends a call whole or not at all, so there is no broken one to answer"
        return None

    def respelled(self, body: dict[str, Any]) -> dict[str, Any]:
        return mapping(respelled(body))

    def malformed(self, request: Request) -> str | None:
        """A list of one turn may come without its brackets."""
        return None if mapping(request.json.get("contents")) else super().malformed(request)

    def render_too_long(self, provider: Provider) -> bytes:
        return self.render_error(400, _TOO_LONG, provider)

    def decode(self, response: Response, provider: Provider) -> GeminiResponse:
        return decode(response)

    def payload_kind(self, value: Any) -> PayloadKind | None:
        """A chunk has the shape of a whole reply. Only one that does not end the reply is surely a chunk."""
        fields = mapping(value)
        candidates = [each for each in mappings(fields.get("candidates")) if each.keys() & {"content", "finishReason"}]
        if "choices" in fields or not (candidates or fields.keys() & {"usageMetadata", "promptFeedback"}):
            return None
        is_last = "promptFeedback" in fields or any(each.get("finishReason") for each in candidates)
        return "unclear" if is_last else "chunk"

    def frame_chunks(self, chunks: Sequence[bytes]) -> bytes:
        return b"".join(b"data: %s\r\n\r\n" % chunk for chunk in chunks)

    def observe(self, responses: Sequence[GeminiResponse]) -> dict[str, dict[str, Any]]:
        replies = [each.as_sent for each in responses if each.as_sent.calls]
        if not replies:
            return {}
        return {
            "tool_calls": {"whole": True, "ids": all(call.id for reply in replies for call in reply.calls)},
            "signatures": {"on_tool_call": any(reply.calls[0].opaque for reply in replies)},
        }
