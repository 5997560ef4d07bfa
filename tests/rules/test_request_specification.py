"""Requests against their protocol's types and their provider's limits, as `audit` and the simulators see them."""

import base64
import copy
import json
import random
import runpy
from operator import methodcaller
from pathlib import Path

import pytest
from packaging.version import Version

from conformance.core.http import Exchange, Request, Response
from conformance.core.json_values import encode
from conformance.judging.earlier_replies import as_held
from conformance.judging.traffic import TrafficJudge
from conformance.judging.unknown_client import broken_rules, request_context
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import load_provider
from conformance.recordings import NotARecording, read_recording, recordings_in
from conformance.results.schema import ScenarioInfo
from tests.rules.request_mutations import VENDORS, last_turn, mutants
from tests.rules.request_mutations import broken_rules as broken_in_scenario

PATHS = {"chat": "/v1/chat/completions", "messages": "/v1/messages", "responses": "/v1/responses"}
HI = {"role": "user", "content": "Hi"}
SOUND = {
    "chat": {"model": "m", "messages": [HI]},
    "messages": {"model": "m", "max_tokens": 2000, "messages": [HI]},
    "responses": {"model": "m", "input": [HI]},
}
PDF = base64.b64encode(b"%PDF-1.4 and so on").decode()
SYSTEM, REPLY = {"role": "system", "content": "Be brief."}, {"role": "assistant", "content": "Hello."}
CLOSED = {"type": "object", "additionalProperties": False}


def says(role, *blocks):
    return {"messages": [*([HI] if role != "user" else []), {"role": role, "content": list(blocks)}]}


def block(kind, media_type, data=PDF):
    return {"type": kind, "source": {"type": "base64", "media_type": media_type, "data": data}}


def marked(*ttls):
    mark = [{"type": "ephemeral"} | ({"ttl": ttl} if ttl else {}) for ttl in ttls]
    return says("user", *({"type": "text", "text": "Hi", "cache_control": each} for each in mark))


def function(parameters, **more):
    return {"tools": [{"type": "function", "function": {"name": "f", "parameters": parameters, **more}}]}


def tool(schema, **more):
    return {"tools": [{"name": "f", "input_schema": schema, **more}]}


def request(protocol, fields):
    return Request(encode(SOUND[protocol] | fields), PATHS[protocol])


def refusals(provider, protocol, sent):
    """The rules for which the simulated provider turns a request down."""
    wire = PROTOCOLS[protocol]
    provider = wire.provider_for(provider.in_protocol(protocol), sent)
    prompt = wire.parse_request(sent, provider)
    context = request_context(sent, prompt, provider, [as_held(each, provider) for each in prompt.messages])
    return [id for id, each in broken_rules(wire, context, may_trim=True).items() if each.refusal]


def client_cases(provider, *exchanges, private=False):
    judge = TrafficJudge(provider and load_provider(provider), private, repeats=True)
    return [judge.judge(judge.read(each), "a", ScenarioInfo(title="A"))[1].case for each in exchanges]


def refused(protocol, fields, error, status=400):
    return Exchange(request(protocol, fields), Response((encode(error),), status))


def saying(message, **more):
    return {"error": {"message": message, "type": "invalid_request_error", **more}}


def told(case):
    return " ".join(f"{each.summary} {each.expected} {each.actual}" for each in case.findings)


