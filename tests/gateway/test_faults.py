"""Each proxy has one planted fault, which has to give that one finding."""

import json
import re
from dataclasses import replace

import pytest

from conformance.core.json_values import encode
from conformance.core.reply import ReasoningPart, ToolCall
from conformance.tap import server
from tests.gateway.proxies import (
    Proxy,
    answering,
    editing_bodies,
    editing_objects,
    editing_requests,
    error,
    joining_text_parts,
    replacing,
    translating,
)

FINISH = b'data: {"id":"c","object":"chat.completion.chunk","model":"m","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}\n\n'  # noqa: E501
TOOL_TURNS = "streaming-tool-call-then-continuation"


def dropping(key):
    return editing_objects(lambda value: value.pop(key, None))


def setting(key, new):
    return editing_objects(lambda value: value.update({key: new}) if value.get(key) else None)


def replacing_in_requests(old, new):
    return answering(lambda forward, request: forward(replace(request, body=request.body.replace(old, new))))


def with_head(edit):
    def respond(forward, request):
        status, headers, pieces = forward(request)
        return *edit(status, headers), pieces

    return answering(respond)


def without_header(name):
    def respond(forward, request):
        return forward(replace(request, headers={key: value for key, value in request.headers.items() if key != name}))

    return answering(respond)


def add_citation(value):
    if value.get("role"):
        span = {"url": "https://example.com/made-up", "title": "A source", "start_index": 0, "end_index": 1}
        value["annotations"] = [{"type": "url_citation", "url_citation": span}]


def reasoning_first(value):
    if isinstance(value.get("content"), list):
        value["content"].sort(key=lambda block: block["type"] != "thinking")


def reasoning_as_a_message(value):
    if value.get("type") == "reasoning":
        value["content"] = [{"type": "output_text", "text": part["text"]} for part in value.pop("summary")]


def add_usage(value):
    if "choices" in value:
        value["usage"] = {"prompt_tokens": 11, "completion_tokens": 2, "total_tokens": 13}


def unfinish_second_candidate(value):
    if value.get("index") == 1:
        value["finish_reason"] = None


def fake_a_stream(forward, request):
    _, _, pieces = forward(replace(request, body=encode({**request.json, "stream": False, "stream_options": None})))
    whole = json.loads(b"".join(pieces))
    whole["choices"][0]["delta"] = whole["choices"][0].pop("message")
    frame = b"data: %b\n\n" % encode({**whole, "object": "chat.completion.chunk"})
    return 200, {"content-type": "text/event-stream"}, [frame, b"data: [DONE]\n\n"]


def ask_twice(forward, request):
    list(forward(request)[2])
    return forward(request)


def crash_on(field, status):
    return answering(lambda forward, request: error(status, "Oops.") if field in request.body else forward(request))


