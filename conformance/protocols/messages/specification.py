"""What the specification declares of a reply and of each event. The source is the official SDK's types."""

from conformance.core.wire_format import (
    ANY,
    OBJECT,
    Field,
    by_type,
    content,
    list_of,
    record,
    required,
    text,
    traced,
    whole,
)

_SERVER_CALLS = ("server_tool_use", "mcp_tool_use")
_SERVER_RESULTS = (
    "advisor_tool_result",
    "bash_code_execution_tool_result",
    "code_execution_tool_result",
    "mcp_tool_result",
    "text_editor_code_execution_tool_result",
    "tool_search_tool_result",
    "web_fetch_tool_result",
    "web_search_tool_result",
)
SERVER_BLOCKS = (*_SERVER_CALLS, *_SERVER_RESULTS, "compaction", "container_upload", "fallback", "mcp_tool_listing")

# The words that say what kind of thing a value is are left out of the trace, since clients have their own for them.
_CITATION = record(
    type=text(),
    cited_text=traced(text()),
    url=traced(text()),
    title=traced(text()),
    document_title=traced(text()),
    encrypted_index=traced(text()),
    source=traced(text()),
    file_id=text(),
    document_index=whole(),
    search_result_index=whole(),
    **{f"{end}_{unit}": whole() for end in ("start", "end") for unit in ("char_index", "block_index", "page_number")},
)
_SERVER_CALL = content(id=traced(required(text())), name=required(text()), input=OBJECT, server_name=text(), caller=ANY)
_SERVER_RESULT = content(tool_use_id=required(text()), content=traced(ANY), is_error=ANY, caller=ANY)
_COMPACTION = content(content=traced(text()), encrypted_content=traced(text()))
_BLOCK = by_type(
    {
        "text": content(text=required(text()), citations=list_of(_CITATION)),
        "thinking": content(thinking=required(text()), signature=traced(text())),
        "redacted_thinking": content(data=traced(required(text()))),
        "tool_use": content(id=text(), name=text(), input=ANY, caller=OBJECT, toolset_name=traced(text())),
        "compaction": _COMPACTION,
        **dict.fromkeys(_SERVER_CALLS, _SERVER_CALL),
        **dict.fromkeys(_SERVER_RESULTS, _SERVER_RESULT),
    }
)


def _usage(input_tokens: Field) -> Field:
    return record(
        input_tokens=input_tokens,
        output_tokens=required(whole()),
        cache_creation_input_tokens=whole(),
        cache_read_input_tokens=whole(),
        output_tokens_details=record(thinking_tokens=whole()),
        cache_creation=OBJECT,
        server_tool_use=OBJECT,
        iterations=list_of(OBJECT),
        service_tier=text(),
        inference_geo=text(),
        speed=text(),
    )


_ENDING = {
    "stop_reason": text(),
    "stop_sequence": traced(text()),
    "stop_details": record(type=text(), category=traced(text()), explanation=traced(text())),
    "container": record(id=traced(text()), expires_at=ANY, skills=ANY),
}
MESSAGE = record(
    id=required(text()),
    type=required(text("message")),
    role=required(text("assistant")),
    model=required(text()),
    content=required(list_of(_BLOCK)),
    usage=_usage(input_tokens=required(whole())),
    context_management=ANY,
    diagnostics=ANY,
    **_ENDING,
)
_DELTA = by_type(
    {
        "text_delta": content(text=required(text())),
        "thinking_delta": content(thinking=required(text()), estimated_tokens=ANY),
        "signature_delta": content(signature=traced(required(text()))),
        "input_json_delta": content(partial_json=required(text())),
        "citations_delta": content(citation=required(_CITATION)),
        "compaction_delta": _COMPACTION,
    }
)

EVENT = by_type(
    {
        "message_start": record(message=required(MESSAGE)),
        "content_block_start": record(index=whole(), content_block=required(_BLOCK)),
        "content_block_delta": record(index=whole(), delta=required(_DELTA)),
        "content_block_stop": record(index=whole()),
        "message_delta": record(
            delta=required(record(**_ENDING)), usage=_usage(input_tokens=whole()), context_management=ANY
        ),
        "message_stop": record(),
        "ping": record(),
        "error": OBJECT,
    },
    is_content=False,
)
