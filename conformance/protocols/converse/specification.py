"""What the specification declares of a reply and of each event. The source is botocore's model of the service."""

from conformance.core.wire_format import ANY, OBJECT, content, list_of, record, required, text, traced, whole
from conformance.protocols.converse.usage import REPEATED

_CITATION = record(
    title=traced(text()),
    source=traced(text()),
    sourceContent=list_of(record(text=traced(text()))),
    location=record(
        web=record(url=traced(text()), domain=text()),
        **dict.fromkeys(("documentChar", "documentPage", "documentChunk", "searchResultLocation"), OBJECT),
    ),
)
_CALL = {"toolUseId": text(), "name": text(), "type": text()}
_RESULT = {"toolUseId": text(), "status": text(), "type": text()}
_BLOCK = content(
    text=text(),
    toolUse=content(input=ANY, **_CALL),
    toolResult=content(content=traced(ANY), **_RESULT),
    reasoningContent=content(
        reasoningText=content(text=text(), signature=traced(text())), redactedContent=traced(text())
    ),
    citationsContent=content(content=list_of(record(text=text())), citations=list_of(_CITATION)),
    image=traced(OBJECT),
)
_ENVELOPE = {
    "usage": record(
        inputTokens=required(whole()),
        outputTokens=required(whole()),
        totalTokens=required(whole()),
        cacheReadInputTokens=whole(),
        cacheWriteInputTokens=whole(),
        cacheDetails=list_of(OBJECT),
        serverToolUsage=OBJECT,
        **dict.fromkeys(REPEATED.values(), whole()),
    ),
    **dict.fromkeys(("metrics", "trace", "performanceConfig", "serviceTier"), OBJECT),
}
_ENDING = {"stopReason": text(), "additionalModelResponseFields": ANY}

BODY = record(
    output=record(message=record(role=required(text("assistant")), content=required(list_of(_BLOCK)))),
    ResponseMetadata=ANY,  # which boto3 adds to a reply that was saved from it
    **_ENDING,
    **_ENVELOPE,
)
_DELTA = content(
    text=text(),
    toolUse=content(input=text()),
    toolResult=traced(ANY),
    reasoningContent=content(text=text(), signature=traced(text()), redactedContent=traced(text())),
    citation=_CITATION,
    image=traced(OBJECT),
)
_START = content(toolUse=content(**_CALL), toolResult=content(**_RESULT), image=OBJECT)
_EVENTS = {
    "messageStart": {"role": required(text("assistant"))},
    "contentBlockStart": {"contentBlockIndex": required(whole()), "start": required(_START)},
    "contentBlockDelta": {"contentBlockIndex": required(whole()), "delta": required(_DELTA)},
    "contentBlockStop": {"contentBlockIndex": required(whole())},
    "messageStop": _ENDING,
    "metadata": _ENVELOPE,
}
EVENT_NAMES = tuple(_EVENTS)
EVENT = record(**{name: record(p=ANY, **fields) for name, fields in _EVENTS.items()})
"""A frame's payload under its event's name, as boto3 gives it. `p` is padding."""
