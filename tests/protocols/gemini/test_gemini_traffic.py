"""Somebody else's Gemini traffic, as `audit` and `watch` judge it."""

import json

import pytest

from conformance.core.http import Exchange, Request, Response
from conformance.judging.traffic import TrafficJudge
from conformance.results.schema import ScenarioInfo

URL = "https://generativelanguage.googleapis.com/v1beta/models/gemini-3-pro-preview:generateContent"
ASK = {"role": "user", "parts": [{"text": "What time is it?"}]}
RESULT = {"role": "user", "parts": [{"functionResponse": {"name": "clock", "response": {"now": "noon"}}}]}
ANSWER = {"role": "model", "parts": [{"text": "Noon."}]}


def call(signature):
    return {"role": "model", "parts": [{"functionCall": {"name": "clock"}, "thoughtSignature": signature}]}


def exchange(contents, said):
    request = {"contents": contents, "tools": [{"functionDeclarations": [{"name": "clock"}]}]}
    usage = {"promptTokenCount": 5, "candidatesTokenCount": 2, "totalTokenCount": 7}
    reply = {"candidates": [{"content": said, "finishReason": "STOP"}], "usageMetadata": usage}
    body, status = (
        (reply, 200) if said else ({"error": {"message": "Function call is missing a thought_signature."}}, 400)
    )
    return Exchange(Request(json.dumps(request).encode(), URL), Response((json.dumps(body).encode(),), status))


def findings(*exchanges):
    judge = TrafficJudge()
    cases = [each.case for one in exchanges for each in judge.judge(judge.read(one), "x", ScenarioInfo(title="x"))]
    return [(finding.rule, finding.level) for case in cases for finding in case.findings]


def test_a_signature_tells_apart_two_replies_that_are_otherwise_the_same():
    twice = [exchange([ASK], call(signature)) for signature in ("b25l", "dHdv")]

    assert findings(*twice, exchange([ASK, call("b25l"), RESULT], ANSWER)) == []


@pytest.mark.parametrize(
    ("back", "said", "level"),
    [(None, None, "must"), ("skip_thought_signature_validator", ANSWER, "must"), ("dHdv", ANSWER, "should")],
)
def test_a_lost_signature_is_a_must_unless_the_provider_vouches_for_the_request(back, said, level):
    found = findings(exchange([ASK], call("b25l")), exchange([ASK, call(back), RESULT], said))

    assert found == [("request.signature", level)]
