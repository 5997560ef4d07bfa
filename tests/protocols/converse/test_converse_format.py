"""Reading and writing Converse's bytes."""

import json
import random

import pytest
from botocore.eventstream import EventStreamBuffer

from conformance.core.event_stream import EVENT_STREAM, write_frame
from conformance.core.http import Response
from conformance.core.redaction import Redactor
from conformance.rules.contexts import ResponseContext
from tests.protocols.converse.samples import BEDROCK, CONVERSE, START, decode, delta, ending, findings, request, stream

PARIS = stream(START, delta(text="Par"), delta(text="is."), *ending())
CALL = {"contentBlockStart": {"contentBlockIndex": 0, "start": {"toolUse": {"toolUseId": "a", "name": "pay"}}}}
STOP = {"contentBlockStop": {"contentBlockIndex": 0}}
NO_TOKENS = {"inputTokens": 0, "outputTokens": 0, "totalTokens": 0}


def test_a_stream_is_whole_only_from_its_stop_reason_on():
    stop_ends = EVENT_STREAM.split(PARIS)[3].end

    assert next(size for size in range(12, len(PARIS) + 1) if not decode(PARIS[:size]).cut) == stop_ends
    assert decode(PARIS).reply.text == "Paris."


@pytest.mark.parametrize(
    ("body", "broken"),
    [
        (PARIS, {}),
        (PARIS.replace(b"Par", b"Pbr"), {"wire.binary-frame": "must"}),
        (PARIS.replace(b"Par", b"<SECRET>"), {"wire.binary-frame": "should"}),
        (PARIS.decode(errors="replace").encode(), {"wire.binary-frame": "should"}),
        (stream(START, delta(text="Hi"), {"newEvent": {}}, *ending()), {}),
        (stream(START, delta(text="No."), *ending("guardrail_intervened", NO_TOKENS)), {}),
        (stream(START, delta(text="Hi"), *ending(usage=NO_TOKENS)), {"wire.usage-zero"}),
        (stream(delta(text="Hi"), *ending()), {"wire.event-order"}),
        (stream(START, delta(text="Hi"), *ending("done")), {"wire.finish-value"}),
        (stream(START, delta(text="Hi"), ending()[0], *ending()), {"wire.finish-once"}),
        (stream(START, CALL, *ending("tool_use")), {"wire.block-closed"}),
        (stream(START, CALL, STOP, delta(text="Hi"), *ending("tool_use")), {"wire.block-index"}),
        (stream(START, delta(text="Hi"), {"": {"text": "!"}}, *ending()), {"wire.event-name"}),
        (stream(START, delta(text="Hi")) + write_frame("contentBlockDelta", b"{") + stream(*ending()), {"wire.json"}),
        (b'{"choices": []}', {"wire.message"}),
    ],
    ids=lambda value: "-".join(value) or "sound" if not isinstance(value, bytes) else "",
)
def test_a_fault_of_a_response_gives_one_finding(body, broken):
    assert (findings(body) if isinstance(broken, dict) else set(findings(body))) == broken


def test_an_error_has_bedrocks_envelope_and_not_openais():
    assert findings(b'{"message": "No."}', 400) == findings(b'{"Message": "No."}', 403) == {}
    assert set(findings(b'{"error": {"message": "No."}}', 400)) == {"wire.error-shape"}


def test_reading_goes_on_after_a_frame_that_a_recorder_changed():
    assert decode(PARIS.replace(b"Par", b"<SECRET>")).reply.text == "<SECRET>is."


def test_a_blanked_secret_leaves_frames_that_botocore_reads():
    secret = "sk-0123456789abcdef"
    body = stream(START, delta(text=f"It is {secret[:8]}"), delta(text=secret[8:]), *ending())
    blanked = Redactor().including([secret]).response(Response((body[:50], body[50:])))
    (buffer := EventStreamBuffer()).add_data(blanked.body)

    assert len(list(buffer)) == 5
    assert decode(blanked.body).reply.text == "It is " + "*" * len(secret)


def test_results_keep_each_frame_as_text_that_gives_its_bytes_again():
    failed = stream(START, {"throttlingException": {"message": "Wait."}})
    for body in (PARIS, failed, PARIS[:-9], PARIS.replace(b"Par", b"P\\r")):
        texts = list(map(EVENT_STREAM.as_text, EVENT_STREAM.split(body)))
        assert b"".join(map(EVENT_STREAM.from_text, texts)) == body
        assert texts[0] == 'event: messageStart\ndata: {"role": "assistant"}'


def test_a_frame_that_says_it_is_huge_is_over_the_limit_at_once():
    assert EVENT_STREAM.meter()(PARIS) is None
    assert "16 MiB" in EVENT_STREAM.meter()(PARIS + write_frame("metadata", bytes(2**24))[:12])


def test_any_bytes_and_any_json_can_be_judged():
    seeded = random.Random(1)
    keys = "text toolUse toolResult reasoningContent reasoningText redactedContent citation citationsContent content"
    keys += " input delta start contentBlockIndex usage stopReason output message messages role system cachePoint"
    keys += " document source name toolConfig tools toolSpec inputSchema json inputTokens cacheReadInputTokens"

    def value(depth):
        if depth and seeded.random() < 0.8:
            fields = {key: value(depth - 1) for key in seeded.sample(keys.split(), 5)}
            return seeded.choice([fields, fields, [fields]])
        return seeded.choice([None, "", "user", "assistant", 1, True, [], [1], {}])

    names = ("messageStart", "contentBlockStart", "contentBlockDelta", "contentBlockStop", "messageStop", "metadata")
    for _ in range(200):
        kind = seeded.choice(keys.split()[:7])
        odd = stream(*({seeded.choice(names): value(2)} for _ in range(3)), delta(**{kind: value(2)}))
        plain = json.dumps({"output": {"message": {"content": [{kind: value(2)}]}}, "usage": value(1)}).encode()
        at = seeded.randrange(len(PARIS))
        message = {"role": seeded.choice(["user", "assistant"]), "content": [{kind: value(2)}, value(2)]}
        prompt = CONVERSE.parse_request(request({"messages": [message], "toolConfig": value(3)}), BEDROCK)
        for body in (odd, plain, PARIS[:at] + seeded.randbytes(3) + PARIS[at + seeded.randrange(9) :]):
            assert isinstance(CONVERSE.rules.wire.judge(ResponseContext(decode(body), BEDROCK, prompt)), dict)