REFUSED = [
    ("anthropic", "messages", {"messages": []}, "well-formed", "messages"),
    ("anthropic", "messages", says("user", block("image", "application/pdf")), "well-formed", "media_type"),
    ("anthropic", "messages", says("user", block("document", "application/msword")), "well-formed", "media_type"),
    ("anthropic", "messages", says("user", block("image", "image/png")), "media", "application/pdf"),
    ("anthropic", "messages", says("user", block("image", "image/png", "A" * 11_000_000)), "media", "bytes"),
    ("anthropic", "messages", says("assistant", block("image", "image/png", "AAAA")), "well-formed", "content[0].type"),
    ("anthropic", "messages", {"system": None}, "well-formed", "`system` is null"),
    ("anthropic", "messages", {"temperature": 1.5}, "well-formed", "at most 1"),
    ("anthropic", "messages", {"seed": 1}, "well-formed", "`seed` is no field"),
    ("anthropic", "messages", says("user", {"type": "text", "text": "Hi", "id": "a"}), "well-formed", "content[0].id"),
    ("anthropic", "messages", {"thinking": {"type": "enabled", "budget_tokens": 5}}, "well-formed", "budget_tokens"),
    ("anthropic", "messages", {"tools": [{"name": "f"}]}, "well-formed", "input_schema"),
    ("anthropic", "messages", marked(*[None] * 6), "cache-limits", "at most 4"),
    ("anthropic", "messages", marked(None, "1h"), "cache-limits", "1h after 5m"),
    ("anthropic", "messages", marked("2h"), "well-formed", "ttl"),
    ("anthropic", "messages", tool({"type": "object", "oneOf": [{}]}), "schema-limits", "oneOf"),
    (
        "anthropic",
        "messages",
        tool(CLOSED | {"properties": {"a": {"$ref": "#"}}}, strict=True),
        "schema-limits",
        "itself",
    ),
    ("anthropic", "messages", {"messages": [HI, REPLY, SYSTEM, HI]}, "system-place", "message 3"),
    ("anthropic", "messages", {"model": "claude-haiku-4-5", "messages": [HI, SYSTEM]}, "system-place", "message 2"),
    ("vllm", "chat", {"model": "Qwen/Qwen3.5-27B", "messages": [SYSTEM, HI, SYSTEM]}, "system-place", "message 3"),
    ("deepseek", "chat", {"messages": []}, "well-formed", "messages"),
    ("deepseek", "chat", {"messages": [{"role": "human", "content": "Hi"}]}, "well-formed", "role"),
    ("openai", "chat", {"top_k": 5}, "well-formed", "top_k"),
    ("openai", "chat", {"reasoning_effort": "much"}, "well-formed", "reasoning_effort"),
    ("openai", "chat", {"stop": list("abcde")}, "well-formed", "at most 4"),
    ("openai", "chat", says("user", {"type": "thinking"}), "content-parts", "thinking"),
    ("openai", "chat", says("system", {"type": "image_url", "image_url": {"url": "a"}}), "well-formed", "type"),
    ("openai", "chat", function({"type": "object"}, strict=True), "schema-limits", "additionalProperties"),
    ("openai", "chat", function(CLOSED | {"properties": {"a": {}}}, strict=True), "schema-limits", "required"),
    ("openai", "chat", function({"properties": {"a": {"type": "array"}}}), "schema-limits", "properties.a"),
    ("openai", "chat", function({"properties": {"a": {"type": "str"}}}), "schema-limits", "properties.a"),
    ("openai", "responses", {"input": [HI | {"name": "a"}]}, "well-formed", "input[0].name"),
    (
        "openai",
        "responses",
        {"tools": [{"type": "function", "function": {"name": "f"}}]},
        "well-formed",
        "tools[0].name",
    ),
]


@pytest.mark.parametrize(("provider", "protocol", "fields", "rule", "named"), REFUSED, ids=range(len(REFUSED)))
def test_what_a_provider_refuses_is_found_and_its_simulator_refuses_it(provider, protocol, fields, rule, named):
    (case,) = client_cases(provider, refused(protocol, fields, saying("No.")))

    assert (case.verdict, case.findings[0].rule) == ("fail", f"request.{rule}")
    assert named in told(case)
    assert refusals(load_provider(provider), protocol, request(protocol, fields)) == [f"request.{rule}"]


CALL = {"type": "function_call", "call_id": "a", "name": "f", "arguments": "{}"}
RESULT = {"type": "function_call_output", "call_id": "a", "output": "Done."}
SEARCH = {"type": "tool_search_call", "call_id": "a", "execution": "client", "arguments": {}}
BARE_TEXT = {"input": [HI, {"role": "assistant", "content": [{"type": "output_text", "text": "Hello."}]}, HI]}
TAKEN = [
    ("anthropic", "messages", marked("1h", "1h", "5m", None) | {"cache_control": {"type": "ephemeral"}}),
    ("anthropic", "messages", {"messages": [HI, SYSTEM, REPLY, HI], "temperature": 0}),
    ("vllm", "chat", {"model": "meta-llama/Llama-3.1-8B", "messages": [HI, SYSTEM], "top_k": 5}),
    (
        "mistral",
        "chat",
        says("user", {"type": "document_url", "document_url": "a"}, {"type": "image_url", "image_url": "a"}),
    ),
    ("mistral", "chat", {"tools": [{"function": {"name": "f"}}], "tool_choice": "any"}),
    ("openai", "chat", {"model": "o3-mini", "stop": ["a"], "tools": None, "messages": [HI | {"mood": "calm"}]}),
    ("openai", "responses", BARE_TEXT),
    ("openai", "responses", {"input": [HI, REPLY | {"id": "msg_a", "status": "completed"}, CALL, RESULT]}),
    ("openai", "responses", {"input": [HI, SEARCH, RESULT]}),
]


