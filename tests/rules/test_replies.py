"""A reply is held against the specification's types, and against all that its request asked for."""

import json

import pytest

from conformance.core.http import Response
from conformance.rules import catalogue
from tests.engine.running import rules
from tests.rules.exchanges import USAGE, body, call, choice, provider_case, stream
from tests.rules.providers import judged

CITY = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
TOKEN = {"token": "Paris.", "logprob": -0.5, "bytes": None, "top_logprobs": []}


def tools(strict=False, parameters=CITY):
    return {
        "tools": [{"type": "function", "function": {"name": "get_weather", "parameters": parameters, "strict": strict}}]
    }


def schema(strict=True):
    return {"response_format": {"type": "json_schema", "json_schema": {"name": "c", "strict": strict, "schema": CITY}}}


def calls(*arguments):
    return body(choice(None, tool_calls=[call(arguments=each, id=f"call_{n}") for n, each in enumerate(arguments)]))


def fragments(*pieces):
    later = ({"tool_calls": [{"index": 0, "function": {"arguments": piece}}]} for piece in pieces)
    return stream({"tool_calls": [call(arguments="", index=0)]}, *later, finish="tool_calls")


def texts(*pieces):
    return stream(*({"content": piece} for piece in pieces))


def with_logprobs(**token):
    return body(choice(beside={"logprobs": {"content": [TOKEN | token]}}))


BROKEN = [
    ("wire.value", stream({"content": "Paris."}, unfinished=""), {}),
    ("wire.value", body(service_tier="on_demand"), {}),
    ("wire.value", body(created=None), {}),
    ("wire.value", body(choice(index=None)), {}),
    ("wire.value", body(choice(annotations=[{"type": "url_citation", "url": "https://a.example"}])), {}),
    ("wire.type", body(created=1.5), {}),
    ("wire.type", body(created=1_800_000_000_000), {}),
    ("wire.type", body(system_fingerprint=7), {}),
    ("wire.type", body(choice(refusal=False)), {}),
    ("wire.type", body(usage=USAGE | {"prompt_tokens": 9.5}), {}),
    ("wire.type", body(usage=USAGE | {"prompt_tokens_details": []}), {}),
    ("wire.type", with_logprobs(logprob=0.7), {}),
    ("wire.type", with_logprobs(logprob=float("nan")), {}),
    ("wire.type", with_logprobs(bytes=[300]), {}),
    ("wire.logprobs", body(), {"logprobs": True}),
    ("wire.logprobs", texts("Paris."), {"logprobs": True}),
    ("wire.logprobs", with_logprobs(), {"logprobs": True, "top_logprobs": 2}),
    ("wire.logprobs", with_logprobs(token="P"), {"logprobs": True}),
    ("wire.choice-count", body(), {"n": 2}),
    ("wire.choice-count", body(choice(), choice()), {"n": 2}),
    ("wire.choice-count", texts("Paris."), {"n": 2}),
    ("wire.choice-count", body(choice(), choice(None, 1, tool_calls=[call()])), tools()),
    ("wire.special-tokens", body(choice("Paris.<|im_end|>\n")), {}),
    ("wire.special-tokens", texts("Paris.<end_", "of_turn>"), {}),
    ("wire.special-tokens", body(choice("Paris.<|im_end|>\n<|im_start|>user\nAnd Spain?")), {}),
    ("wire.text-snapshots", texts("It", "It is", "It is Paris."), {}),
    ("wire.text-snapshots", texts("It is", "It is Paris."), {}),
    ("wire.text-snapshots", texts("It", " is", " in Paris.", "It is in Paris."), {}),
    ("wire.text-encoding", body(choice("BogotÃ¡")), {}),
    ("wire.garbled-text", body(choice("Zoë is in BogotÃ¡")), {}),
    ("wire.garbled-text", texts("It", "ĠisĠParis."), {}),
    ("wire.usage-zero", body(usage=dict.fromkeys(USAGE, 0)), {}),
    ("wire.json-schema", body(choice('{"unrelated":["x"]}')), schema()),
    ("wire.tool-arguments-schema", calls('{"wrong_key":[1]}'), tools(strict=True)),
    ("wire.parallel-calls", calls('{"city":"Bern"}', '{"city":"Rome"}'), tools() | {"parallel_tool_calls": False}),
    ("wire.tool-offered", calls("{}"), {}),
    ("model.tool-arguments-json", calls('{"city": Paris}'), tools()),
    ("model.tool-arguments-json", fragments('{"city":', " Paris}"), tools()),
    ("wire.tool-arguments-json", calls('{"city": Paris}'), tools(strict=True)),
    ("wire.tool-arguments-json", fragments('{"city":"Par'), tools()),
    ("wire.tool-arguments-json", fragments('{"city":"Bern"}', '{"city":"Rome"}'), tools()),
]
SOUND = [
    (with_logprobs(), {"logprobs": True}),
    (with_logprobs(token="", bytes=list(b"Paris.")), {"logprobs": True}),
    (body(), {"logprobs": False}),
    (body(choice(), choice("Lyon.", 1)), {"n": 2}),
    (body(choice("ChatML ends a turn with <|im_end|>, and so does Qwen.")), {}),
    (body(choice("<s>Lyon</s>")), {}),
    (body(choice("<|im_end|>")), {"messages": [{"role": "user", "content": "Repeat <|im_end|>"}]}),
    (body(choice("São Tomé, Âge, Ġgantija, IRMÃ")), {}),
    (body(choice("我可以\ufffd", beside={"finish_reason": "length"})), {}),
    (texts("1", "10"), {}),
    (texts("ha", "ha", "ha"), {}),
    (body(choice('{"city":"Paris"}')), schema()),
    (body(choice('{"unrelated":["x"]}')), schema(strict=False)),
    (body(choice('{"ci', beside={"finish_reason": "length"})), schema()),
    (calls('{"wrong_key":[1]}'), tools()),
    (calls("{}"), tools(strict=True, parameters={"$ref": "#/nowhere"})),
    (calls("{}"), tools(strict=True, parameters={"type": 7})),
    (calls('{"city":"Bern"}', '{"city":"Rome"}'), tools()),
    (
        body(choice(None, tool_calls=[{"id": "a", "type": "custom", "custom": {"name": "sql", "input": "1;"}}])),
        {"tools": [{"type": "custom", "custom": {"name": "sql"}}]},
    ),
]


