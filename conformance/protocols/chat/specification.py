"""The fields of Chat Completions, by the types in OpenAI's SDK, and the vendors' fields that we compare.

A field that is `ANY` or `untyped` here has its type checked by a rule of its own, or is a vendor's envelope.
"""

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
    untyped,
    whole,
)

FINISH_REASONS = ("stop", "length", "tool_calls", "content_filter", "function_call")
_SERVICE_TIERS = ("auto", "default", "flex", "scale", "priority", "fast")
_UNIX_SECONDS = whole(maximum=2**32 - 1)

_ROUNDING = 0.01
"""The log of a probability of 1 may come out a little above 0."""
_TOKEN = {
    "token": required(text()),
    "logprob": required(number(maximum=_ROUNDING)),
    "bytes": list_of(whole(maximum=255)),
}
_LOGPROBS = list_of(record(**_TOKEN, top_logprobs=required(list_of(record(**_TOKEN)))))

_CITATION = record(
    url=required(text()), title=required(text()), start_index=required(whole()), end_index=required(whole())
)

_CALL = content(
    index=whole(),
    id=text(),
    type=text("function", "custom"),
    function=content(name=text(), arguments=ANY),
    custom=content(name=text(), input=text()),
    extra_content=ANY,
)

_READ_PARTS = ("", "text", "output_text", "thinking", "reasoning", "reasoning_content")

_MESSAGE = content(
    role=ANY,
    content=untyped(list_of(untyped(by_type(dict.fromkeys(_READ_PARTS, ANY))))),
    refusal=text(),
    tool_calls=untyped(list_of(_CALL)),
    annotations=traced(list_of(by_type({"url_citation": record(url_citation=required(_CITATION))}))),
    audio=traced(record(id=text(), data=text(), transcript=text(), expires_at=whole())),
    function_call=traced(record(name=text(), arguments=text())),
    # Vendors' fields that the reasoning rules compare:
    reasoning_content=ANY,
    reasoning=ANY,
    reasoning_details=ANY,
    # Vendors' labels and padding, which say nothing that the model said:
    index=ANY,
    name=ANY,
    channel=ANY,
    padding=ANY,
)

_USAGE = record(
    prompt_tokens=required(whole()),
    completion_tokens=required(whole()),
    total_tokens=required(whole()),
    prompt_tokens_details=record(
        cached_tokens=whole(),
        cache_write_tokens=whole(),
        cache_creation_input_tokens=ANY,
        cache_creation_tokens=ANY,
        audio_tokens=whole(),
        text_tokens=traced(whole()),
        image_tokens=traced(whole()),
    ),
    completion_tokens_details=record(
        reasoning_tokens=whole(),
        audio_tokens=whole(),
        text_tokens=traced(whole()),
        accepted_prediction_tokens=traced(whole()),
        rejected_prediction_tokens=traced(whole()),
    ),
    # Vendors' spellings of counts that we compare:
    prompt_cache_hit_tokens=ANY,
    cached_tokens=ANY,
    num_cached_tokens=ANY,
    cache_read_input_tokens=ANY,
    cache_creation_input_tokens=ANY,
    cache_write_tokens=ANY,
    reasoning_tokens=ANY,
)


def _reply(**said: Field) -> Field:
    choice = record(
        index=required(whole()),
        finish_reason=text(*FINISH_REASONS),
        logprobs=traced(record(content=_LOGPROBS, refusal=_LOGPROBS)),
        usage=ANY,
        **said,
    )
    return record(
        id=ANY,
        object=ANY,
        model=ANY,
        created=_UNIX_SECONDS,
        choices=required(untyped(list_of(choice))),
        usage=_USAGE,
        service_tier=text(*_SERVICE_TIERS),
        system_fingerprint=text(),
        obfuscation=text(),
        metadata=OBJECT,
        base_resp=ANY,
    )


BODY = _reply(message=untyped(_MESSAGE))
CHUNK = _reply(delta=untyped(_MESSAGE))
