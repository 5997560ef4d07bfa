"""A recorded request is held against the protocol, the provider's file and the earlier replies of its conversation."""

import json

import pytest

from conformance.core.http import Exchange, Request, Response
from conformance.core.json_values import encode
from conformance.engine.plan import Selection
from conformance.judging import earlier_replies
from conformance.judging.seen_exchange import SeenExchange
from conformance.judging.traffic import TrafficJudge
from conformance.modes.audit import plan_audit
from conformance.providers import load_provider
from conformance.results.schema import ScenarioInfo
from tests.command import conformance_in_process
from tests.recordings.samples import cassette, interaction

TOOLS = [{"type": "function", "function": {"name": "weather", "parameters": {"type": "object"}}}]
SIGNATURE = {"google": {"thought_signature": "c2lnbmVkIHRob3VnaHQ="}}
RESULT = {"role": "tool", "tool_call_id": "call12345", "content": "18"}


def user(text="Weather?", **more):
    return {"role": "user", "content": text, **more}


def called(arguments='{"city":"Oslo"}', on_call=None, **more):
    function = {"name": "weather", "arguments": arguments}
    call = {"id": "call12345", "type": "function", "function": function, **(on_call or {})}
    return {"role": "assistant", "content": None, "tool_calls": [call], **more}


def said(text="Mild."):
    return {"role": "assistant", "content": text}


def exchange(messages, reply=None, error=None, **fields):
    request = Request(encode({"model": "m", "messages": messages, **fields}), "https://llm.example/v1/chat/completions")
    if error:
        return Exchange(request, Response((encode({"error": {"message": error}}),), 400))
    choice = {"index": 0, "message": reply or said(), "finish_reason": "stop"}
    return Exchange(request, Response((encode({"object": "chat.completion", "choices": [choice]}),)))


def judged(judge, exchange):
    return [each.case for each in judge.judge(judge.read(exchange), "x", ScenarioInfo(title=""))]


def last_case(provider, *exchanges):
    judge = TrafficJudge(load_provider(provider), repeats=True)
    return [judged(judge, each) for each in exchanges][-1][1]


def outcome(provider, *exchanges):
    case = last_case(provider, *exchanges)
    return case.verdict, *(finding.rule for finding in case.findings)


GPT = {"model": "gpt-5.4"}
HELLO, LOOP = {"messages": [user()]}, {"messages": [user(), called(), RESULT]}
SCHEMA = {"type": "json_schema", "json_schema": {"name": "any"}}
FORCED = HELLO | {"tools": TOOLS, "tool_choice": "required"}

# The rule, a provider, a request that it refuses, and the nearest one that it takes.
REFUSALS = [
    ("request.well-formed", "generic", {"messages": [user(role="human")]}, HELLO),
    ("request.well-formed", "generic", {"messages": "Hi"}, HELLO),
    ("request.well-formed", "generic", {"messages": [user({"text": "Hi"})]}, HELLO),
    ("request.tool-pairing", "generic", {"messages": [user(), called(), user()]}, LOOP),
    ("request.tool-pairing", "generic", {"messages": [user(), RESULT]}, LOOP),
    ("request.tool-arguments", "generic", {"messages": [user(), called({"city": "Oslo"}), RESULT]}, LOOP),
    ("request.invalid-arguments", "vllm", {"messages": [user(), called('{"a":"x'), RESULT]}, LOOP),
    ("request.empty-message", "moonshot", {"messages": [user(), said(""), user()]}, {"messages": [user(), user()]}),
    ("request.structured-method", "moonshot", FORCED, FORCED | {"model": "kimi-k3"}),
    ("request.structured-method", "moonshot", FORCED, FORCED | {"thinking": {"type": "disabled"}}),
    ("request.structured-method", "zai", FORCED, FORCED | {"tool_choice": "auto"}),
    ("request.structured-method", "zai", HELLO | {"response_format": SCHEMA}, HELLO),
    ("request.refused-field", "vllm", HELLO | {"tools": []}, HELLO),
    ("request.refused-field", "openai", {"messages": [said() | {"tool_calls": []}]}, {"messages": [said()]}),
    ("request.user-names", "mistral", {"messages": [user(name="ada")]}, HELLO),
    ("request.refused-field", "mistral", HELLO | {"seed": 0}, HELLO | {"random_seed": 0}),
    ("request.refused-field", "openai", HELLO | GPT | {"stop": ["."]}, HELLO | {"model": "gpt-4o", "stop": ["."]}),
    (
        "request.refused-field",
        "openai",
        HELLO | GPT | {"tools": TOOLS, "reasoning_effort": "low"},
        HELLO | GPT | {"tools": TOOLS, "reasoning_effort": "none"},
    ),
    (
        "request.refused-field",
        "openai",
        HELLO | {"model": "gpt-5.6", "tools": TOOLS},
        HELLO | {"model": "gpt-5.1", "tools": TOOLS, "reasoning_effort": "low"},
    ),
    ("request.token-limit", "azure", HELLO | GPT | {"max_tokens": 9}, HELLO | GPT | {"max_completion_tokens": 9}),
    ("request.echo-empty", "deepseek", LOOP, {"messages": [user(), called(reasoning_content=""), RESULT]}),
]


