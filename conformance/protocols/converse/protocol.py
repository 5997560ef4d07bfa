"""Bedrock's Converse, as a wire protocol."""

import os
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from conformance.core.event_stream import EVENT_STREAM
from conformance.core.history import media_in
from conformance.core.http import Request, Response
from conformance.core.json_values import mapping
from conformance.protocols import signed_thinking
from conformance.protocols.base import PayloadKind, WireProtocol
from conformance.protocols.converse import build_request, parse_request, render, simulate
from conformance.protocols.converse.decode import decode
from conformance.protocols.converse.response import ConverseResponse
from conformance.protocols.converse.rules import CONVERSE_RULES
from conformance.protocols.converse.specification import EVENT_NAMES
from conformance.providers import Provider
from conformance.suite import Scenario


class ConverseProtocol(WireProtocol):
    name = "converse"
    title = "Converse"
    path = parse_request.PATH
    framing = EVENT_STREAM
    rules = CONVERSE_RULES
    features = frozenset({
        "reasoning-signature", "tool-error", "tool-images", "stop", "stop-hit", "part-order", "usage-cache_write",
        "audio", "video", "cut-call",
    })  # fmt: skip
    stream_end = re.compile(rb"(?s):event-type\x07\0\x08metadata.*\}.{4}\Z")
    telltale = re.compile(rb':(?:event|exception)-type\x07|"contentBlockIndex"|"stopReason"\s*:|"latencyMs"\s*:')
    token_limits = ("maxTokens",)
    nested_fields: ClassVar[Mapping[str, str]] = {
        "maxTokens": "inferenceConfig.maxTokens",
        "temperature": "inferenceConfig.temperature",
        "top_p": "inferenceConfig.topP",
        "stop": "inferenceConfig.stopSequences",
    }
    simulated_model = "us.anthropic.claude-sonnet-4-5-20250929-v1:0"
    is_widespread = False
    cache_marks = ("cache_control",)
    structured_output_fields = ("outputConfig", "toolConfig")

    build_body = staticmethod(build_request.build_body)
    parse_request = staticmethod(parse_request.parse_request)
    adapt = staticmethod(simulate.adapt)
    foreign_signatures = staticmethod(signed_thinking.foreign_signatures)
    render_error = staticmethod(render.render_error)
    error_headers = staticmethod(render.error_headers)
    frame_chunks = staticmethod(render.frame_events)
    render = staticmethod(simulate.render)

    def cannot_ask(self, scenario: Scenario) -> str | None:
        if any(turn.tool_choice == "none" for turn in scenario.turns):
            return "Converse has no tool choice that forbids calls"
        media = (each for given in (*scenario.history, *scenario.turns) for each in media_in(given))
        if any(not (each.is_inline or each.url.startswith("s3://")) for each in media):
            return "Converse takes no link to media, but for one to S3"
        return None

    def client_environment(self, api_key: str) -> Mapping[str, str | None]:
        """Without both keys, AWS's clients search for credentials, as far as the machine's metadata service."""
        return dict.fromkeys(name for name in os.environ if name.startswith("AWS_")) | {
            "AWS_ACCESS_KEY_ID": api_key,
            "AWS_SECRET_ACCESS_KEY": "made-up",
            "AWS_REGION": "us-east-1",
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
            **dict.fromkeys(("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE", "BOTO_CONFIG"), os.devnull),
        }

    def malformed(self, request: Request) -> str | None:
        """A prompt that is kept in Bedrock may need no messages."""
        return None if "promptVariables" in request.json else super().malformed(request)

    def render_too_long(self, provider: Provider) -> bytes:
        return self.render_error(400, "Input is too long for requested model.", provider)

    def decode(self, response: Response, provider: Provider) -> ConverseResponse:
        return decode(response)

    def payload_kind(self, value: Any) -> PayloadKind | None:
        match list(mapping(value).items()):
            case [(name, dict(event))] if name in EVENT_NAMES and (name != "metadata" or "usage" in event):
                return "chunk"
            case [(name, {"message": str()})] if name.endswith("Exception"):
                return "chunk"
        return "reply" if "message" in mapping(mapping(value).get("output")) and "stopReason" in value else None

    def observe(self, responses: Sequence[ConverseResponse]) -> dict[str, dict[str, Any]]:
        replies = [decoded for decoded in responses if decoded.as_sent.error is None]
        streamed = (Counter(each.call for each in decoded.fragments) for decoded in replies if decoded.streamed)
        pieces = [count for counts in streamed for count in counts.values()]
        signed = [part.signed for decoded in replies for part in decoded.as_sent.reasoning_parts]
        return {
            "tool_calls": {"whole": max(pieces) <= 2} if pieces else {},  # its start, and one delta
            "signatures": {"on_thinking": any(signed)} if signed else {},
        }
