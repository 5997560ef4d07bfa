"""The fields of a response and of its events, as the types of openai 3.76.1 have them."""

from conformance.core.wire_format import (
    ANY,
    OBJECT,
    Field,
    by_type,
    content,
    list_of,
    number,
    record,
    required,
    text,
    traced,
    whole,
)

# The items of tools other than functions, and of the server's own steps. All that they hold is traced.
_OTHER_ITEMS = """
    additional_tools apply_patch_call apply_patch_call_output clock_call clock_call_output code_interpreter_call
    computer_call computer_call_output configuration_update current_time_reminder custom_tool_call_output
    file_search_call function_call_output image_generation_call local_shell_call local_shell_call_output
    mcp_approval_request mcp_approval_response mcp_call mcp_list_tools program program_output reasoning_deadline
    shell_call shell_call_output tool_search_call tool_search_output video_metadata_call video_metadata_call_output
    video_read_call video_read_call_output web_search_call
"""
# Events that report the progress of those items. What they say comes again in `response.output_item.done`.
_PROGRESS_EVENTS = {
    "apply_patch_call_operation_diff": "delta done",
    "code_interpreter_call": "in_progress interpreting completed",
    "code_interpreter_call_code": "delta done",
    "compaction": "compacting",
    "file_search_call": "in_progress searching completed",
    "image_generation_call": "in_progress generating partial_image completed",
    "mcp_call": "in_progress completed failed",
    "mcp_call_arguments": "delta done",
    "mcp_list_tools": "in_progress completed failed",
    "shell_call_command": "added delta done",
    "shell_call_output_content": "delta done",
    "web_search_call": "in_progress searching completed",
}
# What a response repeats of its request, and other facts that are no part of the reply.
_SETTINGS = """
    access_programs background completed_at conversation frequency_penalty instructions max_output_tokens
    max_tool_calls metadata output_text parallel_tool_calls presence_penalty previous_response_id prompt
    prompt_cache_key prompt_cache_options prompt_cache_retention reasoning safety_identifier service_tier store
    temperature text tool_choice tools top_logprobs top_p truncation user
"""

_LIST = Field(list)
_ITEM_STATUS = text("in_progress", "completed", "incomplete")
_SPAN = {"start_index": whole(), "end_index": whole(), "index": whole()}
_FILE = content(file_id=traced(text()), filename=traced(text()), container_id=traced(text()), **_SPAN)
_ANNOTATION = by_type(
    {
        "url_citation": content(url=traced(text()), title=traced(text()), **_SPAN),
        **dict.fromkeys(("file_citation", "container_file_citation", "file_path"), _FILE),
    }
)
_PARTS = list_of(
    by_type(
        {
            "output_text": content(text=required(text()), annotations=list_of(_ANNOTATION), logprobs=traced(_LIST)),
            "refusal": content(refusal=required(text())),
            "summary_text": content(text=required(text())),
            "reasoning_text": content(text=required(text())),
        }
    )
)
_CALL = {"id": text(), "call_id": text(), "name": text(), "status": _ITEM_STATUS, "namespace": traced(text())}
_ITEM = by_type(
    {
        "message": content(
            id=text(), role=required(text("assistant")), status=_ITEM_STATUS, content=required(_PARTS), phase=text()
        ),
        "reasoning": content(id=text(), status=_ITEM_STATUS, summary=_PARTS, content=_PARTS, encrypted_content=text()),
        "function_call": content(arguments=ANY, **_CALL),
        "custom_tool_call": content(input=text(), **_CALL),
        **dict.fromkeys(_OTHER_ITEMS.split(), content(id=text(), status=text())),
        "compaction": content(id=text(), encrypted_content=traced(text())),
    }
)
_USAGE = record(
    input_tokens=required(whole()),
    output_tokens=required(whole()),
    total_tokens=whole(),
    input_tokens_details=record(cached_tokens=whole(), cache_write_tokens=whole()),
    output_tokens_details=record(reasoning_tokens=whole()),
)
_REASONS = ("max_output_tokens", "content_filter", "max_messages", "steered", "reasoning_deadline_exceeded")


def _response(output: Field) -> Field:
    return record(
        id=required(text()),
        object=text("response"),
        created_at=number(0),
        model=text(),
        status=text("completed", "incomplete", "failed", "cancelled", "queued", "in_progress"),
        incomplete_details=record(reason=text(*_REASONS)),
        error=ANY,
        output=output,
        usage=_USAGE,
        **dict.fromkeys(_SETTINGS.split(), ANY),
    )


def _event(**fields: Field) -> Field:
    indexes = dict.fromkeys(("sequence_number", "output_index", "content_index", "summary_index"), whole())
    return record(item_id=text(), obfuscation=ANY, **indexes, **fields)


_TEXTS = {
    "output_text": "text",
    "refusal": "refusal",
    "reasoning_summary_text": "text",
    "reasoning_text": "text",
    "reasoning": "text",
    "function_call_arguments": "arguments",
    "custom_tool_call_input": "input",
}
_STATES = ("created", "queued", "in_progress", "completed", "incomplete", "failed")
_PART_EVENTS = [f"{part}.{step}" for part in ("content_part", "reasoning_summary_part") for step in ("added", "done")]
# A stream says each item up to three times. Its values are taken once, from `output_item.done`.
_EVENTS = {
    **dict.fromkeys(_STATES, _event(response=required(_response(_LIST)))),
    "output_item.added": _event(item=OBJECT),
    "output_item.done": _event(item=required(_ITEM)),
    "output_text.annotation.added": _event(annotation=OBJECT, annotation_index=whole()),
    **dict.fromkeys(_PART_EVENTS, _event(part=required(OBJECT), status=ANY)),
    **{f"{stem}.delta": _event(delta=required(text()), logprobs=_LIST) for stem in _TEXTS},
    **{f"{stem}.done": _event(logprobs=_LIST, name=text(), **{key: text()}) for stem, key in _TEXTS.items()},
    **{f"{stem}.{step}": ANY for stem, steps in _PROGRESS_EVENTS.items() for step in steps.split()},
}

BODY = _response(required(list_of(_ITEM)))
EVENT = by_type(
    {"error": ANY, "keepalive": ANY, **{f"response.{name}": each for name, each in _EVENTS.items()}}, is_content=False
)