@pytest.mark.parametrize(("rule", "provider", "refused", "taken"), REFUSALS)
def test_a_400_is_explained_by_the_request_alone(rule, provider, refused, taken):
    assert outcome(provider, exchange(**refused, error="No.")) == ("fail", rule)
    assert outcome(provider, exchange(**taken)) == ("pass",)


@pytest.mark.parametrize(
    ("provider", "reply", "back", "expected"),
    [
        ("deepseek", called(reasoning_content="Hm."), called(), ("fail", "request.echo")),
        ("deepseek", called(reasoning_content="Hm."), called(reasoning_content="Ah."), ("fail", "request.echo-exact")),
        ("vllm", called(reasoning="Hm."), called(), ("warn", "request.echo-advised")),
        ("gemini", called(on_call={"extra_content": SIGNATURE}), called(), ("fail", "request.signature")),
        ("generic", called(), called("{}"), ("fail", "request.tool-calls")),
        ("generic", called(content="Looking."), called(), ("fail", "request.text")),
        ("generic", called(content="I\u2019ll look.\n"), called(content="I'll look."), ("pass",)),
    ],
)
def test_a_request_is_held_against_the_earlier_reply(provider, reply, back, expected):
    first = exchange([user()], reply, tools=TOOLS)

    assert outcome(provider, first, exchange([user(), back, RESULT], tools=TOOLS)) == expected
    assert outcome(provider, first, exchange([user(), reply, RESULT], tools=TOOLS)) == ("pass",)


@pytest.mark.parametrize(
    ("provider", "error", "expected"),
    [
        ("deepseek", "The reasoning_content must be passed back.", ("fail", "request.echo")),
        ("moonshot", "reasoning_content is missing at index 1", ("fail", "request.echo")),
        ("generic", "reasoning_content is missing", ("fail", "request.echo-advised", "request.accepted")),
        ("gemini", "Function call is missing a thought_signature", ("fail", "request.signature")),
        ("moonshot", "The context is too long.", ("inconclusive",)),
    ],
)
def test_a_recording_that_starts_at_the_400_is_explained_by_its_error(provider, error, expected):
    assert outcome(provider, exchange(**LOOP, error=error)) == expected


def test_a_custom_call_goes_back_as_text_even_to_a_provider_that_parses_arguments():
    call = {"id": "call12345", "type": "custom", "custom": {"name": "sql", "input": "select 41"}}
    reply = {"role": "assistant", "tool_calls": [call]}

    assert outcome("vllm", exchange([user()], reply), exchange([user(), reply, RESULT])) == ("pass",)


def test_what_the_file_says_is_refused_is_only_a_warning_where_it_was_accepted():
    assert outcome("mistral", exchange([user()], seed=1)) == ("warn", "request.refused-field")


def test_conversations_that_interleave_and_share_call_ids_are_told_apart():
    oslo, lima = called(reasoning_content="Oslo."), called('{"city":"Lima"}', reasoning_content="Lima.")
    firsts = exchange([user("Oslo?")], oslo), exchange([user("Lima?")], lima)

    case = last_case("deepseek", *firsts, exchange([user("Oslo?"), oslo, RESULT]))

    assert (case.verdict, case.tested) == ("pass", ("echo", "tools", "caching"))


def test_a_reply_is_known_after_its_conversation_was_trimmed_and_not_for_another_model():
    first = exchange([user("Hi"), said(), user()], called(reasoning="Hm."))

    assert outcome("vllm", first, exchange(**LOOP)) == ("warn", "request.echo-advised")
    assert outcome("vllm", first, exchange(**LOOP, model="other")) == ("pass",)


@pytest.mark.parametrize("limit", [{"MAX_REPLIES": 2}, {"MAX_BYTES": 500}])
def test_old_replies_are_forgotten(monkeypatch, limit):
    monkeypatch.setattr(earlier_replies, *limit.popitem())
    others = [exchange([user(str(number))]) for number in range(2)]

    case = last_case("vllm", exchange([user()], called(reasoning="Hm.")), *others, exchange(**LOOP))

    assert (case.verdict, case.tested) == ("pass", ())


def stored(id, previous, items, error=None):
    """An exchange in Responses, whose reply is a call."""
    body = {"model": "m", "previous_response_id": previous, "input": items}
    call = {"type": "function_call", "id": f"fc_{id}", "call_id": f"call_{id}", "name": "weather", "arguments": "{}"}
    reply = {"error": {"message": error}} if error else {"id": id, "object": "response", "output": [call]}
    return Exchange(Request(encode(body), "/v1/responses"), Response((encode(reply),), 400 if error else 200))


def output(id):
    return [{"type": "function_call_output", "call_id": f"call_{id}", "output": "18"}]


@pytest.mark.parametrize(
    ("error", "expected"),
    [
        (None, ("pass",)),
        ("The context is too long.", ("inconclusive",)),
        ("Previous response with id 'a' not found.", ("fail", "request.stored-id")),
    ],
)
def test_a_response_from_before_the_recording_is_missing_only_if_the_provider_says_so(error, expected):
    assert outcome("openai", stored("b", "a", output("a"), error)) == expected


