"""What a simulated Gemini refuses, for which models, and which rule says why."""

import base64

import httpx
import pytest

import conformance
from conformance.modes.gateway.translation import parameters
from conformance.protocols.registry import PROTOCOLS

THREE, EARLIER, NEWEST = "gemini-3-flash-preview", "gemini-2.5-flash", "gemini-3.6-flash"
ASK = {"role": "user", "parts": [{"text": "Is Paris or Oslo warmer?"}]}
RESULT = {"functionResponse": {"name": "weather", "response": {"output": "18 C"}}}
CALL = {"functionCall": {"name": "weather", "args": {}}, "thoughtSignature": "skip_thought_signature_validator"}
CALLS = {"reply": {"tool_calls": [{"name": "weather", "args": {"city": city}} for city in ("Paris", "Oslo")]}}
ANSWER = {"reply": {"text": "Paris."}}


@pytest.fixture(scope="module")
def http():
    with httpx.Client(trust_env=False) as client:
        yield client


def turn(role, *parts):
    return {"role": role, "parts": list(parts)}


def post(http, simulated, model, **body):
    return http.post(f"{simulated.base_url}/v1beta/models/{model}:generateContent", json=body)


def declaring(**fields):
    return {"contents": [ASK], "tools": [{"function_declarations": [{"name": "save", **fields}]}]}


def holding(schema):
    return {"type": "OBJECT", "properties": {"value": schema}}


REFUSED = [
    ("request.content-parts", {"contents": [turn("user", {"type": "text", "text": "Hello."})]}),
    ("request.role", {"contents": [turn("system", {"text": "Be brief."}), ASK]}),
    ("request.empty-message", {"contents": [ASK, turn("model"), ASK]}),
    ("request.tool-pairing", {"contents": [ASK, turn("user", RESULT)]}),
    ("request.tool-pairing", {"contents": [ASK, turn("model", CALL, CALL), turn("user", RESULT)]}),
    ("request.results-together", {"contents": [ASK, turn("model", CALL, CALL), *[turn("user", RESULT)] * 2]}),
    ("request.turn-order", {"contents": [turn("model", CALL), turn("user", RESULT)]}),
    (
        "request.unsigned-call",
        {"contents": [ASK, turn("model", {"functionCall": {"name": "a"}}), turn("user", RESULT)]},
    ),
    (
        "request.foreign-signature",
        {"contents": [ASK, turn("model", CALL | {"thoughtSignature": "Zm9yZWlnbg=="}), turn("user", RESULT)]},
    ),
    (
        "request.tool-arguments",
        {
            "contents": [
                ASK,
                turn("model", CALL),
                turn("user", {"functionResponse": {"name": "weather", "response": "18 C"}}),
            ]
        },
    ),
    ("request.schema-limits", declaring(parameters=holding({"type": "ARRAY"}))),
    ("request.schema-limits", declaring(parameters=holding({"type": ["string", "null"]}))),
    ("request.schema-limits", declaring(parameters={"type": "object", "additionalProperties": False})),
    ("request.well-formed", declaring(name="1 2 3")),
    ("request.well-formed", {"contents": [ASK], "generation_config": {"temperature": 3}}),
]


@pytest.mark.parametrize(("rule", "body"), REFUSED)
def test_a_request_is_refused_as_the_service_would(http, rule, body):
    with conformance.simulate("gemini", protocol="gemini") as simulated:
        response = post(http, simulated, THREE, **body)

    assert (response.status_code, response.json()["error"]["status"]) == (400, "INVALID_ARGUMENT")
    assert [finding.rule for finding in simulated.findings] == [rule]


@pytest.mark.parametrize(
    "body",
    [
        declaring(parameters_json_schema={"$schema": "x", "type": "object", "additionalProperties": False}),
        declaring(parameters={"type": "object", "properties": {"const": {"type": "array", "items": {}}}}),
        {"contents": {"parts": {"text": "Hello."}}, "system_instruction": {"parts": {"text": "Be brief."}}},
        {"contents": [ASK, turn("model", CALL), turn("function", RESULT)]},
        {"contents": [ASK], "generationConfig": {"thinkingConfig": {"thinking_level": "low"}, "topK": None}},
    ],
)
def test_each_spelling_that_the_service_reads_is_taken(http, body):
    with conformance.simulate("gemini", protocol="gemini") as simulated:
        assert post(http, simulated, THREE, **body).status_code == 200

    assert simulated.findings == []


def test_a_request_with_no_turns_is_refused(http):
    with conformance.simulate("gemini", protocol="gemini") as simulated:
        assert post(http, simulated, THREE, contents=[], systemInstruction=ASK).status_code == 400


@pytest.mark.parametrize(("model", "status"), [(THREE, 200), (NEWEST, 400)])
def test_only_the_newest_flash_refuses_a_prefill(http, model, status):
    with conformance.simulate("gemini", protocol="gemini") as simulated:
        assert post(http, simulated, model, contents=[ASK, turn("model", {"text": "It is"})]).status_code == status


def test_a_gateway_may_spell_a_parameter_either_way():
    bodies = [{"generationConfig": {"topP": 0.25}}, {"generation_config": {"top_p": 0.25}}, {}]

    assert [parameters()["top-p"].read(PROTOCOLS["gemini"], body) for body in bodies] == [0.25, 0.25, None]


def signed_with(change):
    return lambda part: part.update(thoughtSignature=change(part["thoughtSignature"]))


@pytest.mark.parametrize(
    ("model", "change", "status", "rules"),
    [
        (THREE, signed_with(str), 200, []),
        (
            THREE,
            signed_with(lambda each: base64.urlsafe_b64encode(base64.b64decode(each)).decode().rstrip("=")),
            200,
            [],
        ),
        (THREE, signed_with(lambda each: None), 400, ["request.signature"]),
        (THREE, signed_with(lambda each: CALL["thoughtSignature"]), 200, ["request.signature"]),
        (THREE, signed_with(lambda each: base64.b64encode(each.encode()).decode()), 400, ["request.signature"]),
        (THREE, lambda part: part["functionCall"].pop("id"), 200, ["request.call-id"]),
        (EARLIER, signed_with(str), 200, []),
        (EARLIER, signed_with(lambda each: None), 200, ["request.opaque-value"]),
    ],
)
def test_what_has_to_go_back_depends_on_the_model(http, model, change, status, rules):
    with conformance.simulate("gemini", protocol="gemini", replies=[CALLS, ANSWER]) as simulated:
        said = post(http, simulated, model, contents=[ASK]).json()["candidates"][0]["content"]
        ids = [part["functionCall"].get("id") for part in said["parts"]]
        results = [{"functionResponse": RESULT["functionResponse"] | {"id": id}} for id in ids]
        change(said["parts"][0])
        response = post(http, simulated, model, contents=[ASK, said, turn("user", *results)])

    assert all(ids) == (model == THREE)
    assert (response.status_code, [finding.rule for finding in simulated.findings][:1]) == (status, rules)