@pytest.mark.parametrize(("provider", "protocol", "fields"), TAKEN, ids=range(len(TAKEN)))
def test_what_a_provider_takes_is_no_fault(provider, protocol, fields):
    (case,) = client_cases(provider, refused(protocol, fields, saying("No.")))

    assert (case.verdict, case.findings) == ("inconclusive", ())
    assert refusals(load_provider(provider), protocol, request(protocol, fields)) == []


def test_a_value_that_an_unknown_endpoint_may_take_only_warns_and_not_once_it_has():
    hot = request("chat", {"temperature": 5})
    (busy,) = client_cases("generic", Exchange(hot, Response((b"{}",), 503)))
    (taken,) = client_cases("generic", Exchange(hot, Response((b'{"choices":[]}',))))

    assert [(each.rule, each.level) for each in busy.findings] == [("request.defined-values", "should")]
    assert taken.findings == ()


ROLE = {"type": "literal_error", "loc": ("body", "messages", 1, "role"), "msg": "Input should be 'user' or 'assistant'"}
LOGPROBS = saying("logprobs are not supported with this model.")


@pytest.mark.parametrize(
    ("protocol", "fields", "error", "named"),
    [
        ("messages", {"messages": [HI, SYSTEM]}, {"detail": [ROLE]}, "messages[1].role"),
        ("messages", {"messages": [HI, SYSTEM]}, saying(f"1 validation error: {ROLE}"), "messages[1].role"),
        (
            "responses",
            BARE_TEXT,
            saying("Required property 'annotations' is missing"),
            "input[1].content[0].annotations",
        ),
        ("responses", BARE_TEXT, saying("Invalid 'input': value did not match any expected variant"), "input[1]"),
        (
            "chat",
            {"logprobs": True},
            saying("Provider returned error", metadata={"raw": json.dumps(LOGPROBS)}),
            "logprobs",
        ),
        ("chat", {"logprobs": True}, saying(f"litellm.BadRequestError: {json.dumps(LOGPROBS)}"), "logprobs"),
        (
            "chat",
            {"seed": 1},
            [saying('Invalid JSON payload received. Unknown name "seed": Cannot find field.')],
            "seed",
        ),
        ("chat", {"messages": [HI, SYSTEM]}, saying("System message must be at the beginning."), "messages[1].role"),
    ],
)
def test_a_hosts_own_words_name_the_field_however_they_are_wrapped(protocol, fields, error, named):
    (case,) = client_cases("sglang", refused(protocol, fields, error))

    assert case.verdict == "fail"
    assert named in told(case)


@pytest.mark.parametrize(
    ("status", "message"),
    [
        (400, "Incorrect API key provided. Check `temperature` and your key."),
        (400, "Your credit balance is too low to use 'temperature'."),
        (429, "Rate limit reached for tools."),
        (400, "The model `m` does not exist, and does not support tools."),
        (400, "Tool call validation failed: the parameters for the tool f did not match its schema."),
        (400, "'messages' is over the context length."),
    ],
)
def test_an_error_that_is_not_about_the_request_is_not_blamed_on_it(status, message):
    (case,) = client_cases("generic", refused("chat", {"temperature": 0, **function({})}, saying(message), status))

    assert (case.verdict, case.findings) == ("inconclusive", ())
    assert "says nothing of the request's shape" in case.reason


def test_the_providers_case_names_the_cause_of_an_error():
    judge = TrafficJudge()
    seen = judge.read(refused("chat", {}, saying("Incorrect API key provided.")))

    assert "a bad key" in judge.judge(seen, "a", ScenarioInfo(title="A"))[0].case.remark


def test_only_a_retry_that_cannot_succeed_is_a_finding():
    def rules(status, message):
        sent = refused("chat", {"seed": 1}, saying(message), status)
        return [{each.rule for each in case.findings} for case in client_cases("generic", sent, sent)]

    assert rules(400, "Unknown field 'seed'.") == [
        {"request.refused-field"},
        {"request.refused-field", "request.retry"},
    ]
    assert rules(429, "Slow down.") == [set(), set()]


