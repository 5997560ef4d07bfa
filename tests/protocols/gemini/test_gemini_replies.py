"""How Gemini's replies are read, and which rules they break."""

import json
import random

import pytest

from conformance.core.app_message import AppMessage
from conformance.core.http import Request, Response
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import load_provider, provider_for_url
from conformance.rules.contexts import MessageContext, ResponseContext
from conformance.sources.expected import expected_from_wire
from conformance.suite import Turn

GEMINI = PROTOCOLS["gemini"]
PROVIDER = load_provider("gemini").in_protocol("gemini")
USAGE = {"promptTokenCount": 10, "candidatesTokenCount": 2, "thoughtsTokenCount": 5, "totalTokenCount": 17}
TEXT, CALL = {"text": "Paris."}, {"functionCall": {"name": "look", "args": {"at": "it"}}}
BLOCKED = {"promptFeedback": {"blockReason": "OTHER"}, "usageMetadata": {"promptTokenCount": 3, "totalTokenCount": 3}}


def chunk(*parts, reason="STOP", usage=USAGE):
    candidate = {"content": {"role": "model", "parts": parts}, "finishReason": reason}
    return {"candidates": [candidate], "usageMetadata": usage}


def stream(*chunks, then=b""):
    return GEMINI.decode(
        Response((GEMINI.frame_chunks([json.dumps(each).encode() for each in chunks]), then)), PROVIDER
    )


def body(value, **response):
    return GEMINI.decode(Response((json.dumps(value).encode(),), **response), PROVIDER)


def broken(decoded, prompt=None, turn=None):
    return GEMINI.rules.wire.judge(ResponseContext(decoded, PROVIDER, prompt, turn))


@pytest.mark.parametrize(
    ("chunks", "rules"),
    [
        ([chunk(TEXT, reason=None), chunk(CALL, CALL)], set()),
        ([BLOCKED], set()),
        ([chunk(reason="MAX_TOKENS")], set()),
        ([chunk(TEXT, usage=USAGE | {"toolUsePromptTokenCount": 3, "totalTokenCount": 20})], set()),
        ([chunk(TEXT, reason=None)], {"wire.cut"}),
        ([chunk(reason="MALFORMED_FUNCTION_CALL")], {"wire.failed-finish"}),
        ([chunk(TEXT, reason="stop")], {"wire.finish-value"}),
        ([chunk(TEXT), chunk()], {"wire.finish-once"}),
        ([chunk(*[{"functionCall": {"id": "a", "name": "look"}}] * 2)], {"wire.tool-id"}),
        ([chunk(TEXT, usage=USAGE | {"totalTokenCount": 12})], {"wire.usage-sum"}),
        ([chunk(TEXT, usage=USAGE | {"cachedContentTokenCount": 11})], {"wire.usage-sum"}),
        ([chunk({"functionCall": {"name": "look", "args": '{"at": "it"}'}})], {"wire.type"}),
    ],
)
def test_the_rules_that_a_stream_breaks(chunks, rules):
    assert set(broken(stream(*chunks))) == rules


def test_a_body_without_a_candidate_is_no_reply():
    assert set(broken(body({"usageMetadata": USAGE}))) == {"wire.candidates"}


def test_a_stream_without_sse_is_one_list():
    decoded = body([chunk(TEXT, reason=None), chunk(TEXT)], headers={"content-type": "application/json"})

    assert (decoded.reply.text, decoded.streamed, broken(decoded)) == ("Paris.Paris.", True, {})


def test_bare_json_in_a_stream_is_an_error():
    decoded = stream(chunk(TEXT, reason=None), then=json.dumps({"error": {"message": "Busy."}}, indent=2).encode())

    assert (decoded.reply.error, set(broken(decoded))) == ("Busy.", {"wire.error-frame"})


def test_arguments_that_vertex_streams_make_one_call_that_runs_only_when_closed():
    def piece(**call):
        return chunk({"functionCall": {"willContinue": True, **call}}, reason=None)

    pieces = [
        piece(name="look"),
        piece(partialArgs=[{"jsonPath": "$.at", "stringValue": "Pa"}]),
        piece(partialArgs=[{"jsonPath": "$.at", "stringValue": "ris"}, {"jsonPath": "$.n[0]", "numberValue": 2}]),
    ]

    assert [call.args for call in stream(*pieces, chunk({"functionCall": {}})).reply.calls] == [
        {"at": "Paris", "n": [2]}
    ]
    assert [call.args for call in stream(*pieces, chunk(reason="MAX_TOKENS")).reply.calls] == [None]


def test_an_answer_that_breaks_its_schema_is_a_must_only_in_a_scenario():
    schema = {"type": "OBJECT", "properties": {"n": {"type": "INTEGER", "nullable": True}}}
    settings = {"response_mime_type": "application/json", "response_schema": schema}
    request = Request(json.dumps({"generation_config": settings}).encode(), "/v1/models/m:generateContent")
    prompt, wrong = GEMINI.parse_request(request, PROVIDER), body(chunk({"text": '{"n": "two"}'}))

    levels = [broken(wrong, prompt, turn)["wire.json-schema"].finding(1).level for turn in (Turn(user=""), None)]

    assert levels == ["must", "should"]
    assert broken(body(chunk({"text": '{"n": null}'})), prompt) == {}


@pytest.mark.parametrize("said", [BLOCKED, chunk(reason="MALFORMED_FUNCTION_CALL")])
def test_a_failure_with_status_200_may_not_become_an_empty_answer(said):
    expected = expected_from_wire(body(said), asked_for_stream=False)
    empty = AppMessage(usage=expected.reply.usage, finish_reason=expected.reply.finish_reason)

    found = [
        set(GEMINI.rules.message.judge(MessageContext(got, expected, PROVIDER, Turn(user=""))))
        for got in (empty, AppMessage(raised="ValueError"))
    ]

    assert found == [{"message.failed-finish"}, set()]


def test_any_json_can_be_read_and_judged():
    seeded, odd = random.Random(0), [None, 1, -1.5, "", "x", True, [], [1], {}, {"parts": 1}, [{}]]

    def spoilt(value):
        if seeded.random() < 0.1:
            return seeded.choice(odd)
        if isinstance(value, dict):
            return {key: spoilt(each) for key, each in value.items()}
        return list(map(spoilt, value)) if isinstance(value, list) else value

    partial = {"functionCall": {"name": "a", "willContinue": True, "partialArgs": [{"jsonPath": "$.a[1]"}]}}
    sound = chunk(TEXT, CALL | {"thoughtSignature": "QQ"}, partial, {"inlineData": {}})
    found = set()
    for _ in range(300):
        found |= {*broken(body(spoilt(sound))), *broken(stream(spoilt(sound), spoilt(sound)))}

    assert {"wire.type", "wire.json", "wire.candidates"} <= found


def test_only_googles_own_models_on_vertex_are_gemini():
    vertex = "https://us-east5-aiplatform.googleapis.com/v1beta1/projects/p/locations/us-east5"

    assert provider_for_url(f"{vertex}/publishers/google/models/gemini-2.5-pro:generateContent").name == "gemini"
    assert provider_for_url(f"{vertex}/endpoints/openapi/chat/completions") is None