def test_only_the_chain_of_a_stored_conversation_is_read_again():
    chain = [stored("a", None, "Hi"), stored("b", "a", output("a"))]
    earlier, provider = earlier_replies.EarlierReplies(), load_provider("openai")
    for each in (chain[0], stored("x", None, "Another"), chain[1]):
        SeenExchange.read(each, provider, earlier)

    assert earlier.named_by(stored("c", "b", output("b")).request) == chain


def test_a_fault_in_an_old_message_is_reported_once():
    judge, later = TrafficJudge(load_provider("vllm")), [*LOOP["messages"], said(), user("And now?")]
    traffic = exchange([user()], called(reasoning="Hm.")), exchange(**LOOP), exchange(later)

    verdicts = [[case.verdict for case in judged(judge, each) if case.adapter] for each in traffic]

    assert verdicts == [["pass"], ["warn"], []]


def test_the_command_blames_the_recorded_client_and_says_which_request_it_made_up(tmp_path):
    refused = interaction('{"error":{"message":"No."}}', url="https://api.deepseek.com/chat/completions", status=400)
    refused["request"]["body"] = json.dumps({"model": "m", **LOOP})
    (tmp_path / "a.yaml").write_bytes(cassette(refused))

    status = conformance_in_process("audit", tmp_path / "a.yaml", "--via", "invoke", "--out", tmp_path / "out")

    cases = {each["id"]: each for each in json.loads((tmp_path / "out/results.json").read_bytes())["cases"]}
    [finding] = cases["deepseek/m/a.yaml#1/recorded-client"]["findings"]
    assert (status, finding["rule"], finding["blame"]) == (1, "request.echo-empty", "adapter")
    assert "Made up by the audit" in (tmp_path / "out/results.json").read_text("utf-8")


def test_real_clients_fail_only_where_they_lost_something_or_were_refused(shared):
    folders = [shared / "recordings", shared / "recorder-files", shared / "protocols/recordings"]
    cases = [case for case in plan_audit(folders, Selection(["none"])).cases if case.adapter]

    failed = {(case.scenario.split("/")[-2], each.rule) for case in cases for each in case.findings if each.fails}
    assert {case.protocol for case in cases if case.tested} == {"chat", "messages", "responses"}
    assert failed == {
        # Accepted, though they dropped the text beside the calls, or a signed summary.
        ("avian", "request.text"),
        ("openrouter", "request.details"),
        # Refused.
        ("anthropic", "request.refused-field"),
        ("dashscope", "request.structured-method"),
        ("deepseek", "request.results-follow"),
        ("openai", "request.reasoning-pair"),
        ("openai", "request.stored-id"),
    }


@pytest.mark.parametrize(
    "fields",
    [
        {"temperature": "0.5"},
        {"tools": [{"function": {"name": "weather"}}]},
        {"tools": [{"type": "function", "function": {"name": "weather", "parameters": "{}"}}]},
        {"response_format": {"type": "json_schema"}},
        {"messages": [user([{"type": "text"}])]},
        {"messages": [user(), called(on_call={"type": None}), RESULT]},
    ],
    ids=json.dumps,
)
def test_a_request_is_held_against_the_declared_types(fields):
    assert outcome("generic", exchange(**HELLO | fields, error="No.")) == ("fail", "request.well-formed")


def test_a_list_of_parts_is_refused_only_for_the_roles_that_the_file_names():
    parts = [{"type": "text", "text": "18"}]
    in_result = [user(), called(reasoning_content="Hm."), RESULT | {"content": parts}]

    assert outcome("deepseek", exchange([user(parts)], error="No.")) == ("inconclusive",)
    assert outcome("deepseek", exchange(in_result, error="No.")) == ("fail", "request.content-list")


def test_a_400_confirms_a_fact_that_was_only_reported():
    marked = [user(cache_control={"type": "ephemeral"})]

    assert outcome("groq", exchange(marked, error="No.")) == ("fail", "request.refused-field", "request.accepted")
    assert outcome("groq", exchange(marked)) == ("warn", "request.refused-field")


@pytest.mark.parametrize(
    ("error", "named"),
    [
        ("Unsupported value: 'temperature' does not support 0 with this model.", "temperature"),
        ("Unrecognized request argument supplied: user", "user"),
        ("cannot specify both 'thinking' and 'reasoning_effort'", "reasoning_effort, thinking"),
        ("property 'messages.0.user.mood' is unsupported", "messages[0].mood"),
        ("Images are not supported in a user message.", None),
        ("The role 'user' is not allowed here.", None),
        ("'temperature' is fine, and your balance is too low.", None),
    ],
)
def test_an_error_that_names_a_field_explains_itself(error, named):
    fields = {"temperature": 0, "user": "u", "thinking": {}, "reasoning_effort": "low", "message": ""}

    case = last_case("generic", exchange([user(mood="calm")], error=error, **fields))

    assert [(each.rule, each.actual) for each in case.findings] == [("request.refused-field", named)] * bool(named)