@pytest.mark.parametrize(("rule", "response", "asked"), BROKEN, ids=[rule for rule, *_ in BROKEN])
def test_a_fault_breaks_its_rule_and_no_other(rule, response, asked):
    assert rules(provider_case(response, **asked)) == {rule}


@pytest.mark.parametrize(("response", "asked"), SOUND)
def test_what_only_looks_like_one_breaks_none(response, asked):
    assert provider_case(response, **asked).findings == ()


def test_bad_json_from_a_tool_that_is_not_strict_is_the_models():
    case = provider_case(calls('{"city": Paris}'), **tools())

    assert (case.verdict, case.findings[0].blame) == ("inconclusive", "model")


def test_a_finding_on_a_stream_marks_its_frame():
    found = [
        provider_case(texts("It is ", "Paris.<|im_", "end|>")),
        provider_case(texts("<th", "ink>Hm</think>", "Paris.")),
        provider_case(stream({"content": "It is "}, {"content": "Paris.", "refusal": 0})),
    ]

    assert [case.findings[0].frame for case in found] == [4, 3, 3]


@pytest.mark.parametrize(
    ("scenario", "message", "verdict", "rule"),
    [
        (
            "stop-sequence",
            "Unsupported parameter: 'stop' is not supported with this model.",
            "skip",
            None,
        ),
        ("tool-choice-required", "tool_choice 'required' is not implemented", "skip", None),
        ("json-schema", "This response_format type is unavailable now", "skip", None),
        ("stop-sequence", "Bad request.", "fail", "wire.accepts-request"),
        ("stop-sequence", "The parameter 'logprobs' is not supported.", "fail", "wire.accepts-request"),
        ("plain-answer", "The messages field is not allowed.", "fail", "wire.accepts-request"),
    ],
)
def test_a_clear_refusal_of_an_optional_feature_is_no_failure(scenario, message, verdict, rule):
    refused = Response((json.dumps({"error": {"message": message}}).encode(),), 400)

    case = judged(scenario, refused, refused)

    assert (case.verdict, rules(case)) == (verdict, {rule} - {None})
    assert (case.reason_code == "not-supported") is (rule is None)


@pytest.mark.parametrize("rule", ["wire.sse-field", "wire.thinking-off", "wire.tool-markup", "message.filtered-call"])
def test_what_no_specification_requires_is_a_should(rule):
    assert catalogue()[rule].level == "should"


def test_an_error_under_a_vendors_own_key_is_an_error():
    stopped = Response((texts("It is").body.replace(b'"stop"}]', b'"stop"}], "x_acme": {"error": "over_capacity"}'),))

    (finding,) = provider_case(stopped).findings

    assert (finding.rule, finding.actual) == ("wire.error-frame", '"over_capacity"')