@pytest.mark.parametrize("private", [False, True])
def test_recorded_traffic_says_where_its_prefix_broke_and_what_that_cost(private):
    def turn(clock, *later):
        messages = [{"role": "system", "content": f"It is {clock}. " + "Be brief. " * 50}, HI, *later]
        reply = {"choices": [{"index": 0, "message": REPLY, "finish_reason": "stop"}]}
        return Exchange(request("chat", {"messages": messages}), Response((encode(reply),)))

    *_, moved = client_cases("generic", turn("09:00"), turn("10:00", REPLY, HI), private=private)
    *_, steady = client_cases("generic", turn("10:00"), turn("09:00"), turn("10:00", REPLY, HI), private=private)

    (finding,) = moved.findings
    assert (finding.rule, finding.level) == ("request.cache-prefix", "should")
    assert finding.summary.endswith("in the system prompt.")
    assert finding.actual.endswith("(at message 1; a cache loses about 99% of the tokens)")
    assert ("Be brief" in finding.actual) is not private
    assert (steady.verdict, "caching" in steady.tested) == ("pass", True)


def test_real_refusals_are_explained_and_no_other_error_is_blamed_on_a_request(shared):
    blamed, visible = set(), set()
    for each in map(json.loads, (shared / "errors/errors.jsonl").read_text("utf-8").splitlines()):
        response = Response((each["body"].encode(),), each["status"], each["headers"])
        (case,) = client_cases(None, Exchange(Request(encode(each["request"]), each["url"]), response))
        blamed |= {each["id"]} if case.findings else set()
        visible |= {each["id"]} if each["visible"] and each["cause"] != "unknown-model" else set()

    assert (len(visible), blamed) == (29, visible)


def test_the_simulators_take_each_real_request_that_got_200(shared):
    judged, refused_here = 0, []
    for file in (*recordings_in(shared / "recordings"), *recordings_in(shared / "protocols/recordings")):
        try:
            exchanges = [each for _, each in read_recording(file).exchanges]
        except NotARecording:
            continue
        for seen in (TrafficJudge().read(each) for each in exchanges if each.request and each.response.status == 200):
            judged += 1
            rules = refusals(seen.provider.whole, seen.protocol.name, seen.exchange.request)
            refused_here += [(file.name, rule) for rule in rules if rule != "request.stored-id"]

    assert (judged > 150, refused_here) == (True, [])


def test_the_types_are_those_of_the_installed_sdks():
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts/request_types.py"))
    for path, text in script["generated"]().items():
        stored, installed = json.loads(path.read_bytes()), json.loads(text)
        if Version(installed["version"]) >= Version(stored["version"]):
            assert stored["$defs"] == installed["$defs"], "run scripts/request_types.py"


def test_two_reasoning_items_may_share_an_id():
    items = [{"type": "reasoning", "id": "rs_a", "summary": [], "encrypted_content": each} for each in ("one", "two")]
    text = {"type": "output_text", "text": "Hello.", "annotations": []}
    items.append({"type": "message", "id": "msg_a", "role": "assistant", "status": "completed", "content": [text]})
    reply = Response((encode({"id": "r", "object": "response", "status": "completed", "output": items}),))
    turns = (request("responses", {"input": each}) for each in ([HI], [HI, *items, HI]))

    assert [case.findings for case in client_cases("xai", *(Exchange(each, reply) for each in turns))] == [(), ()]


def test_any_value_in_any_place_is_judged_without_an_exception():
    choose, junk = (
        random.Random(1).choice,
        [None, 1, -1.5, True, "", "#", [], [[]], [None], {}, {"type": []}, {"$ref": "#"}],
    )
    for mutant in random.Random(1).sample(mutants(), 80):
        body = holder = copy.deepcopy(last_turn(mutant.protocol, mutant.scenario)[2].json)
        for step in mutant.path[:-1]:
            holder = holder[step]
        holder[mutant.path[-1]] = choose(junk)
        error = saying(f"Invalid '{'.'.join(map(str, mutant.path))}': missing or unsupported image.")

        (case,) = client_cases(VENDORS[mutant.protocol], refused(mutant.protocol, body, error))

        assert case.verdict in ("fail", "inconclusive")
        broken_in_scenario(mutant.protocol, mutant.scenario, methodcaller("update", body))