REPLY_FAULTS = [
    ("message.text", "plain-answer", replacing(b"Paris", b"Lyon")),
    ("message.reasoning", "reasoning-then-answer", dropping("reasoning_content")),
    ("message.refusal", "refusal-kept", dropping("refusal")),
    ("message.usage", "usage-counts", dropping("usage")),
    ("message.usage-details", "usage-counts", dropping("prompt_tokens_details")),
    ("message.finish-reason", "aborted-reply", setting("finish_reason", "stop")),
    ("message.finish-reason", "token-cap", setting("finish_reason", "stop")),
    ("message.tool-identity", "single-tool-call", setting("name", "other")),
    ("message.tool-arguments", "parallel-interleaved", replacing(b"Paris", b"Lyon")),
    ("message.broken-call-runs", "capped-call-stays-broken", replacing(b'10"', b'10}"')),
    ("message.cut-stream", "cut-text-stays-cut", editing_bodies(lambda body: body + b"data: [DONE]\n\n")),
    ("message.cut-stream", "cut-call-stays-cut", editing_bodies(lambda body: body + FINISH + b"data: [DONE]\n\n")),
    (
        "message.error-swallowed",
        "error-in-a-stream",
        editing_bodies(lambda b: re.sub(rb'data: {"error.*\n\n', FINISH, b)),
    ),
    ("message.live", "deltas-arrive-as-sent", editing_bodies(lambda body: body)),
    ("message.raised", "non-ascii-text", editing_bodies(lambda body: body if body.isascii() else b'{"error":"No."}')),
    (
        "gateway.error-status",
        "rate-limited",
        with_head(lambda status, headers: (500 if status > 200 else 200, headers)),
    ),
    ("gateway.error-message", "server-error", setting("message", "Something went wrong.")),
    ("gateway.error-code", "error-code-kept", setting("code", "400")),
    (
        "gateway.retry-header",
        "rate-limited",
        with_head(lambda code, all: (code, {"content-type": all["content-type"]})),
    ),
    ("gateway.signature", "thought-signature-dropped", dropping("extra_content")),
    ("gateway.usage-invented", "no-usage-invented", editing_objects(add_usage)),
    (
        "gateway.refusal-invented",
        "plain-answer",
        editing_objects(lambda it: it.get("role") and it.update(refusal="No.")),
    ),
    ("gateway.candidates", "two-candidates", editing_objects(unfinish_second_candidate)),
    ("wire.done", "repeated-frames-kept", replacing(b"data: [DONE]\n\n", b"")),
]
REQUEST_FAULTS = [
    ("request.history", "system-prompt", editing_requests(lambda body: body.update(messages=body["messages"][-1:]))),
    ("request.text", "plain-answer", replacing_in_requests(b"capital", b"city")),
    ("request.tools", "tool-schema-kept", replacing_in_requests(b'"additionalProperties":false,', b"")),
    ("request.tool-choice", "tool-choice-required", editing_requests(lambda body: body.pop("tool_choice", None))),
    ("request.tool-results", TOOL_TURNS, replacing_in_requests(b'"tool_call_id":"', b'"tool_call_id":"x')),
    ("request.token-limit", "token-cap", editing_requests(lambda body: body.pop("max_tokens", None))),
    ("request.parameters", "stop-sequence", editing_requests(lambda body: body.pop("stop", None))),
    ("request.response-format", "json-schema", editing_requests(lambda body: body.pop("response_format", None))),
    ("request.once", "plain-answer", answering(ask_twice)),
    ("request.sent", "single-tool-call", crash_on(b'"tools"', 500)),
    ("request.sent", TOOL_TURNS, crash_on(b"tool_call_id", 400)),
    ("wire.refuses-invalid", "malformed-messages", crash_on(b'"messages":5', 500)),
    ("gateway.request-parameter", "parameter-strict", replacing_in_requests(b',"strict":true', b"")),
    (
        "gateway.request-parameter",
        "parameter-temperature",
        replacing_in_requests(b'"temperature":0', b'"temperature":1'),
    ),
    ("gateway.request-echo", TOOL_TURNS, replacing_in_requests(b'"reasoning_content"', b'"other"')),
    ("gateway.request-signature", "thought-signature-dropped", replacing_in_requests(b"c2lnbmVk", b"c2ln")),
]


@pytest.fixture(autouse=True)
def short_patience(monkeypatch):
    monkeypatch.setattr("conformance.judging.tap_session.CLIENT_WAIT", server.CLIENT_WAIT / 20)


def assert_found(outcome, rule):
    assert (outcome.status, outcome.rules) == (1, {rule})
    assert {finding.blame for case in outcome.results.cases for finding in case.findings} == {"gateway"}


@pytest.mark.parametrize(
    ("rule", "scenario", "proxy"),
    [pytest.param(*each, id="-".join(each[:2])) for each in REPLY_FAULTS + REQUEST_FAULTS],
)
def test_a_planted_fault_gives_its_one_finding(through, rule, scenario, proxy):
    assert_found(through(proxy, scenario, "--strict"), rule)


