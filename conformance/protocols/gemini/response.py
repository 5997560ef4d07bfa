"""A decoded Gemini response, and the fields that one may have."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from conformance.core.decoded import DecodedResponse
from conformance.core.reply import FinishKind
from conformance.core.wire_format import ANY, FLAG, OBJECT, Field, content, list_of, record, text, traced, whole

FAILURES = (
    "MALFORMED_FUNCTION_CALL", "UNEXPECTED_TOOL_CALL", "TOO_MANY_TOOL_CALLS", "MISSING_THOUGHT_SIGNATURE",
    "MALFORMED_RESPONSE",
)  # fmt: skip
"""The finish reasons of a reply that the service could not complete, though its status is 200."""
_FILTERS = (
    "SAFETY", "RECITATION", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII", "MODEL_ARMOR", "IMAGE_SAFETY",
    "IMAGE_PROHIBITED_CONTENT", "IMAGE_RECITATION",
)  # fmt: skip
_OTHERS = ("OTHER", "LANGUAGE", "IMAGE_OTHER", "NO_IMAGE", "ESCALATION", "PUP_LIMITED_DISABLED", "CONTINUATION")

_CALL = record(id=text(), name=text(), args=OBJECT, partialArgs=ANY, willContinue=FLAG)
_PART = content(text=text(), thought=FLAG, thoughtSignature=text(), functionCall=_CALL)
_CANDIDATE = record(
    index=whole(),
    content=record(role=text("model"), parts=list_of(_PART)),
    finishReason=text(),
    finishMessage=text(),
    groundingMetadata=record(groundingChunks=traced(list_of(OBJECT)), webSearchQueries=traced(list_of(text()))),
)
_COUNTS = ("prompt", "candidates", "total", "cachedContent", "thoughts", "toolUsePrompt")
_REPLY = record(
    candidates=list_of(_CANDIDATE),
    usageMetadata=record(**{f"{name}TokenCount": whole() for name in _COUNTS}),
    promptFeedback=record(blockReason=text()),
    modelVersion=text(),
    responseId=text(),
    createTime=ANY,
    error=ANY,
)


@dataclass
class GeminiResponse(DecodedResponse):
    END_MARK: ClassVar[str] = ""
    FINISH_KINDS: ClassVar[Mapping[str, FinishKind]] = {
        "STOP": "stop",
        "MAX_TOKENS": "length",
        **dict.fromkeys(_FILTERS, "content_filter"),
        **dict.fromkeys((*FAILURES, *_OTHERS), "other"),
    }
    BODY_FIELDS: ClassVar[Field] = _REPLY
    CHUNK_FIELDS: ClassVar[Field] = _REPLY

    block_reason: str = ""
    """Why the prompt was blocked. There is then no candidate, and this stands among the `finishes`."""
    is_list: bool = False
    """The stream is one JSON list, as it is without `alt=sse`."""

    @property
    def reports_failure(self) -> bool:
        return bool(self.block_reason) or self.as_sent.finish_reason in FAILURES