MESSAGES, RESPONSES, STREAM = "--protocol=messages", "--protocol=responses", "--via=stream"
FAULTS_IN_ONE_FORM = [
    ("gateway.error-code", "error-code-kept", setting("param", "other"), []),
    ("message.field", "other-fields-dropped", dropping("annotations"), []),
    ("message.vendor-field", "vendor-signatures-dropped", dropping("thought_signature"), []),
    ("gateway.field-invented", "plain-answer", editing_objects(add_citation), []),
    ("gateway.refusal-as-text", "refusal-kept", replacing(b'"refusal":"', b'"content":"'), [STREAM]),
    ("gateway.partial-reply", "error-in-a-stream", replacing(b"capital", b"city"), [STREAM]),
    ("gateway.partial-reply", "cut-call-stays-cut", replacing(b' 10"', b' 10}"'), [STREAM]),
    ("gateway.part-order", "messages-interleaved-thinking", editing_objects(reasoning_first), [MESSAGES]),
    ("gateway.signature", "messages-two-thinking-blocks", replacing(b"Zmlyc3QgdGhvdWdodA==", b""), [MESSAGES]),
    ("message.field", "stop-sequence", dropping("stop_sequence"), [MESSAGES]),
    (
        "wire.status",
        "capped-call-stays-broken",
        editing_objects(lambda it: it.get("call_id") and it.update(status="completed")),
        [RESPONSES],
    ),
    ("gateway.request-header", "request-headers", without_header("anthropic-beta"), [MESSAGES]),
    ("gateway.request-header", "request-headers", without_header("anthropic-version"), [MESSAGES]),
    ("request.header", "session-header-missing", without_header("x-opencode-session"), ["--provider=opencode-go"]),
    ("gateway.request-added", "plain-answer", editing_requests(lambda body: body.update(temperature=0.7)), []),
    ("gateway.request-added", "plain-answer", editing_requests(lambda body: body.update(max_tokens=256)), []),
    (
        "gateway.request-added",
        "single-tool-call",
        replacing_in_requests(b'"required"', b'"additionalProperties":false,"required"'),
        [],
    ),
    ("request.tools", "single-tool-call", replacing_in_requests(b'"required"', b'"maxProperties":0,"required"'), []),
    ("gateway.request-parameter", "parameter-image-detail", replacing_in_requests(b'"low"', b'"auto"'), [RESPONSES]),
    ("request.history", "developer-role", replacing_in_requests(b'"developer"', b'"user"'), []),
    ("request.history", "instructions", editing_requests(lambda body: body.pop("instructions", None)), [RESPONSES]),
    ("request.tools", "tool-schema-kept", replacing_in_requests(b"dining-room", b"bar"), []),
    ("request.text", "several-text-parts", joining_text_parts(""), []),
    ("request.user-names", "user-name-kept", replacing_in_requests(b',"name":"ada"', b""), []),
    ("request.token-limit", "large-token-cap", replacing_in_requests(b"20000", b"8192"), []),
    ("request.token-limit", "max-completion-tokens", replacing_in_requests(b"max_completion", b"other"), []),
]


@pytest.mark.parametrize(
    ("rule", "scenario", "proxy", "options"),
    [pytest.param(*each, id="-".join(each[:2])) for each in FAULTS_IN_ONE_FORM],
)
def test_a_fault_in_one_protocol_or_form_gives_its_one_finding(through, rule, scenario, proxy, options):
    via = [] if STREAM in options else ["--via=invoke"]

    assert_found(through(proxy, scenario, "--strict", *options, *via), rule)


def test_a_reasoning_item_in_the_shape_of_a_message(through):
    outcome = through(editing_objects(reasoning_as_a_message), "ordinary-reply", RESPONSES, "--via=invoke")

    assert "wire.value" in outcome.rules


def test_usage_that_the_client_asked_for_has_to_be_asked_of_the_upstream(through):
    outcome = through(editing_requests(lambda body: body.pop("stream_options", None)), "usage-counts", STREAM)

    assert outcome.status == 1
    assert "gateway.request-usage" in outcome.rules


def test_a_fault_in_every_reply_is_shown_once_and_hides_no_other(through):
    proxy = editing_bodies(lambda body: re.sub(rb"event: .*\n", b"", body).replace(b"Paris", b"Lyon"))

    outcome = through(proxy, "plain-answer reasoning-then-answer", RESPONSES, STREAM)

    assert outcome.results.complete
    assert {case.scenario: [finding.rule for finding in case.findings] for case in outcome.results.cases} == {
        "ordinary-reply": ["wire.event-name"],
        "plain-answer": ["message.text"],
        "reasoning-then-answer": [],
    }


def test_a_fault_of_form_in_only_some_replies_stays_with_them(through):
    proxy = editing_bodies(lambda body: body.replace(b"data: [DONE]\n\n", b"") if b"Paris" in body else body)

    (case,) = through(proxy, "plain-answer", STREAM).results.cases

    assert [finding.rule for finding in case.findings] == ["wire.done"]


def test_a_failed_reply_whose_call_comes_out_as_finished(through):
    proxy = translating("messages", lambda reply: replace(reply, finish="tool_calls", finish_reason="tool_calls"))

    assert "message.finish-reason" in through(proxy, "messages-schema-failed", "--via=invoke").rules


def test_a_stream_that_is_made_from_a_whole_reply(through):
    proxy = answering(lambda forward, it: fake_a_stream(forward, it) if it.json.get("stream") else forward(it))

    outcome = through(proxy, "plain-answer")

    assert (outcome.status, outcome.rules) == (1, {"gateway.request-stream", "wire.tool-index"})  # it adds no index


def test_a_changed_finish_reason_hides_no_fault_of_framing(through):
    proxy = editing_bodies(lambda body: body.replace(b'"length"', b'"stop"').replace(b"data: [DONE]\n\n", b""))

    assert through(proxy, "token-cap", "--via=stream").rules == {"message.finish-reason", "wire.done"}


def test_a_mistake_of_ours_is_not_blamed_on_the_gateway(through, monkeypatch):
    monkeypatch.setattr("conformance.sources.simulated.SimulatedSource.refusal", lambda *arguments: 1 / 0)

    outcome = through(Proxy, "plain-answer", "--via=invoke")

    assert (outcome.rules, outcome.verdicts) == (set(), {"error"})


def test_a_lost_error_mark(through):
    proxy = replacing_in_requests(b',"is_error":true', b"")

    assert_found(through(proxy, "tool-failure", "--protocol=messages"), "gateway.request-tool-error")


def test_an_echo_that_the_provider_requires_is_found_by_the_shared_rule(through):
    proxy = replacing_in_requests(b'"reasoning_content"', b'"other"')

    assert_found(through(proxy, TOOL_TURNS, "--provider=deepseek"), "request.echo")


def without_reasoning(reply):
    return replace(reply, parts=tuple(part for part in reply.parts if not isinstance(part, ReasoningPart)))


@pytest.mark.parametrize(("client", "upstream"), [("chat", "messages"), ("messages", "chat"), ("responses", "chat")])
def test_what_a_translation_loses_is_found_in_any_pair(through, client, upstream):
    proxy = translating(upstream, without_reasoning)

    assert_found(through(proxy, "reasoning-then-answer", f"--protocol={client}"), "message.reasoning")


@pytest.mark.parametrize(("client", "upstream"), [("chat", "messages"), ("messages", "responses")])
def test_a_parameter_is_looked_for_under_the_upstreams_name(through, client, upstream):
    outcome = through(translating(upstream), "parameter-parallel-tool-calls", f"--protocol={client}")

    assert_found(outcome, "gateway.request-parameter")


def test_a_refused_parameter_is_no_fault_and_no_pass(through):
    outcome = through(crash_on(b'"seed"', 400), "parameter-seed")

    assert (outcome.status, outcome.verdicts) == (0, {"skip"})
    assert "the gateway refuses the request, with status 400: Oops." in outcome.output


def test_an_answer_that_never_came_from_the_upstream_is_no_pass(through):
    class Canned(Proxy):
        first = None

        def respond(self, request):
            if self.first is None:
                status, headers, pieces = self.forward(request)
                self.first = status, headers, list(pieces)
            return self.first

    outcome = through(Canned, "plain-answer", "--deadline=1")

    assert (outcome.status, outcome.verdicts) == (3, {"error"})
    assert "cache" in outcome.output


def test_reasoning_that_is_renamed_on_the_way_out_has_to_be_renamed_on_the_way_back(through):
    outcome = through(replacing(b'"reasoning":', b'"reasoning_content":'), "reasoning-field-round-trip", "--strict")

    assert_found(outcome, "request.echo-advised")


@pytest.mark.parametrize(
    "change",
    [
        lambda reply: replace(reply, finish="stop", finish_reason="STOP"),
        lambda reply: replace(reply, parts=(ToolCall(None, "transfer", {"amount": 10}, '{"amount":10}'),)),
    ],
    ids=["called finished", "mended"],
)
def test_gemini_has_no_cut_call_but_the_cut_has_to_show(through, change):
    outcome = through(translating("chat", change), "capped-call-stays-broken", "--protocol=gemini", "--via=invoke")

    assert outcome.verdicts == {"fail"}


def test_a_stream_that_just_ends_is_no_ordinary_traffic(through):
    (case,) = through(editing_bodies(lambda body: body + FINISH), "cut-text-stays-cut", STREAM).results.cases

    assert [(each.rule, each.when) for each in case.findings] == [("message.cut-stream", "known fault")]
